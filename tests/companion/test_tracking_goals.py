"""Goals, triggers, objects and events at a real table."""

from pathlib import Path

import pytest
from tallying import HUT, Players, Stored, troops

from powderhorn.api import Refusal, events, load_scenario
from powderhorn.companion.goal_counters import GOALS
from powderhorn.companion.tally import begin
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.model.goals.plots import ON_THE_TABLE, PLOTS

CLUBS = Path(__file__).parents[1] / "clubs"
YARD = {"yard": {"around": [24, 24], "within": 8}}
FURS = [{"id": "furs", "count": 3, "at": "hut", "carried": {1: "1/2", 2: 1}}]
LOOT = {"id": "loot", "each": {"left": "furs", "through": "north", "by": "red"}}


def game(*goals, red=(), turns=3, **more):
    ours = {"id": "red", "goals": list(goals), "units": [troops("us", "rangers", 4, gear=["torches"]), *red]}
    theirs = {"id": "blue", "goals": [{"objective": "deny"}], "units": [troops("foe", "regulars", 8)]}
    return Players(load_scenario({"sides": [ours, theirs], "buildings": [HUT], "places": YARD, "turns": turns, **more}))


def aims(players):
    return Stored(players).view()["aims"][0]


def news(players):
    return [line.text for line in Stored(players).view()["log"][0]]


def test_a_count_that_two_goals_and_a_trigger_want_is_asked_once():
    there = {"present": "us", "in": "yard"}
    goals = [{"id": f"g{n}", "if": there | {"at_least": n}, "every_turn": True} for n in (1, 3)]
    start = {"when": "turn_start", "if": [{"turn": 2}, there | {"at_least": 2}], "then": {"weather": "fog"}}
    players = game(*goals, triggers=[start])
    players.until_next_turn()
    assert players.asked() == ["Us: how many are in Yard?"]
    assert (
        players.walk()["rows"][0]["text"]
        == "Yard (within 8″ of the spot 24″ from the west edge and 24″ from the north)"
    )
    players.answer(2)
    assert (players.due, players.state.turn, aims(players)["score"]) == (None, 2, "Points so far: 1")
    assert aims(players)["goals"][1]["progress"][:2] == ["Us, in Yard: 2 of 3", "As the table stood in turn 1."]
    assert Stored(players).view()["weather"] == "Weather: fog; spotting −5"


def test_a_goal_that_is_judged_at_the_end_is_asked_about_only_then():
    players = game({"id": "in", "if": {"present": "us", "in": "yard", "at_least": 1}}, turns=2)
    players.until_next_turn()
    assert (players.due, aims(players)["goals"][0]["progress"]) == (
        None,
        ["The table has not been looked at for this yet."],
    )
    players.until_next_turn()
    assert players.asked() == ["Us: is at least one in Yard?"]
    players.answer(1)
    assert (players.state.verdict.winner, aims(players)["goals"][0]["outcome"]) == ("red", "Met: +1")


def test_nothing_is_measured_that_could_not_matter():
    wanted = [{"present": "us", "in": "yard", "at_least": 1}, {"lost": "foe", "at_least": 1}]
    players = game({"id": "both", "if": wanted, "every_turn": True})
    players.until_next_turn()
    assert players.due is None


def test_each_thing_to_hold_is_asked_by_name_and_the_last_answer_is_offered_again():
    players = game({"id": "keep", "each": {"held": ["yard", "furs"], "by": "red"}, "every_turn": True}, objects=FURS)
    players.until_next_turn()
    assert players.asked() == ["Yard: is it held by Red?", "Furs: how many are held by Red?"]
    players.answer(1, 2)
    players.until_next_turn()
    players.settle()
    assert aims(players)["score"] == "Points so far: 6"


def test_a_place_that_has_been_visited_is_not_asked_about_again():
    players = game({"id": "look", "each": {"visited": ["yard", "hut"], "by": "red"}})
    players.until_next_turn()
    players.answer(0, 1)
    players.until_next_turn()
    assert players.asked() == ["Yard: is a figure of Red there now?"]


def test_the_relief_is_rolled_for_with_the_players_die_and_says_where_it_enters():
    players = Players(load_scenario(next(CLUBS.glob("*timber*"))))
    while players.due is None or players.due[0] != "trigger":
        players.settle() if players.due else players.do("next")
    assert (players.state.turn, players.walk()["rows"][0]["text"]) == (3, "It needs 5+ on one die.")
    players.settle(dice=[5])
    players.settle(dice=[4])
    assert [note.text for note in Stored(players).view()["reminders"]] == [
        "Ranger-officer, Rangers-a: ready to enter. They enter here: South-track (the south edge, 20″ to 28″ from the"
        " west)."
    ]


