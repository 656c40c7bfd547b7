"""The computer's choice of an order. A search runs in another process, so that it never holds up the server."""

import logging
import multiprocessing
from queue import LifoQueue

from powderhorn.api import View, orders
from powderhorn.bots.roster import make_bot
from powderhorn.lab.processes import cores, interrupts_held
from powderhorn.server.thinker import Question, search_bot, serve

SECONDS = 1.0  # for one decision
PATIENCE = 10.0  # seconds beyond that, for a process to start and for its last rollout, before it is given up
_MOST_PROCESSES = 4
_log = logging.getLogger(__name__)


def next_order(bot: str, view: View, seed: str, searched: orders.Order | None) -> orders.Order:
    """A bot's slip must not cost a player their game: the scripted bot stands in, or else the unit waits."""
    if view.awaited.kind == "end_card":  # the seat was a person's, in the game that this one was taken over from
        return orders.EndCard()
    for name in dict.fromkeys([bot, "scripted"]):
        try:
            order = searched if name == "search" else make_bot(name, seed).choose(view)
            if order is not None:
                view.check(order)
                return order
        except Exception:
            _log.exception("The bot '%s' gave no legal order", name)
    return orders.Action(view.awaited.units[0])


class _Worker:
    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=serve, args=(theirs, search_bot, SECONDS), daemon=True)
        with theirs, interrupts_held():
            self.process.start()

    def ask(self, question: Question) -> orders.Order:
        self.pipe.send(question)
        if not self.pipe.poll(SECONDS + PATIENCE):
            raise TimeoutError("the search did not stop")
        order: orders.Order = self.pipe.recv()
        return order

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Thinkers:
    """Processes are started only as searches need them, and leave a core to the server."""

    def __init__(self) -> None:
        self._size = max(1, min(cores() - 1, _MOST_PROCESSES))
        self._idle: LifoQueue[_Worker | None] = LifoQueue()  # None is the right to start one
        for _ in range(self._size):
            self._idle.put(None)

    def search(self, question: Question) -> orders.Order | None:
        """None if the process has died or hung. The next search starts another."""
        worker = self._idle.get()
        try:
            worker = worker or _Worker()
            return worker.ask(question)
        except (EOFError, OSError):
            _log.exception("The search gave no answer, so the scripted bot stands in")
            if worker is not None:
                worker.stop()  # or its late answer would be taken for the next question's
            worker = None
            return None
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        """Waits for any search that is under way."""
        for worker in [self._idle.get() for _ in range(self._size)]:
            if worker is not None:
                worker.stop()
            self._idle.put(None)
