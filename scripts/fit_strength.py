"""Measures what troops are worth, from battles between bots with forces that are drawn by lot.

python scripts/fit_strength.py [--battles 2200] [--rounds 2] [--jobs 2]   writes data/strength.yaml
python scripts/fit_strength.py --plain --rounds 1                        refines it, with one plain kind a side
python scripts/fit_strength.py --check [--battles 100]                   plays forces of equal strength

It needs requirements/tuning.txt. The forces of a battle are near in strength by the last fit. The next is by least
squares: the lead that a side ends with is taken to grow with the logarithm of the ratio of the strengths.
"""

import argparse
import math
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
from league.tables import Data, Forces, even_table
from scipy.optimize import least_squares

from powderhorn.api import make_bot, play, start_game
from powderhorn.formats.force.lists import Fielded, ListEntry, bundled_lists
from powderhorn.formats.force.strength import Factors, Lot, lots_of, measured, strength_of_lots
from powderhorn.formats.force.troops import field_entry
from powderhorn.formats.rulebook.tables import DATA

ENTRIES = {key: entry for nation in reversed(bundled_lists().nations.values()) for key, entry in nation.entries.items()}
TROOPS = [
    "regulars",
    "grenadiers",
    "marines",
    "provincials",
    "militia",
    "light_infantry",
    "rangers",
    "riflemen",
    "warriors",
    "dragoons",
]
OFFICERS = {"irregular": "ranger_officer", "warrior": "chief"}
OFFICERS |= {kind: f"{kind}_officer" for kind in ("provincial", "militia")}
ODD = ["bows", "rifles", "tomahawks", "pistols", "sharpshooters", "elite", "grenades"]  # upgrades that anyone may try
NEVER_WORSE = ("attack", "defence", "thrown", "pistol", "firing_line", "scouts", "woodcraft")  # too small to be sure of
DOUBT, DOUBT_ONCE_FITTED = 0.25, 0.06  # of a factor, before the battles
NOISE = 0.55  # of one battle's lead
FAIR = (0.35, 0.65)
Battle = tuple[list[Lot], list[Lot], float]


def _varied(random: Random, key: str) -> tuple[ListEntry, list[str]]:
    """Now and then with an upgrade or another profile, so that each column is measured by itself."""
    entry, luck = ENTRIES[key], random.random()
    if luck < 0.15:
        column = random.choice(["move", "shoot", "attack", "defence"])
        return entry.model_copy(update={column: random.choice([4, 5, 6] if column == "move" else [3, 4, 5])}), []
    return entry, [random.choice(ODD)] if luck < 0.4 else []


def mustered(
    random: Random, kinds: list[tuple[ListEntry, list[str]]], start: list[Fielded], wanted: float, factors: Factors
) -> list[Fielded]:
    """Units of the kinds in turn, as near as can be to the wanted strength."""
    tries = []
    for _try in range(12):
        force = list(start)
        while strength_of_lots(lots_of(force), factors) < wanted:
            entry, upgrades = kinds[len(force) % len(kinds)]
            force.append(field_entry(entry, random.randint(max(entry.usual_size[0], 5), entry.usual_size[1]), upgrades))
            tries.append(list(force))
    return min(tries, key=lambda force: abs(strength_of_lots(lots_of(force), factors) - wanted))


def _officer(key: str) -> Fielded:
    return field_entry(ENTRIES[OFFICERS.get(field_entry(ENTRIES[key], 1).columns["type"], "officer")], 1)


def _drawn(random: Random, wanted: float, factors: Factors, plain: bool) -> list[Fielded]:
    if plain:
        key = random.choice(["regulars", *TROOPS])
        return mustered(random, [(ENTRIES[key], [])], [_officer(key)], wanted, factors)
    keys = random.choices(TROOPS, k=random.choice([1, 1, 2, 3]))
    start = [_officer(keys[0])] * random.choice([0, 1, 1, 1, 1, 2])
    if random.random() < 0.2:
        start.append(field_entry(ENTRIES["gunners"], random.randint(3, 5), [random.choice(["light_gun", "heavy_gun"])]))
    return mustered(random, [_varied(random, key) for key in keys], start, wanted, factors)


