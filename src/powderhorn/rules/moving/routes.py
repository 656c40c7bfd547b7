"""A figure's cheapest path from one place to another (5.1)."""

from typing import Final

from powderhorn.geometry.paths import NUDGE, Waypoint, cheapest_path, path_length, round_area, through_gap
from powderhorn.geometry.plane import Point, distance, ring, rounded, snap, within
from powderhorn.geometry.seams import HAIR
from powderhorn.geometry.shapes import Polygon
from powderhorn.model.events import Penalty, Step
from powderhorn.model.table import Place
from powderhorn.rules.buildings.ruins import stairs_are_gone
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.reach import barred_between

# An enemy's 1" is walked round as a 24-sided figure, which adds under 1% to that part of a path.
_SIDES: Final = 24
_ROOMY: Final = 1.0087
_FIRST_DETOUR: Final = 4.5
_WAY_ROUND: Final = 15.0  # inches beyond the straight distance, for doors, stairs and corners


class Route:
    """From `start` to `end`, by way of a `path` that holds them both, or else straight."""

    def __init__(
        self, start: Point, end: Point, level: int, penalties: tuple[Penalty, ...] = (), path: list[Point] | None = None
    ) -> None:
        self.start = start
        self.end = end
        self.level = level
        self.penalties = penalties
        self._path = path
        self.length = distance(start, end) if path is None else path_length(path)
        tolls = 0.0
        for penalty in penalties:
            tolls += penalty.inches
        self.cost = self.length + tolls

    @property
    def path(self) -> list[Point]:
        return self._path or [self.start, self.end]

    def step(self, figure: int) -> Step:
        path = (snap(self.start), snap(self.end)) if self._path is None else tuple([snap(p) for p in self._path])
        return Step(figure, path, self.level, rounded(self.cost), self.penalties)

    def paying(self, penalties: tuple[Penalty, ...]) -> "Route":
        """The same way, with these penalties in place of its own."""
        return Route(self.start, self.end, self.level, penalties, self._path)


def standing(at: Point, level: int) -> Route:
    return Route(at, at, level, (), [at])


def _route(ground: Ground, path: list[Waypoint]) -> Route:
    points = [w.at for i, w in enumerate(path) if i == 0 or w.at != path[i - 1].at]
    return Route(points[0], points[-1], path[-1].level, ground.penalties(path), points)


def _setting_off(ground: Ground, start: Place) -> Point:
    """Where his first leg is tested from. A reserve's is just off the table, so that it meets what lies on the edge."""
    in_water = bool(start.areas) and any(area.going == "impassable" for area in start.areas)
    stranded = in_water and scenery_fault(ground.state, start.at, start.level, 0.0, False) == "impassable"
    ground.stranded = start.at if stranded else None
    table = ground.state.table
    x, y = start.at
    if 0.0 < x < table.width and 0.0 < y < table.depth:
        return start.at
    return _off_the_edge(x, table.width), _off_the_edge(y, table.depth)


def _off_the_edge(inches: float, size: float) -> float:
    return inches - NUDGE if inches <= 0.0 else inches + NUDGE if inches >= size else inches


def straight_route(ground: Ground, start: Place, to: Point) -> Route | None:
    penalties = ground.straight_penalties(_setting_off(ground, start), to, start.level)
    return None if penalties is None else Route(start.at, to, start.level, penalties)


def find_route(ground: Ground, start: Place, to: Point, level: int, budget: float, rough: bool = False) -> Route | None:
    """The cheapest route that costs no more than `budget`.

    A `rough` one is for planning: it bends only where it must, so it may not be the cheapest.
    """
    if not within(distance(start.at, to), budget):
        return None
    straight = straight_route(ground, start, to) if level == start.level else None
    if straight is not None and within(straight.cost, budget):
        if rough or not straight.penalties:
            return straight
        return _search(ground, start, to, level, straight.cost - 0.002, False) or straight
    detour = _FIRST_DETOUR
    while not ground.enemies and distance(start.at, to) + 2.0 * detour < budget:  # fewer bends to look at
        route = _search(ground, start, to, level, distance(start.at, to) + detour, rough)
        if route is not None:
            return route
        detour *= 4.0
    return _search(ground, start, to, level, budget, rough)


