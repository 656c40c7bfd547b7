import json
import random

import pytest
from fastapi.testclient import TestClient
from served import HOME

from powderhorn.api import bundled_scenarios
from powderhorn.app.companion import playing
from powderhorn.model.dice import Dice
from powderhorn.server.app import create_app

US, FOE = "unit-1-1", "unit-2-1"
FORCES = {
    "sides": [
        {
            "name": "<b>Us",
            "units": [{"profile": "rangers", "figures": 6, "weapons": ["musket", "grenade"], "torches": True}],
        },
        {"name": "Them", "units": [{"profile": "regulars", "figures": 8}, {"profile": "gunners", "figures": 4}]},
    ],
    "buildings": [{"size": 3, "material": "wood"}],
    "guns": [{"kind": "heavy"}, {"kind": "swivel"}],
}
SHOT = {"kind": "shoot", "unit": US, "target": FOE, "weapon": "musket", "count": 1, "inches": 5}


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr(playing, "new_dice", lambda: Dice(b"companion"))


def begin(client, body=FORCES):
    answer = client.post("/api/companion", json=body)
    assert answer.status_code == 201, answer.text
    return f"/api/companion/{answer.json()['id']}"


def post(client, path, route="steps", **body):
    return client.post(f"{path}/{route}", json={"revision": client.get(path).json()["revision"], **body})


def test_typed_dice_store_nothing_until_the_last(client):
    path = begin(client)
    before = client.get(path).json()
    assert post(client, path, step=SHOT, dice=[4]).json()["wanted"]["text"] == "Rangers: to kill 3+"
    assert client.get(path).json() == before
    after = post(client, path, step=SHOT, dice=[4, 3]).json()
    assert after["sides"][1]["units"][0]["strength"] == "7/8"
    assert [due["text"] for due in after["due"]] == ["Regulars: reaction test (losses)."]


def test_undo_goes_back_step_by_step_and_gives_no_second_roll(client):
    path = begin(client)
    views = [client.get(path).json(), post(client, path, step={"kind": "next"}).json()]
    shot = post(client, path, step={**SHOT, "count": 6}).json()
    post(client, path, "undo")
    assert post(client, path, step={**SHOT, "count": 6}).json()["log"] == shot["log"]
    for view in reversed(views):
        assert {**post(client, path, "undo").json(), "revision": 0} == {**view, "revision": 0}
    assert post(client, path, "undo").status_code == 422


def test_it_outlives_a_restart(tmp_path):
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        path = begin(client)
        answered = post(client, path, step=SHOT, dice=[6, 6]).json()
    with TestClient(create_app(tmp_path), base_url=HOME, cookies=client.cookies) as client:
        assert client.get(path).json() == answered
        assert post(client, path, "undo").json()["due"] == []


def test_it_belongs_to_its_browser(client):
    path = begin(client)
    assert "&lt;b&gt;Us" in client.get("/companion").text
    other = TestClient(client.app, base_url=HOME)
    assert "Them" not in other.get("/companion").text
    assert [other.get(path).status_code, other.delete(path).status_code] == [404, 404]
    assert [client.delete(path).status_code, client.get(path).status_code] == [204, 404]


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        ({"step": SHOT, "revision": 7}, 409, "moved on"),
        ({"step": SHOT, "dice": [7]}, 400, "from 1 to 6"),
        ({"step": SHOT, "dice": [1, 1]}, 400, "more dice"),
        ({"step": {**SHOT, "target": "nobody"}}, 400, "nobody"),
        ({"step": {**SHOT, "target": US}}, 400, US),
        ({"step": {**SHOT, "inches": 25}}, 422, "out of range"),
        ({"step": {**SHOT, "count": 7}}, 422, "the most is 6"),
        ({"step": {**SHOT, "count": 0}}, 400, "can't be 0"),
        ({"step": {**SHOT, "weapon": "grenade"}}, 422, "no primed grenade"),
        ({"step": {"kind": "dance", "unit": US}}, 400, "dance"),
        ({"step": {"kind": "round", "unit": US, "target": FOE}}, 400, "round"),
        ({"step": {"kind": "test", "due": 0}}, 400, "not due"),
        ({"step": {"kind": "correct", "target": US, "cause": "figures", "change": 1}}, 400, "can't be 7"),
    ],
)
def test_a_bad_step_is_explained_and_changes_nothing(client, body, status, says):
    path = begin(client)
    before = client.get(path).json()
    answer = post(client, path, **body)
    assert answer.status_code == status
    assert says in answer.json()["error"]
    assert client.get(path).json() == before


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({}, "two forces"),
        ({**FORCES, "scenario": "the-ford"}, "two forces"),
        ({"scenario": "../x"}, "not known"),
        ({**FORCES, "buildings": [{"size": 1, "material": "straw"}]}, "straw"),
        ({"sides": [{"name": "a", "units": [{"profile": "rangres", "figures": 4}]}] * 2}, "rangers"),
    ],
)
def test_bad_forces_are_explained(client, body, says):
    assert says in client.post("/api/companion", json=body).json()["error"]


