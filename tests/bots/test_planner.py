"""The planner turns a wish for a whole unit into an order that the referee takes."""

from random import Random

import pytest
from skirmish import Skirmish, house, patch, troops

from powderhorn.api import load_scenario, make_bot, start_game
from powderhorn.geometry.plane import distance
from powderhorn.planner.advance import advance, reach_outline
from powderhorn.planner.choices import boats_of, haul_toward, row_toward
from powderhorn.planner.deploying import deploy_at
from powderhorn.planner.march import legal
from powderhorn.planner.posts import close_with, form_line, line_obstacle, man_gun, man_openings
from powderhorn.referee.orders import Action
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.reach import at_gun

FOE = troops("foe", "militia", 44, 2)


def repeat(fight, plan, times):
    """Gives red's first unit the planned order up to so many times. Returns how many it took to have none."""
    unit = fight.state.units[0]
    for taken in range(times):
        jobs = plan(fight.state, unit)
        if jobs is None:
            return taken
        fight.game.next_turn()
        fight.game.draw("red", unit.spec.profile.troop_type)
        fight.game.apply(Action(unit.id, jobs))
    return times


def test_an_advance_in_the_open_keeps_its_shape_and_goes_a_whole_move():
    fight = Skirmish([troops("men", "regulars", 24, 40)], [FOE])
    before = [place.at for place in fight.places("men")]
    repeat(fight, lambda state, unit: advance(state, unit, (24, 10)), 1)
    after = [place.at for place in fight.places("men")]
    assert [b[1] - a[1] for a, b in zip(after, before, strict=True)] == pytest.approx([4] * 4, abs=0.1)


def test_an_advance_goes_round_a_house_and_over_the_bridge():
    terrain = [patch("water", 0, 10, 48, 14), {"kind": "bridge", "line": [[10, 9], [10, 15]], "width": 3}]
    fight = Skirmish([troops("men", "rangers", 23, 30, 6)], [FOE], terrain=terrain, buildings=[house()])
    repeat(fight, lambda state, unit: advance(state, unit, (23, 5)), 10)
    assert distance(fight.unit("men").centre, (23, 5)) < 1


def test_an_advance_goes_round_an_enemy_in_the_way():
    fight = Skirmish([troops("men", "regulars", 24, 24)], [troops("foe", "regulars", 24, 21.5, 8)])
    repeat(fight, lambda state, unit: advance(state, unit, (24, 12)), 8)
    assert distance(fight.unit("men").centre, (24, 12)) < 1.5


@pytest.mark.parametrize("stairs", [{}, {"stairs": [21, 21]}])
def test_a_unit_goes_in_and_upstairs(stairs):
    fight = Skirmish([troops("men", "militia", 23, 29, 6)], [FOE], buildings=[house(levels=2, **stairs)])
    repeat(fight, lambda state, unit: advance(state, unit, (23, 23), 1), 9)
    assert [place.level for place in fight.places("men")] == [1] * 6


def test_windows_are_manned_and_then_there_is_nothing_more_to_do():
    fight = Skirmish([troops("men", "militia", 23, 23)], [FOE], buildings=[house()])
    assert repeat(fight, lambda state, unit: man_openings(state, unit, state.table.buildings[0], 0, (40, 2)), 5) < 3
    assert sorted(place.openings[0].at for place in fight.places("men")) == [(23, 20)] * 2 + [(26, 23)] * 2


def test_a_fence_is_lined_on_the_side_asked_for():
    fight = Skirmish(
        [troops("men", "rangers", 24, 24, 6)], [FOE], terrain=[{"kind": "fence", "line": [[14, 20], [34, 20]]}]
    )
    repeat(fight, lambda state, unit: line_obstacle(state, unit, state.table.pieces[0], (24, 20), (24, 10)), 3)
    assert [place.at[1] for place in fight.places("men")] == pytest.approx([19.4] * 6)


