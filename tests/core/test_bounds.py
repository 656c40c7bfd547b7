from collections import Counter
from pathlib import Path

import pytest

from powderhorn.api import load_scenario, orders, start_game
from powderhorn.formats.drills import load_drills
from powderhorn.laboratory.drill import run_drill
from powderhorn.model.dice import Dice

DRILLS = load_drills(Path(__file__).with_name("bounds.yaml"))
PLACES = [("red", 4), ("blue", 40)]


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.scenario.texts["name"]["en"])
def test_a_rule_holds_at_its_bound(drill):
    assert run_drill(drill).failures == []


def test_a_die_has_six_even_faces():
    dice = Dice(b"even")
    faces = Counter(dice.d6("hit") for _roll in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())  # 3.5 standard deviations


def test_a_game_ends_with_its_last_turn():
    sides = [{"id": side, "units": [{"id": f"{side}s", "profile": "regulars", "at": [[x, 4]]}]} for side, x in PLACES]
    game = start_game(load_scenario({"turns": 2, "sides": sides}), 1)
    while game.verdict is None:
        game.apply(orders.EndCard())
    assert game.verdict.turns == 2
