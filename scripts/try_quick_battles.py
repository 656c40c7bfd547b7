"""Generates quick battles, and fails unless each is valid, has two objectives that can be met, and plays to the end.

python scripts/try_quick_battles.py [--battles 200] [--first 0] [--points 150,200,300,400,600] [--no-play]
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import product

from attainable import unattainable

from powderhorn.api import Scenario, make_bot, play, quick_battle, start_game
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.problems import Report
from powderhorn.formats.scenario.loading import scenario_from
from powderhorn.formats.text.reading import Document
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.winning import met

PAIRS = list(product(bundled_lists().nations, repeat=2))
LEAST_SPENT = 0.95
COLUMNS = ["battles", "attacker wins", "defender wins", "draws", "attacker met", "defender met"]


def examined(seed: int, points: int) -> tuple[Scenario, list[str]]:
    """The battle, and all that is wrong with it. The seed picks its nations too."""
    document = Document(quick_battle(seed, points, PAIRS[seed % len(PAIRS)]), Report(""))
    scenario = scenario_from(document)
    faults = [str(warning) for warning in document.report.warnings]
    faults += [f"{side} can't meet its objective" for side in unattainable(scenario)]
    for side in scenario.sides:
        spent = sum(spec.size * spec.profile.points for spec in scenario.units if spec.side == side.index)
        if not LEAST_SPENT * points <= spent <= points:
            faults.append(f"{side.id} spends {spent} points")
    return scenario, faults


def played(scenario: Scenario, seed: int) -> tuple[str, list[str]]:
    """The pair of objectives, and the columns that this game counts in. In an engagement the south side attacks."""
    game = start_game(scenario, seed)
    game.recording = False
    for _events in play(game, {side.id: make_bot("scripted", seed) for side in scenario.sides}):
        pass
    assert game.verdict is not None
    sides = sorted(scenario.sides, key=lambda side: not side.objective.rules.decisive)
    roles = dict(zip(["attacker", "defender"], sides, strict=True))
    counts = [f"{role} wins" for role, side in roles.items() if side.id == game.verdict.winner] or ["draws"]
    counts += [
        f"{role} met" for role, side in roles.items() if met(MapFacts(game.state), side.index, side.objective, True)
    ]
    return " / ".join(side.objective.kind for side in sides), ["battles", *counts]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--points", default="150,200,300,400,600", help="sizes, taken in turn")
    parser.add_argument("--no-play", action="store_true")
    arguments = parser.parse_args()
    sizes = [int(size) for size in arguments.points.split(",")]
    tally: defaultdict[str, Counter[str]] = defaultdict(Counter)
    faulty = 0
    for seed in range(arguments.first, arguments.first + arguments.battles):
        points = sizes[seed % len(sizes)]
        scenario, faults = examined(seed, points)
        if faults:
            faulty += 1
            print(f"seed {seed}, {points} points, {','.join(PAIRS[seed % len(PAIRS)])}: {'; '.join(faults)}")
        if not arguments.no_play:
            pairing, counts = played(scenario, seed)
            for row in (pairing, "total"):
                tally[row].update(counts)
    print(f"{arguments.battles} battles, {faulty} with faults")
    if tally:
        print(" | ".join(["objectives".ljust(24), *COLUMNS]))
    for row, counts_of in sorted(tally.items()):
        shares = [f"{counts_of[column] / counts_of['battles']:{len(column)}.0%}" for column in COLUMNS[1:]]
        print(" | ".join([row.ljust(24), f"{counts_of['battles']:7}", *shares]))
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main())
