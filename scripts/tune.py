"""Tunes by whole games the weights that bear on a whole side, and prints all for `bots/tactics/tuned.py`.

python scripts/tune.py [--rounds 3] [--tables 600] [--jobs 2] [--seed 1]

It needs requirements/tuning.txt. On each table two bots play the same opponent, one with each weight a random step up
or down, and one with the opposite steps. Least squares finds the slope for each weight, and the weights go up it.
"""

import argparse
import json
import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle

import numpy as np
from league.games import Maker, play_pair
from league.players import RULES_OF_THUMB, player

from powderhorn.bots.scripted import ScriptedBot
from powderhorn.bots.tactics.weights import STEADY, Weights

OPPONENTS = (RULES_OF_THUMB, "self", RULES_OF_THUMB, "walker", RULES_OF_THUMB, "self", "squatter")
TUNED_HERE = (
    "fear", "advance", "must_win", "scout", "centre", "centre_lost", "errand", "follow", "leads", "led", "together",
    "crowded", "in_front", "shared", "careful", "near_cover", "lasting", "first", "empty", "charge", "charged",
    "ambush", "start_covered", "start_together",
)  # fmt: skip
STEP = 0.6  # in the logarithm of a weight
STRIDE = 18.0  # of the same, for each unit of slope
USUAL_SLOPE = 0.015  # a slope that is measured no more closely than this is trusted by half


def stepped(weights: Weights, steps: list[float]) -> Weights:
    factors = {name: math.exp(step) for name, step in zip(TUNED_HERE, steps, strict=True)}
    return weights.fearing(math.sqrt(factors.pop("fear"))).scaled(**factors)


def gain(values: dict[str, float], opponent: str, table: str, signs: list[float]) -> float:
    """The margin of losses tells more than the result alone."""
    usual = Weights(values)
    other: Maker = partial(ScriptedBot, weights=usual) if opponent == "self" else partial(player, opponent)
    bots = [partial(ScriptedBot, weights=stepped(usual, [way * sign for sign in signs])) for way in (STEP, -STEP)]
    up, down = (play_pair(bot, other, table) for bot in bots)
    return (up.score + up.margin - down.score - down.margin) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag, default in (("rounds", 3), ("tables", 600), ("jobs", 2), ("seed", 1)):
        parser.add_argument(f"--{flag}", type=int, default=default)
    args = parser.parse_args()
    random, weights = np.random.default_rng(args.seed), STEADY
    with ProcessPoolExecutor(args.jobs) as pool:
        for number in range(args.rounds):
            tables = [f"even/tuning-{args.seed}-{number}-{table}" for table in range(args.tables)]
            signs = random.choice([-1.0, 1.0], (args.tables, len(TUNED_HERE)))
            gains = list(pool.map(partial(gain, weights.values), cycle(OPPONENTS), tables, signs.tolist(), chunksize=4))
            slopes, doubt = np.linalg.lstsq(signs, gains)[0], float(np.std(gains)) / math.sqrt(args.tables)
            weights = stepped(weights, (STRIDE * slopes / (1 + (doubt / USUAL_SLOPE) ** 2)).tolist())
            found = [f"{name} {slope:+.3f}" for name, slope in zip(TUNED_HERE, slopes, strict=True)]
            print(f"Slopes, each within {2 * doubt:.3f}:", ", ".join(found))
            print(json.dumps({name: float(f"{value:.2g}") for name, value in weights.values.items()}), flush=True)


if __name__ == "__main__":
    main()
