"""Every choice of a quick battle. Only `Random.random` is promised to stay the same between versions of Python."""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from powderhorn.geometry.plane import Point

T = TypeVar("T")


class Chance:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed.encode("utf-8", "replace")).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def about(self, spread: float) -> float:
        return self.between(-spread, spread)

    def whole(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int((high - low + 1) * self._random())

    def happens(self, share: float) -> bool:
        return self._random() < share

    def pick(self, things: Sequence[T]) -> T:
        return things[self.whole(0, len(things) - 1)]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return sorted(things, key=lambda _thing: self._random())


class Noise:
    """A value from 0 to 1 that changes smoothly over the ground, in swells about `scale` inches across."""

    def __init__(self, chance: Chance, scale: float) -> None:
        self.scale = scale
        self.lattice = [[chance.between(0, 1) for _x in range(32)] for _y in range(32)]

    def at(self, p: Point) -> float:
        # The lattice lies askew, or woods would line up with the table's edges.
        x, y = (0.8 * p[0] + 0.6 * p[1]) / self.scale, (0.8 * p[1] - 0.6 * p[0]) / self.scale
        column, row = math.floor(x), math.floor(y)
        upper, lower = (
            _ease(line[column % 32], line[(column + 1) % 32], x - column)
            for line in (self.lattice[row % 32], self.lattice[(row + 1) % 32])
        )
        return _ease(upper, lower, y - row)


def _ease(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)