def test_closing_with_a_house_brings_every_torch_within_reach():
    fight = Skirmish([troops("men", "rangers", 23, 33, 8)], [FOE], buildings=[house()])
    building = fight.state.table.buildings[0]
    repeat(fight, lambda state, unit: close_with(state, unit, building), 2)
    assert max(building.box.distance(place.at) - place.radius for place in fight.places("men")) <= 2


def test_a_line_is_formed_facing_as_asked():
    fight = Skirmish([troops("men", "regulars", 24, 30, 8)], [FOE])
    repeat(fight, lambda state, unit: form_line(state, unit, (24, 28), 30.0), 1)
    assert (fight.unit("men").in_line, fight.unit("men").facing) == (True, 30)


def test_the_reach_outline_is_short_where_the_ground_is_slow():
    fight = Skirmish([troops("men", "regulars", 24, 30, 1)], [FOE], terrain=[patch("woods", 10, 20, 38, 29)])
    ys = [y for _, y in reach_outline(fight.state, fight.unit("men"))]
    assert (min(ys), max(ys)) == pytest.approx((28, 34), abs=0.01)


def test_a_gun_is_manned_and_hauled_round_a_house():
    guns = [{"id": "gun", "kind": "light", "at": [23, 32], "crew": "crew", "limbered": True}]
    fight = Skirmish([troops("crew", "gunners", 23, 36, 3)], [FOE], guns=guns, buildings=[house()])
    gun = fight.state.guns[0]
    repeat(fight, lambda state, unit: man_gun(state, unit, gun, 3, (23, 0)), 2)
    assert all(at_gun(fight.state, figure, gun) for figure in fight.unit("crew").figures)
    repeat(fight, lambda state, unit: haul_toward(state, unit, gun, (23, 12)), 6)
    assert distance(gun.place.at, (23, 12)) < 0.5


def test_a_boat_follows_a_hairpin_bend():
    river = {"kind": "water", "line": [[10, 0], [10, 30], [16, 36], [22, 30], [22, 0]], "width": 5}
    red = [{"id": "men", "profile": "rangers", "figures": 6, "aboard": "boat"}]
    fight = Skirmish(
        red, [FOE], terrain=[river], boats=[{"id": "boat", "kind": "canoe", "at": [10, 20], "facing": 180}]
    )
    repeat(fight, lambda state, unit: row_toward(state, unit, state.boats[0], (22, 20)), 10)
    assert distance(fight.state.boats[0].at, (22, 20)) < 0.5


def test_deployment_outside_the_zone_is_brought_back_into_it():
    game = start_game(load_scenario("the-ford"), 1)
    unit = game.state.unit(game.awaited.units[1])
    order = deploy_at(game.state, unit, (-50.0, 18.0))
    assert game.view(game.awaited.side).allows(order)
    assert max(x for x, _ in order.at) < 6


@pytest.mark.parametrize("name", ["german-flats", "river-post", "the-siege"])
def test_a_drag_to_anywhere_gives_a_legal_order_or_none(name):
    game, bot, random = start_game(load_scenario(name), 2), make_bot(), Random(2)
    state, plans = game.state, []
    while game.verdict is None and len(plans) < 50:
        unit = state.unit(game.awaited.units[0])
        if game.awaited.kind == "action" and unit.figures:
            goal = (random.uniform(-5, state.table.width + 5), random.uniform(-5, state.table.depth + 5))
            planned = [advance(state, unit, goal, random.randrange(3)), form_line(state, unit, goal, 90.0)]
            planned += [row_toward(state, unit, boat, goal) for boat in boats_of(state, unit)]
            planned += [haul_toward(state, unit, gun, goal) for gun in guns_worked(MapFacts(state), unit)]
            assert all(legal(state, unit, jobs) for jobs in planned if jobs is not None)
            plans += [] if boats_of(state, unit) else planned[:1]  # in midstream there is nowhere to walk to
        game.apply(bot.choose(game.view(game.awaited.side)))
    assert plans.count(None) < len(plans) / 10
