"""Two games that differ only in their secrets must send a seat the very same bytes."""

import base64
import hashlib
import itertools
import random
import re
import secrets
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from linked import WAIT, Table, line
from served import HOME

from powderhorn.api import start_game
from powderhorn.model.dice import commitment
from powderhorn.server import answers, club, pages, replays, routes, store
from powderhorn.server.app import create_app
from powderhorn.server.match import Match
from powderhorn.server.printing import routes as printing

BANDS = ["wolves", "bears", "hawks"]
LINES = [line("left", 10, 10, 4), line("right", 20, 10, 4)]
SCOUTS = [{"id": key, "profile": "warriors", "figures": 3 + i} for i, key in enumerate(BANDS)]
PICKET = line("picket", 13, 20, 8)
AMBUSH = {
    "table": [120, 120],
    "options": {"hidden_movement": True},
    "terrain": [{"kind": "woods", "area": [[60, 60], [120, 60], [120, 120], [60, 120]]}],
    "sides": [{"id": "red", "units": LINES}, {"id": "blue", "deploy": [90, 90, 30, 30], "units": [PICKET, *SCOUTS]}],
}
PLAYERS = {
    "red": [{"player": "human", "name": key, "units": [key]} for key in ("left", "right")],
    "blue": [
        {"player": "human", "name": "north", "units": ["picket", "wolves"]},
        {"player": "human", "name": "south", "units": ["bears", "hawks"]},
    ],
}
MARKERS = [f"blue-marker-{number}" for number in range(1, 5)]
SEED, OTHER_SEED = (hashlib.md5(word).digest() for word in (b"one", b"other"))
OUTSIDERS = ["left", "spectator", "host"]


def dealt(scenario, twin):
    """The twin has another dummy, and each unit behind another marker."""
    game = start_game(scenario, "ambush")
    markers = [spec.index for spec in scenario.units if spec.marker]
    hidden = [spec.index for spec in scenario.units if spec.id in BANDS]
    game.disguises = dict(zip(markers[twin:], hidden, strict=False))
    game.dice.seed = game.latest.dice.seed = SEED
    return game


@contextmanager
def future(game, seed):
    """The same past, but other cards and dice to come."""
    every = [game.dice, *(entry.dice for entry in game.history)]
    for dice in every:
        dice.seed = seed
    yield
    for dice in every:
        dice.seed = SEED


def whole(answer):
    return b"\n".join([b"%d" % answer.status_code, *map(b": ".join, answer.headers.raw), answer.content])


def questions(table):
    """Every route that has to do with a game, asked so that it changes nothing in this one."""
    key, at = table.key, {"revision": table.match.revision}
    for page in ("", "/seats", "/replay", "/report", "/rules", "/print"):
        yield "GET", f"/games/{key}{page}", None
    for path in ("/", "/api/games", f"/odds?game={key}", "", "seats", "moments", "replay", "record", "changes?since=0"):
        yield "GET", path, None
    yield "POST", "advice", at
    for unit in ["left", *MARKERS[::3], BANDS[0]]:
        yield "POST", "menu", {**at, "unit": unit}
        yield "POST", "plan", {**at, "unit": unit, "to": [14, 14]}
        yield "POST", "sight", {**at, "unit": unit}
        yield "POST", "rulings", {**at, "unit": unit, "figures": [1]}
        if unit != "left":
            for order in ({"reveal": unit}, {"unit": unit, "do": []}, {"unit": "left", "do": {"shoot": unit}}):
                yield "POST", "orders", {**at, "order": order}
    for route, more in [("undo", {}), ("replies", {}), ("answers", {"proposal": "", "agree": True})]:
        yield "POST", route, {**at, **more}
    yield "POST", "proposals", {**at, "kind": "rewind", "step": 999}
    yield "POST", "seats/99/link", None
    yield "POST", "branches", {"step": at["revision"], "players": {"red": "human", "blue": "human"}}


def look_round(table, who):
    for method, path, body in questions(table):
        answer = table.ask(who, method, path, body)
        yield f"{who} {method} {path}", whole(answer)
        if path == "branches":  # it holds both sides there, and so can read everything
            branch = f"/api/games/{answer.raise_for_status().json()['id']}"
            for path in (branch, f"{branch}/record"):
                yield f"{who} {path}", whole(table.ask(who, "GET", path))


def next_order(table, who, number):
    game = table.match.game
    unit = game.state.unit(table.match.ready()[table.numbers[who]][0])
    hidden = game.disguises.get(unit.spec.index)
    name = unit.id if hidden is None else game.state.units[hidden].id  # its owner may call it by its true name
    if game.awaited.kind == "deploy":
        return {"deploy": name, "at": [[95 + 5 * number, 110]]}
    if unit.spec.marker:
        x, y = unit.figures[0].place.at
        return {"unit": name, "do": {"move": [[x, y - 1]]}}
    job = {"reload": True} if unit.figures[0].reload else {"shoot": "right" if unit.id == "picket" else "picket"}
    return {"unit": unit.id, "do": job}