def test_each_side_wears_the_coat_that_it_has_on_the_map(client):
    sides = client.get(begin(client, {"scenario": "jumonville-glen"})).json()["sides"]
    on_the_map = client.get("/api/scenarios/jumonville-glen").json()["scene"]["sides"]
    assert [side["units"][0]["colour"] for side in sides] == [side["colour"] for side in on_the_map] == ["blue", "red"]


def test_a_walk_shows_each_need_with_its_rules(client):
    walk = post(client, begin(client), "walk", step={**SHOT, "inches": 13, "cover": "light"}).json()
    rows = [(row["text"], [note["rule"] for note in row["notes"]]) for row in walk["rows"][:2]]
    assert rows == [("1 × to hit 6+", ["6.2", "6.2"]), ("to kill 4+", ["6.5"])]


@pytest.mark.parametrize("name", [None, *bundled_scenarios()])
def test_whatever_the_page_offers_is_taken_or_refused_beforehand(client, name):
    path, chance = begin(client, {"scenario": name} if name else FORCES), random.Random(name or 1)
    view = client.get(path).json()
    for _ in range(40 if name else 150):
        units = [unit for side in view["sides"] for unit in side["units"]]
        offers = [{"kind": job["kind"], "unit": unit["id"]} for unit in units for job in unit["jobs"]]
        at, step = {"revision": view["revision"]}, {"kind": "next"}
        if view["due"] or (offers and chance.random() < 0.6):
            step = {"kind": view["due"][0]["kind"], "due": 0} if view["due"] else chance.choice(offers)
            walk = client.post(f"{path}/walk", json={**at, "step": step}).json()
            if walk["refusal"]:
                assert not view["due"]
                continue
            step = walk["step"]
        elif not view["next"]:
            break
        answer = client.post(f"{path}/steps", json={**at, "step": step})
        assert answer.status_code == 200, (step, answer.text)
        view = answer.json()


def test_a_move_keeps_the_line_and_the_building_unless_told_otherwise(client):
    path, move = begin(client), {"kind": "move", "unit": FOE}
    post(client, path, step={**move, "facts": ["in_line"], "target": "building-1"})
    offered = post(client, path, "walk", step=move).json()["step"]
    assert post(client, path, step=offered).json()["sides"][1]["units"][0]["marks"] == [
        "In a firing line",
        "A building",
    ]
    assert post(client, path, step={**move, "facts": [], "target": ""}).json()["sides"][1]["units"][0]["marks"] == []


def test_a_unit_with_lit_fuses_is_offered_its_grenades_first(client):
    path = begin(client)
    post(client, path, step={"kind": "prime", "unit": US, "count": 2})
    step = post(client, path, "walk", step={"kind": "shoot", "unit": US}).json()["step"]
    assert (step["weapon"], step["count"]) == ("grenade", 2)


