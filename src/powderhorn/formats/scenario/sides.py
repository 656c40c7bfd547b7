"""Builds a scenario's sides, units, hidden markers, guns and boats."""

from collections.abc import Iterator
from dataclasses import replace

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Tables, choices_for
from powderhorn.formats.scenario.form import GunForm, ScenarioForm, SideForm, UnitForm
from powderhorn.geometry.plane import Bounds, Point, distance, snap, toward
from powderhorn.model.rulebook import Rulebook
from powderhorn.model.scenario import BoatSpec, GunSpec, Profile, Reserve, UnitSpec
from powderhorn.model.table import EDGE_FACING, EDGES
from powderhorn.rules.moving.boats import bow, hull_at
from powderhorn.rules.seeing.markers import appearance
from powderhorn.wording.language import _

_COLUMNS = {"type", "reacts_as", "move", "shoot", "attack", "defence", "weapons", "traits", "points"}


def profile_of(book: Rulebook, name: str, columns: Tables, torches: bool = False) -> Profile:
    return Profile(
        name=name,
        troop_type=columns["type"],
        reacts_as=columns["reacts_as"] or columns["type"],
        weapons=tuple(book.weapons[weapon] for weapon in dict.fromkeys(columns["weapons"])),
        traits=frozenset(columns["traits"]),
        torches=torches,
        radius=(book.bases.rider if "cavalry" in columns["traits"] else book.bases.foot) / 2,
        **{key: columns[key] for key in ("move", "shoot", "attack", "defence", "points")},
    )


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


