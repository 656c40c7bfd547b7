"""Checks a route's condition against its battle, and spells its names as their ids are."""

from powderhorn.formats.goals.limits import check_condition_size
from powderhorn.formats.goals.name_checks import only_key
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.words import id_meant
from powderhorn.formats.validation import collect
from powderhorn.model.goals.conditions import COUNTS, JOINTS, TESTS
from powderhorn.model.goals.names import PARTS_OF_A_SIDE, NameIndex, Written
from powderhorn.model.scenario import Scenario
from powderhorn.season.campaign.conditions import BOUNDS, ON_THE_SHEET, RouteCondition, bounds_of, written_out
from powderhorn.season.campaign.form import BattleForm, CampaignForm
from powderhorn.wording.language import _

_NEED_THE_TABLE = [
    *(key for key in (*COUNTS, *JOINTS, *TESTS) if key not in ON_THE_SHEET),
    "by",
    "how",
    "melee_counts",
    "plus",
]


class RouteChecks:
    """With no `scenario`, which could not be read, its goals and units are taken on trust."""

    def __init__(self, form: CampaignForm, battle: BattleForm, scenario: Scenario | None, report: Report) -> None:
        self.form = form
        self.report = report
        self.scenario = scenario
        players = {part.plays: key for key, part in battle.sides.items()}
        # A side may also go by its id in the scenario.
        self.sides = players | {key: key for key in form.side_ids}
        self.sizes = {unit.id or "": unit.figures or 1 for side in form.sides for unit in side.pool}
        self.goals: list[tuple[str, str]] = []
        self.replaced: list[str] = []
        for side in scenario.sides if scenario else ():
            self.goals += [(players[side.id], goal.id) for goal in side.goals if not goal.plot]
        kept = [key for part in battle.sides.values() for key in part.keep]
        for spec in [spec for spec in (scenario.units if scenario else ()) if not spec.marker]:
            if spec.id in kept:
                self.sizes.setdefault(spec.id, spec.size)
            else:
                self.replaced.append(spec.id)

    def read(self, typed: object, where: Where) -> Written:
        told = len(self.report.problems)
        check_condition_size(typed, where, self.report)
        if len(self.report.problems) > told:
            return {}
        form = collect(RouteCondition, {"all": typed} if isinstance(typed, list) else typed, self.report, where)
        written = written_out(form)
        if len(self.report.problems) == told:
            self._check(written, where)
        return written

    def _check(self, written: Written, where: Where) -> None:
        report = self.report
        if key := next((key for key in _NEED_THE_TABLE if key in written), None):
            cause = _(
                "'{key}' needs the table, and the next battle is picked from the result sheet alone. "
                "Make it a goal of the battle, and ask about that with 'done'.",
                key=key,
            )
            report.add((*where, key), cause)
            return
        kind = only_key(written, ON_THE_SHEET, (), where, report)
        if kind is None:
            return
        here, value = (*where, kind), written[kind]
        if kind in ("all", "any"):
            for i, part in enumerate(value):
                self._check(part, (*here, i))
            if not value:
                report.add(here, _("'{key}' needs at least one condition.", key=kind))
        elif kind in JOINTS:
            self._check(value, here)
        elif kind in ("won", "leads", "scored", "plot_met"):
            written[kind] = self._side(value, here)
            self._battles(written, where)
        elif kind == "done":
            written[kind] = self._goal(value, here)
        elif kind == "roll":
            most = 6 * written.get("dice", 1)
            if max(value.values() if isinstance(value, dict) else [value]) > most:
                report.add(here, _("These dice can't roll more than {count}.", count=most))
        elif kind in COUNTS:
            self._count(kind, written, where)

    def _side(self, typed: str, where: Where) -> str:
        key = self.sides.get(id_meant(typed, self.sides), typed)
        self.report.known(where, key, self.form.side_ids)
        return key

    def _battles(self, written: Written, where: Where) -> None:
        battles = [battle.id for battle in self.form.battles]
        if "in" in written:
            written["in"] = [id_meant(name, battles) for name in written["in"]]
        for name in written.get("in", []):
            self.report.known((*where, "in"), name, battles)

    def _goal(self, typed: str, where: Where) -> str:
        owner, dot, goal = typed.rpartition(".")
        side = self.sides.get(id_meant(owner, self.sides), owner)
        goal = id_meant(goal, [goal for _side, goal in self.goals])
        owners = [key for key, own in self.goals if own == goal and side in ("", key)]
        if len(owners) > 1:
            full = f"{owners[0]}.{goal}"
            cause = _("More than one side has a goal '{id}'. Say whose, like '{full}'.", id=goal, full=full)
            self.report.add(where, cause)
        elif not owners and self.scenario:
            self.report.known(where, typed, [f"{key}.{own}" if dot else own for key, own in self.goals])
        return f"{side}{dot}{goal}"

    def _count(self, kind: str, written: Written, where: Where) -> None:
        report, here = self.report, (*where, kind)
        written[kind] = names = [self._units(name, here) for name in written[kind]]
        known = all(name in self.sizes for name in names)
        total = len(names) if kind == "destroyed" else sum(self.sizes.get(name, 0) for name in names)
        least, most = bounds_of(written, total if known else 1000)
        if not any(key in written for key in BOUNDS) and (total > 1 or any(map(self._is_of_a_side, names))):
            report.add(
                where, _("Say how many, with 'at_least' or 'at_most': '{key}' counts more than one here.", key=kind)
            )
        elif known and least > min(total, most):
            cause = _(
                "This can never be met: it needs {needed}, and there can be {count} at most.",
                needed=least,
                count=int(min(total, most)),
            )
            report.add((*where, "at_least"), cause)

    def _is_of_a_side(self, name: str) -> bool:
        return name.partition(".")[0] in self.sides

    def _units(self, typed: str, where: Where) -> str:
        of_sides = {
            f"{side}{part}": f"{key}{part}"
            for side, key in self.sides.items()
            for part in ("", *(f".{part}" for part in PARTS_OF_A_SIDE))
        }
        name = id_meant(typed, [*self.sizes, *of_sides, *self.replaced])
        if name in of_sides or name in self.sizes or self.scenario is None:
            return of_sides.get(name, name)
        things = NameIndex(self.scenario).things(name)
        if name in self.replaced:
            cause = _("'{id}' gives its place to units of the pool. Name those, or list it under 'keep'.", id=name)
            self.report.add(where, cause)
        elif things.buildings or things.objects or things.guns or things.boats:
            cause = _(
                "A result sheet counts only figures. Make '{id}' a goal, and ask about that with 'done'.", id=name
            )
            self.report.add(where, cause)
        else:
            self.report.known(where, name, [*self.form.side_ids, *self.sizes])
        return name
