"""Where lines and areas touch or all but touch, and the small shapes that close the gaps between them."""

from typing import Final

from powderhorn.geometry.index import Index
from powderhorn.geometry.plane import (
    TOLERANCE,
    Point,
    ahead,
    bounds_of,
    direction,
    distance,
    distance_to_segment,
    nearest_on_segment,
    right_of,
    shifted,
    within,
)
from powderhorn.geometry.shapes import Polygon, Polyline

HAIR: Final = 0.1  # inches; a gap no wider was not meant
LAP: Final = 0.01  # how far a patch reaches into what it joins, so that no line can run between them
_TAPER: Final = 0.05  # the length of a strip's pointed ends, which keep it inside what it joins
_SHARPEST_BEND: Final = -0.6  # as a cosine; a strip's mitre is cut short beyond this
_GENTLE: Final = 0.85  # the cosine of the sharpest bend that is no corner: about 32 degrees
SHORTFALL: Final = TOLERANCE * _TAPER / LAP  # of a line that runs along a strip, at each of those ends


class Edge:
    """A segment of one of a list of outlines."""

    def __init__(self, outline: int, number: int, a: Point, b: Point) -> None:
        self.outline = outline
        self.number = number
        self.a = a
        self.b = b


def links(one: Edge, other: Edge) -> list[tuple[Point, Point]]:
    """From a point of one to a point of the other, for each of their ends that is within a hair."""
    pairs = [(p, nearest_on_segment(p, other.a, other.b)) for p in (one.a, one.b)]
    pairs += [(nearest_on_segment(q, one.a, one.b), q) for q in (other.a, other.b)]
    return [(p, q) for p, q in pairs if within(distance(p, q), HAIR)]


def _aside(edge: Edge, p: Point) -> float:
    return (edge.b[0] - edge.a[0]) * (p[1] - edge.a[1]) - (edge.b[1] - edge.a[1]) * (p[0] - edge.a[0])


def cross(one: Edge, other: Edge) -> bool:
    return _aside(one, other.a) * _aside(one, other.b) < 0.0 and _aside(other, one.a) * _aside(other, one.b) < 0.0


def meeting_edges(outlines: list[Polyline], width: float, depth: float) -> list[tuple[Edge, Edge]]:
    """Each pair that cross or come within a hair, but for neighbours in one outline."""
    edges = [Edge(i, n, a, b) for i, line in enumerate(outlines) for n, (a, b) in enumerate(line.segments)]
    boxes = [bounds_of([edge.a, edge.b], HAIR) for edge in edges]
    index = Index(list(range(len(edges))), boxes, width, depth)
    pairs: list[tuple[Edge, Edge]] = []
    for i, edge in enumerate(edges):
        west, north, east, south = boxes[i]
        for j in index.near(edge.a, edge.b):
            other, box = edges[j], boxes[j]
            if j <= i or (j == i + 1 and other.outline == edge.outline):
                continue
            if box[0] <= east and west <= box[2] and box[1] <= south and north <= box[3]:
                if cross(edge, other) or links(edge, other):
                    pairs.append((edge, other))
    return pairs


def patch(p: Point, q: Point) -> Polygon:
    """A small rectangle round both points."""
    way = direction(p, q) if distance(p, q) > 2.0 * TOLERANCE else (1.0, 0.0)
    back, front, right = shifted(p, way, -LAP), shifted(q, way, LAP), right_of(way)
    return Polygon(
        [shifted(back, right, -LAP), shifted(front, right, -LAP), shifted(front, right, LAP), shifted(back, right, LAP)]
    )


