from collections import Counter

import pytest
from tallying import HUT, Players, Stored, battle, troops

from powderhorn.api import InputError, Refusal, events
from powderhorn.companion.counters import counters_of
from powderhorn.companion.dice import DieWanted
from powderhorn.companion.steps import OutOfOrder
from powderhorn.model.state import Verdict
from powderhorn.season.sheets import sheet_of


def skirmish(us="rangers", options=None, figures=4, **more):
    ours = troops("us", us, figures, gear=["torches"], **more)
    return Players(battle([ours], [troops("foe", "regulars", 8)], buildings=[HUT], options=options))


def first(told, kind):
    return next(event for event in told if isinstance(event, kind))


def reasons(told):
    return [modifier.reason for modifier in first(told, events.Tested).modifiers]


def test_a_turn_shows_each_card_that_has_a_unit_to_act():
    tally, seen = skirmish(), Counter()
    while tally.state.turn == 1:
        tally.do("next")
        seen.update((unit.id, unit.actions) for unit in tally.state.units if unit.actions)
    assert seen == {("us", 1): 4, ("foe", 2): 2}


def test_typed_dice_are_asked_for_one_by_one():
    def asked(dice):
        with pytest.raises(DieWanted) as wanted:
            skirmish().do("shoot", "us", "foe", "musket", count=2, cover="heavy", inches=5.0, dice=dice)
        return wanted.value.purpose, len(wanted.value.done), wanted.value.again

    steps = [asked(dice) for dice in ([], [3], [3, 6], [3, 6, 4])]
    assert steps == [("hit", 0, False), ("hit", 1, False), ("hit", 1, True), ("kill", 0, False)]


def test_a_shot_leaves_markers_that_stop_the_next():
    tally = skirmish()
    tally.do("shoot", "us", "foe", "musket", inches=5.0, dice=[1, 1, 1, 1])
    assert (tally.count("us", "reload"), tally.due) == (4, None)
    with pytest.raises(Refusal, match="unloaded"):
        tally.do("shoot", "us", "foe", "musket")
    tally.do("reload", "us", count=3)
    assert tally.count("us", "reload") == 1


@pytest.mark.parametrize(("option", "spent"), [("figure", 1), ("unit", 4)])
def test_thrown_weapons_cause_no_test_and_come_back_with_the_shuffle(option, spent):
    tally = skirmish(options={"one_use": option})
    tally.do("shoot", "us", "foe", "thrown", count=1, dice=[6, 6])
    assert (tally.count("foe", "figures"), tally.due, tally.count("us", "spent.thrown")) == (7, None, spent)
    tally.until_next_turn()
    assert tally.count("us", "spent.thrown") == 0


def test_two_jobs_of_one_action_are_rolled_together_and_cause_one_test():
    tally = skirmish()
    tally.until_active("us")
    assert tally.do("shoot", "us", "foe", "thrown", count=2, facts=("more",)) == []
    assert (tally.state.unit("us").actions, tally.due) == (1, ("action", "us", ""))
    tally.do("shoot", "us", "foe", "musket", count=1, inches=5.0, dice=[6] * 6)
    assert (tally.state.unit("us").actions, tally.due) == (0, ("test", "foe", "losses"))
    with pytest.raises(OutOfOrder):
        tally.do("next")
    assert "heavy_losses" in reasons(tally.settle(dice=[6]))
    assert tally.due is None


def test_a_fuse_lasts_to_the_end_of_the_next_activation():
    tally = skirmish(weapons=["grenade"])
    tally.until_active("us")
    tally.do("prime", "us", count=2)
    assert "6.9" not in tally.reminded()
    tally.until_active("us")
    assert "6.9" in tally.reminded()
    tally.do("shoot", "us", "foe", "grenade", count=1, dice=[6])
    tally.settle(caught={"foe": 3}, dice=[2, 2, 1])
    assert tally.due == ("test", "foe", "losses")
    tally.settle(dice=[6])
    assert tally.due == ("blast", "us", "fuse")
    tally.settle(caught={"us": 2}, dice=[1, 2])
    assert ([unit.lost for unit in tally.state.units], tally.due) == ([1, 2], ("test", "us", "losses"))


def test_the_shorter_fuse_bursts_on_the_same_card():
    tally = skirmish("grenadiers", {"grenade_fuse": "next_action"}, weapons=["grenade"])
    while tally.state.unit("us").actions != 2:
        tally.do("next")
    tally.do("prime", "us", count=1)
    tally.do("next")
    assert tally.due == ("blast", "us", "fuse")


