"""The league's tables, players and arithmetic."""

from random import Random

import pytest
from league.games import pair_of
from league.players import OWN, player
from league.ratings import BOUND, elo, likelihood_ratio, score
from league.tables import even_table

from powderhorn.api import play, start_game


def test_a_bot_that_meets_itself_scores_a_half():
    assert pair_of("still", "still", "even/1")[:2] == (0.5, 0.0)


@pytest.mark.parametrize("name", OWN)
def test_each_of_the_leagues_own_players_gives_legal_orders(name):
    game = start_game(even_table("even/2"), 0)
    for _events in play(game, {"red": player(name, 0), "blue": player("random", 0)}):
        if game.state.turn == 2:
            break
    assert game.state.turn == 2


def test_elo_and_the_interval():
    assert (elo(0.5), round(elo(0.75))) == (0, 191)
    found = score([1.0, 0.5] * 50)
    assert (found.low, found.value, found.high) == pytest.approx((0.7, 0.75, 0.8), abs=0.002)


@pytest.mark.parametrize(("chance", "least", "most"), [(0.5, 0, 12), (0.64, 88, 100)])
def test_the_sequential_test_seldom_errs(chance, least, most):
    rng, accepted = Random(1), 0
    for _match in range(100):
        pairs = [0.5]
        while abs(ratio := likelihood_ratio(pairs, 100)) <= BOUND:
            pairs.append(sum(rng.random() < chance for _game in range(2)) / 2)
        accepted += ratio > 0
    assert least <= accepted <= most
