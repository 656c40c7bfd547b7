"""A server that is open to others. No address is opened: the test client only says that it comes from one."""

from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from fastapi.testclient import TestClient
from linked import COMMANDS, SKIRMISH, WAIT, Table, command, cookie, line
from served import HOME, as_owner

from powderhorn.app import limits, requests
from powderhorn.app.games import matches
from powderhorn.routes.route import MOST_BYTES
from powderhorn.server import limits as rates
from powderhorn.server import live
from powderhorn.server.app import create_app
from powderhorn.server.guards import Guards

PLAYERS = {"red": "human", "blue": "human"}
WAYS = {"network": ({"host": "0.0.0.0"}, "192.0.2.7"), "proxy": ({"public_url": "https://games.example"}, "127.0.0.1")}


@pytest.fixture
def client(request, tmp_path, monkeypatch):
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: 0.0))
    flags, address = WAYS[getattr(request, "param", "network")]
    with TestClient(create_app(tmp_path, **flags), base_url=HOME, client=(address, 5000)) as client:
        yield client


def start(table, scenario=SKIRMISH, players=PLAYERS, who="host"):
    return table.ask(who, "POST", "/api/games", {"scenario": scenario, "players": players})


@pytest.mark.parametrize("client", WAYS, indirect=True)
def test_a_visitor_has_no_laboratory_and_nothing_of_anyone_elses(table):
    for method, path in [
        ("GET", "/lab"),
        ("POST", "/api/lab/runs"),
        ("POST", "/api/lab/files"),
        ("GET", "/api/lab/runs/1"),
    ]:
        assert table.ask("host", method, path).status_code == 403
    tally = table.ask("host", "POST", "/api/companion", {"scenario": "the-ford"}).json()["id"]
    for page, key in [("/", table.key), ("/api/games", table.key), ("/companion", tally)]:
        assert [key in table.ask(who, "GET", page).text for who in ("host", "stranger")] == [True, False]
    for method in ("GET", "DELETE"):
        assert table.ask("stranger", method, f"/api/companion/{tally}").status_code == 404
    for method, route in [("GET", ""), ("GET", "record"), ("GET", "seats"), ("POST", "seats/0/link"), ("DELETE", "")]:
        table.refuses(404, "no seat", lambda method=method, route=route: table.ask("stranger", method, route))
    assert table.ask("host", "GET", f"/api/companion/{tally}").status_code == 200


def test_a_request_is_refused_by_its_headers_alone(table):
    def post(path, **headers):
        answer = table.client.post(path, headers={name.replace("_", "-"): str(v) for name, v in headers.items()})
        return answer.status_code, answer.json()["error"]

    too_large = "The request is too large: the limit is {} MB."
    assert post("/api/games", content_length=MOST_BYTES + 1) == (413, too_large.format(2))
    assert post("/api/records", content_length=limits.MOST_RECORD_BYTES + 1) == (413, too_large.format(64))
    assert post("/api/games", transfer_encoding="chunked") == (411, "A request must state its length.")
    assert post("/api/games", origin="http://elsewhere.example")[0] == 403
    assert post("/api/games", host="elsewhere.example")[0] == 400
    as_owner(table.client)
    assert post("/api/records", content_length=200_000_001) == (413, too_large.format(200))


