"""What the scripted bot does for its side as a whole."""

from skirmish import Skirmish, patch, troops

from powderhorn.api import events, goal_states, load_scenario, make_bot, orders, play, start_game


def whole_game(scenario, seed):
    game = start_game(scenario, seed)
    return [
        event for told in play(game, {side.id: make_bot("scripted", seed) for side in scenario.sides}) for event in told
    ]


def test_two_sides_that_are_wholly_hidden_find_each_other():
    sides = [
        {"id": side, "units": [{"id": f"{side}{i}", "profile": "rangers", "figures": 4} for i in (1, 2)]}
        for side in "ab"
    ]
    scenario = load_scenario({"sides": sides, "turns": 3, "options": {"hidden_movement": True}})
    assert all(any(isinstance(event, events.Fired) for event in whole_game(scenario, seed)) for seed in range(3))


def test_it_keeps_to_cover_at_first_but_takes_the_middle_in_time():
    red, blue = [troops("men", "rangers", 24, 41, 6)], [troops("foe", "regulars", 24, 20, 8)]
    fight = Skirmish(red, blue, terrain=[patch("woods", 18, 40, 30, 45)])
    assert fight.play("irregular", 2).unit("men").centre[1] > 40
    assert fight.play("irregular", 30).unit("men").centre[1] < 36


def test_a_remnant_falls_back_into_cover():
    red, blue = [troops("men", "militia", 24, 30, 3)], [troops("foe", "regulars", 24, 19, 12)]
    fight = Skirmish(red, blue, terrain=[patch("crops", 18, 32, 30, 40)]).play("militia", 2)
    assert all(place.areas for place in fight.places("men"))


def test_it_calls_it_a_day_once_it_has_won_and_its_morale_is_at_stake():
    fight = Skirmish([troops("men", "rangers", 24, 35)], [troops("foe", "militia", 24, 10)])
    foe = fight.unit("foe")
    foe.lost, foe.figures = 4, []
    fight.game.draw("red", "irregular")
    assert isinstance(fight.bot.choose(fight.game.view("red")), orders.Action)
    fight.state.standings[0].morale = True
    assert fight.bot.choose(fight.game.view("red")) == orders.EndGame()


def test_a_bots_author_is_told_how_each_goal_stands():
    fight = Skirmish([troops("men", "rangers", 24, 35, 6)], [troops("foe", "militia", 24, 10, 6)])
    foe = fight.unit("foe")
    foe.lost, foe.figures = 4, foe.figures[:2]
    own, theirs = goal_states(fight.game.view("red"))
    assert (own.side, own.id, own.times, own.progress[0].done, own.progress[0].needed) == ("red", "engagement", 1, 4, 4)
    assert (theirs.side, theirs.times, theirs.progress[0].met) == ("blue", 0, False)


def test_a_hidden_chief_goes_forward_with_his_men():
    red = [troops("band", "warriors", 24, 38), {"id": "chief", "profile": "chief", "at": [[24, 41]]}]
    fight = Skirmish(red, [troops("foe", "militia", 24, 2)], options={"hidden_movement": True}, weather="fog")
    assert all(marker.centre[1] < 36 for marker in fight.play("warrior", 4).state.fielded(0))


def test_a_party_lands_though_another_boat_has_the_best_place():
    game = start_game(load_scenario("river-post"), "river-post")
    bots = {side.id: make_bot("scripted", "river-post") for side in game.scenario.sides}
    assert any(figure.boat < 0 for _events in play(game, bots) for figure in game.state.unit("rangers").figures)
