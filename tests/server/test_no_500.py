"""Whatever a request holds, it is answered or plainly refused. POWDERHORN_FUZZ=300 tries more than the usual few."""

import json
import os
from collections import Counter

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from linked import Table, cookie, line
from served import HOME

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.server.app import create_app

EXAMPLES = int(os.environ.get("POWDERHORN_FUZZ", "3"))
BATTLE = {
    "name": "Duel",
    "sides": [{"id": "red", "units": [line("line", 10, 10)]}, {"id": "blue", "units": [line("foe", 10, 20)]}],
}
PLAYERS = {"red": "human", "blue": "human"}
ORDER = {"unit": "line", "do": [{"shoot": "foe", "figures": [1]}]}
FORCE = {"nation": "french", "units": [{"profile": "militia", "figures": 4}]}
SOUND = {
    "/api/setups": {"scenario": BATTLE},
    "/api/games": {"scenario": "the-ford", "players": {"red": [{"player": "human", "name": "A", "units": ["line"]}]}},
    "/api/seats": {"token": "none"},
    "/api/games/{key}/menu": {"revision": 0, "unit": "line", "figures": [1]},
    "/api/games/{key}/plan": {"revision": 0, "unit": "line", "to": [11, 12], "subject": "foe", "figures": [1]},
    "/api/games/{key}/orders": {"revision": 0, "order": ORDER},
    "/api/games/{key}/sight": {"revision": 0, "unit": "line", "order": ORDER},
    "/api/games/{key}/proposals": {"revision": 0, "kind": "rewind", "step": 0, "remark": "x"},
    "/api/games/{key}/answers": {"revision": 0, "proposal": "x", "agree": True},
    "/api/games/{key}/rulings": {"revision": 0, "unit": "line", "figures": [1], "to": [12, 12], "remark": "x"},
    "/api/games/{key}/branches": {"step": 0, "players": PLAYERS},
    "/api/companion": {"sides": [{"name": n, "units": [{"profile": "militia", "figures": 2}]} for n in "AB"]},
    "/api/companion/{key}/walk": {"revision": 0, "step": {"kind": "shoot", "unit": "x", "caught": {"x": 1}}},
    "/api/companion/{key}/undo": {"revision": 0},
    "/api/companion/{key}/redo": {"revision": 0},
    "/api/drafts": {"kind": "battle", "data": {"name": {"en": "x"}}, "copy_of": "1"},
    "/api/editor/sights": {"scenario": {"table": [9, 9]}, "looker": {"at": [1, 1]}, "target": {"at": [5, 5]}},
    "/api/editor/buildings": {"scenario": {}, "building": {"rect": [1, 1, 4, 4]}},
    "/api/forces/enlist": {"force": FORCE, "scenario": {"sides": [{"id": "a"}, {"id": "b"}]}, "side": 0},
    "/api/forces/roster": {"force": FORCE},
    "/api/setups/quick": {"seed": "1", "points": 1, "nations": ["british"]},
    "/api/lab/runs": {"scenario": BATTLE, "question": "sweep", "setting": "turns", "values": "1,2", "games": 2},
}
ODD = ["9" * 30, "9" * 5000, "NaN", "-1e999", '"\\ud800"', '"a\\u0000"', "[" * 600 + "]" * 600, "[" * 9999 + "]" * 9999]


class Served:
    """A game and a companion that requests can reach, made anew when one has ended or deleted them."""

    def __init__(self, client):
        self.client = client
        self.table = self.tally = None

    def place(self, template):
        """The key, the browser and the revision to ask with."""
        if template.startswith("/api/companion/"):
            if self.tally is None or (shown := self.get(f"/api/companion/{self.tally}")).status_code != 200:
                made = self.client.post("/api/companion", json={"scenario": "the-ford"}, headers=cookie("host"))
                self.tally = made.json()["id"]
                shown = self.get(f"/api/companion/{self.tally}")
            return self.tally, "host", shown.json()["revision"]
        if self.table is None or not self.is_fresh():
            self.table = Table(self.client, BATTLE, PLAYERS)
            self.table.pass_until("red")
        who = {"rulings": "umpire", "link": "host", "umpire": "host"}.get(template.rpartition("/")[2], "red")
        return self.table.key, who, self.table.match.revision

    def is_fresh(self):
        return self.table.awaited() == ["red"] and all(seat.holders for seat in self.table.match.seats)

    def get(self, path):
        return self.client.get(path, headers=cookie("host"))


