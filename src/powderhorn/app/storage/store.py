"""Games in one SQLite file. A write is on disk before it returns, and is whole or not there at all."""

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from powderhorn.app.seats.seats import OWNER, Company, Seat, SeatChange
from powderhorn.app.storage.database import open_database
from powderhorn.app.storage.restore_stamp import least_revision, renew_stamp
from powderhorn.formats.record.codec import dumps

SqlRow = tuple[Any, ...]  # only its query knows what it holds


class Revision(NamedTuple):
    """A change to a game: its first `kept` entries stay, and `entries` follow them."""

    game: str
    before: int  # the revision that it must be at
    after: int
    kept: int
    entries: str  # as JSON, like the summary
    summary: str
    giver: str | None  # who has seen them already
    updated: float


# One statement writes any number of revisions. Each statement more would queue again for the interpreter's lock.
_REVISING = """
PRAGMA temp_store = MEMORY;
CREATE TEMPORARY VIEW revising (game, revision, next, kept, entries, summary, giver, updated)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0;
CREATE TEMPORARY TRIGGER revise INSTEAD OF INSERT ON revising BEGIN
    SELECT RAISE(ABORT, 'stale')
        WHERE NOT EXISTS (SELECT 1 FROM lobbies WHERE game = new.game AND revision = new.revision);
    UPDATE lobbies SET revision = new.next, updated = new.updated, summary = new.summary, proposal = NULL
        WHERE game = new.game;
    DELETE FROM entries WHERE game = new.game AND step >= new.kept;
    UPDATE seat_log SET step = new.kept WHERE game = new.game AND step > new.kept;
    INSERT INTO entries SELECT new.game, new.kept + key, value FROM json_each(new.entries);
    UPDATE holders SET seen = new.kept + CASE player WHEN new.giver THEN json_array_length(new.entries) ELSE 0 END
        WHERE game = new.game AND (player = new.giver OR seen > new.kept);
END;
"""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = Lock()
        self._db = open_database(folder)
        self._db.executescript(_REVISING)
        self._least_revision = least_revision(self._db, folder)

    def close(self) -> None:
        with self._lock:
            renew_stamp(self._db, self.folder, self._least_revision)
            self._db.close()

    def halt(self) -> None:
        """Before a sudden exit: lets a write that is under way finish, and no other begin."""
        self._lock.acquire(timeout=5)

    def revision_after(self, revision: int) -> int:
        return max(revision + 1, self._least_revision)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def sql(self, statement: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[SqlRow]:
        """One statement, in a transaction of its own."""
        with self.transaction() as db:
            return db.execute(statement, values).fetchall()

    def create(self, game: str, host: str, setup: str, seats: list[Seat], entries: list[str], summary: str) -> None:
        with self.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?)", (game, setup))
            db.execute("INSERT INTO lobbies VALUES (?, ?, NULL, ?, 0, ?)", (game, host, time.time(), summary))
            for seat in seats:
                add_seat(db, game, seat)
                holders = [(game, seat.number, player, len(entries)) for player in seat.holders]
                db.executemany("INSERT INTO holders VALUES (?, ?, ?, ?)", holders)
            db.executemany("INSERT INTO entries VALUES (?, ?, ?)", [(game, *each) for each in enumerate(entries)])

    def revise(self, revisions: list[Revision]) -> bool:
        """All or none. False if one's game is not at the revision before it."""
        rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?)"] * len(revisions))
        try:
            self.sql(f"INSERT INTO revising VALUES {rows}", [value for revision in revisions for value in revision])
        except sqlite3.IntegrityError as error:
            if str(error) == "stale":
                return False
            raise
        return True

    def company(self, game: str) -> Company | None:
        with self.transaction() as db:
            row = db.execute("SELECT host FROM lobbies WHERE game = ?", (game,)).fetchone()
            log = db.execute("SELECT step, what, seat, who FROM seat_log WHERE game = ? ORDER BY rowid", (game,))
            changes = [SeatChange(*line) for line in log]
            return None if row is None else Company(row[0], seats_in(db, [game])[game], changes)


def add_seat(db: sqlite3.Connection, game: str, seat: Seat) -> None:
    """Or replaces it."""
    row = game, seat.number, seat.role, seat.side, seat.name, seat.units and dumps(seat.units), seat.bot
    db.execute("DELETE FROM seats WHERE game = ? AND number = ?", row[:2])
    db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, seat.token, seat.link))


def seats_in(db: sqlite3.Connection, games: list[str]) -> dict[str, list[Seat]]:
    among, keys = "WHERE game IN (SELECT value FROM json_each(?))", (dumps(games),)
    seats: dict[str, list[Seat]] = {game: [] for game in games}
    query = f"SELECT game, number, role, side, name, units, bot, token, link FROM seats {among} ORDER BY game, number"
    for game, number, role, side, name, units, *rest in db.execute(query, keys).fetchall():
        seats[game].append(Seat(number, role, side, name, units and json.loads(units), *rest))
    for game, number, player in db.execute(f"SELECT game, seat, player FROM holders {among}", keys).fetchall():
        seats[game][number].holders.add(player)
    return seats


def log_seat_change(db: sqlite3.Connection, game: str, what: str, seat: int, by: str) -> None:
    query = """INSERT INTO seat_log
               SELECT game, (SELECT count(*) FROM entries WHERE game = :game), :what, :seat,
                      CASE :by WHEN host THEN 'host' WHEN :owner THEN 'owner' ELSE 'guest' END
               FROM lobbies WHERE game = :game"""
    db.execute(query, {"game": game, "what": what, "seat": seat, "by": by, "owner": OWNER})
