"""Losses, kills and idle time are read from what happened."""

import pytest
from quick_battles import volleys

from powderhorn.api import events as ev
from powderhorn.api import load_scenario, make_bot, play, start_game
from powderhorn.laboratory.notes import notes_on


def lost(unit, cause, count=1):
    return ev.Lost("", unit, cause, tuple(range(count)), ((1.0, 2.0),) * count)


def notes(*events):
    return notes_on(start_game(load_scenario(volleys()), 0), list(events))


MELEE = ev.Fought("", 1, (ev.Blows("line", (), (), False), ev.Blows("foe", (), (), False)))


@pytest.mark.parametrize(
    ("events", "kills"),
    [
        ([ev.Fired("", "line", "foe", "musket", (), (), ()), lost("foe", "shot", 2), lost("foe", "rout")], {"line": 2}),
        ([MELEE, lost("line", "melee"), lost("foe", "melee"), lost("foe", "parting")], {"line": 2, "foe": 1}),
        ([ev.Exploded("", "line", "fuse", (0, 0), 1, ()), lost("line", "blast"), lost("foe", "blast")], {"line": 1}),
        ([ev.Torched("", "foe", "hut", 1, 1, 1), MELEE, ev.Destroyed("", "hut", 0), lost("line", "wreck")], {"foe": 1}),
    ],
)
def test_kills_go_to_whoever_dealt_them(events, kills):
    assert notes(*events).kills == kills


def test_those_who_flee_are_lost_but_do_not_fall():
    found = notes(lost("foe", "fled", 2), lost("foe", "rout"))
    assert (found.losses, found.falls) == ({"foe": 3}, [(1, (1.0, 2.0))])


def test_an_action_is_idle_whether_it_is_spent_waiting_or_not_taken():
    card = ev.CardDrawn("", "red", "regular", 2, ("line",))
    found = notes(card, ev.Acted("", "line", False), ev.Acted("", "line", True), card)
    assert (found.given, found.used) == ({"line": 4}, {"line": 1})


def test_a_game_with_hidden_markers_adds_up():
    game = start_game(load_scenario("two-cabins"), 3)
    events = [
        event for happened in play(game, {side.id: make_bot() for side in game.scenario.sides}) for event in happened
    ]
    found = notes_on(game, game.history[0].events + events)
    units = [unit for unit in game.state.units if not unit.spec.marker]
    assert +found.losses == {unit.id: unit.lost for unit in units if unit.lost}
    assert all(0 < found.used[unit.id] <= found.given[unit.id] for unit in units if unit.spec.hidden)
    moved = [event for event in events if isinstance(event, ev.Acted) and not event.idle]
    assert sum(found.used[unit.id] for unit in units) > len([event for event in moved if "marker" not in event.unit])
    killed = [event for event in events if isinstance(event, ev.Lost) and event.cause in ("shot", "melee", "parting")]
    assert found.kills.total() >= sum(len(event.figures) for event in killed) > 0


def test_those_who_rout_or_flee_are_counted():
    assert notes(lost("foe", "shot"), lost("foe", "fled"), lost("foe", "rout")).ran == {"foe": 2}


def test_waiting_is_not_idle_once_the_enemy_is_gone():
    card, waits = ev.CardDrawn("", "red", "regular", 2, ("line",)), ev.Acted("", "line", True)
    found = notes(card, ev.Acted("", "line", False), lost("foe", "shot", 3), waits, card, waits, waits)
    assert found.given == found.used == {"line": 1}


def test_waiting_for_the_enemys_reserve_is_not_idle():
    battle = volleys()
    battle["sides"][1]["units"].append({"id": "late", "profile": "regulars", "figures": 1, "reserve": {}})
    card = ev.CardDrawn("", "red", "regular", 2, ("line",))
    events = [lost("foe", "shot", 3), card, ev.Acted("", "late", False), card]
    assert notes_on(start_game(load_scenario(battle), 0), events).given == {"line": 2}
