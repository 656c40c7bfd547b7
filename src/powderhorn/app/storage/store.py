"""Games in one SQLite file. A write is on disk before it returns, and is whole or not there at all."""

import json
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic_core import to_json

from powderhorn.app.seats.seats import OWNER, Seat, SeatChange
from powderhorn.app.storage.database import open_database
from powderhorn.app.storage.restore_stamp import least_revision, renew_stamp
from powderhorn.formats.record.codec import Json, dumps


@dataclass(frozen=True)
class Company:
    """Who started a game, who sits at it, and how they came to."""

    host: str
    seats: list[Seat]
    log: list[SeatChange]

    def admits(self, player: str) -> bool:
        return player in (self.host, OWNER) or any(player in seat.holders for seat in self.seats)


@dataclass(frozen=True)
class Stored:
    revision: int
    proposal: Json
    setup: Json
    company: Company
    entries: list[Json]


_Revision = tuple[str, int, int, int, str, str, str | None, float]  # a row of `revising`
_MOST_AT_ONCE = 100
_GATHERING = 0.01  # seconds that a busy store lets revisions gather, since each write costs more than each revision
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
        self._lock = threading.Lock()
        self._db = open_database(folder)
        self._db.executescript(_REVISING)
        self._folder = folder
        self._least_revision = least_revision(self._db, folder)
        self._waiting: deque[tuple[_Revision, Future[bool]]] = deque()
        self._writer = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._writer.shutdown()
        with self._lock:
            renew_stamp(self._db, self._folder, self._least_revision)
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

    def create(self, game: str, host: str, setup: Json, seats: list[Seat], entries: list[Json], summary: Json) -> None:
        with self.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?)", (game, dumps(setup)))
            db.execute("INSERT INTO lobbies VALUES (?, ?, NULL, ?, 0, ?)", (game, host, time.time(), dumps(summary)))
            for seat in seats:
                add_seat(db, game, seat)
                holders = [(game, seat.number, player, len(entries)) for player in seat.holders]
                db.executemany("INSERT INTO holders VALUES (?, ?, ?, ?)", holders)
            db.executemany("INSERT INTO entries VALUES (?, ?, ?)", [(game, i, dumps(e)) for i, e in enumerate(entries)])

    def revise(
        self, game: str, revision: int, kept: int, entries: list[Json], summary: Json, by: str | None
    ) -> Future[bool]:
        """Keeps the first entries and adds these, for the next revision. False if the game is not at `revision`.

        Revisions that arrive while one is being written go to the disk together, so a slow disk builds no queue.
        """
        outcome: Future[bool] = Future()
        outcome.set_running_or_notify_cancel()  # it is written even if nobody waits for it any more
        written = to_json(entries, inf_nan_mode="null").decode()
        row = game, revision, self.revision_after(revision), kept, written, dumps(summary), by, time.time()
        self._waiting.append((row, outcome))
        self._writer.submit(self._write_waiting)
        return outcome

    def _write_waiting(self) -> None:
        if self._waiting:
            batch = [self._waiting.popleft() for _revision in range(min(len(self._waiting), _MOST_AT_ONCE))]
            self._write(batch)
            if len(batch) > 1:
                time.sleep(_GATHERING)

    def _write(self, batch: list[tuple[_Revision, Future[bool]]]) -> None:
        rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?)"] * len(batch))
        try:
            with self.transaction() as db:
                db.execute(f"INSERT INTO revising VALUES {rows}", [value for row, _outcome in batch for value in row])
        except Exception as error:
            if len(batch) > 1:  # none is stored, and one game's trouble must not be another's
                for one in batch:
                    self._write([one])
            elif isinstance(error, sqlite3.IntegrityError) and str(error) == "stale":
                batch[0][1].set_result(False)
            else:
                batch[0][1].set_exception(error)
        else:
            for _row, outcome in batch:
                outcome.set_result(True)

    def propose(self, game: str, proposal: Json) -> None:
        with self.transaction() as db:
            db.execute("UPDATE lobbies SET proposal = ? WHERE game = ?", (proposal and dumps(proposal), game))

    def note_seen(self, game: str, player: str, steps: int) -> None:
        with self.transaction() as db:
            db.execute(
                "UPDATE holders SET seen = ? WHERE game = ? AND player = ? AND seen < ?", (steps, game, player, steps)
            )

    def seat_by_token(self, token: str) -> tuple[str, int] | None:
        """Its game and its number."""
        with self.transaction() as db:
            row = db.execute("SELECT game, number FROM seats WHERE token = ?", (token,)).fetchone()
        return None if row is None else (row[0], row[1])

    def delete(self, game: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def count(self, host: str | None = None) -> int:
        """Of the games and companions that a browser has started, or of all."""
        query = """SELECT (SELECT count(*) FROM lobbies WHERE :host IS NULL OR host = :host)
                        + (SELECT count(*) FROM tallies WHERE :host IS NULL OR player = :host)"""
        with self.transaction() as db:
            return int(db.execute(query, {"host": host}).fetchone()[0])

    def company(self, game: str) -> Company | None:
        with self.transaction() as db:
            return _company(db, game)

    def load(self, game: str) -> Stored | None:
        query = "SELECT revision, proposal, setup FROM lobbies JOIN games ON id = game WHERE id = ?"
        with self.transaction() as db:
            row, company = db.execute(query, (game,)).fetchone(), _company(db, game)
            entries = db.execute("SELECT entry FROM entries WHERE game = ? ORDER BY step", (game,)).fetchall()
        if row is None or company is None:
            return None
        return Stored(row[0], parsed(row[1]), json.loads(row[2]), company, [json.loads(text) for (text,) in entries])

    def awaiting_bots(self) -> list[str]:
        with self.transaction() as db:
            return [game for (game,) in db.execute("SELECT game FROM lobbies WHERE json_extract(summary, '$.driven')")]


def parsed(text: str | None) -> Json:
    return None if text is None else json.loads(text)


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
        seats[game].append(Seat(number, role, side, name, parsed(units), *rest))
    for game, number, player in db.execute(f"SELECT game, seat, player FROM holders {among}", keys).fetchall():
        seats[game][number].holders.add(player)
    return seats


def _company(db: sqlite3.Connection, game: str) -> Company | None:
    row = db.execute("SELECT host FROM lobbies WHERE game = ?", (game,)).fetchone()
    log = db.execute("SELECT step, what, seat, who FROM seat_log WHERE game = ? ORDER BY rowid", (game,)).fetchall()
    return None if row is None else Company(row[0], seats_in(db, [game])[game], [SeatChange(*line) for line in log])
