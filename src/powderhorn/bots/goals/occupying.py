"""Missions that are about ground: go there, hold that, visit those, keep away."""

from typing import Final

from powderhorn.bots.goals.mission import Mission, attack, is_at
from powderhorn.bots.goals.wishes import is_one_of
from powderhorn.bots.whereabouts import fighters, nearest, threat_to, whereabouts
from powderhorn.geometry.plane import Point, distance
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.names import squares_of
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.goals.counting import visit_key
from powderhorn.rules.goals.measuring import holdings, square_at
from powderhorn.rules.goals.places import heart_of, is_in

_WELL_INSIDE: Final = 2.5  # a square that is to be scouted
_NEAR_HOME: Final = 11.0
_TAKEN: Final = 14.0  # inches that a unit would rather walk than share a prize with a friend


def _standing(here: Point) -> Mission:
    mission = Mission("stand", here)
    mission.must_show = True
    return mission


def _middle(state: State, prize: NamedPlace | Place, near: Point) -> Point:
    return prize.at if isinstance(prize, Place) else heart_of(state, prize, near)


def _is_at(state: State, unit: Unit, prize: NamedPlace | Place) -> bool:
    return is_at(state, [figure.place for figure in unit.figures], prize)


def occupying(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """For `present` or `held`: the nearest that no friend has, and then whoever contests it."""
    side = unit.spec.side
    prizes: list[NamedPlace | Place] = [*count.places] if count.kind == "present" else holdings(state, count)
    if not prizes:
        return attack(state, unit, [], here)
    friends = [other for other in fighters(state, side) if other is not unit and count.kind == "held"]

    def cost(prize: NamedPlace | Place) -> float:
        there = [other for other in friends if not other.spec.marker and _is_at(state, other, prize)]
        yields = any(other.spec.index < unit.spec.index for other in there) or not _is_at(state, unit, prize)
        return distance(here, _middle(state, prize, here)) + (_TAKEN if there and yields else 0.0)

    prize = min(prizes, key=cost)
    goal = _middle(state, prize, here)
    if isinstance(prize, NamedPlace) and count.kind == "present":
        inside = len([figure for figure in unit.figures if is_in(state, prize, figure.place)])
        arrived = inside > 0 and (inside == len(unit.figures) or distance(here, goal) < 1.5)
        return _standing(here) if arrived else Mission("go", goal)
    rivals = [enemy for enemy in state.troops(1 - side) if _is_at(state, enemy, prize)]
    if rivals:
        return attack(state, unit, rivals, here)
    if not _is_at(state, unit, prize):
        return Mission("go", goal)
    mission = _standing(goal)
    mission.prize = prize
    return mission


def shunning(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """To the corner by its own edge that is farther from the enemy, or from the friends whom it must keep clear of."""
    table, edge = state.table, state.scenario.sides[unit.spec.side].edge
    corners = [table.clamp(table.on_edge(edge, p), 1.5) for p in [(0.0, 0.0), (table.width, table.depth)]]
    friend = nearest(
        [each for each in fighters(state, unit.spec.side) if each is not unit and is_one_of(each, count.of)], here
    )
    threat, dread = (threat_to(state, unit.spec.side, here), 0.5) if friend is None else (friend.centre, 2.0)
    goal = max(corners, key=lambda p: dread * distance(p, threat) - distance(p, here))
    return Mission("stand" if unit.figures and distance(goal, here) < 2.0 else "go", goal)


def _way_into(state: State, count: Condition, number: int, start: Point) -> Point:
    if number < len(count.places):
        return heart_of(state, count.places[number], start)
    size, square = state.book.winning.scouting_square, number - len(count.places)
    columns = squares_of(state.scenario)[0]
    west, north = square % columns * size + _WELL_INSIDE, square // columns * size + _WELL_INSIDE
    span = size - 2.0 * _WELL_INSIDE
    return state.table.clamp((max(west, min(west + span, start[0])), max(north, min(north + span, start[1]))), 1.0)


def _is_inside(state: State, count: Condition, number: int, scout: Unit, start: Point) -> bool:
    if number >= len(count.places):
        return square_at(state, start) == number - len(count.places)
    return any(is_in(state, count.places[number], figure.place) for figure in scout.figures)


def scouting(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """The places are dealt out, the shortest errand first. A unit with none waits near home, to carry the news."""
    side = unit.spec.side
    left = [number for number in range(count.total) if not state.noted(visit_key(count, number))]
    # A marker may be a dummy, so nobody on the table counts on one, and it does not wait in a place (4.6).
    others = [other for other in fighters(state, side) if unit.spec.marker or not other.spec.marker]
    scouts = [other for other in others if other is not unit and is_one_of(other, count.by)] + [unit]
    home = state.table.on_edge(state.scenario.sides[side].edge, here, _NEAR_HOME)
    errands: list[tuple[float, int, int]] = []
    for scout in scouts:
        start = whereabouts(state, scout)
        for number in left:
            if not _is_inside(state, count, number, scout, start):
                errands.append((distance(start, _way_into(state, count, number, start)), scout.spec.index, number))
            elif not scout.spec.marker:
                errands.append((0.0, scout.spec.index, number))
    busy: list[int] = []
    for inches, index, errand in sorted(errands):
        if index not in busy and errand in left:
            busy.append(index)
            left.remove(errand)
            if index == unit.spec.index:
                mission = Mission("go", _way_into(state, count, errand, here))
                mission.must_show = not inches
                mission.bound_for = home
                return mission
    return Mission("hold", home)
