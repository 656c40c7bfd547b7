"""Cheapest paths against a slow oracle that shares no code with the referee."""

import math
from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

import pytest
from core.tables import scenario, unit
from core.test_sight import blob, spot
from shapely import LineString, Point, Polygon, affinity, box

from powderhorn.geometry.paths import BARRED, Waypoint, cheapest_path
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route
from powderhorn.rules.turn.deployment import set_out

WIDE = 0.002  # the oracle gives every corner this much room


def shortest(start, goal, barriers, fences):
    """Floyd-Warshall over every corner, with 2 inches for each fence that a leg crosses."""
    corners = [p for shape in barriers + fences for p in shape.buffer(WIDE, 1, join_style="bevel").exterior.coords]
    points = [start, goal] + [p for p in dict.fromkeys(corners) if min(p) >= 0 and max(p) <= 48]
    cost = [[math.inf] * len(points) for _ in points]
    for i, j in combinations(range(len(points)), 2):
        leg = LineString([points[i], points[j]])
        if not any(leg.intersects(barriers)):
            cost[i][j] = cost[j][i] = leg.length + 2 * sum(leg.intersects(fences))
    for k, i, j in product(range(len(points)), repeat=3):
        cost[i][j] = min(cost[i][j], cost[i][k] + cost[k][j])
    return cost[0][1]


@pytest.mark.parametrize("seed", range(12))
def test_a_route_is_as_cheap_as_the_oracles_and_crosses_no_barrier(seed):
    rng = Random(seed)
    kinds = [("water", "area", blob(rng)), ("woods", "area", blob(rng))]
    kinds += [(kind, "line", [list(spot(rng)), list(spot(rng))]) for kind in ("palisade", "fence", "wall")]
    x, y, turn = rng.uniform(12, 28), rng.uniform(12, 28), rng.uniform(0, 90)
    waiting = [[unit(name, "regulars", figures=1, reserve=True)] for name in ("one", "other")]
    terrain = [{"kind": kind, key: points} for kind, key, points in kinds]
    state = set_out(scenario(*waiting, terrain=terrain, buildings=[{"id": "b", "rect": [x, y, 9, 5], "turn": turn}]))
    water, woods, palisade, *fences = [(Polygon if key == "area" else LineString)(p) for _, key, p in kinds]
    house = affinity.rotate(box(x, y, x + 9, y + 5), turn)
    barriers = [water, palisade, house]
    points = [p for p in [spot(rng) for _ in range(30)] if min(Point(p).distance([*barriers, woods, *fences])) > 0.5]
    assert len(points) >= 6
    for start, goal in zip(points[:3], points[3:6], strict=True):
        # The woods cost 2 inches once, so the way is either round them or heedless of them.
        best = min(shortest(start, goal, [*barriers, woods], fences), shortest(start, goal, barriers, fences) + 2)
        route = find_route(Ground(state, state.units[0].spec, []), state.table.place(start, 0, 0.5), goal, 0, 200.0)
        assert route.cost == pytest.approx(best, abs=0.03), (start, goal)
        for leg in pairwise(route.path):
            assert not any(LineString(leg).intersects([water.buffer(-0.01), house.buffer(-0.01)]))


def test_the_way_round_an_enemy_is_within_a_hundredth_of_the_true_arc():
    state = set_out(scenario([unit("one", "rangers", (10, 10))], [unit("foe", "militia", (14, 10))]))
    mover = state.units[0]
    route = find_route(Ground(state, mover.spec, [(10.0, 10.0)]), mover.figures[0].place, (18.0, 10.0), 0, 20.0)
    true = 2 * math.sqrt(4**2 - 2**2) + 2 * math.pi / 3  # two tangents, and 60 degrees of a circle of radius 2
    assert true <= route.cost <= true * 1.01


def test_a_search_prices_each_leg_only_a_few_times_when_slow_ground_makes_two_ways_worth_keeping():
    rng = Random(1)
    start, goal, *bends = [Waypoint(p, p) for p in [spot(rng) for _ in range(14)]]
    tolls = {pair: (rng.choice([0.0, 2.0]), rng.choice([0.0, 2.0, 3.0])) for pair in product([start, *bends], bends)}
    priced = Counter()

    def toll(a, b):
        priced[a, b] += 1
        assert priced[a, b] <= 3  # once for each worst toll that it can be reached with
        return tolls.get((a, b), (BARRED, 0.0))

    assert cheapest_path(start, goal, bends, toll, 500.0) is None
    assert len(priced) > len(bends)
