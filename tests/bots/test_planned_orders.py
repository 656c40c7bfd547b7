"""Each order that the page plans for a player does what its button or gesture says."""

from random import Random

import pytest
from skirmish import Skirmish, house, troops

from powderhorn.api import load_scenario, make_bot, start_game
from powderhorn.app.games.drags import DragPlanner
from powderhorn.app.games.menus import Menu
from powderhorn.app.requests import GiveForm, MenuForm, PlanForm
from powderhorn.geometry.plane import distance
from powderhorn.planner.advance import standing_room
from powderhorn.planner.deploying import deploy_at
from powderhorn.planner.manning import building_of
from powderhorn.referee.orders import Action, Row
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route

FOE = troops("foe", "militia", 44, 2)


def menu_of(game, unit, kind=Menu):
    side = game.scenario.sides[game.state.unit(unit).spec.side].id
    return kind(game.view(side), MenuForm(revision=0, unit=unit))


def buttons(game, unit):
    return {offer["post"]: offer for offer in menu_of(game, unit).data()["chores"] if "post" in offer}


def dragged(game, unit, to, **how):
    return menu_of(game, unit, DragPlanner).plan(PlanForm(revision=0, unit=unit, to=to, **how))


def give(game, offer):
    """Returns the unit's places before and after. Every figure ends where the preview drew him."""
    unit = offer["order"]["unit"]
    before = {figure.number: figure.place for figure in game.state.unit(unit).figures}
    game.apply(GiveForm(revision=0, order=offer["order"]).order.order(), pause=True)
    after = {figure.number: figure.place for figure in game.state.unit(unit).figures}
    drawn = {n: (place.at, place.level) for n, place in before.items()}
    drawn |= {step["figure"]: (step["path"][-1], step["level"]) for step in offer["steps"] if step["figure"]}
    assert {n: (place.at, place.level) for n, place in after.items()} == drawn
    return list(before.values()), list(after.values())


def at_windows(state, places):
    return sum(any(state.layout.is_open(o) for o in place.openings) for place in places if place.building)


def at_walls(state, places):
    lines = [piece for piece in state.table.pieces if piece.area is None]
    return sum(any(piece.distance(place.at) < place.radius + 0.51 for piece in lines) for place in places)


def press(game, offer):
    home = building_of(game.state.unit(offer["order"]["unit"]))
    before, after = give(game, offer)
    moves, post, state = list(zip(before, after, strict=True)), offer["post"], game.state
    assert any((a.at, a.level) != (b.at, b.level) for a, b in moves)
    assert all(b.building is home for a, b in moves if home is not None and a.building is home)
    if post == "upstairs":
        assert all(b.level >= a.level for a, b in moves)
    if offer["label"].startswith("Make for"):
        return
    if post == "upstairs":
        assert any(b.level > a.level for a, b in moves)
    elif post == "downstairs":
        assert any(b.level < a.level for a, b in moves) and all(b.level <= a.level for a, b in moves)
    elif post == "inside":
        assert any(b.building is not None and b.building is not a.building for a, b in moves)
    elif post == "windows":
        assert at_windows(state, after) >= max(at_windows(state, before), 1)
        assert f": {at_windows(state, after)} of " in offer["rows"][0].text
    elif post == "wall":
        assert any(at_walls(state, [b]) for a, b in moves if a.at != b.at)
    else:
        assert state.unit(offer["order"]["unit"]).in_line


def activate(fight):
    fight.state.paused = -1
    fight.game.next_turn()
    fight.game.draw("red", fight.state.units[0].spec.profile.troop_type)


def random_fight(rng):
    width, depth, levels = rng.choice([3, 4, 6, 9]), rng.choice([3, 5, 6]), rng.randint(1, 3)
    spots = [[20, 21.5], [20 + width, 21.5], [21.5, 20], [21.5, 20 + depth]]
    openings = [
        {"kind": "window", "at": at, "level": n} for n in range(levels) for at in spots[:3] if rng.random() < 0.5
    ]
    building = {"id": "house", "rect": [20, 20, width, depth], "levels": levels}
    building |= {"openings": [{"kind": "door", "at": spots[3]}, *openings]}
    if levels > 1 and rng.random() < 0.5:
        building["stairs"] = [19.2 + width, 20.8]
    men = troops("men", rng.choice(["regulars", "rangers", "militia"]), 21.5, 22.5 + depth, rng.randint(2, 9))
    fence = {"kind": rng.choice(["fence", "wall"]), "line": [[12, 25 + depth], [rng.uniform(16, 30), 26 + depth]]}
    return Skirmish([men], [FOE], buildings=[building], terrain=[fence])


