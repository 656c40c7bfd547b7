"""3.6: one table, however it was drawn. POWDERHORN_FUZZ=2000 tries more tables than the usual few."""

import os
from itertools import combinations
from random import Random

import pytest
from core.tables import scenario, unit
from fuzz_tables import SIZE
from untidy_tables import backward, mirrored, scenery_moved, turned, untidy_data, with_one_cut

from powderhorn import FileError
from powderhorn.geometry.paths import BARRED, Waypoint
from powderhorn.geometry.plane import distance, snap, toward
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.moving.ground import Ground, is_slow_ground
from powderhorn.rules.moving.routes import find_route, straight_route
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.turn.deployment import set_out

TABLES = range(int(os.environ.get("POWDERHORN_FUZZ", "25")))
WAITING = [[unit(name, "regulars", figures=1, reserve=True)] for name in ("one", "other")]


def state_of(scenery):
    return set_out(scenario(*WAITING, table=[SIZE, SIZE], terrain=scenery["terrain"], buildings=scenery["buildings"]))


def drawn(number):
    rng = Random(f"drawn {number}")
    while True:
        data = untidy_data(rng)
        try:
            return rng, data, state_of(data)
        except FileError:
            continue


def spots(rng, state, marks=()):
    """On whole inches, where lines run along seams and through joints; and in line with each mark."""
    found = [[rng.randint(1, SIZE - 1), rng.randint(1, SIZE - 1)] for _ in range(6)]
    found += [[round(rng.uniform(1, SIZE - 1), 2) for _ in "xy"] for _ in range(3)]
    dx, dy = rng.choice([(0, 2), (2, 0), (1.5, 1.5), (rng.uniform(-2, 2), 2)])
    found += [[round(x + way * dx, 3), round(y + way * dy, 3)] for x, y in marks[:1] for way in (1, -1)]
    # A cut's corners are rounded, which may move an edge past a point that is all but on it.
    edges = [piece.outline for piece in state.table.pieces if piece.area is not None]
    return [p for p in found + list(marks) if not any(1e-9 < edge.distance(tuple(p)) < 0.004 for edge in edges)]


def survey(state, points):
    """Where a base may stand, and between each two such places, what is seen and what the way costs."""
    faults = [scenery_fault(state, tuple(p), 0, 0.5, False) for p in points]
    places = {i: state.table.place(tuple(map(float, p)), 0, 0.5) for i, p in enumerate(points) if faults[i] is None}
    facts = {i: fault is None for i, fault in enumerate(faults)}
    for (i, one), (j, other) in combinations(places.items(), 2):
        for key, line in [((i, j), sightline(state, one, other)), ((j, i), sightline(state, other, one))]:
            facts |= {(*key, "clear"): line.clear, (*key, "cover"): line.cover, (*key, "thicket"): line.thicket}
        if distance(one.at, other.at) < 9:
            route = find_route(Ground(state, state.units[0].spec, []), one, other.at, 0, 12.3)
            facts[i, j, "cost"] = route and route.cost
    return facts


def differences(one, other, points):
    keys = [key for key in one if key in other and one[key] != pytest.approx(other[key], abs=0.05)]
    return [
        (key, [points[i] for i in (key[:2] if type(key) is tuple else [key])], one[key], other[key]) for key in keys
    ]


@pytest.mark.parametrize("number", TABLES)
def test_a_piece_cut_in_two_or_drawn_backward_changes_nothing(number):
    rng, data, state = drawn(number)
    terrain, marks = with_one_cut(rng, data["terrain"])
    points = spots(rng, state, marks)
    whole = survey(state, points)
    for redrawn in (terrain, backward(data["terrain"])):
        assert differences(whole, survey(state_of({**data, "terrain": redrawn}), points), points) == []


@pytest.mark.parametrize("number", TABLES)
def test_everything_turns_with_the_table(number):
    rng, data, state = drawn(number)
    points = spots(rng, state)
    whole = survey(state, points)
    for move in (mirrored, turned):
        moved = survey(state_of(scenery_moved(data, move)), [move(p) for p in points])
        assert differences(whole, moved, points) == []


def crossings_paid(route):
    return sum(penalty.inches for penalty in route.penalties if not is_slow_ground(penalty.cause))


