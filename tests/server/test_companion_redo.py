"""Undo tells what it took back, and redo puts back just that. Neither they nor the printout tell a secret."""

import re
import shutil
from pathlib import Path

from fastapi.testclient import TestClient
from served import HOME, as_owner
from test_companion_http import SHOT, begin, post, same_dice  # noqa: F401 - a fixture

from powderhorn.server.app import create_app

CLUB = next((Path(__file__).parents[1] / "clubs").glob("*supply*"))


def undone(client, path):
    return client.get(f"{path}/undone").json()["text"]


def at_any_revision(view):
    return {**view, "revision": 0}


def test_redo_puts_back_typed_dice_and_a_new_step_forgets_it(client):
    path = begin(client)
    assert (undone(client, path), post(client, path, "redo").status_code) == (None, 422)
    shot = post(client, path, step=SHOT, dice=[4, 3]).json()
    post(client, path, "undo")
    assert undone(client, path) == " ".join(line["text"] for line in shot["log"][0])
    assert client.post(f"{path}/redo", json={"revision": 0}).status_code == 409
    assert at_any_revision(post(client, path, "redo").json()) == at_any_revision(shot)
    post(client, path, "undo")
    post(client, path, step={**SHOT, "facts": ["more"]})
    assert (undone(client, path), post(client, path, "redo").status_code) == (None, 422)
    post(client, path, "undo")
    assert undone(client, path) == "Rangers — Shoot or throw."


def test_a_whole_game_is_undone_and_redone_and_no_secret_is_told(client):
    made = client.post(
        "/api/companion/files?options=full_game", content=re.sub(rb"(?m)^turns: \d+", b"turns: 2", CLUB.read_bytes())
    )
    path = f"/api/companion/{made.json()['id']}"
    views = [client.get(path).json()]
    own = [client.get(f"{path}/secrets", params={"side": side["id"]}).json() for side in views[0]["aims"]]
    secrets = [goal["text"] for side in own for goal in side["goals"]] + [
        note for side in own for note in side["notes"]
    ]
    names = [goal["name"] for side in own for goal in side["goals"]]
    assert names
    printed = client.get(path.removeprefix("/api") + "/print").text
    assert "Roster" in printed
    assert [text for text in secrets if text[:40] in printed] == []
    assert "data-plot" not in printed
    while views[-1]["next"]:
        due = views[-1]["due"]
        step = {"kind": due[0]["kind"], "due": 0} if due else {"kind": "next"}
        views.append(client.post(f"{path}/steps", json={"revision": views[-1]["revision"], "step": step}).json())
    view, told = views[-1], []
    for before in reversed(views[:-1]):
        view = client.post(f"{path}/undo", json={"revision": view["revision"]}).json()
        assert at_any_revision(view) == at_any_revision(before)
        told.append(undone(client, path))
    assert told[0] == "The end of the game."
    assert all(told)
    assert [text for text in told if any(name.lower() in text.lower() for name in [*names, "west trail"])] == []
    for after in views[1:]:
        view = client.post(f"{path}/redo", json={"revision": view["revision"]}).json()
        assert at_any_revision(view) == at_any_revision(after)


def test_typed_forces_are_printed_without_a_table(client):
    printed = client.get(begin(client).removeprefix("/api") + "/print").text
    assert ("Roster: Them" in printed, "battle-map" in printed, "Deployment" in printed) == (True, False, False)


def test_a_game_of_release_1_is_undone_redone_asked_about_and_printed(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "formats/stored/games-3.sqlite3", tmp_path / "games.sqlite3")
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        as_owner(client)
        (key,) = re.findall(r'href="/companion/(\w+)"', client.get("/companion").text)
        path = f"/api/companion/{key}"
        stored, steps = post(client, path, step={"kind": "next"}).json(), 0
        while post(client, path, "undo").status_code == 200:
            steps += 1
            assert undone(client, path)
        assert steps
        assert at_any_revision([post(client, path, "redo").json() for _step in range(steps)][-1]) == at_any_revision(
            stored
        )
        assert 'class="sentence"' in client.get("/odds", params={"companion": key}).text
        assert "Roster" in client.get(f"/companion/{key}/print").text
