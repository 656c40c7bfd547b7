"""A unit with bearers that is sent somewhere gets there, though they pass a door more slowly than the rest."""

import pytest

from powderhorn import advance, load_scenario, orders, start_game
from powderhorn.geometry.plane import distance

MEN = [[21, 15], [22.1, 15], [23.2, 15], [21, 16.5], [24, 16.5]]


def marched(profile, house, goal):
    """Two of five take up furs at half their Move. Returns the unit after it has been sent toward the goal."""
    x, y = house
    battle = {
        "turns": 30,
        "buildings": [
            {"id": "store", "rect": [x - 2.5, y - 2, 5, 4], "openings": [{"kind": "door", "at": [x, y + 2]}]}
        ],
        "objects": [{"id": "furs", "count": 2, "at": [22.5, 16], "carried": {1: "1/2"}}],
        "sides": [
            {"id": "red", "units": [{"id": "men", "profile": profile, "at": MEN}]},
            {"id": "blue", "units": [{"id": "foe", "profile": "militia", "at": [[1, 45]]}]},
        ],
    }
    game = start_game(load_scenario(battle), 1)
    for action in range(24):
        while "men" not in game.awaited.units:
            game.apply(orders.EndCard())
        jobs = advance(game.state, game.state.unit("men"), goal) if action else [orders.Take("furs")]
        if jobs is None:
            break
        game.apply(orders.Action("men", jobs))
    assert [item.status for item in game.state.items] == ["carried", "carried"]
    return game.state.unit("men")


@pytest.mark.parametrize("profile", ["rangers", "regulars"])
@pytest.mark.parametrize("goal", [(33, 18), (22, 30), (10, 18), (22, 6)])
def test_loot_is_carried_out_of_a_house(profile, goal):
    men = marched(profile, (22.5, 16), goal)
    assert not any(figure.place.building for figure in men.figures)
    assert distance(men.centre, goal) < 2


@pytest.mark.parametrize("profile", ["rangers", "regulars"])
@pytest.mark.parametrize("goal", [(33, 18), (22, 30)])
def test_stores_are_carried_into_a_house(profile, goal):
    assert all(figure.place.building for figure in marched(profile, goal, goal).figures)
