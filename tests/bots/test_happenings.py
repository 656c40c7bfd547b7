"""The happenings that the balance script counts are read from what really happened."""

from happenings import happenings_in
from skirmish import Skirmish, troops


def test_only_those_who_strike_in_the_first_round_count_their_arms():
    red = [troops("horse", "dragoons", 24, 27, weapons=["lance"])]
    fight = Skirmish(red, [troops("foe", "dragoons", 24, 20)]).play("regular")
    assert happenings_in(fight.events, fight.state.scenario) == {"melee lance"}


def test_shots_are_named_by_weapon():
    fight = Skirmish([troops("men", "riflemen", 24, 30)], [troops("foe", "regulars", 24, 20)]).play("irregular", 4)
    assert happenings_in(fight.events, fight.state.scenario) == {"fired rifle", "reload"}
