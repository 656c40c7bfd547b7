"""Sends a unit's figures toward the places meant for them, as far as one move and cohesion allow."""

from itertools import pairwise
from typing import Final

from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import (
    Point,
    direction,
    distance,
    distance_to_segment,
    right_of,
    shifted,
    snap,
    toward,
    within,
)
from powderhorn.model.errors import Refusal
from powderhorn.model.state import Figure, State, Unit, spread_of
from powderhorn.model.table import Place
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.orders import Job, Move
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.footing import Footing
from powderhorn.rules.moving.formation import count_groups, link
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import least_step, route_for
from powderhorn.rules.moving.routes import straight_route

Slot = tuple[Point, int]  # a point and a level
Jobs = tuple[Job, ...]

_DETOUR: Final = 14.0  # how much longer than straight a figure's way to his slot may be
_CLEAR: Final = 0.01  # between a base and the wall that it stands at
# The shares of a move that leaders are held to, until the unit keeps together.
_REINS: Final[tuple[float, ...]] = (1.0, 0.7, 0.45, 0.25)


def legal(state: State, unit: Unit, jobs: Jobs) -> bool:
    try:
        check_jobs(MapFacts(state), unit, jobs)
    except Refusal:
        return False
    return True


def footing_for(state: State, unit: Unit, figures: list[Figure], around: Point) -> Footing:
    """Room enough for a move to that point, with the movers lifted."""
    return Footing(
        state, unit.spec, around, spread_of(figures, around) + unit.spec.profile.move + unit.spec.size + 2.0, figures
    )


def match(figures: list[Figure], slots: list[Slot]) -> list[Slot]:
    """A slot for each figure. Those already on one keep it, and then the farthest choose first."""
    free = slots.copy()
    chosen = [slots[-1]] * len(figures)
    choosers: list[int] = []
    for i, figure in enumerate(figures):
        for j, (at, level) in enumerate(free):
            if at == figure.place.at and level == figure.place.level:
                chosen[i] = free.pop(j)
                break
        else:
            choosers.append(i)
    first = slots[0][0]
    farness = [-distance(figure.place.at, first) for figure in figures]
    choosers.sort(key=farness.__getitem__)
    for i in choosers[: len(free)]:
        here, nearest, least = figures[i].place.at, 0, 1e9
        for j, (at, _) in enumerate(free):
            if distance(here, at) < least:
                nearest, least = j, distance(here, at)
        chosen[i] = free.pop(nearest)
    return chosen


def march(state: State, unit: Unit, figures: list[Figure], slots: list[Slot], singly: bool = False) -> Jobs | None:
    """Legal move jobs that bring each figure toward his own slot, or None if nobody can get anywhere.

    To move them `singly` is slower to plan, but in a crowd nobody is pushed back to make room for another.
    """
    ground = Ground(state, unit.spec, [figure.place.at for figure in figures])
    longest = link(state, unit.spec)
    ashore = [figure for figure in unit.figures if figure.boat < 0]
    allowed = max(count_groups([figure.place for figure in ashore], longest), 1)
    order = sorted(range(len(figures)), key=lambda i: distance(figures[i].place.at, slots[i][0]))
    footing = footing_for(state, unit, figures, figures[0].place.at)
    standing = footing.bases
    pace = min([figure.move for figure in figures])
    for rein in () if singly else _REINS:
        footing.bases = standing.copy()
        ends: dict[int, Place] = {}
        for i in order:
            figure = figures[i]
            at, level = _approach(ground, footing, figure, slots[i], pace * rein)
            place = footing.put(at, level)
            place.building = state.table.building_at(at)
            if (at, level) != (figure.place.at, figure.place.level):
                ends[figure.number] = place
        if not ends:
            return None
        after = [ends.get(f.number, f.place) for f in unit.figures if f.boat < 0 or f.number in ends]
        if count_groups(after, longest) <= allowed:
            jobs = _moves(unit, ends)
            if legal(state, unit, jobs):
                return jobs
    if not singly and not any(figure.load for figure in figures):
        return None
    footing.bases = standing
    jobs = _moves(unit, _one_by_one(ground, footing, [(figures[i], slots[i]) for i in order], allowed))
    return jobs if jobs and legal(state, unit, jobs) else None


def _one_by_one(ground: Ground, footing: Footing, bound: list[tuple[Figure, Slot]], allowed: int) -> dict[int, Place]:
    """Each goes as far as the chain lets him, from the rear and then back. So slow bearers can catch up."""
    state, standing = ground.state, footing.bases
    unit = state.unit_of(bound[0][0])
    longest = link(state, unit.spec)
    ends: dict[int, Place] = {}
    for figure, slot in bound[::-1] + bound:
        for rein in _REINS:
            footing.bases = standing.copy()
            for other in [each for each, _slot in bound if each is not figure]:
                there = ends.get(other.number, other.place)
                footing.put(there.at, there.level)
            at, level = _approach(ground, footing, figure, slot, figure.move * rein)
            tried = ends | {figure.number: state.table.place(at, level, figure.place.radius)}
            after = [tried.get(f.number, f.place) for f in unit.figures if f.boat < 0 or f.number in tried]
            if (at, level) != (figure.place.at, figure.place.level) and count_groups(after, longest) <= allowed:
                ends = tried
                break
    return ends


