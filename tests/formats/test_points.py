"""The same unit has the same points, however it is written and wherever it is shown."""

import pytest
import yaml

from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.points import is_priced_by_hand, points_by_unit, points_of, without_worked_out_points
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.force.troops import field_entry
from powderhorn.formats.scenario.loading import load_scenario, normal_form, tables_of

FOE = {"id": "blue", "units": [{"id": "foe", "profile": "militia", "figures": 4}]}
GUNNERS = {"profile": "gunners", "figures": 4}


def battle(unit, **more):
    return {"sides": [{"id": "red", "units": [{"id": "lads", **unit}]}, FOE], **more}


@pytest.mark.parametrize(
    ("written", "each"),
    [
        ("profile: rangers", 9),
        ("profile: rangers, gear: [torches]", 10),
        ("profile: rangers, upgrades: [torches]", 10),
        ("profile: rangers, gear: [torches], upgrades: [torches]", 10),
        ("profile: rangers, weapons: [rifle, thrown]", 14),
        ("profile: rangers, traits: [scouts, sharpshooters]", 11),
        ("profile: regulars, shoot: 5", 8),
        ("profile: regulars, shoot: 4", 12),
        ("profile: regulars, shoot: 6", 4),
        ("profile: regulars, defence: 3", 9),
        ("profile: regulars, traits: [firing_line, scouts]", 9),
        ("profile: militia, shoot: 6, attack: 6, defence: 6", 2),
        ("profile: officer, type: irregular, move: 6, traits: [officer, scouts]", 25),
        ("profile: rangers, points: 20, shoot: 3, gear: [torches]", 20),
        ("profile: rangers, points: 0, gear: [torches]", 0),
        ("profile: rangers, points: 20, upgrades: [torches]", 21),
    ],
)
def test_a_unit_costs_the_same_in_a_force_in_a_battle_and_when_it_is_brought(written, each):
    unit = yaml.safe_load(f"{{figures: 4, {written}}}")
    force, scenario = load_force({"nation": "british", "units": [unit]}), load_scenario(battle(unit))
    brought = load_scenario(substitute(force, battle(GUNNERS), 0).scenario)
    again = load_scenario(normal_form(scenario))
    assert [force.points, *(points_of(one, 0) for one in (scenario, brought, again))] == [4 * each] * 4
    normal = normal_form(scenario)["sides"][0]["units"][0]
    assert is_priced_by_hand(normal, tables_of(scenario)["profiles"][unit["profile"]]) == ("points" in unit)


def test_whatever_the_lists_offer_costs_the_same_when_it_is_written_out():
    for nation in bundled_lists().nations.values():
        for key, entry in nation.entries.items():
            for upgrade in entry.upgrades:
                bought = field_entry(entry, 4, [upgrade])
                unit = {column: value for column, value in bought.unit.items() if column != "points"}
                guns = [{"id": "gun", "kind": bought.gun, "at": [24, 44], "crew": "lads"}] if bought.gun else []
                assert points_of(load_scenario(battle(unit, guns=guns)), 0) == bought.points, (key, upgrade)


@pytest.mark.parametrize(
    ("gun", "points"),
    [
        ({"kind": "light"}, 20),
        ({"kind": "heavy", "crew": "lads"}, 30),
        ({"kind": "heavy", "crew": "lads", "points": 70}, 70),
        ({"kind": "light", "crew": "lads", "points": 0}, 0),
        ({"kind": "swivel"}, 0),
    ],
)
def test_a_gun_has_the_price_of_its_kind_unless_it_has_its_own(gun, points):
    scenario = load_scenario(battle(GUNNERS, guns=[{"id": "gun", "at": [24, 44], **gun}]))
    assert (points_of(scenario, 0), points_of(scenario, 1)) == (24 + points, 12)


def test_guns_with_no_crew_are_paid_for_by_the_nearest_gunners():
    sides = [{"id": side, "units": [{"id": f"{side}-{n}", **GUNNERS} for n in (1, 2)]} for side in ("red", "blue")]
    guns = [{"id": f"gun-{i}", "kind": "light", "at": at} for i, at in enumerate([[9, 44], [30, 44], [9, 4]])]
    points = points_by_unit(load_scenario({"sides": sides, "guns": guns}))
    assert points == {"red-1": 44, "red-2": 44, "blue-1": 44, "blue-2": 24}


@pytest.mark.parametrize(("own", "points"), [({}, 4 * 9 + 30), ({"points": 20}, 4 * 20 + 20)])
def test_only_points_that_were_set_by_hand_outlast_a_change(own, points):
    gun = {"id": "gun", "kind": "light", "at": [24, 44], "crew": "lads"}
    scenario = load_scenario(battle({**GUNNERS, "gear": ["torches"], **own}, guns=[gun]))
    data = without_worked_out_points(scenario)
    data["sides"][0]["units"][0]["profile"] = "regulars"
    data["guns"][0]["kind"] = "light" if own else "heavy"
    assert points_of(load_scenario(data), 0) == points
