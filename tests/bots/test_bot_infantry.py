"""The scripted bot's foot soldiers: cover, muskets, houses, fire, gates and grenades."""

import pytest
from skirmish import Skirmish, house, patch, troops

from powderhorn.api import events
from powderhorn.geometry.plane import distance
from powderhorn.rules.seeing.sight import sightline

RAID = {"kind": "raid", "buildings": ["house"]}
FAR_RAIDERS = troops("raiders", "regulars", 40, 2, gear=["torches"])
GRENADES = {"weapons": ["musket", "grenade"]}


def test_it_takes_to_woods_that_lie_off_the_straight_line_when_it_may_be_shot_at():
    woods = patch("woods", 26, 26, 32, 31)
    fight = Skirmish([troops("men", "rangers", 24, 34)], [troops("foe", "regulars", 26, 16, 10)], terrain=[woods])
    assert sum(bool(place.areas) for place in fight.play("irregular", 3).places("men")) >= 3


def test_a_guard_lines_the_wall_that_faces_the_enemy():
    wall = {"kind": "wall", "line": [[18, 16], [28, 16]]}
    fight = Skirmish(
        [troops("men", "marines", 29, 19)],
        [troops("raiders", "regulars", 23, 1, gear=["torches"])],
        "deny",
        RAID,
        buildings=[house()],
        terrain=[wall],
        weather="fog",
    ).play("regular", 2)
    eye = fight.places("raiders")[0]
    assert [sightline(fight.state, eye, place).cover for place in fight.places("men")] == ["heavy"] * 4


def test_a_guard_takes_the_high_ground():
    fight = Skirmish(
        [troops("men", "marines", 23, 17)],
        [troops("raiders", "regulars", 23, 1, gear=["torches"])],
        "deny",
        RAID,
        buildings=[house()],
        terrain=[patch("hill", 27, 13, 34, 19)],
        weather="fog",
    ).play("regular", 2)
    assert sum(place.high for place in fight.places("men")) >= 3


def test_it_fires_and_reloads_by_turns():
    fight = Skirmish([troops("men", "rangers", 24, 30)], [troops("foe", "regulars", 24, 20)]).play("irregular", 3)
    assert fight.shots == [("musket", "foe")] * 2
    assert fight.work == ["reload"]


def test_it_comes_to_grips_with_an_enemy_who_hangs_back_on_a_large_table():
    red, blue = [troops("men", "marines", 12, 66, 10)], [troops("foe", "militia", 60, 4)]
    fight = Skirmish(red, blue, theirs="deny", table=[72, 72], turns=8).play("regular", 10)
    assert distance(fight.unit("men").centre, fight.unit("foe").centre) < 20
    assert fight.shots


def test_it_shoots_the_torch_bearers_first():
    blue = [troops("escort", "regulars", 20, 9), troops("raiders", "regulars", 27, 9, gear=["torches"])]
    fight = Skirmish([troops("men", "rangers", 22, 18)], blue, "deny", RAID, buildings=[house()]).play("irregular")
    assert fight.shots == [("musket", "raiders")]


def test_regulars_in_the_open_form_line_and_fire_a_volley():
    fight = Skirmish([troops("men", "regulars", 24, 30, 6)], [troops("foe", "regulars", 24, 20)]).play("regular")
    assert fight.unit("men").in_line
    assert [roll.need.value for roll in fight.seen(events.Fired)[0].hits] == [4] * 6


@pytest.mark.parametrize(("profile", "foe", "charges"), [("warriors", "militia", True), ("militia", "warriors", False)])
def test_it_charges_only_those_it_can_beat(profile, foe, charges):
    fight = Skirmish([troops("men", profile, 24, 24, 6)], [troops("foe", foe, 24, 20.5, 6)])
    fight.play(fight.unit("men").spec.profile.troop_type)
    assert bool(fight.seen(events.Charged)) == charges


def test_an_officer_keeps_up_with_his_men_and_fires_his_pistol_once_a_turn():
    red = [troops("men", "militia", 24, 25), {"id": "boss", "profile": "officer", "at": [[24, 35]]}]
    fight = Skirmish(red, [troops("foe", "regulars", 24, 21)]).play("regular", 2)
    assert distance(fight.unit("boss").centre, fight.unit("men").centre) < 6
    assert fight.shots == [("pistol", "foe")]


def test_militia_go_indoors_and_man_the_window_that_faces_the_enemy():
    blue = [troops("raiders", "regulars", 45, 23, gear=["torches"])]
    fight = Skirmish([troops("men", "militia", 23, 29)], blue, "deny", RAID, buildings=[house()], weather="fog")
    fight.play("militia", 8)
    assert all(place.building is not None for place in fight.places("men"))
    assert sum(any(o.at == (26, 23) for o in place.openings) for place in fight.places("men")) == 2


def test_a_garrison_opens_its_door_to_shoot():
    hut = {"id": "house", "rect": [20, 20, 6, 6], "openings": [{"kind": "door", "at": [23, 26], "open": False}]}
    blue = [troops("raiders", "regulars", 23, 35, gear=["torches"])]
    fight = Skirmish([troops("men", "militia", 23, 23)], blue, "deny", RAID, buildings=[hut]).play("militia", 3)
    assert fight.work[0] == "open"
    assert fight.shots == [("musket", "raiders")]


