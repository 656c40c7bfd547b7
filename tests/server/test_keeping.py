"""Files of every format, files that are refused, a full disk, and backups."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient
from hosting import Server
from linked import COMMANDS, SKIRMISH, WAIT, Table
from served import HOME, as_owner, give, in_full

from powderhorn import FileError, load_scenario
from powderhorn.app.storage import database
from powderhorn.app.storage.store import Revision
from powderhorn.cli.serving import run_backup
from powderhorn.formats.force.files import load_force
from powderhorn.formats.record import records
from powderhorn.server.app import create_app

STORED = Path(__file__).parents[1] / "formats" / "stored"
OWNER = {"powderhorn_player": "a" * 32}
SEASONS = ["A small war", "Winter cup"]


def holds(now, stored):
    """Every stored value is there, beside any that later releases have added. Goals keep their counts in the notes."""
    if isinstance(stored, dict):
        return all(holds(now[key], stored[key]) for key in stored if key not in ("scouted", "reported", "exits"))
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def plays_on(client, path):
    before = client.get(path).raise_for_status().json()
    assert client.get(f"{path}/replay").json()["steps"]
    assert give(client, path, WAIT).raise_for_status().json()["revision"] > before["revision"]


@pytest.mark.parametrize("number", range(3, database.FORMAT + 1))
def test_a_database_of_every_format_opens_whole_and_plays_on(tmp_path, number):
    path = shutil.copy(STORED / f"games-{number}.sqlite3", tmp_path / database.NAME)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (number,)
        entries = [json.loads(text) for (text,) in db.execute("SELECT entry FROM entries ORDER BY step")]
        (tally,) = db.execute("SELECT id FROM tallies").fetchone()
    with TestClient(create_app(tmp_path), base_url=HOME, cookies=OWNER) as client:
        (game,) = client.get("/api/games").json()
        assert holds(in_full(client.get(f"/api/games/{game['id']}/record").json()["entries"]), in_full(entries))
        plays_on(client, f"/api/games/{game['id']}")
        assert client.get(f"/api/companion/{tally}").status_code == 200
        drafts = {draft["kind"]: draft["id"] for draft in client.get("/api/drafts").json()}
        assert set(drafts) == {"battle", "force"}
        for kind, key in drafts.items():
            data = client.get(f"/api/drafts/{key}").json()["data"]
            assert (load_scenario if kind == "battle" else load_force)(data).units
        runs = re.findall(r'href="(/lab/runs/\w+)"', as_owner(client).get("/lab").text)
        assert ["Give Red 3 figures" in client.get(run).text for run in runs] == [True] * (number >= 5)
        seasons = re.findall(r'href="(/seasons/\w+)"', client.get("/").text)
        assert sorted(re.findall("<h1>(.*)</h1>", client.get(each).text)[0] for each in seasons) == SEASONS * (
            number >= 6
        )
    assert (tmp_path / f"games-format-{number}.sqlite3").exists() == (number < database.FORMAT)


@pytest.mark.parametrize("number", range(records.OLDEST_FORMAT, records.FORMAT + 1))
def test_a_record_of_every_format_opens_whole_and_plays_on(client, number):
    raw = (STORED / f"record-{number}.json").read_bytes()
    path = f"/api/games/{client.post('/api/records', content=raw).json()['id']}"
    assert json.loads(raw)["format"] == number
    assert holds(in_full(client.get(f"{path}/record").json()["entries"]), in_full(json.loads(raw)["entries"]))
    plays_on(client, path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: entry["after"].update(turn="\ud800"),
        lambda entry: entry["after"].update(turn=float("nan")),
        lambda entry: entry["after"].update(deck=[[7, "regular", 2]]),
        lambda entry: entry["after"].update(card=5),
        lambda entry: entry["events"].append(3),
        lambda entry: entry["events"].append({"type": "Deployed"}),
    ],
)
def test_nonsense_in_a_record_is_refused_even_with_a_true_checksum(client, spoil):
    data = json.loads((STORED / "record-2.json").read_bytes())
    del data["checksum"]
    spoil(data["entries"][-1])
    answer = client.post("/api/records", content=json.dumps({**data, "checksum": records._checksum(data)}))
    assert (answer.status_code, "damaged" in answer.json()["error"], client.get("/api/games").json()) == (400, True, [])


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def foreign(path, version):
    path.unlink()
    run_sql(path, f"CREATE TABLE games (score); PRAGMA user_version = {version}")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: run_sql(path, f"PRAGMA user_version = {database.FORMAT + 1}"), "newer"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:8192] + b"x" * 4096 + path.read_bytes()[12288:]), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "format 2, which no release wrote"),
        (lambda path: path.write_text("Dear diary\n" * 100), "damaged"),
        *[(lambda path, version=version: foreign(path, version), "not Powderhorn") for version in (0, 1, 3)],
    ],
)
def test_a_file_that_is_refused_is_left_as_it_was(tmp_path, spoil, words):
    path = shutil.copy(STORED / "games-3.sqlite3", tmp_path / database.NAME)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(FileError, match=words):
        create_app(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
def test_a_full_disk_refuses_the_order_keeps_the_game_and_recovers(tmp_path):
    import resource

    with Server(tmp_path) as server, httpx2.Client(base_url=server.address, trust_env=False) as client:
        table = Table(client, SKIRMISH, {"red": "human", "blue": "human"})
        before = table.seen_by("umpire")
        order = {"revision": 0, "order": WAIT}
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        room = 5000  # so that the write fails halfway
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
        side = before["frame"]["awaited"]["side"]
        table.refuses(503, "could not be saved", lambda: table.ask(side, "POST", "orders", order))
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        table.ask(side, "POST", "orders", order).raise_for_status()
        after = table.seen_by("umpire")
    with TestClient(create_app(tmp_path), base_url=HOME) as table.client:
        assert table.seen_by("umpire") == after != before


def test_a_write_at_an_old_revision_is_not_made(table):
    store, revision = table.client.app.state.application.store, table.match.revision
    before = store.sql("SELECT * FROM lobbies JOIN entries USING (game)")
    assert store.revise([Revision(table.key, revision - 1, revision, 0, '["{}"]', "{}", None, 0.0)]) is False
    assert store.sql("SELECT * FROM lobbies JOIN entries USING (game)") == before


def test_what_a_player_has_not_seen_is_counted(table):
    table.seen_by("blue")
    table.give("ann", {"unit": "first", "do": []}).raise_for_status()
    assert [table.ask(who, "GET", "/api/games").json()[0]["unseen"] for who in ("ann", "blue")] == [0, 1]


def test_a_backup_made_while_serving_plays_on(table, tmp_path):
    seen, copy = table.seen_by("ann"), tmp_path / "copy" / database.NAME
    copy.parent.mkdir()
    command = [sys.executable, "-m", "powderhorn", "backup", str(copy), "--data", str(tmp_path)]
    with table.client.app.state.application.store.transaction() as db:
        db.execute("DELETE FROM entries")  # a write that is under way
        subprocess.run(command, check=True, timeout=60, cwd=Path(database.__file__).parents[2])
        db.rollback()
    with pytest.raises(FileError, match="exists already"):
        run_backup(tmp_path, copy)
    with TestClient(create_app(copy.parent), base_url=HOME) as table.client:
        assert table.seen_by("ann") == seen
        table.give("ann", WAIT).raise_for_status()


@pytest.mark.parametrize("fails", [False, True])
def test_orders_that_go_to_the_disk_together_are_each_told_the_truth(client, tmp_path, fails):
    tables, store = [Table(client, SKIRMISH, COMMANDS) for _game in range(4)], client.app.state.application.store
    if fails:
        fault = f"WHEN new.game = '{tables[-1].key}' BEGIN SELECT RAISE(ABORT, 'full'); END"
        run_sql(tmp_path / database.NAME, f"CREATE TRIGGER full BEFORE INSERT ON entries {fault}")
    opened = [table.match for table in tables]
    with ThreadPoolExecutor(4) as pool:
        with store.transaction():  # the first waits for this, and the rest gather behind it
            answers = [pool.submit(table.give, table.awaited()[0], WAIT) for table in tables]
            for _wait in range(500):
                if all(match.lock.locked() for match in opened):
                    break
                time.sleep(0.01)
        statuses = [answer.result().status_code for answer in answers]
    stored = dict(store.sql("SELECT game, revision FROM lobbies"))
    assert [{0: 503, 1: 200}[stored[table.key]] for table in tables] == statuses
    assert statuses == [200, 200, 200, 503 if fails else 200]