def step_together(state: State, unit: Unit, way: Point, inches: float) -> Jobs | None:
    """Every figure goes the same way, as far as the slowest can. None if anything is in anyone's way.

    It is far quicker than `march`, as it looks for no path and no other place.
    """
    figures, move = unit.figures, unit.pace
    ground = Ground(state, unit.spec, [figure.place.at for figure in figures])
    east, south = snap(shifted((0.0, 0.0), way, inches))  # whole thousandths, so that rounding keeps its shape
    first = figures[0].place.at
    footing = Footing(state, unit.spec, (first[0] + east, first[1] + south), spread_of(figures, first), figures)
    points: list[Point] = []
    for figure in figures:
        start = figure.place
        to = snap((start.at[0] + east, start.at[1] + south))
        route = None if figure.boat >= 0 or start.level else straight_route(ground, start, to)
        if route is not None and not within(route.cost, move):
            shorter = move - (route.cost - route.length) - 0.01
            return step_together(state, unit, way, shorter) if shorter > 0.5 else None
        if route is None or footing.fault(to, 0, start) is not None:
            return None
        points.append(to)
    jobs = (Move(tuple(points)),)
    outdoors = all(figure.place.building is None for figure in figures)  # a house holds a unit together (5.4)
    return jobs if outdoors or legal(state, unit, jobs) else None


def _moves(unit: Unit, ends: dict[int, Place]) -> Jobs:
    jobs: list[Job] = []
    for level in sorted({place.level for place in ends.values()}):
        numbers = tuple([f.number for f in unit.figures if f.number in ends and ends[f.number].level == level])
        jobs.append(Move(tuple([ends[number].at for number in numbers]), level, figures=numbers))
    return tuple(jobs)


def _approach(ground: Ground, footing: Footing, figure: Figure, slot: Slot, farthest: float) -> Slot:
    """The slot if he can reach it, or else the free point that is farthest along the way there."""
    start, move = figure.place, figure.move
    goal, level = slot
    if slot == (start.at, start.level) and not footing.crowded(goal, level, start.radius):
        return slot
    route = route_for(ground, figure, goal, level, distance(start.at, goal) + _DETOUR, rough=True)
    if route is not None and within(route.cost, move) and within(route.length, farthest):
        if footing.fault(goal, level, start) is None:
            return slot
    path = [start.at, goal] if route is None else route.path
    inches = min(farthest, distance(start.at, goal) if route is None else route.length)
    building = start.building
    wanted = level if building is ground.state.table.building_at(goal) else 0
    if building is not None and wanted != start.level:  # the climb comes first, or the way to the stairs
        found = _along(ground, footing, figure, path, inches, start.level + (1 if wanted > start.level else -1))
        if found is not None:
            return found
        inches = min(inches, distance(start.at, building.stairs or start.at))
    found = _along(ground, footing, figure, path, inches, start.level)
    slowed = bool(ground.state.items) and ground.state.unit_of(figure).pace < figure.spec.profile.move
    if slowed and not start.level and (found is None or ground.state.table.building_at(found[0]) is building):
        found = _by_the_door(ground, footing, figure, path) or found
    return found or _make_way(ground, footing, figure)


def _by_the_door(ground: Ground, footing: Footing, figure: Figure, path: list[Point]) -> Slot | None:
    """5.2: at a bearer's pace he may lack the inches for a door. So he goes squarely up to it, and then through."""
    start, table = figure.place, ground.state.table
    building = start.building or table.building_at(path[-1])
    if building is None or start.building is table.building_at(path[-1]):
        return None
    legs = list(pairwise(path))
    doors = [door for door in building.openings if door.admits]
    if not doors:
        return None
    door = min(doors, key=lambda each: min([distance_to_segment(each.at, a, b) for a, b in legs]))
    step = (start.radius + _CLEAR) * (1.0 if start.building is None else -1.0)
    near, far = snap(shifted(door.at, door.outward, step)), snap(shifted(door.at, door.outward, -step))
    if footing.fault(far, 0, start) is None:
        if route_for(ground, figure, far, 0, figure.move) or least_step(ground, figure, far):
            return far, 0
    route = route_for(ground, figure, near, 0, figure.move + 1.0)
    if route is None:
        return None
    found = _along(ground, footing, figure, route.path, min(route.length, figure.move), 0)
    nearer = found is not None and distance(found[0], near) < distance(start.at, near)
    return found if nearer else _make_way(ground, footing, figure)


def _along(
    ground: Ground, footing: Footing, figure: Figure, path: list[Point], inches: float, level: int
) -> Slot | None:
    start, move = figure.place, figure.move
    across = right_of(direction(start.at, path[-1]))
    climbs = level != start.level
    while inches > (-0.5 if climbs else 0.05):
        centre = point_along(path, max(inches, 0.0))
        short = 0.5
        for aside in (0.0, 1.05, -1.05, 2.1, -2.1):
            p = shifted(centre, across, aside * 2.0 * start.radius)
            p = snap(toward(start.at, p, min(distance(start.at, p), move - 0.002)) if aside and figure.boat < 0 else p)
            if footing.fault(p, level, start) is not None:
                continue
            route = route_for(ground, figure, p, level, move + 5.0, rough=True)
            if route is not None and within(route.cost, move):
                return p, level
            if route is not None and not climbs and inches < 2.0 and least_step(ground, figure, p) is not None:
                return p, level
            if route is not None:
                short = min(short, max(route.cost - move + 0.002, 0.1))
                break
        inches -= short
    return None


def _make_way(ground: Ground, footing: Footing, figure: Figure) -> Slot:
    """He stays, unless a comrade has taken his place."""
    start = figure.place
    if footing.crowded(start.at, start.level, start.radius):
        for p in footing.around(start.at, 19):
            if footing.fault(p, start.level, start) is None:
                if route_for(ground, figure, p, start.level, figure.move, rough=True) is not None:
                    return p, start.level
    return start.at, start.level
