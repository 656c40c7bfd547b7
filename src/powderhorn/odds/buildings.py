"""7.8 and 9.5: how soon a building falls to guns, and to fire."""

from collections import Counter
from fractions import Fraction

from powderhorn.model.dice import total
from powderhorn.model.rulebook import BuildingRules, GunKind
from powderhorn.rules.needs import bombard_modifiers, bombard_result


def destroyed_by(rules: BuildingRules, gun: GunKind, shots: int, bonus: int = 0) -> dict[int, Fraction]:
    """For each number of shots, the chance that one section is down by then."""
    standing = Counter({bonus: 1})  # the ways, by the bonus for the next shot
    down: dict[int, Fraction] = {}
    for shot in range(1, shots + 1):
        after: Counter[int] = Counter()
        for damage, count in standing.items():
            modifier = total(bombard_modifiers(rules, gun, damage))
            for die in range(1, 7):
                result, next_bonus = bombard_result(rules, die + modifier, damage)
                if result != "destroyed":
                    after[next_bonus] += count
        standing = after
        if standing.total() < 6**shot:
            down[shot] = 1 - Fraction(standing.total(), 6**shot)
    return down


def falls_on(markers: int) -> dict[int, Fraction]:
    """For each turn after it is lit, the chance that it falls then. It falls on gaining so many more `markers`."""
    burning = Counter({0: 1})
    turns: dict[int, Fraction] = {}
    turn = 0
    while burning:
        turn += 1
        after: Counter[int] = Counter()
        for gained, count in burning.items():
            after.update({gained + die: count for die in range(1, 7) if gained + die < markers})
        if fallen := 6 * burning.total() - after.total():
            turns[turn] = Fraction(fallen, 6**turn)
        burning = after
    return turns
