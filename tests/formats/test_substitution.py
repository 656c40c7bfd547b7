"""A force takes the place of a side's units, and the battle can still be played."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from mutation import mutate_data

from powderhorn import FileError, load_scenario, make_bot, play, start_game
from powderhorn.api import bundled_scenarios
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.scenario.loading import normal_form

RAIDERS = load_force(Path(__file__).parent / "samples" / "rangers.yaml")
SAILORS = {"type": "militia", "move": 3, "shoot": 6, "attack": 6, "defence": 6}


def force_of(*units):
    return load_force({"nation": "french", "units": list(units)})


def battle(red=(), blue=(), **top):
    sides = [{"id": key, "units": [{"id": f"{key}-chief", "profile": "chief"}]} for key in ("red", "blue")]
    return {"sides": [sides[0] | dict(red), sides[1] | dict(blue)], **top}


def units_of(scenario, side):
    return {spec.id: spec for spec in scenario.units if spec.side == side and not spec.marker}


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_force_fits_either_side_of_every_bundled_battle(name, side):
    before = load_scenario(name)
    after = load_scenario(substitute(RAIDERS, normal_form(before), side).scenario)
    fielded = [spec for spec in units_of(after, side).values() if not spec.profile.civilian]
    assert [spec.size for spec in fielded] == [3, 1, 8, 5, 6]
    arrivals = [{str(u.get("reserve")) for u in normal_form(each)["sides"][side]["units"]} for each in (before, after)]
    assert arrivals[0] == arrivals[1]
    assert sum(not spec.reserve for spec in fielded) >= 2
    assert sum(spec.size * spec.profile.points for spec in fielded) == RAIDERS.points - 20
    assert [gun.kind.shot.name for gun in after.guns if gun.crew == fielded[0].index] == ["light"]
    assert [s.profile for s in units_of(after, 1 - side).values()] == [
        s.profile for s in units_of(before, 1 - side).values()
    ]


def test_one_force_can_fight_itself():
    data = substitute(RAIDERS, substitute(RAIDERS, battle(turns=1), 0).scenario, 1).scenario
    scenario = load_scenario(data)
    assert {"mohicans", "mohicans-2", "light-gun", "light-gun-2"} <= {t.id for t in [*scenario.units, *scenario.guns]}
    game = start_game(scenario, 1)
    list(play(game, {side.id: make_bot("random") for side in scenario.sides}))
    assert game.verdict is not None


def test_the_battles_own_profile_of_the_same_name_is_not_changed():
    theirs = {"units": [{"id": "theirs", "profile": "sailors", "figures": 4}]}
    data = battle(blue=theirs, house_rules={"profiles": {"sailors": SAILORS}})
    scenario = load_scenario(substitute(RAIDERS, data, 0).scenario)
    ours, kept = units_of(scenario, 0)["sailors"].profile, units_of(scenario, 1)["theirs"].profile
    assert (ours.move, ours.reacts_as, ours.attack, kept.move, kept.weapons) == (4.5, "irregular", 3, 3, ())


def test_objectives_follow_the_new_units():
    hunt = {"objective": {"any": [{"kind": "engagement", "units": ["red-chief"]}, "scouting"]}}
    escape = {"objective": {"all": ["raid", {"kind": "breakthrough", "figures": 20, "edge": "north"}]}}
    data = battle(escape, hunt, buildings=[{"id": "militia", "rect": [20, 20, 4, 4]}])
    enlisted = substitute(force_of({"profile": "militia", "figures": 6}, {"profile": "officer"}), data, 0)
    red, blue = enlisted.scenario["sides"]
    assert blue["objective"]["any"][0]["units"] == ["officer"]
    assert red["objective"]["all"][1]["figures"] == 7
    assert units_of(load_scenario(enlisted.scenario), 0)["militia-2"].profile.torches
    assert len(enlisted.notes) == 4
    assert "43 for this force, and 20" in enlisted.notes[0]
    leaderless = substitute(force_of({"profile": "militia", "figures": 6}), data, 0).scenario
    assert "units" not in leaderless["sides"][1]["objective"]["any"][0]


def test_civilians_that_an_objective_needs_stay_and_boats_are_filled():
    hook = load_scenario(substitute(RAIDERS, normal_form(load_scenario("the-hook")), 0).scenario)
    assert {"lead-wagons", "rear-wagons"} <= set(units_of(hook, 0))
    river = load_scenario(substitute(RAIDERS, normal_form(load_scenario("river-post")), 0).scenario)
    assert [spec.aboard >= 0 for spec in units_of(river, 0).values()] == [False, True, True, True, True]


def test_units_with_no_room_wait_in_reserve_and_are_told_apart():
    force = force_of(*[{"profile": "militia", "figures": 12}] * 3, {"profile": "officer"})
    enlisted = substitute(force, battle({"deploy": [0, 44, 6, 4]}), 0)
    units = units_of(load_scenario(enlisted.scenario), 0).values()
    assert [spec.reserve is not None for spec in units] == [False, True, True, False]
    assert "'Militia 2'" in enlisted.notes[1]


def test_an_unfinished_battle_takes_a_force_but_an_empty_force_is_refused():
    unfinished = {"weather": "hail", "sides": [{"id": "red"}, {"id": "blue"}]}
    assert len(substitute(RAIDERS, unfinished, 1).scenario["sides"][1]["units"]) == 5
    with pytest.raises(FileError, match="no units"):
        substitute(force_of(), battle(), 0)


@pytest.mark.parametrize(("name", "side"), [("two-cabins", 1), ("german-flats", 0)])
def test_a_host_of_scouts_and_guns_fits_a_narrow_zone(name, side):
    guns = [{"profile": "gunners", "figures": 4, "upgrades": ["light_gun"]}] * 4
    force = force_of(*guns, *[{"profile": "canadians", "figures": 8}] * 14)
    scenario = load_scenario(substitute(force, normal_form(load_scenario(name)), side).scenario)
    assert (len(units_of(scenario, side)), len(scenario.guns)) == (18, 4)


def test_a_damaged_battle_takes_a_force_or_is_refused():
    siege, taken = normal_form(load_scenario("the-siege")), []
    for seed in range(20):
        with suppress(FileError):
            taken.append(substitute(RAIDERS, mutate_data(siege, Random(seed)), seed % 2))
    assert 0 < len(taken) < 20


def test_a_forces_gun_takes_the_place_of_one_drawn_in_its_zone_with_no_crew():
    drawn = [
        {"id": "theirs", "kind": "light", "at": [10, 4]},
        {"id": "swivel", "kind": "swivel", "at": [20, 44]},
        {"id": "ours", "kind": "light", "at": [10, 44], "facing": 30},
        {"id": "spare", "kind": "light", "at": [30, 44]},
    ]
    force = force_of({"profile": "gunners", "figures": 4, "upgrades": ["light_gun"]})
    *others, own = substitute(force, battle(red={"units": []}, guns=drawn), 0).scenario["guns"]
    assert [gun["id"] for gun in others] == ["theirs", "swivel", "spare"]
    assert (own["at"], own["facing"], own["crew"]) == ([10, 44], 30, "gunners")
