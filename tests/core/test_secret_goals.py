"""12.11: games that differ only in one side's secret look the same to the other, until it is shown."""

import json

import pytest
from core.tables import unit

from powderhorn import api
from powderhorn.api import load_scenario, start_game
from powderhorn.api import orders as o
from powderhorn.formats.record.records import parse_record, record_text
from powderhorn.formats.record.snapshots import encode_snapshot
from powderhorn.model.dice import Dice
from powderhorn.model.goals.plots import PLOTS
from powderhorn.rules.goals.dealing import ways_to_deal

HOUSE = {"id": "house", "rect": [22, 22, 4, 4], "openings": [{"kind": "door", "at": [24, 26]}]}


def battle(plot="random", red=None, line=None, **more):
    own = [unit("major", "officer", (30, 44), side_plot=plot), line or unit("line", "regulars", (10, 44))]
    foes = [unit("chief", "chief", (30, 4), side_plot="pacifist"), unit("foe", "regulars", (10, 4))]
    sides = [
        {"id": "red", "units": own} | (red or {}),
        {"id": "blue", "units": [*foes, unit("folk", "civilians", (40, 4))]},
    ]
    return api.load_scenario({"sides": sides, "buildings": [HOUSE], "turns": 2, **more})


def known_to_blue(game):
    """All of its view, and of a copy that may be sent to others."""
    view = game.view("blue")
    scenario = view.state.scenario
    told = [(entry.order, entry.events) for entry in (each.as_told_in(view) for each in game.history)]
    specs = [each.spec for each in view.state.units]
    seen = repr((scenario.sides, scenario.units, scenario.plots, scenario.places, scenario.objects, specs, told))
    copy = record_text(game.as_seen_in(game.view(None), Dice(b"0" * 16)))
    return seen, scenario.source, scenario.texts, encode_snapshot(view.state, Dice(b"")), copy


def wait_until(game, turn):
    while game.state.turn < turn and game.verdict is None:
        game.apply(o.EndCard())
    return game


@pytest.mark.parametrize("plot", [plot for plot in PLOTS if plot != "mad"])
def test_a_plot_shows_in_nothing_while_its_officer_only_waits(plot):
    games = [wait_until(api.start_game(battle(name), 1), 2) for name in (plot, "spy")]
    assert [goal.plot for goal in games[0].view("red").goals(0)] == ["", plot]
    assert known_to_blue(games[0]) == known_to_blue(games[1])


def test_both_plots_are_shown_at_the_end_with_how_each_fared():
    game = wait_until(api.start_game(battle("grudge"), 1), 3)
    assert [goal.plot for goal in game.view("blue").goals(0)] == ["", "grudge"]
    assert (game.verdict.winner, game.verdict.reason) == ("blue", "plot")
    last = str(api.tell(game.latest.events, game.scenario)[-1])
    assert "Major: Grudge — Not met" in last and "Chief: Pacifist — Met" in last


def test_every_plot_can_be_dealt_by_lot_and_comes_back_from_a_record():
    scenario, dealt = battle(), set()
    assert all(ways_to_deal(scenario, 0, name) for name in PLOTS)
    for seed in range(150):
        game = api.start_game(scenario, seed)
        if game.scenario.plots[0].name not in dealt:
            dealt.add(game.scenario.plots[0].name)
            assert repr(parse_record(record_text(game)).scenario.sides) == repr(game.scenario.sides)
    assert dealt == set(PLOTS)


def test_a_secret_goal_and_its_place_show_in_nothing():
    def played(name, x):
        goal = {"id": name, "name": name, "secret": True, "every_turn": True, "if": {"present": "line", "in": name}}
        scenario = battle(red={"goals": [goal]}, places={name: {"name": name, "around": [x, 44], "within": 2}})
        return wait_until(api.start_game(scenario, 1), 2)

    here, there = played("cache", 10), played("spring", 40)
    assert here.view("red").points(0) == there.view("red").points(0) + 1
    assert known_to_blue(here) == known_to_blue(there)


def test_a_secret_choice_shows_in_nothing_until_a_unit_enters_by_it():
    late = unit("line", "regulars", figures=1, reserve={"need": 1, "through": "way"})
    scenario = battle("spy", line=late, places={"way": {"choose": ["west", "east"], "by": "red", "secret": True}})
    games = [api.start_game(scenario, 1) for _ in range(2)]
    assert (games[0].awaited.kind, games[0].awaited.side) == ("choose", "red")
    assert not games[0].view("blue").allows(o.Choose("way", "west"))
    for game, order in zip(games, games[0].view("red").choices, strict=True):
        game.apply(order)
    assert known_to_blue(games[0]) == known_to_blue(games[1])
    while "line" not in games[1].awaited.units:
        games[1].apply(o.EndCard())
    events = games[1].apply(o.Action("line", [o.Move([(46, 24)])]))
    assert api.events.Chosen("12.11", "red", "way", "east") in games[1].view("blue").told(events)


def set_up(first, *units):
    sides = [
        {
            "id": "red",
            "secret_setup": True,
            "objective": "deny",
            "units": [unit("line", "regulars", figures=1), *units],
        },
        {"id": "blue", "units": [unit("foe", "regulars", figures=1)]},
    ]
    game = api.start_game(api.load_scenario({"sides": [side | {"deploy": [0, 0, 48, 48]} for side in sides]}), 1)
    game.apply(o.Deploy("line", [first]))
    return game


def test_a_secret_set_up_shows_in_nothing_until_both_have_deployed():
    games = [set_up((x, 10), unit("post", "militia", (x, 30))) for x in (10, 20)]
    assert known_to_blue(games[0]) == known_to_blue(games[1])
    assert json.loads(known_to_blue(games[0])[-1])["entries"]
    assert [figure.place.at for figure in games[0].view("red").state.figures()] == [(10, 10), (10, 30)]
    games[0].apply(o.Deploy("foe", [(40, 40)]))
    assert len(games[0].view("blue").state.figures()) == 3


def test_the_enemy_may_deploy_on_a_secret_unit_which_is_then_placed_again():
    game = set_up((10, 10))
    game.apply(o.Deploy("foe", [(10, 10)]))
    assert (game.awaited.kind, game.awaited.units) == ("deploy", ("line",))
    assert not game.view("red").allows(o.Deploy("line", [(10, 10)]))
    game.apply(o.Deploy("line", [(20, 20)]))
    assert game.state.turn == 1


def test_a_zone_round_a_unit_that_is_set_up_in_secret_does_not_tell_where_it_stands():
    def zone_seen_by(side, x):
        blue = [
            {"id": "chief", "profile": "chief", "at": [[x, 5]]},
            {"id": "band", "profile": "warriors", "deploy": "by"},
        ]
        sides = [
            {"id": "red", "units": [{"id": "line", "profile": "regulars", "figures": 8}]},
            {"id": "blue", "secret_setup": True, "units": blue},
        ]
        blue[1]["figures"] = 4
        game = start_game(load_scenario({"places": {"by": {"around": "chief", "within": 5}}, "sides": sides}), 0)
        return game.view(side).state.unit("band").spec.zone

    assert zone_seen_by("red", 10) == zone_seen_by("red", 30)
    assert zone_seen_by("blue", 10) != zone_seen_by("blue", 30)
