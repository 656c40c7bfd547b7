"""Plays bots against each other in pairs of games, and gives each score with its 95% interval.

python scripts/strength.py [BOT OPPONENT ...] [--pairs 100] [--tables even] [--gain ELO] [--jobs 2] [--seed 0]

With no bots it plays the league, and fails unless each bot is as strong as it should be. With `--gain` a match stops as
soon as a sequential test can tell a gain of that much from none: `scripted scripted@HEAD --gain 30` tries a change.
`--tables` is `even`, `quick`, or a scenario.
"""

import argparse
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from league.games import pair_of
from league.players import HABITS, RULES_OF_THUMB
from league.ratings import BOUND, elo, likelihood_ratio, score

ONE_ACTION = "scripted@872b480"  # it asks of each order what it deals and takes, as `short` does, but far better
LEAGUE = {  # the least that the first of the two must score
    **{("scripted", habit): 0.85 for habit in [*HABITS, RULES_OF_THUMB]},
    ("scripted", "short"): 0.55,
    ("scripted", ONE_ACTION): 0.55,
    ("scripted", "random"): 0.95,
    ("scripted", "novice"): 0.7,
    ("bold", "scripted"): 0.35,
    ("cautious", "scripted"): 0.35,
    ("search", "scripted"): 0.65,
    ("search", ONE_ACTION): 0.75,
}


def match(pool: Executor, bots: tuple[str, str], tables: list[str], gain: float | None) -> list[float]:
    pairs: list[float] = []
    for pair in pool.map(partial(pair_of, *bots), tables):
        pairs.append(pair.score)
        if gain is not None and abs(likelihood_ratio(pairs, gain)) > BOUND:
            break
    return pairs


def line(bots: tuple[str, str], pairs: list[float], gain: float | None) -> str:
    found = score(pairs)
    text = (
        f"{' against '.join(bots)}: {found.value:.0%} ({found.low:.0%} to {found.high:.0%}) in {2 * len(pairs)} games"
    )
    text += f", Elo {elo(found.value):+.0f} ({elo(found.low):+.0f} to {elo(found.high):+.0f})"
    if gain is None:
        return text
    ratio = likelihood_ratio(pairs, gain)
    return text + (", accepted" if ratio > BOUND else ", rejected" if ratio < -BOUND else ", undecided")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", nargs="*")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--tables", default="even")
    parser.add_argument("--gain", type=float)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    if len(args.bots) == 1 or min(args.pairs, args.jobs) < 1:
        parser.error("a bot needs an opponent, and --pairs and --jobs must be at least 1")
    parting = "/" if args.tables in ("even", "quick") else "#"
    tables = [f"{args.tables}{parting}league-{args.seed}-{number}" for number in range(args.pairs)]
    failed = False
    for bots, least in ({(args.bots[0], other): 0.0 for other in args.bots[1:]} or LEAGUE).items():
        with ProcessPoolExecutor(args.jobs) as pool:
            pairs = match(pool, bots, tables, args.gain)
            pool.shutdown(cancel_futures=True)
        weak = score(pairs).value < least or (args.gain is not None and likelihood_ratio(pairs, args.gain) <= BOUND)
        failed = failed or weak
        print(line(bots, pairs, args.gain) + ("  FAILS" if weak else ""), flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
