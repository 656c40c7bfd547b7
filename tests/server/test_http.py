import json
import sqlite3

import pytest
from fastapi.testclient import TestClient
from served import DUEL, HOME, WAIT, give, start

from powderhorn import FileError, make_bot
from powderhorn.server.app import create_app
from powderhorn.wording.manual import rule_titles


def test_a_game_resumes_after_a_restart(client, tmp_path):
    path = start(client)
    assert give(client, path, {"unit": "line", "do": {"move": [[10, 13], [11, 13]]}}).status_code == 200
    before = client.get(path).json()
    with TestClient(create_app(tmp_path), base_url=HOME, cookies=client.cookies) as restarted:
        assert restarted.get(path).json() == before
        assert give(restarted, path, WAIT).status_code == 200
    assert before["frame"]["units"][0]["figures"][0]["at"] == [10, 13]


def test_an_order_sent_twice_acts_once(client):
    path = start(client)
    revision = client.get(path).json()["revision"]
    first, second = (give(client, path, WAIT, revision) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 409)
    assert client.get(path).json()["revision"] == first.json()["revision"]


@pytest.mark.parametrize(
    ("order", "status", "words", "rule"),
    [
        ({"unit": "line", "do": {"move": [[10, 20], [11, 20]]}}, 422, "costs 10″", "5.1"),
        ({"unit": "line", "do": {"reload": True}}, 422, "nothing to reload", "6.4"),
        ({"unit": "foe", "do": []}, 422, "not yours", "2.2"),
        ({"unit": "lime", "do": []}, 400, "Did you mean 'line'?", None),
        ({"unit": "line", "do": {"fly": True}}, 400, "fly", None),
        ({"unit": "line", "do": {"move": [["x", 1]]}}, 400, "not x", None),
        ({}, 400, "must be one of", None),
    ],
)
def test_a_bad_order_is_explained_and_changes_nothing(client, order, status, words, rule):
    path = start(client)
    before = client.get(path).json()
    answer = give(client, path, order)
    assert (answer.status_code, answer.json()["rule"]) == (status, rule)
    assert words in answer.json()["error"]
    assert client.get(path).json() == before


def test_an_order_that_cannot_be_stored_is_not_played(client, tmp_path):
    path = start(client)
    before = client.get(path).json()
    with sqlite3.connect(tmp_path / "games.sqlite3") as db:
        db.execute("CREATE TRIGGER full BEFORE UPDATE ON lobbies BEGIN SELECT abs(-9223372036854775808); END")
    answer = give(client, path, WAIT)
    assert answer.status_code == 503
    assert "could not be saved" in answer.json()["error"]
    assert client.get(path).json() == before


def test_only_its_own_players_reach_a_game(client):
    path = start(client)
    stranger = TestClient(client.app, base_url=HOME)
    assert stranger.get(path).status_code == 404
    assert stranger.delete(path).status_code == 404
    assert give(stranger, path, WAIT, 0).status_code == 404
    link = path.removeprefix("/api")
    assert link not in stranger.get("/").text
    assert link in client.get("/").text
    assert client.delete(path).status_code == 204
    assert link not in client.get("/").text


def test_the_players_key_is_stored_only_as_a_hash(client, tmp_path):
    start(client)
    with sqlite3.connect(tmp_path / "games.sqlite3") as db:
        assert client.cookies["powderhorn_player"] not in "".join(db.iterdump())


def test_a_finished_game_takes_no_more_orders(client):
    path = start(client, {**DUEL, "turns": 1})
    while not client.get(path).json()["frame"]["verdict"]:
        give(client, path, WAIT)
    assert give(client, path, WAIT).json()["rule"] == "12.3"


def test_other_sites_and_huge_requests_are_turned_away(client):
    assert client.get("/", headers={"Host": "rebound.example"}).status_code == 400
    assert client.get("/", headers={"Host": "localhost:1757"}).status_code == 200
    body = {"scenario": "watchtower"}
    assert client.post("/api/setups", json=body, headers={"Origin": "http://other.example"}).status_code == 403
    assert client.post("/api/setups", json=body, headers={"Origin": HOME}).status_code == 200
    assert client.post("/api/setups", content=b" " * 2_000_001).status_code == 413
    assert "default-src 'none'" in client.get("/").headers["content-security-policy"]


def test_a_request_cannot_name_a_file(client, tmp_path):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(DUEL))
    assert client.post("/api/setups", json={"scenario": str(file)}).status_code == 404


