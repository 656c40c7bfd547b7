"""What runs in a search process: a seat's view comes down a pipe, and an order goes back."""

import os
import signal
import sys
from contextlib import suppress
from dataclasses import astuple, dataclass
from typing import Any, Protocol

from powderhorn.api import View
from powderhorn.app.background import BotMaker, timed_choice
from powderhorn.app.games.matches import shared_scenario
from powderhorn.formats.record.snapshots import decode_snapshot, encode_snapshot
from powderhorn.model.dice import Dice
from powderhorn.model.scenario import Look
from powderhorn.model.secrets import Secret, Secrets
from powderhorn.rules.seeing.markers import with_looks


class Pipe(Protocol):
    """It has a class of its own on Windows."""

    def send(self, obj: object) -> None: ...
    def recv(self) -> "SentView": ...


@dataclass(frozen=True)
class SentView:
    """A view as plain data, since compiled objects can't be pickled. It holds only what the seat may know."""

    source: str
    looks: tuple[Look, ...]
    snapshot: dict[str, object]
    side: int
    secrets: list[tuple[Any, ...]]
    seed: str  # the bot's own, and nothing to do with the dice

    @staticmethod
    def of(view: View, seed: str) -> "SentView":
        scenario, snapshot = view.state.scenario, encode_snapshot(view.state, Dice(b""))
        return SentView(
            scenario.source, scenario.looks, snapshot, view.side, list(map(astuple, view.secrets.held)), seed
        )

    def view(self) -> View:
        state, _dice = decode_snapshot(self.snapshot, with_looks(shared_scenario(self.source), self.looks), b"")
        return View(state, self.side, Secrets(tuple(Secret(*each) for each in self.secrets)))


def serve(pipe: Pipe, make: BotMaker, seconds: float) -> None:
    """Until the pipe closes, which it does however the server ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's business
    if sys.platform != "win32":
        os.nice(5)  # on a busy machine the people's orders come first
    with suppress(EOFError, ConnectionError):
        while True:
            sent = pipe.recv()
            pipe.send(timed_choice(make, sent.view(), sent.seed, seconds))
