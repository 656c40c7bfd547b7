"""The scripted bot's riders, swivels, cannon and boats."""

import pytest
from skirmish import Skirmish, house, patch, troops

from powderhorn.api import events

RAID = {"kind": "raid", "buildings": ["house"]}
CREW = {"id": "crew", "profile": "gunners", "at": [[22.5, 44], [25.5, 44], [24, 45.5]]}
FAR_AWAY = troops("foe", "militia", 44, 2)
BEND = {"kind": "water", "area": [[2, 0], [10, 0], [10, 36], [48, 36], [48, 44], [2, 44]]}


def gun(kind="light", **more):
    return [{"id": "gun", "kind": kind, "at": [24, 44], "facing": 0, "crew": "crew", **more}]


def test_riders_close_and_charge_with_sabres():
    red = [troops("horse", "dragoons", 24, 34, 6, weapons=["sabre"])]
    fight = Skirmish(red, [troops("foe", "regulars", 24, 20)]).play("regular", 2)
    assert fight.seen(events.Fought)[0].blows[0].attacks[0].need.value == 3


def test_riders_use_carbines_on_men_in_a_wood():
    fight = Skirmish(
        [troops("horse", "dragoons", 24, 28)],
        [troops("foe", "regulars", 24, 20)],
        terrain=[patch("woods", 16, 14, 32, 24)],
    ).play("regular")
    assert fight.shots == [("carbine", "foe")]
    assert not fight.seen(events.Charged)


@pytest.mark.parametrize(("ours", "theirs", "charges"), [("lance", "sabre", True), ("sabre", "lance", False)])
def test_lancers_charge_and_are_not_charged(ours, theirs, charges):
    red = [troops("horse", "dragoons", 24, 27, weapons=["carbine", ours])]
    fight = Skirmish(red, [troops("foe", "dragoons", 24, 20, weapons=[theirs])]).play("regular")
    assert bool(fight.seen(events.Charged)) == charges


def test_a_guard_on_foot_gets_out_of_the_open_when_riders_come():
    blue = [troops("raiders", "dragoons", 30, 1, gear=["torches"])]
    fight = Skirmish([troops("men", "rangers", 25, 17)], blue, "deny", RAID, buildings=[house()], weather="fog")
    assert all(place.building is not None for place in fight.play("irregular", 2).places("men"))


def test_a_guard_mans_a_swivel_fires_it_and_reloads_it():
    fight = Skirmish(
        [troops("men", "marines", 30, 30)],
        [troops("raiders", "regulars", 33, 1, gear=["torches"])],
        "deny",
        RAID,
        buildings=[house()],
        guns=[{"id": "swivel", "kind": "swivel", "at": [31, 27]}],
    ).play("regular", 2)
    assert fight.shots == [("swivel", "raiders")] * 2
    assert fight.work == ["reload_gun"]


@pytest.mark.parametrize("kind", ["swivel", "light"])
def test_an_enemy_gun_left_alone_is_spiked(kind):
    blue = [troops("foe", "militia", 24, 4)]
    guns = [{"id": "piece", "kind": kind, "at": [24, 6.5]}]
    fight = Skirmish([troops("men", "rangers", 24, 44)], blue, guns=guns, weather="fog")
    for figure in fight.unit("foe").figures:
        figure.place = fight.state.table.place((figure.place.at[0] + 18, 2.0), 0, 0.5)
    for figure in fight.unit("men").figures:
        figure.place = fight.state.table.place((figure.place.at[0], 11.0), 0, 0.5)
    assert fight.play("irregular", 2).state.gun("piece").spiked


@pytest.mark.parametrize(("y", "rolls"), [(10, 1), (32, 6)])
def test_round_shot_far_off_and_canister_close_to(y, rolls):
    fight = Skirmish([CREW], [troops("foe", "regulars", 24, y)], guns=gun()).play("artillery", 3)
    assert [len(shot.hits) for shot in fight.seen(events.Fired)] == [rolls, rolls]
    assert fight.work == ["reload_gun"]


def test_a_gun_is_manned_unlimbered_and_turned_to_its_target():
    red = [troops("crew", "gunners", 29, 46, 3)]
    fight = Skirmish(red, [troops("foe", "regulars", 3, 44)], guns=gun(limbered=True)).play("artillery", 5)
    assert fight.work[0] == "unlimber"
    assert fight.state.gun("gun").facing == pytest.approx(270, abs=5)
    assert fight.shots == [("light", "foe")]


def test_a_gun_with_nothing_to_fire_at_is_limbered_and_brought_up():
    blue = [troops("foe", "regulars", 24, 3)]
    fight = Skirmish([CREW], blue, guns=gun(), terrain=[patch("hill", 10, 18, 38, 30)]).play("artillery", 6)
    assert fight.work[:2] == ["limber", "unlimber"]
    assert fight.state.gun("gun").place.high
    assert fight.shots == [("light", "foe")]


