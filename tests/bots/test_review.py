"""Why the computer gives an order, and which of a player's orders it thinks cost most."""

from typing import get_args

import pytest
from skirmish import Skirmish, troops

from powderhorn.api import load_scenario, make_bot, orders, play, start_game, threats_to, volley_at
from powderhorn.bots.decision import Decision, Grounds
from powderhorn.bots.review import costliest
from powderhorn.bots.scripted import ScriptedBot
from powderhorn.wording.advice import reason_for


class Idle:
    def choose(self, view):
        return orders.Action(view.awaited.units[0], ())


def face_to_face(bot=None, **table):
    return Skirmish([troops("men", "rangers", 24, 30, 8)], [troops("foe", "regulars", 24, 22, 8)], bot=bot, **table)


def test_every_ground_for_an_order_has_its_own_sentence():
    scenario, order = face_to_face().state.scenario, orders.Action("men", (orders.Wait(),))
    assert len({reason_for(Decision(order, why, "foe"), scenario) for why in get_args(Grounds)}) == 20


@pytest.mark.parametrize(
    ("why", "jobs", "words"),
    [
        ("wait", [orders.Shoot("foe", gun="swivel")], "out of the gun"),
        ("shoot", [orders.Reload("swivel")], "out of the gun"),
        ("boat", [orders.Reload(), orders.Shoot("foe")], "target is: Foe"),
        ("boat", [orders.Reload()], "An empty musket"),
        ("boat", [], "no place within reach is better"),
        ("grenade", [orders.Discard()], "No throw is worth making"),
    ],
)
def test_the_reason_is_for_the_job_that_the_player_is_told_to_do(why, jobs, words):
    assert words in reason_for(Decision(orders.Action("men", tuple(jobs)), why), face_to_face().state.scenario)


def test_the_reason_for_a_shot_names_its_target():
    fight = face_to_face()
    fight.game.draw("red", "irregular")
    decision = ScriptedBot().decide(fight.game.view("red"))
    assert (decision.why, decision.target) == ("shoot", "foe")
    assert reason_for(decision, fight.state.scenario).lower().endswith("the best target is: foe.")


def test_standing_loaded_before_the_enemy_is_one_mistake_a_turn_and_three_are_told():
    game = face_to_face(Idle()).play("irregular", 16).game
    found = costliest(game, "red")
    assert [each.better.why for each in found] == ["shoot"] * 3
    assert len({game.history[each.step - 1].state.turn for each in found}) == 3
    assert all(game.history[each.step].order == each.given and each.cost > 0.5 for each in found)


def test_its_own_orders_cost_nothing_however_the_dice_fell():
    game = start_game(load_scenario("the-ford"), 1)
    for _events in play(game, {"british": make_bot("scripted"), "french": make_bot("novice")}):
        pass
    assert costliest(game, "british") == []
    assert costliest(game, "french")


def test_a_volley_is_what_the_preview_expects_of_it():
    fight = face_to_face()
    fight.game.draw("red", "irregular")
    shot = fight.game.preview(orders.Action("men", (orders.Shoot("foe", "musket"),)))
    assert volley_at(fight.state, fight.unit("men"), fight.unit("foe")) == pytest.approx(shot.expected_kills)


def test_a_unit_is_less_threatened_in_cover_and_not_at_all_out_of_range():
    fight = face_to_face(terrain=[{"kind": "fence", "line": [[10, 31], [38, 31]]}])
    state, men = fight.state, fight.unit("men")
    assert threats_to(state, men)["foe"] > threats_to(state, men, (24, 31.52))["foe"] > 0
    assert threats_to(state, men, (6, 47)) == {}
    assert men.centre == pytest.approx((24, 30))