def test_like_units_on_opposite_sides_can_be_told_apart(client):
    sides = [{"name": name, "units": [{"profile": "regulars", "figures": 8}]} for name in ("Us", "Them")]
    view = client.get(begin(client, {"sides": sides})).json()
    assert [side["units"][0]["name"] for side in view["sides"]] == ["Regulars 1", "Regulars 2"]


def test_it_opens_a_battle_of_ones_own(client):
    sides = [{"id": name, "units": [{"id": f"{name}s", "profile": "militia", "figures": 5}]} for name in ("fox", "hen")]
    draft = client.post("/api/drafts", json={"kind": "battle", "data": {"name": "The coop", "sides": sides}}).json()[
        "id"
    ]
    assert f'data-draft="{draft}"><b>The coop' in client.get("/companion").text
    for body in ({"draft": draft}, {"scenario": {"sides": sides}}):
        assert [side["units"][0]["id"] for side in client.get(begin(client, body)).json()["sides"]] == ["foxs", "hens"]
    assert TestClient(client.app, base_url=HOME).post("/api/companion", json={"draft": draft}).status_code == 404


def test_civilians_are_no_part_of_a_sides_strength(client):
    units = [{"profile": "militia", "figures": 5}, {"profile": "civilians", "figures": 6}]
    view = client.get(begin(client, {"sides": [{"name": name, "units": units} for name in ("Us", "Them")]})).json()
    assert view["sides"][0]["title"] == "Us: lost 0 of 5."


@pytest.mark.parametrize(("fired", "warning"), [(False, ["12″"]), (True, [])])
def test_a_gun_crew_is_spotted_as_on_the_map(client, fired, warning):
    path, crew = begin(client), "unit-2-2"
    if fired:
        post(client, path, step={"kind": "shoot", "unit": crew, "target": US, "weapon": "gun-1.shot"}, dice=[1])
    shot = {"kind": "shoot", "unit": US, "target": crew, "weapon": "musket", "cover": "dense", "inches": 24}
    rows = post(client, path, "walk", step=shot).json()["rows"]
    warned = [row["text"].split()[-1].rstrip(".") for row in rows if row["rule"] == "4.2"]
    assert warned == warning


def test_a_forces_file_is_not_taken_for_a_scenario(client):
    answer = client.post("/api/companion/files", content=b"nation: british\nunits: [{profile: rangers, figures: 6}]")
    assert (answer.status_code, "not a scenario" in answer.text, client.get("/api/drafts").json()) == (400, True, [])


def test_any_battle_may_be_played_as_the_full_game_and_keeps_what_it_was_dealt(client):
    sides = [
        {"name": name, "units": [{"profile": "officer", "figures": 1}, *FORCES["sides"][1]["units"]]} for name in "AB"
    ]
    file = json.dumps({"sides": [{"id": name, "units": [{"id": f"{name}1", "profile": "officer"}]} for name in "ab"]})
    answer = client.post("/api/companion/files?options=side_plots,talents", content=file)
    assert answer.status_code == 201, answer.text
    made = answer.json()["id"]
    bodies = [{"sides": sides}, {"scenario": "jumonville-glen"}]
    paths = [begin(client, body | {"options": {"full_game": True}}) for body in bodies]
    for path in [*paths, f"/api/companion/{made}"]:
        view = client.get(path).json()
        assert any("has a talent" in line["text"] for line in view["log"][0])
        asked = f"{path}/secrets?side={view['aims'][0]['id']}"
        plot = client.get(asked).json()["goals"][0]
        assert plot["text"] not in json.dumps(view, ensure_ascii=False)
        post(client, path, step={"kind": "next"})
        assert post(client, path, "undo").json()["sides"] == view["sides"]
        assert client.get(asked).json()["goals"] == [plot]
        assert TestClient(client.app, base_url=HOME).get(asked).status_code == 404
    assert client.get(f"{path}/secrets?side=nobody").status_code == 400
