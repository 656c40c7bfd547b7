"""The `search` bot runs in other processes, so that it never holds up the server."""

import logging
import multiprocessing
import threading

from powderhorn.api import orders
from powderhorn.app.background import SECONDS, search_bot
from powderhorn.app.errors import stale
from powderhorn.laboratory.processes import cores, interrupts_held
from powderhorn.server.search_worker import SentView, serve

PATIENCE = 10.0  # seconds beyond a search's own, for a process to start and for its last rollout, before it is given up
_OVERRUN = 1.0  # seconds of that, after which other searches no longer wait for it
_MOST_PROCESSES = 4
_log = logging.getLogger(__name__)


class _Worker:
    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=serve, args=(theirs, search_bot, SECONDS), daemon=True)
        with theirs, interrupts_held():
            self.process.start()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class SearchPool:
    """Processes are started only as searches need them, and leave a core to the server.

    A search that overruns gives up its place, so that other games' searches go on in another process.
    """

    def __init__(self) -> None:
        self._size = max(1, min(cores() - 1, _MOST_PROCESSES))
        self._places = threading.Semaphore(self._size)
        self._idle: list[_Worker] = []
        self._lock = threading.Lock()

    def search(self, question: SentView, closing: threading.Event) -> orders.Order | None:
        """None if the process has died or hung. The next search starts another."""
        worker = None
        try:
            with self._places:
                if closing.is_set():
                    raise stale()  # it will be asked for again after the restart
                with self._lock:
                    worker = self._idle.pop() if self._idle else None
                worker = worker or _Worker()
                worker.pipe.send(question)
                if worker.pipe.poll(SECONDS + min(_OVERRUN, PATIENCE)):
                    return self._answer_of(worker)
            if not worker.pipe.poll(max(PATIENCE - _OVERRUN, 0.0)):
                raise TimeoutError("the search did not stop")
            return self._answer_of(worker)
        except (EOFError, OSError):
            _log.exception("The search gave no answer, so the scripted bot stands in")
            if worker is not None:
                worker.stop()  # or its late answer would be taken for the next question's
            return None

    def _answer_of(self, worker: _Worker) -> orders.Order:
        order: orders.Order = worker.pipe.recv()
        with self._lock:
            self._idle.append(worker)
            spare = self._idle.pop(0) if len(self._idle) > self._size else None
        if spare is not None:
            spare.stop()
        return order

    def close(self) -> None:
        """Once no search is under way."""
        with self._lock:
            while self._idle:
                self._idle.pop().stop()
