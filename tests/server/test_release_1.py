"""A club's database as release 1.0.0 wrote it, beside what that release answered."""

import gzip
import json
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from linked import cookie
from served import HOME, as_owner

from powderhorn.cli.serving import run_restore
from powderhorn.server.app import create_app

STORED = Path(__file__).parents[1] / "formats" / "stored"


def unpacked(name):
    return gzip.decompress((STORED / f"{name}.gz").read_bytes())


THEN = json.loads(unpacked("games-3-club.json"))
LINKED, SOLO = THEN["games"][0][1], THEN["games"][-1][1]


@pytest.fixture
def client(tmp_path):
    (tmp_path / "backup").write_bytes(unpacked("games-3-club.sqlite3"))
    run_restore(tmp_path / "data", tmp_path / "backup")
    with TestClient(create_app(tmp_path / "data"), base_url=HOME) as client:
        yield client


def holds(now, then):
    """Answers may gain keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def advance(client, path, headers):
    at = {"revision": client.get(path, headers=headers).json()["revision"]}
    order = client.post(f"{path}/advice", json=at, headers=headers).json().get("order")
    return order and client.post(f"{path}/orders", json={**at, "order": order}, headers=headers).raise_for_status()


def test_each_old_cookie_has_what_it_had(client):
    for who, path, then in THEN["games"]:
        now = client.get(path, headers=cookie(who)).json()
        assert holds({**now, "units": now["frame"]["units"], "looks": now["scene"]["units"]}, then)
    for path, then in THEN["others"].items():
        assert holds(client.get(path, headers=cookie("host")).json(), then)
    for path, text in THEN["files"].items():
        assert client.get(path, headers=cookie("host")).text == text
    assert client.get(LINKED, headers=cookie("ann")).json()["company"]["proposal"]["yours"]


def test_the_game_by_links_plays_on_and_its_links_work(client):
    for _order in range(12):
        assert any(advance(client, LINKED, cookie(who)) for who in ("settlers", "ann", "bob"))
    assert client.post("/api/seats", json={"token": THEN["tokens"]["bob"]}, headers=cookie("phone")).json()["seat"] == 2
    kept = {"tokens": [THEN["tokens"]["ann"], "replaced"]}
    client.post(f"{LINKED}/links", json=kept, headers=cookie("host")).raise_for_status()
    assert client.get(f"{LINKED}/links", headers=cookie("host")).json() == {"1": THEN["tokens"]["ann"]}


def test_the_owner_finds_it_all_with_no_old_cookie_and_makes_it_his(client):
    as_owner(client)
    assert {f"/api/games/{game['id']}" for game in client.get("/api/games").json()} == {LINKED, SOLO}
    assert all(holds(client.get(path).json(), then) for path, then in THEN["others"].items())
    sections = client.get("/folder").text.split('data-guest="')
    host = next(section for section in sections if SOLO.removeprefix("/api") in section).partition('"')[0]
    assert client.post(f"/api/guests/{host}/claim").json() == {"left": False}
    assert [draft["yours"] for draft in client.get("/api/drafts").json()] == [True] * 3
    assert client.get(SOLO).json()["seats"] == ["british"]


def test_its_record_opens_whole(client):
    key = client.post("/api/records", content=unpacked("record-2-hidden.json")).json()["id"]
    now, then = client.get(f"/api/games/{key}").json(), THEN["games"][2][2]
    assert holds(now["log"], then["log"])
    assert holds([unit["figures"] for unit in now["frame"]["units"]], [unit["figures"] for unit in then["units"]])
    assert advance(client, f"/api/games/{key}", {})