def test_torches_are_carried_to_the_named_building():
    fight = Skirmish(
        [troops("men", "rangers", 10, 44, 6, gear=["torches"])],
        [troops("foe", "militia", 44, 2)],
        RAID,
        buildings=[house(), house("shed", 8, 32)],
    ).play("irregular", 6)
    assert fight.state.fire == [4, 0]


@pytest.mark.parametrize("level", [0, 1])
def test_it_leaves_a_burning_house(level):
    red = [troops("men", "militia", 23, 23, level=level)]
    fight = Skirmish(red, [FAR_RAIDERS], "deny", RAID, {"fire": [1]}, buildings=[house(levels=2, material="stone")])
    fight.state.fire[0] = 8
    fight.play("militia", 5)
    assert [test.result for test in fight.seen(events.Tested)][:1] == ["none"]
    assert [place.building for place in fight.places("men")] == [None] * 4


def stockade(gate_open):
    return {
        "kind": "palisade",
        "line": [[14, 14], [32, 14], [32, 32], [14, 32], [14, 14]],
        "openings": [
            {"kind": "gate", "at": [23, 32], "width": 2, "open": gate_open},
            {"kind": "loophole", "at": [21, 14]},
            {"kind": "loophole", "at": [25, 14]},
        ],
    }


def test_a_guard_fires_from_the_loopholes():
    blue = [troops("raiders", "regulars", 23, 5, gear=["torches"])]
    fight = Skirmish(
        [troops("men", "marines", 23, 18)], blue, "deny", RAID, buildings=[house()], terrain=[stockade(False)]
    )
    fight.play("regular", 2)
    assert len(fight.seen(events.Fired)[0].hits) == 4
    assert all(14 < place.at[1] < 15 for place in fight.places("men"))


def test_a_guard_shuts_the_gate():
    red = [troops("men", "marines", 26, 28)]
    fight = Skirmish(red, [FAR_RAIDERS], "deny", RAID, buildings=[house()], terrain=[stockade(True)]).play("regular", 2)
    assert fight.work == ["shut"]


def test_raiders_go_round_a_palisade_to_its_gate():
    red = [troops("men", "rangers", 23, 8, gear=["torches"])]
    fight = Skirmish(
        red, [troops("foe", "militia", 44, 2)], RAID, buildings=[house()], terrain=[stockade(False)], weather="fog"
    )
    assert fight.play("irregular", 13).seen(events.Torched)


@pytest.mark.parametrize("fuse", ["next_activation", "next_action"])
def test_grenades_are_primed_and_thrown_on_one_card(fuse):
    fight = Skirmish(
        [troops("men", "grenadiers", 24, 28, **GRENADES)],
        [troops("foe", "regulars", 24, 20.5, 6)],
        terrain=[{"kind": "wall", "line": [[18, 21.2], [30, 21.2]]}],
        options={"grenade_fuse": fuse},
    ).play("regular")
    assert fight.work == ["prime"]
    assert set(fight.shots) == {("grenade", "foe")}
    assert not any(figure.fuse for figure in fight.unit("men").figures)


@pytest.mark.parametrize(("card", "y"), [("forward", 28), ("regular", 40)])
def test_no_grenade_is_primed_that_could_not_be_thrown_on_that_card(card, y):
    fight = Skirmish([troops("men", "grenadiers", 24, y, **GRENADES)], [troops("foe", "regulars", 24, 20.5)]).play(card)
    assert fight.seen(events.Acted)
    assert "prime" not in fight.work


@pytest.mark.parametrize("friends", [[], [troops("friends", "militia", 24, 23.2)]])
def test_a_lit_grenade_is_thrown_away_if_it_would_catch_friends_or_nobody(friends):
    red = [troops("men", "grenadiers", 24, 28 if friends else 40, **GRENADES), *friends]
    fight = Skirmish(red, [troops("foe", "regulars", 24, 20.5)])
    fight.unit("men").figures[0].fuse = 1
    fight.play("forward")
    assert fight.work == ["discard"]
    assert ("grenade", "foe") not in fight.shots


def test_it_shoots_at_those_with_a_fuse_burning():
    blue = [troops("line", "regulars", 21, 20), troops("bombers", "grenadiers", 28, 20, **GRENADES)]
    fight = Skirmish([troops("men", "rangers", 22, 30)], blue)
    fight.unit("bombers").figures[0].fuse = 1
    assert fight.play("irregular").shots == [("musket", "bombers")]


@pytest.mark.parametrize(("fire", "charges"), [(0, True), (4, False)])
def test_a_garrison_is_stormed_unless_its_house_is_alight(fire, charges):
    blue = [troops("foe", "militia", 23, 25.4, 2)]
    fight = Skirmish([troops("men", "warriors", 23, 29, 6)], blue, buildings=[house()])
    fight.state.fire[0] = fire
    assert bool(fight.play("warrior", 2).seen(events.Charged)) == charges
