"""Generates quick battles, and fails unless each is valid, has goals that can be met, and plays to the end.

python scripts/try_quick_battles.py [--battles 200] [--first 0] [--points 150,200,300,400,600] [--full-game] [--no-play]
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import product

from attainable import unattainable

from powderhorn.api import Game, Scenario, make_bot, play, quick_battle, start_game
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.points import points_of
from powderhorn.formats.force.strength import strength_of_side
from powderhorn.formats.problems import Report
from powderhorn.formats.scenario.loading import scenario_from
from powderhorn.formats.text.reading import Document
from powderhorn.model.events import Bombarded, Charged, Event, Fired, Moved
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.winning import defends

PAIRS = list(product(bundled_lists().nations, repeat=2))
LEAST_SPENT = 0.95  # by the side whose troops are dearer
MOST_STRONGER = 1.08
ARMS = ["cannon", "wall swivels", "bow swivel", "riders", "boats"]
DEFENDERS_GOALS = ("keep", "ambush", "relieved")
COLUMNS = ["battles", "attacker wins", "defender wins", "draws", "attacker met", "defender met"]


def examined(seed: int, points: int, full_game: bool = False) -> tuple[Scenario, list[str]]:
    """The battle, and all that is wrong with it. The seed picks its nations too."""
    document = Document(quick_battle(seed, points, PAIRS[seed % len(PAIRS)], {"full_game": full_game}), Report(""))
    scenario = scenario_from(document)
    faults = [str(warning) for warning in document.report.warnings]
    faults += [f"{side} can't meet a goal" for side in unattainable(scenario)]
    spent = [points_of(scenario, side.index) for side in scenario.sides]
    if not LEAST_SPENT * points <= max(spent) <= points:
        faults.append(f"the sides spend {spent} points")
    weaker, stronger = sorted(strength_of_side(scenario, side.index) for side in scenario.sides)
    if stronger > MOST_STRONGER * weaker:
        faults.append(f"the strengths are {weaker} and {stronger}")
    return scenario, faults


def arms_of(scenario: Scenario) -> list[str]:
    """Which of the ARMS the battle has."""
    swivels = [gun for gun in scenario.guns if not gun.kind.artillery]
    has = [
        len(swivels) < len(scenario.guns),
        any(gun.boat < 0 for gun in swivels),
        any(gun.boat >= 0 for gun in swivels),
        any(spec.profile.cavalry for spec in scenario.units),
        bool(scenario.boats),
    ]
    return [arm for arm, present in zip(ARMS, has, strict=True) if present]


def arm_used(game: Game, event: Event) -> str | None:
    """The arm that has just fired, charged or put a figure ashore."""
    if not isinstance(event, Fired | Bombarded | Charged | Moved):
        return None
    unit = game.state.unit(event.unit)
    if isinstance(event, Charged):
        return "riders" if unit.spec.profile.cavalry else None
    if isinstance(event, Moved):
        return "boats" if unit.spec.aboard >= 0 and any(figure.boat < 0 for figure in unit.figures) else None
    if unit.spec.profile.troop_type == "artillery":
        return "cannon"
    if isinstance(event, Fired) and event.weapon == "swivel":
        ashore = [gun.at for gun in game.state.scenario.guns if gun.boat < 0]
        return "wall swivels" if event.lines[0][0] in ashore else "bow swivel"
    return None


def played(scenario: Scenario, seed: int) -> tuple[str, list[str]]:
    """Each side's first goal, and the columns that this game counts in and the arms that were used in it.

    If neither defends anything, the south side attacks.
    """
    game = start_game(scenario, seed)
    game.recording = False
    used: set[str | None] = set()
    for events in play(game, {side.id: make_bot("scripted", seed) for side in scenario.sides}):
        used.update(arm_used(game, event) for event in events)
    assert game.verdict is not None
    sides = sorted(scenario.sides, key=lambda side: defends(side) or side.goals[0].id in DEFENDERS_GOALS)
    roles = dict(zip(["attacker", "defender"], sides, strict=True))
    counts = [f"{role} wins" for role, side in roles.items() if side.id == game.verdict.winner] or ["draws"]
    counts += [f"{role} met" for role, side in roles.items() if Judge(MapFacts(game.state), True).times(side.goals[0])]
    return " / ".join(side.goals[0].id for side in sides), [
        "battles",
        *counts,
        *[arm for arm in ARMS if arm in used],
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--points", default="150,200,300,400,600", help="sizes, taken in turn")
    parser.add_argument("--full-game", action="store_true", help="with every option, and so with rolled objectives")
    parser.add_argument("--no-play", action="store_true")
    arguments = parser.parse_args()
    sizes = [int(size) for size in arguments.points.split(",")]
    tally: defaultdict[str, Counter[str]] = defaultdict(Counter)
    faulty = 0
    for seed in range(arguments.first, arguments.first + arguments.battles):
        points = sizes[seed % len(sizes)]
        scenario, faults = examined(seed, points, arguments.full_game)
        if faults:
            faulty += 1
            print(f"seed {seed}, {points} points, {','.join(PAIRS[seed % len(PAIRS)])}: {'; '.join(faults)}")
        if not arguments.no_play:
            pairing, counts = played(scenario, seed)
            for row in (pairing, "total", *[f"with {arm}" for arm in arms_of(scenario)]):
                tally[row].update(counts)
    print(f"{arguments.battles} battles, {faulty} with faults")
    if tally:
        print(" | ".join(["objectives".ljust(24), *COLUMNS]))
    for row, counts_of in sorted(tally.items()):
        shares = [f"{counts_of[column] / counts_of['battles']:{len(column)}.0%}" for column in COLUMNS[1:]]
        print(" | ".join([row.ljust(24), f"{counts_of['battles']:7}", *shares]))
    for arm in ARMS if tally else []:
        print(f"{arm}: used in {tally[f'with {arm}'][arm]} of {tally[f'with {arm}']['battles']} battles")
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main())
