"""Learns the scripted bot's weights by self-play, and prints them for `bots/tactics/tuned.py`.

python scripts/learn.py [--rounds 6] [--games 1500] [--jobs 2] [--seed 1]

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
from league.experiments import LUCK, Rows, experiment
from league.players import RULES_OF_THUMB
from numpy.typing import NDArray

from powderhorn.bots.tactics.tuned import TUNED

OPPONENTS = ("self", RULES_OF_THUMB, "self", "walker", "self", "squatter", "self", RULES_OF_THUMB, "rusher")
# What pays off only beyond an experiment's horizon, or not in losses at all, is left to scripts/tune.py.
NOT_LEARNT = (
    "errand", "post", "scout", "must_win", "prepared", "doomed", "ambush", "centre", "centre_lost", "follow", "leads",
    "careful", "start_covered", "start_together",
)  # fmt: skip
# Or it would loiter, shuffle and scatter, which costs more against people than against bots.
LEAST = {"advance": 0.035, "inertia": 0.015, "together": 0.008, "crowded": 0.005, "led": 0.008, "in_front": 0.01}
DOUBT = 0.45  # of a weight, as a share of itself
LEAST_DOUBT = 0.03  # figures, in the difference that it usually makes
KEPT = 0.75  # of the say that a round's games have, in each later round
OF_FRIENDS = 0.2  # the share that the rest of the side's outcome counts for. All of it would be mostly noise
TRUE_SCALE = 0.7  # what a figure by the weights comes to, as the horizon cuts it short


def unexplained(rows: Rows, count: int) -> NDArray[np.float64]:
    """Of each outcome, by its luck and by what both orders had in common."""
    columns = 1 + len(LUCK)
    own, side = rows[:, -2 * columns], rows[:, -columns]
    outcomes = (own + OF_FRIENDS * (side - own)).astype(float)
    known = np.column_stack([np.delete(rows, [-2 * columns, -columns], axis=1)[:, count:], np.ones(len(rows))])
    return np.asarray(outcomes - known @ np.linalg.lstsq(known, outcomes)[0])


def fitted(start: dict[str, float], rows: Rows, say: Rows) -> dict[str, float]:
    """The coin makes the differences between the two orders independent of all else."""
    count, prior = len(start), TRUE_SCALE * np.array(list(start.values()))
    differences, outcomes = rows[:, :count].astype(float), unexplained(rows, count)
    usual = np.sqrt((differences**2).sum(axis=0) / np.maximum((differences != 0).sum(axis=0), 1))
    doubt = np.hypot(DOUBT * prior, LEAST_DOUBT / np.maximum(usual, 0.02)) * [name not in NOT_LEARNT for name in start]
    each = np.sqrt(say) / outcomes.std()
    columns = np.vstack([differences * doubt * each[:, None], np.eye(count)])
    shifts = np.linalg.lstsq(columns, np.concatenate([(outcomes - differences @ prior) * each, np.zeros(count)]))[0]
    found = dict(zip(start, prior + doubt * shifts, strict=True))
    a_figure = found["deals"] + found["kills"]
    values = {name: start[name] if name in NOT_LEARNT else value / a_figure for name, value in found.items()}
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
