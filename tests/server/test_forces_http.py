"""The force builder's routes."""

from pathlib import Path

from powderhorn import load_scenario
from powderhorn.formats.force.files import load_force
from powderhorn.formats.scenario.loading import normal_form

FORCE = load_force(Path(__file__).parent.parent / "formats" / "samples" / "rangers.yaml").data


def test_every_entry_costs_what_the_list_says(client):
    for key, nation in client.get("/api/forces/lists").json()["nations"].items():
        force = {"nation": key, "units": [entry["unit"] for entry in nation["entries"]]}
        roster = client.post("/api/forces/roster", json={"force": force}).json()
        assert [unit["points"] for unit in roster["units"]] == [entry["points"] for entry in nation["entries"]]
        assert roster["warnings"] == []


def test_the_roster_has_the_cards_of_each_troop_type(client):
    cards = client.post("/api/forces/roster", json={"force": FORCE}).json()["cards"]
    assert {card["name"]: card["actions"] for card in cards} == {
        "Irregulars": [1, 1, 1, 1],
        "Native warriors": [1, 1, 1, 1],
        "Artillery": [1, 1, 1],
        "Forward!": [1],
    }


def test_a_force_is_put_into_a_battle_or_refused_with_the_cause(client):
    body = {"force": FORCE, "scenario": normal_form(load_scenario("the-ford")), "side": 1}
    answer = client.post("/api/forces/enlist", json=body).json()
    assert "mohicans" in [spec.id for spec in load_scenario(answer["scenario"]).units if spec.side == 1]
    refused = client.post("/api/forces/enlist", json=body | {"force": FORCE | {"nation": "frensh"}})
    assert (refused.status_code, "Did you mean 'french'?" in refused.json()["error"]) == (400, True)


def test_another_browsers_force_has_no_page(client):
    key = client.post("/api/drafts", json={"kind": "force", "data": FORCE}).json()["id"]
    assert client.get(f"/forces/{key}").status_code == 200
    client.cookies.clear()
    assert client.get(f"/forces/{key}").status_code == 404
