"""Finds the weights with which the search bot judges a position, and prints them for `bots/judgement.py`.

Bots of every style play each bundled scenario and many even tables, now and then taking any candidate order, so that
poor positions are seen too. A logistic regression then predicts the winner from the counts of each position.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np
from league.games import table_named
from numpy.typing import NDArray

from powderhorn.api import bundled_scenarios, candidates, make_bot, start_game
from powderhorn.bots.judgement import count

STRAYS = 0.04  # the share of orders that are any candidate
SAMPLED = 0.15  # the share of positions kept
RIDGE = 30.0

Sample = tuple[dict[str, float], float]  # a position's counts for the first side, and that side's score


def play_one(name: str, seed: int) -> list[Sample]:
    game, random = start_game(table_named(name), f"fit/{seed}"), Random(seed)
    game.recording = False
    bots = {
        side.id: make_bot(random.choice(["scripted", "scripted", "bold", "cautious"]), seed)
        for side in game.scenario.sides
    }
    positions = []
    while (side := game.awaited.side) is not None:
        view = game.view(side)
        game.apply(random.choice(candidates(view)) if random.random() < STRAYS else bots[side].choose(view))
        if game.state.phase == "play" and random.random() < SAMPLED:
            # A scenario's own tilt, turn by turn, is fitted too, so that it does not creep into the weights.
            positions.append({**count(game.state, 0), f"{name.partition('/')[0]} {game.state.turn}": 1.0})
    assert game.verdict is not None
    winner = game.verdict.winner
    score = 0.5 if winner is None else float(winner == game.scenario.sides[0].id)
    return [(position, score) for position in positions]


def regress(counts: NDArray[np.float64], scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """By Newton's method."""
    spread = np.sqrt((counts**2).mean(axis=0))
    scaled = counts / spread
    weights = np.zeros(len(spread))
    for _ in range(12):
        chance = 1.0 / (1.0 + np.exp(-scaled @ weights))
        slope = scaled.T @ (scores - chance) - RIDGE * weights
        curve = (scaled.T * (chance * (1.0 - chance))) @ scaled + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return np.asarray(weights / spread)


def fit(samples: list[Sample]) -> dict[str, float]:
    names = sorted({name for counts, _ in samples for name in counts})
    table = np.array([[counts.get(name, 0.0) for name in names] for counts, _ in samples])
    weights = regress(table, np.array([score for _, score in samples]))
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True) if " " not in name}


def gather(games: int, jobs: int) -> list[Sample]:
    names = bundled_scenarios() * games + [f"even/fit-{number}" for number in range(30 * games)]
    with ProcessPoolExecutor(jobs) as pool:
        return [sample for game in pool.map(play_one, names, range(len(names)), chunksize=20) for sample in game]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=60, help="of each scenario; there are 30 times as many even tables"
    )
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    for name, weight in fit(gather(arguments.games, arguments.jobs)).items():
        print(f'    "{name}": {weight},')
