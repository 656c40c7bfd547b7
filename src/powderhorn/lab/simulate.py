"""Batches of games between bots. Each game depends only on the seed and its number, so `jobs` changes nothing."""

import hashlib
import json
import multiprocessing
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from powderhorn.api import Scenario, make_bot, play, save_game, start_game
from powderhorn.files.codec import dumps, encode
from powderhorn.files.records import stored_scenario
from powderhorn.lab.deeds import deeds_of
from powderhorn.model import events as ev
from powderhorn.referee import game as referee


def is_compiled() -> bool:
    return not referee.__file__.endswith(".py")


@dataclass(frozen=True)
class Batch:
    source: str  # the scenario as text, which any worker can be sent
    bots: tuple[str, str]
    seed: str
    record: Path | None = None


@dataclass(frozen=True)
class Result:
    winner: str | None
    turns: int
    actions: int
    destroyed: tuple[str, ...]
    rules: frozenset[str]  # those that its events cite
    digest: bytes
    reason: str  # of the verdict
    deeds: frozenset[str]


@dataclass
class Tally:
    wins: dict[str, int]
    games: int = 0
    draws: int = 0
    turns: int = 0
    actions: int = 0
    destroyed: Counter[str] = field(default_factory=Counter)  # games in which each building or boat was
    rules: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    deeds: Counter[str] = field(default_factory=Counter)
    seconds: float = 0.0
    checksum: str = ""


@cache
def _scenario(source: str) -> Scenario:
    return stored_scenario(json.loads(source))


def play_one(batch: Batch, number: int) -> Result:
    scenario = _scenario(batch.source)
    game = start_game(scenario, f"{batch.seed}/{number}")
    game.recording = batch.record is not None
    bots = {
        s.id: make_bot(name, f"{batch.seed}/{number}/{s.index}")
        for s, name in zip(scenario.sides, batch.bots, strict=True)
    }
    events = game.history[0].events + [event for events in play(game, bots) for event in events]
    assert game.verdict is not None
    if batch.record is not None:
        save_game(game, batch.record / f"game-{number + 1:04}.json")
    return Result(
        game.verdict.winner,
        game.verdict.turns,
        sum(isinstance(event, ev.Acted) for event in events),
        tuple(event.subject for event in events if isinstance(event, ev.Destroyed) and not event.section),
        frozenset(event.rule for event in events),
        hashlib.sha256(dumps(encode(events)).encode()).digest(),
        game.verdict.reason,
        deeds_of(events, scenario),
    )


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C can't catch it while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _results(batch: Batch, games: int, jobs: int) -> Iterator[Result]:
    if min(jobs, games) == 1:
        yield from (play_one(batch, number) for number in range(games))
        return
    pool = ProcessPoolExecutor(min(jobs, games), multiprocessing.get_context("spawn"), _leave_interrupts_to_the_parent)
    try:
        for first in range(0, games, 1000):
            numbers = range(first, min(first + 1000, games))
            with _interrupts_held():
                results = pool.map(play_one, [batch] * len(numbers), numbers, chunksize=2)
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(batch: Batch, games: int, jobs: int = 1, on_game: Callable[[], None] | None = None) -> Tally:
    started = time.perf_counter()
    tally = Tally({side.id: 0 for side in _scenario(batch.source).sides})
    checksum = hashlib.sha256()
    for result in _results(batch, games, jobs):
        tally.games += 1
        if result.winner is None:
            tally.draws += 1
        else:
            tally.wins[result.winner] += 1
        tally.turns += result.turns
        tally.actions += result.actions
        tally.destroyed.update(result.destroyed)
        tally.rules.update(result.rules)
        tally.reasons[result.reason] += 1
        tally.deeds.update(result.deeds)
        checksum.update(result.digest)
        if on_game is not None:
            on_game()
    tally.seconds = time.perf_counter() - started
    tally.checksum = checksum.hexdigest()[:32]
    return tally
