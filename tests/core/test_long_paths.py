"""A long search leaves out the legs that walls hide, and must find the very same path."""

from random import Random

import pytest

from powderhorn import load_scenario, start_game
from powderhorn.geometry import paths
from powderhorn.geometry.plane import distance
from powderhorn.geometry.shadows import Shadows
from powderhorn.geometry.shapes import Polyline
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route

SIDES = [{"id": name, "units": [{"id": f"{name}s", "profile": "regulars", "figures": 1}]} for name in ("red", "blue")]


def scribble(luck, whole):
    """With `whole`, on a grid, so that many corners are in line and walls touch."""
    x, y = luck.randint(8, 32), luck.randint(8, 32)
    points = [(float(x), float(y))]
    for _ in range(4):
        step = luck.choice([(2, 0), (0, 2), (2, 2), (-2, 2)]) if whole else (luck.uniform(-2, 2), luck.uniform(1, 2))
        points.append((points[-1][0] + step[0], points[-1][1] + step[1]))
    return points


@pytest.mark.parametrize("seed", range(8))
def test_only_a_point_behind_a_wall_is_hidden(seed):
    luck = Random(seed)
    walls = [Polyline(scribble(luck, seed % 2)) for _ in range(25)]
    points = [bend.probe for wall in walls for bend in paths.round_line(wall)]
    points += [(float(luck.randint(0, 48)), float(luck.randint(0, 48))) for _ in range(20)]
    shadows = Shadows([segment for wall in walls for segment in wall.segments], points, 48.0, 48.0)
    pairs = [(eye, other) for eye in range(0, len(points), 3) for other in range(len(points))]
    hidden = [(points[eye], points[other]) for eye, other in pairs if other not in shadows.unhidden(eye)]
    assert len(hidden) > len(pairs) / 2
    assert [line for line in hidden if not any(wall.meetings(*line) for wall in walls)] == []


def winding(gate):
    def wall(number):
        line = [[(0 if number % 2 else 4) + 2 * i, 6 + 3 * number + 0.6 * (i % 2)] for i in range(15)]
        return {"kind": "wall", "going": "impassable", "line": line}

    palisade = {"kind": "palisade", "line": [[0, 28], [32, 28]], "openings": [{"kind": "gate", "at": [gate, 28]}]}
    marsh = {"kind": "wood", "area": [[8, 10], [20, 10], [20, 17], [8, 17]]}
    return load_scenario({"table": [32, 40], "terrain": [*map(wall, range(6)), palisade, marsh], "sides": SIDES})


@pytest.mark.parametrize(("gate", "rough"), [(5, True), (16, False), (27, False)])
def test_the_way_through_a_maze_is_the_same_for_a_fraction_of_the_legs(gate, rough):
    def way(walls_known):
        state = start_game(winding(gate), 1).state
        if not walls_known:
            state.table.walls.segments.clear()
        ground, legs = Ground(state, state.units[0].spec, []), []
        start, goal = paths.Waypoint((16.0, 2.0), (16.0, 2.0)), paths.Waypoint((16.0, 36.0), (16.0, 36.0))
        bends = state.table.barrier_bends.near(start.at, goal.at, 99.0)

        def toll(a, b):
            legs.append((a, b))
            return ground.toll(a, b)

        assert paths.cheapest_path(start, goal, bends, toll, 400.0, False, state.table.walls)
        route = find_route(ground, state.table.place(start.at, 0, 0.5), goal.at, 0, 400.0, rough)
        assert route.length > 4 * distance(start.at, goal.at)
        return (route.path, route.cost), len(legs)

    (plain, all_legs), (found, legs) = way(False), way(True)
    assert found == plain
    assert legs < all_legs / 3
