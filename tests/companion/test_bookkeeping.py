from collections import Counter

import pytest
from keeping import HUT, battle, do, due, kept, settle, troops, until_active, until_next_turn

from powderhorn.api import InputError, Refusal
from powderhorn.companion.counters import counters_of
from powderhorn.companion.cup import DieWanted
from powderhorn.companion.firing import needs_of_shot
from powderhorn.companion.steps import OutOfOrder
from powderhorn.companion.tally import Step
from powderhorn.wording.companion import reminders


def skirmish(us="rangers", options=None, **more):
    ours = troops("us", us, 4, gear=["torches"], **more)
    return kept(battle([ours], [troops("foe", "regulars", 8)], buildings=[HUT], options=options))


def count(tally, subject, key):
    return counters_of(tally)[subject][key].value


def reminded(tally):
    return [note.rule for note in reminders(tally)]


def test_a_turn_shows_each_card_that_has_a_unit_to_act():
    tally, seen = skirmish(), Counter()
    while tally.state.turn == 1:
        do(tally, "next")
        seen.update((unit.id, unit.actions) for unit in tally.units if unit.actions)
    assert seen == {("us", 1): 4, ("foe", 2): 2}


def test_typed_dice_are_asked_for_one_by_one():
    def asked(dice):
        with pytest.raises(DieWanted) as wanted:
            do(skirmish(), "shoot", "us", "foe", "musket", count=2, cover="heavy", inches=5.0, dice=dice)
        return wanted.value.purpose, len(wanted.value.done), wanted.value.again

    steps = [asked(dice) for dice in ([], [3], [3, 6], [3, 6, 4])]
    assert steps == [("hit", 0, False), ("hit", 1, False), ("hit", 1, True), ("kill", 0, False)]


def test_a_shot_leaves_markers_that_stop_the_next():
    tally = skirmish()
    do(tally, "shoot", "us", "foe", "musket", inches=5.0, dice=[1, 1, 1, 1])
    assert (count(tally, "us", "reload"), due(tally)) == (4, [])
    with pytest.raises(Refusal, match="unloaded"):
        do(tally, "shoot", "us", "foe", "musket")
    do(tally, "reload", "us", count=3)
    assert count(tally, "us", "reload") == 1


@pytest.mark.parametrize(("option", "spent"), [("figure", 1), ("unit", 4)])
def test_thrown_weapons_cause_no_test_and_come_back_with_the_shuffle(option, spent):
    tally = skirmish(options={"one_use": option})
    do(tally, "shoot", "us", "foe", "thrown", count=1, dice=[6, 6])
    assert (count(tally, "foe", "figures"), due(tally), count(tally, "us", "spent.thrown")) == (7, [], spent)
    until_next_turn(tally)
    assert count(tally, "us", "spent.thrown") == 0


def test_two_jobs_of_one_action_cause_one_test_for_all_their_losses():
    tally = skirmish()
    until_active(tally, "us")
    do(tally, "shoot", "us", "foe", "thrown", count=2, dice=[6] * 4, facts=("more",))
    assert tally.state.unit("us").actions == 1
    do(tally, "shoot", "us", "foe", "musket", count=1, inches=5.0, dice=[6, 6])
    assert [(step.kind, step.count) for step in tally.notes.due] == [("test", 3)]
    assert tally.state.unit("us").actions == 0
    with pytest.raises(OutOfOrder):
        do(tally, "next")


def test_a_fuse_lasts_to_the_end_of_the_next_activation():
    tally = skirmish(weapons=["grenade"])
    until_active(tally, "us")
    do(tally, "prime", "us", count=2)
    assert "6.9" not in reminded(tally)
    until_active(tally, "us")
    assert "6.9" in reminded(tally)
    do(tally, "shoot", "us", "foe", "grenade", count=1, dice=[6])
    assert due(tally) == [("blast", "us", "fuse"), ("blast", "us", "thrown")]
    settle(tally, caught={"us": 2}, dice=[1, 2])
    settle(tally, caught={"foe": 3}, dice=[2, 2, 1])
    assert [unit.lost for unit in tally.units] == [1, 2]
    assert due(tally) == [("test", "us", "losses"), ("test", "foe", "losses")]


def test_the_shorter_fuse_bursts_on_the_same_card():
    tally = skirmish("grenadiers", {"grenade_fuse": "next_action"}, weapons=["grenade"])
    while tally.state.unit("us").actions != 2:
        do(tally, "next")
    do(tally, "prime", "us", count=1)
    do(tally, "next")
    assert (due(tally), tally.state.card) == ([("blast", "us", "fuse")], None)


def test_a_bearer_who_falls_or_gives_way_drops_his_grenade():
    tally = skirmish(weapons=["grenade"])
    do(tally, "prime", "us", count=2)
    do(tally, "shoot", "foe", "us", "musket", count=1, inches=5.0, dice=[6, 6])
    assert due(tally) == [("blast", "us", "fallen"), ("test", "us", "losses")]
    settle(tally)
    settle(tally, dice=[6])
    settle(tally, caught={"us": 1}, dice=[6])
    assert (count(tally, "us", "figures"), due(tally)) == (2, [])  # already giving way, so no second test


def test_a_fire_tests_those_inside_spreads_and_buries_them():
    tally = skirmish()
    do(tally, "shelter", "foe", "hut")
    do(tally, "torch", "us", "hut")
    assert (tally.state.fire, reminded(tally)) == ([2], ["9.4"])
    until_active(tally, "foe")
    assert due(tally) == [("test", "foe", "fire")]
    while tally.state.turn == 1:
        settle(tally, dice=[6]) if tally.notes.due else do(tally, "next")
    assert due(tally) == [("spread", "hut", "")]
    settle(tally, dice=[2])
    settle(tally, caught={"foe": 5})
    assert (count(tally, "hut.1", "ruined"), count(tally, "foe", "figures"), due(tally)) == (1, 3, [])


