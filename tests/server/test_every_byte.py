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
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from linked import WAIT, Table, line
from served import HOME

from powderhorn.api import start_game
from powderhorn.app.games import answers, matches, playing, viewpoint
from powderhorn.app.storage import store
from powderhorn.model.dice import commitment
from powderhorn.rules.seeing.hiding import disguised
from powderhorn.server.app import create_app

BANDS = ["wolves", "bears", "hawks"]
LINES = [line("left", 10, 10, 4), line("right", 20, 10, 4)]
SCOUTS = [{"id": key, "profile": "warriors", "figures": 3 + i} for i, key in enumerate(BANDS)]
PICKET = line("picket", 13, 20, 8)
PASSWORD = "Strike-at-moonrise"
AMBUSH = {
    "table": [120, 120],
    "options": {"hidden_movement": True},
    "terrain": [{"kind": "woods", "area": [[60, 60], [120, 60], [120, 120], [60, 120]]}],
    "sides": [
        {"id": "red", "units": LINES},
        {"id": "blue", "briefing": PASSWORD, "deploy": [90, 90, 30, 30], "units": [PICKET, *SCOUTS]},
    ],
}
PLAYERS = {
    "red": [{"player": "human", "name": key, "units": [key]} for key in ("left", "right")],
    "blue": [
        {"player": "human", "name": "north", "units": ["picket", "wolves"]},
        {"player": "human", "name": "south", "units": ["bears", "hawks"]},
    ],
}
MARKERS = [f"blue-marker-{number}" for number in range(1, 5)]
UNITS = ("left", *MARKERS[::3], BANDS[0])  # that requests ask about
SEED, OTHER_SEED = (hashlib.md5(word).digest() for word in (b"one", b"other"))
OUTSIDERS = ["left", "spectator", "host"]
# A value for each field that a request about a game may need.
FIELDS = {"to": [14, 14], "figures": [1], "kind": "rewind", "proposal": "", "agree": True, "tokens": []}


def dealt(scenario, twin):
    """The twin has another dummy, and each unit behind another marker."""
    game = start_game(scenario, "ambush")
    markers = [spec.index for spec in game.scenario.units if spec.marker]
    hidden = [spec.index for spec in scenario.units if spec.id in BANDS]
    game.secrets = disguised(game.scenario, dict(zip(markers[twin:], hidden, strict=False)))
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


def bodies(route, revision, units):
    """Each changes nothing in this game. A field that has no value here is a KeyError, so no route is skipped."""
    if route.body_field is None:
        return [None]
    fields = route.body_field.field_info.annotation.model_fields
    values = {**FIELDS, "revision": revision, "step": revision, "players": {"red": "human", "blue": "human"}}
    needed = [name for name, field in fields.items() if field.is_required() or name == "step"]
    found = []
    for unit in units:
        orders = [{"reveal": unit}, {"unit": unit, "do": []}, {"unit": "left", "do": {"shoot": unit}}]
        for order in orders[2:] if unit == "left" else orders:
            body = {name: {**values, "unit": unit, "order": order}[name] for name in needed}
            found += [body] * (body not in found)
    return found


def questions(table, units=UNITS):
    """Every GET that the server has, and every POST about a game."""
    for route in iter_route_contexts(table.client.app.routes):
        path = re.sub(r"\{\w+\}", "99", route.path.replace("{key}", table.key))
        if "GET" in (route.methods or ()):
            yield "GET", f"{path}?game={table.key}&since=0", None
        elif "POST" in (route.methods or ()) and "/games/{key}" in route.path:
            yield from (("POST", path, body) for body in bodies(route, table.match.revision, units))


def look_round(table, who, units=UNITS):
    for method, path, body in questions(table, units):
        answer = table.ask(who, method, path, body)
        yield f"{who} {method} {path}", whole(answer)
        if path.endswith("/branches"):  # it holds both sides there, and so can read everything
            branch = f"/api/games/{answer.raise_for_status().json()['id']}"
            table.ask(who, "POST", f"{branch}/proposals", {"revision": 0, "kind": "resign"}).raise_for_status()
            for path in (branch, f"{branch}/record"):
                yield f"{who} {path}", whole(table.ask(who, "GET", path))


