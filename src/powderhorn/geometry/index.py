"""Finds the things near a point or a line without looking at the rest."""

from typing import Final, Generic, TypeVar

from powderhorn.geometry.plane import Bounds, Point

T = TypeVar("T")
_REMEMBERED: Final = 4093  # a prime, so that every bit of a set counts toward its slot


class _Inch:
    """The things that start before its end, and those that end after its start, as bit sets."""

    def __init__(self) -> None:
        self.started = 0
        self.unended = 0


class _Axis:
    def __init__(self, extents: list[tuple[float, float]], length: float) -> None:
        self.last = float(int(length))
        self.inches = inches = [_Inch() for _ in range(int(length) + 1)]
        for i, (low, high) in enumerate(extents):
            self.at(low).started |= 1 << i
            self.at(high).unended |= 1 << i
        for i in range(1, len(inches)):
            inches[i].started |= inches[i - 1].started
            inches[-i - 1].unended |= inches[-i].unended

    def at(self, inches: float) -> _Inch:
        return self.inches[int(max(0.0, min(inches, self.last)))]

    def between(self, one: float, other: float, margin: float) -> int:
        return self.at(max(one, other) + margin).started & self.at(min(one, other) - margin).unended


class _Answer(Generic[T]):
    def __init__(self, chosen: int, things: list[T]) -> None:
        self.chosen = chosen
        self.things = things


class Index(Generic[T]):
    """Answers keep the order of `things`, may hold a few too many, and must not be changed."""

    def __init__(self, things: list[T], bounds: list[Bounds], width: float, depth: float) -> None:
        self._things = things
        self._x = _Axis([(b[0], b[2]) for b in bounds], width)
        self._y = _Axis([(b[1], b[3]) for b in bounds], depth)
        self._none: list[T] = []
        self._answers = [_Answer(0, self._none)] * (_REMEMBERED if things else 0)

    def near(self, a: Point, b: Point, margin: float = 0.01) -> list[T]:
        """Whatever may lie within `margin` of the line a-b."""
        if not self._things:
            return self._none
        chosen = self._x.between(a[0], b[0], margin) & self._y.between(a[1], b[1], margin)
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
            rest = chosen & (chosen - 1)
            things.append(self._things[(chosen ^ rest).bit_length() - 1])
            chosen = rest
        return things