def test_the_morale_card_joins_the_deck_and_tests_the_side():
    tally = skirmish()
    do(tally, "correct", target="us", cause="figures", change=-1)
    assert reminded(tally) == []
    do(tally, "correct", target="us", cause="figures", change=-1)
    assert reminded(tally) == ["2.3"]
    until_next_turn(tally)
    while not tally.notes.due:
        do(tally, "next")
    assert (tally.state.turn, due(tally)) == (2, [("test", "us", "morale")])


def test_a_reserve_rolls_each_turn_and_enters_on_its_card():
    tally = skirmish(reserve=True)
    settle(tally, dice=[2])
    until_next_turn(tally)
    settle(tally, dice=[2])
    assert tally.state.unit("us").figures == []
    until_active(tally, "us")
    assert count(tally, "us", "figures") == 4


def test_a_ball_runs_on_and_shakes():
    gun = {"id": "gun", "kind": "light", "at": [20, 20]}
    tally = kept(battle([troops("us", "gunners", 3)], [troops("foe", "regulars", 8)], guns=[gun]))
    do(tally, "shoot", "us", "foe", "gun.shot", inches=20.0, dice=[5, 4])
    assert tally.notes.due[0].number == 4
    settle(tally, caught={"foe": 2}, dice=[3, 2])
    assert [(step.count, step.facts) for step in tally.notes.due] == [(1, ("shaken",))]
    do(tally, "reload", "us", weapon="gun")
    assert count(tally, "gun", "reload") == 0


def test_the_game_ends_after_its_last_turn():
    tally = kept(battle([troops("us", "rangers", 4)], [troops("foe", "regulars", 8)], turns=1))
    with pytest.raises(Refusal, match="game over"):
        until_next_turn(tally)


def test_every_counter_goes_up_and_down_within_its_limits():
    for subject, counters in counters_of(skirmish("regulars", weapons=["rifle", "pistol", "grenade"])).items():
        for key, counter in counters.items():
            tally = skirmish("regulars", weapons=["rifle", "pistol", "grenade"])
            change = -1 if counter.value == counter.most else 1
            with pytest.raises(InputError):
                do(tally, "correct", target=subject, cause=key, change=-change)
            do(tally, "correct", target=subject, cause=key, change=change)
            assert count(tally, subject, key) == counter.value + change, key
            do(tally, "correct", target=subject, cause=key, change=-change)
            assert counters_of(tally)[subject] == counters


def test_a_test_for_losses_waits_until_the_action_ends():
    tally = skirmish()
    shot = {"count": 2, "inches": 5.0, "dice": [6, 1, 6]}
    do(tally, "shoot", "us", "foe", "musket", facts=("more",), **shot)
    assert "2.5" in reminded(tally)
    with pytest.raises(OutOfOrder):
        settle(tally)
    do(tally, "shoot", "us", "foe", "musket", **shot)
    assert [step.count for step in tally.notes.due] == [2]
    settle(tally, dice=[6])
    assert due(tally) == []


@pytest.mark.parametrize(("facts", "need"), [((), 6), (("volley",), 5)])
def test_part_of_a_firing_line_has_its_bonus_only_if_the_rest_fire_too(facts, need):
    tally = skirmish("regulars")
    do(tally, "move", "us", facts=("in_line",))
    shot = Step("shoot", "us", "foe", "musket", count=2, inches=5.0, cover="light", facts=facts)
    assert needs_of_shot(tally, shot)[0].value == need


@pytest.mark.parametrize(("facts", "first_due"), [((), "blast"), (("spared",), "test")])
def test_a_shot_spares_grenade_bearers_who_are_the_farthest(facts, first_due):
    tally = skirmish("grenadiers", weapons=["musket", "grenade"])
    do(tally, "prime", "us", count=1)
    do(tally, "shoot", "foe", "us", "musket", count=1, inches=5.0, facts=facts, dice=[6, 6])
    assert tally.notes.due[0].kind == first_due


def test_whoever_gives_way_from_a_melee_for_a_blast_pays_for_breaking_off():
    tally = skirmish("grenadiers", weapons=["grenade"])
    do(tally, "prime", "us", count=1)
    do(tally, "charge", "us", "foe", count=1)
    settle(tally, dice=[6])
    settle(tally, dice=[1, 6, 1, 1])  # the bearer falls
    settle(tally, caught={"foe": 1}, dice=[6])
    assert due(tally)[0] == ("test", "foe", "losses")
    settle(tally, dice=[2, 6, 6, 1, 1, 1, 1, 1])
    assert (tally.state.unit("foe").lost, due(tally)) == (3, [])


def test_a_swivel_fired_from_a_line_is_no_volley_and_has_a_guns_range():
    swivel = {"id": "swivel", "kind": "swivel", "at": [5, 5]}
    tally = kept(battle([troops("us", "regulars", 4)], [troops("foe", "regulars", 8)], guns=[swivel]))
    do(tally, "move", "us", facts=("in_line",))
    with pytest.raises(Refusal, match=r"10\.3"):
        do(tally, "shoot", "us", "foe", "swivel.shot", inches=80.0)
    do(tally, "shoot", "us", "foe", "swivel.shot", inches=10.0, dice=[6, 6])
    assert [step.facts for step in tally.notes.due] == [()]
