"""From the rolls to hit, through the losses, to the reaction."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from math import comb, prod

from powderhorn.model.dice import Modifier
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Rulebook
from powderhorn.odds.chances import reaction_faces, ways

OUTCOMES = ("no_test", "none", "recoil", "flight", "rout", "destroyed")
MOST_SHOOTING = 100  # figures a side


@dataclass(frozen=True)
class Kills:
    """Whole numbers over one denominator, since to add fractions of thousands of digits is slow."""

    ways: dict[tuple[int, bool], int]  # by their number, and whether any of them shakes the target (11.3)
    every: int
    untested: dict[int, int] = field(default_factory=dict)  # the further ways, in which only throws kill (6.7)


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
    none_shakes = prod(p.denominator - p.numerator for p, shakes in shots if shakes)
    calm, _every = ways(p for p, shakes in shots if not shakes)
    kills = {(count, False): each * none_shakes for count, each in enumerate(calm)}
    counts, every = ways(p for p, _shakes in shots)
    for count, each in enumerate(counts):
        kills[count, True] = each - kills.get((count, False), 0)
    return Kills(kills, every)


def blast_kills(hits: list[Fraction], kill: Fraction, caught: int, shakes: bool) -> Kills:
    """6.9, 10.4: for each hit, every one of those `caught` who still stands rolls to be killed.

    It starts from the ways that so many named figures live, whatever befalls the rest. Each round of subtraction then
    names one more of the rest as killed, which is far quicker than to go through every number of hits.
    """
    spared, faces = kill.denominator - kill.numerator, kill.denominator
    alike = Counter(hits)

    def ways_to_live(named: int) -> int:
        missed, survived = faces**caught, spared**named * faces ** (caught - named)
        each = {p: (p.denominator - p.numerator) * missed + p.numerator * survived for p in alike}
        return int(prod(each[p] ** throws for p, throws in alike.items()))

    living = [ways_to_live(named) for named in range(caught + 1)]
    kills, every = {}, living[0]
    for killed in range(caught + 1):
        kills[killed, shakes] = comb(caught, killed) * living[-1]
        living = [fewer - more for fewer, more in pairwise(living)]
    return Kills(kills, every)


def results(book: Rulebook, kills: Kills, target: Target, causes_test: bool) -> Counter[tuple[int, str]]:
    """The ways to each number of losses and outcome, in sixths, as the test is one more die."""
    ends: Counter[tuple[int, str]] = Counter()
    cases = [(count, shaken, causes_test, each) for (count, shaken), each in kills.ways.items()]
    for count, shaken, tests, each in cases + [(count, False, False, each) for count, each in kills.untested.items()]:
        if not each:
            continue
        lost = min(count, target.exposed)
        if lost == target.figures:
            ends[lost, "destroyed"] += 6 * each
        elif not lost or not tests:
            ends[lost, "no_test"] += 6 * each
        else:
            faces = reaction_faces(book, target.profile, target.figures - lost, target.test(lost, shaken))
            for result, sixths in faces.items():
                ends[lost, result] += sixths * each
    return ends


def toll_of(ends: Counter[tuple[int, str]]) -> Toll:
    losses: Counter[int] = Counter()
    outcome: Counter[str] = Counter()
    for (lost, result), each in ends.items():
        losses[lost] += each
        outcome[result] += each
    every = ends.total()
    return Toll(
        {lost: Fraction(losses[lost], every) for lost in sorted(losses)},
        {key: Fraction(outcome[key], every) for key in OUTCOMES if key in outcome},
    )


def toll(book: Rulebook, kills: Kills, target: Target, causes_test: bool) -> Toll:
    return toll_of(results(book, kills, target, causes_test))
