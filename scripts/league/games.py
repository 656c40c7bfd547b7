"""A pair of games: two players take each seat of one table, on the same dice."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from league.players import player
from league.tables import even_table
from powderhorn.api import Bot, Scenario, load_scenario, play, quick_battle, start_game

Maker = Callable[[str], Bot]  # from a seed


class Pair(NamedTuple):
    score: float  # the first player's, from 0 to 1
    margin: float  # the share of the enemy that he put out of action, less his own
    losses: float  # the share of all the figures


@lru_cache(maxsize=256)
def table_named(name: str) -> Scenario:
    """`even/…` is an even table, and `quick/…` a quick battle. Any other is a file or a bundled battle."""
    kind, _slash, seed = name.partition("/")
    if kind == "quick":
        return load_scenario(quick_battle(seed))
    return even_table(name) if kind == "even" else load_scenario(name.partition("#")[0])


def play_pair(first: Maker, second: Maker, table: str) -> Pair:
    scenario, score, margin, losses = table_named(table), 0.0, 0.0, 0.0
    for seat in (0, 1):
        game = start_game(scenario, table)
        game.recording = False
        own, other = scenario.sides[seat], scenario.sides[1 - seat]
        for _events in play(game, {own.id: first(table), other.id: second(table)}):
            pass
        assert game.verdict is not None
        score += {own.id: 0.5, None: 0.25}.get(game.verdict.winner, 0.0)
        for side, sign in ((other, 0.5), (own, -0.5)):
            units = [unit for unit in game.state.units if unit.spec.side == side.index and not unit.spec.marker]
            share = sum(unit.lost for unit in units) / sum(unit.spec.size for unit in units)
            margin, losses = margin + sign * share, losses + share / 4
    return Pair(score, margin, losses)


def pair_of(first: str, second: str, table: str) -> Pair:
    return play_pair(lambda seed: player(first, seed), lambda seed: player(second, seed), table)
