import random
from collections import Counter
from itertools import combinations

import pytest
from made_tournaments import field, open_fixtures, settle, sheet, tournament_of

from powderhorn.api import load_scenario
from powderhorn.season.stored import SeasonError
from powderhorn.season.tournament import entries
from powderhorn.season.tournament.battles import battle_of
from powderhorn.season.tournament.parts import Pairing, Round, Scoring
from powderhorn.season.tournament.tournament import Tournament
from powderhorn.season.typed import TypedResult, typed_sheet


def played_out(tournament, seed=0, drop_outs=0.0):
    chance = random.Random(seed)
    while not tournament.is_over:
        tournament.pair_round()
        assert sorted(tournament.rounds[-1].entrants) == sorted(tournament.playing)
        if chance.random() < drop_outs:
            entries.drop(tournament, chance.choice(tournament.playing))
        settle(tournament, chance)
    assert Tournament.model_validate_json(tournament.model_dump_json()) == tournament
    return tournament


def meetings(tournament):
    return Counter(frozenset(pairing.entrants) for _number, pairing in tournament.pairings())


@pytest.mark.parametrize(
    ("result", "points"),
    [(("red",), [4, 0]), (("blue", 0, 0, ("blue",)), [0, 6]), ((None,), [1, 1]), (("red", 0, 0, ("blue",)), [4, 2])],
)
def test_three_for_the_objective_two_for_the_plot_and_one_for_denying(result, points):
    assert [Scoring().points(sheet(*result), side) for side in ("red", "blue")] == points


def test_one_who_resigns_scores_nothing_and_his_opponent_has_his_objective():
    typed = {"winner": "red", "resigned": True, "sides": {"blue": {"plot": True}}}
    result = typed_sheet(field(), TypedResult.model_validate(typed))
    assert [Scoring().points(result, side) for side in ("red", "blue")] == [4, 0]


def test_an_organiser_may_score_wins_and_draws_instead():
    scoring = Scoring(objective=0, plot=0, denial=0, win=3, draw=1)
    assert [scoring.points(sheet(winner), "red") for winner in ("red", None, "blue")] == [3, 1, 0]
    assert scoring.bye == 3


def test_kills_break_ties_and_equals_share_a_place():
    tournament = tournament_of(7)
    results = {("1", "2"): sheet("red", 1, 5), ("3", "4"): sheet("blue", 7, 1), ("5", "6"): sheet("red", 1, 5)}
    pairings = [Pairing(entrants=pair, sheet=result) for pair, result in results.items()]
    tournament.rounds.append(Round(battle=0, pairings=pairings, byes=["7"]))
    found = {each.entrant: (each.place, each.points, each.kills) for each in tournament.standings()}
    assert found == {
        **{"4": (1, 4, 7), "1": (2, 4, 5), "5": (2, 4, 5), "7": (4, 4, 0)},
        **dict.fromkeys("236", (5, 0, 1)),
    }


@pytest.mark.parametrize("entrants", range(2, 13))
@pytest.mark.parametrize("system", ["swiss", "all_play_all"])
def test_with_rounds_enough_everyone_meets_everyone_once(entrants, system):
    """A Swiss that looked only at the round in hand would often be stuck before the end."""
    tournament = played_out(tournament_of(entrants, entrants + entrants % 2 - 1, system=system), seed=entrants)
    assert meetings(tournament) == Counter(map(frozenset, combinations(tournament.entrants, 2)))
    assert {each.byes for each in tournament.standings()} == {entrants % 2}
    assert max(abs(each.first_sides) for each in tournament.standings()) <= (1 if system != "swiss" else 3)


@pytest.mark.parametrize("seed", range(25))
def test_nobody_meets_twice_or_has_two_byes_whoever_drops_out(seed):
    tournament = played_out(tournament_of(12 + seed * 3, rounds=5), seed, drop_outs=0.6)
    assert set(meetings(tournament).values()) == {1}
    assert set(Counter(key for each in tournament.rounds for key in each.byes).values()) <= {1}


def test_swiss_pairs_like_scores_and_gives_the_bye_to_the_last():
    tournament = tournament_of(17)
    tournament.pair_round()
    for i, key in enumerate(open_fixtures(tournament)):
        tournament.take_result(key, sheet("red", i, 9))
    before = tournament.standings()
    tournament.pair_round()
    points, second = {each.entrant: each.points for each in before}, tournament.rounds[1]
    assert second.byes == [before[-1].entrant]
    assert Counter(sum(points[key] for key in pairing.entrants) for pairing in second.pairings) == {8: 4, 4: 1, 0: 3}


def test_one_who_drops_out_gives_a_walkover_and_then_byes_in_all_play_all():
    tournament = tournament_of(4, system="all_play_all")
    tournament.pair_round()
    gone, waiting = tournament.rounds[0].pairings[0].entrants
    entries.drop(tournament, gone)
    assert {each.entrant: each.points for each in tournament.standings() if each.by_round} == {gone: 0, waiting: 4}
    settle(tournament, random.Random(0))
    played_out(tournament)
    assert {each.entrant: each.byes for each in tournament.standings()} == dict.fromkeys("1234", 1) | {gone: 0}


@pytest.mark.parametrize(("rounds", "points"), [(2, 4), (3, 1)])
def test_in_all_play_all_the_games_of_one_who_leaves_before_half_way_do_not_count(rounds, points):
    tournament = tournament_of(6, system="all_play_all")
    for _ in range(rounds):
        tournament.pair_round()
        for key in open_fixtures(tournament):
            tournament.take_result(key, sheet(None))
    gone, opponent = tournament.rounds[0].pairings[0].entrants
    entries.drop(tournament, gone)
    assert {each.entrant: each.by_round[1] for each in tournament.standings()}[opponent] == points


def test_a_round_that_would_repeat_a_pairing_is_refused_and_the_tournament_can_end():
    tournament = tournament_of(2)
    tournament.pair_round()
    with pytest.raises(SeasonError, match="lacks some results"):
        tournament.pair_round()
    settle(tournament, random.Random(0))
    with pytest.raises(SeasonError, match="meeting again"):
        tournament.pair_round()
    tournament.end()
    assert tournament.is_over and tournament.status().startswith("Finished")


@pytest.mark.parametrize("system", ["swiss", "all_play_all"])
def test_changing_the_battles_to_come_leaves_those_that_were_played(system):
    tournament = tournament_of(4, system=system)
    tournament.pair_round()
    tournament.set_battles([battle_of(load_scenario(name)) for name in ("watchtower", "the-ford")])
    assert [tournament.battle_in(n).name["en"] for n in (1, 2, 3)] == ["Volleys", "The watchtower", "The ford"]
    assert tournament.battle(open_fixtures(tournament)[0]).units[0].size == field().units[0].size


@pytest.mark.parametrize(
    ("names", "says"), [(["PLAYER 1"], "both be called"), ([""], "Type a name"), (["x" * 61], "60")]
)
def test_a_name_that_would_not_do_is_refused_with_the_whole_list(names, says):
    tournament = tournament_of(1)
    with pytest.raises(SeasonError, match=says):
        entries.enter(tournament, ["Fine", *names])
    assert list(tournament.entrants) == ["1"]
