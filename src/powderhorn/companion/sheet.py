"""A game with no map: the referee's state, with every figure on one nominal spot that is never measured from."""

from powderhorn.companion.steps import Remark
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.turn.deployment import set_out


class Sheet:
    def __init__(self, state: State, inside: dict[str, str]) -> None:
        self.state = state
        self.inside = inside  # unit to building, as the players have said
        self.remarks: list[Remark] = []

    def copy(self) -> "Sheet":
        return Sheet(self.state.copy(), self.inside.copy())

    @property
    def units(self) -> list[Unit]:
        """Hidden markers are the players' own secret."""
        return [unit for unit in self.state.units if not unit.spec.marker]

    @property
    def standing(self) -> list[Building]:
        return [building for building in self.state.table.buildings if not self.state.layout.destroyed(building)]

    def bring_on(self, unit: Unit, count: int) -> None:
        profile = unit.spec.profile
        spot = self.state.table.place((0.0, 0.0), 0, profile.radius)
        grenades = 0 if profile.grenade is None else profile.grenade.carried
        free = [n for n in range(1, unit.spec.size + 1) if unit.figure(n) is None and n not in unit.left]
        unit.figures = unit.figures + [Figure(unit.spec, number, spot, grenades) for number in free[:count]]
        unit.status = "fielded"

    def put_inside(self, unit: Unit, building: str) -> None:
        """For 9.4 and 7.10. Out of doors is an empty name."""
        self.inside.pop(unit.id, None)
        if building:
            self.inside[unit.id] = self.state.scenario.building(building).id


def muster(scenario: Scenario) -> Sheet:
    """Both forces at full strength, before the first turn."""
    sheet = Sheet(set_out(scenario), {})
    sheet.state.phase = "play"
    for unit in sheet.state.units:
        spec, unit.figures = unit.spec, []
        if not spec.marker and spec.reserve is None:
            sheet.bring_on(unit, spec.size)
            building = scenario.table.building_at(spec.at[0]) if spec.at else None
            sheet.put_inside(unit, "" if building is None else building.id)
    return sheet
