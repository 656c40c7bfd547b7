"""What the scripted bot wants of each unit, given the two objectives."""

from typing import Final, Literal, assert_never

from powderhorn.bots.objectives import all_alight, share_done, share_of, unlit_of
from powderhorn.bots.styles import STEADY, Style
from powderhorn.bots.whereabouts import (
    carries_torches,
    fighters,
    house_of,
    is_afloat,
    nearest,
    palisade_between,
    threat_to,
    whereabouts,
)
from powderhorn.geometry.plane import Point, distance, middle, toward
from powderhorn.model.objectives import Objective
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.rules.map_facts import MapFacts, intruders
from powderhorn.rules.winning import all_scouted, both_engage, counted, met, square_at, squares

Purpose = Literal["attack", "hold", "torch", "go", "leave"]

_ALARM: Final = 11.0  # a guard goes for an enemy who comes this near its post
_WELL_INSIDE: Final = 2.5  # a square that is to be scouted


class Mission:
    """`attack` closes with its `quarry`; `hold` stays near its point or building; the rest hurry there."""

    def __init__(self, aim: Purpose, at: Point, building: Building | None = None, quarry: Unit | None = None) -> None:
        self.aim = aim
        self.at = at
        self.building = building
        self.quarry = quarry
        self.style = STEADY

    @property
    def hurries(self) -> bool:
        return self.aim in ("torch", "go", "leave")


def mission_of(state: State, unit: Unit, style: Style = STEADY) -> Mission:
    mission = _for_objective(state, unit)
    mission.style = style
    return mission


def _for_objective(state: State, unit: Unit) -> Mission:
    side = unit.spec.side
    here = whereabouts(state, unit)
    objective = share_of(state, unit, state.scenario.sides[side].objective)
    counts = objective.counts
    if counts == "left":
        return Mission("leave", state.table.on_edge(objective.edge, here))
    if counts == "scouted":
        return _scouting(state, unit, here)
    if counts == "destroyed":
        return _raiding(state, unit, objective, here)
    if counts == "lost":
        return _engaging(state, unit, objective, here)
    if counts == "alive":
        return _escorting(state, unit, _singled_out(state, side, objective), here)
    if counts == "held":
        return _guarding(state, unit, objective, here)
    if counts == "denied":
        return _denying(state, unit, here)
    assert_never(counts)


def _singled_out(state: State, side: int, objective: Objective) -> list[Unit]:
    """Those on the table whose figures a side's objective counts, unless that is simply every soldier."""
    chosen = objective.units or objective.rules.whom != "soldiers"
    return [unit for unit in counted(state, side, objective) if unit.figures] if chosen else []


def _attack(state: State, unit: Unit, preferred: list[Unit], near: Point) -> Mission:
    enemy = 1 - unit.spec.side
    quarry = nearest(preferred or fighters(state, enemy) or state.fielded(enemy), near)
    return Mission("hold", state.table.centre) if quarry is None else Mission("attack", quarry.centre, None, quarry)


def _engaging(state: State, unit: Unit, objective: Objective, here: Point) -> Mission:
    far = distance(here, state.table.centre) - state.book.winning.centre_reach + 3.0
    late = far > (state.scenario.turns - state.turn) * 1.5 * unit.spec.profile.move
    if late and objective.rules.contests_centre and both_engage(state):  # 12.4
        return Mission("go", state.table.centre)
    return _attack(state, unit, _singled_out(state, unit.spec.side, objective), here)


def _raiding(state: State, unit: Unit, objective: Objective, here: Point) -> Mission:
    unlit = unlit_of(state, objective)
    if not unlit or all_alight(state, objective):
        return Mission("hold", here)
    building = min(unlit, key=lambda b: b.box.distance(here) - state.fire[b.index])
    if carries_torches(state, unit):
        return Mission("torch", building.box.nearest(here), building)
    mission = _attack(state, unit, [], middle([here, building.box.centre]))
    mission.building = building
    return mission


def _way_into(state: State, square: int, start: Point) -> Point:
    size = state.book.winning.scouting_square
    columns = squares(state)[0]
    west, north = square % columns * size + _WELL_INSIDE, square // columns * size + _WELL_INSIDE
    span = size - 2.0 * _WELL_INSIDE
    return state.table.clamp((max(west, min(west + span, start[0])), max(north, min(north + span, start[1]))), 1.0)


