"""Games in one SQLite file. A write is on disk before it returns, and is whole or not there at all."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from powderhorn.files.codec import Json, dumps
from powderhorn.files.problems import file_error
from powderhorn.wording.language import _

FORMAT = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, updated REAL NOT NULL,
    setup TEXT NOT NULL, summary TEXT NOT NULL);
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, side TEXT NOT NULL, bot TEXT, player TEXT,
    PRIMARY KEY (game, side));
CREATE INDEX seats_by_player ON seats (player);
CREATE TABLE entries (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, step INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (game, step));
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# Run at every opening, so that a file made without these tables gets them.
_COMPANION_SCHEMA = """
CREATE TABLE IF NOT EXISTS tallies (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    setup TEXT NOT NULL, summary TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS tallies_by_player ON tallies (player);
CREATE TABLE IF NOT EXISTS tally_entries (
    tally TEXT NOT NULL REFERENCES tallies ON DELETE CASCADE, step INTEGER NOT NULL,
    told TEXT NOT NULL, after TEXT NOT NULL, PRIMARY KEY (tally, step));
"""


@dataclass(frozen=True)
class Seat:
    """Held by a bot, by name, or by a player, by the hash of their key."""

    side: str
    bot: str | None
    player: str | None


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / "games.sqlite3"
        self._lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, check_same_thread=False)
            found = self._db.execute("PRAGMA user_version").fetchone()[0]
            if found > FORMAT:
                cause = _("This file is in format {found}, which needs a newer Powderhorn.", found=found)
                raise file_error(str(path), cause)
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            if not found:
                self._db.executescript(_SCHEMA)
            self._db.executescript(_COMPANION_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise file_error(str(path), _("Games can't be kept here: {cause}.", cause=error)) from None

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def create(self, game: str, setup: Json, seats: list[Seat], entries: list[Json], summary: Json) -> None:
        with self.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, 0, ?, ?, ?)", (game, time.time(), dumps(setup), dumps(summary)))
            db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", [(game, s.side, s.bot, s.player) for s in seats])
            self._write_entries(db, game, 0, entries)

    def revise(self, game: str, revision: int, kept: int, entries: list[Json], summary: Json) -> bool:
        """Keeps the first entries and adds these, for the next revision. False if the game is not at `revision`."""
        update = "UPDATE games SET revision = revision + 1, updated = ?, summary = ? WHERE id = ? AND revision = ?"
        with self.transaction() as db:
            if not db.execute(update, (time.time(), dumps(summary), game, revision)).rowcount:
                return False
            self._write_entries(db, game, kept, entries)
        return True

    def _write_entries(self, db: sqlite3.Connection, game: str, kept: int, entries: list[Json]) -> None:
        db.execute("DELETE FROM entries WHERE game = ? AND step >= ?", (game, kept))
        rows = [(game, kept + i, dumps(entry)) for i, entry in enumerate(entries)]
        db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)

    def delete(self, game: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def revision(self, game: str) -> int | None:
        with self.transaction() as db:
            row = db.execute("SELECT revision FROM games WHERE id = ?", (game,)).fetchone()
        return None if row is None else int(row[0])

    def load(self, game: str) -> tuple[Json, list[Seat], list[Json]]:
        """Its setup, seats and entries."""
        with self.transaction() as db:
            setup = db.execute("SELECT setup FROM games WHERE id = ?", (game,)).fetchone()[0]
            seats = db.execute("SELECT side, bot, player FROM seats WHERE game = ? ORDER BY rowid", (game,)).fetchall()
            entries = db.execute("SELECT entry FROM entries WHERE game = ? ORDER BY step", (game,)).fetchall()
        return json.loads(setup), [Seat(*row) for row in seats], [json.loads(row[0]) for row in entries]

    def games_of(self, player: str) -> list[Json]:
        """Their summaries, the latest played first."""
        query = """SELECT id, updated, summary FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?)
                   ORDER BY updated DESC"""
        with self.transaction() as db:
            rows = db.execute(query, (player,)).fetchall()
        return [{"id": game, "updated": updated, **json.loads(summary)} for game, updated, summary in rows]
