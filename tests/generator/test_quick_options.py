"""The options of a quick battle, and the objectives that its sides roll."""

import json
import shlex
from collections import Counter

import pytest
from try_quick_battles import examined

from powderhorn.api import FileError, load_scenario, quick_battle
from powderhorn.cli.main import run
from powderhorn.formats.rulebook.tables import FULL_GAME
from powderhorn.generator.rolling import OBJECTIVE_ROLL


@pytest.mark.parametrize("option", FULL_GAME)
def test_a_rule_option_changes_nothing_else(option):
    plain = quick_battle(3, 100)
    assert "options" not in plain
    assert quick_battle(3, 100, options={option: True}) == plain | {"options": {option: True}}


def test_the_full_game_is_all_six_but_for_any_that_is_turned_off():
    each = dict.fromkeys([*FULL_GAME, "rolled_objectives"], True)
    assert quick_battle(3, 100, options={"full_game": True}) == quick_battle(3, 100, options=each)
    options = load_scenario(quick_battle(3, 100, options={"full_game": "yes", "events": "no"})).book.options
    assert [key for key in FULL_GAME if not getattr(options, key)] == ["events"]


@pytest.mark.parametrize(("options", "cause"), [({"plots": True}, "side_plots"), ({"events": "perhaps"}, "events: ")])
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(FileError, match=cause):
        quick_battle(3, 100, options=options)


@pytest.mark.parametrize("seed", range(8))
def test_each_side_rolls_by_the_type_of_most_of_its_figures(seed):
    scenario, faults = examined(seed, 250, full_game=True)
    assert faults == []
    for side in scenario.sides:
        figures = Counter()
        for spec in [spec for spec in scenario.units if spec.side == side.index and not spec.profile.civilian]:
            figures[spec.profile.troop_type] += spec.size
        assert side.goals[0].id in OBJECTIVE_ROLL[figures.most_common(1)[0][0]]


@pytest.mark.parametrize("flags", ["--full-game", "--option talents=yes --option rolled_objectives=yes"])
def test_the_file_says_how_to_make_it_again(flags, capsys):
    def printed(words):
        with pytest.raises(SystemExit):
            run(words)
        return capsys.readouterr().out

    words = f"quick --seed 5 --points 100 {flags}".split()
    again = shlex.split(printed(words).splitlines()[0])[2:]
    battle = json.loads(printed([*again, "--json"]))
    assert battle == json.loads(printed([*words, "--json"]))
    assert load_scenario(battle).book.options.talents
