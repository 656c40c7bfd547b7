"""A short, seeded run of the fuzzer. scripts/fuzz.py makes long ones."""

from collections import Counter

import pytest
from core import fuzzer

from powderhorn import api


def test_random_tables(tmp_path):
    seen = sum((fuzzer.fuzz(fuzzer.table_for(5 * n), 5 * n, tmp_path) for n in range(120)), Counter())
    reached = ["Bombarded", "Destroyed", "Exploded", "FireSpread", "Fought", "Revealed", "Shifted", "refusals", "loads"]
    assert [name for name in reached if not seen[name]] == []
    assert seen["Ended"] == 120


def test_untidy_tables(tmp_path):
    games = [fuzzer.fuzz(fuzzer.table_for(5 * n, True), 5 * n, tmp_path, thorough=n % 4 == 0) for n in range(120)]
    seen = sum(games, Counter())
    assert [name for name in ["Destroyed", "Fought", "Moved", "Revealed", "Shifted"] if not seen[name]] == []
    assert seen["Ended"] == 120


def test_tables_with_a_story(tmp_path):
    seen = sum((fuzzer.fuzz(fuzzer.table_for(5 * n, story=True), 5 * n, tmp_path) for n in range(40)), Counter())
    reached = ["Chosen", "SetUpShown", "TriggerRolled", "Affected", "EventRolled", "Scored", "Shifted", "TalentRolled"]
    assert [name for name in reached if not seen[name]] == []
    assert seen["Ended"] == 40


@pytest.mark.parametrize("name", api.bundled_scenarios())
def test_the_opening_of_a_bundled_scenario(name, tmp_path):
    assert fuzzer.fuzz(fuzzer.bundled(name), 1, tmp_path, orders=80)["refusals"]


def test_a_failure_is_written_out_as_the_game_before_the_fatal_order(tmp_path, monkeypatch):
    checked = []

    def fail_on_the_fifth(state):
        checked.append(state.copy())
        assert len(checked) < 5

    monkeypatch.setattr(fuzzer, "check_table", fail_on_the_fifth)
    with pytest.raises(fuzzer.Failure) as caught:
        fuzzer.fuzz(fuzzer.bundled("watchtower"), 1, tmp_path)
    game = api.load_game(caught.value.record)
    assert len(game.history) == 1 + 4
    assert [f.place.at for f in game.state.figures()] == [f.place.at for f in checked[3].figures()]