def test_a_bearer_who_falls_or_gives_way_drops_his_grenade():
    tally = skirmish(weapons=["grenade"])
    tally.do("prime", "us", count=2)
    tally.do("shoot", "foe", "us", "musket", count=1, inches=5.0, dice=[6, 6])
    assert tally.due == ("blast", "us", "fallen")
    tally.settle()
    tally.settle(dice=[5])
    tally.settle(caught={"us": 1}, dice=[6])
    assert (tally.count("us", "figures"), tally.due) == (2, None)  # already giving way, so no second test


def test_a_fire_tests_those_inside_spreads_and_buries_them():
    tally = skirmish()
    tally.do("shelter", "foe", "hut")
    tally.do("torch", "us", "hut")
    assert (tally.state.fire, tally.reminded()) == ([2], ["9.4"])
    tally.until_active("foe")
    assert tally.due == ("test", "foe", "fire")
    while tally.state.turn == 1:
        tally.settle(dice=[6]) if tally.due else tally.do("next")
    assert tally.due == ("spread", "hut", "")
    tally.settle(dice=[2])
    tally.settle(caught={"foe": 5})
    assert (tally.count("hut.1", "ruined"), tally.count("foe", "figures"), tally.due) == (1, 3, None)


def test_the_morale_card_joins_the_deck_and_tests_the_side():
    tally = skirmish()
    tally.do("correct", target="us", cause="figures", change=-1)
    assert tally.reminded() == []
    tally.do("correct", target="us", cause="figures", change=-1)
    assert tally.reminded() == ["2.3"]
    tally.until_next_turn()
    while not tally.due:
        tally.do("next")
    assert (tally.state.turn, tally.due) == (2, ("test", "us", "morale"))


def test_a_reserve_rolls_each_turn_and_enters_only_if_it_moves():
    tally = skirmish(reserve=True)
    tally.settle(dice=[2])
    tally.until_next_turn()
    tally.settle(dice=[2])
    tally.until_active("us")
    tally.until_active("us")
    assert tally.state.unit("us").figures == []
    tally.do("move", "us")
    assert (tally.count("us", "figures"), tally.state.unit("us").actions) == (4, 0)


def test_a_ball_runs_on_and_shakes():
    gun = {"id": "gun", "kind": "light", "at": [20, 20]}
    tally = Players(battle([troops("us", "gunners", 3)], [troops("foe", "regulars", 8)], guns=[gun]))
    tally.do("shoot", "us", "foe", "gun.shot", inches=20.0, dice=[5, 4])
    assert tally.run.due.number == 4
    tally.settle(caught={"foe": 2}, dice=[3, 2])
    assert "shaken" in reasons(tally.settle(dice=[6]))
    tally.do("reload", "us", "gun")
    assert tally.count("gun", "reload") == 0


def test_after_the_last_turn_the_players_measure_for_the_verdict():
    tally = Players(battle([troops("us", "rangers", 4)], [troops("foe", "regulars", 8)], turns=1))
    tally.until_next_turn()
    assert tally.due == ("centre", "red", "")
    tally.settle(count=3)
    tally.settle(count=2)
    assert tally.state.verdict == events.Verdict("red", "centre", 1)
    with pytest.raises(Refusal, match="game over"):
        tally.do("next")


def test_every_counter_goes_up_and_down_within_its_limits():
    for subject, counters in counters_of(
        skirmish("regulars", weapons=["rifle", "pistol", "grenade"]).run.sheet
    ).items():
        for key, counter in counters.items():
            tally = skirmish("regulars", weapons=["rifle", "pistol", "grenade"])
            change = -1 if counter.value == counter.most else 1
            with pytest.raises(InputError):
                tally.do("correct", target=subject, cause=key, change=-change)
            tally.do("correct", target=subject, cause=key, change=change)
            assert tally.count(subject, key) == counter.value + change, key
            tally.do("correct", target=subject, cause=key, change=-change)
            assert counters_of(tally.run.sheet)[subject] == counters


def test_an_action_that_is_skipped_is_not_spent():
    tally = skirmish()
    tally.until_active("us")
    tally.do("shoot", "us", "foe", "musket", count=2, facts=("more",))
    with pytest.raises(OutOfOrder):
        tally.do("move", "foe")
    tally.do("skip", due=0)
    assert (tally.count("us", "actions"), tally.count("us", "reload"), tally.due) == (1, 0, None)


