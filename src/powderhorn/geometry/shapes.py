"""Lines and areas, and where a straight line meets them."""

from itertools import pairwise
from typing import Final

from powderhorn.geometry.plane import (
    TOLERANCE,
    Bounds,
    Point,
    ahead,
    bounds_of,
    direction,
    distance,
    distance_to_segment,
    nearest_on_segment,
    right_of,
    shifted,
)
from powderhorn.geometry.spans import NO_SPANS, Span, common, union
from powderhorn.geometry.work import COMPILED, count_work

_NOWHERE: Final[list[float]] = []


class _Edge:
    """A segment, in a form that compiled code reads without unpacking anything."""

    def __init__(self, a: Point, b: Point) -> None:
        self.a = a
        self.b = b


class Polyline:
    """A chain of segments. It is closed if it ends where it starts."""

    def __init__(self, points: list[Point]) -> None:
        self.points = [p for i, p in enumerate(points) if i == 0 or p != points[i - 1]]
        self.closed = len(self.points) > 3 and self.points[0] == self.points[-1]
        self.segments: list[tuple[Point, Point]] = list(pairwise(self.points))
        self.edges = [_Edge(a, b) for a, b in self.segments]
        self.bounds: Bounds = bounds_of(points)
        west, north, east, south = self.bounds
        self._hub: Point = ((west + east) / 2.0, (north + south) / 2.0)
        self._radius = max([distance(self._hub, p) for p in points]) + 3.0 * TOLERANCE

    def is_missed(self, a: Point, b: Point) -> bool:
        """A quick test against a circle round it. If false, a-b may miss it all the same."""
        if COMPILED:
            count_work()
        dx, dy = b[0] - a[0], b[1] - a[1]
        x, y = self._hub[0] - a[0], self._hub[1] - a[1]
        square, along, room = dx * dx + dy * dy, x * dx + y * dy, self._radius * self._radius
        if along <= 0.0:
            return x * x + y * y > room
        if along >= square:
            return (x - dx) * (x - dx) + (y - dy) * (y - dy) > room
        aside = y * dx - x * dy
        return aside * aside > room * square

    def nearest(self, p: Point) -> Point:
        best = self.points[0]
        least = distance(p, best)
        for edge in self.edges:
            candidate = nearest_on_segment(p, edge.a, edge.b)
            inches = distance(p, candidate)
            if inches < least:
                best, least = candidate, inches
        return best

    def distance(self, p: Point) -> float:
        return distance(p, self.nearest(p))

    def touches(self, p: Point) -> bool:
        west, north, east, south = self.bounds
        if west - TOLERANCE <= p[0] <= east + TOLERANCE and north - TOLERANCE <= p[1] <= south + TOLERANCE:
            for edge in self.edges:
                if distance_to_segment(p, edge.a, edge.b) <= TOLERANCE:
                    return True
        return False

    def crossings(self, a: Point, b: Point) -> list[float]:
        """Where a-b passes from one side of this to the other, in inches from a. Touching is not crossing."""
        if self.is_missed(a, b):
            return _NOWHERE
        way = direction(a, b)
        across = right_of(way)
        points = self.points + self.points[1:] if self.closed else self.points  # twice round finds the seam too
        found: list[float] = []
        last = points[0]
        last_side = 0.0
        touched = False
        touch = 0.0
        for p in points:
            side = ahead(a, across, p)
            if -TOLERANCE <= side <= TOLERANCE:
                touched, touch = True, ahead(a, way, p)
                continue
            if side * last_side < 0.0:
                start = ahead(a, way, last)
                found.append(touch if touched else start + (ahead(a, way, p) - start) * last_side / (last_side - side))
            last, last_side, touched = p, side, False
        return _distinct(found, distance(a, b))

    def meetings(self, a: Point, b: Point) -> list[float]:
        """Like `crossings`, but grazing counts, so that nothing slips through the joint of two pieces."""
        if self.is_missed(a, b):
            return _NOWHERE
        way = direction(a, b)
        across = right_of(way)
        found: list[float] = []
        for edge in self.edges:
            p, q = edge.a, edge.b
            first = ahead(a, across, p)
            second = ahead(a, across, q)
            if first * second <= 1e-12 and abs(first - second) > 1e-9:
                start = ahead(a, way, p)
                found.append(start + (ahead(a, way, q) - start) * first / (first - second))
        return _distinct(found, distance(a, b))

    def widened(self, width: float) -> "Polygon":
        """The strip of ground along this line, with mitred bends."""
        normals = [right_of(direction(a, b)) for a, b in self.segments]
        right: list[Point] = []
        left: list[Point] = []
        for i, p in enumerate(self.points):
            before = normals[max(i - 1, 0)]
            after = normals[min(i, len(normals) - 1)]
            mitre = direction((0.0, 0.0), (before[0] + after[0], before[1] + after[1]))
            reach = width / 2.0 / max(mitre[0] * after[0] + mitre[1] * after[1], 0.4)
            right.append(shifted(p, mitre, reach))
            left.append(shifted(p, mitre, -reach))
        return Polygon(right + left[::-1])