def next_order(table, unit, number):
    game = table.match.game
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
        for module in (store, matches):
            patch.setattr(module, "time", SimpleNamespace(time=itertools.count(1e9).__next__))
        patch.setattr(playing, "start_game", lambda scenario: dealt(scenario, twin))
        client = stack.enter_context(TestClient(create_app(folder), base_url=HOME))
        table = Table(client, AMBUSH, PLAYERS)
        socket = stack.enter_context(table.listen(outsiders[0]))
        sent.append(("live", socket.receive_text().encode()))
        for number in range(orders):
            unit, revision = table.match.game.state.unit(table.match.game.awaited.units[0]), table.match.revision
            who = table.match.commander_of(unit.spec).name
            answer = table.give(who, next_order(table, unit, number))
            if answer.status_code != 200:
                answer = table.give(who, {"unit": unit.id, "do": []}).raise_for_status()
            sent += [(f"{who} orders", whole(answer))] if who in outsiders else []
            sent.append(("live", socket.receive_text().encode()))
            with future(table.match.game, OTHER_SEED if twin else SEED):
                for who in outsiders:
                    sent.append((f"{who} changes", whole(table.ask(who, "GET", f"changes?since={revision}"))))
                    if (number == orders - 1 and who != "host") or (number == 1 and who != "spectator"):
                        sent += look_round(table, who)
        table.last, table.asked = table.match, list(questions(table))
        table.blues_view = table.seen_by("north")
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
    for part in ("frame", "company"):
        assert table.blues_view[part] != twin.blues_view[part]
    assert any(label == "live" and b'"frame"' in data for label, data in sent)
    happened = [event for entry in table.last.game.history for event in entry.events]
    assert "Fired" in [type(event).__name__ for event in happened]
    assert any(type(event).__name__ == "Moved" and event.unit in MARKERS for event in happened)


def test_every_route_of_a_game_is_really_read(twins):
    table, sent = twins[0]
    asked = {label: data[:3] for label, data in sent if f"/games/{table.key}" in label}
    assert {status for label, status in asked.items() if "left GET" in label and "/links" not in label} == {b"200"}
    assert len({label for label in asked if label.startswith("left POST")}) >= 15
    malformed = (b"is missing", b"is not known here", b"must be")
    assert not [
        label for label, data in sent if label in asked and data[:3] == b"400" and any(map(data.count, malformed))
    ]


def test_a_sides_briefing_is_sent_only_to_that_side(twins):
    table, sent = twins[0]
    assert [label for label, data in sent if PASSWORD.encode() in data] == []
    assert table.blues_view["scene"]["sides"][1]["briefing"] == PASSWORD


def test_no_seed_and_no_key_is_sent_and_tokens_only_to_the_host(twins):
    for table, sent in twins:
        tokens = [token.encode() for token in table.tokens.values()]
        hashes = [hashlib.sha256(token).hexdigest().encode() for token in tokens]
        holders = [holder.encode() for seat in table.last.seats for holder in seat.holders]
        everything = b"\n".join(
            data for label, data in sent if not re.match(r"host (GET .*/links|POST .*/umpire)", label)
        )
        key = table.client.app.state.application.players.owner_key.encode()
        for secret in [*spellings(SEED), *spellings(OTHER_SEED), *tokens, *hashes, *holders, key]:
            assert secret not in everything


def next_card(me):
    return {"next": me.match.game.dice.copy().pick("card", 1000)}


@pytest.mark.parametrize(
    ("owner", "name", "leak", "where"),
    [
        (viewpoint, "seen_together", lambda seats, numbers, *_: list(numbers), "changes"),
        (answers, "company_shown", next_card, "changes"),
        (viewpoint.Viewpoint, "known_sides", lambda me: ["red", "blue"], "/api/games/"),
    ],
)
def test_a_leak_would_be_found(tmp_path, monkeypatch, owner, name, leak, where):
    monkeypatch.setattr(owner, name, leak)
    one, other = (transcript(tmp_path / str(twin), twin, 4, ["spectator"])[1] for twin in (0, 1))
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
