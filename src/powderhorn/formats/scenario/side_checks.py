"""Reports sides, units, guns and boats that can't be, and leaves out those that can't be built."""

from collections.abc import Iterator

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.builder import zone_of
from powderhorn.formats.scenario.form import GunForm, ScenarioForm, UnitForm
from powderhorn.geometry.plane import Bounds
from powderhorn.wording.language import _


def misplaced_arms(tables: Tables, columns: Tables) -> Iterator[tuple[str, str]]:
    """Of a profile: each weapon that is in the wrong hands, with its rule."""
    weapons = [tables["weapons"][key] for key in columns["weapons"]]
    on_foot = "cavalry" not in columns["traits"]
    if "bow" in columns["weapons"] and columns["type"] != "warrior":
        yield _("In this period only Native warriors carry bows (rule 6.3)."), "6.3"
    if on_foot and any(weapon["outreaches"] for weapon in weapons):
        yield _("Lances are for cavalry only (rule 6.3)."), "6.3"
    if on_foot and any(weapon["mounted"] for weapon in weapons):
        yield _("A sabre gives nothing to a figure on foot (rule 8.4)."), "8.4"


class SideChecks:
    def __init__(self, form: ScenarioForm, tables: Tables, report: Report) -> None:
        self.form = form
        self.tables = tables
        self.report = report
        self.boats: list[str] = []  # the ids of those that can be built
        self.troop_types: dict[str, str] = {}  # by unit

    def run(self, drill: bool) -> None:
        report = self.report
        for i, boat in enumerate(self.form.boats):
            if report.doubtful(("boats", i), "kind", "at", "facing"):
                report.leave_out(("boats", i), boat.id)
            else:
                self.boats.append(boat.id)
        for i, side in enumerate(self.form.sides):
            self._zone(side.deploy, ("sides", i, "deploy"))
            for j, unit in enumerate(side.units):
                self._unit(unit, ("sides", i, "units", j))
            if not side.units and not drill and not report.doubtful(("sides", i, "units")):
                report.add(("sides", i, "units"), _("Side '{id}' has no units.", id=side.id), "no_units")
        for i, gun in enumerate(self.form.guns):
            if not self._gun(gun, ("guns", i)):
                report.leave_out(("guns", i))
                report.doubt(("guns", i, "at"))

    def _zone(self, rect: Bounds | str | None, where: Where) -> None:
        if isinstance(rect, tuple):
            west, north, east, south = zone_of(rect, self.form.table)
            if west >= east or north >= south:
                if not self.report.doubtful(("table",)):
                    self.report.add(where, _("This deployment zone lies off the table."))
                self.report.doubt(where)

    def _unit(self, form: UnitForm, where: Where) -> None:
        report, tables = self.report, self.tables
        if form.profile not in tables["profiles"]:
            form.profile = "militia"  # so that its place can still be checked
        if report.doubtful(where, "gear"):
            form.gear = ["torches"]  # or a raid would be found to lack them
        columns = tables["profiles"][form.profile] | form.columns()
        self.troop_types[form.id] = columns["type"]
        carried = [*columns["weapons"], *(weapon for each in form.mixed or [] for weapon in each.weapons or [])]
        for cause, _rule in misplaced_arms(tables, columns | {"weapons": carried}):
            report.warn(where, cause)
        unsure = report.doubtful(where, "profile", "traits") or report.doubtful(("house_rules", "profiles"))
        counted = form.figures or form.at or "officer" in columns["traits"]
        if not counted and not unsure and not report.doubtful(where, "figures", "at"):
            report.add(where, _("Unit '{id}' needs 'figures': how many it has.", id=form.id), "no_figures")
        may_hide = "scouts" in columns["traits"] and tables["options"]["hidden_movement"]
        if form.hidden and not may_hide and not unsure and not report.doubtful((), "options"):
            cause = _("Only scouts can hide, and only with the option hidden_movement.")
            report.add((*where, "hidden"), cause, "cannot_hide")
        self._start(form, where)

    def _start(self, form: UnitForm, where: Where) -> None:
        report = self.report
        starts = [key for key in ("at", "row", "reserve", "aboard") if getattr(form, key) is not None]
        if len(starts) > 1:
            report.add(where, _("Unit '{id}' can have only one of: {keys}.", id=form.id, keys=", ".join(starts)))
        if form.reserve is not None and form.reserve.from_turn > (self.form.turns or self.tables["deck"]["turns"]):
            report.warn((*where, "reserve"), _("The game ends before '{id}' can arrive.", id=form.id))
        if form.level and (form.reserve is not None or form.aboard is not None):
            report.warn((*where, "level"), _("'level' means nothing for a unit in reserve or in a boat."))
        if form.at is not None and len(form.at) != (size := form.figures or len(form.at) or 1):
            cause = _(
                "Unit '{id}' needs one point for each figure. Figures: {size}; points: {given}.",
                id=form.id,
                size=size,
                given=len(form.at),
            )
            report.add((*where, "at"), cause)
        if form.row is not None and len(form.row) != 2:
            report.add((*where, "row"), _("'row' takes its two ends, like [[10, 40], [17, 40]]."))
            form.row = None
        if form.aboard is not None:
            report.known((*where, "aboard"), form.aboard, self.boats)
        self._zone(form.deploy, (*where, "deploy"))

    def _gun(self, form: GunForm, where: Where) -> bool:
        """False if it can't be built."""
        report = self.report
        if form.kind not in self.tables["guns"]:
            return False
        artillery = self.tables["guns"][form.kind]["artillery"]
        afloat = form.boat is not None and report.known((*where, "boat"), form.boat, self.boats)
        if (form.at is None) == (form.boat is None) and not report.doubtful(where, "at", "boat"):
            report.add(where, _("Gun '{id}' needs either 'at' or 'boat'.", id=form.id))
        if artillery and form.boat is not None:
            report.add(where, _("Only a swivel can be mounted on a boat."))
        if not artillery and (form.crew is not None or form.limbered):
            report.add(where, _("A swivel belongs to no crew, and has no limber (rule 10.1)."))
        if artillery and not form.crew and "artillery" not in self.troop_types.values():
            report.warn(where, _("Nobody can work gun '{id}'. Give it a 'crew'.", id=form.id), "no_crew")
        if form.crew and not report.known((*where, "crew"), form.crew, self.troop_types):
            report.doubt((*where, "crew"))
        return afloat or form.at is not None