def _scouting(state: State, unit: Unit, here: Point) -> Mission:
    """The squares are dealt out, the shortest errand first. A unit with none waits near home, to carry the news."""
    side = unit.spec.side
    if all_scouted(state, side):
        return Mission("leave", state.table.on_edge(state.scenario.sides[side].edge, here))
    columns, rows = squares(state)
    left = [square for square in range(columns * rows) if square not in state.standings[side].scouted]
    # A marker may be a dummy, so nobody on the table counts on one, and it does not wait in a square (4.6).
    others = [other for other in fighters(state, side) if unit.spec.marker or not other.spec.marker]
    scouts = [other for other in others if other is not unit] + [unit]
    errands: list[tuple[float, int, int]] = []
    for scout in scouts:
        start = whereabouts(state, scout)
        for square in left:
            if square_at(state, start) != square:
                errands.append((distance(start, _way_into(state, square, start)), scout.spec.index, square))
            elif not scout.spec.marker:
                errands.append((0.0, scout.spec.index, square))
    busy: list[int] = []
    for _, index, errand in sorted(errands):
        if index not in busy and errand in left:
            busy.append(index)
            left.remove(errand)
            if index == unit.spec.index:
                return Mission("go", _way_into(state, errand, here))
    return Mission("hold", state.table.on_edge(state.scenario.sides[side].edge, here, _ALARM))


def _denying(state: State, unit: Unit, here: Point) -> Mission:
    """Against whichever of the enemy's objectives is nearest to being met."""
    enemy = 1 - unit.spec.side
    theirs = state.scenario.sides[enemy].objective.leaves()
    left = [
        leaf for leaf in theirs if not (met(MapFacts(state), enemy, leaf, False) or all_alight(state, leaf))
    ] or theirs
    objective = max(left, key=lambda leaf: share_done(state, enemy, leaf))
    counts, singled_out = objective.counts, _singled_out(state, enemy, objective)
    if counts == "destroyed":
        return _guarding(state, unit, objective, here)
    if counts == "lost" and objective.rules.whom != "soldiers":
        return _escorting(state, unit, singled_out, here)
    if counts == "alive":
        return _attack(state, unit, singled_out, here)
    if counts == "held":
        standing = [
            b for b in state.table.buildings if b.index in objective.buildings and not state.layout.destroyed(b)
        ]
        if standing:
            return Mission("go", min(standing, key=lambda b: b.box.distance(here)).box.nearest(here))
    if counts == "left":
        return _barring(state, unit, objective.edge, here)
    return _attack(state, unit, [], here) if counts == "scouted" else Mission("hold", here)


def _barring(state: State, unit: Unit, edge: str, here: Point) -> Mission:
    """Waits between the enemy and his way out, and goes for him once he is close or past."""
    runner = nearest(fighters(state, 1 - unit.spec.side), here)
    if runner is None:
        return Mission("hold", here)
    way_out = state.table.on_edge(edge, runner.centre)
    lead = distance(runner.centre, way_out) - distance(here, state.table.on_edge(edge, here))
    if lead < _ALARM:
        return _attack(state, unit, [runner], here)
    return Mission("hold", toward(runner.centre, way_out, lead))


def _escorting(state: State, unit: Unit, protected: list[Unit], here: Point) -> Mission:
    side = unit.spec.side
    wards = nearest(protected, here)
    if wards is None:
        return _attack(state, unit, [], here)
    post = toward(wards.centre, threat_to(state, side, wards.centre), 5.0)
    return _sally(state, unit, post, None) or Mission("hold", post)


def _guarding(state: State, unit: Unit, objective: Objective, here: Point) -> Mission:
    """Holds the building that it is in, or else one that is near, threatened and short of guards."""
    side = unit.spec.side
    buildings = unlit_of(state, objective)
    house = house_of(unit)
    if house is not None and house in buildings:
        return Mission("hold", house.box.centre, house)
    spoilers = intruders(state, side, objective) if objective.counts == "held" else []
    if not buildings or (spoilers and house is None):
        return _attack(state, unit, spoilers, here)
    others = [other.centre for other in fighters(state, side) if other is not unit]

    def cost(building: Building) -> float:
        centre = building.box.centre
        if unit.status == "unplaced":
            return distance(here, centre) + 8.0 * len([p for p in others if distance(p, centre) < 8.0])
        return distance(here, centre) + 0.6 * distance(centre, threat_to(state, side, centre))

    building = min(buildings, key=cost)
    return _sally(state, unit, building.box.centre, building) or Mission("hold", building.box.centre, building)


def _sally(state: State, unit: Unit, post: Point, building: Building | None) -> Mission | None:
    """Goes for whoever comes near the post, torch-bearers first. Nobody leaves a house or a stockade to do it."""
    near: list[Unit] = []
    for enemy in fighters(state, 1 - unit.spec.side):
        inches = distance(enemy.centre, post) if building is None else building.box.distance(enemy.centre)
        alarm = _ALARM + (unit.spec.profile.move if unit.spec.profile.cavalry else 0.0)
        if inches < alarm and not is_afloat(enemy) and not palisade_between(state, post, enemy.centre):
            near.append(enemy)
    if not near or house_of(unit) is not None:
        return None
    return _attack(state, unit, [enemy for enemy in near if carries_torches(state, enemy)] or near, post)
