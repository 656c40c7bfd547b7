"""What some games can and can't show. A side's *score* is its share of the games, with a draw counted as half."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist

RISK = 0.05  # of being misled by luck: every interval is a 95% one
FAIR = (0.4, 0.6)  # a score within this is called fair
MOST_DRAWN = 1 / 3  # of the games: with more, an even score may only mean that nobody can win


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def _z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


def wilson(count: float, games: int, risk: float = RISK) -> Estimate:
    """Wilson's score interval for a share. Where draws are counted as half, it is a little wider than it need be."""
    if not games:
        return Estimate(0.0, 0.0, 1.0)
    share, z = count / games, _z(risk)
    middle = (count + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(count * (1 - share) + z * z / 4) / (games + z * z)
    return Estimate(share, max(min(middle - reach, share), 0.0), min(max(middle + reach, share), 1.0))


def at_any_time(count: float, games: int, risk: float = RISK) -> Estimate:
    """Robbins's interval for a share. It is wider than Wilson's, but holds however often it is looked at.

    A share is ruled out once a uniform mixture of all shares is 1 / `risk` times as likely (Ville's inequality).
    """
    share, others = count / max(games, 1), games - count
    mixture = math.lgamma(count + 1) + math.lgamma(others + 1) - math.lgamma(games + 2)

    def bound(outside: float) -> float:
        inside = share
        for _halving in range(30):
            p = (inside + outside) / 2
            likely = count * math.log(p) + others * math.log(1 - p) > mixture + math.log(risk)
            inside, outside = (p, outside) if likely else (inside, p)
        return outside

    return Estimate(share, bound(0.0) if count else 0.0, bound(1.0) if others else 1.0)


def sign_test(ups: int, downs: int) -> float:
    """The exact chance that a fair coin would split at least this unevenly, either way."""
    tosses = ups + downs
    ways = [
        math.lgamma(tosses + 1) - math.lgamma(k + 1) - math.lgamma(tosses - k + 1) for k in range(min(ups, downs) + 1)
    ]
    return min(1.0, 2 * sum(math.exp(each - tosses * math.log(2)) for each in ways))


@dataclass(frozen=True)
class Outcomes:
    """Games won by the first side, won by the second, and drawn.

    They are `watched` if their results said when to stop.
    """

    first: int
    second: int
    draws: int
    watched: bool = False

    @property
    def games(self) -> int:
        return self.first + self.second + self.draws

    def share(self, count: float, risk: float = RISK) -> Estimate:
        return (at_any_time if self.watched else wilson)(count, self.games, risk)

    def score(self, risk: float = RISK) -> Estimate:
        """The first side's."""
        return self.share(self.first + self.draws / 2, risk)

    def drawn(self, risk: float = RISK) -> Estimate:
        return self.share(self.draws, risk)

    @property
    def drawish(self) -> bool:
        return self.drawn().value > MOST_DRAWN

    @property
    def is_clear(self) -> bool:
        """Whether it is sure that too many games are drawn, or else that one side wins too many."""
        return self.drawn().low > MOST_DRAWN or (self.verdict == "unfair" and self.drawn().high < MOST_DRAWN)

    @property
    def favoured(self) -> int | None:
        """The side whose lead is more than luck. With few games the interval alone is too ready to say so."""
        score = self.score()
        if score.low <= 0.5 <= score.high or sign_test(self.first, self.second) >= RISK:
            return None
        return int(score.value < 0.5)

    @property
    def verdict(self) -> str:
        """`fair` or `unfair` only if the whole interval is; `leans` for a real lead of doubtful size; else `unsure`.

        Before any of those, `drawn` if too many games are.
        """
        if self.drawish:
            return "drawn"
        score = self.score()
        if FAIR[0] <= score.low and score.high <= FAIR[1]:
            return "fair"
        if self.favoured is None:
            return "unsure"
        return "unfair" if score.low > FAIR[1] or score.high < FAIR[0] else "leans"


def differ(one: Outcomes, other: Outcomes, risk: float) -> bool:
    """Whether the scores of two independent batches are further apart than luck would put them (Newcombe's test)."""
    return _apart(one.score(risk), other.score(risk))


def _apart(one: Estimate, other: Estimate) -> bool:
    lower, upper = sorted([one, other], key=lambda share: share.value)
    return upper.value - lower.value > math.hypot(upper.value - upper.low, lower.high - lower.value)


def overturning(usual: Outcomes, styles: list[Outcomes]) -> list[int]:
    """The styles that really score or draw otherwise, and by enough to tell another story. They share the one risk."""

    def story(outcomes: Outcomes) -> tuple[bool, bool, bool]:
        score = outcomes.score().value
        return score < FAIR[0], score > FAIR[1], usual.verdict != "fair" and usual.favoured is not None and score > 0.5

    def overturns(style: Outcomes) -> bool:
        risk = RISK / len(styles)
        if style.drawish != usual.drawish and _apart(usual.drawn(risk), style.drawn(risk)):
            return True
        return differ(usual, style, risk) and story(style) != story(usual)

    return [i for i, style in enumerate(styles) if overturns(style)]


def across_styles(usual: Outcomes, styles: list[Outcomes]) -> str:
    """`depends` if a style overturns the verdict, `holds` if each shows it by itself, and else `unrefuted`."""
    if overturning(usual, styles):
        return "depends"
    if usual.verdict in ("fair", "drawn"):
        return "holds" if all(style.verdict == usual.verdict for style in styles) else "unrefuted"
    agreed = usual.favoured is not None and all(style.favoured == usual.favoured for style in styles)
    return "holds" if agreed else "unrefuted"


class Differences:
    """Of one measure, between games that were played on the same seed."""

    def __init__(self) -> None:
        self.pairs: Counter[float] = Counter()  # by the difference

    def add(self, before: float, after: float) -> None:
        self.pairs[after - before] += 1

    @property
    def ups(self) -> int:
        return sum(count for change, count in self.pairs.items() if change > 0)

    @property
    def downs(self) -> int:
        return sum(count for change, count in self.pairs.items() if change < 0)

    def mean(self) -> Estimate:
        """Bonett and Price's interval: a made-up pair each way keeps it honest when few pairs differ."""
        pairs = self.pairs.total()
        total = sum(change * count for change, count in self.pairs.items())
        squares = sum(change * change * count for change, count in self.pairs.items())
        middle, mean = total / (pairs + 2), total / max(pairs, 1)
        reach = _z(RISK) * math.sqrt(((squares + 2) / (pairs + 2) - middle**2) / (pairs + 2))
        widest = max([1.0, *map(abs, self.pairs)])
        return Estimate(mean, max(min(middle - reach, mean), -widest), min(max(middle + reach, mean), widest))

    @property
    def real(self) -> bool:
        """The interval and the exact test must both say so."""
        mean = self.mean()
        return not mean.low <= 0 <= mean.high and sign_test(self.ups, self.downs) < RISK
