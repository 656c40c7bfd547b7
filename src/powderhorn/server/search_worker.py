"""What runs in a thinking process: a seat's view comes down a pipe, and an order goes back."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from powderhorn.api import Bot, Scenario, View, orders
from powderhorn.bots.search import DEFAULT_WORK, SearchBot
from powderhorn.formats.record.codec import Json
from powderhorn.formats.record.snapshots import decode_snapshot, encode_snapshot
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.model.dice import Dice
from powderhorn.model.scenario import Look
from powderhorn.rules.seeing.markers import with_looks

Maker = Callable[[str, Callable[[], bool]], Bot]  # from a seed, and a way to ask whether time is up


class Pipe(Protocol):
    def send(self, obj: object) -> None: ...
    def recv(self) -> Json: ...


@dataclass(frozen=True)
class Question:
    """A view as plain data, since compiled objects can't be pickled. It holds only what the seat may know."""

    source: str
    looks: tuple[Look, ...]
    snapshot: Json
    side: int
    disguises: dict[int, int]
    seed: str  # the bot's own, and nothing to do with the dice

    @staticmethod
    def about(view: View, seed: str) -> "Question":
        state = view.state
        return Question(
            state.scenario.source,
            state.scenario.looks,
            encode_snapshot(state, Dice(b"")),
            view.side,
            view.disguises,
            seed,
        )

    def view(self) -> View:
        state, _dice = decode_snapshot(self.snapshot, with_looks(_scenario(self.source), self.looks), b"")
        return View(state, self.side, self.disguises)


@lru_cache(maxsize=8)
def _scenario(source: str) -> Scenario:
    return stored_scenario(json.loads(source))


def search_bot(seed: str, out_of_time: Callable[[], bool]) -> Bot:
    """With work to spare, so that a quick machine plays better and the clock is what stops it."""
    return SearchBot(seed, 10 * DEFAULT_WORK, out_of_time)


def answer(question: Question, make: Maker, seconds: float) -> orders.Order:
    deadline = time.monotonic() + seconds
    return make(question.seed, lambda: time.monotonic() >= deadline).choose(question.view())


def serve(pipe: Pipe, make: Maker, seconds: float) -> None:
    """Until the pipe closes, which it does however the server ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's business
    if sys.platform != "win32":
        os.nice(5)  # on a busy machine the people's orders come first
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(answer(pipe.recv(), make, seconds))
