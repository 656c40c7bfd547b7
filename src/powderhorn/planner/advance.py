""" "Go there": a whole unit moves toward a point, from the table or from reserve."""

from typing import Final

from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import (
    Point,
    ahead,
    bearing,
    direction,
    distance,
    heading,
    right_of,
    ring,
    shifted,
    snap,
    toward,
    within,
)
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.state import Figure, State, Unit, centre_of, nearest_to
from powderhorn.model.table import EDGE_FACING, Place
from powderhorn.planner.march import Jobs, Slot, footing_for, legal, march, match
from powderhorn.referee.orders import Move
from powderhorn.rules.goals.places import entry_point, way_in
from powderhorn.rules.moving.footing import Footing, scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import boarding, route_for
from powderhorn.rules.moving.routes import Route, find_route, straight_route

LOOSE: Final = 0.25  # between the bases of a unit that closes up outdoors
_BESIDE: Final = 3.0  # a goal so near an enemy is meant to bring the unit up to him
_RAYS: Final = 48


def leader(figures: list[Figure]) -> Figure:
    """The figure nearest the middle."""
    return nearest_to(figures, centre_of(figures))


def home_facing(state: State, unit: Unit) -> float:
    """Toward its side's own edge. A search for room starts there, so that it is the same for both sides."""
    return EDGE_FACING[state.scenario.sides[unit.spec.side].edge]


def standing_room(state: State, unit: Unit, goal: Point, level: int) -> Slot | None:
    """The nearest point to the goal where the scenery lets a base stand, on the goal's side of a wall if it can."""
    profile = unit.spec.profile
    goal = state.table.clamp(goal, profile.radius)
    building = state.table.building_at(goal)
    level = 0 if building is None else min(level, building.levels - 1)
    if building is not None:
        inside = snap(building.box.nearest(goal, profile.radius + 0.01))
        if scenery_fault(state, inside, level, profile.radius, profile.cavalry) is None:
            return inside, level
    if scenery_fault(state, snap(goal), 0, profile.radius, True) is None:
        return snap(goal), 0
    for reach in range(1, 25):
        for p in ring(goal, reach * 0.75, 12, home_facing(state, unit)):
            if scenery_fault(state, snap(p), 0, profile.radius, True) is None:
                return snap(p), 0
    return None


def way_to(state: State, unit: Unit, figure: Figure, slot: Slot) -> Route | None:
    """The way across the table, however long, heedless of the enemy."""
    budget = 2.0 * (state.table.width + state.table.depth)
    return route_for(Ground(state, unit.spec, []), figure, slot[0], slot[1], budget, rough=True)


def advance(
    state: State,
    unit: Unit,
    goal: Point,
    level: int = 0,
    keep_shape: bool = True,
    figures: list[Figure] | None = None,
    singly: bool = False,
) -> Jobs | None:
    """One move toward the goal, round whatever is in the way. None if nobody can get any nearer."""
    if unit.status == "arriving":
        return enter(state, unit, goal)
    movers = unit.figures if figures is None else figures
    target = standing_room(state, unit, goal, level)
    if target is None or not movers:
        return None
    laden = any(figure.load for figure in movers)
    lead = _hindmost(state, unit, movers, target) if laden else leader(movers)
    route = way_to(state, unit, lead, target)
    horizon = unit.spec.profile.move + 1.5
    enters = state.table.building_at(target[0]) is not None
    if laden and route is not None and len(route.path) > 2:  # they gather at each door and corner
        horizon, keep_shape = unit.pace + 1.5, False
    if route is None:
        target = standing_room(state, unit, toward(lead.place.at, goal, min(horizon, distance(lead.place.at, goal))), 0)
    elif route.length > horizon + (4.0 if enters and not laden else 0.0):
        target = _outdoors_along(state, unit, route, horizon)
    if target is None:
        return None
    target = _past_enemies(state, unit, lead, target, goal)
    footing = footing_for(state, unit, movers, target[0])
    slots = _same_shape(state, footing, movers, target) if keep_shape else None
    if slots is None:
        found = slots_round(state, unit, footing, target, len(movers))
        slots = match(movers, found or [target])
    return march(state, unit, movers, slots, singly)


def _hindmost(state: State, unit: Unit, movers: list[Figure], target: Slot) -> Figure:
    """Bearers take several moves to pass a door, so their unit goes by whoever has the longest way."""
    ways = [way_to(state, unit, figure, target) for figure in movers]
    lengths = [0.0 if way is None else way.length for way in ways]
    return movers[lengths.index(max(lengths))]


