"""The intervals against published values, and the verdicts' exact rates of false alarm."""

from math import comb

import pytest

from powderhorn.laboratory.statistics import Differences, Outcomes, across_styles, differ, sign_test, wilson


def chance(heads, tosses, p):
    return comb(tosses, heads) * p**heads * (1 - p) ** (tosses - heads)


def pairs(ups, downs, same):
    differences = Differences()
    differences.pairs.update({1.0: ups, -1.0: downs, 0.0: same})
    return differences


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_gives_newcombes_examples(count, games, low, high):
    found = wilson(count, games)
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize(("ups", "downs"), [(0, 0), (5, 0), (3, 12), (40, 40), (460, 540)])
def test_the_sign_test_is_exact(ups, downs):
    tosses = ups + downs
    exact = sum(comb(tosses, k) for k in range(tosses + 1) if abs(2 * k - tosses) >= abs(ups - downs)) / 2**tosses
    assert sign_test(ups, downs) == pytest.approx(exact)


@pytest.mark.parametrize(
    ("outcomes", "verdict", "favoured"),
    [
        ((200, 200, 0), "fair", None),
        ((0, 0, 400), "drawn", None),
        ((133, 133, 134), "drawn", None),
        ((134, 133, 133), "fair", None),
        ((250, 0, 150), "drawn", 0),
        ((5300, 4700, 0), "fair", 0),
        ((160, 240, 0), "leans", 1),
        ((280, 120, 0), "unfair", 0),
        ((11, 9, 0), "unsure", None),
        ((5, 0, 0), "unsure", None),
    ],
)
def test_verdicts(outcomes, verdict, favoured):
    assert (Outcomes(*outcomes).verdict, Outcomes(*outcomes).favoured) == (verdict, favoured)


@pytest.mark.parametrize("games", [1, 4, 5, 6, 10, 17, 30, 100, 400])
def test_an_even_scenario_is_seldom_blamed(games):
    results = [(Outcomes(wins, games - wins, 0), chance(wins, games, 0.5)) for wins in range(games + 1)]
    assert sum(p for outcomes, p in results if outcomes.favoured is not None) <= 0.05
    assert sum(p for outcomes, p in results if outcomes.verdict == "unfair") <= (0.035 if games < 30 else 0.003)


def test_a_lopsided_scenario_is_caught_by_the_usual_number_of_games():
    assert sum(chance(k, 400, 0.7) for k in range(401) if Outcomes(k, 400 - k, 0).verdict == "unfair") > 0.98


@pytest.mark.parametrize(("changed", "same"), [(4, 0), (5, 395), (12, 8), (60, 140), (200, 200)])
def test_a_change_that_does_nothing_is_seldom_called_real(changed, same):
    alarms = [ups for ups in range(changed + 1) if pairs(ups, changed - ups, same).real]
    assert sum(chance(ups, changed, 0.5) for ups in alarms) <= 0.05


def test_pairing_finds_what_two_separate_batches_would_miss():
    assert pairs(12, 0, 388).real
    assert not differ(Outcomes(200, 200, 0), Outcomes(212, 188, 0), 0.05)


def test_the_paired_interval_is_bonett_and_prices():
    up, down = 31 / 102, 11 / 102
    reach = 1.959964 * ((up + down - (up - down) ** 2) / 102) ** 0.5
    found = pairs(30, 10, 60).mean()
    assert (found.value, found.low, found.high) == pytest.approx((0.2, up - down - reach, up - down + reach))


@pytest.mark.parametrize(
    ("usual", "styles", "verdict"),
    [
        (300, [75, 70, 80, 68], "holds"),
        (300, [75, 70, 80, 99], "holds"),
        (300, [75, 70, 80, 35], "depends"),
        (200, [50, 45, 55, 80], "depends"),
        (200, [50, 45, 55, 62], "unrefuted"),  # the last would pass as a lead, were it not one of four
    ],
)
def test_styles(usual, styles, verdict):
    assert across_styles(Outcomes(usual, 400 - usual, 0), [Outcomes(n, 100 - n, 0) for n in styles]) == verdict


def test_a_style_that_draws_otherwise_overturns_the_verdict():
    even, stuck = Outcomes(100, 100, 0), Outcomes(0, 0, 200)
    assert across_styles(even, [even, stuck]) == across_styles(stuck, [even, stuck]) == "depends"
    assert across_styles(stuck, [stuck, stuck]) == "holds"
