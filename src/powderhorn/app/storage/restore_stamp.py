"""Notices that the database has been put back to an earlier copy, so that no revision's number is ever used twice.

Otherwise a page that slept through a restore would take the new game for the discarded one, once their numbers met.
The database and a file beside it carry the same stamp, which changes at each start and stop.
"""

import secrets
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from powderhorn.app.storage.folder import read_note, write_note

_STAMP = "games.stamp"


def least_revision(db: sqlite3.Connection, folder: Path) -> int:
    """What the next revision of anything must at least be.

    The clock's milliseconds are beyond any that were counted.
    """
    stamp, least = db.execute("SELECT stamp, least_revision FROM continuity").fetchone()
    if stamp != read_note(folder / _STAMP):
        least = max(least, time.time_ns() // 1_000_000)
    renew_stamp(db, folder, least)
    return int(least)


def renew_stamp(db: sqlite3.Connection, folder: Path, least: int) -> None:
    stamp = secrets.token_hex(8)
    with suppress(OSError, sqlite3.OperationalError):  # stamps that differ only make the numbers jump
        with db:
            db.execute("UPDATE continuity SET stamp = ?, least_revision = ?", (stamp, least))
        write_note(folder / _STAMP, stamp)


def note_restored(folder: Path) -> None:
    write_note(folder / _STAMP, "restored")