@pytest.mark.parametrize("seed", range(12))
def test_every_button_for_a_post_keeps_its_promise_or_says_why_it_cannot(seed):
    rng = Random(seed)
    fight, pressed = random_fight(rng), 0
    for _ in range(10):
        activate(fight)
        offers = list(buttons(fight.game, "men").values())
        assert all(offer["refusal"].text for offer in offers if "order" not in offer)
        able = [offer for offer in offers if "order" in offer]
        for offer in able:
            press(fight.game.copy(), offer)
        pressed += len(able)
        drag = dragged(fight.game, "men", (rng.uniform(19, 25), rng.uniform(20, 27)), level=rng.randint(0, 1))
        choices = able + [drag] * ("order" in drag)
        if choices:
            give(fight.game, rng.choice(choices))
    assert pressed


@pytest.mark.parametrize("stairs", [{}, {"stairs": [21, 21]}])
def test_pressing_the_same_buttons_again_brings_everyone_upstairs_and_down(stairs):
    fight = Skirmish([troops("men", "regulars", 23, 29, 8)], [FOE], buildings=[house(levels=2, **stairs)])
    for post, level in (("inside", 0), ("upstairs", 1), ("downstairs", 0)):
        for _ in range(16):
            activate(fight)
            if offer := buttons(fight.game, "men").get(post):
                assert "order" in offer, offer
                press(fight.game, offer)
        assert [(place.building is not None, place.level) for place in fight.places("men")] == [(True, level)] * 8


def test_marines_who_are_partly_in_the_watchtower_go_upstairs_and_nobody_walks_out():
    game, bot = start_game(load_scenario("watchtower"), "tower"), make_bot("scripted", "tower")
    while game.awaited.kind == "deploy":
        marines = "marines" in game.awaited.units and deploy_at(game.state, game.state.unit("marines"), (24, 16.5))
        game.apply(marines or bot.choose(game.view(game.awaited.side)))

    def their_card():
        game.state.paused = -1
        game.next_turn()
        game.draw("french", game.state.unit("marines").spec.profile.troop_type)

    their_card()
    offer = dragged(game, "marines", (24, 11))
    inside = sum(place.building is not None for place in give(game, offer)[1])
    assert 0 < inside < 10 and f"Inside after this move: {inside} of 10" in [row.text for row in offer["rows"]]
    their_card()
    offer = buttons(game, "marines")["upstairs"]
    assert offer["label"] == "Go upstairs"
    press(game, offer)


def way(state, unit, place, goal):
    goal = standing_room(state, unit, goal, 0)[0]
    route = find_route(Ground(state, unit.spec, []), place, goal, 0, 200.0, rough=True)
    return distance(place.at, goal) if route is None else route.length


@pytest.mark.parametrize("battle", ["watchtower", "the-siege", "river-post", "flour-wagons", "crossroads-inn"])
def test_a_drag_brings_its_unit_gun_boat_or_wagon_nearer_and_ends_where_it_was_drawn(battle):
    rng, game, bot = Random(battle), start_game(load_scenario(battle), battle), make_bot("scripted", battle)
    table, tried = game.state.table, 0
    while game.verdict is None and tried < 25:
        order = bot.choose(game.view(game.awaited.side))
        unit = game.state.unit(order.unit) if isinstance(order, Action) else None
        for mode in menu_of(game, unit.id)._modes() if unit and unit.figures and not unit.spec.marker else []:
            goal = (rng.uniform(2, table.width - 2), rng.uniform(2, table.depth - 2))
            offer = dragged(game, unit.id, goal, mode=mode["mode"], subject=mode["subject"])
            if "order" not in offer:
                continue
            before, after = give(game.copy(), offer)
            tried += 1
            if mode["mode"] == "go" and distance(unit.centre, goal) > 8 and unit.figures[0].boat < 0:
                ways = [sum(way(game.state, unit, place, goal) for place in places) for places in (before, after)]
                assert ways[1] < ways[0], (unit.id, goal, mode["mode"])
        game.apply(order)
    assert tried > 10


def test_a_player_may_row_wherever_the_computer_does():
    """Even from a berth that another boat has since come too close to."""
    game, bot, rowed = start_game(load_scenario("river-post"), 1), make_bot("scripted", 1), 0
    while game.state.turn < 4:
        order = bot.choose(game.view(game.awaited.side))
        for job in [job for job in getattr(order, "jobs", ()) if isinstance(job, Row)]:
            modes = menu_of(game, order.unit).data()["modes"]
            assert ("row", job.boat) in [(mode["mode"], mode["subject"]) for mode in modes]
            rowed += 1
        game.apply(order)
    assert rowed > 5
