"""Plays every bundled scenario between scripted bots, and fails unless each is a fair game of what it is about.

python scripts/balance.py [SCENARIO ...] [--games 200] [--jobs 2] [--seed 0]
"""

import argparse
import sys
from pathlib import Path

from powderhorn.api import bundled_scenarios, load_scenario
from powderhorn.lab.simulate import Batch, Tally, simulate

# The deeds (see lab/deeds.py) that must each be seen in most games of a scenario.
ABOUT = {
    "the-ford": ["fired musket", "reload", "line"],
    "watchtower": ["torched"],
    "two-cabins": ["revealed", "torched"],
    "jumonville-glen": ["revealed", "fired bow", "leave"],
    "german-flats": ["torched", "enter"],
    "the-hook": ["melee lance", "melee sabre", "fired carbine"],
    "the-heights": ["fired rifle", "revealed"],
    "river-post": ["rowed", "fired swivel"],
    "the-siege": ["bombarded", "fired grenade"],
}


def faults(tally: Tally, about: list[str]) -> list[str]:
    found = [f"{side} wins less than a quarter" for side, wins in tally.wins.items() if 4 * wins < tally.games]
    if 3 * tally.draws > tally.games:
        found.append("more than a third are draws")
    if not about:
        found.append("ABOUT does not say what it is about")
    return found + [f"'{deed}' is not seen in most games" for deed in about if 2 * tally.deeds[deed] <= tally.games]


def report(name: str, tally: Tally, about: list[str]) -> str:
    def shares(counts: dict[str, int]) -> str:
        return ", ".join(f"{key} {round(100 * count / tally.games, 1):g}%" for key, count in counts.items())

    wrecks = sorted(deed for deed in tally.deeds if deed.startswith(("destroyed", "buried")))
    lines = [
        f"{name}: {shares({**tally.wins, 'draws': tally.draws})}; {tally.turns / tally.games:.1f} turns a game",
        f"  about: {shares({deed: tally.deeds[deed] for deed in about})}",
        f"  ended: {shares(dict(tally.reasons.most_common()))}",
    ]
    return "\n".join(lines + ([f"  also: {shares({deed: tally.deeds[deed] for deed in wrecks})}"] if wrecks else []))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", help="ids, or files named after them; by default, all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    failed = False
    for source in args.scenarios or bundled_scenarios():
        name = Path(source).stem
        about = ABOUT.get(name, [])
        tally = simulate(
            Batch(load_scenario(source).source, ("scripted", "scripted"), args.seed), args.games, args.jobs
        )
        print(report(name, tally, about), flush=True)
        for fault in faults(tally, about):
            print(f"  FAILS: {fault}", flush=True)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
