"""Positions in which more than one ruling would be right, so only what matters is asked of them."""

import pytest
from tables import begin, scenario, unit

from powderhorn import Refusal, events, orders, start_game


def reds_turn(game):
    while game.awaited.side != "red":
        game.apply(orders.EndCard())
    return game


@pytest.mark.parametrize("wall", [20, 21])
def test_a_wall_is_paid_for_however_the_moves_are_split(wall):
    terrain = [{"kind": "wall", "line": [[2, wall], [46, wall]]}]
    battle = scenario([unit("line", "regulars", (20, 24))], [unit("watch", "militia", (40, 4))], terrain=terrain)
    game = start_game(battle, seed=1)

    def walk_eight_inches():
        for to in [(20, 20), (20, 16)]:
            reds_turn(game).apply(orders.Action("line", [orders.Move([to])]))

    with pytest.raises(Refusal):
        walk_eight_inches()


def test_a_marker_at_the_head_of_the_stairs_can_be_got_at():
    door = {"kind": "door", "at": [23, 26]}
    house = {"id": "house", "rect": [20, 20, 6, 6], "levels": 2, "stairs": [25, 21], "openings": [door]}
    red, blue = unit("landing", "marines", (23, 23)), unit("partisans", "canadians", (24.5, 21), (23.5, 21), level=1)
    game = reds_turn(start_game(scenario([red], [blue], options={"hidden_movement": True}, buildings=[house]), seed=1))
    game.apply(orders.Action("landing", [orders.Move([(25, 21)])]))
    assert game.view("red").allows(orders.Action("landing", [orders.Charge("partisans")]))


def test_men_right_behind_a_shut_gate_can_be_attacked():
    gate = {"kind": "gate", "at": [24, 20], "width": 3, "open": False}
    terrain = [{"kind": "palisade", "line": [[0, 20], [48, 20]], "openings": [gate]}]
    red, blue = unit("line", "regulars", (24, 23.5)), unit("watch", "militia", (23, 19.5), (24, 19.5), (25, 19.5))
    game = reds_turn(start_game(scenario([red], [blue], terrain=terrain), seed=1))
    game.apply(orders.Action("line", [orders.Move([(24, 20.5)])]))
    assert game.view("red").allows(orders.Action("line", [orders.Charge("watch")]))


@pytest.mark.parametrize(("one_use", "need"), [("figure", 3), ("unit", 4)])
def test_a_charge_is_previewed_as_it_will_be_after_a_comrade_fires_his_pistol(one_use, need):
    red = unit("boarders", "marines", (20, 24), (21, 24), weapons=["pistol"])
    blue = unit("line", "regulars", figures=8, row=[[17, 20], [24, 20]])
    game = reds_turn(start_game(scenario([red], [blue], options={"one_use": one_use}), seed=1))
    game.dice.loaded = {"hit": (1,)}
    order = orders.Action("boarders", [orders.Shoot("line", figures=[1]), orders.Charge("line", figures=[2])])
    assert [each.value for each in game.preview(order).fight.attacks] == [need]
    fought = next(event for event in game.apply(order) if isinstance(event, events.Fought))
    assert [roll.need.value for roll in fought.blows[0].attacks] == [need]


def test_a_man_killed_by_his_comrades_grenade_does_not_board():
    red = unit("bombers", "grenadiers", (20, 23), (21.5, 20.6), (19, 20.6), weapons=["grenade"])
    water = {"kind": "water", "area": [[0, 0], [48, 0], [48, 20], [0, 20]]}
    canoe = {"id": "canoe", "kind": "canoe", "at": [20, 19], "facing": 90}
    battle = scenario([red], [unit("watch", "militia", (24.3, 21))], terrain=[water], boats=[canoe])
    game = begin(battle, dealt=False, hit=(6,), kill=(6,), reaction=(6,))
    game.draw("red", "regular")
    game.apply(orders.Action("bombers", [orders.Prime(figures=[1])]))
    jobs = [orders.Shoot("watch.1", figures=[1]), orders.Board("canoe", figures=[2, 3])]
    moves = [event for event in game.apply(orders.Action("bombers", jobs)) if isinstance(event, events.Moved)]
    assert [step.figure for step in moves[0].steps] == [3]
