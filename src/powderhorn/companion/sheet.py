"""A game with no map: the referee's state, with every figure on one nominal spot that is never measured from."""

from powderhorn.companion.steps import Remark
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.moving.footing import field
from powderhorn.rules.turn.deployment import set_out

NOMINAL_SPOT = (0.0, 0.0)


def absent(unit: Unit) -> list[int]:
    """The numbers of its figures that have fallen, or have yet to come."""
    return [n for n in range(1, unit.spec.size + 1) if unit.figure(n) is None and n not in unit.left]


class Sheet:
    def __init__(self, state: State, inside: dict[str, str]) -> None:
        self.state = state
        self.inside = inside  # unit to building or boat, as the players have said
        self.remarks: list[Remark] = []

    def copy(self) -> "Sheet":
        return Sheet(self.state.copy(), self.inside.copy())

    @property
    def units(self) -> list[Unit]:
        """Hidden markers are the players' own secret."""
        return [unit for unit in self.state.units if not unit.spec.marker]

    @property
    def shelters(self) -> list[str]:
        """The buildings and boats that a unit can be in."""
        state = self.state
        standing = [building.id for building in state.table.buildings if not state.layout.destroyed(building)]
        return standing + [boat.spec.id for boat in state.boats if not boat.sunk]

    def known_to(self, *sides: str) -> State:
        """With no sides, it is what the screen that both players see may tell."""
        return conceal(self.state.copy(), sides) if self.state.scenario.has_secrets else self.state

    def bring_on(self, unit: Unit, count: int) -> None:
        for number in absent(unit)[:count]:
            field(self.state, unit.spec, number, NOMINAL_SPOT, 0)
        unit.status = "fielded"
        self.put_inside(unit, self.inside.get(unit.id, ""))

    def put_inside(self, unit: Unit, shelter: str) -> None:
        """For 4.3, 7.10 and 9.4. Out of doors is an empty name."""
        boat = next((boat.spec.index for boat in self.state.boats if boat.spec.id == shelter), -1)
        self.inside.pop(unit.id, None)
        if shelter:
            self.inside[unit.id] = shelter if boat >= 0 else self.state.scenario.building(shelter).id
        for figure in unit.figures:
            figure.boat = boat


def muster(scenario: Scenario) -> Sheet:
    """Both forces at full strength, before anything is chosen or deployed."""
    sheet = Sheet(set_out(scenario), {})
    for unit in sheet.state.units:
        spec, unit.figures = unit.spec, []
        if not spec.marker and spec.reserve is None:
            sheet.bring_on(unit, spec.size)
            building = scenario.table.building_at(spec.at[0]) if spec.at else None
            sheet.put_inside(
                unit, scenario.boats[spec.aboard].id if spec.aboard >= 0 else building.id if building else ""
            )
    return sheet
