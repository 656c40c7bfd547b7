"""The scripted bot tries in earnest for goals that it knows only by their words."""

import pytest
from skirmish import house, troops

from powderhorn.api import events, load_scenario, make_bot, play, start_game
from powderhorn.model.goals.plots import PLOTS
from powderhorn.referee.orders import Action

FAR_OFF = troops("watch", "militia", 44, 2)
BAND = troops("band", "rangers", 10, 44)
PLACES = {"ford": {"around": [30, 26], "within": 3}, "knoll": {"rect": [4, 24, 6, 6]}}


def officer(name, x, y, **more):
    return {
        "id": name,
        "profile": "officer",
        "type": "irregular",
        "move": 6,
        "weapons": ["musket"],
        "at": [[x, y]],
        **more,
    }


def played(goals, red=(BAND,), blue=(FAR_OFF,), theirs=({"objective": "deny"},), seed=0, **more):
    """Red is the bot, and blue only waits. Gives the game, and all that happened in it."""
    sides = [
        {"id": "red", "goals": list(goals), "units": list(red)},
        {"id": "blue", "goals": list(theirs), "units": list(blue)},
    ]
    game = start_game(load_scenario({"turns": 4, "places": PLACES, "sides": sides, **more}), seed)
    return game, [event for happened in play(game, {"red": make_bot("scripted"), "blue": Idle()}) for event in happened]


class Idle:
    def choose(self, view):
        return Action(view.awaited.units[0], ())


def times(game, goal="it"):
    return next(score.times for score in game.verdict.scores if score.goal == goal)


def targets(happened):
    return [event.target for event in happened if isinstance(event, events.Fired | events.Charged)]


@pytest.mark.parametrize(
    "condition",
    [
        {"present": "band", "in": "ford", "at_least": "all"},
        {"held": "knoll", "by": "red"},
        {"visited": ["ford", "knoll"], "by": "red", "at_least": "all"},
        {"left": "band", "through": "east", "at_least": "all"},
    ],
    ids=["go", "hold", "visit", "leave"],
)
def test_it_goes_where_a_goal_says(condition):
    assert times(played([{"id": "it", "if": condition}])[0]) == 1


def test_two_units_share_two_goals():
    goals = [{"id": place, "if": {"held": place, "by": "red"}} for place in PLACES]
    game, _ = played(goals, [BAND, troops("second", "rangers", 20, 44)])
    assert [times(game, place) for place in PLACES] == [1, 1]


@pytest.mark.parametrize("means", [{"carried": {1: "1/2", 2: 1}}, {"hauled": 4}], ids=["carry", "haul"])
@pytest.mark.parametrize("whither", [{"left": "chest", "through": "south"}, {"present": "chest", "in": "ford"}])
def test_it_brings_an_object(means, whither):
    assert times(played([{"id": "it", "if": whither}], objects=[{"id": "chest", "at": [14, 32], **means}])[0]) == 1


@pytest.mark.parametrize("means", [{"carried": 1}, {"hauled": 4}], ids=["carry", "haul"])
def test_it_takes_an_object_from_where_the_enemy_wants_it(means):
    theirs = [{"id": "it", "if": {"present": "chest", "in": "ford"}}]
    game, _ = played([{"objective": "deny"}], theirs=theirs, objects=[{"id": "chest", "at": [30, 26], **means}])
    assert times(game) == 0


def test_it_guards_whoever_must_live():
    ward = troops("family", "civilians", 30, 30)
    game, _ = played([{"id": "it", "if": {"alive": "family", "at_least": "all"}}], [BAND, ward], turns=2)
    (x, y), (ward_x, ward_y) = (game.state.unit(name).centre for name in ("band", "family"))
    assert abs(complex(x - ward_x, y - ward_y)) < 13


def test_it_goes_for_those_who_must_fall():
    blue = [troops("picket", "militia", 44, 44), troops("marked", "militia", 4, 4)]
    _, happened = played([{"id": "it", "if": {"lost": "marked", "at_least": 1}}], blue=blue)
    assert "marked" in targets(happened)


def test_it_spares_those_whom_it_wants_alive():
    blue = [troops("cousins", "militia", 10, 36), FAR_OFF]
    kill = {"id": "kill", "if": {"lost": "blue", "at_least": 2}}
    assert "cousins" in targets(played([kill], blue=blue)[1])
    assert "cousins" not in targets(
        played([kill, {"id": "it", "if": {"alive": "cousins", "at_least": "all"}}], blue=blue)[1]
    )


def test_it_does_what_calls_up_its_reserve():
    call = {"when": "turn_start", "if": {"held": "knoll", "by": "red"}, "then": {"arrive": "help"}}
    red = [BAND, {"id": "help", "profile": "rangers", "figures": 4, "reserve": "called"}]
    game, _ = played([{"objective": "deny"}], red, triggers=[call])
    assert game.state.unit("help").figures


def plotted(plot, seed=0, turns=6):
    red = [
        troops("band", "rangers", 10, 44),
        troops("family", "civilians", 30, 44),
        officer("hero", 18, 44, side_plot=plot),
    ]
    blue = [troops("picket", "militia", 20, 22, 2), FAR_OFF, officer("rival", 38, 2, side_plot="mad")]
    goals = [{"id": "it", "if": {"lost": "blue", "at_least": "all"}}]
    return played(goals, red, blue, seed=seed, turns=turns, buildings=[house(x=26, y=26)])


@pytest.mark.parametrize("plot", ["protector", "negotiations", "decipher", "usurper", "pacifist", "rescue", "capture"])
def test_an_officer_sees_to_his_plot(plot):
    assert any(times(plotted(plot, seed)[0], plot) for seed in range(6))


def test_a_truce_is_kept_for_half_the_game():
    _, happened = plotted("truce")
    fourth = next(i for i, event in enumerate(happened) if isinstance(event, events.TurnBegan) and event.turn == 4)
    assert not targets(happened[:fourth])
    assert targets(happened[fourth:])


@pytest.mark.parametrize("plot", PLOTS)
def test_every_plot_is_played_with_legal_orders(plot):
    assert plot in [score.goal for score in plotted(plot, turns=3)[0].verdict.scores]


def test_it_spikes_a_gun_that_has_no_crew():
    guns = [{"id": "piece", "kind": "light", "at": [12, 30]}]
    assert times(played([{"id": "it", "if": {"destroyed": "piece"}}], guns=guns)[0]) == 1


def test_it_leaves_by_an_edge_that_it_can_reach():
    river = {"kind": "river", "line": [[4, 0], [4, 48]], "width": 3}
    goal = {"id": "it", "if": {"left": "band", "at_least": "all"}}
    assert times(played([goal], [troops("band", "rangers", 10, 30)], terrain=[river])[0]) == 1


def test_an_officer_attacks_the_one_that_his_goal_names():
    red, blue = [BAND, officer("boss", 14, 44)], [FAR_OFF, officer("chief", 20, 14)]
    assert times(played([{"id": "it", "if": {"attacked": "chief", "by": "boss"}}], red, blue)[0]) == 1


def test_an_officer_with_only_a_pistol_does_too():
    boss = {"id": "boss", "profile": "officer", "at": [[14, 44]]}
    goal, blue = {"id": "it", "if": {"attacked": "chief", "by": "boss"}}, [FAR_OFF, officer("chief", 20, 24)]
    assert times(played([goal], [BAND, boss], blue, turns=6)[0]) == 1
