"""The SQLite file: its formats, the way from each to the next, and backing it up."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from powderhorn.files.problems import FileError, file_error, unwritable
from powderhorn.wording.language import _

NAME = "games.sqlite3"
OLDEST_SQLITE = (3, 28)  # for VACUUM INTO from a file that is open only to read
_COMPANION = """
CREATE TABLE IF NOT EXISTS tallies (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    setup TEXT NOT NULL, summary TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS tallies_by_player ON tallies (player);
CREATE TABLE IF NOT EXISTS tally_entries (
    tally TEXT NOT NULL REFERENCES tallies ON DELETE CASCADE, step INTEGER NOT NULL,
    told TEXT NOT NULL, after TEXT NOT NULL, PRIMARY KEY (tally, step));
"""
# Each takes a file from the format before to its own. A new file goes through them all. Never edit one: add the next.
_UPGRADES = [
    """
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
""",
    _COMPANION
    + """
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE lobbies (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, host TEXT NOT NULL, proposal TEXT,
    updated REAL NOT NULL, revision INTEGER NOT NULL, summary TEXT NOT NULL);
CREATE INDEX lobbies_by_host ON lobbies (host);
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, role TEXT NOT NULL,
    side TEXT, name TEXT NOT NULL, units TEXT, bot TEXT, token TEXT UNIQUE, PRIMARY KEY (game, number));
CREATE TABLE holders (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, player TEXT NOT NULL,
    seen INTEGER NOT NULL, PRIMARY KEY (game, seat, player));
CREATE INDEX holders_by_player ON holders (player);
CREATE TEMPORARY VIEW numbered AS
    SELECT *, row_number() OVER (PARTITION BY game ORDER BY rowid) - 1 AS number FROM old_seats;
INSERT INTO seats SELECT game, number, 'player', side, '', NULL, bot, NULL FROM numbered;
INSERT INTO holders
    SELECT game, number, player, (SELECT count(*) FROM entries WHERE entries.game = numbered.game)
    FROM numbered WHERE player IS NOT NULL;
INSERT INTO lobbies
    SELECT id, (SELECT max(player) FROM old_seats WHERE game = id), NULL, updated, revision, summary FROM games;
DROP VIEW numbered;
DROP TABLE old_seats;
CREATE TABLE new_games (id TEXT PRIMARY KEY, setup TEXT NOT NULL);
INSERT INTO new_games SELECT id, setup FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
""",
    # From here on an entry may leave out the units that did not change.
    """
CREATE TABLE drafts (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    name TEXT NOT NULL, data TEXT NOT NULL, original TEXT);
CREATE INDEX drafts_by_player ON drafts (player);
""",
]
FORMAT = len(_UPGRADES)


def _check_sqlite() -> None:
    """Python uses the system's, which before 3.38 might be built without JSON."""
    with closing(sqlite3.connect(":memory:")) as db, suppress(sqlite3.OperationalError):
        if sqlite3.sqlite_version_info >= OLDEST_SQLITE and db.execute("SELECT json_valid('[]')").fetchone():
            return
    text = _(
        "Powderhorn needs SQLite {oldest} or newer, with JSON, and this Python has {found}. Install a newer Python.",
        oldest=".".join(map(str, OLDEST_SQLITE)),
        found=sqlite3.sqlite_version,
    )
    raise file_error("", text)


def _uri(absolute: PurePath) -> str:
    """`as_uri` would make a host of the server in a Windows share's path, and SQLite refuses a host."""
    return f"file://{'' if absolute.as_posix().startswith('/') else '/'}{quote(os.fsencode(absolute.as_posix()), '/:')}"


def _reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{_uri(path.resolve())}?mode=ro", uri=True)


def _roll_back(path: Path) -> None:
    """A crash before the file is in WAL mode leaves a journal, which only a writer can undo."""
    if path.with_name(f"{path.name}-journal").exists():
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version")


def _damaged(path: Path, cause: object) -> FileError:
    text = _(
        "This file is damaged, or is not Powderhorn's ({cause}). It is left as it was. "
        "Put a backup in its place, or move it away.",
        cause=cause,
    )
    return file_error(str(path), text)


def _format_of(path: Path) -> int:
    """Read without the right to write, so that a file that is refused stays as it is."""
    _check_sqlite()
    if not path.exists():
        return 0
    try:
        _roll_back(path)
        with closing(_reading(path)) as db:
            found: int = db.execute("PRAGMA user_version").fetchone()[0]
            if found > FORMAT:
                text = _("This file is in format {found}, which needs a newer Powderhorn.", found=found)
                raise file_error(str(path), text)
            tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            fault = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.OperationalError:
        raise  # locked or unreadable, which is no damage
    except sqlite3.DatabaseError as error:
        raise _damaged(path, error) from None
    if fault != "ok":
        raise _damaged(path, fault.splitlines()[-1])
    if found < 0 or (not {"games", "seats", "entries"} <= set(tables) if found else bool(tables)):
        raise _damaged(path, _("it has other tables"))
    return found


def open_database(folder: Path) -> sqlite3.Connection:
    """An older file is upgraded whole or not at all, and a copy of it is kept."""
    path = folder / NAME
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)  # it holds the seeds of games in play
        found = _format_of(path)
        if 0 < found < FORMAT:
            _copy(path, folder / f"games-format-{found}.sqlite3")
        db = sqlite3.connect(path, check_same_thread=False)
        try:
            # Without the last, macOS leaves a write in the drive's cache.
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
            if found < FORMAT:
                db.executescript(f"BEGIN; {''.join(_UPGRADES[found:])} PRAGMA user_version = {FORMAT}; COMMIT;")
            db.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            db.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise file_error(str(path), _("Games can't be kept here: {cause}.", cause=error)) from None
    return db


def _copy(path: Path, target: Path) -> None:
    draft = target.with_name(f"{target.name}.part")
    try:
        draft.unlink(missing_ok=True)
        with closing(_reading(path)) as db:
            db.execute("VACUUM INTO ?", (_uri(draft.resolve()),))
        with draft.open("r+b") as file:  # an older SQLite does not wait for the disk
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def back_up(folder: Path, target: Path) -> None:
    """One whole moment of the database, even while a server is writing to it."""
    path = folder / NAME
    if target.exists():
        raise file_error(str(target), _("This file exists already. Choose another name."))
    try:
        if not _format_of(path):
            raise file_error(str(path), _("No games are kept here."))
        _copy(path, target)
    except (OSError, sqlite3.Error) as error:
        raise unwritable(target, error) from None
