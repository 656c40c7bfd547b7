"""Tunes the scripted bot's weights by self-play, with CMA-ES, and prints them for `bots/tactics/weights.py`.

python scripts/tune.py [--generations 40] [--population 24] [--pairs 12] [--jobs 2] [--seed 1]

It needs requirements/tuning.txt. Each generation has new tables, none of which the league uses. Accept the result
only if `scripts/strength.py scripted scripted@HEAD --gain 30` does.
"""

import argparse
import json
import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from statistics import fmean

import cma
from league.games import Maker, play_pair
from league.habits import Squatter, Walker

from powderhorn.bots.scripted import ScriptedBot
from powderhorn.bots.tactics.weights import STEADY, Weights

A_FIGHT = 0.25  # the share of the figures that are lost in one
STEP = 0.35  # at first, in the logarithm of a weight
AS_SHARES = ("shared", "closing")  # these are never over 1


def weights_at(point: list[float]) -> dict[str, float]:
    scaled = {name: value * math.exp(x) for (name, value), x in zip(STEADY.values.items(), point, strict=True)}
    return {name: float(f"{min(value, 1.0) if name in AS_SHARES else value:.3g}") for name, value in scaled.items()}


def fitness(tables: list[str], champion: dict[str, float], values: dict[str, float]) -> float:
    """The margin of losses tells more than the result alone. Nobody enjoys a stand-off, so that counts against it."""
    challenger, holder = (partial(ScriptedBot, weights=Weights(each)) for each in (values, champion))
    makers: list[Maker] = [holder, Squatter, holder, Walker, holder, holder]
    pairs = [play_pair(challenger, opponent, table) for opponent, table in zip(cycle(makers), tables)]
    return fmean(pair.score + pair.margin + 2 * min(pair.losses, A_FIGHT) for pair in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag, default in (("generations", 40), ("population", 24), ("pairs", 12), ("jobs", 2), ("seed", 1)):
        parser.add_argument(f"--{flag}", type=int, default=default)
    args = parser.parse_args()
    options = {"popsize": args.population, "seed": args.seed, "CMA_diagonal": True, "verbose": -9}
    strategy = cma.CMAEvolutionStrategy([0.0] * len(STEADY.values), STEP, options)
    means = [list(strategy.mean)]
    with ProcessPoolExecutor(args.jobs) as pool:
        for generation in range(args.generations):
            kinds = ["quick" if number % 6 == 5 else "even" for number in range(args.pairs)]
            tables = [f"{kind}/tuning-{args.seed}-{generation}-{number}" for number, kind in enumerate(kinds)]
            points = strategy.ask()
            scores = list(pool.map(partial(fitness, tables, weights_at(means[-1])), map(weights_at, points)))
            strategy.tell(points, [-score for score in scores])
            means.append(list(strategy.mean))
            # The mean wanders with the dice, so the answer is its average over the last third of the run.
            settled = [fmean(xs) for xs in zip(*means[-1 - len(means) // 3 :], strict=True)]
            print(generation + 1, json.dumps(weights_at(settled)), flush=True)


if __name__ == "__main__":
    main()
