"""Cheapest paths over a visibility graph."""

import heapq
from collections.abc import Callable
from typing import Final

from powderhorn.geometry.plane import Point, ahead, direction, distance, right_of, shifted, within
from powderhorn.geometry.shadows import Shadows
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.geometry.work import COMPILED, count_work

NUDGE: Final = 0.005
_LONG_SEARCH: Final = 200  # barred legs, after which it pays to ask what the walls hide


class Waypoint:
    """A place where a path may bend. Lengths run to `at`; crossings are tested at `probe`, a hair to its open side."""

    def __init__(self, at: Point, probe: Point, level: int = 0) -> None:
        self.at = at
        self.probe = probe
        self.level = level
        self.number = -1  # among the bends of its table's `Walls`, if it is one


class Walls:
    """The lines that no path crosses, and the bends that every search among them shares."""

    def __init__(self, segments: list[tuple[Point, Point]], bends: list[Waypoint], width: float, depth: float) -> None:
        self.segments = segments
        self._bends = bends
        self._width = width
        self._depth = depth
        self._shadows: Shadows | None = None  # most tables never need them
        for number, bend in enumerate(bends):
            bend.number = number

    def unhidden(self, bend: Waypoint) -> list[int]:
        """The numbers of the bends that a leg from this one might reach."""
        if self._shadows is None:
            self._shadows = Shadows(self.segments, [each.probe for each in self._bends], self._width, self._depth)
        return self._shadows.unhidden(bend.number)


# What a leg costs beyond its length: a part that adds up, and a part of which only a path's worst counts.
Toll = tuple[float, float]
BARRED: Final = 1e9  # the toll of a leg that can't be taken


class _Arrival:
    """A way to a point. Until it is `priced`, its last leg counts only its length."""

    def __init__(self, stop: "_Stop", before: "_Arrival | None", paid: float, worst: float, priced: bool) -> None:
        self.stop = stop
        self.before = before
        self.paid = paid
        self.worst = worst
        self.priced = priced
        self.least = paid + worst + stop.to_go  # that a whole path this way can cost
        self.rank = 0  # among those settled

    def __lt__(self, other: "_Arrival") -> bool:
        if self.least != other.least:
            return self.least < other.least
        if self.stop is not other.stop or self.before is None or other.before is None:
            return self.stop.number < other.stop.number
        return self.before.rank < other.before.rank


class _Tolls:
    def __init__(self, paid: float, worst: float, earlier: "_Tolls | None") -> None:
        self.paid = paid
        self.worst = worst
        self.earlier = earlier


class _Stop:
    def __init__(self, number: int, point: Waypoint, to_go: float) -> None:
        self.number = number
        self.point = point
        self.to_go = to_go
        self.settled: _Tolls | None = None

    def has_better(self, paid: float, worst: float) -> bool:
        """A later arrival is of use only if its worst toll or its sum is lower: the worst may be paid anyway."""
        known = self.settled
        while known is not None and not (worst >= known.worst and paid >= known.paid - 1e-9):
            known = known.earlier
        return known is not None


class _Onward:
    """The stops that a leg from a point might reach."""

    def __init__(self, stops: list[_Stop], walls: Walls) -> None:
        self._walls = walls
        self._stops = stops
        self._numbered = {stop.point.number: stop for stop in stops if stop.point.number >= 0}
        self._others = [stop for stop in stops if stop.point.number < 0]

    def of(self, point: Waypoint) -> list[_Stop]:
        if point.number < 0:
            return self._stops
        return self._others + [self._numbered[n] for n in self._walls.unhidden(point) if n in self._numbered]


