"""Natural shapes. Only exact arithmetic is used, so that every processor draws the same ones."""

from itertools import pairwise

from powderhorn.generator.chance import Chance
from powderhorn.geometry.plane import Point, distance_to_segment, heading, shifted

Node = tuple[int, int]
_WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def partway(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _corners_cut(points: list[Point]) -> list[Point]:
    return [partway(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]


def simplified(points: list[Point], slack: float) -> list[Point]:
    """Douglas and Peucker's way. Each corner saved makes the referee's paths quicker to find."""
    if len(points) < 3:
        return points
    strays = [distance_to_segment(p, points[0], points[-1]) for p in points]
    worst = strays.index(max(strays))
    if strays[worst] <= slack:
        return [points[0], points[-1]]
    return simplified(points[: worst + 1], slack)[:-1] + simplified(points[worst:], slack)


def curve(points: list[Point]) -> list[Point]:
    """A smooth line from the first point to the last, drawn toward those between."""
    for _round in range(3):
        points = [points[0], *_corners_cut(points), points[-1]]
    return simplified(points, 0.12)


def blob(chance: Chance, centre: Point, radius: float) -> list[Point]:
    """An uneven oval that reaches about as far as `radius`."""
    way, squash = chance.between(0, 360), chance.between(0.55, 0.85)
    corners = []
    for i in range(9):
        across, along = heading(i * 360 / 9 + chance.about(10))
        reach = radius * chance.between(0.58, 1.12)
        corners.append(
            shifted(shifted(centre, heading(way), along * reach), heading(way + 90), across * reach * squash)
        )
    for _round in range(2):
        corners = _corners_cut([*corners, corners[0]])
    return simplified([*corners, corners[0]], 0.1)[:-1]


def contours(heights: dict[Node, float], step: float) -> list[list[Point]]:
    """Marching squares: the loops round all that is above 0, on a grid of `step` inches whose rim is not.

    A loop runs clockwise round high ground, and the other way round a hollow in it.
    """
    onward: dict[tuple[Node, Node], tuple[Node, Node]] = {}
    for (x, y), height in heights.items():
        for dx, dy in _WAYS if height > 0 else []:
            low, beside, across = (x + dx, y + dy), (x - dy, y + dx), (x + dx - dy, y + dy + dx)
            if heights[low] > 0:
                continue
            if heights[beside] <= 0:
                onward[(x, y), low] = (x, y), beside
            else:
                onward[(x, y), low] = (across, low) if heights[across] > 0 else (beside, across)
    loops = []
    while onward:
        edge, loop = next(iter(onward)), []
        while edge in onward:
            high, low = edge
            at = partway(high, low, min(max(heights[high] / (heights[high] - heights[low]), 0.1), 0.9))
            loop.append((at[0] * step, at[1] * step))
            edge = onward.pop(edge)
        loops.append(loop)
    return loops
