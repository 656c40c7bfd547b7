from random import Random

import pytest
from skirmish import Skirmish, troops

from powderhorn.api import Refusal, bundled_scenarios, load_scenario, orders, start_game
from powderhorn.bots.candidates import MOST_CANDIDATES, candidates


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_candidate_is_legal_and_different(name):
    game, random = start_game(load_scenario(name), 1), Random(1)
    while game.state.turn < 2 and len(game.history) < 30:
        view = game.view(game.awaited.side)
        offered = candidates(view)
        assert 1 <= len(offered) == len(set(offered)) <= MOST_CANDIDATES
        assert all(view.allows(order) for order in offered)
        game.apply(random.choice(offered))


def test_a_unit_near_the_enemy_may_wait_move_shoot_or_charge():
    skirmish = Skirmish([troops("men", "rangers", 24, 28)], [troops("foe", "militia", 24, 24)])
    skirmish.game.draw("red", "irregular")
    offered = candidates(skirmish.game.view("red"))
    assert {type(order.jobs[0]) if order.jobs else None for order in offered} == {
        None,
        orders.Move,
        orders.Shoot,
        orders.Charge,
    }


def test_a_game_that_is_over_says_so():
    game = start_game(load_scenario("the-ford"), 1)
    game.rule(orders.Resign(side := game.awaited.side))
    with pytest.raises(Refusal) as refused:
        candidates(game.view(side))
    assert refused.value.why == "game_over"
