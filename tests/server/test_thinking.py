"""The computer's orders come one at a time, and its search runs in another process."""

import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import httpx2
import psutil
import pytest
from fastapi.testclient import TestClient
from served import HOME, WAIT
from thinkers import wait_until

import powderhorn as ph
from powderhorn.formats.record.snapshots import encode_snapshot
from powderhorn.server import search_pool
from powderhorn.server.app import create_app
from powderhorn.server.search_worker import SentView

# Blue defends, so it places all its units before anything else happens.
FOES = [{"id": name, "profile": "rangers", "figures": 2} for name in ("first", "second")]
BLUE = {"id": "blue", "objective": "deny", "units": FOES}
RED = {"id": "red", "units": [{"id": "line", "profile": "rangers", "figures": 2}]}
SIEGE = {"sides": [RED, BLUE]}
RED_FIRST = {"sides": [{**RED, "objective": "deny"}, {**BLUE, "objective": "engagement"}]}
PLACING = {"deploy": "line", "at": [[10, 44], [11, 44]]}


@pytest.fixture
def aside(client, gate):
    """Runs a request in the background."""
    with ThreadPoolExecutor(50) as pool:
        yield pool.submit
        gate.allow(10_000)


def begin(client, scenario=SIEGE, bot="search", address=""):
    new = {"scenario": scenario, "players": {"red": "human", "blue": bot}}
    return "/api/games/" + client.post(f"{address}/api/games", json=new).raise_for_status().json()["id"]


def reply(client, path, revision=0):
    return client.post(f"{path}/replies", json={"revision": revision})


def placed(game):
    return [unit["id"] for unit in game["frame"]["units"] if unit["figures"]]


@pytest.mark.parametrize("bot", ["novice", "scripted", "search"])
def test_each_strength_gives_one_order_a_request(client, bot, caplog):
    path = begin(client, bot=bot)
    answers = [client.get(path).json(), reply(client, path, 0).json(), reply(client, path, 1).json()]
    assert [(len(placed(a)), a["revision"], a["thinking"]) for a in answers] == [(0, 0, 1), (1, 1, 1), (2, 2, 0)]
    assert [len(answer["steps"]) for answer in answers[1:]] == [1, 1]
    assert "not the computer's move" in reply(client, path, 2).json()["error"]
    assert reply(client, path, 0).status_code == reply(client, path, 3).status_code == 409
    assert not caplog.records  # no stand-in was needed


def test_an_order_is_answered_before_the_computer_thinks(client, gate):
    path = begin(client, RED_FIRST)
    game = client.post(f"{path}/orders", json={"revision": 0, "order": PLACING}).json()
    assert (game["thinking"], placed(game)) == (True, ["line"])
    assert (len(game["steps"]), game["frame"]["awaited"]["side"], gate.thoughts()) == (1, "blue", [])
    at = {"revision": game["revision"]}
    for route, body in [
        ("orders", {"order": WAIT}),
        ("orders", {"order": {"deploy": "first", "at": [[10, 4], [11, 4]]}}),
        ("menu", {"unit": "first"}),
        ("advice", {}),
    ]:
        assert client.post(f"{path}/{route}", json={**at, **body}).status_code == 422, route
    assert reply(TestClient(client.app, base_url=HOME), path, game["revision"]).status_code == 404


def test_while_it_thinks_the_game_is_open_and_asking_again_gives_the_same_order(client, gate, aside):
    path = begin(client)
    asked = [aside(reply, client, path) for _ in range(45)]
    assert gate.wait_for(1)["pid"] != os.getpid()
    assert client.get(path).json()["revision"] == 0
    assert client.get("/").status_code == 200
    assert not any(each.done() for each in asked)
    gate.allow(10)
    answers = [each.result().json() for each in asked]
    assert all(answer == answers[0] for answer in answers)
    assert (len(gate.thoughts()), len(placed(answers[0])), client.get(path).json()["revision"]) == (1, 1, 1)


def test_two_servers_that_think_at_once_store_one_order(client, gate, aside, tmp_path):
    path = begin(client)
    with TestClient(create_app(tmp_path), base_url=HOME, cookies=client.cookies) as other:
        first = aside(reply, client, path)
        gate.wait_for(1)
        second = aside(reply, other, path)
        gate.wait_for(2)
        gate.allow(2)
        assert sorted([first.result().status_code, second.result().status_code]) == [200, 409]
    assert len(placed(client.get(path).json())) == 1


def test_a_thought_is_dropped_if_its_game_is_undone_or_deleted(client, gate, aside):
    path = begin(client, RED_FIRST)
    placing = {"revision": 0, "order": PLACING}
    assert client.post(f"{path}/orders", json=placing).json()["thinking"]
    asked = aside(reply, client, path, 1)
    gate.wait_for(1)
    assert client.post(f"{path}/undo", json={"revision": 1}).status_code == 200
    gate.allow(1)
    assert (asked.result().status_code, placed(client.get(path).json())) == (409, [])
    client.post(f"{path}/orders", json={**placing, "revision": 2})
    asked = aside(reply, client, path, 3)
    gate.wait_for(2)
    client.delete(path)
    gate.allow(2)
    assert asked.result().status_code == 404