def short_way(ground: Ground, start: Place, to: Point, level: int) -> Route | None:
    """5.8: for a figure that the referee moves or sets down, whatever his Move."""
    return find_route(ground, start, to, level, distance(start.at, to) + _WAY_ROUND, rough=True)


def _search(ground: Ground, start: Place, to: Point, level: int, budget: float, rough: bool) -> Route | None:
    table = ground.state.table
    margin = budget / 2.0
    bends = table.barrier_bends.near(start.at, to, margin)
    if not rough:
        bends = bends + table.slow_bends.near(start.at, to, margin)
    if ground.state.layout.ruins:
        bends = bends + _round_ruins(ground, start.at, to, margin)
    if start.level or level:
        bends = bends + _on_each_level(ground, [start.at, to], bends)
    first, last = Waypoint(start.at, _setting_off(ground, start), start.level), Waypoint(to, to, level)
    walls = None if ground.enemies else table.walls  # an enemy is met even on a leg that a wall bars
    skirted = 0
    while True:  # the bends round an enemy are added only once he has got in the way
        for enemy in ground.met[skirted:] if not rough else []:
            circle = ring(enemy.at, (ground.keep_off + enemy.radius) * _ROOMY + 0.002, _SIDES)
            bends = bends + [Waypoint(p, p, enemy.level) for p in circle if _is_clear_of_enemies(ground, p, enemy)]
        skirted = len(ground.met)
        path = cheapest_path(first, last, bends, ground.toll, budget, level != start.level, walls)
        if rough or len(ground.met) == skirted:
            return None if path is None else _route(ground, path)


def _is_clear_of_enemies(ground: Ground, p: Point, beside: Place) -> bool:
    state = ground.state
    if not (state.table.holds(p, HAIR) and state.table.bends.is_clear(p)):
        return False
    return not any(
        enemy.shares_room(beside)
        and distance(p, enemy.at) < ground.keep_off + enemy.radius
        and not barred_between(state, p, enemy.at)
        for enemy in ground.enemies
    )


def _round_ruins(ground: Ground, a: Point, b: Point, margin: float) -> list[Waypoint]:
    """The corners of fallen sections, in buildings that partly stand."""
    state = ground.state
    return [
        bend
        for building in state.table.building_index.near(a, b, margin)
        if not state.layout.destroyed(building)
        for section in building.sections
        if section.index in state.layout.ruins
        for bend in state.table.bends.usable(round_area(Polygon(section.box.corners)))
    ]


def _on_each_level(ground: Ground, ends: list[Point], bends: list[Waypoint]) -> list[Waypoint]:
    """7.3: a climb is made at the stairs; with none, at an end of the path or just inside an opening."""
    table = ground.state.table
    climbs: list[Waypoint] = []
    for building in table.buildings:
        if building.levels == 1 or not any(building.box.inset(p) > 0.0 for p in ends):
            continue
        for door in [opening for opening in building.openings if opening.level and opening.is_passage]:
            climbs += [Waypoint(w.at, w.probe, door.level) for w in through_gap(door.jambs[0], door.jambs[1])]
        stairs = building.only_stairs
        gone = any(building.box.inset(p) > 0.0 and stairs_are_gone(ground.state, building, p) for p in ends)
        if stairs is not None and not gone:
            spots = [Waypoint(stairs, stairs)]
        else:
            spots = [w for w in [Waypoint(p, p) for p in ends] + bends if building.box.inset(w.probe) > 0.0]
        climbs += [Waypoint(w.at, w.probe, level) for w in spots for level in range(building.levels)]
    return climbs
