"""Points, directions, and the one tolerance that every distance is compared with."""

import math
from typing import Final

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]  # west, north, east, south

# Rule 1.1. The hair above 0.001 keeps a gap of exactly 0.001 inside it, whatever the rounding.
TOLERANCE: Final = 0.001000001


def within(inches: float, limit: float) -> bool:
    """'Within X' includes X."""
    return inches <= limit + TOLERANCE


def beyond(inches: float, limit: float) -> bool:
    """'More than X'."""
    return inches > limit + TOLERANCE


def at_least(inches: float, limit: float) -> bool:
    """'X or more'."""
    return inches >= limit - TOLERANCE


def full_steps(inches: float, step: float) -> int:
    """'For each full X'."""
    return int((inches + TOLERANCE) / step)


def rounded(inches: float) -> float:
    """Positions are kept to 0.001", so that games repeat on any processor."""
    return math.floor(inches * 1000.0 + 0.5) / 1000.0


def snap(p: Point) -> Point:
    return rounded(p[0]), rounded(p[1])


def compass(degrees: float) -> float:
    """A facing from 0 up to 360, kept as exactly as a record keeps it."""
    return rounded(degrees % 360.0) % 360.0


def distance(a: Point, b: Point) -> float:
    dx = a[0] - b[0]
    dy = a[1] - b[1]
    return math.sqrt(dx * dx + dy * dy)


def is_near(a: Point, b: Point, inches: float) -> bool:
    """A quick sieve, with no tolerance: not for deciding a rule."""
    dx = a[0] - b[0]
    dy = a[1] - b[1]
    return dx * dx + dy * dy < inches * inches


def direction(a: Point, b: Point) -> Point:
    """The unit vector from a to b; north if they coincide."""
    length = distance(a, b)
    if length < 1e-9:
        return 0.0, -1.0
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def shifted(p: Point, way: Point, inches: float) -> Point:
    return p[0] + way[0] * inches, p[1] + way[1] * inches


def toward(a: Point, b: Point, inches: float) -> Point:
    return shifted(a, direction(a, b), inches)


def ahead(origin: Point, way: Point, p: Point) -> float:
    """How far p lies beyond origin, measured along the unit vector `way`."""
    return (p[0] - origin[0]) * way[0] + (p[1] - origin[1]) * way[1]


def right_of(way: Point) -> Point:
    return -way[1], way[0]


def heading(degrees: float) -> Point:
    """The unit vector of a facing, clockwise from north. Rounded, as sines differ between processors."""
    angle = degrees % 360.0 * math.pi / 180.0
    return math.floor(math.sin(angle) * 1e9 + 0.5) / 1e9, -math.floor(math.cos(angle) * 1e9 + 0.5) / 1e9


def bearing(a: Point, b: Point) -> float:
    """The facing from a to b, to a tenth of a degree."""
    tenths = math.floor(math.atan2(b[0] - a[0], a[1] - b[1]) * 1800.0 / math.pi + 0.5)
    return (tenths % 3600) / 10.0


def in_arc(origin: Point, facing: float, half_arc: float, p: Point) -> bool:
    return at_least(ahead(origin, heading(facing), p), distance(origin, p) * -heading(half_arc)[1])


def nearest_on_segment(p: Point, a: Point, b: Point) -> Point:
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    along = (p[0] - a[0]) * dx + (p[1] - a[1]) * dy
    if along <= 0.0:
        return a
    square = dx * dx + dy * dy
    if along >= square:
        return b
    return a[0] + dx * along / square, a[1] + dy * along / square


def distance_to_segment(p: Point, a: Point, b: Point) -> float:
    return distance(p, nearest_on_segment(p, a, b))


def middle(points: list[Point]) -> Point:
    x = 0.0
    y = 0.0
    for p in points:
        x += p[0]
        y += p[1]
    return x / len(points), y / len(points)


def bounds_of(points: list[Point], margin: float = 0.0) -> Bounds:
    xs = [p[0] for p in points]
    ys = [p[1] for p in points]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def tangent_points(eye: Point, centre: Point, radius: float) -> list[Point]:
    """The two sides of a circle as seen from outside it."""
    far = distance(eye, centre)
    if far <= radius:
        return []
    back = direction(centre, eye)
    depth = radius * radius / far
    half = math.sqrt(radius * radius - depth * depth)
    foot = shifted(centre, back, depth)
    return [shifted(foot, right_of(back), half), shifted(foot, right_of(back), -half)]


def where_circles_meet(one: Point, radius: float, other: Point, other_radius: float) -> list[Point]:
    far = distance(one, other)
    if not abs(radius - other_radius) < far < radius + other_radius:
        return []
    way = direction(one, other)
    depth = (far * far + radius * radius - other_radius * other_radius) / (2.0 * far)
    half = math.sqrt(max(radius * radius - depth * depth, 0.0))
    foot = shifted(one, way, depth)
    return [shifted(foot, right_of(way), half), shifted(foot, right_of(way), -half)]


def ring(centre: Point, radius: float, count: int, facing: float = 0.0) -> list[Point]:
    """Points evenly round a circle, the first of them at `facing`."""
    return [shifted(centre, heading(facing + 360.0 * i / count), radius) for i in range(count)]