class ForceBuilder:
    """Also writes each default that it works out back into the form, which is then in its normal form."""

    def __init__(self, form: ScenarioForm, tables: Tables, book: Rulebook, report: Report) -> None:
        self.form = form
        self.tables = tables
        self.book = book
        self.report = report
        self.units: list[UnitSpec] = []
        self.boats: list[BoatSpec] = []
        self.guns: list[GunSpec] = []
        self.places: dict[str, Where] = {}  # where in the file each unit, gun and boat is

    def build(self) -> None:
        for i, boat in enumerate(self.form.boats):
            where: Where = ("boats", i)
            self.places[boat.id] = where
            known = self.report.known((*where, "kind"), boat.kind, list(self.book.boats))
            if not known or self.report.doubtful(where, "at", "facing"):
                self.report.excuse({"id": boat.id})
            else:
                kind = self.book.boats[boat.kind]
                self.boats.append(BoatSpec(len(self.boats), boat.id, boat.kind, kind, snap(boat.at), boat.facing % 360))
        for index, side in enumerate(self.form.sides):
            self._side(index, side)
        for index, side in enumerate(self.form.sides):
            self._markers(index, side.id)
        for i, gun in enumerate(self.form.guns):
            self._gun(gun, ("guns", i))

    def _side(self, index: int, form: SideForm) -> None:
        where: Where = ("sides", index)
        other = self.form.sides[1 - index].edge
        opposite = EDGES[(EDGES.index(other) + 2) % 4] if other in EDGES else None
        usual = ("south", "north")[index]
        form.edge = form.edge or (opposite if other == usual and opposite else usual)
        if not self.report.known((*where, "edge"), form.edge, list(EDGES)):
            self.report.doubt((*where, "edge"))
            form.edge = usual
        width, depth = self.form.table
        reach = min(self.book.deck.deploy_depth, width, depth)
        strips = {
            "north": (0.0, 0.0, width, reach),
            "south": (0.0, depth - reach, width, reach),
            "west": (0.0, 0.0, reach, depth),
            "east": (width - reach, 0.0, reach, depth),
        }
        form.deploy = form.deploy or strips[form.edge]
        zone = self._zone(form.deploy, (*where, "deploy"))
        for i, unit in enumerate(form.units):
            self._unit(unit, (*where, "units", i), index, form.edge, zone)

    def _zone(self, rect: Bounds, where: Where) -> Bounds:
        x, y, width, depth = rect
        zone = (max(x, 0.0), max(y, 0.0), min(x + width, self.form.table[0]), min(y + depth, self.form.table[1]))
        if zone[0] >= zone[2] or zone[1] >= zone[3]:
            if not self.report.doubtful(("table",)):
                self.report.add(where, _("This deployment zone lies off the table."))
            self.report.doubt(where)
        return zone

    def _profile(self, form: UnitForm, where: Where) -> Profile:
        """A word that means nothing is passed over, so that the unit's place can still be checked."""
        report, profiles = self.report, self.tables["profiles"]
        typed = form.model_dump(include={*_COLUMNS, "profile", "gear"}, exclude_none=True)
        for key in [key for key in ("profile", "gear", "type", "reacts_as", "weapons", "traits") if key in typed]:
            known = list(profiles) if key == "profile" else choices_for(self.tables, key)
            words = [typed[key]] if isinstance(typed[key], str) else typed[key]
            if not all([report.known((*where, key), word, known) for word in words]):
                report.doubt((*where, key))
                del typed[key]
        columns = {**profiles[typed.get("profile", "militia")], **typed}
        profile = profile_of(self.book, form.profile, columns, bool(form.gear) or report.doubtful(where, "gear"))
        for cause, _rule in misplaced_arms(self.tables, columns):
            report.warn(where, cause)
        return profile

    def _unit(self, form: UnitForm, where: Where, side: int, edge: str, zone: Bounds) -> None:
        report = self.report
        profile = self._profile(form, where)
        starts = [key for key in ("at", "row", "reserve", "aboard") if getattr(form, key) is not None]
        if len(starts) > 1:
            report.add(where, _("Unit '{id}' can have only one of: {keys}.", id=form.id, keys=", ".join(starts)))
        form.figures = form.figures or len(form.at or []) or (1 if profile.officer else None)
        unsure = report.doubtful(where, "profile", "traits") or report.doubtful(("house_rules", "profiles"))
        if form.figures is None:
            if not unsure and not report.doubtful(where, "figures", "at"):
                report.add(where, _("Unit '{id}' needs 'figures': how many it has.", id=form.id), "no_figures")
            form.figures = 1
        reserve = None
        if form.reserve is not None:
            form.reserve.edge = form.reserve.edge or edge
            if not report.known((*where, "reserve", "edge"), form.reserve.edge, list(EDGES)):
                form.reserve.edge = edge
            reserve = Reserve(form.reserve.from_turn, form.reserve.need or 0, form.reserve.edge)
            if reserve.from_turn > (self.form.turns or 0):
                report.warn((*where, "reserve"), _("The game ends before '{id}' can arrive.", id=form.id))
        if form.level and (reserve is not None or form.aboard is not None):
            report.warn((*where, "level"), _("'level' means nothing for a unit in reserve or in a boat."))
        may_hide = "scouts" in profile.traits and self.book.options.hidden_movement
        if form.hidden and not may_hide and not unsure and not report.doubtful((), "options"):
            cause = _("Only scouts can hide, and only with the option hidden_movement.")
            report.add((*where, "hidden"), cause, "cannot_hide")
        spec = UnitSpec(
            len(self.units),
            form.id,
            side,
            profile,
            form.figures,
            zone if form.deploy is None else self._zone(form.deploy, (*where, "deploy")),
            at=tuple(self._positions(form, form.figures, where)),
            level=form.level or 0,
            reserve=reserve,
            aboard=self._boat(form.aboard, (*where, "aboard")),
            hidden=may_hide and form.hidden is not False and reserve is None and form.aboard is None,
        )
        self.units.append(spec)
        self.places[form.id] = where

    def _positions(self, form: UnitForm, size: int, where: Where) -> list[Point]:
        if form.at is not None and len(form.at) != size:
            cause = _(
                "Unit '{id}' needs one point for each figure. Figures: {size}; points: {given}.",
                id=form.id,
                size=size,
                given=len(form.at),
            )
            self.report.add((*where, "at"), cause)
        if form.row is None:
            return [snap(p) for p in form.at or []]
        if len(form.row) != 2:
            self.report.add((*where, "row"), _("'row' takes its two ends, like [[10, 40], [17, 40]]."))
            return []
        a, b = form.row
        return [snap(toward(a, b, distance(a, b) * i / max(size - 1, 1))) for i in range(size)]

    def _boat(self, name: str | None, where: Where) -> int:
        known = [boat.id for boat in self.boats]
        return known.index(name) if name is not None and self.report.known(where, name, known) else -1

    def _markers(self, side: int, side_id: str) -> None:
        """4.6: a marker for each hidden unit, and dummies. A game deals them afresh.

        A drill keeps them as they are here, and so does a game that release 1.0.0 stored.
        """
        hidden = [spec for spec in self.units if spec.side == side and spec.hidden]
        by_choice = sorted(hidden, key=lambda spec: bool(spec.at))  # a dummy is best spent on a unit not yet placed
        dummies = [
            appearance(self.book, spec, False)
            for spec in by_choice[: len(hidden) // self.book.spotting.units_per_dummy]
        ]
        looks = [appearance(self.book, spec, True) for spec in hidden]
        for number, look in enumerate(sorted([*looks, *dummies], key=_look_key), 1):
            may_be = tuple(spec.index for spec, other in zip(hidden, looks, strict=True) if other == look)
            self.units.append(replace(look, index=len(self.units), id=f"{side_id}-marker-{number}", may_be=may_be))

    def _gun(self, form: GunForm, where: Where) -> None:
        report = self.report
        if not report.known((*where, "kind"), form.kind, list(self.book.guns)):
            report.doubt((*where, "kind"))
            return
        kind = self.book.guns[form.kind]
        boat = self._boat(form.boat, (*where, "boat"))
        if (form.at is None) == (form.boat is None) and not report.doubtful(where, "at", "boat"):
            report.add(where, _("Gun '{id}' needs either 'at' or 'boat'.", id=form.id))
        if kind.artillery and form.boat is not None:
            report.add(where, _("Only a swivel can be mounted on a boat."))
        if not kind.artillery and (form.crew is not None or form.limbered):
            report.add(where, _("A swivel belongs to no crew, and has no limber (rule 10.1)."))
        names = [spec.id for spec in self.units if not spec.marker]
        crew = names.index(form.crew) if form.crew and report.known((*where, "crew"), form.crew, names) else -1
        if kind.artillery and not form.crew and all(spec.profile.troop_type != "artillery" for spec in self.units):
            report.warn(where, _("Nobody can work gun '{id}'. Give it a 'crew'.", id=form.id), "no_crew")
        if form.crew and crew < 0:
            report.doubt((*where, "crew"))
        if form.at is None and boat < 0:
            report.doubt((*where, "at"))
            return
        self.places[form.id] = where
        at = snap(form.at or (0.0, 0.0))
        if boat >= 0:
            spec = self.boats[boat]
            at = bow(hull_at(self.book.bases.foot, spec, spec.at, spec.facing))
        if form.facing is None and crew >= 0:
            form.facing = (EDGE_FACING[self.form.sides[self.units[crew].side].edge or "south"] + 180) % 360
        self.guns.append(
            GunSpec(
                len(self.guns), form.id, kind, at, form.level, (form.facing or 0.0) % 360, crew, boat, form.limbered
            )
        )


def _look_key(look: UnitSpec) -> tuple[object, ...]:
    return look.profile.troop_type, look.profile.move, sorted(look.profile.traits), look.zone, look.at
