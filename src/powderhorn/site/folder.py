"""The data folder, which the browser keeps, and the application that is opened on it."""

import tempfile
import time
from contextlib import chdir
from pathlib import Path

from powderhorn.app.application import Application, Caller
from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError
from powderhorn.app.results import Download
from powderhorn.app.storage import backups
from powderhorn.app.storage.folder import read_note, write_note
from powderhorn.app.storage.store import Store
from powderhorn.site.laboratory import RunsPlayedElsewhere
from powderhorn.wording.language import _

_LANGUAGE = "language"


class BrowsersFolder:
    """It is opened only when it is needed, so that a damaged one can still be replaced by a backup."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.mkdir(exist_ok=True)
        self._application: Application | None = None

    def caller(self) -> Caller:
        """Whoever holds the device is its owner."""
        if self._application is None:
            store = Store(self.path)
            self._application = Application(store)
            self._application.runs = RunsPlayedElsewhere(Background(store))
        return Caller(self._application, owner=True)

    def close(self) -> None:
        """Before its files are replaced."""
        if self._application is not None:
            self._application.store.close()
        self._application = None

    def run_in_play(self) -> str:
        """The laboratory's run, and its state. Empty if none is going on."""
        query = "SELECT id || ' ' || state FROM runs WHERE state IN ('running', 'stopping') ORDER BY rowid DESC"
        rows = [] if self._application is None else self._application.store.sql(query)
        return str(rows[0][0]) if rows else ""

    @property
    def language(self) -> str:
        return read_note(self.path / _LANGUAGE)

    def choose_language(self, code: str) -> None:
        write_note(self.path / _LANGUAGE, code)

    def backup(self) -> Download:
        self.caller()
        with tempfile.TemporaryDirectory() as scratch:
            backups.back_up(self.path, Path(scratch, "copy"))
            return Download(f"powderhorn-{time.strftime('%Y-%m-%d')}.sqlite3", Path(scratch, "copy").read_bytes())

    def restore(self, file: bytes, name: str) -> None:
        """The `name` is for the messages."""
        self.close()
        backup = Path(Path(name[-100:]).name.strip(".") or "backup")
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            backup.write_bytes(file)
            backups.restore(self.path, backup)

    def earlier_files(self) -> list[Path]:
        """The databases that a backup or an upgrade has replaced."""
        return sorted(self.path.glob("games-*.sqlite3"))

    def earlier_file(self, name: str) -> Path:
        for file in self.earlier_files():
            if file.name == name:
                return file
        raise RequestError("missing", _("There is no such file."))
