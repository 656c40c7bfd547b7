"""The same questions put to icepool, from the rules' plain numbers: an oracle for the tests, and a yardstick."""

from fractions import Fraction
from functools import cache

from icepool import Die, d6, map

Chances = dict[object, Fraction]
COLUMNS = {  # 11.4, for a score of 0 to 6
    "regular": "rout flight recoil recoil none none none",
    "warrior": "rout flight flight recoil recoil none none",
    "irregular": "rout flight flight flight recoil recoil none",
    "militia": "rout rout flight flight flight recoil none",
}


def chances(die: Die[object]) -> Chances:
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def makes(need: int) -> Die[bool]:
    return d6 >= max(need, 2) if need <= 6 else (d6 == 6) & (d6 >= need - 3)


@cache
def reaction(column: str, figures: int, modifier: int = 0) -> Die[str]:
    score = ((d6 + 1) // 2 if figures <= 3 else d6) + modifier + (figures >= 6) - (figures == 1)
    return score.map(lambda total: COLUMNS[column].split()[max(0, min(6, total))])


def shooting(shots: int, hit: int, kill: int, figures: int, column: str, shaken: bool) -> tuple[Chances, Chances]:
    losses = (shots @ (makes(hit) & makes(kill))).clip(max_outcome=figures)

    def result(lost: int) -> str | Die[str]:
        if lost in (0, figures):
            return "destroyed" if lost else "no_test"
        return reaction(column, figures - lost, -shaken - 2 * (lost >= 3))

    return chances(losses), chances(losses.map(result))


def melee(attacker: tuple[int, int, int, str], defender: tuple[int, int, int, str]) -> Chances:
    """Each side is its figures, Attack, Defence and column of reactions."""
    (a, a_attack, a_defence, a_column), (d, d_attack, d_defence, d_column) = attacker, defender
    dealt = cache(lambda n: n @ (makes(a_attack) & ~makes(d_defence)).simplify())
    taken = cache(lambda n: n @ (makes(d_attack) & ~makes(a_defence)).simplify())

    def over(how: str) -> tuple[str, int, int]:
        return how, 0, 0

    def blows(a: int, d: int, killed: int, fallen: int) -> object:
        killed, fallen = min(killed, d), min(fallen, a)
        a, d = a - fallen, d - killed
        if not (a and d):
            return over("attacker_wins" if a else "defender_wins" if d else "both_destroyed")
        if killed == fallen:
            return "stalemate", a, d
        test = reaction(d_column, d) if killed > fallen else reaction(a_column, a)
        lost = over("attacker_wins" if killed > fallen else "defender_wins")
        return test.map(lambda result: ("stalemate", a, d) if result == "none" else lost)

    def fight(state: tuple[str, int, int], first: bool = False) -> object:
        how, a, d = state
        if how != "stalemate":
            return state
        return map(lambda k, f: blows(a, d, k, f), dealt(a if first else min(a, 2 * d)), taken(min(d, 2 * a)))

    stands = reaction(d_column, d) if d <= 2 * a else Die(["none"])
    start = stands.map(lambda result: ("stalemate", a, d) if result == "none" else over("gives_way"))
    end = start.map(lambda state: fight(state, True), star=False).map(fight, star=False, repeat=5)
    return chances(end.map(lambda state: state[0], star=False))
