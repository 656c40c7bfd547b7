"""Cheapest paths over a visibility graph."""

import heapq
from collections.abc import Callable
from typing import Final

from powderhorn.geometry.plane import Point, ahead, direction, distance, right_of, shifted, within
from powderhorn.geometry.shapes import Polygon, Polyline

NUDGE: Final = 0.005


class Waypoint:
    """A place where a path may bend. Lengths run to `at`; crossings are tested at `probe`, a hair to its open side."""

    def __init__(self, at: Point, probe: Point, level: int = 0) -> None:
        self.at = at
        self.probe = probe
        self.level = level


# What a leg costs beyond its length: a part that adds up, and a part of which only a path's worst counts.
Toll = tuple[float, float]
BARRED: Final = 1e9  # the toll of a leg that can't be taken


def cheapest_path(
    start: Waypoint, goal: Waypoint, bends: list[Waypoint], toll: Callable[[Waypoint, Waypoint], Toll], budget: float
) -> list[Waypoint] | None:
    """A* that prices a leg only when it comes to the top, since most legs never do."""
    points = [start, goal] + [w for w in bends if within(distance(start.at, w.at) + distance(w.at, goal.at), budget)]
    to_go = [distance(w.at, goal.at) for w in points]
    settled: list[tuple[int, int]] = []  # a point, and the settled entry that it was reached from
    # A later, dearer arrival is of use only if its worst toll is lower than that of each one before it, or its sum is,
    # as the worst toll may have to be paid anyway.
    arrivals: list[list[Toll]] = [[] for _ in points]
    queue: list[tuple[float, int, int, float, float, bool]] = [(to_go[0], 0, -1, 0.0, 0.0, True)]
    while queue:
        _, here, parent, paid, worst, priced = heapq.heappop(queue)
        if _bettered(arrivals[here], paid, worst):
            continue
        if not priced:
            adds, once = toll(points[settled[parent][0]], points[here])
            paid, worst = paid + adds, max(worst, once)
            if within(paid + worst + to_go[here], budget):
                heapq.heappush(queue, (paid + worst + to_go[here], here, parent, paid, worst, True))
            continue
        settled.append((here, parent))
        if here == 1:
            return _walk_back(points, settled)
        arrivals[here].append((paid, worst))
        for there in range(1, len(points)):
            further = paid + distance(points[here].at, points[there].at)
            if there != here and within(further + worst + to_go[there], budget):
                heapq.heappush(queue, (further + worst + to_go[there], there, len(settled) - 1, further, worst, False))
    return None


def _bettered(arrivals: list[Toll], paid: float, worst: float) -> bool:
    return any(worst >= milder and paid >= lighter - 1e-9 for lighter, milder in arrivals)


def _walk_back(points: list[Waypoint], settled: list[tuple[int, int]]) -> list[Waypoint]:
    path: list[Waypoint] = []
    entry = len(settled) - 1
    while entry >= 0:
        here, entry = settled[entry]
        path.append(points[here])
    return path[::-1]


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
