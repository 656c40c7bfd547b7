"""Stopping, backing up and restoring."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager

import httpx2
import pytest
from fastapi.testclient import TestClient
from hosting import Server
from served import DUEL, HOME, WAIT, as_owner, give, start
from test_players import PHOTO, make_things, reaches

from powderhorn import FileError
from powderhorn.app.storage import database
from powderhorn.app.storage.database import NAME
from powderhorn.cli.serving import run_backup, run_restore, run_server
from powderhorn.server.app import create_app

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX's signals or permissions")


@contextmanager
def serving(folder):
    with TestClient(create_app(folder), base_url=HOME) as client:
        yield as_owner(client)


@posix
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT", "SIGKILL"])
def test_however_the_server_stops_the_one_file_is_whole(tmp_path, name):
    with Server(tmp_path / "data") as server, httpx2.Client(base_url=server.address, trust_env=False) as client:
        client.get(server.owners_link)
        path = start(client)
        before = give(client, path, WAIT).json()["frame"]
        server.process.send_signal(getattr(signal, name))
        server.process.wait(60)
    assert [file.name for file in (tmp_path / "data").glob(f"{NAME}*")] == [NAME]
    shutil.copy(tmp_path / "data" / NAME, tmp_path)
    with serving(tmp_path) as client:
        assert client.get(path).json()["frame"] == before


def test_a_backup_holds_everything_on_a_new_computer(tmp_path):
    with serving(tmp_path / "old") as client:
        things = make_things(client)
        made = client.post(
            "/api/games", json={"scenario": DUEL, "players": {"red": "human", "blue": "human"}, "links": True}
        )
        things.append(f"/api/games/{made.json()['id']}/links")
        before = [client.get(path).json() for path in [*things, "/api/games", "/api/drafts"]]
        run_backup(tmp_path / "old", tmp_path / "backup")
        assert client.app.state.application.players.owner_key.encode() not in (tmp_path / "backup").read_bytes()
    run_restore(tmp_path / "new", tmp_path / "backup")
    with serving(tmp_path / "new") as client:
        assert [client.get(path).json() for path in [*things, "/api/games", "/api/drafts"]] == before
    assert (before[2], len(before[4])) == ({"photo": PHOTO}, 3)


@pytest.mark.parametrize("by_hand", [False, True])
def test_after_a_restore_no_revision_is_used_again(tmp_path, by_hand):
    def change(client):
        game, draft, _photo, tally = things
        at = [{"revision": client.get(path).json()["revision"]} for path in (draft, tally)]
        answers = [
            give(client, game, WAIT),
            client.put(draft, json={**at[0], "data": {"name": str(at[0])}}),
            client.post(f"{tally}/steps", json={**at[1], "step": {"kind": "next"}}),
        ]
        return [answer.json()["revision"] for answer in answers]

    with serving(tmp_path) as client:
        things = make_things(client)
        kept = client.get(things[0]).json()["revision"]
        run_backup(tmp_path, tmp_path / "backup")
        discarded = change(client)
    with serving(tmp_path) as client:  # a plain restart only counts on
        assert change(client)[1:] == [2, 2]
    shutil.copy(tmp_path / "backup", tmp_path / NAME) if by_hand else run_restore(tmp_path, tmp_path / "backup")
    with serving(tmp_path) as client:
        assert all(revision > 10**12 for revision in change(client))
        assert client.get(f"{things[0]}/changes?since={kept}").json()["steps"]
        assert "log" in client.get(f"{things[0]}/changes?since={discarded[0]}").json()
        assert give(client, things[0], WAIT, discarded[0]).status_code == 409


@pytest.mark.parametrize("state", ["sound", "with a log", "damaged"])
def test_a_restore_keeps_what_it_replaces(tmp_path, state):
    folder = tmp_path / "data"
    with serving(tmp_path) as client:
        first = start(client)
        run_backup(tmp_path, tmp_path / "backup")
        second = start(client)
    folder.mkdir()
    with closing(sqlite3.connect(tmp_path / NAME)) as db:
        if state == "with a log":  # as release 1.0.0 left it, when its terminal was closed
            db.executescript("PRAGMA journal_mode = WAL; DELETE FROM drafts; UPDATE lobbies SET revision = 77")
        for file in tmp_path.glob(f"{NAME}*"):
            shutil.copy(file, folder)
    if state == "damaged":
        (folder / NAME).write_text("Dear diary")
    run_restore(folder, tmp_path / "backup")
    (kept,) = folder.glob("games-replaced-*")
    with serving(folder) as client:
        assert (reaches(client, [first]), reaches(client, [second])) == (True, False)
        assert client.get(first).json()["revision"] != 77
    if state == "damaged":
        assert kept.read_text() == "Dear diary"
    else:
        run_restore(folder, kept)
        with serving(folder) as client:
            assert (client.get(second).json()["revision"] == 77) == (state == "with a log")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_bytes(b""), "No games"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_text("name: a battle\n" * 50), "damaged"),
    ],
)
def test_a_bad_backup_changes_nothing(tmp_path, spoil, words):
    with serving(tmp_path / "data") as client:
        start(client)
    run_backup(tmp_path / "data", tmp_path / "backup")
    spoil(tmp_path / "backup")
    before = {file: file.read_bytes() for file in (tmp_path / "data").iterdir()}
    with pytest.raises(FileError, match=words):
        run_restore(tmp_path / "data", tmp_path / "backup")
    assert {file: file.read_bytes() for file in (tmp_path / "data").iterdir()} == before


def test_a_folder_in_use_takes_no_second_server_and_no_restore(tmp_path):
    with Server(tmp_path) as server:
        run_backup(tmp_path, tmp_path / "backup")
        with pytest.raises(FileError, match="Stop it, and then restore"):
            run_restore(tmp_path, tmp_path / "backup")
        with pytest.raises(FileError, match="already running") as refusal:
            run_server("127.0.0.1", 0, tmp_path, False)
        assert server.owners_link in str(refusal.value)
    run_restore(tmp_path, tmp_path / "backup")


def test_a_database_that_cannot_be_written_does_not_start(tmp_path, monkeypatch):
    with serving(tmp_path):
        pass
    connect = database.connect
    monkeypatch.setattr(database, "connect", lambda path, _mode: connect(path, "ro"))  # root can write to any file
    with pytest.raises(FileError, match="read-only"):
        create_app(tmp_path)


@posix
def test_only_their_owner_can_read_the_files(tmp_path):
    folder, mask = tmp_path / "data", os.umask(0)
    try:
        with serving(folder):
            run_backup(folder, folder / "backup")
        run_restore(folder, folder / "backup")
    finally:
        os.umask(mask)
    assert [file.name for file in folder.iterdir() if file.stat().st_mode & 0o077 and file.stat().st_size] == []


def test_a_backup_into_a_missing_folder_says_so(client, tmp_path):
    with pytest.raises(FileError, match=r"There is no folder .*missing\. Make it first"):
        run_backup(tmp_path, tmp_path / "missing" / "backup")


def test_a_log_that_release_1_left_does_not_undo_a_backup_copied_by_hand(tmp_path):
    with serving(tmp_path / "new") as client:
        path = start(client)
    run_backup(tmp_path / "new", tmp_path / "backup")
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "new" / NAME)) as db:
        db.executescript("PRAGMA journal_mode = WAL; DELETE FROM lobbies")
        shutil.copy(tmp_path / "new" / f"{NAME}-wal", tmp_path / "data")
    shutil.copy(tmp_path / "backup", tmp_path / "data" / NAME)
    with serving(tmp_path / "data") as client:
        assert reaches(client, [path])