@pytest.fixture
def served(tmp_path, monkeypatch):
    def busy(_study, _player):
        raise RequestError("conflict", "No run is started here.")

    app = create_app(tmp_path)
    app.state.application.runs.start = busy
    monkeypatch.setattr(Caller, "check_owner", lambda _caller: None)
    with TestClient(app, base_url=HOME, raise_server_exceptions="POWDERHORN_FUZZ" in os.environ) as client:
        yield Served(client)


def is_plain(answer):
    refused = 400 <= answer.status_code < 500 and set(answer.json()) == {"error", "rule"}
    return refused or answer.status_code < 300


def test_schemathesis_finds_no_500(served):
    schema, statuses = schemathesis.openapi.from_dict(served.get("/openapi.json").json()), Counter()
    for operation in [result.ok() for result in schema.get_all_operations()]:
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

        @seed(EXAMPLES)
        @settings(
            max_examples=EXAMPLES,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(modes), st.integers(0, 3))
        def ask(case, astray):
            key, who, revision = served.place(case.path)
            if astray < 3:  # the rest keep their made-up ids
                if "{key}" in case.path:
                    case.path_parameters["key"] = key
                if isinstance(case.body, dict):
                    real = {"revision": revision, "unit": "line", "scenario": BATTLE, "players": PLAYERS}
                    case.body.update({name: real[name] for name in real if name in case.body})
            sent = case.as_transport_kwargs(base_url=HOME)
            body = json.dumps(case.body) if isinstance(case.body, (dict, list, str, int, float)) else None
            headers = {**cookie(who), "Content-Type": "application/json"}
            answer = served.client.request(
                case.method, sent["url"], params=sent["params"], content=body, headers=headers
            )
            statuses[answer.status_code] += 1
            assert is_plain(answer), (case.method, sent["url"], body)
            case.operation.validate_response(answer)

        ask()
    print(dict(statuses))
    assert {200, 201, 400, 404, 422} <= set(statuses)


def spoilt(data):
    """The data with `@` for each value in turn, and for each key."""
    yield "@"
    if isinstance(data, dict):
        yield {**data, "@": "human"}
        yield from ({**data, key: part} for key in data for part in spoilt(data[key]))
    elif isinstance(data, list):
        yield from ([part, *data[1:]] for part in spoilt(data[0]))


def test_no_odd_value_in_a_sound_request_is_a_500(served):
    failed = []
    for template, sound in SOUND.items():
        key, who, revision = served.place(template)
        for body in spoilt({**sound, "revision": revision} if "revision" in sound else sound):
            for odd in ODD:
                text, headers = (
                    json.dumps(body).replace('"@"', odd),
                    {**cookie(who), "Content-Type": "application/json"},
                )
                if not is_plain(served.client.post(template.format(key=key), content=text, headers=headers)):
                    failed.append((template, json.dumps(body), odd[:12]))
    assert not failed, "\n".join(map(str, failed))


@pytest.mark.parametrize(
    "odd", ["%00", "%ED%A0%80", "9" * 30, "9" * 5000, "-1", "nan", "%2e%2e"], ids=lambda odd: odd[:12] + str(len(odd))
)
def test_no_odd_address_is_a_500(served, odd):
    served.place("")
    paths = ["/api/games/@", "/games/@", "/scenarios/@", "/static/@", "/examples/@/1", "/api/examples/shooting/@"]
    paths += ["/companion/@", "/lab/runs/@", "/odds?game=@", "/odds?scenario=@", f"{served.table.path}/changes?since=@"]
    assert [path for path in paths if served.get(path.replace("@", odd)).status_code >= 500] == []


def test_the_schema_describes_errors_as_they_are(served):
    schema = served.get("/openapi.json").json()
    assert "HTTPValidationError" not in json.dumps(schema)
    assert schema["components"]["schemas"]["Failure"]["required"] == ["error", "rule"]
