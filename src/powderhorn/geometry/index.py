"""Finds the things near a point or a line without looking at the rest."""

from typing import Final, Generic, TypeVar

from powderhorn.geometry.plane import Bounds, Point
from powderhorn.geometry.work import COMPILED, count_work

T = TypeVar("T")
_REMEMBERED: Final = 2039  # a prime, so that every bit of a set counts toward its slot
_WORD: Final = 60  # a set of more things than this is a big number, and slow
_REGION: Final = 28.0  # inches; each region's own index reaches half as far again on every side


class _Inch:
    """The things that start before its end, and those that end after its start, as bit sets."""

    def __init__(self) -> None:
        self.started = 0
        self.unended = 0


class _Axis:
    def __init__(self, extents: list[tuple[float, float]], first: float, last: float) -> None:
        self.first = first
        self.last = last
        self.skipped = int(first)
        self.inches = inches = [_Inch() for _ in range(int(last) - self.skipped + 1)]
        for i, (low, high) in enumerate(extents):
            if COMPILED:
                count_work()
            self.at(low).started |= 1 << i
            self.at(high).unended |= 1 << i
        for i in range(1, len(inches)):
            inches[i].started |= inches[i - 1].started
            inches[-i - 1].unended |= inches[-i].unended

    def at(self, inches: float) -> _Inch:
        return self.inches[int(max(self.first, min(inches, self.last))) - self.skipped]


class _Answer(Generic[T]):
    def __init__(self, chosen: int, things: list[T]) -> None:
        self.chosen = chosen
        self.things = things


class _Sieve(Generic[T]):
    """Answers for boxes within an `area` of whole inches."""

    def __init__(self, things: list[T], bounds: list[Bounds], area: Bounds) -> None:
        self._things = things
        self._x = _Axis([(b[0], b[2]) for b in bounds], area[0], area[2])
        self._y = _Axis([(b[1], b[3]) for b in bounds], area[1], area[3])
        self._none: list[T] = []
        self._answers = [_Answer(0, self._none)] * (_REMEMBERED if things else 0)

    def meeting(self, west: float, north: float, east: float, south: float) -> list[T]:
        if not self._things:
            return self._none
        x, y = self._x, self._y
        chosen = x.at(east).started & x.at(west).unended & y.at(south).started & y.at(north).unended
        if not chosen:
            return self._none
        slot = chosen % _REMEMBERED
        answer = self._answers[slot]
        if answer.chosen != chosen:
            answer = _Answer(chosen, self._listed(chosen))
            self._answers[slot] = answer
        return answer.things

    def _listed(self, chosen: int) -> list[T]:
        things: list[T] = []
        while chosen:
            if COMPILED:
                count_work()
            rest = chosen & (chosen - 1)
            things.append(self._things[(chosen ^ rest).bit_length() - 1])
            chosen = rest
        return things


class Index(Generic[T]):
    """Answers keep the order of `things`, may hold a few too many, and must not be changed."""

    def __init__(self, things: list[T], bounds: list[Bounds], width: float, depth: float) -> None:
        self._things = things
        self._bounds = bounds
        self._width = float(int(width))
        self._depth = float(int(depth))
        table = (0.0, 0.0, self._width, self._depth)
        self._whole = _Sieve(things, bounds, table)
        many = len(things) > _WORD
        self._numbers = _Sieve(list(range(len(things) if many else 0)), bounds if many else [], table)
        self._columns = int(width / _REGION) + 1
        self._regions: list[_Sieve[T] | None] = []
        if many:
            self._regions = [None] * (self._columns * (int(depth / _REGION) + 1))

    def near(self, a: Point, b: Point, margin: float = 0.01) -> list[T]:
        """Whatever may lie within `margin` of the line a-b."""
        if COMPILED:
            count_work()
        west, east = min(a[0], b[0]) - margin, max(a[0], b[0]) + margin
        north, south = min(a[1], b[1]) - margin, max(a[1], b[1]) + margin
        sieve = self._whole
        if self._regions and east - west < _REGION and south - north < _REGION:
            sieve = self._region((west + east) / 2.0, (north + south) / 2.0)
        return sieve.meeting(west, north, east, south)

    def _region(self, x: float, y: float) -> _Sieve[T]:
        column, row = int(max(0.0, min(x, self._width)) / _REGION), int(max(0.0, min(y, self._depth)) / _REGION)
        sieve = self._regions[row * self._columns + column]
        if sieve is None:
            west, north = max((column - 0.5) * _REGION, 0.0), max((row - 0.5) * _REGION, 0.0)
            east, south = min((column + 1.5) * _REGION, self._width), min((row + 1.5) * _REGION, self._depth)
            kept = self._numbers.meeting(west, north, east, south)
            sieve = _Sieve([self._things[i] for i in kept], [self._bounds[i] for i in kept], (west, north, east, south))
            self._regions[row * self._columns + column] = sieve
        return sieve
