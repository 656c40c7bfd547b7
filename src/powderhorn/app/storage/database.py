"""The SQLite file: its formats, the way from each to the next, and opening, checking and copying it."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from powderhorn.formats.problems import FileError, file_error
from powderhorn.formats.system_errors import system_cause
from powderhorn.wording.language import _

NAME = "games.sqlite3"
OLDEST_SQLITE = (3, 28)
PRIVATE = 0o600  # a copy holds the seeds of games in play, and the links to their seats
_PATIENCE = 60.0  # seconds that a write waits for a backup, or a backup for a write
# Each brings a file to its format. A new file goes through them all. Never edit one: add the next.
_UPGRADES = {
    3: """
CREATE TABLE games (id TEXT PRIMARY KEY, setup TEXT NOT NULL);
CREATE TABLE entries (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, step INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (game, step));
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
CREATE TABLE tallies (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    setup TEXT NOT NULL, summary TEXT NOT NULL);
CREATE INDEX tallies_by_player ON tallies (player);
CREATE TABLE tally_entries (
    tally TEXT NOT NULL REFERENCES tallies ON DELETE CASCADE, step INTEGER NOT NULL,
    told TEXT NOT NULL, after TEXT NOT NULL, PRIMARY KEY (tally, step));
CREATE TABLE drafts (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    name TEXT NOT NULL, data TEXT NOT NULL, original TEXT);
CREATE INDEX drafts_by_player ON drafts (player);
""",
    4: """
ALTER TABLE seats ADD COLUMN link TEXT;
CREATE TABLE seat_log (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, step INTEGER NOT NULL, what TEXT NOT NULL,
    seat INTEGER NOT NULL, who TEXT NOT NULL);
