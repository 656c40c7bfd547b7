"""Measures how strong the bots are, and fails unless each is as strong as it should be.

python scripts/strength.py [MATCH ...] [--scenario S] [--games N] [--jobs 2] [--seed 0]

A score counts a draw as half, and has its 95% interval. Compile first: `search` thinks for 0.1 s a decision.
"""

import argparse
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from powderhorn.api import Scenario, load_scenario
from powderhorn.laboratory.games import Batch
from powderhorn.laboratory.processes import Processes
from powderhorn.laboratory.simulate import Trial, simulate
from powderhorn.laboratory.statistics import Outcomes
from powderhorn.laboratory.workers import Stop, Workers

BENCHMARK = str(Path(__file__).parent.parent / "benchmarks/benchmark.yaml")


@dataclass(frozen=True)
class Match:
    bots: tuple[str, str]
    games: int
    least: float  # the first bot's score
    most: float = 1.0
    swapped: bool = True  # it plays half the games from each side, on the same seeds


MATCHES = {
    "random": Match(("scripted", "random"), 400, 0.9),
    "mirror": Match(("scripted", "scripted"), 2000, 0.46, 0.54, swapped=False),
    "novice": Match(("scripted", "novice"), 400, 0.6),
    "bold": Match(("bold", "scripted"), 400, 0.3, 0.7),
    "cautious": Match(("cautious", "scripted"), 400, 0.3, 0.7),
    "search": Match(("search", "scripted"), 200, 0.65),
}


def play(scenario: Scenario, match: Match, games: int, seed: str, workers: Workers) -> Outcomes:
    seats = (0, 1) if match.swapped else (0,)
    won = lost = drawn = 0
    for seat in seats:
        batch = Batch(scenario.source, (match.bots[seat], match.bots[1 - seat]), seed)
        trial = Trial(scenario, batch, games // len(seats))
        simulate(trial, workers, Stop())
        wins = list(trial.wins.values())
        won, lost, drawn = won + wins[seat], lost + wins[1 - seat], drawn + trial.draws
    return Outcomes(won, lost, drawn)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("matches", nargs="*", help=f"of {', '.join(MATCHES)}; by default, all")
    parser.add_argument("--scenario", default=BENCHMARK)
    parser.add_argument("--games", type=int, help="by default, each match's own number")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    if set(args.matches) - set(MATCHES):
        parser.error(f"the matches are {', '.join(MATCHES)}")
    scenario, failed = load_scenario(args.scenario), False
    with Processes(args.jobs) as workers:
        for match in [MATCHES[name] for name in args.matches or MATCHES]:
            started = time.perf_counter()
            outcomes = play(scenario, match, args.games or match.games, args.seed, workers)
            score, games = outcomes.score(), outcomes.games
            met = match.least <= score.value <= match.most and 3 * outcomes.draws < games
            failed = failed or not met
            print(
                f"{' against '.join(match.bots)}: {score.value:.1%} ({score.low:.1%} to {score.high:.1%}) in {games} "
                f"games, {outcomes.draws} drawn, {time.perf_counter() - started:.0f} s{'' if met else '  FAILS'}",
                flush=True,
            )
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
