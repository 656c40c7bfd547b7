"""From the rolls to hit, through the losses, to the reaction."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from powderhorn.model.dice import Modifier
from powderhorn.model.rulebook import Rulebook
from powderhorn.model.scenario import Profile
from powderhorn.odds.chances import SURE, reaction_faces, spread

OUTCOMES = ("no_test", "none", "recoil", "flight", "rout", "destroyed")
MOST_SHOOTING = 100  # figures a side
Kills = dict[tuple[int, bool], Fraction]  # by their number, and whether any of them shakes the target (11.3)


@dataclass(frozen=True)
class Target:
    """`test` gives its reaction test's modifiers, for a number of losses and whether it is shaken."""

    profile: Profile
    figures: int
    exposed: int  # those who can fall (6.3)
    test: Callable[[int, bool], tuple[Modifier, ...]]


@dataclass(frozen=True)
class Toll:
    losses: dict[int, Fraction]
    outcome: dict[str, Fraction]


def volley_kills(shots: list[tuple[Fraction, bool]]) -> Kills:
    """Each shot is its chance to kill, and whether a kill by it shakes."""
    none_shakes = prod((1 - p for p, shakes in shots if shakes), start=SURE)
    calm = [p * none_shakes for p in spread(p for p, shakes in shots if not shakes)]
    kills: Kills = {(count, False): p for count, p in enumerate(calm)}
    for count, p in enumerate(spread(p for p, _shakes in shots)):
        kills[count, True] = p - kills.get((count, False), 0)
    return kills


def blast_kills(hits: list[Fraction], kill: Fraction, caught: int, shakes: bool) -> Kills:
    """6.9, 10.4: for each hit, every one of those `caught` who still stands rolls to be killed."""
    kills: Kills = defaultdict(Fraction)
    for count, p in enumerate(spread(hits)):
        for killed, q in enumerate(spread([1 - (1 - kill) ** count] * caught)):
            kills[killed, shakes] += p * q
    return kills


def toll(book: Rulebook, kills: Kills, target: Target, causes_test: bool) -> Toll:
    losses: dict[int, Fraction] = defaultdict(Fraction)
    outcome: dict[str, Fraction] = defaultdict(Fraction)
    for (count, shaken), p in kills.items():
        if not p:
            continue
        lost = min(count, target.exposed)
        losses[lost] += p
        if lost == target.figures:
            outcome["destroyed"] += p
        elif not lost or not causes_test:
            outcome["no_test"] += p
        else:
            faces = reaction_faces(book, target.profile, target.figures - lost, target.test(lost, shaken))
            for result, sixths in faces.items():
                outcome[result] += p * Fraction(sixths, 6)
    return Toll(dict(sorted(losses.items())), {key: outcome[key] for key in OUTCOMES if key in outcome})
