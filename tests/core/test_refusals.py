"""An illegal order gets a plain message that names its rule, and changes nothing."""

import ast
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest
from core.tables import begin, scenario, snapshot, unit

from powderhorn.api import InputError, Refusal, explain
from powderhorn.model.errors import Why
from powderhorn.model.rulebook import RULE_IDS
from powderhorn.referee import orders as o
from powderhorn.wording.refusals import WHYS

SOURCE = Path(__file__).parents[2] / "src" / "powderhorn"


@pytest.fixture
def game():
    red = [unit("line", "regulars", (10, 10), (11, 10)), unit("scouts", "rangers", (4, 4))]
    blue = [unit("foe", "militia", (14, 14)), unit("far", "militia", (46, 46)), unit("home", "militia", (7, 14))]
    game = begin(scenario(red, blue, buildings=[{"id": "hut", "rect": [5, 12, 4, 4]}]), dealt=False)
    game.draw("red", "regular")
    return game


def line(*jobs):
    return o.Action("line", jobs)


@pytest.mark.parametrize(
    ("order", "words", "rule"),
    [
        (o.Action("foe"), "other side", "2.2"),
        (o.Action("scouts"), "does not activate", "2.2"),
        (o.Deploy("line", [(1, 1), (2, 1)]), "Deployment is over", "2.6"),
        (line(o.Move([(10, 5), (11, 5)])), "costs 5″", "5.1"),
        (line(o.Move([(10, 9), (10.5, 9)])), "overlap", "5.3"),
        (line(o.Move([(13, 13)], figures=[2])), "too near the enemy", "5.3"),
        (line(o.Move([(15, 10)], figures=[2])), "split the unit", "5.4"),
        (line(o.Move([(9, 12)], figures=[1])), "across a wall", "5.3"),
        (line(o.Shoot("far")), "out of range", "6.3"),
        (line(o.Shoot("home")), "out of sight", "7.4"),
        (line(o.Shoot("hut")), "artillery", "7.8"),
        (line(o.Reload()), "nothing to reload", "6.4"),
        (line(o.Torch("hut")), "no torches", "9.1"),
        (line(o.Charge("far")), "not spotted", "8.1"),
        (line(o.Shoot("foe", figures=[1]), o.Prime(figures=[2])), "no grenade", "6.9"),
        (line(o.Shoot("foe", figures=[1]), o.Wait(figures=[1])), "only one job", "2.5"),
    ],
)
def test_an_illegal_order_names_its_cause_and_rule_and_changes_nothing(game, order, words, rule):
    before, history = snapshot(game), len(game.history)
    with pytest.raises(Refusal) as caught:
        game.apply(order)
    message = explain(caught.value, game.scenario)
    assert words in message
    assert message.endswith(f"(Rule {rule})")
    assert (snapshot(game), len(game.history)) == (before, history)


@pytest.mark.parametrize(
    ("order", "name"),
    [
        (o.Action("lien"), "lien"),
        (line(o.Shoot("nobody")), "nobody"),
        (line(o.Shoot("foe", "cannon")), "cannon"),
        (line(o.Wait(figures=[3])), "line.3"),
        (o.Action("scouts", [o.Torch("barn")]), "barn"),
        (line(o.Move([(float("nan"), 1), (2, 2)])), "nan"),
    ],
)
def test_an_unknown_name_is_bad_input_and_no_refusal(game, order, name):
    before = snapshot(game)
    with pytest.raises(InputError) as caught:
        game.apply(order)
    assert f"'{name}'" in explain(caught.value, game.scenario)
    assert snapshot(game) == before


def test_every_why_has_wording():
    assert set(WHYS) == set(get_args(Why))


def constants(node):
    return [part.value for part in ast.walk(node) if isinstance(part, ast.Constant)]


def test_every_refusal_in_the_source_names_a_real_rule_and_gives_the_facts_that_its_wording_needs():
    nodes = [node for file in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"]
    assert len(calls) > 80
    for call in calls:
        assert all(rule in RULE_IDS for rule in constants(call.args[0]) if str(rule)[0].isdigit()), ast.unparse(call)
        for why in constants(call.args[1]):
            needed = {field for _, field, _, _ in Formatter().parse(WHYS[why]) if field}
            assert needed <= {keyword.arg for keyword in call.keywords}, ast.unparse(call)


def test_a_charge_at_an_upper_window_is_told_to_go_inside():
    tower = {
        "id": "tower",
        "rect": [8, 4, 4, 4],
        "levels": 2,
        "openings": [{"kind": "window", "at": [10, 8], "level": 1}],
    }
    watch = {**unit("watch", "militia", (10, 7.5)), "level": 1}
    game = begin(scenario([unit("line", "regulars", (10, 10))], [watch], buildings=[tower]), dealt=False)
    game.draw("red", "regular")
    with pytest.raises(Refusal) as refused:
        game.apply(line(o.Charge("watch")))
    assert "upstairs" in explain(refused.value, game.scenario)
