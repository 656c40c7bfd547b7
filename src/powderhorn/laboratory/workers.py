"""Who plays the games. Results come in the order of their fixtures, so nothing depends on who played which."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Self

from powderhorn.api import FileError
from powderhorn.formats.bot_modules import loaded
from powderhorn.formats.problems import Problem
from powderhorn.laboratory.games import Fixture, Reply, Result, play_one
from powderhorn.wording.language import language

PATIENCE = 0.05  # seconds between looks at whether to stop
GRACE = 10.0  # seconds after a stop: a slow bot would take minutes over the typical games
_MOST_IN_A_PARCEL = 100  # games
_MOST_AHEAD = 16  # parcels for each worker, past one that is slow to come back


class Breakdown(FileError):
    """The workers have failed. The games that they did finish are good."""

    def __init__(self, cause: str) -> None:
        super().__init__([Problem("", None, cause)])


class Stop:
    """A wish to stop, from a button or from Ctrl-C. It never lands while a result is being counted."""

    def __init__(self) -> None:
        self.wishes = 0
        self._granted = 0
        self._deadline = math.inf
        self._at_once = False

    @property
    def wanted(self) -> bool:
        return self.wishes > self._granted or time.monotonic() > self._deadline

    def ask(self) -> None:
        self.wishes += 1

    def grant(self) -> None:
        """Lets the work that rounds a study off go on, for a while, unless a second wish stops that too."""
        if self.wishes:
            self._granted, self._deadline = 1, time.monotonic() + GRACE

    def on_signal(self, _number: int, _frame: object) -> None:
        self.ask()
        if self._at_once:
            self._at_once = False
            raise KeyboardInterrupt

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Inside this, Ctrl-C does not wait to be noticed: it raises KeyboardInterrupt."""
        self._at_once = True
        try:
            yield
        finally:
            self._at_once = False


class Workers:
    """This process alone. Its subclasses have others."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        pass

    def results(self, fixtures: Iterable[Fixture], stop: Stop) -> Iterator[Result]:
        """After a stop, those given are the first so many: a quick game is no likelier to be kept than a long one."""
        for batch, number in fixtures:
            try:
                with stop.at_once():
                    if stop.wanted:
                        return
                    result = play_one(batch, number)
            except KeyboardInterrupt:
                if stop.wanted:
                    return
                raise
            yield result


class DistantWorkers(Workers, ABC):
    """They are sent parcels of fixtures, each of about `parcel_seconds` of play, and only a few at a time."""

    parcel_seconds = 0.1

    def __init__(self) -> None:
        self.code = loaded.code()

    @abstractmethod
    def places(self) -> int:
        """How many parcels may be out at once."""

    @abstractmethod
    def send(self, ticket: int, parcel: list[Fixture], language: str) -> None: ...

    @abstractmethod
    def receive(self) -> dict[int, Reply]:
        """By ticket. It waits no longer than PATIENCE."""

    @abstractmethod
    def abandon(self) -> None:
        """Gives up the parcels that are out."""

    def results(self, fixtures: Iterable[Fixture], stop: Stop) -> Iterator[Result]:
        waiting = iter(fixtures)
        back: dict[int, Reply] = {}
        sent = given = games = 0
        seconds, more = 0.0, True
        try:
            while True:
                places = self.places()
                # Workers are fed before results are counted, so that they never wait for the counting.
                while (
                    more and not stop.wanted and sent - given - len(back) < places and len(back) < _MOST_AHEAD * places
                ):
                    size = min(self.parcel_seconds * games / (seconds or 1.0), _MOST_IN_A_PARCEL)
                    parcel = list(islice(waiting, max(int(size), 1)))
                    more = bool(parcel)
                    if more:
                        self.send(sent, parcel, language())
                        sent += 1
                while given in back:
                    reply = back.pop(given)
                    given += 1
                    yield from reply.results
                    if reply.fault is not None:
                        raise reply.fault
                if stop.wanted or (given == sent and not more):
                    return
                for ticket, reply in self.receive().items():
                    back[ticket] = reply
                    games, seconds = games + len(reply.results), seconds + reply.seconds
        finally:
            self.abandon()