def test_a_request_cannot_name_a_bot_to_load(client, tmp_path):
    file, ran = tmp_path / "mine.py", tmp_path / "ran"
    file.write_text(f"open({str(ran)!r}, 'w').close()\nclass Mine:\n    def choose(self, view): ...")
    path = start(client)
    for name in (f"{file}:Mine", "powderhorn.bots.random_bot:RandomBot"):
        players = {"red": "human", "blue": name}
        assert client.post("/api/games", json={"scenario": DUEL, "players": players}).status_code == 400
        assert client.post(f"{path}/branches", json={"step": 0, "players": players}).status_code == 400
    assert not ran.exists()
    make_bot(f"{file}:Mine")
    assert ran.exists()


@pytest.mark.parametrize(
    ("players", "words"),
    [
        ({"red": "human"}, "each side"),
        ({"red": "scripted", "blue": "scripted"}, "human"),
        ({"red": "human", "blue": "clever"}, "no bot 'clever'"),
    ],
)
def test_a_game_needs_a_known_player_for_each_side(client, players, words):
    answer = client.post("/api/games", json={"scenario": DUEL, "players": players})
    assert answer.status_code == 400
    assert words in answer.json()["error"]
    assert "/games/" not in client.get("/").text


def test_names_stay_text(client):
    path = start(client, {**DUEL, "name": "<script>alert(1)</script>"})
    for page in ("/", path.removeprefix("/api")):
        assert "&lt;script&gt;alert(1)" in client.get(page).text
        assert "<script>alert" not in client.get(page).text


def test_a_games_manual_has_its_house_rules_and_an_anchor_for_each_rule(client):
    path = start(client, {**DUEL, "house_rules": {"weapons": {"musket": {"range": 19}}}})
    manual = client.get(path.removeprefix("/api") + "/rules").text
    assert "19″" in manual
    assert "19″" not in client.get("/rules").text
    assert [rule for rule in rule_titles() if f'id="{rule}"' not in manual] == []


def test_the_opponent_is_not_told_what_a_marker_hides(client):
    scouts = [{"id": name, "profile": "rangers", "figures": 4} for name in ("first", "second")]
    scenario = {"options": {"hidden_movement": True}, "sides": [DUEL["sides"][0], {"id": "blue", "units": scouts}]}
    path = start(client, scenario)
    game = client.get(path).json()
    markers = [unit for unit in game["frame"]["units"] if "marker" in unit["id"]]
    assert [marker["hides"] for marker in markers] == [None] * 3
    for marker in markers:
        answer = client.post(f"{path}/menu", json={"revision": game["revision"], "unit": marker["id"]})
        assert "not yours" in answer.json()["error"]


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with sqlite3.connect(tmp_path / "games.sqlite3") as db:
        db.execute("PRAGMA user_version = 99")
    before = (tmp_path / "games.sqlite3").read_bytes()
    with pytest.raises(FileError, match="newer Powderhorn"):
        create_app(tmp_path)
    assert (tmp_path / "games.sqlite3").read_bytes() == before


def test_a_piece_keeps_its_name_without_an_id(client):
    lake = {"name": "Lake", "kind": "water", "area": [[0, 30], [9, 30], [9, 39]]}
    scene = client.post("/api/setups", json={"scenario": {**DUEL, "terrain": [lake]}}).json()["scene"]
    assert (scene["pieces"][0]["name"], scene["pieces"][0]["named"]) == ("Lake", True)


def test_a_gate_that_cannot_be_shut_is_in_the_menu_with_the_reason(client):
    gate = {
        "kind": "palisade",
        "line": [[2, 10], [30, 10]],
        "openings": [{"kind": "gate", "at": [10, 10], "width": 3, "open": True}],
    }
    path = start(client, {**DUEL, "terrain": [gate]})
    menu = client.post(f"{path}/menu", json={"revision": client.get(path).json()["revision"], "unit": "line"}).json()
    assert [offer["refusal"]["rule"] for offer in menu["chores"] if offer["kind"] == "door"] == ["3.1"]


def test_a_finished_game_whose_summary_names_no_winner_is_listed_with_one(client):
    path = start(client)
    client.post(f"{path}/proposals", json={"revision": client.get(path).json()["revision"], "kind": "resign"})
    client.app.state.application.store.sql("UPDATE lobbies SET summary = json_remove(summary, '$.winner')")  # as 1.0.0
    assert client.get("/api/games").json()[0]["result"] == "Winner: Blue · You have lost"
