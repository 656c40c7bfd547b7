import random
from copy import deepcopy

import pytest

from powderhorn.formats.scenario.loading import read_scenario

SIDES = [{"id": side, "units": [{"id": f"{side}s", "profile": "militia", "figures": 4}]} for side in ("red", "blue")]


def sketch(client, **scenario):
    answer = client.post("/api/editor/sketches", json={"scenario": {"sides": SIDES, **scenario}})
    assert answer.status_code == 200, answer.text
    return answer.json()


def places(made, weight="problem"):
    return [tuple(remark["where"]) for remark in made["remarks"] if remark["weight"] == weight]


def test_sides_with_no_units_are_steps_and_not_problems(client):
    made = sketch(client, sides=[{"id": "red"}, {"id": "blue"}])
    assert not made["playable"]
    assert (places(made), places(made, "step")) == ([], [("sides", 0, "units"), ("sides", 1, "units")])


def test_problems_of_shape_meaning_and_setting_out_come_together_and_the_rest_is_drawn(client):
    made = sketch(
        client,
        weather="hail",
        terrain=[{"line": [[1, 1], [2, 2]]}, {"kind": "fence", "line": [[1, 1], [9, 1]], "cover": "thick"}],
        buildings=[
            {"id": "barn", "rect": [10, 10, 4, 4], "levels": 40, "openings": [{"kind": "door", "at": [12, 12]}]},
            {"id": "shed", "rect": [20, 10, 4, 4], "openings": [{"kind": "door", "at": [22, 10], "width": 0.2}]},
        ],
        guns=[{"id": "swivel", "kind": "swivel", "at": [60, 30]}],
    )
    assert set(places(made)) == {
        ("weather",),
        ("terrain", 0, "kind"),
        ("terrain", 1, "cover"),
        ("buildings", 0, "levels"),
        ("buildings", 0, "openings", 0),
        ("guns", 0),
    }
    assert places(made, "warning") == [("buildings", 1, "openings", 0)]
    assert made["pieceKeys"] == ["#1"]
    assert [building["id"] for building in made["scene"]["buildings"]] == ["barn", "shed"]


def test_too_many_figures_are_not_built(client):
    made = sketch(client, sides=[{**side, "units": [{**side["units"][0], "figures": 1500}]} for side in SIDES])
    assert (made["scene"]["units"], made["playable"]) == ({}, False)
    assert "Too many figures" in made["remarks"][0]["text"]


def spoil(data, luck):
    holder = data
    while True:
        key = luck.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not holder[key] or not isinstance(holder[key], (dict, list)) or luck.random() < 0.2:
            holder[key] = deepcopy(luck.choice([None, "what", 0, -3, 999, [], {}, [[1, 1]], True, "stone", "raid"]))
            return
        holder = holder[key]


@pytest.mark.parametrize("battle", ["river-post", "the-siege"])
def test_a_spoilt_battle_is_still_sketched(client, battle):
    luck, whole = random.Random(battle), read_scenario(battle).data
    for _ in range(12):
        data = deepcopy(whole)
        for _ in range(4):
            spoil(data, luck)
        made = sketch(client, **data)
        assert made["playable"] == (client.post("/api/setups", json={"scenario": data}).status_code == 200)


def test_a_building_is_measured_by_the_house_rules(client):
    body = {"scenario": {"house_rules": {"buildings": {"section": 4}}}, "building": {"id": "b", "rect": [0, 0, 11, 5]}}
    building = client.post("/api/editor/buildings", json=body).json()["building"]
    assert (building["size"], len(building["sections"])) == (3, 6)


def test_sight_is_the_referees(client):
    scenario = {"terrain": [{"kind": "woods", "area": [[0, 0], [20, 0], [20, 10], [0, 10]]}], "sides": []}

    def look(y, profile="regulars"):
        body = {"scenario": scenario, "looker": {"at": [10, y]}, "target": {"at": [10, 9], "profile": profile}}
        return client.post("/api/editor/sights", json=body)

    assert [note["text"] for note in look(17).json()["notes"]] == [
        "Range: 7″",
        "In sight, with dense cover",
        "Spotted: within 8″",
        "To hit, musket: 7+ (a 6, then 4+)",
    ]
    assert look(17, "rangers").json()["verdict"] == "unspotted"
    assert look(17, "nobody").status_code == 400


@pytest.mark.parametrize(
    ("red", "more", "told"),
    [
        ({}, {"guns": [{"id": "piece", "kind": "light", "at": [9, 20]}]}, "choose a unit under “Crew”"),
        ({"objective": "raid"}, {"buildings": [{"id": "barn", "rect": [9, 20, 4, 4]}]}, "tick “Carries torches”"),
        ({"objective": "raid"}, {}, "needs a building"),
        ({"objective": {"any": ["deny", {"kind": "defence", "buildings": ["gone"]}]}}, {}, "Untick it"),
        ({"objective": {"kind": "engagement", "units": ["gone"]}}, {}, "Untick it"),
        ({"objective": "pillage"}, {}, "a unit of civilians"),
        ({"objective": "breakthrough"}, {}, "by which edge"),
        ({"units": [{"id": "lads", "profile": "militia"}]}, {}, "how many figures"),
        ({"units": [{"id": "lads", "profile": "militia", "figures": 4, "hidden": True}]}, {}, "hidden markers"),
        ({}, {"terrain": [{"kind": "fence", "line": [[5, 5], [5, 5]]}]}, "shrunk to nothing"),
    ],
)
def test_whoever_draws_is_told_of_no_keys(client, red, more, told):
    (remark,) = sketch(client, sides=[{**SIDES[0], **red}, SIDES[1]], **more)["remarks"]
    assert told in remark["text"]


def test_a_sides_points_are_those_of_the_force_that_it_took(client):
    force = {"nation": "french", "units": [{"profile": "gunners", "figures": 4, "upgrades": ["heavy_gun"]}]}
    body = {"force": force, "scenario": {"sides": SIDES}, "side": 1}
    battle = client.post("/api/forces/enlist", json=body).json()["scenario"]
    assert sketch(client, **battle)["points"] == [4 * 3, 4 * 6 + 30]
    assert client.post("/api/forces/enlist", json={**body, "scenario": battle}).json()["notes"] == []
