"""Guns, riders and boats in quick battles: who has them, what they cost, and that they can be used."""

from dataclasses import replace
from functools import cache

import pytest
from try_quick_battles import ARMS, PAIRS, arms_of, examined, played

from powderhorn.api import load_scenario, quick_battle, start_game
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.troops import field_entry
from powderhorn.generator import battle
from powderhorn.generator.arms import cannon, riders
from powderhorn.generator.chance import Chance
from powderhorn.generator.guns import emplacement
from powderhorn.generator.land import Land
from powderhorn.generator.landscapes import LANDSCAPES, WATERSIDE
from powderhorn.generator.stories import STORIES
from powderhorn.rules.moving.reach import at_gun

BRITISH, NATIVE = (bundled_lists().nations[key] for key in ("british", "native"))
ZONE, AIM = (0, 0, 48, 8), (24, 48)
TOLD = {
    "cannon": ("cannon", "орудие"),
    "wall swivels": ("swivel from the stockade", "у частокола"),
    "bow swivel": ("swivel in the bow", "на носу"),
    "riders": ("horsemen", "всадники"),
    "boats": ("on the water", "на воде"),
}


class Willing(Chance):
    def happens(self, share):
        return True


def bare_land():
    return Land(Willing(""), 48, 48, False, False)


def belt(north, south, west=0, east=48):
    return [(west, north), (east, north), (east, south), (west, south)]


@cache
def sample(seed):
    return examined(seed, 250)


def seeds_with(arm):
    return (seed for seed in range(200) if arm in arms_of(sample(seed)[0]))


@pytest.mark.parametrize("arm", ARMS)
def test_each_arm_turns_up_is_told_of_and_is_used_by_bots(arm):
    for _try, seed in zip(range(8), seeds_with(arm), strict=False):
        scenario, faults = sample(seed)
        assert faults == []
        briefings = [scenario.texts[f"{side.id}.briefing"] for side in scenario.sides]
        english, russian = TOLD[arm]
        assert any(english in texts["en"] and russian in texts["ru"] for texts in briefings)
        if arm in played(scenario, seed)[1]:
            return
    pytest.fail(f"no game used its {arm}")


def test_a_cannon_is_priced_as_in_a_force_and_its_crew_stands_at_it():
    seed = next(seeds_with("cannon"))
    data = quick_battle(seed, 250, PAIRS[seed % len(PAIRS)])
    state = start_game(load_scenario(data), 0).state
    written = next(gun for gun in data["guns"] if "crew" in gun)
    gun, crew = next(gun for gun in state.guns if gun.spec.id == written["id"]), state.unit(written["crew"])
    assert [at_gun(state, figure, gun) for figure in crew.figures] == [True] * 4
    assert written["points"] + 4 * crew.spec.profile.points == field_entry(BRITISH.entries["gunners"], 4).points


def test_a_cannon_stands_where_it_can_see_or_stays_at_home():
    land = bare_land()
    land.area("woods", belt(9, 30, east=30))
    assert emplacement(land, ZONE, (40, 48)).at[0] > 30
    land.area("woods", belt(9, 30, west=30))
    assert cannon(land, BRITISH, 500, ZONE, AIM, "red") == land.guns == []


def test_only_a_large_force_at_a_stockade_has_a_heavy_gun():
    kinds = []
    for landscape, points in [("post", 450), ("post", 500), ("meadows", 500)]:
        land = bare_land()
        LANDSCAPES[landscape](land)
        kinds += [crew.fielded.gun for crew in cannon(land, BRITISH, points, (0, 0, 48, 30), AIM, "red")]
    assert kinds == ["light", "heavy", "light"]


def test_it_takes_a_list_that_has_them_and_points_enough():
    for nation, points, count in [(BRITISH, 300, 1), (BRITISH, 140, 0), (NATIVE, 1000, 0)]:
        assert len(cannon(bare_land(), nation, points, ZONE, AIM, "red")) == count
        assert len(riders(bare_land(), nation, points, 0)) == count


def test_riders_keep_to_open_country():
    land = bare_land()
    land.area("woods", belt(0, 10))
    assert [troop.figures for troop in riders(land, BRITISH, 300, 0)] == [6]
    land.area("marsh", belt(10, 20))
    assert riders(land, BRITISH, 300, 0) == []


@pytest.mark.parametrize("shore", ["lake", "river"])
@pytest.mark.parametrize(("seed", "landscape"), list(enumerate(WATERSIDE)))
def test_a_party_by_water_can_land_and_do_its_work(monkeypatch, seed, landscape, shore):
    story = "engagement" if landscape in ("forest", "meadows") else "raid"
    monkeypatch.setattr(battle, "STORIES", {story: replace(STORIES[story], landscapes=(landscape,), shores=(shore,))})
    monkeypatch.setattr(battle, "_BY_WATER", 1)
    scenario, faults = examined(seed, 200)
    assert faults == []
    assert {spec.aboard for spec in scenario.units} - {-1} == {boat.index for boat in scenario.boats} != set()


def test_native_nations_come_by_canoe(monkeypatch):
    monkeypatch.setattr(battle, "STORIES", {"pillage": STORIES["pillage"]})
    monkeypatch.setattr(battle, "_BY_WATER", 1)
    data = quick_battle(1, 400, ["native", "native"])
    assert {boat["kind"] for boat in data["boats"]} == {"canoe"}
    assert not load_scenario(data).guns
