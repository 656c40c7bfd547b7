"""Learns the scripted bot's weights by self-play, and prints them for `bots/tactics/tuned.py`.

python scripts/tune.py [--rounds 6] [--games 1500] [--jobs 2] [--seed 1]

It needs requirements/tuning.txt. In each round the bot tosses coins between orders that weigh nearly the same. A ridge
regression then finds which counts told the better from the worse, and the weights move that way. The tables are never
the league's. Accept the result only if `scripts/strength.py scripted scripted@HEAD --gain 30` does.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice

import numpy as np
from league.experiments import Rows, experiment
from league.players import RULES_OF_THUMB

from powderhorn.bots.tactics.tuned import TUNED

OPPONENTS = ("self", RULES_OF_THUMB, "self", "walker", "self", "squatter", "self", RULES_OF_THUMB, "rusher")
# Even tables have few errands, and those pay off beyond an experiment's horizon. So these are set by hand.
BY_HAND = ("errand", "post", "scout", "must_win", "prepared", "doomed", "ambush")
LEAST = {"advance": 0.04, "inertia": 0.01, "follow": 0.1}  # or it would loiter, shuffle, and leave its men unled
DOUBT = 0.6  # of a weight, as a share of itself
LEAST_DOUBT = 0.03  # figures, in the difference that it usually makes
KEPT = 0.75  # of the say that a round's games have, in each later round


def fitted(start: dict[str, float], rows: Rows, say: Rows) -> dict[str, float]:
    """The coin makes the differences independent of all else. The other columns are there to take up the noise."""
    count, prior = len(start), np.array(list(start.values()))
    differences, outcomes = rows[:, :count].astype(float), rows[:, -1].astype(float)
    others = np.column_stack([rows[:, count:-1], np.ones(len(rows))]).astype(float)
    noise = outcomes - others @ np.linalg.lstsq(others, outcomes)[0]
    usual = np.sqrt((differences**2).sum(axis=0) / np.maximum((differences != 0).sum(axis=0), 1))
    doubt = np.hypot(DOUBT * prior, LEAST_DOUBT / np.maximum(usual, 0.02)) * [name not in BY_HAND for name in start]
    columns = np.column_stack([differences * doubt, differences @ prior]) * np.sqrt(say)[:, None] / noise.std()
    ridge = np.eye(count, count + 1)
    wanted = np.concatenate([noise * np.sqrt(say) / noise.std(), np.zeros(count)])
    *shifts, scale = np.linalg.lstsq(np.vstack([columns, ridge]), wanted)[0]
    found = dict(zip(start, scale * prior + doubt * shifts, strict=True))
    values = {name: start[name] if name in BY_HAND else value / found["deals"] for name, value in found.items()}
    return {name: float(f"{max(value, LEAST.get(name, value)):.2g}") for name, value in values.items()}


def play_round(pool: ProcessPoolExecutor, values: dict[str, float], games: int, seed: str) -> Rows:
    tables = [f"even/tuning-{seed}-{number}" for number in range(games)]
    seats = [number % 2 for number in range(games)]
    opponents = islice(cycle(OPPONENTS), games)
    return np.vstack(list(pool.map(partial(experiment, values), opponents, tables, seats, chunksize=8)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag, default in (("rounds", 6), ("games", 1500), ("jobs", 2), ("seed", 1)):
        parser.add_argument(f"--{flag}", type=int, default=default)
    args = parser.parse_args()
    values = TUNED
    rounds: list[Rows] = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for number in range(args.rounds):
            rounds.append(play_round(pool, values, args.games, f"{args.seed}-{number}"))
            say = [np.full(len(rows), KEPT ** (number - i), np.float32) for i, rows in enumerate(rounds)]
            values = fitted(TUNED, np.vstack(rounds), np.concatenate(say))
            print(number + 1, json.dumps(values), flush=True)


if __name__ == "__main__":
    main()
