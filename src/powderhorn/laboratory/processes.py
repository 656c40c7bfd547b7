"""Workers that are processes of this machine.

Each has a pipe of its own. The standard pools share one, so a worker can't safely be ended in the middle of a game.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Self

from powderhorn.formats.system_errors import system_cause
from powderhorn.laboratory.games import Fixture, Reply, play_some
from powderhorn.laboratory.workers import PATIENCE, Breakdown, DistantWorkers
from powderhorn.wording.language import _

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

MOST_WORKERS = 61  # Windows allows no more


def cores() -> int:
    """Those that this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def _work(pipe: Connection, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and is the parent's to answer
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork has the parent's handler, which would only note it
    sys.stdout = sys.stderr  # a bot's prints must not get into the JSON
    if background and hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError, KeyboardInterrupt):
        threading.Thread(target=_end_with_the_parent, daemon=True).start()
        while True:
            pipe.send(play_some(*pipe.recv()))
    os._exit(0)


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _may_fork() -> bool:
    """A fork starts at once, with nothing to import, but is safe only in a process that has one thread."""
    threads = Path("/proc/self/task")
    return sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1


@contextmanager
def interrupts_held(spawning: bool = True) -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C can't catch it while it is still importing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
        return
    if spawning:
        resource_tracker.ensure_running()  # as it starts, it lets interrupts through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Processes(DistantWorkers):
    """Those in the `background` give way to other work, and never keep this process from ending."""

    def __init__(self, count: int, background: bool = False) -> None:
        super().__init__()
        self.count = min(count, MOST_WORKERS)
        self.background = background
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, int] = {}  # with which ticket

    def __enter__(self) -> Self:
        for _each in range(self.count):
            self._start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._end(list(self._processes))

    def _start(self) -> Connection:
        spawning = not _may_fork()
        make: Callable[..., BaseProcess] = multiprocessing.get_context("spawn").Process
        if sys.platform == "linux" and not spawning:
            make = multiprocessing.get_context("fork").Process
        try:
            ours, theirs = multiprocessing.Pipe()
            process = make(target=_work, args=(theirs, self.background), daemon=self.background)
            with theirs, interrupts_held(spawning):
                process.start()
        except OSError as error:
            self._end(list(self._processes))
            raise Breakdown(
                _("A worker can't be started: {cause}. Try fewer jobs.", cause=system_cause(error))
            ) from None
        self._processes[ours] = process
        return ours

    def _end(self, pipes: list[Connection]) -> None:
        for pipe in pipes:
            self._processes[pipe].terminate()
        for pipe in pipes:
            process = self._processes.pop(pipe)
            process.join(0.5)
            process.kill()
            process.join()
            pipe.close()

    def places(self) -> int:
        return self.count

    def send(self, ticket: int, parcel: list[Fixture], language: str) -> None:
        pipe = next((pipe for pipe in self._processes if pipe not in self._busy), None) or self._start()
        self._busy[pipe] = ticket
        with suppress(OSError):  # a worker that has died is found out as its reply is read
            pipe.send((parcel, language, self.code))

    def receive(self) -> dict[int, Reply]:
        ready = wait(list(self._busy), PATIENCE) if self._busy else []
        try:
            return {self._busy.pop(pipe): pipe.recv() for pipe in list(self._busy) if pipe in ready}
        except (EOFError, OSError):
            raise Breakdown(_("A worker was stopped, perhaps for want of memory. Try fewer jobs.")) from None

    def abandon(self) -> None:
        self._end([pipe for pipe in self._busy if pipe in self._processes])
        self._busy.clear()