def seam_strip(one: Edge, other: Edge) -> Polygon | None:
    """For two edges of clockwise areas that face each other within a hair: a strip over the stretch where they do."""
    way = direction(one.a, one.b)
    inward = right_of(way)
    first, last = ahead(one.a, way, other.b), ahead(one.a, way, other.a)
    if last - first < 0.9 * distance(other.a, other.b):
        return None
    first_gap = -ahead(one.a, inward, other.b)
    slope = (-ahead(one.a, inward, other.a) - first_gap) / (last - first)
    start, end = max(first, 0.0), min(last, distance(one.a, one.b))
    if abs(slope) > 1e-9:  # they part, or overlap by more than any strip could add
        limits = [first + (gap - first_gap) / slope for gap in (-LAP, HAIR + TOLERANCE)]
        start, end = max(start, min(limits[0], limits[1])), min(end, max(limits[0], limits[1]))
    elif not -LAP <= first_gap <= HAIR + TOLERANCE:
        return None
    if end - start < 2.0 * LAP:
        return None
    taper = min(_TAPER, (end - start) / 3.0)
    stations = [(start, 0.0), (start + taper, LAP), (end - taper, LAP), (end, 0.0)]
    near = [shifted(shifted(one.a, way, inches), inward, lap) for inches, lap in stations]
    far = [
        shifted(shifted(one.a, way, inches), inward, -lap - max(first_gap + slope * (inches - first), 0.0))
        for inches, lap in stations
    ]
    return Polygon(near + far[::-1])


class _End:
    def __init__(self, line: int, last: bool, at: Point, before: Point) -> None:
        self.line = line
        self.last = last
        self.at = at
        self.way = direction(before, at)
        self.mate: _End | None = None


def chains(lines: list[Polyline], strips: bool, width: float, depth: float) -> list[tuple[list[int], list[Point]]]:
    """Lines whose ends meet, joined: for each chain, its lines' numbers and its points.

    Where more than two meet, the straightest way is taken. The courses of `strips` must meet exactly, and not too
    sharply, or their banks would move.
    """
    gap, sharpest = (TOLERANCE, _SHARPEST_BEND) if strips else (HAIR, -2.0)
    ends: list[_End] = []
    for i, line in enumerate(lines):
        ends += [_End(i, False, line.points[0], line.points[1]), _End(i, True, line.points[-1], line.points[-2])]
    index = Index(list(range(len(ends))), [bounds_of([end.at], HAIR) for end in ends], width, depth)
    meetings: list[tuple[float, int, int]] = []
    for i, end in enumerate(ends):
        for j in index.near(end.at, end.at):
            other = ends[j]
            straightness = -ahead((0.0, 0.0), end.way, other.way)
            may_meet = other.line != end.line or len(lines[end.line].points) > 3
            if j > i and may_meet and straightness >= sharpest and within(distance(end.at, other.at), gap):
                meetings.append((-straightness, i, j))
    for _turn, i, j in sorted(meetings):
        if ends[i].mate is None and ends[j].mate is None:
            ends[i].mate, ends[j].mate = ends[j], ends[i]
    found: list[tuple[list[int], list[Point]]] = []
    used: set[int] = set()
    for start in [end for end in ends if end.mate is None] + ends:  # what is left after the open chains is rings
        if start.line not in used:
            found.append(_follow(start, ends, lines))
            used.update(found[-1][0])
    return found


def _follow(start: _End, ends: list[_End], lines: list[Polyline]) -> tuple[list[int], list[Point]]:
    members: list[int] = []
    points: list[Point] = []
    end: _End | None = start
    while end is not None and not (members and end is start):
        own = lines[end.line].points[::-1] if end.last else lines[end.line].points
        points = _joined(points, own) if points else own
        members.append(end.line)
        end = ends[2 * end.line + int(not end.last)].mate
    return members, points if end is None else [*points, points[0]]


def _joined(first: list[Point], second: list[Point]) -> list[Point]:
    """A joint in a straight run leaves no trace."""
    straight = all(within(distance_to_segment(p, first[-2], second[1]), 0.0) for p in (first[-1], second[0]))
    if straight:
        return first[:-1] + second[1:]
    return first + (second[1:] if within(distance(first[-1], second[0]), TOLERANCE) else second)


def stretch_from(segments: list[tuple[Point, Point]], first: int) -> list[tuple[Point, Point]]:
    """One of them, and those that carry on from it in nearly its direction."""
    way = direction(segments[first][0], segments[first][1])
    rest = [
        Edge(0, i, a, b)
        for i, (a, b) in enumerate(segments)
        if i != first and (abs(ahead(a, way, b)) >= _GENTLE * distance(a, b) or within(distance(a, b), HAIR))
    ]
    found = [Edge(0, first, segments[first][0], segments[first][1])]
    for edge in found:
        joined = [other for other in rest if links(edge, other)]
        rest = [other for other in rest if other not in joined]
        found += joined
    return [(edge.a, edge.b) for edge in found]
