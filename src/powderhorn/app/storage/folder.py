"""The data folder's small files: the lock that one server holds, and the owner's key."""

import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from powderhorn.app.storage.database import PRIVATE, cannot_keep

KEY = re.compile("[0-9a-f]{32}")
_LOCK, _ADDRESS, _OWNER_KEY = "server.lock", "server.address", "owner.key"


class FolderInUse(Exception):
    """`address` is that of the server which has it, if it has said."""

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.address = address


def read_note(path: Path) -> str:
    """Empty if there is none."""
    with suppress(FileNotFoundError):
        return path.read_text("ascii", "replace").strip()
    return ""


def write_note(path: Path, text: str) -> None:
    path.touch(PRIVATE)
    path.write_text(text + "\n", "ascii", "replace")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's lock is the same on every system, and is let go however the process ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = sqlite3.connect(folder / _LOCK, timeout=0)
    except (OSError, sqlite3.Error) as error:
        raise cannot_keep(folder, error) from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            (folder / _ADDRESS).unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise FolderInUse(read_note(folder / _ADDRESS)) from None
            raise cannot_keep(folder, error) from None
        yield


def note_address(folder: Path, address: str) -> None:
    with suppress(OSError):  # on a full disk the games can still be looked at
        write_note(folder / _ADDRESS, address)


def owner_key(folder: Path) -> str:
    """It is not in the database, so a backup gives nobody the running of this server."""
    path = folder / _OWNER_KEY
    try:
        if not KEY.fullmatch(read_note(path)):
            write_note(path, secrets.token_hex(16))
        return read_note(path)
    except OSError as error:
        raise cannot_keep(path, error) from None