@pytest.mark.parametrize(("rest", "need"), [(1, 6), (2, 5)])
def test_part_of_a_firing_line_has_its_bonus_only_if_the_rest_fire_too(rest, need):
    tally = skirmish("regulars")
    tally.do("move", "us", facts=("in_line",))
    tally.do("shoot", "us", "foe", count=2, inches=5.0, cover="light", facts=("more",))
    told = tally.do("shoot", "us", "foe", count=rest, inches=5.0)
    assert first(told, events.Fired).hits[0].need.value == need


@pytest.mark.parametrize(("facts", "first_due"), [((), "blast"), (("spared",), "test")])
def test_a_shot_spares_grenade_bearers_who_are_the_farthest(facts, first_due):
    tally = skirmish("grenadiers", weapons=["musket", "grenade"])
    tally.do("prime", "us", count=1)
    tally.do("shoot", "foe", "us", "musket", count=1, inches=5.0, facts=facts, dice=[6, 6])
    assert tally.due[0] == first_due


def test_whoever_gives_way_from_a_melee_for_a_blast_pays_for_breaking_off():
    tally = skirmish("grenadiers", weapons=["grenade"])
    tally.do("prime", "us", count=1)
    tally.do("charge", "us", "foe", count=1)
    tally.settle(dice=[6])
    tally.settle(dice=[1, 6, 1, 1])  # the bearer falls
    tally.settle(caught={"foe": 1}, dice=[6])
    assert tally.due == ("test", "foe", "losses")
    tally.settle(dice=[2, 6, 6, 1, 1, 1, 1, 1])
    assert (tally.state.unit("foe").lost, tally.due) == (3, None)


def test_a_swivel_fired_from_a_line_is_no_volley_and_has_a_guns_range():
    swivel = {"id": "swivel", "kind": "swivel", "at": [5, 5]}
    tally = Players(battle([troops("us", "regulars", 4)], [troops("foe", "regulars", 8)], guns=[swivel]))
    tally.do("move", "us", facts=("in_line",))
    with pytest.raises(Refusal, match=r"10\.3"):
        tally.do("shoot", "us", "foe", "swivel.shot", inches=80.0)
    tally.do("shoot", "us", "foe", "swivel.shot", inches=10.0, dice=[6, 6])
    assert "shaken" not in reasons(tally.settle(dice=[6]))


def test_those_who_fire_keep_their_markers_while_the_rest_reload():
    tally = skirmish(figures=8)
    tally.do("shoot", "us", "foe", "musket", count=4, dice=[1] * 4)
    tally.do("shoot", "us", "foe", "musket", facts=("more",))
    tally.do("reload", "us", dice=[1] * 4)
    assert [figure.reload for figure in tally.state.unit("us").figures] == [0, 0, 0, 0, 1, 1, 1, 1]


def test_nobody_fires_and_reloads_in_one_action():
    tally = skirmish(figures=6)
    tally.until_active("us")
    tally.do("shoot", "us", "foe", "musket", facts=("more",), dice=[1] * 6)
    assert (tally.count("us", "reload"), tally.state.unit("us").actions, tally.due) == (6, 0, None)


def test_a_side_that_is_beaten_loses_when_the_turn_ends_whatever_its_civilians():
    tally = Players(battle([troops("us", "rangers", 2), troops("folk", "civilians", 6)], [troops("foe", "militia", 8)]))
    tally.do("shoot", "foe", "us", count=2, dice=[6] * 4)
    assert "12.3" in tally.reminded()
    tally.until_next_turn()
    assert tally.due == ("end", "blue", "")
    tally.settle()
    assert tally.state.verdict == events.Verdict("blue", "decisive", 1)


def test_players_may_play_on_past_an_objective():
    tally = skirmish()
    tally.do("shoot", "foe", "us", count=3, dice=[6] * 6)
    tally.do("skip", due=0)
    tally.until_next_turn()
    assert tally.due == ("end", "blue", "")
    tally.do("skip", due=0)
    assert (tally.state.turn, tally.state.verdict) == (2, None)


def test_a_throw_before_a_charge_is_part_of_its_action():
    tally = skirmish("regulars", weapons=["thrown"])
    tally.until_active("us")
    assert tally.count("us", "actions") == 2
    told = tally.do("charge", "us", "foe", "thrown", inches=3.0, dice=[1] * 4)
    assert [type(event) for event in told] == [events.Acted, events.Fired, events.Charged]
    assert (tally.count("us", "actions"), tally.due) == (1, ("test", "foe", "charge"))


