"""Workers that belong to a Dask scheduler. It gives a lost worker's games to another, which plays them the same."""

import hashlib
import logging
import sys
import threading
import time
import warnings
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from powderhorn.api import FileError
from powderhorn.formats.bot_modules import BotCode
from powderhorn.formats.problems import file_error
from powderhorn.laboratory.games import Fixture, Reply, play_some
from powderhorn.laboratory.workers import PATIENCE, Breakdown, DistantWorkers
from powderhorn.wording.language import _, speaking

CONNECT_SECONDS = 5
FIRST_WORKER_SECONDS = 15
NEXT_WORKER_SECONDS = 60  # when the last has been lost
_COUNT_EVERY = 1.0  # seconds
_TALKERS = ("distributed", "tornado", "asyncio")  # their logs would tell of each trouble again, with a traceback


@cache
def edition() -> str:
    """A digest of Powderhorn's code. A worker with any other might give different results."""
    sources = sorted(path.read_text(encoding="utf-8") for path in Path(__file__).parents[1].rglob("*.py"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()


def play_afar(wanted: str, parcel: list[Fixture], language: str, code: BotCode | None = None) -> Reply:
    if wanted == edition():
        return play_some(parcel, language, code)
    with speaking(language):
        return Reply([], 0.0, _another_version())


def _another_version() -> FileError:
    return file_error("--scheduler", _("A worker has another version of Powderhorn than this one."))


class Cluster(DistantWorkers):
    parcel_seconds = 0.3

    def __init__(self, address: str) -> None:
        super().__init__()
        self.address = address
        self._client: Any = None  # Dask is an extra, and most of it has no types
        self._out: dict[int, Any] = {}  # futures, by ticket
        self._news = threading.Event()
        self._threads = 0
        self._counted = self._manned = 0.0  # when its workers were last counted, and when it last had any

    def __enter__(self) -> Self:
        try:
            import distributed
        except ImportError:
            command = f"{sys.executable} -m pip install distributed"
            cause = _("Dask is not installed. Install it with: {command}", command=command)
            raise file_error("--scheduler", cause) from None
        for name in list(logging.root.manager.loggerDict):
            if name.partition(".")[0] in _TALKERS:
                logging.getLogger(name).disabled = True
        try:
            with warnings.catch_warnings(action="ignore"):
                self._client = _connect(distributed.Client, self.address.strip() or "?")
        except Exception as error:  # a bad address is met with many kinds of error
            cause = _("No Dask scheduler answers at '{address}': {cause}", address=self.address, cause=_gist(error))
            raise file_error("--scheduler", cause) from None
        try:
            with self._troubles():
                self._client.run_on_scheduler(edition)  # it unpacks each task, so it needs Powderhorn too
                self._await_workers()
                # A worker without it, or with an older one, would die of its first task.
                if set(self._client.run(edition).values()) - {edition()}:
                    raise _another_version()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error: object) -> None:
        with suppress(Exception):  # the scheduler may have gone
            self._client.close(timeout=2)

    def _await_workers(self) -> None:
        deadline = time.monotonic() + FIRST_WORKER_SECONDS
        while not self._count():
            if time.monotonic() > deadline:
                raise Breakdown(_("The Dask scheduler at '{address}' has no workers.", address=self.address))
            time.sleep(0.1)

    def _count(self) -> int:
        self._threads = sum(self._client.nthreads(callback_timeout=30).values())
        self._counted = time.monotonic()
        if self._threads:
            self._manned = self._counted
        return self._threads

    @contextmanager
    def _troubles(self) -> Iterator[None]:
        try:
            yield
        except FileError:
            raise
        except (Exception, CancelledError) as error:
            if "No module named 'powderhorn" in str(error):  # from a worker it comes wrapped in another error
                cause = _("Install Powderhorn for the Dask scheduler and for each worker: {cause}", cause=_gist(error))
            else:
                cause = _("The Dask cluster at '{address}' failed: {cause}", address=self.address, cause=_gist(error))
            raise Breakdown(cause) from None

    def places(self) -> int:
        if time.monotonic() - self._counted > _COUNT_EVERY:
            with self._troubles():
                if not self._count() and self._counted - self._manned > NEXT_WORKER_SECONDS:
                    raise Breakdown(_("The Dask scheduler at '{address}' has no workers.", address=self.address))
        return 2 * max(self._threads, 1)

    def send(self, ticket: int, parcel: list[Fixture], language: str) -> None:
        with self._troubles():
            # As one callable, or Dask would search the fixtures for tasks. Earlier parcels go first.
            task = partial(play_afar, edition(), parcel, language, self.code)
            self._out[ticket] = self._client.submit(task, pure=False, priority=-ticket)
            self._out[ticket].add_done_callback(lambda _future: self._news.set())

    def receive(self) -> dict[int, Reply]:
        self._news.wait(PATIENCE)
        self._news.clear()
        replies: dict[int, Reply] = {}
        with self._troubles():
            for ticket, future in list(self._out.items()):
                # A finished parcel may be lost with its worker before it is fetched. It is then played again.
                with suppress(TimeoutError):
                    if future.done():
                        replies[ticket] = future.result(timeout=5)
                        del self._out[ticket]
        return replies

    def abandon(self) -> None:
        """To drop a future would not cancel its task, since its callback still holds it."""
        with suppress(Exception):  # the scheduler may have gone
            for future in self._out.values():
                future.release()
        self._out.clear()


def _connect(client: Callable[..., object], address: str) -> object:
    """Dask would wait for ever on a port that is open but not its own, such as its dashboard's."""
    made: Future[object] = Future()

    def attempt() -> None:
        try:
            made.set_result(client(address, timeout=CONNECT_SECONDS, set_as_default=False))
        except Exception as error:
            made.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    if not wait([made], 2 * CONNECT_SECONDS).done:
        raise TimeoutError(_("Something else seems to be listening there."))
    return made.result()


def _gist(error: BaseException) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__
