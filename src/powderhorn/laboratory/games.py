"""One game between bots, as a worker plays it. It depends only on its batch and its number."""

import gc
import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from powderhorn.api import Bot, FileError, Game, InputError, Refusal, Scenario, explain, make_bot, play, start_game
from powderhorn.formats.bot_modules import BotCode, loaded
from powderhorn.formats.own_bots import is_own_bot, load_bot_as_imported, own_line
from powderhorn.formats.problems import Problem
from powderhorn.formats.record.records import record_text
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.laboratory.attempts import Attempts
from powderhorn.laboratory.notes import GameNotes, notes_on
from powderhorn.model import events as ev
from powderhorn.model.fingerprint import fingerprint
from powderhorn.model.state import GoalScore
from powderhorn.season.sheets import sheet_of
from powderhorn.wording.language import _, speaking


class BotFailure(FileError):
    """A bot raised an error, or gave an illegal order. The games before that one are good."""

    record: str | None = None  # of the game so far, if records are kept


@dataclass(frozen=True)
class Batch:
    source: str  # the scenario as text, which any worker can be sent
    bots: tuple[str, str]
    seed: str
    noted: bool = False  # whether a result has the notes that a report needs
    kept: bool = False  # whether a result has the game's record
    # Whether a result has its result sheet. A stored run's games are keyed by the repr, which this must not change.
    with_sheet: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class GoalResult:
    side: str
    goal: str
    plot: str  # the side plot that it is, if any
    scored: bool
    points: int
    attempted: bool | None = None  # None if nobody looked, or if its side's bot does not say


@dataclass(frozen=True)
class Result:
    winner: str | None
    turns: int
    reason: str  # of the verdict
    actions: int
    destroyed: tuple[str, ...]
    digest: bytes
    goals: tuple[GoalResult, ...]
    grade: int  # the margin of the scenario's result that was reached, or 0
    notes: GameNotes | None = None
    record: str | None = None
    sheet: str | None = None  # as JSON


Fixture = tuple[Batch, int]  # a game to play: its batch, and its number from 0


@dataclass(frozen=True)
class Reply:
    """A worker's answer to some fixtures. It stops short at the first game that has a `fault`."""

    results: list[Result]
    seconds: float
    fault: FileError | None = None


@lru_cache(maxsize=32)
def _built(source: str, _thread: int) -> Scenario:
    """A table remembers paths and sight lines, so each of a Dask worker's threads has its own."""
    return stored_scenario(json.loads(source))


@contextmanager
def _collecting_rarely() -> Iterator[None]:
    """A game makes many objects and hardly any cycles, so the usual hunt for those is a tenth of its time."""
    before = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def play_some(fixtures: list[Fixture], language: str, code: BotCode | None = None) -> Reply:
    started = time.perf_counter()
    results: list[Result] = []
    with speaking(language), _collecting_rarely():
        try:
            for batch, number in fixtures:
                results.append(play_one(batch, number, code))
        except FileError as fault:
            return Reply(results, time.perf_counter() - started, fault)
    return Reply(results, time.perf_counter() - started)


def start_numbered(batch: Batch, number: int) -> Game:
    return start_game(_built(batch.source, threading.get_ident()), f"{batch.seed}/{number}")


def play_one(batch: Batch, number: int, code: BotCode | None = None) -> Result:
    """Raises BotFailure if a bot fails, or if its source here is not the `code` that the command began with."""
    game = start_numbered(batch, number)
    attempts = Attempts(batch.bots) if batch.noted else None
    try:
        events = play_out(game, batch, number, code, attempts)
    finally:  # an old copy of a bot is the cause to tell of, even if it failed
        if code is not None and (file := loaded.differing(code)):
            cause = _(
                "A worker's copy of this file is not the one that the command began with. "
                "Give every worker the same file, and run the command again."
            )
            raise BotFailure([Problem(file, None, cause)])
    return result_of(game, batch, events, attempts)


def _goal_result(game: Game, score: GoalScore, attempts: Attempts | None) -> GoalResult:
    side = game.scenario.side(score.side)
    plot = next(goal.plot for goal in side.goals if goal.id == score.goal)
    attempted = None
    if attempts is not None and side.index in attempts.followed:
        attempted = score.times > 0 or (side.index, score.goal) in attempts.goals
    return GoalResult(side.id, score.goal, plot, score.times > 0, score.points, attempted)


def result_of(game: Game, batch: Batch, events: list[ev.Event], attempts: Attempts | None = None) -> Result:
    assert game.verdict is not None
    return Result(
        game.verdict.winner,
        game.verdict.turns,
        game.verdict.reason,
        list(map(type, events)).count(ev.Acted),
        tuple([event.subject for event in events if type(event) is ev.Destroyed and not event.section]),
        fingerprint(events),
        tuple([_goal_result(game, score, attempts) for score in game.verdict.scores if score.goal]),
        game.verdict.grade,
        notes_on(game, events) if batch.noted else None,
        record_text(game) if batch.kept else None,
        sheet_of(game.state, game.verdict, events).model_dump_json() if batch.with_sheet else None,
    )


def play_out(
    game: Game, batch: Batch, number: int, code: BotCode | None = None, attempts: Attempts | None = None
) -> list[ev.Event]:
    game.recording = batch.kept
    sides = game.scenario.sides
    events = list(game.history[0].events)
    bots: dict[str, Bot] = {}
    try:
        with loaded.following(code):
            for side, name in zip(sides, batch.bots, strict=True):
                make = load_bot_as_imported if is_own_bot(name) else make_bot
                bots[side.id] = make(name, f"{batch.seed}/{number}/{side.index}")
        for happened in play(game, bots):
            events += happened
            if attempts is not None:
                attempts.look_at(game)
    except (Exception, SystemExit) as error:  # a user's own bot may do anything
        failure = BotFailure([_fault(error, game, batch, number, len(bots))])
        failure.record = record_text(game) if batch.kept else None
        raise failure from error
    return events


def _fault(error: BaseException, game: Game, batch: Batch, number: int, bots_made: int) -> Problem:
    sides = game.scenario.sides
    playing = bots_made == len(sides)
    culprit = int(game.awaited.side == sides[1].id) if playing else bots_made
    bot = batch.bots[culprit]
    facts = {"bot": bot, "side": sides[culprit].id, "number": number + 1}
    place = own_line(error, bot) if playing and is_own_bot(bot) else None  # one that can't be made has its line already
    if isinstance(error, (Refusal, InputError)):
        cause, refused = explain(error, game.scenario), playing
    else:
        cause, refused = str(error) if isinstance(error, FileError) else f"{type(error).__name__}: {error}", False
    if refused and place is None:
        told = _("Bot '{bot}' ({side}) gave an illegal order in game {number}: {cause}", cause=cause, **facts)
    else:
        cause = str(Problem(*place, cause)) if place else cause
        told = _("Bot '{bot}' ({side}) failed in game {number}: {cause}", cause=cause, **facts)
    return Problem("", None, " ".join(told.split()))
