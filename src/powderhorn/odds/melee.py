"""Section 8: a melee, to its end."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm

from powderhorn.model.dice import Modifier, Need
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Rulebook
from powderhorn.odds.chances import capped, chance, reaction_faces, ways
from powderhorn.rules.needs import fighters, need_to_attack

OUTCOMES = ("gives_way", "attacker_wins", "defender_wins", "both_destroyed", "stalemate")
MOST_IN_MELEE = 24  # figures a side: the work grows as the fourth power of this
MOST_ROUNDS = 12
_Fights = dict[tuple[int, int], int]  # the ways to be still fighting, by the figures left on each side
_Kills = Callable[[int, int], list[int]]  # the ways to kill so many, by a side's own figures and its enemy's


@dataclass(frozen=True)
class Band:
    """One side. `test` gives its reaction test's modifiers, for the figures that it has left."""

    profile: Profile
    figures: int
    first_attacks: tuple[Need, ...]
    save: Need
    test: Callable[[int], tuple[Modifier, ...]]
    engaged: Callable[[int, int], int] = lambda own, _enemies: (
        own
    )  # 8.2: of so many, against so many, those not cut off


@dataclass(frozen=True)
class MeleeOdds:
    outcome: dict[str, Fraction]
    rounds: dict[int, Fraction]  # the chance that it ends in each


def too_large(book: Rulebook, *figures: int) -> bool:
    return book.melee.rounds > MOST_ROUNDS or max(figures) > MOST_IN_MELEE


def melee_odds(book: Rulebook, attacker: Band, defender: Band, stands: Fraction, frontage: int | None) -> MeleeOdds:
    """`stands` is the chance that the charged unit stays to fight. Sums are kept whole, over one denominator."""
    outcome = dict.fromkeys(OUTCOMES, Fraction(0))
    outcome["gives_way"] = 1 - stands
    rounds: dict[int, Fraction] = {}
    holds = [_holding(book, attacker), _holding(book, defender)]
    later = [_later_kills(book, attacker, defender, frontage), _later_kills(book, defender, attacker, frontage)]
    fights: _Fights = {(attacker.figures, defender.figures): stands.numerator}
    every = stands.denominator
    for number in range(1, book.melee.rounds + 1):
        kills = [_first_kills(attacker, defender), _first_kills(defender, attacker)] if number == 1 else later
        every *= kills[0][1] * kills[1][1] * 6
        fights, ended = _round(fights, kills[0][0], kills[1][0], holds[0], holds[1])
        for parted in [left for left in fights if not attacker.engaged(*left)]:
            ended["stalemate"] += fights.pop(parted)
        for key, count in ended.items():
            outcome[key] += Fraction(count, every)
        rounds[number] = Fraction(ended.total(), every)
    outcome["stalemate"] += Fraction(sum(fights.values()), every)
    return MeleeOdds({key: p for key, p in outcome.items() if p}, {n: p for n, p in rounds.items() if p})


def _holding(book: Rulebook, band: Band) -> list[int]:
    """By figures left, the faces on which it fights on after losing a round."""
    return [0] + [reaction_faces(book, band.profile, n, band.test(n))["none"] for n in range(1, band.figures + 1)]


def _first_kills(band: Band, enemy: Band) -> tuple[_Kills, int]:
    counts, every = ways(chance(need) * (1 - chance(enemy.save)) for need in band.first_attacks)
    return lambda own, enemies: capped(counts, enemy.engaged(enemies, own)), every


def _later_kills(book: Rulebook, band: Band, enemy: Band, frontage: int | None) -> tuple[_Kills, int]:
    p = chance(need_to_attack(book, band.profile, first_round=False)) * (1 - chance(enemy.save))
    by_number = [ways([p] * count) for count in range(min(band.figures, frontage or band.figures) + 1)]
    every = lcm(*(all_ways for _counts, all_ways in by_number))
    scaled = [[count * (every // all_ways) for count in counts] for counts, all_ways in by_number]

    @cache
    def kills(own: int, enemies: int) -> list[int]:
        strikers, struck = band.engaged(own, enemies), enemy.engaged(enemies, own)
        return capped(scaled[min(fighters(book, strikers, struck), len(scaled) - 1)], struck)

    return kills, every


def _round(
    fights: _Fights, dealt: _Kills, taken: _Kills, attacker_holds: list[int], defender_holds: list[int]
) -> tuple[_Fights, Counter[str]]:
    """8.3, 8.6. Its results are in sixths, as the loser's test is one more die."""
    width = len(defender_holds)
    size = len(attacker_holds) * width
    ahead, behind, level = [0] * size, [0] * size, [0] * size  # by figures left: who lost fewer this round
    for (attackers, defenders), weight in fights.items():
        blows = dealt(attackers, defenders)
        for fallen, their_ways in enumerate(taken(defenders, attackers)):
            so_far, row = weight * their_ways, (attackers - fallen) * width + defenders
            for killed, our_ways in enumerate(blows):
                (ahead if killed > fallen else behind if killed < fallen else level)[row - killed] += so_far * our_ways
    going_on: _Fights = {}
    ended: Counter[str] = Counter()
    for i, (won, lost, tied) in enumerate(zip(ahead, behind, level, strict=True)):
        attackers, defenders = divmod(i, width)
        if not (attackers and defenders):
            key = "attacker_wins" if attackers else "defender_wins" if defenders else "both_destroyed"
            ended[key] += 6 * (won + lost + tied)
        elif won or lost or tied:
            ended["attacker_wins"] += won * (6 - defender_holds[defenders])
            ended["defender_wins"] += lost * (6 - attacker_holds[attackers])
            going_on[attackers, defenders] = (
                6 * tied + won * defender_holds[defenders] + lost * attacker_holds[attackers]
            )
    return going_on, ended
