"""The results of a run's games, stored as they come, so that after a restart none is played twice."""

import hashlib
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, tee

from pydantic import TypeAdapter

from powderhorn import __version__
from powderhorn.app.storage.store import Store
from powderhorn.laboratory.games import Batch, Fixture, Result
from powderhorn.laboratory.workers import Stop, Workers

_EVERY = 1.0  # seconds between writes
_RESULT = TypeAdapter(tuple[Result], config={"ser_json_bytes": "base64", "val_json_bytes": "base64"})


@lru_cache(maxsize=32)
def _batch_key(batch: Batch) -> str:
    """Another release's bots may play otherwise, so its games are never mixed with this one's."""
    return hashlib.sha256(repr((__version__, batch)).encode()).hexdigest()[:16]


def _key(fixture: Fixture) -> str:
    return f"{_batch_key(fixture[0])}/{fixture[1]}"


class Journal(Workers):
    """Gives back the results that it has, and has the other `workers` play the rest.

    `progress` tells the games counted and the seconds spent, which are stored with them.
    """

    def __init__(self, store: Store, run: str, workers: Workers, progress: Callable[[], tuple[int, float]]) -> None:
        self._store, self._run, self._workers, self._progress = store, run, workers, progress
        self._unwritten: list[tuple[str, str, str]] = []
        self._written_at = time.monotonic()

    def results(self, fixtures: Iterable[Fixture], stop: Stop) -> Iterator[Result]:
        waiting = iter(fixtures)
        for fixture in waiting:
            if (result := self._stored(fixture)) is None:
                yield from self._played(chain([fixture], waiting), stop)
                return
            yield result

    def _stored(self, fixture: Fixture) -> Result | None:
        rows = self._store.sql(
            "SELECT result FROM run_results WHERE run = ? AND fixture = ?", (self._run, _key(fixture))
        )
        return _RESULT.validate_json(rows[0][0])[0] if rows else None

    def _played(self, fixtures: Iterable[Fixture], stop: Stop) -> Iterator[Result]:
        sent, awaited = tee(fixtures)
        for result in self._workers.results(sent, stop):
            self._unwritten.append((self._run, _key(next(awaited)), _RESULT.dump_json((result,)).decode()))
            if time.monotonic() - self._written_at >= _EVERY:
                self.write()
            yield result

    def write(self) -> None:
        """On a full disk the run goes on, and the next write tries again."""
        with suppress(sqlite3.OperationalError):
            with self._store.transaction() as db:
                db.executemany("INSERT OR IGNORE INTO run_results VALUES (?, ?, ?)", self._unwritten)
                db.execute("UPDATE runs SET played = ?, seconds = ? WHERE id = ?", (*self._progress(), self._run))
            self._unwritten.clear()
        self._written_at = time.monotonic()
