"""The notes on a batch's games, added up as they come. Its size does not grow with their number."""

import math
from collections import Counter
from dataclasses import dataclass

from powderhorn.api import Scenario
from powderhorn.laboratory.games import Result

_MEASURES = ("losses", "ran", "kills", "given", "used", "fought")  # of the notes
_MOST_CELLS = 72  # along the table's longer side
_CANDIDATES = 200  # of each outcome, among which a typical game is looked for


@dataclass(frozen=True)
class Specimen:
    """A game that may be shown. Its `shape` is its turns, and each side's losses."""

    number: int
    winner: str | None
    reason: str
    shape: tuple[int, int, int]
    digest: bytes


class Totals:
    def __init__(self, scenario: Scenario) -> None:
        self.units = [spec for spec in scenario.units if not spec.marker]
        self.table = scenario.table
        self.cell = math.ceil(max(self.table.width, self.table.depth) / _MOST_CELLS)  # inches
        self.counts: dict[str, Counter[str]] = {measure: Counter() for measure in _MEASURES}  # each by unit id
        self.wiped_out: Counter[str] = Counter()  # games
        self.falls: list[Counter[tuple[int, int]]] = [Counter(), Counter()]  # for each side, by column and row
        self.candidates: dict[str | None, list[Specimen]] = {side.id: [] for side in scenario.sides} | {None: []}
        self.quickest: Specimen | None = None

    def add(self, number: int, result: Result) -> None:
        notes = result.notes
        assert notes is not None
        for measure, counts in self.counts.items():
            counts.update(getattr(notes, measure))
        self.wiped_out.update(spec.id for spec in self.units if notes.losses[spec.id] >= spec.size)
        for side, (x, y) in notes.falls:
            self.falls[side][self._cell_at(x, self.table.width), self._cell_at(y, self.table.depth)] += 1
        first, second = (sum(notes.losses[spec.id] for spec in self.units if spec.side == side) for side in (0, 1))
        specimen = Specimen(number, result.winner, result.reason, (result.turns, first, second), result.digest)
        if len(self.candidates[result.winner]) < _CANDIDATES:
            self.candidates[result.winner].append(specimen)
        if result.winner is not None and (self.quickest is None or result.turns < self.quickest.shape[0]):
            self.quickest = specimen

    def _cell_at(self, inches: float, length: float) -> int:
        return max(0, min(int(inches / self.cell), math.ceil(length / self.cell) - 1))

    def worth_watching(self) -> list[tuple[str, Specimen]]:
        """The `typical` game of each outcome, and the `quickest` win if it is quicker than those."""
        chosen = [("typical", _most_typical(games)) for games in self.candidates.values() if games]
        if self.quickest and all(self.quickest.shape[0] < game.shape[0] for _why, game in chosen):
            chosen.append(("quickest", self.quickest))
        return chosen


def _most_typical(games: list[Specimen]) -> Specimen:
    """The nearest to their average, with each measure counted in its own spread."""
    columns = list(zip(*(game.shape for game in games), strict=True))
    means = [sum(column) / len(games) for column in columns]
    spreads = [sum((x - mean) ** 2 for x in column) or 1.0 for column, mean in zip(columns, means, strict=True)]
    return min(
        games, key=lambda game: sum((x - m) ** 2 / s for x, m, s in zip(game.shape, means, spreads, strict=True))
    )
