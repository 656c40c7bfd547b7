"""6.9, 10.4: how many of one unit fall to grenades that burst in different places, or to a ball that runs on."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import prod

MOST_STATES = 3000  # ways for the blasts to have fallen that are followed at one time


@dataclass(frozen=True)
class Strike:
    """One grenade or ball. `reaches` has the figures that it may reach, by number, each lot with its ways."""

    hit: Fraction
    kill: Fraction
    reaches: tuple[tuple[int, frozenset[int]], ...]

    @property
    def figures(self) -> frozenset[int]:
        return self.reaches[-1][1]


def _last_strikes(strikes: list[Strike]) -> dict[int, int]:
    return {number: i for i, strike in enumerate(strikes) for number in strike.figures}


def too_tangled(strikes: list[Strike]) -> bool:
    last = _last_strikes(strikes)
    for i in range(len(strikes)):
        alike = Counter(strike.figures for strike in strikes[: i + 1] if any(last[n] >= i for n in strike.figures))
        if prod(count + 1 for count in alike.values()) > MOST_STATES:
            return True
    return False


def swept(strikes: list[Strike], exposed: frozenset[int]) -> tuple[Counter[tuple[int, int]], int]:
    """The ways to kill so many of those `exposed` and so many others, and all the ways.

    Once the hits are known, each figure lives or dies on his own. So it follows the chance that each has lived so far,
    and counts him in after the last strike that can reach him. It is quickest if neighbouring strikes come together.
    """
    last = _last_strikes(strikes)
    pending = sorted(last)
    faces = {n: prod(strike.kill.denominator for strike in strikes if n in strike.figures) for n in pending}
    states = {tuple(faces.values()): Counter({(0, 0): 1})}  # by each pending figure's ways to be alive
    every = prod(faces.values())
    for i, strike in enumerate(strikes):
        hit, kill, runs = strike.hit, strike.kill, sum(ways for ways, _figures in strike.reaches)
        every *= hit.denominator * runs
        cases = [((hit.denominator - hit.numerator) * runs, frozenset[int]())]
        cases += [(hit.numerator * ways, figures) for ways, figures in strike.reaches]
        after: dict[tuple[int, ...], Counter[tuple[int, int]]] = {}
        for alive, killed in states.items():
            for ways, reached in cases:
                counts, still = Counter({key: each * ways for key, each in killed.items()}), []
                for number, living in zip(pending, alive, strict=True):
                    lives = living - living // kill.denominator * kill.numerator if number in reached else living
                    if last[number] > i:
                        still.append(lives)
                    else:
                        counts = _counted_in(counts, lives, faces[number] - lives, number in exposed)
                after.setdefault(tuple(still), Counter()).update(counts)
        states, pending = after, [number for number in pending if last[number] > i]
    return states[()], every


def _counted_in(counts: Counter[tuple[int, int]], lives: int, dies: int, exposed: bool) -> Counter[tuple[int, int]]:
    after = Counter({key: each * lives for key, each in counts.items()})
    for (among, others), each in counts.items() if dies else ():
        after[among + exposed, others + (not exposed)] += each * dies
    return after
