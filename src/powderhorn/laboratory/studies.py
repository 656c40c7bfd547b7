"""The laboratory's three questions: is it fair, does a change matter, and which setting is nearest to even."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import tee

from powderhorn.api import Scenario
from powderhorn.formats.problems import file_error
from powderhorn.laboratory.games import Batch, BotFailure, Result
from powderhorn.laboratory.simulate import EARLY, Trial
from powderhorn.laboratory.statistics import Differences, Outcomes
from powderhorn.laboratory.totals import Specimen
from powderhorn.laboratory.variants import Variant, present_value, vary, with_id
from powderhorn.laboratory.workers import Stop, Workers
from powderhorn.wording.language import _

# Like plays like. Bold against cautious would show which style is the better, and not whether the scenario is fair.
STYLES = (("bold", "bold"), ("cautious", "cautious"))
_LEAST_GAMES = 24  # before a report may stop: it has more to show than its verdict


@dataclass(frozen=True)
class StudySettings:
    games: int
    bots: tuple[str, str] = ("scripted", "scripted")
    seed: str = "0"
    styles: bool = True  # whether a verdict is tried again in other styles, if both bots are the scripted one
    until_clear: bool = False  # whether a report may stop short of its `games`


@dataclass(frozen=True)
class Exhibit:
    """A game to watch."""

    trial: Trial
    why: str  # typical or quickest
    specimen: Specimen
    record: str


class Study:
    """Whatever has been played so far can be reported."""

    question = ""

    def __init__(self, scenario: Scenario, terms: StudySettings) -> None:
        self.scenario = scenario
        self.terms = terms
        self.sides = [side.id for side in scenario.sides]
        self.surveyed: list[Trial] = []  # those that are reported in full
        self.styles: list[Trial] = []
        self.steps: list[Trial] = []  # of a sweep
        self.differences: dict[str, Differences] = defaultdict(Differences)  # by measure
        self.exhibits: list[Exhibit] = []
        self.planned = 0
        self.seconds = 0.0
        self.cleared = False  # whether it stopped because its answer was clear
        self.failure: str | None = None  # of a bot, which ended the study

    @property
    def played(self) -> int:
        return sum(trial.games for trial in [*self.surveyed, *self.styles, *self.steps])

    def outcomes(self, trial: Trial) -> Outcomes:
        watched = self.cleared and trial in self.surveyed
        return Outcomes(trial.wins[self.sides[0]], trial.wins[self.sides[1]], trial.draws, watched)

    @property
    def cut_short(self) -> bool:
        return self.played < self.planned and not self.cleared

    def run(self, workers: Workers, stop: Stop, on_game: Callable[[], None] = lambda: None) -> None:
        started = time.perf_counter()
        try:
            for _game in self._play(workers, stop):
                self.seconds = time.perf_counter() - started
                on_game()
        except BotFailure as failure:
            self.failure = str(failure)
            with suppress(BotFailure):  # the first is the one to tell of
                self._keep_exhibits(workers, stop)
            raise
        stop.grant()
        self._keep_exhibits(workers, stop)

    def _play(self, workers: Workers, stop: Stop) -> Iterator[None]:
        """Yields as each game is counted."""
        with closing(_in_step([*self.surveyed, *self.styles], workers, stop)) as results:
            for trial, result in results:
                trial.add(result)
                yield
                if self.terms.until_clear and trial is self.surveyed[0] and _LEAST_GAMES <= trial.games < trial.planned:
                    self.cleared = replace(self.outcomes(trial), watched=True).is_clear
                    if self.cleared:
                        return

    def _appraisal(self, scenario: Scenario, games: int, seed: str) -> tuple[list[Trial], list[Trial]]:
        """The trial that gives a verdict, and as many games again shared among the styles, on seeds of their own."""
        main = Trial(scenario, Batch(scenario.source, self.terms.bots, seed, noted=True), games)
        pairs = STYLES if self.terms.styles and self.terms.bots == ("scripted", "scripted") else ()
        each = -(-games // len(STYLES))
        return [main], [Trial(scenario, Batch(scenario.source, bots, f"{seed}/{bots[0]}"), each) for bots in pairs]

    def _play_paired(self, trials: list[Trial], workers: Workers, stop: Stop) -> Iterator[None]:
        """A seed counts only once every trial has played it. The differences are from the first to the last."""
        held: list[Result] = []
        for _trial, result in _in_step(trials, workers, stop):
            held.append(result)
            if len(held) == len(trials):
                before, after = self._measures(held[0]), self._measures(held[-1])
                for measure in before:
                    self.differences[measure].add(before[measure], after[measure])
                for trial in trials:
                    trial.add(held.pop(0))
                    yield

    def _measures(self, result: Result) -> dict[str, float]:
        first, second, drawn = (result.winner == winner for winner in [*self.sides, None])
        return {
            "score": first + drawn / 2,
            "first": first,
            "second": second,
            "draws": drawn,
            "turns": result.turns,
            "decided_by_turn_2": not drawn and result.turns <= EARLY,
        }

    def _keep_exhibits(self, workers: Workers, stop: Stop) -> None:
        """They are played again, this time for their records."""
        wanted = [(t, why, game) for t in self.surveyed if t.totals for why, game in t.totals.worth_watching()]
        again = [(replace(trial.batch, noted=False, kept=True), game.number) for trial, _why, game in wanted]
        for result, (trial, why, game) in zip(workers.results(again, stop), wanted, strict=False):
            if result.record and result.digest == game.digest:  # a user's own bot may not play the same way twice
                self.exhibits.append(Exhibit(trial, why, game, result.record))


def _shuffled_together(trials: list[Trial]) -> Iterator[tuple[Trial, int]]:
    longest = max(trial.planned for trial in trials)
    for step in range(longest):
        for trial in trials:
            done, due = (-(-each * trial.planned // longest) for each in (step, step + 1))
            if due > done:
                yield trial, done


def _in_step(trials: list[Trial], workers: Workers, stop: Stop) -> Generator[tuple[Trial, Result], None, None]:
    """All advance together, so that a stop leaves each with its share."""
    sent, awaited = tee(_shuffled_together(trials))
    for result in workers.results(((trial.batch, number) for trial, number in sent), stop):
        yield next(awaited)[0], result


class FairnessStudy(Study):
    question = "report"

    def __init__(self, scenario: Scenario, terms: StudySettings) -> None:
        super().__init__(scenario, terms)
        self.surveyed, self.styles = self._appraisal(scenario, terms.games, terms.seed)
        self.planned = sum(trial.planned for trial in [*self.surveyed, *self.styles])


class ComparisonStudy(Study):
    question = "compare"

    def __init__(self, scenario: Scenario, other: Variant, terms: StudySettings) -> None:
        super().__init__(scenario, terms)
        self.other = other
        theirs = [side.id for side in other.scenario.sides]
        if sorted(theirs) != sorted(self.sides):
            cause = _(
                "To be compared, two scenarios must have the same sides. These have {first}, and {second}.",
                first=" / ".join(self.sides),
                second=" / ".join(theirs),
            )
            raise file_error("", cause)
        for each in (scenario, other.scenario):
            first, second = (terms.bots[self.sides.index(side.id)] for side in each.sides)
            self.surveyed.append(Trial(each, Batch(each.source, (first, second), terms.seed, noted=True), terms.games))
        self.planned = 2 * terms.games

    def _play(self, workers: Workers, stop: Stop) -> Iterator[None]:
        return self._play_paired(self.surveyed, workers, stop)


class SweepStudy(Study):
    """The best of several looks better than it is, so its verdict comes only from fresh games: twice as many."""

    question = "sweep"

    def __init__(self, scenario: Scenario, setting: str, values: list[str], terms: StudySettings) -> None:
        super().__init__(scenario, terms)
        self.setting = setting = with_id(scenario, setting)
        self.values = values
        variants = [vary(scenario, {setting: value}).scenario for value in values]
        self.present = present_value(scenario, setting)
        self.steps = [Trial(each, Batch(each.source, terms.bots, terms.seed), terms.games) for each in variants]
        self.planned = sum(trial.planned for trials in (self.steps, *self._confirmation(scenario)) for trial in trials)

    def _confirmation(self, scenario: Scenario) -> tuple[list[Trial], list[Trial]]:
        return self._appraisal(scenario, 2 * self.terms.games, f"{self.terms.seed}/fresh")

    @property
    def _nearest(self) -> int:
        """The step nearest to even. Draws don't make a game even. Of equals, that which changes the scenario least."""

        def rank(step: int) -> tuple[int, int, float]:
            outcomes = self.outcomes(self.steps[step])
            return outcomes.drawish * outcomes.draws, abs(outcomes.first - outcomes.second), self._change(step)

        return min(range(len(self.steps)), key=rank)

    @property
    def nearest_value(self) -> str:
        return self.values[self._nearest]

    @property
    def nearest_trial(self) -> Trial:
        return self.steps[self._nearest]

    def _change(self, step: int) -> float:
        """How far it is from the scenario's own value, which need not be among those tried."""
        value = present_value(self.steps[step].scenario, self.setting)
        try:
            return abs(float(value or "") - float(self.present or ""))
        except ValueError:
            return 0 if value == self.present else math.inf

    @property
    def tied(self) -> bool:
        return len({self.outcomes(trial) for trial in self.steps}) == 1

    def _play(self, workers: Workers, stop: Stop) -> Iterator[None]:
        yield from self._play_paired(self.steps, workers, stop)
        if not stop.wanted:
            self.surveyed, self.styles = self._confirmation(self.nearest_trial.scenario)
            yield from super()._play(workers, stop)
