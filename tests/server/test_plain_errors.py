"""Whatever is wrong with a request, the answer is in Powderhorn's own words and in the reader's language."""

import json
import re

import pytest
from fastapi.testclient import TestClient
from library_words import foreign_words
from linked import cookie
from served import HOME
from test_no_500 import SOUND, served, spoilt  # noqa: F401 - a fixture

from powderhorn.app.companion import playing

each_language = pytest.mark.parametrize("language", ["en", "ru"])
BAD = ["null", "true", '"zzz"', "-1.5", "1e7", "1e30", "[null, true]", '{"zzz": null}', json.dumps("z" * 500)]
BAD_FILES = ["", "zzz", "{", "[1, 2", "a: {b", 'a: "b', "a: @b", "a: b: c", "- a\nb: c", "a: 1\nb\nc: 2", 'a: "\\q"']
BAD_FILES += ["a: [,]", "a: *", "a: |x", "%zzz", "turns: 1e9", "table: [1e30, true]", "\n\n{", '{"kind": "zzz"}']


class Sweep:
    def __init__(self, served, language):  # noqa: F811
        self.served, self.language = served, language
        self.refused, self.foreign = 0, {}

    def ask(self, method, template, content=None, query=""):
        key, who, revision = self.served.place(template)
        path = re.sub(r"\{\w+\}", "zzz", template.replace("{key}", key)) + query
        headers = {**cookie(who), "Content-Type": "application/json", "Accept-Language": self.language}
        content = content and content.replace('"revision": 0', f'"revision": {revision}')
        answer = self.served.client.request(method, path, content=content, headers=headers)
        if answer.status_code >= 400:
            assert set(answer.json()) == {"error", "rule"}
            self.refused += 1
            message = answer.json()["error"]
            if foreign_words(message, self.language) and "No run is started" not in message:
                self.foreign[message] = f"{method} {path}"


@each_language
def test_every_value_of_a_sound_request_is_spoilt(served, language):  # noqa: F811
    sweep = Sweep(served, language)
    for template, sound in SOUND.items():
        for body in spoilt(sound):
            for bad in BAD:
                sweep.ask("POST", template, json.dumps(body).replace('"@"', bad))
    assert (sweep.foreign, sweep.refused > 500) == ({}, True)


@each_language
def test_every_route_gets_bad_bodies_queries_and_methods(served, language):  # noqa: F811
    sweep = Sweep(served, language)
    for template, methods in served.get("/openapi.json").json()["paths"].items():
        sweep.ask("PATCH", template)
        for method, operation in methods.items():
            for name in [each["name"] for each in operation.get("parameters", []) if each["in"] == "query"]:
                sweep.ask(method, template, query=f"?{name}=zzz")
            takes_a_file = template.endswith(("files", "records"))
            for content in (
                BAD_FILES if takes_a_file else [None, "{", "{}", "[]", '{"zzz": 1}', b"\xff".decode("latin-1")]
            ):
                if method != "delete":
                    sweep.ask(method, template, content)
    assert (sweep.foreign, sweep.refused > 300) == ({}, True)


@each_language
def test_a_page_with_a_bad_address_says_so_plainly(owner, language):
    for path in ["/?every=zzz", "/examples/shooting/zzz", "/zzz", "/print/agreed", "/static/zzz.js", "/scenarios/zzz"]:
        answer = owner.get(path, headers={"Accept-Language": language})
        said = re.sub("<.*?>", " ", answer.text.partition("<main")[2])
        assert (answer.status_code // 100, foreign_words(said, language)) == (4, None), path


@pytest.mark.parametrize(
    ("path", "body", "english", "russian"),
    [
        (
            "/api/setups/quick",
            {"seed": "1", "points": 250.5},
            "'points' must be a whole number, not 250.5.",
            "Поле «Очки» требует целого числа, а указано: 250.5.",
        ),
        ("/api/setups", {"scenario": 1e6}, "'scenario' can't be 1000000.", "не допускает такого значения: 1000000."),
        ("/api/records", {}, "This is not a Powderhorn record.", "Это не"),
    ],
)
def test_what_it_says(client, path, body, english, russian):
    assert client.post(path, json=body).json() == {"error": english, "rule": None}
    assert russian in client.post(path, json=body, headers={"Accept-Language": "ru"}).json()["error"]


def test_a_fault_of_its_own_is_worded_too(client, monkeypatch):
    monkeypatch.setattr(playing, "new_dice", lambda: 1 / 0)
    browser = TestClient(client.app, base_url=HOME, raise_server_exceptions=False, headers={"Accept-Language": "ru"})
    answer = browser.post("/api/companion", json={"scenario": "the-ford"})
    assert (answer.status_code, "произошёл сбой" in answer.json()["error"]) == (500, True)


def test_a_guard_answers_a_reader_with_a_page(client):
    answer = client.post("/print/agreed", headers={"Origin": "null", "Accept": "text/html"})
    assert (answer.status_code, "<h1>Requests from another site are refused." in answer.text) == (403, True)
