"""Sight, distance and cover against shapely, on random tables."""

from itertools import combinations, permutations
from random import Random

import pytest
from core.tables import scenario, unit
from fuzz_tables import random_scenario
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon, affinity, box

from powderhorn.geometry.plane import heading, shifted, snap
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.turn.deployment import set_out

HAIR = 0.01  # a line this near to grazing something may go either way, and is skipped
RANKS = ["none", "light", "dense", "heavy"]
COVER = {"bushes": "light", "woods": "dense", "fence": "light", "crates": "dense", "wall": "heavy"}

quick = settings(max_examples=40)
seeds = st.integers(0, 2**32)


def blob(rng):
    """Star-shaped, so seldom convex and never crossing itself."""
    centre = rng.uniform(8, 40), rng.uniform(8, 40)
    return [list(snap(shifted(centre, heading(60 * i + rng.uniform(0, 40)), rng.uniform(2, 8)))) for i in range(6)]


def spot(rng):
    return snap((rng.uniform(1, 47), rng.uniform(1, 47)))


class Table:
    """The same random table for the referee and for shapely."""

    def __init__(self, seed, areas, lines, houses):
        rng = Random(seed)
        terrain = [{"kind": kind, "area": blob(rng)} for kind in areas]
        terrain += [{"kind": kind, "line": [list(spot(rng)) for _ in range(count)]} for kind, count in lines]
        rects = [[x, rng.uniform(6, 34), rng.uniform(2, 9), rng.uniform(2, 9)] for x in [4, 19, 34][:houses]]
        buildings = [{"id": f"b{i}", "rect": rect, "turn": rng.uniform(0, 360)} for i, rect in enumerate(rects)]
        waiting = [[unit(name, "regulars", figures=1, reserve=True)] for name in ("one", "other")]
        self.state = set_out(scenario(*waiting, terrain=terrain, buildings=buildings))
        self.areas = [(piece["kind"], Polygon(piece["area"])) for piece in terrain if "area" in piece]
        self.lines = [(piece["kind"], LineString(piece["line"])) for piece in terrain if "line" in piece]
        self.houses = [
            affinity.rotate(box(x, y, x + width, y + depth), building["turn"])
            for building, (x, y, width, depth) in zip(buildings, rects, strict=True)
        ]
        self.points = [spot(rng) for _ in range(12)]
        self.outlines = [s.exterior for s in [*self.houses, *(a for _, a in self.areas)]] + [s for _, s in self.lines]
        self.corners = [Point(p) for outline in self.outlines for p in outline.coords]

    def pairs(self):
        clear = [p for p in self.points if all(outline.distance(Point(p)) > HAIR for outline in self.outlines)]
        outdoors = [p for p in clear if not any(house.contains(Point(p)) for house in self.houses)]
        lines = [(a, b) for a, b in permutations(outdoors, 2) if a != b]
        return [ends for ends in lines if min(LineString(ends).distance(self.corners)) > HAIR]

    def line(self, a, b):
        table = self.state.table
        return sightline(self.state, table.place(a, 0, 0.5), table.place(b, 0, 0.5))


@quick
@given(seeds)
def test_buildings_palisades_and_hills_block_what_shapely_says(seed):
    table = Table(seed, ["hill", "hill", "woods"], [("palisade", 3), ("wall", 2)], 3)
    hills = [area for kind, area in table.areas if kind == "hill"]
    if hills[0].distance(hills[1]) <= 0.1:  # 3.6
        hills = [hills[0].union(hills[1])]
    for a, b in table.pairs():
        screens = [*table.houses, table.lines[0][1]]
        screens += [hill for hill in hills if not (hill.contains(Point(a)) or hill.contains(Point(b)))]
        assert table.line(a, b).clear == (not any(LineString([a, b]).intersects(screens))), (a, b)


@quick
@given(seeds)
def test_distances_agree_with_shapely(seed):
    table = Table(seed, ["woods"], [("fence", 4)], 3)
    ours = table.state.table
    for p in table.points:
        found = [piece.distance(p) for piece in ours.pieces] + [b.box.distance(p) for b in ours.buildings]
        shapes = [table.areas[0][1], table.lines[0][1], *table.houses]
        assert found == pytest.approx(list(Point(p).distance(shapes)), abs=1e-6)
    for a, b in combinations(table.points[:5], 2):
        bases = Point(a).buffer(0.5, 64), Point(b).buffer(0.75, 64)
        assert ours.place(a, 0, 0.5).gap(ours.place(b, 0, 0.75)) == pytest.approx(bases[0].distance(bases[1]), abs=1e-3)


def expected_cover(table, a, b):
    """3.3 and 3.4, in shapely's terms."""
    line, looker, target = LineString([a, b]), Point(a), Point(b)
    covers = ["none"]
    areas = table.areas
    if areas[0][1].distance(areas[1][1]) <= 0.1:  # 3.6: the two woods are one
        areas = [("woods", areas[0][1].union(areas[1][1])), *areas[2:]]
    for kind, area in areas:
        inside = line.intersection(area)
        own = area.contains(looker) and looker.hausdorff_distance(inside) <= 2
        if area.contains(target) or (not inside.is_empty and not own):
            covers.append(COVER[kind])
    for kind, obstacle in table.lines:
        if line.intersects(obstacle) and (obstacle.distance(looker) > 1.5 or obstacle.distance(target) <= 1.5):
            covers.append(COVER[kind])
    return max(covers, key=RANKS.index)


@quick
@given(seeds)
def test_cover_and_the_depth_of_woods_agree_with_shapely(seed):
    table = Table(seed, ["woods", "woods", "bushes"], [("fence", 2), ("crates", 2), ("wall", 2)], 0)
    woods = table.areas[0][1].union(table.areas[1][1])
    for a, b in table.pairs():
        assert table.line(a, b).cover == expected_cover(table, a, b), (a, b)
        assert table.line(a, b).thicket == pytest.approx(LineString([a, b]).intersection(woods).length, abs=HAIR)


@quick
@given(seeds)
def test_sight_is_symmetric_indoors_upstairs_and_along_grazing_lines(seed):
    rng = Random(seed)
    state = set_out(random_scenario(rng))
    spots = [((float(rng.randint(1, 23)), float(rng.randint(1, 23))), 0) for _ in range(15)]
    spots += [(snap(shifted(o.at, o.outward, side)), o.level) for o in state.table.openings for side in (0.6, -0.6)]
    places = [state.table.place(p, level, 0.5) for p, level in spots if not scenery_fault(state, p, level, 0.5, False)]
    for one, other in combinations(places, 2):
        assert sightline(state, one, other).clear == sightline(state, other, one).clear, (one.at, other.at)
