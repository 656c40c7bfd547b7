"""Plays every bundled scenario between scripted bots, and fails unless each is a fair game of what it is about.

python scripts/balance.py [SCENARIO ...] [--games 200] [--jobs 2] [--seed 0]
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from happenings import happenings_in

from powderhorn.api import bundled_scenarios, load_scenario
from powderhorn.laboratory.games import Batch, Result, play_out, result_of, start_numbered
from powderhorn.laboratory.simulate import Trial
from powderhorn.rules.winning import open_goals

# The happenings (see happenings.py) that must each be seen in most games of a scenario.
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
    "the-portage": ["leave", "enter"],
    "flour-wagons": ["hauled", "take_off"],
    "powder-store": ["take", "take_off", "enter"],
    "crossroads-inn": ["take", "enter"],
}


def play(batch: Batch, number: int) -> tuple[Result, frozenset[str]]:
    game = start_numbered(batch, number)
    events = play_out(game, batch, number)
    return result_of(game, batch, events), happenings_in(events, game.scenario)


def faults(trial: Trial, seen: Counter[str], about: list[str]) -> list[str]:
    found = [f"{side} wins less than a quarter" for side, wins in trial.wins.items() if 4 * wins < trial.games]
    if 3 * trial.draws > trial.games:
        found.append("more than a third are draws")
    for side in trial.scenario.sides:
        found += [
            f"{side.id} never scores '{goal.id}'" for goal in open_goals(side) if not trial.goals[side.id][goal.id]
        ]
    if not about:
        found.append("ABOUT does not say what it is about")
    return found + [f"'{thing}' is not seen in most games" for thing in about if 2 * seen[thing] <= trial.games]


def report(name: str, trial: Trial, seen: Counter[str], about: list[str]) -> str:
    def shares(counts: dict[str, int]) -> str:
        return ", ".join(f"{key} {round(100 * count / trial.games, 1):g}%" for key, count in counts.items())

    reasons: Counter[str] = Counter()
    for (_winner, reason), games in trial.endings.items():
        reasons[reason] += games
    wrecks = sorted(thing for thing in seen if thing.startswith(("destroyed", "buried")))
    lines = [
        f"{name}: {shares({**trial.wins, 'draws': trial.draws})}; {trial.mean_turns:.1f} turns a game",
        f"  about: {shares({thing: seen[thing] for thing in about})}",
        f"  ended: {shares(dict(reasons.most_common()))}",
        *[
            f"  {side.id} scores: {shares({g.id: trial.goals[side.id][g.id] for g in open_goals(side)})}"
            for side in trial.scenario.sides
        ],
    ]
    return "\n".join(lines + ([f"  also: {shares({thing: seen[thing] for thing in wrecks})}"] if wrecks else []))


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
        scenario = load_scenario(source)
        trial = Trial(scenario, Batch(scenario.source, ("scripted", "scripted"), args.seed), args.games)
        seen: Counter[str] = Counter()  # the games in which each thing happened
        with ProcessPoolExecutor(args.jobs) as pool:
            for result, happenings in pool.map(partial(play, trial.batch), range(args.games)):
                trial.add(result)
                seen.update(happenings)
        print(report(name, trial, seen, about), flush=True)
        for fault in faults(trial, seen, about):
            print(f"  FAILS: {fault}", flush=True)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