def test_a_gun_is_wrecked_with_its_building():
    guns = [{"id": "gun", "kind": "heavy", "at": [20, 20]}, {"id": "swivel", "kind": "swivel", "at": [32, 32]}]
    tally = Players(battle([troops("us", "gunners", 3)], [troops("foe", "militia", 8)], guns=guns, buildings=[HUT]))
    tally.do("bombard", "us", "hut.1", dice=[6])
    tally.settle()
    assert [gun.wrecked for gun in tally.state.guns] == [False, True]


@pytest.mark.parametrize(("kills", "change", "heavy"), [(3, 1, False), (2, -1, True)])
def test_correcting_a_loss_corrects_its_test(kills, change, heavy):
    tally = skirmish()
    tally.do("shoot", "us", "foe", "musket", count=kills, dice=[6] * 2 * kills)
    tally.correct("foe", "figures", change)
    assert ("heavy_losses" in reasons(tally.settle(dice=[6]))) == heavy


def test_a_test_lapses_when_its_only_loss_is_taken_back():
    tally = skirmish()
    tally.do("shoot", "us", "foe", "musket", count=1, dice=[6, 6])
    tally.correct("foe", "figures", 1)
    assert tally.due is None


def test_a_test_taken_by_hand_is_the_one_that_was_due():
    tally = skirmish()
    tally.do("shoot", "us", "foe", "musket", count=3, dice=[6] * 6)
    assert "heavy_losses" in reasons(tally.do("test", "foe", dice=[6]))
    assert tally.due is None


def test_scouts_are_asked_for_their_squares_and_report_by_leaving():
    tally = Players(battle([troops("us", "rangers", 4)], [troops("foe", "militia", 8)], "scouting", table=[24, 24]))
    tally.until_next_turn()
    assert tally.asked() == [
        "The square 0″ to 24″ from the west edge, and 0″ to 24″ from the north: is a figure of Red there now?"
    ]
    tally.answer(1)
    tally.do("leave", "us")
    tally.until_next_turn()
    tally.settle()
    assert tally.state.verdict == events.Verdict("red", "decisive", 2)


def test_a_split_action_that_a_correction_has_spoilt_is_refused_for_that_reason():
    tally = skirmish()
    tally.do("shoot", "us", "foe", "musket", count=2, facts=("more",))
    tally.correct("us", "reload", 1)
    with pytest.raises(Refusal, match="unloaded"):
        tally.settle()


def test_a_round_that_is_corrected_to_a_draw_causes_no_test():
    tally = skirmish()
    tally.do("charge", "us", "foe", count=1)
    tally.settle(dice=[6])
    tally.settle(dice=[6, 1, 1, 1])
    assert tally.due == ("test", "foe", "melee")
    tally.correct("foe", "figures", 1)
    assert tally.due == ("round", "us", "")


def test_those_who_start_in_a_boat_go_down_with_it():
    table = {
        "guns": [{"id": "gun", "kind": "heavy", "at": [20, 10]}],
        "terrain": [{"kind": "water", "line": [[0, 26], [48, 26]], "width": 4}],
        "boats": [{"id": "canoe", "kind": "canoe", "at": [10, 26], "facing": 90}],
    }
    tally = Players(battle([troops("us", "gunners", 3)], [troops("foe", "militia", 4, aboard="canoe")], **table))
    tally.do("bombard", "us", "canoe", dice=[6])
    assert tally.due == ("sunk", "canoe", "")
    tally.settle()
    assert tally.state.unit("foe").lost == 4


@pytest.mark.parametrize(("in_flight", "fate"), [(True, "fled"), (False, "fell")])
def test_an_officer_who_is_taken_off_by_hand_has_fled_if_he_was_in_flight(in_flight, fate):
    players = Players(
        battle([troops("major", "officer", 1), troops("us", "rangers", 4)], [troops("foe", "militia", 8)])
    )
    if in_flight:
        players.correct("major", "fleeing", 1)
    players.correct("major", "figures", -1)
    major = sheet_of(players.state, Verdict(None, "", 1), players.events).side("red").units[0]
    assert (major.lost, major.fate) == (1, fate)


@pytest.mark.parametrize(("objective", "order"), [("engagement", "Roll off"), ("deny", "Red: deploy all")])
def test_the_first_screen_says_how_to_begin(objective, order):
    players = Players(battle([troops("us", "rangers", 4)], [troops("foe", "militia", 8)], objective))
    first, second = (note.text for note in Stored(players).view()["reminders"])
    assert first.startswith("Red against Blue") and second.startswith(order)
    players.do("next")
    assert Stored(players).view()["reminders"] == []
