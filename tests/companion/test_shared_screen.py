"""Two players share one screen, and it must not tell either of them the other's secrets."""

from pathlib import Path

import pytest
from tallying import HUT, Players, Stored, troops

from powderhorn.api import load_scenario
from powderhorn.model.goals.plots import PLOTS

SHOW_THEMSELVES = ("mad",)  # he wanders from the first turn; a traitor does from the third


def plotting(plot, goals=None, turns=3):
    red = {"id": "red", "units": [troops("us", "rangers", 6), troops("chief", "officer", 1, side_plot=plot)]}
    blue = [
        troops("foe", "regulars", 8),
        troops("boss", "officer", 1, side_plot="thwart"),
        troops("folk", "civilians", 3),
    ]
    sides = [red | ({"goals": goals} if goals else {}), {"id": "blue", "units": blue}]
    return Players(load_scenario({"sides": sides, "buildings": [HUT], "turns": turns}))


def shared_screens(players):
    """Of a turn of fighting, and the next."""
    players.do("shoot", "foe", "us", count=1, dice=[6, 6])
    asked = players.asked()
    players.settle(dice=[6])
    players.do("shoot", "chief", "folk", dice=[6, 6])
    players.do("skip", due=0) if players.due else None
    players.do("move", "chief")
    screens = [asked]
    while players.state.turn < 2:
        if players.due or not players.state.deck:
            screens.append(Stored(players).view())
        players.settle() if players.due else players.do("next")
    return [*screens, Stored(players).view()]


def test_the_shared_screen_is_the_same_whatever_the_plot():
    usual = shared_screens(plotting("oath"))
    for plot in PLOTS:
        assert plot in SHOW_THEMSELVES or shared_screens(plotting(plot)) == usual, plot


def test_nor_does_it_tell_of_a_secret_goal():
    goals = [
        {"if": {"lost": "boss"}},
        {"if": {"left": "us", "through": "west", "at_least": 2}},
        {"each": {"held": "hut", "by": "red"}, "every_turn": True},
        {"if": {"visited": "hut", "by": "us"}, "ends_game": True},
        {"each": {"lost": "foe", "by": "us"}},
    ]
    first, *rest = [shared_screens(plotting("oath", [{"id": "aim", "secret": True} | goal])) for goal in goals]
    assert rest == [first] * len(rest)


def with_the_phone(players):
    players.until_next_turn()
    assert players.due == ("private", "red", "")
    return players


def fared(players):
    while players.state.verdict is None:
        players.settle() if players.due else players.do("next")
    return [goal["outcome"] for goal in Stored(players).view()["aims"][0]["goals"]][-1]


@pytest.mark.parametrize(
    ("plot", "question", "if_so"),
    [
        (
            "afraid",
            "Was this so at the end of any move of Chief in this turn? Blue: at least 1 within 6″ of Chief.",
            "Not met",
        ),
        (
            "usurper",
            "Was this so at any time in this turn? The rank and file of Red: at least 1 within 4″ of Chief.",
            "Not met",
        ),
    ],
)
def test_a_plot_asks_its_player_in_private_until_it_is_decided(plot, question, if_so):
    players = with_the_phone(plotting(plot))
    assert players.asked() == [question]
    players.answer(1)
    players.settle()
    assert with_the_phone(players).asked() == []
    assert fared(players) == if_so


def test_a_plots_dice_are_rolled_unseen_and_only_its_player_reads_them():
    players = with_the_phone(plotting("decipher"))
    assert players.asked() == ["Chief: how many actions were spent waiting in this turn?"]
    assert not players.walk()["rolls"]
    players.answer(2)
    stored = Stored(players)
    assert [line.throws[0].label for line in stored.secrets("red")["rolls"]] == ["needs 12+", "needs 11+"]
    assert stored.secrets("blue")["rolls"] == []
    assert "Decipher" not in str(stored.secrets("blue")) + str(stored.view())


def test_a_freed_friend_is_taken_off_from_the_sides_own_screen():
    players = with_the_phone(plotting("rescue"))
    players.answer(1)
    players.settle()
    assert "leave" not in [job["kind"] for job in Stored(players).view()["sides"][0]["units"][1]["jobs"]]
    assert [job["kind"] for job in Stored(players).secrets("red")["jobs"]["chief"]] == ["leave"]
    players.do("leave", "chief", private=True)
    assert fared(players) == "Met"


@pytest.mark.parametrize(("there", "outcome"), [(1, "Met"), (0, "Not met")])
def test_the_player_says_whether_it_was_his_civilian_who_fell(there, outcome):
    players = plotting({"plot": "romance", "about": "folk.1"})
    players.correct("folk", "figures", -1)
    assert with_the_phone(players).asked() == ["Is Folk no. 1 still on the table?"]
    players.answer(there)
    assert (players.count("folk", "figures"), fared(players)) == (2, outcome)


def test_what_a_plot_needs_at_the_end_is_asked_in_the_open():
    players = with_the_phone(plotting("spy", turns=1))
    players.settle()
    players.settle()
    assert (players.due[0], players.asked()) == ("count", ["Can an enemy spot Chief now?"])
    assert fared(players) == "Met"


def test_a_secret_choice_is_shown_only_once_both_sides_have_deployed():
    def chosen(option):
        players = Players(load_scenario(next((Path(__file__).parents[1] / "clubs").glob("supply*"))))
        assert Stored(players).view()["due"][0]["reader"] == "French"
        players.settle(target=option)
        return players

    north, west = chosen("north-trail"), chosen("west-trail")
    assert Stored(north).view() == Stored(west).view()
    assert "West-trail (0″ to 6″ from the west edge" in Stored(west).secrets("french")["notes"][0]
    assert west.settle()[0].option == "west-trail"
