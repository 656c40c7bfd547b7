"""Copying the database out, and putting a copy back."""

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from powderhorn.app.storage.database import NAME, PRIVATE, cannot_keep, connect, copy, format_of
from powderhorn.app.storage.folder import FolderInUse, locked
from powderhorn.app.storage.restore_stamp import note_restored
from powderhorn.formats.problems import file_error, unwritable
from powderhorn.formats.system_errors import system_cause
from powderhorn.wording.language import _

_SIDE_FILES = ("-journal", "-wal", "-shm")  # SQLite finds them by the database's name


def back_up(folder: Path, target: Path) -> None:
    if target.is_dir():
        raise file_error(str(target), _("This is a folder. Name a file in it."))
    if target.exists():
        raise file_error(str(target), _("This file exists already. Choose another name."))
    if not target.absolute().parent.is_dir():
        raise file_error(str(target), _("There is no folder {folder}. Make it first.", folder=target.parent))
    _check(folder / NAME, "quick_check")
    try:
        copy(folder / NAME, target)
    except (OSError, sqlite3.Error) as error:
        raise unwritable(target, error) from None


def _check(path: Path, check: str) -> None:
    try:
        if not path.is_file():
            raise file_error(str(path), _("No games are kept here."))
        if not format_of(path, check):
            raise file_error(
                str(path),
                _(
                    "No games are kept here. If this is a copy from release 1.0.0, they may be in its -wal file: put "
                    "that beside it."
                ),
            )
    except (OSError, sqlite3.Error) as error:
        raise file_error(str(path), _("The file can't be read: {cause}.", cause=system_cause(error))) from None


def restore(folder: Path, backup: Path) -> Path | None:
    """Returns where the database that it replaces is now kept, if there was one."""
    if not backup.exists():
        raise file_error(str(backup), _("There is no such file."))
    _check(backup, "integrity_check")
    path, incoming = folder / NAME, folder / f"{NAME}.incoming"
    with locked(folder):
        try:
            _make_whole(path)
            copy(backup, incoming)
            note_restored(folder)
            kept = _put_aside(path)
            incoming.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise cannot_keep(path, error) from None
    return kept


def _make_whole(path: Path) -> None:
    """Takes in a journal or a write-ahead log, if the file is sound. Release 1.0.0 holds no lock but the log's."""
    try:
        with closing(connect(path, "rw")) as db:
            db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise FolderInUse("") from None


def _put_aside(path: Path) -> Path | None:
    """Byte for byte, since even a damaged file may hold the only copy of something."""
    stem = f"games-replaced-{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = (path.with_name(f"{stem}{f'-{number}' if number else ''}.sqlite3") for number in count())
    kept = next(name for name in names if not name.exists())
    for ending in ("", *_SIDE_FILES):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    with suppress(OSError):
        kept.chmod(PRIVATE)
    return kept if kept.exists() else None
