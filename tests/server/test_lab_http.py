"""The laboratory's HTTP API, with real worker processes."""

import csv
import multiprocessing
import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from quick_battles import volleys
from served import HOME, as_owner

from powderhorn.app.storage.backups import back_up, restore
from powderhorn.app.storage.store import Store
from powderhorn.app.studies import runs
from powderhorn.server.app import create_app


@pytest.fixture
def client(client):
    return as_owner(client)


def start(client, **form):
    answer = client.post("/api/lab/runs", json={"scenario": volleys(), **form})
    assert answer.status_code == 201, answer.text
    return f"/api/lab/runs/{answer.json()['id']}"


def wait(client, path, until=lambda now: now["state"] not in ("running", "stopping")):
    deadline = time.monotonic() + 60
    while not until(now := client.get(path).json()):
        assert time.monotonic() < deadline, now
        time.sleep(0.02)
    return now


def test_a_run_is_stopped_and_reported_and_is_its_own_browsers(client):
    path = start(client, games=10_000)
    wait(client, path, lambda now: now["played"] > 4)
    assert client.post("/api/lab/runs", json={"scenario": "the-ford"}).status_code == 409
    assert client.get(f"{path}/files/report.json").status_code == 409
    stranger = TestClient(client.app, base_url=HOME)
    assert [stranger.get(path).status_code, stranger.post(f"{path}/stop").status_code] == [403, 403]
    for _double_click in range(2):
        client.post(f"{path}/stop")
    now = wait(client, path)
    found = client.get(f"{path}/files/report.json").json()
    assert (now["state"], found["stopped"], found["games"]) == ("stopped", True, now["played"])
    game = found["trials"][0]["typical"][0]
    first, again = (client.post(f"{path}/games/{game['exhibit']}").json()["id"] for _ in range(2))
    assert first == again
    assert client.get(f"/api/games/{first}").json()["frame"]["verdict"]["winner"] == game["winner"]
    assert [client.post(f"{path}/games/0").status_code, client.get(f"{path}/files/x").status_code] == [404, 404]
    assert multiprocessing.active_children() == []


def test_names_stay_text_in_a_reports_charts_and_files(client):
    battle, name = volleys(), "=1+1<x-tag>"
    sides = [{**side, "name": name, "units": [{**u, "name": name} for u in side["units"]]} for side in battle["sides"]]
    path = start(client, scenario={**battle, "name": name, "sides": sides}, games=2)
    wait(client, path)
    for page in ("/lab", path.removeprefix("/api"), f"{path}/files/report.html"):
        text = client.get(page).text
        assert ("<x-tag" in text, "&lt;x-tag" in text) == (False, True), page
    cells = [cell for row in csv.reader(client.get(f"{path}/files/report.csv").text.splitlines()) for cell in row]
    assert f"'{name}" in cells
    assert not any(cell.startswith("=") for cell in cells)


def test_a_run_that_the_server_cuts_short_goes_on_to_the_same_report(tmp_path):
    form = {"question": "sweep", "setting": "line.figures", "values": "2,3", "games": 150}
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        path = start(as_owner(client), **form)
        before = wait(client, path, lambda now: now["played"] > 20)
    assert (before["state"], multiprocessing.active_children()) == ("running", [])
    with closing(Store(tmp_path)) as store:
        assert store.sql("SELECT count(*) FROM run_results")[0][0] >= before["played"]
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        assert as_owner(client).get(path).json()["played"] >= before["played"]
        assert wait(client, path)["state"] == "finished"
        wait(client, unbroken := start(client, **form))
        first, second = (client.get(f"{each}/files/report.json").json() | {"seconds": 0} for each in (path, unbroken))
        assert first == second
        assert client.app.state.application.store.sql("SELECT * FROM run_results") == []


def test_a_backup_holds_a_finished_run_in_every_language(tmp_path):
    names = ["report.json", "report.csv", "report.html", "variant.yaml"]
    with TestClient(create_app(tmp_path / "first"), base_url=HOME) as client:
        wait(client, path := start(as_owner(client), question="compare", changes={"turns": "2"}, games=4))
        files = [client.get(f"{path}/files/{name}").text for name in names]
        game = client.post(f"{path}/games/1").json()
        back_up(tmp_path / "first", tmp_path / "backup")
    restore(tmp_path / "second", tmp_path / "backup")
    with TestClient(create_app(tmp_path / "second"), base_url=HOME) as client:
        assert [as_owner(client).get(f"{path}/files/{name}").text for name in names] == files
        assert client.post(f"{path}/games/1").json() == game
        assert path.removeprefix("/api") in client.get("/lab").text
        assert "Оставьте бой как есть" in client.get(path.removeprefix("/api"), headers={"accept-language": "ru"}).text


def test_advice_changes_only_its_setting_in_the_battle_as_it_now_is(client):
    key = client.post("/api/drafts", json={"kind": "battle", "data": volleys(red=1)}).json()["id"]
    form = {"question": "sweep", "setting": "line.figures", "values": "1,3,9", "games": 15, "styles": False}
    wait(client, path := start(client, scenario=volleys(red=1), draft=key, **form))
    client.put(f"/api/drafts/{key}", json={"revision": 0, "data": volleys(red=1, name="Renamed")})
    first, again = (client.post(f"{path}/battle", json={}).json() for _ in range(2))
    assert (first["id"], first["before"], again["before"]) == (key, volleys(red=1, name="Renamed"), None)
    assert client.get(f"/api/drafts/{key}").json()["data"] == volleys(red=3, name="Renamed")

    client.put(f"/api/drafts/{key}", json={"revision": again["revision"], "data": {"name": "Bare", "sides": []}})
    assert "no longer fits “Bare”" in client.post(f"{path}/battle", json={}).json()["error"]
    client.delete(f"/api/drafts/{key}")
    copies = {client.post(f"{path}/battle", json={}).json()["id"] for _ in range(2)}
    assert [(each["id"], each["name"]) for each in client.get("/api/drafts").json()] == [(*copies, "Volleys (copy)")]


def test_the_time_limit(client, monkeypatch):
    monkeypatch.setattr(runs, "MOST_MINUTES", 0)
    path = start(client, games=10_000)
    assert "time limit" in wait(client, path)["trouble"]
    assert "time limit" in client.get(path.removeprefix("/api")).text


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"games": 0}, "from 1 to 10000"),
        ({"question": "sweep", "setting": "turns", "values": "1..5", "games": 9000}, "the limit is 30000"),
        ({"question": "sweep", "setting": "nobody.figures", "values": "1,2"}, "There is no unit 'nobody'"),
        ({"question": "compare"}, "Choose a change"),
        ({"question": "compare", "changes": {"turns": "many"}}, "With turns=many"),
        ({"bots": ["mine.py:Mine", "scripted"]}, "There is no bot"),
        ({"scenario": "volleys.yaml"}, "not known"),
    ],
)
def test_bad_requests(client, form, message):
    answer = client.post("/api/lab/runs", json={"scenario": volleys(), **form})
    assert answer.status_code in (400, 404)
    assert message in answer.json()["error"]


def test_an_uploaded_file_is_told_of_by_name_and_line(client):
    answer = client.post("/api/lab/files?name=mine.yaml", content=b"name: Mine\nturns: many\nsides: []")
    assert (answer.status_code, answer.json()["error"][:12]) == (400, "mine.yaml:2:")
