"""4.6: hidden markers and dummies. A marker is a unit of one that stands in for a real unit, or for none."""

from typing import Final

from powderhorn.geometry.plane import Point
from powderhorn.model.dice import Dice
from powderhorn.model.events import Revealed
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.secrets import Secret, Secrets
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.moving.footing import Footing, field, whole_table
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.reach import is_up_against
from powderhorn.rules.moving.routes import short_way, straight_route
from powderhorn.rules.play import Play
from powderhorn.rules.seeing.spotting import unit_spots

_FAR_AND_WIDE: Final = 600  # places to try, since most round a hemmed-in marker are out of its reach


def disguised(scenario: Scenario, disguises: dict[int, int]) -> Secrets:
    """From each marker to the unit that it hides, which only its own side may know."""
    sides = [(scenario.sides[spec.side].id,) for spec in scenario.units] if disguises else []
    return Secrets(tuple([Secret("disguise", marker, unit, sides[unit]) for marker, unit in disguises.items()]))


def deal_disguises(state: State, dice: Dice, kept: dict[int, int]) -> Secrets:
    """Hides each unit that is not in `kept` behind a marker that looks like it. Those left over are the dummies."""
    disguises = kept.copy()
    unrevealed = [unit.spec for unit in state.units if unit.figures or unit.status == "unplaced"]
    for unit in state.units:
        index = unit.spec.index
        if unit.status == "hidden" and unit.spec.hidden and index not in kept.values():
            free = [marker.index for marker in unrevealed if index in marker.may_be and marker.index not in disguises]
            disguises[free[dice.pick("disguise", len(free))]] = index
    return disguised(state.scenario, disguises)


def reveal_in_place(play: Play, marker: Unit) -> list[Figure]:
    """For figures who are about to be lost with their marker, and so need no room."""
    unit = reveal(play, marker, spread=False)
    return [] if unit is None else unit.figures


def reveal(play: Play, marker: Unit, spread: bool = True) -> Unit | None:
    """Returns the unit that it hid, which takes over its activation."""
    state = play.state
    place = marker.figures.pop().place
    hidden = play.secrets.disguises.get(marker.spec.index)
    unit = None if hidden is None else state.units[hidden]
    play.tell(Revealed("4.6", marker.id, None if unit is None else unit.id))
    if unit is not None:
        spots = _room_round(state, unit.spec, place) if spread else [(place.at, place.level)] * unit.spec.size
        for number, (at, level) in enumerate(spots, 1):
            field(state, unit.spec, number, at, level)
        unit.status = "fielded"
        unit.lost = unit.spec.size - len(spots)  # only on a table with no room left at all
        unit.active, unit.actions = marker.active, marker.actions
        if state.acting == marker.spec.index:
            state.acting = unit.spec.index
    marker.active, marker.actions = False, 0
    return unit


def _room_round(state: State, spec: UnitSpec, marker: Place) -> list[tuple[Point, int]]:
    footing = whole_table(state, spec, [])
    if spec.at and spec.at[0] == marker.at and all(footing.fault(p, marker.level) is None for p in spec.at):
        return [(p, marker.level) for p in spec.at]
    ground = Ground(state, spec, [])

    def alongside(p: Point) -> bool:
        return state.table.building_at(p) is marker.building and straight_route(ground, marker, p) is not None

    spots = [(p, marker.level) for p in footing.gather(marker.at, marker.level, spec.size, alongside)]
    for level in [0] if marker.building is None else range(marker.building.levels):
        spots += _within_a_walk(ground, footing, marker, level, spec.size - len(spots))
    return spots


def _within_a_walk(ground: Ground, footing: Footing, marker: Place, level: int, count: int) -> list[tuple[Point, int]]:
    def fits(p: Point) -> bool:
        return short_way(ground, marker, p, level) is not None

    return [(p, level) for p in footing.gather(marker.at, level, count, fits, tries=_FAR_AND_WIDE)]


def markers(state: State) -> list[Unit]:
    return [unit for unit in state.units if unit.spec.marker and unit.figures]


def _finds(state: State, enemy: Unit, marker: Unit) -> bool:
    """Or a marker behind a door, or at the head of the stairs, could be neither seen nor passed."""
    place = marker.figures[0].place
    if (place.building is not None or place.openings) and any(
        is_up_against(state, f.place, place) for f in enemy.figures
    ):
        return True
    return unit_spots(state, enemy, marker)


def reveal_spotted(play: Play) -> None:
    """Markers spot nothing themselves, or that would tell a real one from a dummy."""
    state = play.state
    for marker in markers(state):
        if any(_finds(state, enemy, marker) for enemy in state.troops(1 - marker.spec.side)):
            reveal(play, marker)
            reveal_spotted(play)  # the unit just placed may spot another
            return
