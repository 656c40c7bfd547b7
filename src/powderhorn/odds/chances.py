"""The chance of one roll, of so many successes, and of each reaction."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import lcm, prod

from powderhorn.model.dice import Modifier, Need, total
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Rulebook
from powderhorn.rules.needs import reaction_result, reaction_score, rolls_d3

SURE = Fraction(1)


def chance(need: Need) -> Fraction:
    return Fraction(need.chances, 36)


def chance_to_hit(shooter: Profile, need: Need) -> Fraction:
    """1.3: a sharpshooter's 1 is rolled again, once."""
    return chance(need) * (Fraction(7, 6) if shooter.can("reroll_ones_to_hit") else 1)


def ways(chances: Iterable[Fraction]) -> tuple[list[int], int]:
    """For each number of successes its ways, and all the ways. Whole numbers are far quicker than fractions."""
    tries = list(chances)
    counts = [1]
    for p in tries:
        good, bad = p.numerator, p.denominator - p.numerator
        counts = [same * bad + fewer * good for same, fewer in zip([*counts, 0], [0, *counts], strict=True)]
    return counts, prod(p.denominator for p in tries)


def capped(counts: list[int], most: int) -> list[int]:
    """Any more than `most` count as `most`."""
    return counts if len(counts) <= most + 1 else [*counts[:most], sum(counts[most:])]


def spread(chances: Iterable[Fraction]) -> list[Fraction]:
    counts, every = ways(chances)
    return [Fraction(count, every) for count in counts]


def reaction_faces(book: Rulebook, tested: Profile, figures: int, modifiers: tuple[Modifier, ...]) -> Counter[str]:
    """For each result, the faces of the die that give it."""
    halved, modifier = rolls_d3(book, tested, figures), total(modifiers)
    return Counter(reaction_result(book, tested, reaction_score(die, halved, modifier)) for die in range(1, 7))


def mean(chances: dict[int, Fraction]) -> Fraction:
    every = lcm(*(p.denominator for p in chances.values()))
    return Fraction(sum(count * p.numerator * (every // p.denominator) for count, p in chances.items()), every)


def fraction_text(p: Fraction) -> str:
    """As `str` gives it, but that refuses a number of more than 4,300 digits."""
    return str(Decimal(p.numerator)) + ("" if p.denominator == 1 else f"/{Decimal(p.denominator)}")
