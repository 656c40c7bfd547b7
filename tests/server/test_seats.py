"""Links, who may do what with them, and hearing news."""

import pytest
from linked import WAIT
from served import DUEL
from starlette.websockets import WebSocketDisconnect

from powderhorn.app.games import match


def closed_with(listening):
    with pytest.raises(WebSocketDisconnect) as closed, listening as socket:
        for _news in range(5):
            socket.receive_json()
    return closed.value.code


def test_one_browser_holds_only_seats_that_share_their_secrets(table):
    for who, seat in [("ann", "blue"), ("ann", "umpire"), ("umpire", "ann")]:
        table.refuses(409, "already sits", lambda who=who, seat=seat: table.join(who, table.tokens[seat]))
    assert table.join("ann", table.tokens["spectator"]).json()["seat"] == table.numbers["ann"]
    assert "as well" in table.join("ann", table.tokens["bob"]).json()["question"]
    assert sum(seat["yours"] for seat in table.seen_by("ann")["company"]["seats"]) == 1
    table.ask("ann", "POST", "/api/seats", {"token": table.tokens["bob"], "also": True}).raise_for_status()
    assert table.seen_by("ann")["frame"]["awaited"]["units"] == ["first", "second"]


def test_a_new_link_turns_out_the_holder_of_the_old(table):
    route = f"seats/{table.numbers['ann']}/link"
    table.refuses(403, "Only the host", lambda: table.ask("umpire", "POST", route))
    with pytest.raises(WebSocketDisconnect) as closed, table.listen("ann") as socket:
        socket.receive_json()
        token = table.ask("host", "POST", route).json()["token"]
        socket.receive_json()
    assert closed.value.code == 4404
    assert [table.join("ann", table.tokens["ann"]).status_code, table.give("ann", WAIT).status_code] == [404, 404]
    table.join("cat", token).raise_for_status()
    table.give("cat", WAIT).raise_for_status()


def test_a_player_leaves_and_only_the_host_deletes(table):
    assert table.ask("ann", "DELETE", "").status_code == 204
    assert [len(table.ask(who, "GET", "/api/games").json()) for who in ("ann", "bob")] == [0, 1]
    table.join("ann", table.tokens["ann"]).raise_for_status()
    assert table.ask("host", "DELETE", "").status_code == 204
    assert [table.ask("bob", "GET", "").status_code, table.join("ann", table.tokens["ann"]).status_code] == [404, 404]


@pytest.mark.parametrize(("who", "status"), [("spectator", 403), ("host", 403), ("stranger", 404)])
def test_whoever_does_not_play_changes_nothing(table, who, status):
    table.post("ann", "proposals", kind="resign").raise_for_status()
    table.refuses(status, "", lambda: table.give(who, WAIT))
    table.refuses(status, "", lambda: table.post(who, "proposals", kind="resign"))
    table.refuses(status, "", lambda: table.answer(who))
    table.refuses(status, "", lambda: table.post(who, "rulings", unit="foe", figures=[1]))


def test_changes_are_the_orders_since_or_else_the_whole_log(client, monkeypatch, request):
    monkeypatch.setattr(match, "_RECENT", 2)
    table = request.getfixturevalue("table")
    steps = [table.give(table.awaited()[0], WAIT).json()["steps"] for _order in range(3)]
    now = table.match.revision

    def since(revision):
        return table.ask("spectator", "GET", f"changes?since={revision}").json()

    assert (since(now)["steps"], since(now - 2)["steps"]) == ([], steps[1] + steps[2])
    assert "log" not in since(now - 2)
    assert since(now - 3)["log"] == since(now + 1)["log"] == table.seen_by()["log"]


def test_each_seat_hears_of_an_order_in_its_own_language(table):
    revision = table.match.revision
    english = table.give("ann", {"unit": "first", "do": {"shoot": "foe"}}).json()["steps"]
    table.client.headers["Accept-Language"] = "ru"
    assert table.ask("blue", "GET", f"changes?since={revision}").json()["steps"] != english


def test_news_goes_only_to_a_seat_on_our_own_site(table):
    with table.listen("spectator", Origin="http://127.0.0.1:1757") as socket:
        assert socket.receive_json() == {"seats": True, "revision": table.match.revision}
        revision = table.give("ann", WAIT).json()["revision"]
        assert socket.receive_json()["revision"] == revision
    assert closed_with(table.listen("ann", Origin="http://elsewhere.example")) == 1008
    assert closed_with(table.listen("ann", Host="elsewhere.example")) == 1008
    assert closed_with(table.listen("stranger")) == 4404


def test_news_brings_the_changes_that_the_seat_would_ask_for_but_not_to_who_gave_the_order(table):
    with table.listen("blue") as blue:
        since = blue.receive_json()["revision"]
        table.give("ann", {"unit": "first", "do": {"shoot": "foe"}})
        news = blue.receive_json()
        assert news == {"revision": since + 1, "since": since, "changes": news["changes"]}
        assert news["changes"] == table.ask("blue", "GET", f"changes?since={since}").json()
    who = table.awaited()[0]
    with table.listen(who) as own:
        own.receive_json()
        table.give(who, WAIT)
        assert own.receive_json() == {"revision": since + 2}


@pytest.mark.parametrize("names", [("Bob", "bob"), ("Umpire", "")])
def test_no_two_seats_have_one_name(client, names):
    players = {side: [{"player": "human", "name": name}] for side, name in zip(("red", "blue"), names, strict=True)}
    answer = client.post("/api/games", json={"scenario": DUEL, "players": players, "links": True})
    assert (answer.status_code, "its own name" in answer.json()["error"]) == (400, True)
