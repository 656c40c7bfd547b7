"""Goals, side plots and grades in the commands and the reports."""

import json
from dataclasses import replace

import pytest
from quick_battles import volleys

from powderhorn.api import FileError, load_game, load_scenario
from powderhorn.app.studies.settings import offers_of
from powderhorn.cli.main import run
from powderhorn.laboratory.games import Batch, play_one
from powderhorn.laboratory.simulate import Trial
from powderhorn.laboratory.variants import vary

FORD = """
name: The ford
table: [24, 24]
turns: 2
places: {ford: {around: [12, 14], within: 2}}
results: {1: narrow, 3: sweeping}
triggers: [{when: turn_end, then: {score: 1, for: red}}]
sides:
  - id: red
    goals:
      - {id: hold, name: Hold the ford, if: {held: ford, by: red}, points: 2}
      - {id: late, name: Be late, if: {turn: 2}}
    units: [{id: band, profile: rangers, figures: 4}, {id: captain, profile: officer}]
  - id: blue
    goals: [{id: rout, name: Rout them, if: {lost: red, at_least: all}}]
    units: [{id: watch, profile: militia, figures: 4}, {id: elder, profile: officer}]
"""


@pytest.fixture
def ask(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ford.yaml").write_text(FORD, encoding="utf-8")

    def call(line):
        with pytest.raises(SystemExit) as stop:
            run(line.split())
        printed, errors = capsys.readouterr()
        assert stop.value.code == 0, errors
        return json.loads(printed) if "--json" in line else printed

    return call


def test_simulate_counts_what_the_records_show_in_any_number_of_processes(ask, tmp_path):
    line = "simulate ford.yaml --games 8 --option full_game=yes --json"
    alone, shared = ask(f"{line} --jobs 1 --record games"), ask(f"{line} --jobs 2")
    counted = {"red": {}, "blue": {}}
    for file in (tmp_path / "games").glob("*.json"):
        for score in [score for score in load_game(file).verdict.scores if score.goal]:
            counted[score.side][score.goal] = counted[score.side].get(score.goal, 0) + (score.times > 0)
    assert alone["goals"] == shared["goals"] == counted
    assert len(counted["red"]) > 2


def test_simulate_and_replay_print_goals_and_grades(ask, tmp_path):
    counts = ask("simulate ford.yaml --games 4 --json")
    rows = [line.split() for line in ask("simulate ford.yaml --games 4 --record games").splitlines()]
    assert ["Hold", "the", "ford", str(counts["goals"]["red"]["hold"])] in [row[:4] for row in rows]
    assert sum(int(row[1]) for row in rows if row[0] in ("narrow", "sweeping")) == 4 - counts["draws"]
    record = min((tmp_path / "games").glob("*.json")).name
    told = ask(f"replay games/{record}")
    assert "Be late — Met: +1" in told
    assert "From triggers: +1" in told
    assert {"side": "red", "goal": "late", "times": 1, "points": 1} in ask(f"replay games/{record} --json")["scores"]


def test_a_comparison_with_the_full_game_reports_each_plot_by_the_games_that_had_it(ask, tmp_path):
    found = ask("compare ford.yaml --change options.full_game=yes --games 6 --jobs 1 --out out --json")
    plain, full = found["trials"]
    assert [goal["id"] for goal in plain["goals"]] == ["hold", "late", "rout"]
    assert sum(goal["games"] for goal in full["goals"] if goal["plot"] and goal["side"] == "red") == 6
    assert sum(grade["count"] for grade in plain["grades"]) == 6 - plain["draws"]["count"]
    for name in ("report.html", "report.csv"):
        text = (tmp_path / "out" / name).read_text(encoding="utf-8")
        assert all(words in text for words in ("Hold the ford", "sweeping", "Side plot: "))


def test_a_reserve_that_a_trigger_calls_has_no_roll_to_vary():
    scenario = load_scenario("flour-wagons")
    keys = [offer["key"] for offer in offers_of(scenario)]
    assert "picket.figures" in keys
    assert not {"picket.reserve", "americans.from_turn", "americans.need"} & set(keys)
    with pytest.raises(FileError, match="wait for a trigger"):
        vary(scenario, {"americans.from_turn": "2"})


def test_several_loads_that_burn_in_one_game_count_as_one_game():
    scenario = load_scenario(volleys())
    batch = Batch(scenario.source, ("scripted", "scripted"), "0")
    trial = Trial(scenario, batch, 1)
    trial.add(replace(play_one(batch, 0), destroyed=("loot", "loot")))
    assert trial.destroyed == {"loot": 1}
