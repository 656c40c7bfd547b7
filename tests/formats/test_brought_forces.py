"""A brought force's gun can fire, its reserves are told of, and the briefings speak of the units that are there."""

from itertools import product

import pytest

from powderhorn import load_scenario
from powderhorn.api import bundled_scenarios, quick_battle
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.geometry.plane import heading, shifted
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.turn.deployment import set_out

GUN = {"profile": "gunners", "figures": 4, "upgrades": ["light_gun"]}
HIGHLANDERS = {"name": "Highlanders", "profile": "regulars", "figures": 8}
PIPERS = {"name": "Pipers", "profile": "provincials", "figures": 4}


def brought(battle, side, *units):
    data = normal_form(load_scenario(battle))
    return substitute(load_force({"nation": "british", "units": list(units)}), data, side)


def check_guns(made, side, count):
    scenario = load_scenario(made.scenario)
    state, table = set_out(scenario), scenario.table
    guns = [gun for gun in state.guns if gun.spec.crew >= 0 and scenario.units[gun.spec.crew].side == side]
    assert len(guns) == count
    for gun in guns:
        assert [area.kind for area in gun.place.areas if area.kind not in ("road", "bridge", "hill")] == []
        assert (gun.place.building, scenario.units[gun.spec.crew].reserve) == (None, None)
        marks = [shifted(gun.place.at, heading(gun.facing + turn), 10) for turn in range(-40, 41, 5)]
        lines = [sightline(state, gun.place, table.place(at, 0, 0.5)) for at in marks if table.holds(at, 0.5)]
        assert any(line.clear and line.thicket < 1 for line in lines)


@pytest.mark.parametrize(("name", "side"), list(product(bundled_scenarios(), [0, 1])))
def test_guns_can_fire_from_every_bundled_side(name, side):
    check_guns(brought(name, side, HIGHLANDERS, GUN, GUN), side, 2)


@pytest.mark.parametrize(("seed", "side"), list(product(range(8), [0, 1])))
def test_a_gun_can_fire_in_a_quick_battle(seed, side):
    check_guns(brought(quick_battle(str(seed)), side, HIGHLANDERS, GUN), side, 1)


def wooded(depth, **more):
    sides = [
        {"id": key, "units": [{"id": f"{key}-men", "profile": "gunners", "figures": 4}]} for key in ("red", "blue")
    ]
    woods = {"kind": "woods", "area": [[0, 48 - depth], [48, 48 - depth], [48, 48], [0, 48]]}
    return {"table": [48, 48], "terrain": [woods], "sides": sides, **more}


@pytest.mark.parametrize("guns", [[], [{"id": "old", "kind": "light", "at": [24, 44], "crew": "red-men"}]])
def test_a_gun_leaves_a_zone_that_is_all_woods_and_says_so(guns):
    made = brought(wooded(14, guns=guns), 0, GUN)
    check_guns(made, 0, 1)
    assert 31 < made.scenario["guns"][0]["at"][1] < 33
    assert any("nearest open ground" in note for note in made.notes)


def test_a_table_that_is_all_woods_is_told_of():
    assert any("no open ground" in note for note in brought(wooded(48), 0, GUN).notes)


def test_reserves_are_kept_or_told_of():
    kept, lost = brought("watchtower", 1, HIGHLANDERS, PIPERS), brought("watchtower", 1, HIGHLANDERS)
    assert ["reserve" in unit for unit in kept.scenario["sides"][1]["units"]] == [False, True]
    assert "In reserve, in place of Canadians, Wendat: Pipers." in kept.notes
    assert "This force has nobody to wait in reserve in place of: Canadians, Wendat." in lost.notes


def test_a_lone_officer_starts_on_the_table():
    (officer,) = brought("german-flats", 0, {"profile": "officer"}).scenario["sides"][0]["units"]
    assert "reserve" not in officer


def test_a_briefing_keeps_its_task_and_lists_the_new_units():
    british, french = brought("watchtower", 1, HIGHLANDERS, PIPERS, GUN).scenario["sides"]
    assert french["briefing"]["en"] == (
        "Keep the tower standing for seven turns. Your force: Gunners, Highlanders. Artillery: Light gun. "
        "In reserve: Pipers."
    )
    assert french["briefing"]["ru"].count(".") == 4
    assert "Ваше войско: Канониры, Highlanders." in french["briefing"]["ru"]
    assert british["briefing"] == normal_form(load_scenario("watchtower"))["sides"][0]["briefing"]


def test_the_enemy_is_not_warned_of_units_that_are_gone():
    made = brought("the-hook", 1, HIGHLANDERS).scenario
    told = str([made.get("summary"), made["briefing"], *(side["briefing"] for side in made["sides"])])
    assert [word for word in ("lancer", "улан", "cost a rider") if word in told] == []
    assert "The army in Yorktown is short of food." in told


def test_a_second_force_leaves_nothing_of_the_first_in_a_briefing():
    battle = wooded(1)
    battle["sides"][0]["briefing"] = "Держите брод. Канонирам не отходить."
    battle["sides"][0]["units"][0]["name"] = "Канониры"
    twice = brought(brought(battle, 0, HIGHLANDERS, GUN).scenario, 0, PIPERS)
    assert twice.scenario["sides"][0]["briefing"] == "Держите брод. Your force: Pipers."


def test_no_sentence_is_left_that_refers_to_one_that_is_gone():
    assert brought("the-portage", 0, HIGHLANDERS).scenario["briefing"]["en"] == "The lakes above Montreal, August 1758."