def test_a_battle_that_is_too_big(table):
    horde = [{"id": f"u{i}", "profile": "militia", "figures": 20} for i in range(limits.MOST_FIGURES // 20)]
    crowded = {
        "table": [100, 100],
        "sides": [{"id": "red", "deploy": [0, 30, 100, 60], "units": horde}, SKIRMISH["sides"][1]],
    }
    rocks = [{"kind": "rocks", "area": [[30, 30], [31, 30], [31, 31]]}] * (limits.MOST_PIECES + 1)
    for scenario in (crowded, {**SKIRMISH, "terrain": rocks}):
        table.refuses(413, "at most 500 figures and 300 pieces", lambda scenario=scenario: start(table, scenario))
    many = {"red": [command("ann", "first")] * (requests.MOST_COMMANDS + 1), "blue": "human"}
    table.refuses(400, "at most 8", lambda: start(table, players=many))


def test_too_many_games_however_they_are_started(table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OWN_GAMES", 1)
    monkeypatch.setattr(limits, "MOST_GAMES", 2)
    record = table.ask("host", "GET", "record").json()
    branch, tally = {"step": 0, "players": PLAYERS}, {"scenario": "the-ford"}
    for path, body in [("branches", branch), ("/api/records", record), ("/api/companion", tally)]:
        table.refuses(429, "Delete one first", lambda path=path, body=body: table.ask("host", "POST", path, body))
    table.refuses(429, "Delete one first", lambda: start(table))
    assert start(table, who="ann").status_code == 201
    table.refuses(429, "it is full", lambda: start(table, who="bob"))


def test_a_game_that_is_too_long_can_only_be_ended(table, monkeypatch):
    table.give("ann", WAIT).raise_for_status()
    steps, record = len(table.match.game.history), table.ask("host", "GET", "record").json()
    monkeypatch.setattr(matches, "MOST_STEPS", steps - 1)
    table.refuses(422, "at most", lambda: table.ask("host", "POST", "/api/records", record))
    monkeypatch.setattr(matches, "MOST_STEPS", steps)
    table.refuses(422, "at most", lambda: table.give("bob", WAIT))
    assert table.post("blue", "proposals", kind="resign").json()["frame"]["verdict"]


@pytest.mark.parametrize(
    ("path", "burst"), [("/static/none", 1000), ("/api/games/none/record", 60), ("/api/editor/sights", 480)]
)
def test_too_many_requests_from_one_address(client, monkeypatch, path, burst):
    guard = client.app.middleware_stack
    while not isinstance(guard, Guards):
        guard = guard.app
    for _request in range(burst - 2):  # quicker than asking
        (guard.requests if burst == 1000 else client.app.state.heavy_requests).wait_for(
            "192.0.2.7", 60 / burst if burst < 1000 else 1
        )
    method = "POST" if "editor" in path else "GET"
    statuses = [client.request(method, path).status_code for _request in range(2)]
    refused = client.request(method, path)
    assert (429 in statuses, refused.status_code, refused.headers["Retry-After"]) == (False, 429, "1")
    assert (
        TestClient(client.app, base_url=HOME, client=("192.0.2.8", 5000)).request(method, path).status_code
        == statuses[0]
    )
    monkeypatch.setattr(rates.time, "monotonic", lambda: 1.0)
    assert client.request(method, path).status_code == statuses[0]


def test_too_many_live_connections(table, monkeypatch):
    monkeypatch.setattr(live, "MOST_LISTENERS", rates.MOST_TABS + 1)
    with ExitStack() as stack:
        whos = ["ann"] * (rates.MOST_TABS + 1) + ["bob", "blue"]
        codes = [stack.enter_context(table.listen(who)).receive().get("code") for who in whos]
    assert codes == [None] * rates.MOST_TABS + [4429, None, 4429]


def test_what_people_type_stays_text_on_every_page(client):
    markup = "<x-tag a='\"'>&![](x)"
    named = {"name": markup, "briefing": markup}
    units = [{**line("first", 10, 10), "name": markup}, line("second", 20, 10)]
    house = {"id": "house", "name": markup, "rect": [30, 30, 5, 4]}
    sides = [{"id": "red", **named, "units": units}, SKIRMISH["sides"][1]]
    players = {**COMMANDS, "red": [command(markup, "first"), command("bob", "second")]}
    table = Table(client, {**named, "summary": markup, "buildings": [house], "sides": sides}, players)
    table.post("umpire", "rulings", unit="first", figures=[1], remark=markup).raise_for_status()
    pages = ["/", f"/odds?game={table.key}&weapon={quote(markup)}&question=shoot", f"/scenarios/{markup}"]
    pages += [f"/games/{table.key}{page}" for page in ("", "/seats", "/replay", "/report", "/print")]
    for page in pages:
        text = table.ask(markup, "GET", page).text
        assert "<x-tag" not in text, page
        assert "&lt;x-tag" in text or page.startswith("/odds"), page
    assert client.get(table.path, headers=cookie("bob")).headers["X-Content-Type-Options"] == "nosniff"
