"""A batch of games between bots, counted as they come. Each game depends only on the seed and its number."""

import hashlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from powderhorn.api import FileError, Scenario
from powderhorn.formats.problems import Problem
from powderhorn.laboratory.games import Batch, BotFailure, Result
from powderhorn.laboratory.record_folder import keep_record
from powderhorn.laboratory.scoring import Scoring
from powderhorn.laboratory.totals import Totals
from powderhorn.laboratory.workers import Stop, Workers
from powderhorn.referee import game as referee
from powderhorn.wording.language import _

EARLY = 2  # a game that is won by the end of this turn was hardly a game


def is_compiled() -> bool:
    return not referee.__file__.endswith(".py")


class Trial:
    """So many games of one scenario between two bots, and what has come of those played so far."""

    def __init__(self, scenario: Scenario, batch: Batch, planned: int) -> None:
        self.scenario = scenario
        self.batch = batch
        self.planned = planned
        self.games = self.draws = self.actions = self.early = 0
        self.wins = {side.id: 0 for side in scenario.sides}
        self.lengths: Counter[int] = Counter()  # games, by their last turn
        self.endings: Counter[tuple[str | None, str]] = Counter()  # games, by winner and reason
        self.destroyed: Counter[str] = Counter()  # games in which each building, boat or kind of object was
        self.scoring = Scoring(scenario)
        self.totals = Totals(scenario) if batch.noted else None
        self._digest = hashlib.sha256()

    def add(self, result: Result) -> None:
        """Results must come in the order of their numbers."""
        if self.totals is not None:
            self.totals.add(self.games, result)
        self.games += 1
        if result.winner is None:
            self.draws += 1
        else:
            self.wins[result.winner] += 1
            self.early += result.turns <= EARLY
        self.actions += result.actions
        self.lengths[result.turns] += 1
        self.endings[result.winner, result.reason] += 1
        self.destroyed.update(dict.fromkeys(result.destroyed, 1))
        self.scoring.add(result)
        self._digest.update(result.digest)

    @property
    def goals(self) -> dict[str, dict[str, int]]:
        """The games in which each scored, by its side and id."""
        return {side: {key: tally.scored for key, tally in own.items()} for side, own in self.scoring.tallies.items()}

    @property
    def checksum(self) -> str:
        return self._digest.hexdigest()[:32]

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / max(self.games, 1)


def simulate(
    trial: Trial, workers: Workers, stop: Stop, on_game: Callable[[], None] = lambda: None, folder: Path | None = None
) -> None:
    """Records are saved as their games are counted, so that the `folder` gets those games and no others."""
    try:
        for result in workers.results(((trial.batch, number) for number in range(trial.planned)), stop):
            if folder is not None and result.record is not None:
                keep_record(folder, trial.games, result.record)
            trial.add(result)
            on_game()
    except BotFailure as failure:
        if folder is not None and failure.record is not None:
            with suppress(FileError):  # a full disk must not hide the bot's fault
                file = keep_record(folder, trial.games, failure.record)
                failure.problems.append(Problem("", None, _("The game so far is saved as {file}", file=file)))
        raise
