"""4.6: until a marker is revealed, nothing tells the opponent whether it is a dummy."""

from dataclasses import dataclass
from random import Random

import pytest
from core.fuzz_orders import Scribbler
from core.tables import begin, scenario, unit

from powderhorn import api
from powderhorn.formats.record.codec import encode
from powderhorn.formats.record.snapshots import encode_snapshot
from powderhorn.model import events as ev
from powderhorn.model.dice import Dice
from powderhorn.referee.game import Game
from powderhorn.rules.seeing.hiding import disguised

RED = [unit("line", "regulars", figures=4), unit("lads", "rangers", figures=3, hidden=False), unit("boss", "officer")]
BLUE = [
    unit("bows", "warriors", figures=2, weapons=["bow"]),
    unit("band", "warriors", figures=6),
    unit("sachem", "chief"),
    unit("elder", "chief", weapons=["pistol"]),
]
WOODS = {"kind": "woods", "area": [[0, 6], [30, 6], [30, 14], [0, 14]]}


def twins(seed):
    """In the second game every dummy has changed places with a real unit."""
    battle = scenario(RED, BLUE, table=[30, 30], turns=3, terrain=[WOODS], options={"hidden_movement": True})
    game = begin(battle, seed=seed)
    swapped = dict(game.disguises)
    for dummy in [spec for spec in battle.units if spec.marker and spec.index not in game.disguises]:
        marker = next(marker for marker in game.disguises if swapped.get(marker) in dummy.may_be)
        swapped[dummy.index] = swapped.pop(marker)
    assert set(swapped) != set(game.disguises)
    return game, Game(game.state.copy(), game.dice.copy(), disguised(game.scenario, swapped))


def seen_by(game, side):
    view = game.view(side)
    assert set(vars(view)) == {"state", "side", "secrets", "knows"}
    return encode_snapshot(view.state, Dice(b"")), view.disguises, view.awaited


def answer_to(game, order):
    try:
        return game.view("red").preview(order)
    except (api.Refusal, api.InputError) as error:
        return api.explain(error, game.scenario)


@pytest.mark.parametrize("seed", range(6))
def test_the_opponent_gets_the_same_views_events_previews_and_refusals(seed):
    one, other = twins(seed)
    bots = {"red": api.make_bot("scripted", seed), "blue": api.make_bot("random", seed)}
    second_red = api.make_bot("scripted", seed)
    scribbler = Scribbler(Random(seed), one)
    for _ in range(500):
        for side in ("red", None):
            assert seen_by(one, side) == seen_by(other, side)
        for order in [scribbler.order() for _ in range(20)]:
            assert answer_to(one, order) == answer_to(other, order)
        side = one.awaited.side
        order = bots[side].choose(one.view(side))
        if side == "red":
            assert second_red.choose(other.view(side)) == order
        told = [game.apply(order) for game in (one, other)]
        first = next((i for i, event in enumerate(told[0]) if isinstance(event, ev.Revealed)), None)
        assert encode(told[0][:first]) == encode(told[1][:first])
        if first is not None:
            assert told[0][first].marker == told[1][first].marker
            break
    assert first is not None
    assert len(one.history) > 10


def test_no_marker_is_always_the_dummy_and_there_is_one_for_every_two_units():
    battle = scenario(RED, BLUE[:2], options={"hidden_movement": True})
    markers = {spec.index for spec in battle.units if spec.marker}
    dummies = [markers - set(begin(battle, seed=seed).disguises) for seed in range(30)]
    assert {len(found) for found in dummies} == {1}
    assert set().union(*dummies) == markers


@dataclass(frozen=True)
class Whispered(ev.Event):
    side: str

    def seen_by(self):
        return (self.side,)


def briefed_game():
    sides = [
        {"id": side, "briefing": f"Orders for {side}", "units": [unit(f"{side}s", "militia", figures=4)]}
        for side in ("red", "blue")
    ]
    game = api.start_game(api.load_scenario({"sides": sides}), 1)
    game.latest.events.append(Whispered("1.1", "red"))
    return game


@pytest.mark.parametrize(
    ("side", "also", "known"),
    [("red", (), ["red"]), ("blue", (), ["blue"]), (None, (), []), (None, ("red", "blue"), ["red", "blue"])],
)
def test_a_view_and_a_copy_made_from_it_hold_only_the_texts_and_events_that_it_may_know(side, also, known):
    game = briefed_game()
    view = game.view(side, also)
    copy = game.as_seen_in(view, Dice(b"other"))
    for seen, told in [(view.state.scenario, view.told(game.latest.events)), (copy.scenario, copy.latest.events)]:
        assert [name for name in ("red", "blue") if f"Orders for {name}" in seen.source + str(seen.texts)] == known
        assert any(isinstance(event, Whispered) for event in told) == ("red" in known)


def test_the_end_shows_every_secret():
    game = briefed_game()
    whisper = game.latest.events
    game.rule(api.orders.Resign("red"))
    view = game.view("blue")
    assert (view.told(whisper), "red.briefing" in view.state.scenario.texts) == (whisper, True)
