"""Two games that differ only in blue's plot, secret goal, choice or set-up must send the others the very same bytes."""

import copy
import itertools
import random
import secrets
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from linked import WAIT, Table, line
from served import HOME
from test_every_byte import differences, look_round, whole

from powderhorn.api import start_game
from powderhorn.app.games import matches, playing
from powderhorn.app.storage import store
from powderhorn.server.app import create_app

RAID = {
    "table": [48, 48],
    "turns": 4,
    "places": {
        "ford": {"edge": "north", "from": 4, "to": 14},
        "track": {"edge": "east", "from": 10, "to": 20},
        "way": {"choose": ["ford", "track"], "by": "blue", "secret": True},
    },
    "objects": [{"id": "furs", "at": [12, 41], "carried": {1: 1}}],
    "sides": [
        {
            "id": "red",
            "deploy": [0, 30, 48, 18],
            "goals": [
                {"id": "block", "if": {"held": "way", "by": "red"}, "every_turn": True},
                {"id": "foil", "if": {"not": {"done": "blue.errand"}}},
                {"objective": "deny"},
            ],
            "units": [
                line("left", 10, 40, 4),
                {"id": "right", "profile": "regulars", "figures": 2},
                {"id": "major", "profile": "officer", "at": [[16, 40]], "side_plot": "thwart"},
            ],
        },
        {
            "id": "blue",
            "deploy": [0, 0, 48, 18],
            "secret_setup": True,
            "goals": [{"id": "slay", "each": {"lost": "left"}}],
            "units": [
                {"id": "wolves", "profile": "warriors", "figures": 2},
                {"id": "chief", "profile": "chief"},
                {"id": "bears", "profile": "warriors", "figures": 2, "reserve": {"from_turn": 4, "need": 6}},
            ],
        },
    ],
}
RAID["sides"][1]["units"][2]["reserve"]["through"] = "way"
PLAYERS = {"red": [{"player": "human", "name": "left"}], "blue": "human"}
ERRANDS = [
    {"name": "Hold the knoll", "if": {"held": "knoll", "by": "blue"}, "every_turn": True},
    {"name": "Steal the furs", "each": {"left": "furs", "through": "ford"}, "points": 5},
]


def with_secrets(twin):
    scenario = copy.deepcopy(RAID)
    blue = scenario["sides"][1]
    scenario["places"] |= [{"knoll": {"around": [10, 10], "within": 9}}, {}][twin]
    blue["goals"] += [{"id": "errand", "secret": True, **ERRANDS[twin]}]
    blue["goals"] += [{"id": "grudge", "secret": True, "if": {"lost": "major"}}] * twin
    blue["units"][1]["side_plot"] = ["decipher", "precious_item"][twin]
    return scenario


def script(twin, set_up):
    """Blue's secret orders, and red's deployment."""
    x = 10 + 20 * twin * set_up
    return {
        "choose": {"choose": "way", "option": ["ford", "track"][twin]},
        "wolves": {"deploy": "wolves", "at": [[x, 10], [x + 1, 10]]},
        "chief": {"deploy": "chief", "at": [[x, 12]]},
        "right": {"deploy": "right", "at": [[30, 40], [31, 40]]},
    }


def transcript(folder, twin, set_up):
    """All that the others are sent: until blue's `set_up` is about to be shown, or else until turn 3."""
    sent, orders = [], script(twin, set_up)
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setattr(secrets, "token_bytes", random.Random(1).randbytes)
        for module in (store, matches):
            patch.setattr(module, "time", SimpleNamespace(time=itertools.count(1e9).__next__))
        patch.setattr(playing, "start_game", lambda scenario: start_game(scenario, "raid"))
        table = Table(stack.enter_context(TestClient(create_app(folder), base_url=HOME)), with_secrets(twin), PLAYERS)
        socket = stack.enter_context(table.listen("left"))
        socket.receive_text()
        while table.match.game.state.turn < 3 and not (set_up and len(orders) == 1):
            awaited, revision, who = table.match.game.awaited, table.match.revision, table.awaited()[0]
            if awaited.kind == "action":
                order = {"unit": awaited.units[0], "do": []} if "chief" in awaited.units else WAIT
            else:
                order = orders.pop(awaited.units[0] if awaited.units else "choose")
            answer = table.give(who, order).raise_for_status()
            sent += [("orders", whole(answer))] * (who == "left") + [("live", socket.receive_text().encode())]
            sent.append(("changes", whole(table.ask("spectator", "GET", f"changes?since={revision}"))))
        if not set_up:
            table.pass_until("left")
        for who in ("left", "spectator"):
            sent += look_round(table, who, ["left", "chief", "wolves"])
        views = {who: table.seen_by(who) for who in ("left", "blue", "umpire")}
    return views, sent


@pytest.fixture(scope="module", params=[True, False], ids=["setting-up", "in-play"])
def twins(request, tmp_path_factory):
    return [transcript(tmp_path_factory.mktemp("twin"), twin, request.param) for twin in (0, 1)]


def goals_of(view, side):
    return {goal["id"]: goal for goal in view["frame"]["objectives"][side]["goals"]}


def test_what_the_others_are_sent_does_not_depend_on_blues_secrets(twins):
    (views, sent), (twins_views, twins_sent) = twins
    assert differences(sent, twins_sent) == []
    for part in ("objectives", "places", "zones"):
        assert views["blue"]["frame"][part] != twins_views["blue"]["frame"][part]
    read = {label.partition("?")[0].rpartition("/")[2] for label, data in sent if data.startswith(b"20")}
    assert read >= {"changes", "replay", "record", "report", "print", "branches", "sight"}


def test_progress_that_rests_on_a_secret_is_not_known_except_to_the_umpire(twins):
    views = twins[0][0]
    for name in ("block", "foil", "deny", "thwart"):
        assert goals_of(views["left"], 0)[name]["met"] is None
        assert goals_of(views["umpire"], 0)[name]["met"] is not None
    assert list(goals_of(views["left"], 1)) == ["slay"]
    assert views["left"]["frame"]["objectives"][1]["notes"] == ["Chief has a secret side plot."]
    assert list(goals_of(views["blue"], 1)) == list(goals_of(views["umpire"], 1)) == ["slay", "errand", "decipher"]


def test_one_command_chooses_for_a_split_side_and_its_fellows_are_told(client):
    commands = [{"player": "human", "name": n, "units": u} for n, u in [("a", ["wolves"]), ("b", ["chief", "bears"])]]
    table = Table(client, with_secrets(0), {"red": "human", "blue": commands})
    assert table.awaited() == ["a"]
    assert table.give("red", script(1, False)["choose"]).status_code == 422
    table.give("a", script(1, False)["choose"]).raise_for_status()
    for who, chosen in {"b": ["track"], "umpire": ["track"], "red": [], "spectator": []}.items():
        assert [place["id"] for place in table.seen_by(who)["frame"]["places"] if place["kind"] == "chosen"] == chosen
