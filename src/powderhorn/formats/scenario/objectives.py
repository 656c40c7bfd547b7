"""Builds each side's objective (12.2), and reports or warns of one that could never be met."""

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.scenario.form import ObjectiveForm
from powderhorn.model.objectives import OBJECTIVES, Objective
from powderhorn.model.scenario import GunSpec, UnitSpec
from powderhorn.model.table import EDGES, Table
from powderhorn.wording.language import _

KINDS = {name: list(kind.keys) for name, kind in OBJECTIVES.items()}


class ObjectiveBuilder:
    def __init__(
        self, side: int, table: Table, units: list[UnitSpec], guns: list[GunSpec], report: Report, drill: bool
    ) -> None:
        self.side = side
        self.table = table
        self.own = [spec for spec in units if spec.side == side and not spec.marker]
        self.enemy = [spec for spec in units if spec.side != side and not spec.marker]
        self.guns = guns
        self.report = report
        self.drill = drill

    def build(self, form: ObjectiveForm, where: Where) -> Objective:
        given = list(form.model_dump(exclude_none=True))
        parts = form.any or form.all
        if parts and len(given) == 1:
            built = [self.build(part, (*where, given[0], i)) for i, part in enumerate(parts)]
            return Objective(given[0], parts=tuple(built))
        if form.kind is None:
            if not self.report.doubtful(where):
                self.report.add(where, _("An objective needs a 'kind', or else one list under 'any' or 'all'."))
        elif self.report.known((*where, "kind"), form.kind, list(KINDS)):
            for key in given:
                if key not in ["kind", *KINDS[form.kind]]:
                    self.report.add(
                        (*where, key), _("The objective '{kind}' takes no '{key}'.", kind=form.kind, key=key)
                    )
            return self._plain(form, form.kind, where)
        return Objective("deny")

    def _plain(self, form: ObjectiveForm, kind: str, where: Where) -> Objective:
        report, rules = self.report, OBJECTIVES[kind]
        if "buildings" in rules.keys:
            return self._about_buildings(form, kind, where)
        if form.units:
            enemies = {spec.id: spec.index for spec in self.enemy}
            named = [name for name in dict.fromkeys(form.units) if report.known((*where, "units"), name, list(enemies))]
            return Objective(kind, units=tuple(enemies[name] for name in named))
        if rules.counts == "left":
            if form.figures is None or form.edge is None:
                if not report.doubtful(where):
                    report.add(where, _("A breakthrough needs 'figures' and 'edge'."), "no_way_out")
            elif report.known((*where, "edge"), form.edge, list(EDGES)) and form.figures > sum(
                s.size for s in self.own
            ):
                report.warn((*where, "figures"), _("The side has too few figures for this breakthrough."))
            return Objective(kind, count=form.figures or 1, edge=form.edge or "north")
        wards = self.enemy if rules.counts == "lost" else self.own
        if rules.whom == "civilians" and not any(spec.profile.civilian for spec in wards):
            report.warn(where, _("The objective '{kind}' needs civilians on the table.", kind=kind), "no_civilians")
        return Objective(kind, share=form.share)

    def _about_buildings(self, form: ObjectiveForm, kind: str, where: Where) -> Objective:
        report = self.report
        known = [building.id for building in self.table.buildings]
        named = [
            name for name in dict.fromkeys(form.buildings or known) if report.known((*where, "buildings"), name, known)
        ]
        if not known and not form.buildings and not report.doubtful(("buildings",)):
            report.add(where, _("The objective '{kind}' needs a building on the table.", kind=kind), "no_building")
        elif named and (form.count or 0) > len(named):
            report.warn((*where, "count"), _("There are too few buildings for this raid."))
        crews = [spec.index for spec in self.own] + [-1] * any(s.profile.troop_type == "artillery" for s in self.own)
        armed = any(s.profile.torches for s in self.own) or any(g.kind.artillery and g.crew in crews for g in self.guns)
        unsure = report.doubtful(("guns",)) or not self.own or (self.guns and report.doubtful(("sides", self.side)))
        if (
            OBJECTIVES[kind].counts == "destroyed"
            and (known or report.doubtful(("buildings",)))
            and not (armed or unsure or self.drill)
        ):
            report.add(where, _("A raid needs torches or artillery. Give a unit 'gear: [torches]'."), "no_torches")
        return Objective(kind, buildings=tuple(known.index(name) for name in named), count=form.count or len(named))
