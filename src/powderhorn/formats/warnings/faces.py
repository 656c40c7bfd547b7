"""The faces into which some lines divide a plane, found by a sweep. It knows no game."""

import heapq
from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise

from powderhorn.geometry.plane import Point, distance_to_segment

_SHEAR = 0.3719047  # the sweep is slanted, so that no line that anybody draws is parallel to it
_JUST_AFTER = 1e-6
_THINNEST = 1e-4  # two cells that share less of a side than this are not joined by it


class TooMuchWorkError(Exception):
    """The question was given up."""


class WorkBudget:
    """Work is counted and not timed, so that a file gets the same answer on every machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooMuchWorkError


class Groups:
    """Numbers from 0, in groups that can be joined."""

    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def of(self, number: int) -> int:
        parents = self._parents
        while parents[number] != number:
            parents[number] = parents[parents[number]]
            number = parents[number]
        return number

    def join(self, one: int, other: int) -> None:
        self._parents[self.of(one)] = self.of(other)


class Divider:
    """A segment. `kind` is the caller's."""

    def __init__(self, a: Point, b: Point, kind: str) -> None:
        self.a, self.b, self.kind = a, b, kind
        (self.start, self.first), (self.end, last) = sorted((x + _SHEAR * y, y) for x, y in (a, b))
        self.slope = (last - self.first) / (self.end - self.start) if self.end > self.start else 0.0

    def y(self, u: float) -> float:
        return self.first + self.slope * (u - self.start)

    def point(self, u: float) -> Point:
        return u - _SHEAR * self.y(u), self.y(u)


class Cell:
    """The trapezoid between two lines, from one position of the sweep to another."""

    def __init__(self, number: int, lines: tuple[Divider, Divider], start: float) -> None:
        self.number = number
        self.lines = lines
        self.start = self.end = start
        self.face = -1

    def along(self, line: Divider, share: float) -> Point:
        return line.point(self.start + (self.end - self.start) * share)

    @property
    def middle(self) -> Point:
        a, b = (self.along(line, 0.5) for line in self.lines)
        return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2

    @property
    def area(self) -> float:
        u = (self.start + self.end) / 2
        return (self.lines[1].y(u) - self.lines[0].y(u)) * (self.end - self.start)

    def border_distance(self, p: Point) -> float:
        return min(distance_to_segment(p, line.point(self.start), line.point(self.end)) for line in self.lines)

    def adjoins(self, other: "Cell", u: float) -> bool:
        low, high = max(self.lines[0].y(u), other.lines[0].y(u)), min(self.lines[1].y(u), other.lines[1].y(u))
        return high - low > _THINNEST


class Faces:
    """Each face is a list of cells, the largest first. Lines may cross, touch and lie on one another."""

    def __init__(self, lines: Iterable[Divider], allowance: WorkBudget) -> None:
        self._allowance = allowance
        self._stops: list[float] = []
        self._slabs: list[tuple[list[Divider], list[Cell]]] = []
        self.cells: list[Cell] = []
        joined = self._sweep(sorted(lines, key=lambda line: -line.start))
        groups = Groups(len(self.cells))
        for one, other in joined:
            groups.join(one, other)
        faces: dict[int, list[Cell]] = {}
        for cell in sorted(self.cells, key=lambda cell: -cell.area):
            faces.setdefault(groups.of(cell.number), []).append(cell)
        self.faces = list(faces.values())
        for number, face in enumerate(self.faces):
            for cell in face:
                cell.face = number

    def at(self, p: Point) -> int | None:
        """The number of the face, unless the point is beyond all the lines."""
        self._allowance.spend(8)
        u = p[0] + _SHEAR * p[1]
        slab = bisect_right(self._stops, u) - 1
        if slab < 0:
            return None
        lines, cells = self._slabs[slab]
        i = bisect_right(lines, p[1], key=lambda line: line.y(u)) - 1
        return cells[i].face if 0 <= i < len(cells) else None

    def _sweep(self, waiting: list[Divider]) -> list[tuple[int, int]]:
        """It stops at each end and crossing. Returns the pairs of cells that have no line between them."""
        self._allowance.spend(40 * len(waiting))
        stops = sorted({u for line in waiting for u in (line.start, line.end)})
        lines: list[Divider] = []
        before: dict[tuple[Divider, Divider], Cell] = {}
        joined: list[tuple[int, int]] = []
        while stops:
            u = stops[0]
            after = u + _JUST_AFTER
            while waiting and waiting[-1].start <= after:
                lines = [*lines, waiting.pop()]
            while stops and stops[0] <= after:
                heapq.heappop(stops)
            lines = [line for line in lines if line.end > after]
            lines.sort(key=lambda line: line.first + line.slope * (after - line.start))
            now = {pair: before.pop(pair) if pair in before else self._open(pair, u, stops) for pair in pairwise(lines)}
            opened = [cell for cell in now.values() if cell.start == u]
            self._allowance.spend(20 + len(lines) + 3 * len(opened) * (len(before) + 3))
            for closed in before.values():
                closed.end = u
                joined += [(closed.number, cell.number) for cell in opened if closed.adjoins(cell, u)]
            before = now
            self._stops.append(u)
            self._slabs.append((lines, list(now.values())))
        return joined

    def _open(self, pair: tuple[Divider, Divider], u: float, stops: list[float]) -> Cell:
        low, high = pair
        if low.slope > high.slope + 1e-9:
            crossing = u + (high.y(u) - low.y(u)) / (low.slope - high.slope)
            if u + _JUST_AFTER < crossing < min(low.end, high.end):
                heapq.heappush(stops, crossing)
        self.cells.append(Cell(len(self.cells), pair, u))
        return self.cells[-1]
