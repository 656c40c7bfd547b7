"""What a game costs grows with what happened in it, and a slow game holds up no other."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from sqlite3 import connect

import pytest
from linked import SKIRMISH, Table, line
from served import DUEL, WAIT, give, start
from thinkers import wait_until

import powderhorn as ph
from powderhorn.app.display.frames import step_of
from powderhorn.app.games import opponent, playing
from powderhorn.app.storage import database
from powderhorn.formats.record import records
from powderhorn.formats.record.patches import patched
from powderhorn.routes.route import as_json


def marching(units):
    """For two turns every unit steps aside and back."""

    def side(name, y):
        return {"id": name, "units": [line(f"{name}{n}", 3 + 8 * n, y, 4) for n in range(units)]}

    game = ph.start_game(ph.load_scenario({"table": [300, 200], "sides": [side("red", 190), side("blue", 10)]}), 1)
    while game.state.turn < 3:
        unit = game.state.unit(game.awaited.units[0])
        to = [(x, y + (1 if y % 2 else -1)) for x, y in (figure.place.at for figure in unit.figures)]
        game.apply(ph.orders.Action(unit.id, [ph.orders.Move(to)]))
    return game


def test_an_order_takes_no_more_bytes_among_ten_times_the_figures(client, tmp_path):
    def sizes(game):
        text = records.record_text(game)
        key = client.post("/api/records", content=text).raise_for_status().json()["id"]
        with closing(connect(tmp_path / database.NAME)) as db:
            (stored,) = db.execute("SELECT sum(length(entry)) FROM entries WHERE game = ?", (key,)).fetchone()
        replay = client.get(f"/api/games/{key}/replay").json()["steps"]
        parts = [len(json.dumps(json.loads(text)["entries"])), stored, len(json.dumps(replay))]
        return [size / len(game.history) for size in parts]

    assert all(large < 1.1 * small for small, large in zip(sizes(marching(3)), sizes(marching(30)), strict=True))


def test_a_replays_changes_make_every_frame(client):
    game = ph.start_game(ph.load_scenario("watchtower"), 2)
    list(islice(ph.play(game, {side.id: ph.make_bot() for side in game.scenario.sides}), 80))
    key = client.post("/api/records", content=records.record_text(game)).json()["id"]
    frame = None
    for step, entry in zip(client.get(f"/api/games/{key}/replay").json()["steps"], game.history, strict=True):
        frame = step.get("frame") or patched(frame, step["changes"])
        assert frame == json.loads(as_json(step_of(entry)["frame"]))


def test_a_small_record_that_would_fill_the_memory_is_refused():
    data = json.loads(records.record_text(marching(1)))
    del data["checksum"]
    data["entries"][0]["after"]["fire"] = [0] * 10_000
    data["entries"] += [{"order": None, "events": [], "changes": {"fire": {"0": n}}} for n in range(100)]
    with pytest.raises(ph.FileError, match="too large once unpacked: the limit is 1 MB"):
        records.parse_record(json.dumps({**data, "checksum": records._checksum(data)}), most_bytes=1_000_000)


class Hold:
    """The first call waits, as a long path search would, until the test is over."""

    def __init__(self):
        self.begun, self.over = threading.Event(), threading.Event()

    def around(self, work):
        def held(*arguments):
            if not self.begun.is_set():
                self.begun.set()
                assert self.over.wait(30), "the other game was held up"
            return work(*arguments)

        return held


@pytest.fixture
def hold(client):
    hold = Hold()
    yield hold
    hold.over.set()


@pytest.mark.parametrize(
    ("route", "body", "owner", "name"),
    [("orders", {"order": WAIT}, playing, "played"), ("advice", {}, opponent, "ScriptedBot")],
)
def test_a_slow_request_and_all_that_wait_for_it_hold_up_no_other_game(
    client, hold, monkeypatch, route, body, owner, name
):
    stakes = [{"kind": "palisade", "line": [[1 + i / 3, 25 + i % 2] for i in range(120)]}]  # paths may be long here
    slow, other = start(client, {**DUEL, "terrain": stakes}), start(client)
    at = {"revision": client.get(slow).json()["revision"]}
    monkeypatch.setattr(owner, name, hold.around(getattr(owner, name)))
    with ThreadPoolExecutor(61) as pool:
        asked = [pool.submit(client.post, f"{slow}/{route}", json={**at, **body})]
        hold.begun.wait(30)
        asked += [pool.submit(client.get, slow) for _ in range(60)]
        wait_until(lambda: sum(thread.name.startswith("AnyIO") for thread in threading.enumerate()) > 60)
        assert give(client, other, WAIT).status_code == 200
        assert not any(each.done() for each in asked)
        hold.over.set()
        assert {each.result().status_code for each in asked} == {200}


def test_a_slow_bot_holds_up_no_other_games_bot(client, hold, monkeypatch):
    monkeypatch.setattr(opponent, "make_bot", hold.around(opponent.make_bot))
    unplaced = {"id": "blue", "objective": "deny", "units": [{"id": "foe", "profile": "regulars", "figures": 2}]}
    scenario, players = {"sides": [SKIRMISH["sides"][0], unplaced]}, {"red": "human", "blue": "scripted"}
    client.post("/api/games", json={"scenario": scenario, "players": players, "links": True}).raise_for_status()
    assert hold.begun.wait(30)
    other = Table(client, scenario, players)
    wait_until(lambda: other.match.game.state.unit("foe").figures)
    assert other.seen_by("red")["frame"]["turn"] == 1


def test_the_log_says_when_no_bot_finds_an_order(client, monkeypatch):
    monkeypatch.setattr(opponent, "make_bot", lambda name, seed: 1 / 0)
    path = start(client, DUEL)
    give(client, path, WAIT)
    give(client, path, WAIT)
    said = "blue: the computer failed to choose an order, so the unit waits."
    assert said in [line["text"].lower() for line in client.get(path).json()["log"]]