@pytest.mark.parametrize("number", TABLES)
def test_one_move_pays_for_what_the_same_path_does_in_two(number):
    """Slow ground is paid for in each move that touches it, so of that only the worst is compared."""
    rng, _data, state = drawn(number)
    ground = Ground(state, state.units[0].spec, [])

    def leg(a, b):
        return straight_route(ground, state.table.place(a, 0, 0.5), b)

    for _path in range(60):
        a = float(rng.randint(1, SIZE - 1)), float(rng.randint(1, SIZE - 1))
        dx, dy = rng.randint(-4, 4), rng.randint(-4, 4)
        b, halt = (a[0] + dx, a[1] + dy), snap(toward(a, (a[0] + dx, a[1] + dy), distance((0, 0), (dx, dy)) / 2))
        if any(scenery_fault(state, p, 0, 0.5, False) for p in (a, halt, b)):
            continue
        if any(piece.is_crossed and piece.outline.distance(halt) < 0.25 for piece in state.table.pieces):
            continue  # two lines that are crossed so near together count as one (3.6)
        whole, parts = leg(a, b), [leg(a, halt), leg(halt, b)]
        assert (whole is None) == (None in parts), (a, b)
        if whole is not None:
            assert crossings_paid(whole) == sum(map(crossings_paid, parts)), (a, b)
            slow = [route.cost - route.length - crossings_paid(route) for route in (whole, *parts)]
            assert slow[0] == pytest.approx(max(slow[1:])), (a, b)


def test_a_path_that_bends_on_the_line_of_a_palisade_does_not_get_through():
    state = state_of({"terrain": [{"kind": "palisade", "line": [[2, 10], [22, 10]]}], "buildings": []})
    ground = Ground(state, state.units[0].spec, [])
    start, short, on = (Waypoint(p, p) for p in [(11.0, 12.0), (11.0, 10.01), (11.0, 10.0005)])
    assert ground.toll(start, short)[0] == 0
    assert ground.toll(start, on)[0] >= BARRED


def test_a_base_may_not_lie_over_a_palisade_that_ends_at_a_gates_jamb():
    gated = {
        "kind": "palisade",
        "line": [[6, 5], [21, 5]],
        "openings": [{"kind": "gate", "at": [14, 5], "width": 2, "open": True}],
    }
    bent = {"kind": "palisade", "line": [[8, 5], [13.002, 5], [13.002, 13]]}
    state = state_of({"terrain": [gated, bent], "buildings": []})
    assert scenery_fault(state, (13.32, 5.536), 0, 0.5, False) == "across_wall"
    assert scenery_fault(state, (14.0, 5.0), 0, 0.5, False) is None


@pytest.mark.parametrize("x", [12.55, 13.45])
def test_a_sliver_of_doorway_beside_a_palisade_is_no_way(x):
    barn = {"id": "barn", "rect": [8.5, 10, 9, 3], "openings": [{"kind": "door", "at": [13, 10], "width": 1}]}
    state = state_of({"terrain": [{"kind": "palisade", "line": [[x, 2], [x, 11]]}], "buildings": [barn]})
    ground, sliver = Ground(state, state.units[0].spec, []), x + (x - 13) / 15
    assert straight_route(ground, state.table.place((sliver, 12.0), 0, 0.5), (sliver, 9.0)) is None
    assert straight_route(ground, state.table.place((13.0, 12.0), 0, 0.5), (13.0, 9.0)) is not None


def test_a_change_of_floor_at_a_wall_takes_nobody_through_it():
    barn = {"id": "barn", "rect": [7, 8, 9, 4], "levels": 2}
    state = set_out(scenario(*WAITING, table=[SIZE, SIZE], buildings=[barn], options={"stairs": "free"}))
    ground = Ground(state, state.units[0].spec, [])
    upstairs = Waypoint((12.0, 8.0), (12.0, 8.01), 1)
    assert ground.toll(upstairs, Waypoint((12.0, 8.0), (12.0, 8.01)))[0] < BARRED
    assert ground.toll(upstairs, Waypoint((12.0, 8.0), (12.0, 7.99)))[0] >= BARRED
