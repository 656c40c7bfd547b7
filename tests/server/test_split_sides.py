"""Several commands on one side, and the computer among them."""

import time

from fastapi.testclient import TestClient
from linked import COMMANDS, SKIRMISH, WAIT, Table, command, line
from served import HOME

from powderhorn.server.app import create_app


def until(done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_unit_obeys_only_its_own_command(table):
    table.refuses(403, "another command: bob", lambda: table.give("ann", {"unit": "second", "do": []}))
    table.refuses(422, "not yours", lambda: table.give("blue", {"unit": "second", "do": []}))
    assert [table.seen_by(who)["frame"]["awaited"]["units"] for who in ("ann", "bob")] == [["first"], ["second"]]


def test_a_begun_activation_is_not_cut_short_by_a_fellow(table):
    assert table.match.game.state.card.actions > 1
    table.give("ann", {"unit": "first", "do": {"move": [[10, 11], [11, 11]]}}).raise_for_status()
    for order in ({"unit": "second", "do": []}, WAIT):
        table.refuses(422, "act first: ann", lambda order=order: table.give("bob", order))
    table.refuses(422, "taken back", lambda: table.post("bob", "undo"))
    table.post("ann", "undo").raise_for_status()
    assert table.awaited() == ["ann", "bob"]


def test_one_command_ends_the_card_only_for_itself(table):
    deck = len(table.match.game.state.deck)
    table.give("ann", WAIT).raise_for_status()
    assert (table.awaited(), len(table.match.game.state.deck)) == (["bob"], deck)
    table.refuses(422, "act first: bob", lambda: table.give("ann", WAIT))
    table.give("bob", WAIT).raise_for_status()
    assert len(table.match.game.state.deck) != deck


def test_a_bot_deploys_and_plays_only_its_own_command(client):
    units = [{"id": key, "profile": "regulars", "figures": 2} for key in ("first", "second")]
    sides = [{"id": "red", "deploy": [0, 0, 40, 6], "units": units}, {"id": "blue", "units": [line("foe", 12, 40)]}]
    players = {"red": [command("ann", "first"), command("bot", "second", player="scripted")], "blue": "human"}
    table = Table(client, {"sides": sides}, players)
    until(table.awaited)
    assert [bool(table.match.game.state.unit(key).figures) for key in ("first", "second")] == [False, True]
    table.give("ann", {"deploy": "first", "at": [[1, 1], [2, 1]]}).raise_for_status()
    until(table.awaited)
    while table.awaited() != ["ann"]:
        table.give("blue", WAIT).raise_for_status()
        until(table.awaited)
    ordered = [getattr(entry.order, "unit", None) for entry in table.match.game.history]
    assert (ordered.count("first"), ordered.count("second") > 1) == (1, True)
    table.refuses(403, "another command", lambda: table.give("ann", {"unit": "second", "do": []}))


def test_the_server_takes_up_a_bots_move_after_a_restart(tmp_path):
    app = create_app(tmp_path)
    app.state.application.matches.on_bots_move = lambda _key: None  # as if it were stopped just then
    with TestClient(app, base_url=HOME) as client:
        table = Table(client, SKIRMISH, {**COMMANDS, "blue": "scripted"})
        while table.awaited():
            table.give(table.awaited()[0], WAIT).raise_for_status()
        revision = table.match.bot_awaited() and table.match.revision
    with TestClient(create_app(tmp_path), base_url=HOME) as table.client:
        until(table.awaited)
        assert table.match.revision > revision
