"""The laboratory with no threads.

A second worker plays a run on its own copy of the folder, and sends what it stores.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from powderhorn.app.application import Caller
from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError
from powderhorn.app.storage.store import Store
from powderhorn.app.studies.form import RunForm
from powderhorn.app.studies.runs import BUSY, StudyRuns
from powderhorn.app.studies.stored import StudyRun
from powderhorn.laboratory.games import Fixture, Result
from powderhorn.laboratory.studies import Study
from powderhorn.laboratory.workers import Stop, Workers
from powderhorn.wording.language import _

_GOING_ON = "id = :id AND state IN ('running', 'stopping')"


class RunNewsForm(BaseModel):
    """The run's row as the second worker has it, and its results since the last news."""

    state: Literal["running", "stopping", "finished", "stopped", "failed"]
    played: int
    seconds: float
    trouble: str | None
    headline: str | None
    report: str | None
    results: list[tuple[str, str]]


class RunsPlayedElsewhere(StudyRuns):
    def all(self) -> list[StudyRun]:
        return self.stored.all()

    def start(self, form: RunForm, study: Study) -> str:
        if any(not run.over for run in self.stored.all()):
            raise RequestError("conflict", _(BUSY))
        return self.stored.add(form, study)

    def stop(self, key: str) -> None:
        self._background.store.sql(f"UPDATE runs SET state = 'stopping' WHERE {_GOING_ON}", {"id": key})


def take_news(caller: Caller, key: str, form: RunNewsForm) -> None:
    """That of a run which is over, or gone, is dropped."""
    values = form.model_dump(exclude={"results"}) | {"id": key}
    is_over = form.state not in ("running", "stopping")
    columns = [name for name in values if is_over or name in ("played", "seconds")]
    with caller.app.store.transaction() as db:
        changes = ", ".join(f"{name} = :{name}" for name in columns)
        if db.execute(f"UPDATE runs SET {changes} WHERE {_GOING_ON}", values).rowcount:
            db.executemany("INSERT OR IGNORE INTO run_results VALUES (?, ?, ?)", [(key, *r) for r in form.results])
            db.execute("DELETE FROM run_results WHERE run = ? AND ?", (key, is_over))


class _Reporter(Workers):
    """Plays the games, and sends the news after each. It can't hear of a stop, so for one it is begun anew."""

    def __init__(self, store: Store, key: str, send: Callable[[str], object]) -> None:
        self._store, self._key, self._send = store, key, send
        self._stopping = bool(store.sql("SELECT 1 FROM runs WHERE id = ? AND state = 'stopping'", (key,)))
        self._sent: int = store.sql("SELECT ifnull(max(rowid), 0) FROM run_results")[0][0]

    def results(self, fixtures: Iterable[Fixture], stop: Stop) -> Iterator[Result]:
        if self._stopping:
            stop.ask()
            stop.ask()  # the second wish forgoes the typical games, which would take as long again as any
        for result in super().results(fixtures, stop):
            yield result
            self.send_news()

    def send_news(self) -> None:
        names = [name for name in RunNewsForm.model_fields if name != "results"]
        [row] = self._store.sql(f"SELECT {', '.join(names)} FROM runs WHERE id = ?", (self._key,))
        query = "SELECT rowid, fixture, result FROM run_results WHERE run = ? AND rowid > ?"
        results = self._store.sql(query, (self._key, self._sent))
        self._sent = max([self._sent, *(each[0] for each in results)])
        news = dict(zip(names, row, strict=True))
        if results or news["state"] not in ("running", "stopping"):
            self._send(json.dumps(news | {"results": [each[1:] for each in results]}))


class _InThisWorker(Background):
    def __init__(self, store: Store, reporter: _Reporter) -> None:
        super().__init__(store)
        self._reporter = reporter

    def workers(self, games: int) -> Workers:
        return self._reporter


def play_run(folder: str, key: str, send: Callable[[str], object]) -> None:
    """To its end. Each piece of news is the JSON of a `RunNewsForm`."""
    store = Store(Path(folder))
    reporter = _Reporter(store, key, send)
    StudyRuns(_InThisWorker(store, reporter)).resume()
    reporter.send_news()
    store.close()
