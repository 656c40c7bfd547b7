"""Reports or warns of an objective (12.2) that could never be met."""

from powderhorn.formats.goals.form import ObjectiveForm, ObjectiveKeys
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.scenario.form import SideForm
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _


def objectives_of(side: SideForm) -> list[tuple[Where, ObjectiveForm]]:
    """Its own, and each ready-made goal with the keys that stand beside it."""
    found: list[tuple[Where, ObjectiveForm]] = [(("objective",), side.objective)] if side.objective else []
    for i, goal in enumerate(side.goals or []):
        beside = {key: value for key in ObjectiveKeys.model_fields if (value := getattr(goal, key)) is not None}
        if goal.objective is not None:
            found.append((("goals", i), goal.objective.model_copy(update=beside)))
    return found


class ObjectiveChecks:
    def __init__(self, scenario: Scenario, side: int, report: Report, drill: bool) -> None:
        self.scenario = scenario
        self.side = side
        self.own = [spec for spec in scenario.units if spec.side == side and not spec.marker]
        self.enemy = [spec for spec in scenario.units if spec.side != side and not spec.marker]
        self.report = report
        self.drill = drill

    def run(self, form: ObjectiveForm, where: Where) -> None:
        given = list(form.model_dump(exclude_none=True))
        parts = form.any or form.all
        if parts and len(given) == 1:
            for i, part in enumerate(parts):
                self.run(part, (*where, given[0], i))
        elif form.kind is not None:
            for key in given:
                if key not in ["kind", *OBJECTIVES[form.kind].keys]:
                    cause = _("The objective '{kind}' takes no '{key}'.", kind=form.kind, key=key)
                    self.report.add((*where, key), cause)
            self._plain(form, form.kind, where)
        elif not self.report.doubtful(where):
            self.report.add(where, _("An objective needs a 'kind', or else one list under 'any' or 'all'."))

    def _plain(self, form: ObjectiveForm, kind: str, where: Where) -> None:
        report, rules = self.report, OBJECTIVES[kind]
        for name in dict.fromkeys(form.units or []) if "units" in rules.keys else []:
            report.known((*where, "units"), name, [spec.id for spec in self.enemy])
        if "buildings" in rules.keys:
            self._buildings(form, kind, where)
        if "edge" in rules.keys:
            if form.figures is not None and form.edge is not None:
                if form.figures > sum(spec.size for spec in self.own):
                    report.warn((*where, "figures"), _("The side has too few figures for this breakthrough."))
            elif not report.doubtful(where):
                report.add(where, _("A breakthrough needs 'figures' and 'edge'."), "no_way_out")
        wards = {"$enemy.civilians": self.enemy, "$own.civilians": self.own}.get(rules.about)
        if wards is not None and not any(spec.profile.civilian for spec in wards):
            report.warn(where, _("The objective '{kind}' needs civilians on the table.", kind=kind), "no_civilians")

    def _buildings(self, form: ObjectiveForm, kind: str, where: Where) -> None:
        report, guns = self.report, self.scenario.guns
        known = [building.id for building in self.scenario.table.buildings]
        named = [
            name for name in dict.fromkeys(form.buildings or known) if report.known((*where, "buildings"), name, known)
        ]
        if not known and not form.buildings and not report.doubtful(("buildings",)):
            report.add(where, _("The objective '{kind}' needs a building on the table.", kind=kind), "no_building")
        elif named and (form.count or 0) > len(named):
            report.warn((*where, "count"), _("There are too few buildings for this raid."))
        armed = any(s.profile.torches or any(g.kind.artillery and g.served_by(s) for g in guns) for s in self.own)
        unsure = report.doubtful(("guns",)) or not self.own or (guns and report.doubtful(("sides", self.side)))
        has_target = "destroyed" in OBJECTIVES[kind].condition and (known or report.doubtful(("buildings",)))
        if has_target and not (armed or unsure or self.drill):
            report.add(where, _("A raid needs torches or artillery. Give a unit 'gear: [torches]'."), "no_torches")
