"""The application's background work, done in threads and processes so that it holds up no request."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context

from powderhorn.api import View, orders
from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError
from powderhorn.app.games.match import LONGEST_PAUSE
from powderhorn.app.games.matches import Matches
from powderhorn.app.games.opponent import reply_unasked
from powderhorn.app.storage.store import Revision, Store
from powderhorn.laboratory.processes import Processes, cores
from powderhorn.laboratory.workers import Workers
from powderhorn.server.limits import MOST_THREADS
from powderhorn.server.search_pool import SearchPool
from powderhorn.server.search_worker import SentView

_MOST_AT_ONCE = 100  # revisions in one write
_GATHERING = 0.01  # seconds that a busy store lets revisions gather, since each write costs more than each revision
_AFTER_A_FAULT = 5.0  # seconds before the computer tries again to store an order
_QUICK = 0.05  # seconds
_log = logging.getLogger(__name__)


class ThreadedBackground(Background):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.searches = SearchPool()
        self.closing = threading.Event()
        self._unwritten: deque[tuple[Revision, Future[bool]]] = deque()
        self._writer = ThreadPoolExecutor(1, "store")
        self._study: threading.Thread | None = None

    def close(self) -> None:
        if self._study is not None:
            self._study.join()
        self.searches.close()
        self._writer.shutdown()

    def search(self, view: View, seed: str) -> orders.Order | None:
        return self.searches.search(SentView.of(view, seed), self.closing)

    def start(self, work: Callable[[], None]) -> None:
        self._study = threading.Thread(target=copy_context().run, args=[work], daemon=True)  # in the caller's language
        self._study.start()

    def workers(self, games: int) -> Workers:
        return Processes(min(cores(), games), background=True)

    def write(self, revision: Revision) -> bool:
        return self.begin_writing(revision).result()

    def begin_writing(self, revision: Revision) -> Future[bool]:
        """Revisions that arrive while one is being written go to the disk together, so a slow disk builds no queue."""
        outcome: Future[bool] = Future()
        outcome.set_running_or_notify_cancel()  # it is written even if nobody waits for it any more
        self._unwritten.append((revision, outcome))
        self._writer.submit(self._write_gathered)
        return outcome

    def _write_gathered(self) -> None:
        batch = [self._unwritten.popleft() for _revision in range(min(len(self._unwritten), _MOST_AT_ONCE))]
        together = False
        with suppress(Exception):  # one game's trouble must not be another's, so each is then tried alone
            together = len(batch) > 1 and self.store.revise([revision for revision, _outcome in batch])
        for revision, outcome in batch:
            try:
                outcome.set_result(together or self.store.revise([revision]))
            except Exception as error:
                outcome.set_exception(error)
        if len(batch) > 1:
            time.sleep(_GATHERING)


class BotThreads:
    """In games by links the server gives the computer's orders by itself, and ends a pause that goes on too long."""

    def __init__(self, matches: Matches, closing: threading.Event) -> None:
        self._matches, self._closing = matches, closing
        self._starter = ThreadPoolExecutor(1, "bots")
        self._movers = ThreadPoolExecutor(MOST_THREADS, "moves")  # a thread is made only if none is idle
        self._waiter = ThreadPoolExecutor(1, "pauses")  # all are as long, so they run out in their order

    def close(self) -> None:
        self._closing.set()
        for pool in (self._waiter, self._starter, self._movers):
            pool.shutdown(cancel_futures=True)

    def prompt(self, key: str) -> None:
        """One order. Storing it prompts the next, so games take turns."""
        with suppress(RuntimeError):  # it is closing
            # Quick moves are made one at a time, or they would crowd out the people's. A slow one is not waited for.
            self._starter.submit(lambda: wait([self._movers.submit(self._move, key)], _QUICK))

    def prompt_after_pause(self, key: str) -> None:
        due = time.monotonic() + LONGEST_PAUSE + _QUICK
        with suppress(RuntimeError):
            self._waiter.submit(self._prompt_at, due, key)

    def _prompt_at(self, due: float, key: str) -> None:
        if not self._closing.wait(due - time.monotonic()):
            self.prompt(key)

    def _move(self, key: str) -> None:
        try:
            reply_unasked(self._matches, key)
        except RequestError:
            pass  # it was deleted, or it moved on, which has prompted again
        except sqlite3.Error as error:
            _log.warning("The computer's order could not be stored: %s", error)
            if not self._closing.wait(_AFTER_A_FAULT):
                self.prompt(key)
        except Exception:
            _log.exception("The computer could not move in game %s", key)
