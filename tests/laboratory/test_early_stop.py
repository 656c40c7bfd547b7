"""A report stops once its answer is clear, and luck seldom makes it do so."""

import json
from pathlib import Path
from random import Random

import pytest
from quick_battles import volleys

from powderhorn.laboratory.statistics import Outcomes, at_any_time, wilson


def test_the_interval_is_wider_than_wilsons():
    wide, usual = at_any_time(70, 100), wilson(70, 100)
    assert wide.low < usual.low < 0.7 < usual.high < wide.high
    assert at_any_time(24, 24).low == pytest.approx((0.05 / 25) ** (1 / 24))


@pytest.mark.parametrize(("chance", "least", "most"), [(0.5, 0, 0), (0.6, 0, 2), (0.85, 40, 40)])
def test_a_fair_battle_is_seldom_called_unfair_however_often_it_is_looked_at(chance, least, most):
    rng, stopped = Random(1), 0
    for _report in range(40):
        wins = 0
        for games in range(1, 201):
            wins += rng.random() < chance
            if Outcomes(wins, games - wins, 0, watched=True).is_clear:
                stopped += 1
                break
    assert least <= stopped <= most


def test_a_lopsided_battle_stops_early_unless_its_games_are_given(answer):
    Path("lopsided.json").write_text(json.dumps(volleys(10, 1)))
    found, shared = (answer(f"report lopsided.json --jobs {jobs}") for jobs in (1, 2))
    [trial] = found["trials"]
    assert (found["cleared"], found["stopped"], trial["verdict"]) == (True, False, "unfair")
    assert (trial["games"], trial["checksum"]) == (24, shared["trials"][0]["checksum"])
    assert trial["score"]["low"] < wilson(trial["wins"]["red"]["count"], 24).low
    assert trial["typical"]
    assert "The answer was clear" in found["summary"][0]
    whole = answer("report lopsided.json --games 40 --jobs 1")
    assert (whole["cleared"], whole["games"]) == (False, 80)


def test_a_goal_that_no_unit_is_sent_for_is_told_from_one_that_fails(answer):
    battle = volleys(turns=1, table=[60, 16], places={"far": {"rect": [56, 0, 4, 4]}, "near": {"rect": [0, 14, 3, 2]}})
    battle["sides"][0]["goals"] = [
        {"id": "far", "if": {"present": "red", "in": "far", "at_least": 1}, "points": 9},
        {"id": "near", "if": {"present": "red", "in": "near", "at_least": 3}, "points": 1},
    ]
    Path("goals.json").write_text(json.dumps(battle))
    found = answer("report goals.json --games 20 --no-styles --jobs 1")
    goals = {goal["id"]: (goal["count"], goal["attempted"]) for goal in found["trials"][0]["goals"]}
    assert (goals["far"], goals["near"]) == ((0, 20), (0, 0))
    assert "never attempted" in found["summary"][2]
    assert "tried and never met" in found["summary"][2]
    by_chance = answer("report goals.json --games 2 --bots random --jobs 1")
    assert by_chance["trials"][0]["goals"][0]["attempted"] is None
