"""A piece may run off the table, but only what lies on it can be laid out."""

from collections.abc import Callable
from itertools import pairwise

from powderhorn.generator.outlines import partway
from powderhorn.geometry.plane import Point

Inside = Callable[[Point], float]  # how far a point is inside one edge of the table


def _edges(width: float, depth: float) -> list[Inside]:
    return [lambda p: p[0], lambda p: p[1], lambda p: width - p[0], lambda p: depth - p[1]]


def _runs(points: list[Point], inside: Inside) -> list[list[Point]]:
    """The stretches of a line that are inside one edge."""
    runs = [[p for p in points[:1] if inside(p) >= 0]]
    for a, b in pairwise(points):
        if inside(a) * inside(b) < 0:
            runs[-1].append(partway(a, b, inside(a) / (inside(a) - inside(b))))
        if inside(b) >= 0:
            runs[-1].append(b)
        else:
            runs.append([])
    return [run for run in runs if run]


def trimmed_line(points: list[Point], width: float, depth: float) -> list[list[Point]]:
    """Its stretches on the table; or all of it if there are none, as for a road whose verge alone is there."""
    runs = [points]
    for inside in _edges(width, depth):
        runs = [part for run in runs for part in _runs(run, inside) if len(part) > 1]
    return runs or [points]


def trimmed_area(corners: list[Point], width: float, depth: float) -> list[Point]:
    """Where its outline leaves the table, it follows the edge."""
    kept = corners
    for inside in _edges(width, depth):
        kept = [p for run in _runs(kept + kept[:1], inside) for p in run]
        kept = kept[:-1] if kept[:1] == kept[-1:] else kept
    return kept or corners
