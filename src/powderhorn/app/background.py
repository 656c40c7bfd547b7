"""The work that must wait or is long. Here it is done at once; a server does it in threads and processes instead."""

import time
from collections.abc import Callable

from powderhorn.api import Bot, View, orders
from powderhorn.app.storage.store import Revision, Store
from powderhorn.bots.search import DEFAULT_WORK, SearchBot
from powderhorn.laboratory.workers import Workers

SECONDS = 1.0  # for one of the search's decisions
BotMaker = Callable[[str, Callable[[], bool]], Bot]  # from a seed, and a way to ask whether time is up


def search_bot(seed: str, out_of_time: Callable[[], bool]) -> Bot:
    """With work to spare, so that a quick machine plays better and the clock is what stops it."""
    return SearchBot(seed, 10 * DEFAULT_WORK, out_of_time)


def timed_choice(make: BotMaker, view: View, seed: str, seconds: float) -> orders.Order:
    deadline = time.monotonic() + seconds
    return make(seed, lambda: time.monotonic() >= deadline).choose(view)


class Background:
    def __init__(self, store: Store) -> None:
        self.store = store

    def write(self, revision: Revision) -> bool:
        """Returns once it is on disk. False if the game has moved on."""
        return self.store.revise([revision])

    def search(self, view: View, seed: str) -> orders.Order | None:
        """The `search` bot's order, or None if it could not be had."""
        return timed_choice(search_bot, view, seed, SECONDS)

    def start(self, work: Callable[[], None]) -> None:
        """It may return before the work is done."""
        work()

    def workers(self, games: int) -> Workers:
        """Who is to play a study of so many games."""
        return Workers()