def cheapest_path(
    start: Waypoint,
    goal: Waypoint,
    bends: list[Waypoint],
    toll: Callable[[Waypoint, Waypoint], Toll],
    budget: float,
    straight: bool = True,
    walls: Walls | None = None,
) -> list[Waypoint] | None:
    """A* that prices a leg only when it comes to the top, since most legs never do.

    Without `straight`, the caller has already found that the way with no bend won't do. `toll` must bar every leg
    that crosses one of the `walls`; a long search then leaves such legs out, and finds the same path sooner.
    """
    stops = [_Stop(1, goal, 0.0)]
    for bend in bends:
        to_go = distance(bend.at, goal.at)
        if within(distance(start.at, bend.at) + to_go, budget):
            stops.append(_Stop(len(stops) + 1, bend, to_go))
    if len(stops) == 1 and not straight:
        return None
    queue = [_Arrival(_Stop(0, start, distance(start.at, goal.at)), None, 0.0, 0.0, True)]
    settled = barred = 0
    onward: _Onward | None = None
    while queue:
        if COMPILED:
            count_work()
        arrival = heapq.heappop(queue)
        here, before, paid, worst = arrival.stop, arrival.before, arrival.paid, arrival.worst
        if here.has_better(paid, worst):
            continue
        if before is not None and not arrival.priced:
            adds, once = toll(before.stop.point, here.point)
            if adds >= BARRED:
                barred += 1
            if adds or once > worst:
                if within(paid + adds + max(worst, once) + here.to_go, budget):
                    heapq.heappush(queue, _Arrival(here, before, paid + adds, max(worst, once), True))
                continue
        if here.number == 1:
            return _walk_back(arrival)
        arrival.rank = settled
        settled += 1
        here.settled = _Tolls(paid, worst, here.settled)
        if onward is None and walls is not None and walls.segments and barred > _LONG_SEARCH:
            onward = _Onward(stops, walls)
        for there in stops if onward is None else onward.of(here.point):
            further = paid + distance(here.point.at, there.point.at)
            if before is None and there.number == 1 and not straight:
                continue
            if within(further + worst + there.to_go, budget) and not there.has_better(further, worst):
                heapq.heappush(queue, _Arrival(there, arrival, further, worst, False))
    return None


def _walk_back(last: _Arrival) -> list[Waypoint]:
    path = [last.stop.point]
    while last.before is not None:
        last = last.before
        path.append(last.stop.point)
    path.reverse()
    return path


def _outside_bend(before: Point, corner: Point, after: Point) -> Waypoint | None:
    a, b = direction(before, corner), direction(after, corner)
    out = (a[0] + b[0], a[1] + b[1])
    if abs(out[0]) + abs(out[1]) < 1e-6:
        return None
    return Waypoint(corner, shifted(corner, direction((0.0, 0.0), out), NUDGE))


def round_line(line: Polyline) -> list[Waypoint]:
    """The ends of a line, and the outside of each bend."""
    points = line.points
    chain = [points[-2], *points] if line.closed else [points[1], *points, points[-2]]
    bends = [_outside_bend(chain[i - 1], chain[i], chain[i + 1]) for i in range(1, len(chain) - 1)]
    return [bend for bend in bends if bend is not None]


def round_area(area: Polygon) -> list[Waypoint]:
    """The corners that stick out."""
    return [bend for bend in round_line(area.outline) if not area.encloses(bend.probe)]


def through_gap(one: Point, other: Point) -> list[Waypoint]:
    """Both jambs of a gap in a line, on both sides of it."""
    along = direction(one, other)
    return [
        Waypoint(jamb, shifted(shifted(jamb, along, inward), right_of(along), side))
        for jamb, inward in [(one, NUDGE), (other, -NUDGE)]
        for side in [NUDGE, -NUDGE]
    ]


def path_length(points: list[Point]) -> float:
    inches = 0.0
    for i in range(1, len(points)):
        inches += distance(points[i - 1], points[i])
    return inches


def point_along(points: list[Point], inches: float) -> Point:
    """The point so far along a path, or its end."""
    for i in range(1, len(points)):
        way = direction(points[i - 1], points[i])
        leg = ahead(points[i - 1], way, points[i])
        if inches < leg:
            return shifted(points[i - 1], way, inches)
        inches -= leg
    return points[-1]
