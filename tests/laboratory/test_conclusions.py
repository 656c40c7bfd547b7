"""What a study says of scenarios that could mislead it."""

import html
import json
from pathlib import Path

import pytest
from quick_battles import volleys


def out_of_reach():
    battle = volleys(red=4, blue=1, table=[72, 72], turns=1)
    battle["sides"][0]["units"][0]["row"] = [[30, 71], [40, 71]]
    battle["sides"][1]["units"][0]["row"] = [[35, 1], [40, 1]]
    return battle


@pytest.fixture
def study(answer):
    def call(battle, line):
        Path("it.json").write_text(json.dumps(battle))
        question, _space, rest = line.partition(" ")
        return answer(f"{question} it.json {rest} --jobs 1 --out out")

    return call


def test_a_scenario_that_nobody_can_win_is_not_fair(study):
    found = study(out_of_reach(), "report --games 100 --no-styles")
    assert found["headline"] == "Too many draws: 100% of the games have no winner."


def test_a_sweep_passes_over_draws(study):
    found = study(out_of_reach(), "sweep turns=1,12 --games 5 --no-styles")
    assert (found["sweep"]["nearest"], found["sweep"]["confirmed"]) == ("12", False)
    found = study(out_of_reach(), "sweep foe.figures=1,2 --games 50 --no-styles")
    assert (found["headline"], found["sweep"]["confirmed"]) == ("Every value leaves too many draws.", False)


def test_a_sweep_of_equals_recommends_none_and_keeps_near_the_scenario(study):
    found = study(volleys(red=10, blue=1, turns=9), "sweep turns=4..6 --games 4 --no-styles")
    assert found["headline"] == "This setting made no difference in who wins: Turns."
    assert (found["sweep"]["tied"], found["sweep"]["nearest"]) == (True, "6")
    assert "nearest to even" not in Path("out/report.html").read_text(encoding="utf-8")


def test_a_comparison_tells_of_differences_besides_who_wins(study):
    found = study({**out_of_reach(), "turns": 2}, "compare --change turns=3 --games 12")
    assert found["headline"] == "No difference was shown in who wins, but the games go differently."
    assert "more than luck. Turns in an average game: 2.0 in A, " in found["summary"][1]
    assert "Decided by turn 2: " in found["summary"][1]


@pytest.mark.parametrize("change", ["turns=3", "line.figures=3", "line.reserve=no", "options.one_use=figure"])
def test_a_change_that_is_none_is_called_so(study, change):
    found = study(volleys(), f"compare --change {change} --games 2")
    assert found["headline"] == "Nothing was changed."
    assert found["summary"][0].startswith("The scenario already has")
    assert "percentage points" not in Path("out/report.html").read_text(encoding="utf-8")


def test_different_bots_are_not_the_scenarios_fault(study):
    found = study(volleys(red=8, blue=1), "report --bots scripted,random --games 20")
    assert found["headline"] == "A clear advantage for Red. This measures the bots as well as the scenario."
    assert (found["games"], "styles" in found) == (20, False)


def test_every_file_has_the_options_and_the_warnings(command):
    battle = volleys()
    battle["sides"][1]["units"].append({"id": "late", "profile": "regulars", "figures": 1, "reserve": {"from_turn": 9}})
    Path("late.json").write_text(json.dumps(battle))
    command("compare late.json --change turns=9 --option one_use=unit --games 1 --out out")
    found = json.loads(Path("out/report.json").read_text(encoding="utf-8"))
    assert (found["options"], found["warnings"]) == (
        {"one_use": "unit"},
        ["The game ends before 'late' can arrive. (A)"],
    )
    for name in ("report.html", "report.csv"):
        text = html.unescape(Path("out", name).read_text(encoding="utf-8"))
        assert [condition in text for condition in found["conditions"]] == [True, True]