def _units(force: list[Fielded]) -> list[Data]:
    return [dict(each.unit) | ({"gun": each.gun} if each.gun else {}) for each in force]


def fought(name: str, first: list[Fielded], second: list[Fielded]) -> tuple[float, float]:
    """The first force's score, and the share of the enemy that it put out of action, less its own."""
    forces: Forces = _units(first), _units(second)
    game = start_game(even_table(name, forces), name)
    game.recording = False
    for _events in play(game, {side.id: make_bot("scripted", name) for side in game.scenario.sides}):
        pass
    assert game.verdict is not None
    sides = [[unit for unit in game.state.units if unit.spec.side == side] for side in (0, 1)]
    own, other = (sum(unit.lost for unit in units) / sum(unit.spec.size for unit in units) for units in sides)
    return {"red": 1.0, None: 0.5}.get(game.verdict.winner, 0.0), other - own


def battle(factors: Factors, plain: bool, name: str) -> Battle:
    random = Random(name)
    wanted = random.uniform(200, 400)
    first, second = (_drawn(random, wanted * math.exp(random.gauss(0, 0.1)), factors, plain) for _side in (0, 1))
    score, margin = fought(name, first, second)
    return lots_of(first), lots_of(second), score - 0.5 + margin / 2


def fitted(battles: list[Battle], start: Factors, doubt: float) -> Factors:
    def misses(values: list[float]) -> list[float]:
        factors, slope = dict(zip(start, values, strict=False)), values[-1]
        ratios = [strength_of_lots(a, factors) / strength_of_lots(b, factors) for a, b, _lead in battles]
        found = [
            (0.8 * math.tanh(slope * math.log(r)) - each[2]) / NOISE for r, each in zip(ratios, battles, strict=True)
        ]
        return found + [(factors[mark] - start[mark]) / doubt for mark in start]

    least = [0.0 if mark in NEVER_WORSE else -np.inf for mark in start]
    best = least_squares(misses, np.array([*start.values(), 2.0]), bounds=([*least, 0.0], np.inf), ftol=1e-4)
    return {mark: round(float(value), 3) for mark, value in zip(start, best.x, strict=False)}


def equal_battle(keys: tuple[str, str], number: int) -> float:
    name = f"equal/{keys[0]}-{keys[1]}-{number}"
    random = Random(name)
    wanted = random.uniform(250, 350)
    first, second = (mustered(random, [(ENTRIES[key], [])], [_officer(key)], wanted, measured()) for key in keys)
    return fought(name, first, second)[0] if number % 2 else 1 - fought(name, second, first)[0]


def check(pool: Executor, battles: int) -> bool:
    """Regulars against each other kind, and the commonest against each other."""
    pairs = [("regulars", key) for key in TROOPS[1:]] + list(combinations(["militia", "rangers", "warriors"], 2))
    scores = []
    for keys in pairs:
        scores.append(fmean(pool.map(partial(equal_battle, keys), range(battles), chunksize=4)))
        print(f"{keys[0]} against {keys[1]}: {scores[-1]:.0%}", flush=True)
    return all(FAIR[0] <= score <= FAIR[1] for score in scores)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--battles", type=int, help="in each round, or of each pair that is checked")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--plain", action="store_true")
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        if args.check:
            return int(not check(pool, args.battles or 100))
        factors = measured()
        battles: list[Battle] = []
        for number in range(args.rounds):
            names = [f"strength/{'plain' * args.plain}{number}-{each}" for each in range(args.battles or 2200)]
            battles += pool.map(partial(battle, factors, args.plain), names, chunksize=8)
            factors = fitted(battles, measured(), DOUBT_ONCE_FITTED if args.plain else DOUBT)
    file = DATA / "strength.yaml"
    heading = file.read_text(encoding="utf-8").partition("\n")[0]
    file.write_text(
        "\n".join([heading, *(f"{mark}: {value}" for mark, value in factors.items()), ""]), encoding="utf-8"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