def _past_enemies(state: State, unit: Unit, lead: Figure, target: Slot, goal: Point) -> Slot:
    """The target, or a point to one side of it if enemies stand in the way of a goal that lies beyond them."""
    start = lead.place
    if start.building is not None or lead.boat >= 0:
        return target
    ground = Ground(state, unit.spec, [start.at])
    if straight_route(ground, start, target[0]) is not None or not ground.met:
        return target
    if any(distance(enemy.at, goal) < _BESIDE for enemy in ground.enemies):
        return target
    for turn in (30.0, -30.0, 55.0, -55.0, 80.0, -80.0, 100.0, -100.0):
        p = snap(shifted(start.at, heading(bearing(start.at, target[0]) + turn), unit.spec.profile.move))
        if scenery_fault(state, p, 0, start.radius, True) is None and straight_route(ground, start, p) is not None:
            return p, 0
    return target


def _outdoors_along(state: State, unit: Unit, route: Route, inches: float) -> Slot | None:
    """A point of a long way to make for now. It is never in a building that is only passed through."""
    while inches < route.length and state.table.building_at(point_along(route.path, inches)) is not None:
        inches += 1.5
    return standing_room(state, unit, point_along(route.path, inches), route.level if inches >= route.length else 0)


def _same_shape(state: State, footing: Footing, movers: list[Figure], target: Slot) -> list[Slot] | None:
    """The unit as it stands, shifted; None if that won't fit there."""
    x, y = centre_of(movers)
    building = state.table.building_at(target[0])
    slots: list[Slot] = []
    for figure in movers:
        place = figure.place
        p = snap((place.at[0] + target[0][0] - x, place.at[1] + target[0][1] - y))
        changes_room = place.building is not building or state.table.building_at(p) is not building
        if changes_room or figure.boat >= 0 or footing.fault(p, target[1], place) is not None:
            return None
        slots.append((p, target[1]))
    return slots


def slots_round(state: State, unit: Unit, footing: Footing, target: Slot, count: int) -> list[Slot]:
    """Free points round the target, on its side of any wall or water."""
    centre, level = target
    building = state.table.building_at(centre)
    ground = Ground(state, unit.spec, [])
    middle_place = Place(centre, level, footing.radius)
    barriers = bool(state.table.barrier_index.near(centre, centre, 2.0 + count / 2.0))

    def fits(p: Point) -> bool:
        if state.table.building_at(p) is not building:
            return False
        return not barriers or straight_route(ground, middle_place, p) is not None

    return [(p, level) for p in footing.gather(centre, level, count, fits, LOOSE if building is None else 0.02)]


def enter(state: State, unit: Unit, goal: Point) -> Jobs | None:
    """2.6: a reserve's first move, as near the goal as it can come."""
    table, way, profile = state.table, way_in(state, unit), unit.spec.profile
    door = entry_point(state, way, goal)
    inward = heading(EDGE_FACING[way.edge] + 180.0) if way.edge else direction(door, goal)
    depth = min(ahead(door, inward, goal) if way.edge else distance(door, goal), profile.move - 0.5)
    for aside in (0.0, 4.0, -4.0, 8.0, -8.0, 16.0, -16.0, 24.0, -24.0):
        for inches in (depth, min(depth, 1.0)):
            start = entry_point(state, way, shifted(door, right_of(inward), -aside))
            points = _entry_points(state, unit, way, table.clamp(shifted(start, inward, inches), profile.radius))
            if len(points) == unit.spec.size and legal(state, unit, (Move(tuple(points)),)):
                return (Move(tuple(points)),)
    return None


def _entry_points(state: State, unit: Unit, way: NamedPlace, centre: Point) -> list[Point]:
    ground = Ground(state, unit.spec, [centre])
    profile = unit.spec.profile

    def fits(p: Point) -> bool:
        at = entry_point(state, way, p)
        start = Place(at, 0, profile.radius) if way.edge else state.table.place(snap(at), 0, profile.radius)
        indoors = state.table.building_at(p) not in (None, start.building)
        return not indoors and find_route(ground, start, p, 0, profile.move, True) is not None

    return footing_for(state, unit, [], centre).gather(centre, 0, unit.spec.size, fits, LOOSE)


def reach_outline(state: State, unit: Unit) -> list[Point]:
    """How far the unit's middle can go straight in each direction: the ring that a drag is shown against."""
    lead = leader(unit.figures)
    start = lead.place
    centre = unit.centre
    origin = Place(centre, start.level, start.radius) if state.table.building_at(centre) is start.building else start
    ground = Ground(state, unit.spec, [start.at])
    move = unit.pace
    if lead.boat >= 0:
        return ring(centre, max(move - boarding(state).inches, 0.0) + 1.0, _RAYS)
    outline: list[Point] = []
    for way in ring((0.0, 0.0), 1.0, _RAYS):
        inches = move
        while inches > 0.0:
            p = shifted(origin.at, way, inches)
            route = straight_route(ground, origin, p) if state.table.holds(p, start.radius) else None
            if route is not None and within(route.cost, move):
                break
            inches -= 0.25
        outline.append(snap(shifted(origin.at, way, max(inches, 0.0))))
    return outline
