"""The bot that looks ahead: its budget, what it may know, and that looking is of some use."""

from collections import Counter

import pytest
from skirmish import Skirmish, troops

from powderhorn.api import load_scenario, make_bot, orders, start_game
from powderhorn.bots import search
from powderhorn.bots.judgement import WEIGHTS, count, judge
from powderhorn.bots.rollouts import GuessedDice
from powderhorn.bots.search import SearchBot
from powderhorn.model.dice import Dice


def positions(name, seed, every):
    game, bot = start_game(load_scenario(name), seed), make_bot("scripted")
    while game.verdict is None:
        if game.state.phase == "play" and len(game.history) % every == 0:
            yield game.copy()
        game.apply(bot.choose(game.view(game.awaited.side)))


@pytest.fixture(scope="module")
def views():
    return [game.view(game.awaited.side) for game in positions("the-ford", 1, 24)]


def test_the_same_seed_gives_the_same_orders_and_they_are_legal(views):
    first, again = ([SearchBot(7, work=40).choose(view) for view in views] for _ in range(2))
    assert first == again
    assert all(view.allows(order) for view, order in zip(views, first, strict=True))
    assert first != [make_bot("scripted").choose(view) for view in views]


def test_with_no_time_it_plays_nothing_out(views):
    hurried = SearchBot(7, work=10**9, out_of_time=lambda: True)
    assert [hurried.choose(view) for view in views] == [SearchBot(0, work=0).choose(view) for view in views]


@pytest.mark.skipif(not search.__file__.endswith(".py"), reason="a compiled module can't be patched")
def test_it_does_the_work_that_it_is_given(monkeypatch, views):
    done, real = [], search.Rollout
    monkeypatch.setattr(search, "Rollout", lambda *args: done.append(real(*args)) or done[-1])
    spent = []
    for view in views:
        done.clear()
        SearchBot(0, work=30).choose(view)
        assert sum(rollout.actions for rollout in done[:-2]) < 30
        spent.append(sum(rollout.actions for rollout in done))
    assert max(spent) >= 30


def test_what_it_cannot_know_does_not_change_its_order():
    game = next(positions("two-cabins", 2, 1))
    side = game.awaited.side
    while not any(unit.spec.marker for unit in game.state.fielded(1 - game.scenario.side(side).index)):
        game.apply(orders.EndCard())
        side = game.awaited.side
    twins = [game.as_seen_in(game.view(side), Dice(bytes([n]))) for n in range(3)]
    assert len({str(sorted(twin.disguises.items())) for twin in twins}) > 1
    assert len({SearchBot(3, work=60).choose(twin.view(side)) for twin in twins}) == 1


def test_it_takes_the_last_shot_of_a_game_that_it_may_win():
    red, blue = [troops("men", "regulars", 24, 40, 10)], [troops("foe", "militia", 24, 26, 3)]
    fight = Skirmish(red, blue, {"kind": "engagement", "units": ["foe"]}, "deny", turns=1)
    fight.unit("foe").figures.pop()
    fight.unit("foe").lost = 1
    fight.game.draw("red", "regular")
    fight.unit("men").actions = 1
    fight.state.deck.clear()
    view = fight.game.view("red")
    assert isinstance(SearchBot(0, work=200).choose(view).jobs[0], orders.Shoot)


def test_a_position_is_as_good_for_one_side_as_it_is_bad_for_the_other(views):
    assert [judge(view.state, 0) for view in views] == pytest.approx([-judge(view.state, 1) for view in views])
    assert {name for view in views for name in count(view.state, 0)} <= set(WEIGHTS)


def test_guessed_dice_are_fair_from_the_first_roll(views):
    pairs = Counter()
    for guess in range(7200):
        dice = GuessedDice(guess, views[0].state, 0)
        pairs[dice.d6("hit", "men"), dice.d6("hit", "men")] += 1
    assert len(pairs) == 36
    assert 150 < min(pairs.values()) <= max(pairs.values()) < 250
