"""The laboratory's HTTP API, with real worker processes."""

import csv
import multiprocessing
import time

import pytest
from fastapi.testclient import TestClient
from quick_battles import volleys
from served import HOME, as_owner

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


def test_a_run_ends_with_the_server(tmp_path):
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        wait(client, start(as_owner(client), games=10_000), lambda now: now["played"])
        assert multiprocessing.active_children()
    assert multiprocessing.active_children() == []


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
