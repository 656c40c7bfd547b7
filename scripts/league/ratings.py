"""What pairs of games show: a score with its interval, Elo, and a sequential test.

The two games of a pair share their table and dice, so the pair is the unit of every count.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean

from powderhorn.laboratory.statistics import RISK, Estimate

BOUND = math.log((1 - RISK) / RISK)  # of the log-likelihood ratio, either way


def elo(score: float) -> float:
    return -math.inf if score <= 0 else math.inf if score >= 1 else 400 * math.log10(score / (1 - score))


def _expected(difference: float) -> float:
    return 1 / (1 + 10 ** (-difference / 400))


def _variance(pairs: Sequence[float]) -> float:
    """With a made-up pair won and one lost, so that a short run of like results is not taken for certainty."""
    padded = [*pairs, 0.0, 1.0]
    mean = fmean(padded)
    return fmean((pair - mean) ** 2 for pair in padded)


def score(pairs: Sequence[float]) -> Estimate:
    mean, reach = fmean(pairs), NormalDist().inv_cdf(1 - RISK / 2) * math.sqrt(_variance(pairs) / len(pairs))
    return Estimate(mean, max(mean - reach, 0.0), min(mean + reach, 1.0))


def likelihood_ratio(pairs: Sequence[float], gain: float) -> float:
    """The logarithm of it, for a `gain` in Elo against none, by the normal approximation."""
    better = _expected(gain)
    return len(pairs) * (better - 0.5) * (2 * fmean(pairs) - 0.5 - better) / (2 * _variance(pairs))