def test_a_trigger_for_any_order_is_asked_about_as_the_turn_ends():
    there = {"present": "us", "in": "yard", "at_least": 1}
    ambush = {"when": "order", "who": "us", "if": there, "then": {"wound": "us", "need": 3}, "say": "A pit!"}
    players = game({"objective": "engagement"}, triggers=[ambush])
    players.do("move", "us")
    players.until_next_turn()
    assert players.asked() == ["Was this so at any time in this turn? Us: at least 1 in Yard."]
    players.answer(1)
    assert (news(players), players.due[0]) == (["A pit!"], "wound")
    players.settle(dice=[3])
    assert players.count("us", "figures") == 3


def test_objects_are_taken_up_dropped_and_taken_off():
    players = game(LOOT, objects=FURS)
    players.do("take", "us", "furs", "2")
    assert players.count("us", "load.furs") == 2
    players.do("drop", "us", count=1)
    players.do("leave", "us")
    assert (players.count("us", "figures"), aims(players)["score"]) == (2, "Points so far: 1")


def test_objects_are_corrected_by_hand_and_the_score_follows():
    players = game(LOOT, objects=FURS)
    players.correct("us", "load.furs", 1)
    players.correct("us", "figures", -1)
    assert players.count("us", "load.furs") == 0
    for change in (1, 1, -1):
        players.correct("us", "taken_off.furs", change)
    players.correct("furs", "destroyed", 1)
    assert sorted(item.status for item in players.state.items) == ["destroyed", "left", "lying"]
    assert aims(players)["score"] == "Points so far: 1"


def test_a_wagon_is_hauled_and_then_hauled_off():
    wagon = {"id": "wagon", "at": [10, 10], "hauled": 4}
    players = game({"id": "away", "if": {"left": "wagon", "by": "red"}}, objects=[wagon])
    assert events.Shifted in map(type, players.do("drive", "us", "wagon"))
    players.do("drive", "us", "wagon", "off", cause="east")
    assert aims(players)["score"] == "Points so far: 1"


def test_the_players_say_which_objects_a_collapse_buries():
    players = game(LOOT, objects=FURS)
    players.do("take", "us", "furs", "1", count=1)
    players.do("torch", "us", "hut")
    players.until_next_turn()
    players.settle(dice=[6])
    assert players.walk()["step"].caught["furs"] == 2
    players.settle(caught={"us": 1, "furs": 1})
    assert sorted(item.status for item in players.state.items) == ["destroyed", "destroyed", "lying"]


def test_a_loss_that_was_corrected_by_hand_is_put_down_to_somebody_by_hand():
    players = game({"id": "kills", "each": {"lost": "foe", "by": "us"}})
    players.do("shoot", "us", "foe", "thrown", count=1, dice=[6, 6])
    (counter,) = Stored(players).view()["tallied"]
    players.correct(GOALS, counter["key"], 1)
    assert (news(players), aims(players)["score"]) == (["By hand. Foe: lost to Us: 2."], "Points so far: 2")


def test_an_event_is_rolled_for_and_says_what_to_do():
    players = game({"objective": "engagement"}, options={"events": True})
    players.until_next_turn()
    assert (players.due[0], Stored(players).view()["card"]["side"]) == ("event", "")
    players.settle(dice=[6, 2])
    assert "straight toward the nearest enemy" in news(players)[-1]


def test_a_side_may_call_it_a_day_only_once_the_enemy_is_out():
    players = game({"objective": "raid"}, {"objective": "engagement", "ends_game": False}, results={2: "major victory"})
    with pytest.raises(Refusal):
        players.do("finish")
    for _ in range(8):
        players.correct("foe", "figures", -1)
    players.until_next_turn()
    assert Stored(players).view()["finish"] == "Call it a day"
    players.do("finish")
    assert players.state.verdict.winner == "red"


def test_forces_with_no_table_get_no_plot_that_is_about_a_spot_on_one():
    sides = [
        {"id": name, "units": [troops(name + "s", "militia", 4), troops(name + "1", "officer", 1)]} for name in "ab"
    ]
    scenario = load_scenario({"sides": sides}, {"side_plots": True})

    def lots(has_table):
        runs = [begin(scenario, Dice(seed_bytes(seed)), has_table) for seed in range(30)]
        return {PLOTS[plot.name].about for run in runs for plot in run.state.scenario.plots} & set(ON_THE_TABLE)

    assert (bool(lots(True)), lots(False)) == (True, set())


@pytest.mark.parametrize(("facts", "steadied"), [(("officer.far",), True), ((), False)])
def test_a_talent_shows_with_its_effect_and_changes_the_question(facts, steadied):
    players = game({"objective": "engagement"}, red=[troops("far", "officer", 1, talents=["competent"])])
    assert (
        "Talent “competent”: he steadies friends from twice as far"
        in Stored(players).view()["sides"][0]["units"][1]["marks"]
    )
    players.do("shoot", "foe", "us", count=1, dice=[6, 6])
    assert players.asked()[0] == "Far is within 12″"
    assert ("officer" in [each.reason for each in players.settle(facts=facts)[0].modifiers]) == steadied