CREATE INDEX seat_log_by_game ON seat_log (game);
CREATE TABLE devices (browser TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE TABLE device_links (player TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE);
CREATE TABLE photos (
    draft TEXT PRIMARY KEY REFERENCES drafts ON DELETE CASCADE, fit TEXT NOT NULL, picture BLOB NOT NULL);
CREATE TABLE continuity (stamp TEXT NOT NULL, least_revision INTEGER NOT NULL);
INSERT INTO continuity VALUES ('', 0);
""",
    5: """
CREATE TABLE runs (
    id TEXT PRIMARY KEY, started REAL NOT NULL, language TEXT NOT NULL, form TEXT NOT NULL, scenario TEXT NOT NULL,
    title TEXT NOT NULL, draft TEXT REFERENCES drafts ON DELETE SET NULL, state TEXT NOT NULL, played INTEGER NOT NULL,
    planned INTEGER NOT NULL, seconds REAL NOT NULL, trouble TEXT, headline TEXT, report TEXT);
CREATE TABLE run_results (
    run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, fixture TEXT NOT NULL, result TEXT NOT NULL,
    PRIMARY KEY (run, fixture));
CREATE TABLE run_replays (
    run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, place INTEGER NOT NULL,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, PRIMARY KEY (run, place));
""",
    6: """
CREATE TABLE seasons (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    summary TEXT NOT NULL, data TEXT NOT NULL);
CREATE TABLE season_members (
    season TEXT NOT NULL REFERENCES seasons ON DELETE CASCADE, member TEXT NOT NULL, player TEXT NOT NULL,
    PRIMARY KEY (season, player, member));
CREATE TABLE season_links (
    season TEXT NOT NULL REFERENCES seasons ON DELETE CASCADE, member TEXT NOT NULL, token TEXT NOT NULL UNIQUE,
    PRIMARY KEY (season, member));
CREATE TABLE season_games (
    season TEXT NOT NULL REFERENCES seasons ON DELETE CASCADE, fixture TEXT NOT NULL,
    game TEXT UNIQUE REFERENCES games ON DELETE CASCADE, tally TEXT UNIQUE REFERENCES tallies ON DELETE CASCADE,
    counted INTEGER NOT NULL, PRIMARY KEY (season, fixture));
""",
}
FORMAT = max(_UPGRADES)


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


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """To a file that is there. `mode` is `ro` or `rw`."""
    return sqlite3.connect(f"{_uri(path.resolve())}?mode={mode}", _PATIENCE, check_same_thread=False, uri=True)


def _roll_back(path: Path) -> None:
    """A crash in the middle of a write leaves a journal, which only a writer can undo."""
    if path.with_name(f"{path.name}-journal").exists():
        with closing(connect(path, "rw")) as db:
            db.execute("PRAGMA user_version")


def _put_stale_log_aside(path: Path) -> None:
    """Release 1.0.0 could leave a write-ahead log, which SQLite would lay over a backup that was copied in since."""
    log = path.with_name(f"{path.name}-wal")
    if log.exists():
        with path.open("rb") as file:
            has_no_log = file.read(19)[18:] == b"\x01"  # the header's write version
        if has_no_log:
            log.replace(path.with_name(f"games-stale-{time.strftime('%Y-%m-%d-%H%M%S')}.wal"))


def _damaged(path: Path) -> FileError:
    return file_error(
        str(path),
        _("This file is damaged, or is not Powderhorn's. It is left as it was. Restore a backup that is sound."),
    )


def format_of(path: Path, check: str = "quick_check") -> int:
    """0 if it holds nothing yet.

    It is read without the right to write, so that a file that is refused stays as it is.
    """
    _check_sqlite()
    if not path.exists():
        return 0
    try:
        _put_stale_log_aside(path)
        _roll_back(path)
        with closing(connect(path, "ro")) as db:
            found: int = db.execute("PRAGMA user_version").fetchone()[0]
            if found > FORMAT:
                text = _("This file is in format {found}, which needs a newer Powderhorn.", found=found)
                raise file_error(str(path), text)
            if 0 < found < min(_UPGRADES):
                text = _("This file is not Powderhorn's, or is in format {found}, which no release wrote.", found=found)
                raise file_error(str(path), text)
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            fault = db.execute(f"PRAGMA {check}(1)").fetchone()[0]
    except sqlite3.OperationalError:
        raise  # locked or unreadable, which is no damage
    except sqlite3.DatabaseError:
        raise _damaged(path) from None
    is_ours = found in _UPGRADES and {"games", "seats", "entries", "drafts"} <= tables
    if fault != "ok" or ((found or tables) and not is_ours):
        raise _damaged(path)
    return found


def open_database(folder: Path) -> sqlite3.Connection:
    """An older file is upgraded whole or not at all, and a copy of it is kept."""
    path = folder / NAME
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        found = format_of(path)
        if not path.exists():
            path.touch(PRIVATE)
        if 0 < found < FORMAT:
            copy(path, folder / f"games-format-{found}.sqlite3")
        db = connect(path, "rw")
        try:
            # With a write-ahead log the file alone would not be whole, and a stale log would spoil a restored one.
            # Without the last, macOS leaves a write in the drive's cache.
            db.executescript("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;")
            # Written even when there is no step, so that a file that can't be written is found now.
            steps = "".join(step for number, step in _UPGRADES.items() if number > found)
            db.executescript(f"BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT;")
            db.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            db.close()
            raise
        with suppress(OSError):  # it may be another user's, or on a drive that has no permissions
            path.chmod(PRIVATE)
    except (OSError, sqlite3.Error) as error:
        raise cannot_keep(path, error) from None
    return db


def cannot_keep(path: Path, error: Exception) -> FileError:
    if isinstance(error, PermissionError) or getattr(error, "sqlite_errorname", "").startswith("SQLITE_READONLY"):
        cause = _("the file or its folder is read-only. Allow writing to it, or choose another folder with --data")
    else:
        cause = system_cause(error)
    return file_error(str(path), _("Games can't be kept here: {cause}.", cause=cause))


def copy(path: Path, target: Path) -> None:
    """One whole moment of the database, even while a server is writing to it.

    `target` is written whole, or not at all.
    """
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        draft.touch(PRIVATE, exist_ok=False)
        with closing(connect(draft, "rw")) as db:
            db.execute("PRAGMA synchronous = OFF")  # writers wait for the copying, and need not wait for the disk too
            with closing(connect(path, "ro")) as source:
                source.backup(db)
            db.execute("PRAGMA journal_mode = DELETE")
            if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'continuity'").fetchone():
                db.executescript("UPDATE continuity SET stamp = 'copy'")
            db.execute("VACUUM")  # what was deleted is not in the copy
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