@pytest.mark.parametrize(
    ("kind", "damage", "fires"),
    [("light", "next_shot", False), ("light", "cumulative", True), ("heavy", "next_shot", True)],
)
def test_stone_is_bombarded_only_if_it_can_fall(kind, damage, fires):
    fight = Skirmish(
        [CREW],
        [FAR_AWAY],
        RAID,
        guns=gun(kind),
        buildings=[house(material="stone")],
        options={"building_damage": damage},
    ).play("artillery")
    assert bool(fight.seen(events.Bombarded)) == fires


def test_a_long_building_is_brought_down_one_section_after_another():
    barn = {"id": "house", "rect": [18, 20, 12, 4]}
    fight = Skirmish([CREW], [FAR_AWAY], RAID, dice={"building": [5]}, guns=gun(), buildings=[barn])
    assert [shot.section for shot in fight.play("artillery", 7).seen(events.Bombarded)] == [1, 1, 2, 2]


def test_a_garrison_leaves_a_house_that_the_next_ball_may_bring_down():
    def housed(damage):
        fight = Skirmish([troops("men", "militia", 23, 21)], [CREW], "deny", RAID, guns=gun(), buildings=[house()])
        fight.state.damage[0] = damage
        return [place.building is not None for place in fight.play("militia", 3).places("men")]

    assert housed(0) == [True] * 4
    assert housed(2) == [False] * 4


@pytest.mark.parametrize(("kind", "profile", "figures"), [("canoe", "rangers", 6), ("bateau", "regulars", 12)])
def test_a_boat_is_rowed_round_a_bend_and_its_crew_lands_and_goes_on(kind, profile, figures):
    red = [{"id": "men", "profile": profile, "figures": figures, "aboard": "boat", "gear": ["torches"]}]
    boats = [{"id": "boat", "kind": kind, "at": [6, 12], "facing": 180}]
    fight = Skirmish(red, [FAR_AWAY], RAID, terrain=[BEND], boats=boats, buildings=[house(x=32, y=24)], weather="fog")
    fight.play(fight.unit("men").spec.profile.troop_type, 14 if profile == "rangers" else 9)
    assert fight.state.boat("boat").at[0] > 28
    assert all(figure.boat < 0 for figure in fight.unit("men").figures)
    assert fight.seen(events.Torched)


def test_those_who_do_not_row_fire_muskets_and_the_swivel():
    fight = Skirmish(
        [{"id": "men", "profile": "rangers", "figures": 8, "aboard": "boat", "gear": ["torches"]}],
        [troops("foe", "regulars", 15, 16)],
        RAID,
        terrain=[BEND],
        boats=[{"id": "boat", "kind": "bateau", "at": [6, 12], "facing": 180}],
        guns=[{"id": "swivel", "kind": "swivel", "boat": "boat"}],
        buildings=[house(x=32, y=24)],
    ).play("irregular")
    assert [(shot.weapon, len(shot.hits)) for shot in fight.seen(events.Fired)] == [("swivel", 1), ("musket", 5)]
    assert fight.state.boat("boat").at[1] > 17


def test_a_river_in_the_way_is_crossed_by_boat():
    fight = Skirmish(
        [troops("men", "rangers", 14, 44, gear=["torches"])],
        [FAR_AWAY],
        RAID,
        terrain=[patch("water", 0, 24, 48, 36)],
        boats=[{"id": "boat", "kind": "canoe", "at": [20, 34.7], "facing": 90}],
        buildings=[house(y=10)],
        weather="fog",
    ).play("irregular", 10)
    assert "board" in [move.how for move in fight.seen(events.Moved)]
    assert fight.seen(events.Torched)


def test_a_boat_waits_behind_a_friend_in_a_narrow_channel():
    red = [
        {"id": "men", "profile": "rangers", "figures": 4, "aboard": "boat", "gear": ["torches"]},
        {"id": "van", "profile": "warriors", "figures": 4, "aboard": "first"},
    ]
    boats = [
        {"id": "boat", "kind": "canoe", "at": [6, 6], "facing": 180},
        {"id": "first", "kind": "bateau", "at": [6, 11.7], "facing": 180},
    ]
    creek = patch("water", 4.5, 0, 7.5, 48)
    fight = Skirmish(red, [FAR_AWAY], RAID, terrain=[creek], boats=boats, buildings=[house(x=12, y=40)], weather="fog")
    assert all(figure.boat == 0 for figure in fight.play("irregular", 3).unit("men").figures)
