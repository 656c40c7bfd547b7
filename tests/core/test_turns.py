"""What a drill can't show: deployment, the dealing of cards, and the end of the game."""

from collections import Counter

import pytest
from core.tables import begin, scenario, unit

from powderhorn.api import Refusal, deploy_at
from powderhorn.model import events as ev
from powderhorn.model.state import Verdict
from powderhorn.referee import orders as o
from powderhorn.rules.needs import reaction_result

HUT = {"id": "hut", "rect": [20, 20, 4, 4]}


def unplaced(*names):
    return [unit(name, "regulars", figures=2) for name in names]


def order_of_placing(game):
    sides = []
    while game.awaited.kind == "deploy":
        sides.append(game.awaited.side)
        game.apply(deploy_at(game.state, game.state.unit(game.awaited.units[0]), (24.0, 24.0)))
    return sides


def play_out(game, **orders):
    """Each named unit gives its one order at its first chance. Everyone else waits."""
    while game.verdict is None:
        name = next((name for name in game.awaited.units if name in orders), None)
        game.apply(o.EndCard() if name is None else o.Action(name, [orders.pop(name)]))
    return [event for entry in game.history for event in entry.events]


@pytest.mark.parametrize("objective", ["defence", "deny"])
def test_a_defender_places_all_its_units_first(objective):
    battle = scenario(unplaced("a", "b"), unplaced("c", "d"), ("engagement", objective), buildings=[HUT])
    assert order_of_placing(begin(battle)) == ["blue", "blue", "red", "red"]


def test_otherwise_the_sides_roll_off_until_one_wins_and_place_in_turn():
    game = begin(scenario(unplaced("a", "b", "c"), unplaced("d")), roll_off=(3, 3, 2, 5))
    assert order_of_placing(game) == ["blue", "red", "red", "red"]
    game = begin(scenario(unplaced("a", "b"), unplaced("c", "d")), roll_off=(6, 1))
    assert order_of_placing(game) == ["red", "blue", "red", "blue"]


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ([(21, 21), (22, 21)], "enemy_building"),
        ([(10, 9), (11, 10)], "outside_zone"),
        ([(10, 12), (16, 12)], "cohesion"),
        ([(10, 12)], "wrong_count"),
    ],
)
def test_a_unit_is_placed_whole_together_in_its_zone_and_in_no_enemy_building(at, why):
    red = [unit("a", "regulars", figures=2, deploy=[10, 10, 20, 20])]
    game = begin(scenario(red, [unit("home", "militia", (23, 23.4))], buildings=[HUT]))
    with pytest.raises(Refusal) as caught:
        game.apply(o.Deploy("a", at))
    assert caught.value.why == why


def test_each_turn_deals_the_whole_deck_in_a_new_order_and_an_idle_card_passes_by_itself():
    game = begin(scenario([unit("a", "provincials", (4, 44))], [unit("b", "militia", (44, 4))], turns=3))
    cards = [(e.side, e.kind, e.actions) for e in play_out(game) if isinstance(e, ev.CardDrawn)]
    deck = {("red", "provincial", 2): 1, ("red", "provincial", 1): 2, ("blue", "militia", 1): 3}
    deck |= {("red", "forward", 1): 1, ("blue", "forward", 1): 1}
    turns = [tuple(cards[i : i + 8]) for i in range(0, len(cards), 8)]
    assert [Counter(turn) for turn in turns] == [deck] * 3
    assert len(set(turns)) > 1
    assert len(game.history) == 1 + 3 * 6
    assert game.verdict == Verdict(None, "draw", 3)


def test_a_decisive_objective_ends_the_game_but_only_at_the_end_of_the_turn():
    blue = [unit("b", "militia", (10, 30)), unit("c", "militia", (44, 4))]
    battle = scenario([unit("a", "regulars", (10, 40))], blue, ({"kind": "engagement", "units": ["b"]}, "deny"))
    game = begin(battle, hit=(6,), kill=(6,))
    events = play_out(game, a=o.Shoot("b"))
    assert game.verdict == Verdict("red", "decisive", 1)
    assert sum(isinstance(event, ev.CardDrawn) for event in events) == 7
    with pytest.raises(Refusal, match="game over"):
        game.apply(o.EndCard())


def test_a_beaten_side_wins_if_it_has_met_its_own_objective():
    blue = [unit("b", "militia", (10, 30)), unit("boss", "officer", (44, 4))]
    game = begin(scenario([unit("a", "regulars", (10, 40))], blue, ("scouting", "deny")), hit=(6,), kill=(6,))
    play_out(game, a=o.Shoot("b"))
    assert game.verdict == Verdict("blue", "objective", 8)


@pytest.mark.parametrize(("die", "verdict"), [(2, Verdict("red", "decisive", 1)), (1, Verdict("blue", "objective", 1))])
def test_fires_spread_one_last_time(die, verdict):
    red = [unit("a", "rangers", (21, 25), (22, 25), gear=["torches"])]
    battle = scenario(red, [unit("b", "militia", (44, 4))], ("raid", "deny"), buildings=[HUT], turns=1)
    game = begin(battle, fire=(die,))
    play_out(game, a=o.Torch("hut"))
    assert game.verdict == verdict


@pytest.mark.parametrize(("objective", "winner"), [("engagement", "red"), ("scouting", None)])
def test_the_centre_decides_only_between_two_engagements(objective, winner):
    sides = [unit("a", "regulars", (24, 30))], [unit("b", "militia", (44, 4))]
    game = begin(scenario(*sides, ("engagement", objective), turns=1))
    play_out(game)
    assert game.verdict.winner == winner


@pytest.mark.parametrize(
    ("profiles", "column"),
    [
        ("regulars marines light_infantry gunners officer chief", "rout rout flight recoil recoil none none none none"),
        ("warriors", "rout rout flight flight recoil recoil none none none"),
        ("rangers provincials", "rout rout flight flight flight recoil recoil none none"),
        ("militia civilians", "rout rout rout flight flight flight recoil none none"),
    ],
)
def test_the_reaction_table_for_scores_from_minus_1_to_7(profiles, column):
    for name in profiles.split():
        battle = scenario([unit("a", name, (4, 44))], [unit("b", "militia", (44, 4))])
        assert [
            reaction_result(battle.book, battle.units[0].profile, score) for score in range(-1, 8)
        ] == column.split()


def wiped_out_garrison():
    red = [unit("a", "rangers", (21, 25), (22, 25), gear=["torches"])]
    battle = scenario(red, [unit("b", "militia", (22, 32))], ("raid", "deny"), buildings=[HUT])
    game = begin(battle, hit=(6,), kill=(6,), fire=(1,))
    while game.awaited.side != "red":
        game.apply(o.EndCard())
    assert not game.view("red").allows(o.EndGame())
    game.apply(o.Action("a", [o.Shoot("b")]))
    return game


def test_a_side_plays_on_against_a_beaten_enemy_and_may_call_it_a_day():
    game = wiped_out_garrison()
    game.apply(o.EndGame())
    assert (game.verdict.winner, game.verdict.reason) == ("blue", "objective")


def test_a_fire_burns_on_when_its_side_calls_it_a_day():
    game = wiped_out_garrison()
    game.apply(o.Action("a", [o.Torch("hut")]))
    game.apply(o.EndGame())
    assert (game.verdict.winner, game.verdict.reason) == ("red", "decisive")
