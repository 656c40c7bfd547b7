"""Where the hills and woods of a campaign's map are drawn. All lengths are in the units of its sheet."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from powderhorn.season.campaign.frontier import Spot

CELL = 14
_Cells = set[tuple[int, int]]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, at: Spot, reach: float) -> "Box":
        return cls(at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach)

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def overlap(self, other: "Box") -> float:
        wide = min(self.right, other.right) - max(self.left, other.left)
        deep = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(wide, 0) * max(deep, 0)


class Symbol(NamedTuple):
    kind: str
    x: int
    y: int


def _cell(x: float, y: float) -> tuple[int, int]:
    return int(x // CELL), int(y // CELL)


def cells_of_box(box: Box) -> _Cells:
    (left, top), (right, bottom) = _cell(box.left, box.top), _cell(box.right, box.bottom)
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def cells_of_line(points: list[Spot]) -> _Cells:
    cells = _Cells()
    for a, b in pairwise(points):
        steps = int(math.dist(a, b) // CELL) + 1
        cells.update(
            _cell(a[0] + (b[0] - a[0]) * i / steps, a[1] + (b[1] - a[1]) * i / steps) for i in range(steps + 1)
        )
    return cells


def cells_of_area(points: list[Spot]) -> _Cells:
    cells, edges = _Cells(), list(pairwise([*points, *points[:1]]))
    rows = [_cell(*point)[1] for point in points]
    for row in range(min(rows, default=0), max(rows, default=0) + 1):
        y = (row + 0.5) * CELL
        cuts = sorted(a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) for a, b in edges if (a[1] > y) != (b[1] > y))
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            cells.update((x, row) for x in range(int(start // CELL), int(end // CELL) + 1))
    return cells


def _scattered(within: Box, across: int, down: int) -> Iterator[Spot]:
    """The same every time."""
    chance = random.Random(across)
    for row, y in enumerate(range(int(within.top), int(within.bottom), down)):
        for x in range(int(within.left) + row % 2 * across // 2, int(within.right), across):
            yield x + (chance.random() - 0.5) * across * 0.6, y + (chance.random() - 0.5) * down * 0.6


def scenery(frame: Box, taken: _Cells, hills: _Cells) -> list[Symbol]:
    """From north to south, so that the nearer stand in front. Woods grow in patches wherever there is room."""
    inner = Box(frame.left + 28, frame.top + 34, frame.right - 24, frame.bottom - 12)

    def is_clear(x: float, y: float, reach: float, cells: _Cells) -> bool:
        return cells.isdisjoint(cells_of_box(Box(x - reach, y - 16, x + reach, y)))

    symbols = [
        Symbol("peak" if round(x) % 3 else "hill", round(x), round(y))
        for x, y in _scattered(inner, 42, 24)
        if _cell(x, y) in hills and is_clear(x, y, 14, taken)
    ]
    used = taken | hills
    symbols += [
        Symbol("pine" if round(x + y) % 3 else "tree", round(x), round(y))
        for x, y in _scattered(inner, 25, 22)
        if math.sin(x / 61 + 2 * math.sin(y / 83)) + math.sin(y / 47 + x / 139) > -0.15 and is_clear(x, y, 7, used)
    ]
    return sorted(symbols, key=lambda symbol: symbol.y)