def transcript(folder, twin, orders=20, outsiders=OUTSIDERS):
    """The table, and all that was sent to those who may not know blue's secrets."""
    sent = []
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setattr(secrets, "token_bytes", random.Random(1).randbytes)
        patch.setattr(store, "time", SimpleNamespace(time=itertools.count(1e9).__next__))
        patch.setattr(routes, "start_game", lambda scenario: dealt(scenario, twin))
        client = stack.enter_context(TestClient(create_app(folder), base_url=HOME))
        table = Table(client, AMBUSH, PLAYERS)
        socket = stack.enter_context(table.listen(outsiders[0]))
        sent.append(("live", socket.receive_text().encode()))
        for number in range(orders):
            who, revision = table.awaited()[0], table.match.revision
            answer = table.give(who, next_order(table, who, number))
            answer = answer if answer.status_code == 200 else table.give(who, WAIT).raise_for_status()
            sent += [(f"{who} orders", whole(answer))] if who in outsiders else []
            sent.append(("live", socket.receive_text().encode()))
            with future(table.match.game, OTHER_SEED if twin else SEED):
                for who in outsiders:
                    sent.append((f"{who} changes", whole(table.ask(who, "GET", f"changes?since={revision}"))))
                    if (number == orders - 1 and who != "host") or (number == 1 and who != "spectator"):
                        sent += look_round(table, who)
        table.stored = b"".join(path.read_bytes() for path in folder.iterdir())
        table.last, table.asked = table.match, list(questions(table))
        table.blues_view = table.seen_by("north")["frame"]
    other, own = commitment(OTHER_SEED).encode(), commitment(SEED).encode()
    return table, [(label, data.replace(other, own)) for label, data in sent]


def differences(one, other):
    return [label for (label, ours), (_label, theirs) in zip(one, other, strict=True) if ours != theirs]


def spellings(secret):
    based = [code(secret).rstrip(b"=")[:-1] for code in (base64.b64encode, base64.urlsafe_b64encode, base64.b32encode)]
    numbers = [str(int.from_bytes(secret, order)) for order in ("big", "little")]
    lists = [separator.join(map(str, secret)) for separator in (",", ", ")]
    texts = [secret.hex(), secret.hex().upper(), repr(secret)[2:-1], *numbers, *lists]
    return [secret, *based, *(text.encode() for text in texts)]


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    return [transcript(tmp_path_factory.mktemp("twin"), twin) for twin in (0, 1)]


def test_what_a_seat_is_sent_does_not_depend_on_a_secret(twins):
    (table, sent), (twin, twins_sent) = twins
    assert differences(sent, twins_sent) == []
    assert table.blues_view != twin.blues_view
    assert any(label == "live" and b'"frame"' in data for label, data in sent)
    happened = [event for entry in table.last.game.history for event in entry.events]
    assert "Fired" in [type(event).__name__ for event in happened]
    assert any(type(event).__name__ == "Moved" and event.unit in MARKERS for event in happened)


def test_every_route_of_a_game_is_read(twins):
    table = twins[0][0]
    asked = [path if path.startswith("/") else f"{table.path}/{path}" for _method, path, _body in table.asked]
    asked = {re.sub(r"\?.*|/$", "", path).replace(table.key, "{key}").replace("/99/", "/{number}/") for path in asked}
    routers = [routes.busy, *(module.router for module in (routes, replays, club, pages, printing))]
    offered = {route.path for router in routers for route in router.routes if "{key}" in route.path}
    assert offered - asked == {"/api/games/{key}/live"}


def test_no_seed_and_no_token_is_sent_or_a_token_stored(twins):
    for table, sent in twins:
        tokens = [token.encode() for token in table.tokens.values()]
        hashes = [hashlib.sha256(token).hexdigest().encode() for token in tokens]
        holders = [holder.encode() for seat in table.last.seats for holder in seat.holders]
        everything = b"\n".join(data for _label, data in sent)
        for secret in [*spellings(SEED), *spellings(OTHER_SEED), *tokens, *hashes, *holders]:
            assert secret not in everything
        assert all(digest in table.stored for digest in hashes)
        for token in tokens:
            assert not any(
                text in table.stored for text in [token, *spellings(base64.urlsafe_b64decode(token + b"=="))]
            )


def next_card(matches, match, player):
    return {"next": match.game.dice.copy().pick("card", 1000)}


@pytest.mark.parametrize(
    ("owner", "name", "leak", "where"),
    [
        (answers, "company", next_card, "changes"),
        (Match, "known_to", lambda match, player: ["red", "blue"], "record"),
    ],
)
def test_a_leak_would_be_found(tmp_path, monkeypatch, owner, name, leak, where):
    monkeypatch.setattr(owner, name, leak)
    one, other = (transcript(tmp_path / str(twin), twin, 1, ["spectator"])[1] for twin in (0, 1))
    assert any(where in label for label in differences(one, other))


def test_the_seed_at_the_end_is_the_one_promised_at_the_start(client):
    table = Table(
        client,
        {**AMBUSH, "sides": [AMBUSH["sides"][0], {"id": "blue", "units": [PICKET]}]},
        {"red": "human", "blue": "human"},
    )
    promised = table.seen_by("spectator")["dice"]
    assert promised["seed"] is None
    while table.awaited():
        table.give(table.awaited()[0], WAIT).raise_for_status()
    shown, record = table.seen_by("spectator")["dice"], table.ask("spectator", "GET", "record").json()
    assert hashlib.sha256(bytes.fromhex(shown["seed"])).hexdigest() == promised["commitment"] == record["commitment"]
    assert record["seed"] == shown["seed"]
