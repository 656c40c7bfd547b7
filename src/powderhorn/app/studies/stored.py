"""The laboratory's runs in the database."""

import json
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Literal, TypeVar

from powderhorn.api import Scenario
from powderhorn.app.storage.store import Store
from powderhorn.app.studies.form import RunForm
from powderhorn.formats.record.codec import dumps
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.laboratory.reports.report import StudyReport, report_of, stored_report, stored_text
from powderhorn.laboratory.studies import Study
from powderhorn.wording.language import in_language, language, languages, speaking
from powderhorn.wording.terms import title_of

KEPT = 20  # runs
RunState = Literal["running", "stopping", "finished", "stopped", "failed"]
_Made = TypeVar("_Made")


@dataclass(frozen=True)
class StudyRun:
    """Its texts are in the reader's language, but for its `trouble`, which is in the `language` it was begun in."""

    id: str
    started: float
    language: str
    title: str
    draft: str | None  # the owner's own battle that its advice is for
    state: RunState
    played: int
    planned: int
    seconds: float
    trouble: str | None
    headline: str | None  # of its report, if it has one

    @property
    def over(self) -> bool:
        return self.state not in ("running", "stopping")


def _by_language(make: Callable[[], _Made]) -> dict[str, _Made]:
    made = {}
    for code in languages():
        with speaking(code):
            made[code] = make()
    return made


class StoredRuns:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, form: RunForm, study: Study) -> str:
        """The oldest makes room for it."""
        key, title = secrets.token_hex(6), dumps(_by_language(lambda: title_of(study.scenario)))
        row = key, time.time(), language(), form.model_dump_json(), study.scenario.source, title, form.draft
        with self._store.transaction() as db:
            query = "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, 'running', 0, ?, 0, NULL, NULL, NULL)"
            db.execute(query, (*row, study.planned))
            db.execute("DELETE FROM runs WHERE id NOT IN (SELECT id FROM runs ORDER BY rowid DESC LIMIT ?)", (KEPT,))
        return key

    def all(self) -> list[StudyRun]:
        """The latest first."""
        names = [field.name for field in fields(StudyRun)]
        runs = []
        for row in self._store.sql(f"SELECT {', '.join(names)} FROM runs ORDER BY rowid DESC"):
            values = dict(zip(names, row, strict=True))
            for name in ("title", "headline"):
                values[name] = values[name] and in_language(json.loads(values[name]))
            runs.append(StudyRun(**values))
        return runs

    def _text(self, key: str, column: str) -> str:
        text: str = self._store.sql(f"SELECT {column} FROM runs WHERE id = ?", (key,))[0][0]
        return text

    def form(self, key: str) -> RunForm:
        return RunForm.model_validate_json(self._text(key, "form"))

    def scenario(self, key: str) -> Scenario:
        return stored_scenario(json.loads(self._text(key, "scenario")))

    def report(self, key: str) -> StudyReport:
        return stored_report(self._text(key, "report"))

    def finish(self, key: str, study: Study | None, trouble: str | None) -> None:
        """Its report takes the place of its games' results."""
        values = {"id": key, "trouble": trouble, "played": 0, "seconds": 0.0, "headline": None, "report": None}
        values["state"] = "failed" if trouble or not study else "stopped" if study.cut_short else "finished"
        if study is not None and study.played:
            reports = _by_language(lambda: report_of(study))
            values["headline"] = dumps({code: report.found["headline"] for code, report in reports.items()})
            values |= {"played": study.played, "seconds": study.seconds, "report": stored_text(reports)}
        with self._store.transaction() as db:
            db.execute(f"UPDATE runs SET {', '.join(f'{name} = :{name}' for name in values)} WHERE id = :id", values)
            db.execute("DELETE FROM run_results WHERE run = ?", (key,))

    def tie_to(self, key: str, draft: str) -> None:
        self._store.sql("UPDATE runs SET draft = ? WHERE id = ?", (draft, key))

    def replay(self, key: str, place: int) -> str | None:
        """The game that was made from one of its typical games, unless that has been deleted."""
        rows = self._store.sql("SELECT game FROM run_replays WHERE run = ? AND place = ?", (key, place))
        return rows[0][0] if rows else None

    def note_replay(self, key: str, place: int, game: str) -> None:
        self._store.sql("INSERT OR REPLACE INTO run_replays VALUES (?, ?, ?)", (key, place, game))
