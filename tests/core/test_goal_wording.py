"""What the panel of goals and the verdict say of a goal."""

from tables import unit

from powderhorn import load_scenario, orders, start_game
from powderhorn.wording.goals.scoring import goal_text, progress_of, verdict_text


def begun(goals, plot="pacifist"):
    red = {"id": "red", "goals": goals, "units": [unit("major", "officer", (30, 44), side_plot=plot)]}
    red["units"].append(unit("line", "regulars", (10, 44)))
    blue = {"id": "blue", "units": [{"id": "foe", "profile": "regulars", "figures": 8, "row": [[10, 4], [17, 4]]}]}
    objects = [{"id": "cart", "at": [20, 20], "hauled": 4}]
    return start_game(load_scenario({"sides": [red, blue], "objects": objects, "turns": 1}), 1)


def test_each_part_of_a_plot_says_what_it_is_about():
    game = begun([], "hateful_heart")
    assert [part.text for part in progress_of(game.state, game.scenario.sides[0].goals[-1])] == [
        "Blue, lost to Major (by shooting or in melee; each in melee counts 2): 0 of 6",
        "Major: surviving. Met so far.",
    ]


def test_a_plot_that_is_denied_is_said_plainly():
    game = begun([{"if": {"not": {"plot_met": "blue"}}}])
    assert goal_text(game.scenario, game.scenario.sides[0].goals[0]) == "No side plot of Blue succeeds."


def test_ways_out_are_alternatives_and_denial_is_of_points():
    game = begun([{"if": {"left": "cart", "through": ["south", "west"], "by": "red"}}, {"objective": "deny"}])
    assert [goal_text(game.scenario, goal) for goal in game.scenario.sides[0].goals[:2]] == [
        "Cart: off the table through the south edge or the west edge in the hands of Red.",
        "Keep the enemy from gaining any points.",
    ]


def test_a_score_below_nothing_has_a_true_minus():
    game = begun([{"if": {"alive": "major"}, "points": -3}])
    while game.verdict is None:
        game.apply(orders.EndCard())
    assert verdict_text(game.scenario, game.verdict) == "Victory for Blue, on points: 0 : −1."
