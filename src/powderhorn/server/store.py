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

from powderhorn.files.codec import Json, dumps
from powderhorn.server.database import NAME, open_database
from powderhorn.server.seats import Seat


@dataclass(frozen=True)
class Stored:
    revision: int
    host: str
    proposal: Json
    setup: Json
    seats: list[Seat]
    entries: list[Json]


@dataclass(frozen=True)
class Listing:
    """A game as one browser's list shows it."""

    id: str
    updated: float
    summary: Json
    hosted: bool
    seats: list[Seat]
    seen: int | None  # how many of its entries; None without a seat
    proposal: Json


_Revision = tuple[str, int, int, str, str, str | None, float]  # a row of `revising`
_MOST_AT_ONCE = 100
_GATHERING = 0.01  # seconds that a busy store lets revisions gather, since each write costs more than each revision
# One statement writes any number of revisions. Each statement more would queue again for the interpreter's lock.
_REVISING = """
PRAGMA temp_store = MEMORY;
CREATE TEMPORARY VIEW revising (game, revision, kept, entries, summary, giver, updated) AS SELECT 0, 0, 0, 0, 0, 0, 0;
CREATE TEMPORARY TRIGGER revise INSTEAD OF INSERT ON revising BEGIN
    SELECT RAISE(ABORT, 'stale')
        WHERE NOT EXISTS (SELECT 1 FROM lobbies WHERE game = new.game AND revision = new.revision);
    UPDATE lobbies SET revision = revision + 1, updated = new.updated, summary = new.summary, proposal = NULL
        WHERE game = new.game;
    DELETE FROM entries WHERE game = new.game AND step >= new.kept;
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
        # Every request asks for its game's revision, and must not wait for another game's write to reach the disk.
        self._reader_lock = threading.Lock()
        self._reader = sqlite3.connect(folder / NAME, check_same_thread=False)
        self._waiting: deque[tuple[_Revision, Future[bool]]] = deque()
        self._writer = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._writer.shutdown()
        with self._lock, self._reader_lock:
            self._reader.close()
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def create(self, game: str, host: str, setup: Json, seats: list[Seat], entries: list[Json], summary: Json) -> None:
        with self.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?)", (game, dumps(setup)))
            db.execute("INSERT INTO lobbies VALUES (?, ?, NULL, ?, 0, ?)", (game, host, time.time(), dumps(summary)))
            for seat in seats:
                row = (game, seat.number, seat.role, seat.side, seat.name, seat.units and dumps(seat.units))
                db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*row, seat.bot, seat.token))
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
        row = game, revision, kept, to_json(entries, inf_nan_mode="null").decode(), dumps(summary), by, time.time()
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
        rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(batch))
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

    def hold(self, game: str, seat: int, player: str, seen: int) -> None:
        with self.transaction() as db:
            db.execute("INSERT OR IGNORE INTO holders VALUES (?, ?, ?, ?)", (game, seat, player, seen))

    def leave(self, game: str, player: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM holders WHERE game = ? AND player = ?", (game, player))

    def relink(self, game: str, seat: int, token: str) -> None:
        with self.transaction() as db:
            db.execute("UPDATE seats SET token = ? WHERE game = ? AND number = ?", (token, game, seat))
            db.execute("DELETE FROM holders WHERE game = ? AND seat = ?", (game, seat))

    def delete(self, game: str, host: str) -> bool:
        """False if that is not its host."""
        query = "DELETE FROM games WHERE id IN (SELECT game FROM lobbies WHERE game = ? AND host = ?)"
        with self.transaction() as db:
            return bool(db.execute(query, (game, host)).rowcount)

    def revision(self, game: str) -> int | None:
        with self._reader_lock:
            rows = self._reader.execute("SELECT revision FROM lobbies WHERE game = ?", (game,)).fetchall()
        return int(rows[0][0]) if rows else None

    def count(self, host: str | None = None) -> int:
        """Of the games and companions that a browser has started, or of all."""
        query = """SELECT (SELECT count(*) FROM lobbies WHERE :host IS NULL OR host = :host)
                        + (SELECT count(*) FROM tallies WHERE :host IS NULL OR player = :host)"""
        with self.transaction() as db:
            return int(db.execute(query, {"host": host}).fetchone()[0])

    def is_party_to(self, game: str, player: str) -> bool:
        query = """SELECT 1 FROM holders WHERE game = :game AND player = :player
                   UNION SELECT 1 FROM lobbies WHERE game = :game AND host = :player"""
        with self.transaction() as db:
            return db.execute(query, {"game": game, "player": player}).fetchone() is not None

    def load(self, game: str) -> Stored | None:
        query = "SELECT revision, host, proposal, setup FROM lobbies JOIN games ON id = game WHERE id = ?"
        with self.transaction() as db:
            db.execute("BEGIN")  # Python begins one only to write, and a second server may be writing
            row = db.execute(query, (game,)).fetchone()
            seats = _seats(db, game)
            entries = db.execute("SELECT entry FROM entries WHERE game = ? ORDER BY step", (game,)).fetchall()
        if row is None:
            return None
        return Stored(
            row[0], row[1], _parsed(row[2]), json.loads(row[3]), seats, [json.loads(text) for (text,) in entries]
        )

    def games_of(self, player: str) -> list[Listing]:
        """The latest played first."""
        query = """SELECT game, updated, summary, host = :player, proposal,
                          (SELECT max(seen) FROM holders WHERE holders.game = lobbies.game AND player = :player)
                   FROM lobbies WHERE host = :player OR game IN (SELECT game FROM holders WHERE player = :player)
                   ORDER BY updated DESC"""
        with self.transaction() as db:
            return [
                Listing(game, updated, json.loads(summary), bool(hosted), _seats(db, game), seen, _parsed(proposal))
                for game, updated, summary, hosted, proposal, seen in db.execute(query, {"player": player}).fetchall()
            ]

    def awaiting_bots(self) -> list[str]:
        with self.transaction() as db:
            return [game for (game,) in db.execute("SELECT game FROM lobbies WHERE json_extract(summary, '$.driven')")]


def _parsed(text: str | None) -> Json:
    return None if text is None else json.loads(text)


def _seats(db: sqlite3.Connection, game: str) -> list[Seat]:
    query = "SELECT number, role, side, name, units, bot, token FROM seats WHERE game = ? ORDER BY number"
    seats = [
        Seat(number, role, side, name, _parsed(units), bot, token)
        for number, role, side, name, units, bot, token in db.execute(query, (game,)).fetchall()
    ]
    for number, player in db.execute("SELECT seat, player FROM holders WHERE game = ?", (game,)).fetchall():
        seats[number].holders.add(player)
    return seats
