"""The computer's orders. At one screen the page asks for each; in a game by links the server gives them by itself."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress

from powderhorn.app.errors import RequestError
from powderhorn.app.games.match import Match
from powderhorn.app.games.matches import Matches
from powderhorn.app.limits import MOST_THREADS
from powderhorn.server.search_pool import SearchPool, give_order
from powderhorn.server.search_worker import Question

_AFTER_A_FAULT = 5.0  # seconds before it tries again to store an order
_QUICK = 0.05  # seconds
_log = logging.getLogger(__name__)


class Opponent:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self.thinkers = SearchPool()
        self._starter = ThreadPoolExecutor(1, "bots")
        self._movers = ThreadPoolExecutor(MOST_THREADS, "moves")  # a thread is made only if none is idle
        self._closing = threading.Event()
        matches.on_bots_move = self.prompt

    def resume(self) -> None:
        for key in self.matches.store.awaiting_bots():
            self.prompt(key)

    def close(self) -> None:
        self._closing.set()
        for pool in (self._starter, self._movers):
            pool.shutdown(cancel_futures=True)
        self.thinkers.close()

    def prompt(self, key: str) -> None:
        """One order. Storing it prompts the next, so games take turns."""
        with suppress(RuntimeError):  # it is closing
            self._starter.submit(self._start, key)

    def _start(self, key: str) -> None:
        """Quick moves are made one at a time, or they would crowd out the people's. A slow one is not waited for."""
        wait([self._movers.submit(self._move, key)], _QUICK)

    def _move(self, key: str) -> None:
        try:
            with self.matches.seated(key, None) as match:
                seat, revision = match.bot_awaited(), match.revision
            if seat is not None:
                with self.replied(key, None, revision):
                    pass
        except RequestError:
            pass  # it was deleted, or it moved on, which has prompted again
        except sqlite3.Error as error:
            _log.warning("The computer's order could not be stored: %s", error)
            if not self._closing.wait(_AFTER_A_FAULT):
                self.prompt(key)
        except Exception:
            _log.exception("The computer could not move in game %s", key)

    @contextmanager
    def replied(self, key: str, player: str | None, revision: int) -> Iterator[Match]:
        """The match, locked, just after the computer's order at that revision. It is open to others meanwhile.

        Nothing of a thought is kept, so after a restart it is simply asked for again. Whoever asks twice, as a
        reloaded page does, waits for the first thought and gets the same order.
        """
        seated = self.matches.seated
        with seated(key, player) as match:
            thinking, seed = match.thinking, f"{key}/{revision}"
        with thinking:
            with seated(key, player) as match:
                if match.replied == (revision, match.revision):
                    yield match
                    return
                bot, view = match.bot_at(revision)
                searches = bot == "search" and view.awaited.kind != "end_card"
                question = Question.about(view, seed) if searches else None
            searched = None if question is None else self.thinkers.search(question, self._closing)
            # Other bots think under the lock: a game's copies share what they have measured.
            with seated(key, player) as match:
                bot, view = match.bot_at(revision)
                game = match.game.copy()
                give_order(game, bot, view, seed, searched)
                self.matches.revise(match, game, player)
                match.replied = revision, match.revision
                yield match
