"""What the store assumes of SQLite."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from powderhorn import FileError
from powderhorn.app.storage import database
from powderhorn.app.storage.backups import back_up
from powderhorn.app.storage.store import Store

STORED = Path(__file__).parents[1] / "formats" / "stored"


def test_an_old_sqlite_is_named_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 27, 2))
    with pytest.raises(FileError, match=r"needs SQLite 3\.28 or newer"):
        Store(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_an_upgraded_file_still_deletes_a_game_whole(tmp_path):
    shutil.copy(STORED / "games-3.sqlite3", tmp_path / database.NAME)
    with closing(database.open_database(tmp_path)) as db:
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        assert db.execute("DELETE FROM games").rowcount == 1
        for table in ("lobbies", "seats", "holders", "entries"):
            assert db.execute(f"SELECT * FROM {table}").fetchall() == []


def test_a_write_waits_for_the_disk_on_every_system(tmp_path):
    with closing(database.open_database(tmp_path)) as db:
        settings = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous", "fullfsync")]
    assert settings == ["delete", 3, 1]


def test_a_journal_left_by_a_crash_is_rolled_back(tmp_path):
    path = shutil.copy(STORED / "games-3.sqlite3", tmp_path / database.NAME)
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1")
        before = db.execute("SELECT * FROM entries").fetchall()
        db.execute("UPDATE entries SET entry = zeroblob(100000)")
        for name in (database.NAME, f"{database.NAME}-journal"):
            shutil.copy(tmp_path / name, crashed)
    with closing(database.open_database(crashed)) as db:
        assert db.execute("SELECT * FROM entries").fetchall() == before


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"C:\My games\#1", "file:///C:/My%20games/%231"), (r"\\club\share\games", "file:////club/share/games")],
)
def test_a_windows_path_names_no_host(path, uri):
    assert database._uri(PureWindowsPath(path)) == uri


def test_a_backup_has_the_name_that_it_was_given(tmp_path):
    folder, target = tmp_path / "мои игры 100%25 #1", tmp_path / "копия %41 #2"
    Store(folder).close()
    back_up(folder, target)
    with closing(sqlite3.connect(target)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (database.FORMAT,)