@pytest.mark.parametrize("mishap", ["killed", "error", "illegal", "hung"])
def test_the_scripted_bot_stands_in_for_one_decision(client, gate, aside, mishap, monkeypatch, caplog):
    path = begin(client, {"sides": [RED, {**BLUE, "units": [*FOES, {"id": "third", "profile": "officer"}]}]})
    gate.allow(1)
    reply(client, path, 0)  # the process is up
    with monkeypatch.context() as patch:
        patch.setattr(search_pool, "PATIENCE", 0.0 if mishap == "hung" else 60.0)
        asked = aside(reply, client, path, 1)
        pid = gate.wait_for(2)["pid"]
        if mishap == "killed":
            psutil.Process(pid).kill()
        elif mishap != "hung":
            gate.allow(2, mishap)
        assert len(placed(asked.result().json())) == 2
    assert psutil.pid_exists(pid) == (mishap == "illegal")
    gate.allow(3)
    assert len(placed(reply(client, path, 2).json())) == len(gate.thoughts()) == 3
    assert ["search" in record.getMessage() for record in caplog.records] == [True]
    client.app.state.application.matches.forget(path.rpartition("/")[2])  # so that the log comes from the database
    for language, words in [("en", "gave this order at normal strength"), ("ru", "отдал этот приказ на обычном")]:
        log = client.get(path, headers={"Accept-Language": language}).json()["log"]
        assert sum(words in line["text"] for line in log) == 1


def test_a_search_that_overruns_holds_up_no_other_games_search(client, gate, aside, monkeypatch):
    monkeypatch.setattr(search_pool, "SECONDS", 0.0)
    monkeypatch.setattr(search_pool, "_OVERRUN", 0.0)
    monkeypatch.setattr(client.app.state.background.searches, "_places", threading.Semaphore(1))
    asked = [aside(reply, client, begin(client)) for _ in range(2)]
    assert gate.wait_for(1)["pid"] != gate.wait_for(2)["pid"]
    gate.allow(2)
    assert [len(placed(each.result().json())) for each in asked] == [1, 1]


def test_the_search_gets_a_clock_and_only_its_own_secrets(client, gate, caplog):
    scenario = {**SIEGE, "options": {"hidden_movement": True}}
    gate.allow(1, "time")
    assert reply(client, begin(client, scenario)).status_code == 200
    [thought], units = gate.thoughts(), ph.load_scenario(scenario).units
    assert (thought["side"], thought["late"], caplog.records) == (1, False, [])
    assert [units[marker].side for marker in thought["markers"]] == [1, 1]
    assert any(unit.marker and unit.side == 0 for unit in units)


@pytest.mark.parametrize("name", ["river-post", "jumonville-glen"])
def test_a_view_is_the_same_at_the_far_end_of_the_pipe(name):
    game = ph.start_game(ph.load_scenario(name), "secret")
    list(islice(ph.play(game, {side.id: ph.make_bot() for side in game.scenario.sides}), 40))
    view = game.view(game.awaited.side)
    sent = pickle.dumps(SentView.of(view, "seed"))
    arrived = pickle.loads(sent).view()
    assert game.dice.seed not in sent and game.dice.seed.hex().encode() not in sent
    assert encode_snapshot(arrived.state, game.dice) == encode_snapshot(view.state, game.dice)
    assert (arrived.side, arrived.disguises) == (view.side, view.disguises)
    assert view.allows(ph.make_bot().choose(arrived))


SERVER = """
import sys
from thinkers import Gate
from powderhorn.cli.main import run
from powderhorn.server import search_pool
search_pool.search_bot = Gate(sys.argv[1])
run(["serve", "--no-browser", "--port", "0", "--data", sys.argv[1]])
"""


@contextmanager
def serving(folder):
    """In a session of its own, as in a terminal."""
    paths = [str(Path(ph.__file__).parent.parent), str(Path(__file__).parent.parent)]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(paths), "POWDERHORN_LANGUAGE": "en"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SERVER, folder], env=env, start_new_session=True, **pipes) as server:
        try:
            yield server, re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_server_killed_in_mid_thought_thinks_again_and_leaves_no_process(gate, aside, tmp_path):
    with httpx2.Client(trust_env=False, timeout=60) as client:
        with serving(tmp_path) as (_server, address):
            path = begin(client, address=address)
            asked = aside(reply, client, address + path)
            orphan = gate.wait_for(1)["pid"]
        assert isinstance(asked.exception(), httpx2.TransportError)
        gate.allow(2)
        wait_until(lambda: is_gone(orphan))
        with serving(tmp_path) as (_server, address):
            game = client.get(address + path).json()
            assert (game["thinking"], placed(game)) == (True, [])
            assert len(placed(reply(client, address + path).json())) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
@pytest.mark.parametrize("moment", ["starting", "thinking"])
def test_ctrl_c_lets_the_thought_end_and_stops_everything_quietly(gate, aside, tmp_path, moment):
    with httpx2.Client(trust_env=False, timeout=60) as client, serving(tmp_path) as (server, address):
        asked = aside(reply, client, address + begin(client, address=address))
        if moment == "starting":
            children = psutil.Process(server.pid).children
            wait_until(lambda: any("spawn_main" in " ".join(child.cmdline()) for child in children()))
        else:
            gate.wait_for(1)
        os.killpg(server.pid, signal.SIGINT)
        gate.allow(1)
        assert len(placed(asked.result().json())) == 1
        assert (server.communicate(timeout=30)[1], server.returncode) == ("", 0)
    assert is_gone(gate.wait_for(1)["pid"])