def _distinct(found: list[float], length: float) -> list[float]:
    if not found:
        return found
    kept: list[float] = []
    for inches in sorted(found) if len(found) > 1 else found:
        if TOLERANCE < inches < length - TOLERANCE and (not kept or inches - kept[-1] > TOLERANCE):
            kept.append(inches)
    return kept


class Polygon:
    """A simple polygon, convex or not."""

    def __init__(self, points: list[Point]) -> None:
        self.outline = Polyline([*points, points[0]])
        self.points = self.outline.points[:-1]
        self.bounds: Bounds = self.outline.bounds

    def signed_area(self) -> float:
        """Positive if the corners run clockwise on the table."""
        twice = 0.0
        for a, b in self.outline.segments:
            twice += a[0] * b[1] - b[0] * a[1]
        return twice / 2.0

    def encloses(self, p: Point) -> bool:
        """Inside, with no promise about the edge itself."""
        x, y = p
        west, north, east, south = self.bounds
        if x < west or x > east or y < north or y > south:
            return False
        if COMPILED:
            count_work()
        inside = False
        for edge in self.outline.edges:
            a, b = edge.a, edge.b
            if (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]):
                inside = not inside
        return inside

    def contains(self, p: Point) -> bool:
        """Inside, and not merely on the edge."""
        return self.encloses(p) and self.outline.distance(p) > TOLERANCE

    def distance(self, p: Point) -> float:
        return 0.0 if self.encloses(p) else self.outline.distance(p)

    def spans(self, a: Point, b: Point, with_edge: bool = False) -> list[Span]:
        """The stretches of a-b that lie inside. Running along the edge counts only `with_edge`."""
        if self.outline.is_missed(a, b):
            return NO_SPANS
        way = direction(a, b)
        across = right_of(way)
        cuts = 0
        enter = leave = 0.0
        first = ahead(a, across, self.outline.edges[0].a)
        for edge in self.outline.edges:  # nearly always the line cuts two edges cleanly, or none
            second = ahead(a, across, edge.b)
            if -TOLERANCE <= second <= TOLERANCE:
                return self._awkward_spans(a, b, with_edge)
            if (first > 0.0) != (second > 0.0):
                start = ahead(a, way, edge.a)
                enter, leave = leave, start + (ahead(a, way, edge.b) - start) * first / (first - second)
                cuts += 1
            first = second
        if cuts > 2:
            return self._awkward_spans(a, b, with_edge)
        enter, leave = max(min(enter, leave), 0.0), min(max(enter, leave), distance(a, b))
        return [(enter, leave)] if leave - enter > TOLERANCE else NO_SPANS

    def _awkward_spans(self, a: Point, b: Point, with_edge: bool) -> list[Span]:
        across = right_of(direction(a, b))
        sides = [ahead(a, across, p) for p in self.outline.points]
        grazes = False
        for side in sides:
            if -TOLERANCE <= side <= TOLERANCE:
                grazes = True
        if not grazes:
            return self._spans(a, b, sides, 0.0)
        right = self._spans(a, b, sides, TOLERANCE)
        left = self._spans(a, b, sides, -TOLERANCE)
        return union(right + left) if with_edge else common(right, left)

    def _spans(self, a: Point, b: Point, sides: list[float], offset: float) -> list[Span]:
        points = self.outline.points
        way = direction(a, b)
        cuts: list[float] = []
        first = sides[0] - offset
        for i in range(1, len(points)):
            second = sides[i] - offset
            if (first > 0.0) != (second > 0.0):
                start = ahead(a, way, points[i - 1])
                cuts.append(start + (ahead(a, way, points[i]) - start) * first / (first - second))
            first = second
        cuts.sort()
        length = distance(a, b)
        inside = [(max(cuts[i], 0.0), min(cuts[i + 1], length)) for i in range(0, len(cuts), 2)]
        return [span for span in inside if span[1] - span[0] > TOLERANCE]

    def crosses_itself(self) -> bool:
        """Trying every pair of edges is slow for a traced outline, so only those whose boxes meet are tried."""
        if len(set(self.points)) < len(self.points):
            return True
        edges = sorted([(bounds_of([a, b], 0.01), a, b) for a, b in self.outline.segments])
        lines = [Polyline([a, b]) for _box, a, b in edges]
        for i, (box, a, b) in enumerate(edges):
            for j in range(i + 1, len(edges)):
                other, p, q = edges[j]
                if other[0] > box[2]:
                    break
                if other[1] <= box[3] and box[1] <= other[3] and (lines[j].meetings(a, b) or lines[i].meetings(p, q)):
                    return True
        return False
