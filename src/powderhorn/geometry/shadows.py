"""Which points are surely behind a wall, as seen from one of them. It spares a long path search most of its legs."""

import heapq
import math
from bisect import bisect_left, bisect_right
from typing import Final

from powderhorn.geometry.plane import Point, distance
from powderhorn.geometry.work import COMPILED, count_work

_SMALLEST_CELL: Final = 1.5  # inches
_CLEAR: Final = 0.01  # inches that a wall must be from both ends of a line, to be sure of barring it
_SLIVER: Final = 1e-6  # radians; so narrow an angle is too near a graze to be trusted
_MOST_REMEMBERED: Final = 2_000_000  # numbers, in all the answers that are kept


class _Segment:
    def __init__(self, a: Point, b: Point) -> None:
        self.a = a
        self.b = b


class _Cell:
    def __init__(self) -> None:
        self.points: list[int] = []
        self.segments: list[_Segment] = []  # by their middles; none is longer than the cell is wide


class _Turn:
    """Of a cell, a point or a segment."""

    def __init__(self, inches: float, cell: int, point: int, segment: _Segment | None) -> None:
        self.inches = inches
        self.cell = cell
        self.point = point
        self.segment = segment

    def __lt__(self, other: "_Turn") -> bool:
        return self.inches < other.inches


class _Shadow:
    """The angles that are covered, as seen from an eye."""

    def __init__(self) -> None:
        self._limits: list[float] = []  # where each stretch starts and ends, in order

    def add(self, start: float, end: float) -> None:
        first, last = bisect_left(self._limits, start), bisect_right(self._limits, end)
        self._limits[first:last] = ([] if first % 2 else [start]) + ([] if last % 2 else [end])

    def covers(self, start: float, end: float) -> bool:
        first = bisect_right(self._limits, start - _SLIVER)
        return first % 2 == 1 and end + _SLIVER < self._limits[first]


def _stretches(eye: Point, segment: _Segment) -> list[tuple[float, float]]:
    """The angles that it covers: two stretches if it lies across the west, where the angles start again."""
    ax, ay, bx, by = segment.a[0] - eye[0], segment.a[1] - eye[1], segment.b[0] - eye[0], segment.b[1] - eye[1]
    one, other = math.atan2(ay, ax), math.atan2(by, bx)
    start, end = min(one, other), max(one, other)
    if abs(ax * by - ay * bx) < 0.003 * distance(segment.a, segment.b):  # the eye is all but in line with it
        return []
    if end - start > math.pi:
        return [(-2.0 * math.pi, start), (end, 2.0 * math.pi)]
    return [(start, end)]


class Shadows:
    """Walls and points on a table. Cells are visited outward from the eye, and none beyond a cell that is all dark."""

    def __init__(self, walls: list[tuple[Point, Point]], points: list[Point], width: float, depth: float) -> None:
        self._points = points
        self._size = max(_SMALLEST_CELL, math.sqrt(width * depth / (len(points) + 1)))
        self._columns = int(width / self._size) + 1
        self._rows = int(depth / self._size) + 1
        self._cells = [_Cell() for _ in range(self._columns * self._rows)]
        self._known: dict[int, list[int]] = {}
        self._remembered = 0
        for number, p in enumerate(points):
            self._cells[self._number_of(p)].points.append(number)
        for a, b in walls:
            parts, start = int(distance(a, b) / self._size) + 1, a
            for i in range(1, parts + 1):
                end = b if i == parts else (a[0] + (b[0] - a[0]) * i / parts, a[1] + (b[1] - a[1]) * i / parts)
                middle = ((start[0] + end[0]) / 2.0, (start[1] + end[1]) / 2.0)
                self._cells[self._number_of(middle)].segments.append(_Segment(start, end))
                start = end

    def _number_of(self, p: Point) -> int:
        column = max(0, min(int(p[0] / self._size), self._columns - 1))
        return max(0, min(int(p[1] / self._size), self._rows - 1)) * self._columns + column

    def unhidden(self, eye: int) -> list[int]:
        """By number, every point to which the line from this one crosses no wall, and a few more."""
        found = self._known.get(eye)
        if found is None:
            found = self._survey(self._points[eye])
            if self._remembered < _MOST_REMEMBERED:
                self._known[eye] = found
                self._remembered += len(found)
        return found

    def _survey(self, eye: Point) -> list[int]:
        """Cells, points and segments take their turns by distance, so a shadow falls only on what lies beyond it."""
        home = self._number_of(eye)
        queue = [_Turn(0.0, home, -1, None)]
        queued = {home}
        shadow = _Shadow()
        found: list[int] = []
        while queue:
            if COMPILED:
                count_work()
            turn = heapq.heappop(queue)
            if turn.segment is not None:
                for start, end in _stretches(eye, turn.segment):
                    shadow.add(start, end)
            elif turn.point >= 0:
                p = self._points[turn.point]
                angle = math.atan2(p[1] - eye[1], p[0] - eye[0])
                if not shadow.covers(angle, angle):
                    found.append(turn.point)
            elif turn.inches == 0.0 or not self._is_dark(eye, turn.cell, shadow):
                cell = self._cells[turn.cell]
                for number in cell.points:
                    heapq.heappush(queue, _Turn(distance(eye, self._points[number]), -1, number, None))
                for segment in cell.segments:
                    farthest = max(distance(eye, segment.a), distance(eye, segment.b))
                    heapq.heappush(queue, _Turn(farthest + _CLEAR, -1, -1, segment))
                for beyond in self._outward(home, turn.cell):
                    if beyond not in queued:
                        queued.add(beyond)
                        heapq.heappush(queue, _Turn(self._gap(eye, beyond), beyond, -1, None))
        return found

    def _outward(self, home: int, cell: int) -> list[int]:
        columns = self._columns
        row, column = cell // columns, cell % columns
        beyond: list[int] = []
        if 0 < column <= home % columns:
            beyond.append(cell - 1)
        if home % columns <= column < columns - 1:
            beyond.append(cell + 1)
        if 0 < row <= home // columns:
            beyond.append(cell - columns)
        if home // columns <= row < self._rows - 1:
            beyond.append(cell + columns)
        return beyond

    def _corner(self, eye: Point, cell: int) -> Point:
        """The cell's north-west corner, measured from the eye."""
        return cell % self._columns * self._size - eye[0], cell // self._columns * self._size - eye[1]

    def _gap(self, eye: Point, cell: int) -> float:
        x, y = self._corner(eye, cell)
        return distance((0.0, 0.0), (max(0.0, max(x, -x - self._size)), max(0.0, max(y, -y - self._size))))

    def _is_dark(self, eye: Point, cell: int, shadow: _Shadow) -> bool:
        west, north = self._corner(eye, cell)
        east, south = west + self._size, north + self._size
        angles = [math.atan2(north, west), math.atan2(north, east), math.atan2(south, west), math.atan2(south, east)]
        start, end = min(angles), max(angles)
        if end - start <= math.pi:
            return shadow.covers(start, end)
        return shadow.covers(-math.pi, max(angles[0], angles[1])) and shadow.covers(min(angles[2], angles[3]), math.pi)
