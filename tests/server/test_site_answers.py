"""The site's way of answering, run natively, against the server's."""

import json
import re
import shutil
from pathlib import Path

import pytest
from served import DUEL, WAIT

from powderhorn.api import FileError
from powderhorn.routes.templates import WEB
from powderhorn.site.answering import Answerer
from powderhorn.site.building import build, fetching
from powderhorn.site.laboratory import play_run
from powderhorn.site.routes import ROUTES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def site(tmp_path):
    answerer = Answerer(str(tmp_path / "site"), "/club/")

    def ask(method, path, body=None, key=None, languages=("en-GB",)):
        request = {"method": method, "url": f"https://host/club{path}", "key": key, "languages": languages}
        request["referrer"] = "https://host/club/odds?range=3"
        head, content = answerer.answer(json.dumps(request), b"" if body is None else json.dumps(body).encode())
        head = json.loads(head)
        is_json = head["headers"].get("Content-Type") == "application/json"
        return head | {"body": json.loads(content) if is_json else content.decode(errors="replace")}

    yield ask
    answerer.close()


def test_it_has_every_route_of_the_server_but_those_that_draw_a_devices_link(client):
    served = {each.route.address for each in client.app.routes if hasattr(each, "route")}
    assert served - {route.address for route in ROUTES} == {
        "POST /api/devices/links",
        "POST /api/guests/{guest}/link",
        "POST /api/seasons/{key}/link",
    }


def test_a_game_and_its_refusals_are_answered_as_the_server_answers_them(site, owner):
    game = {"scenario": DUEL, "players": {"red": "human", "blue": "human"}}
    ours, theirs = site("POST", "/api/games", game)["body"]["id"], owner.post("/api/games", json=game).json()["id"]
    for method, path, body in [
        ("GET", "", None),
        ("POST", "/orders", {"revision": 0, "order": WAIT}),
        ("POST", "/orders", {"revision": 0, "order": WAIT}),
        ("POST", "/orders", {"revision": "soon", "order": WAIT}),
        ("POST", "/orders", {"revision": 1, "order": {"unit": "nobody"}}),
        ("POST", "/undo", {"revision": 1}),
        ("GET", "/changes?since=0", None),
        ("GET", "/changes?since=x", None),
        ("GET", "/nothing", None),
    ]:
        answer, served = (
            site(method, f"/api/games/{ours}{path}", body),
            owner.request(method, f"/api/games/{theirs}{path}", json=body),
        )
        assert (answer["status"], answer["body"]) == (served.status_code, served.json()), path


def test_every_address_of_a_page_is_under_the_root_and_a_users_text_is_left_alone(site):
    name = 'a href="/x" b'
    draft = site("POST", "/api/drafts", {"kind": "battle", "data": {"name": name}})["body"]["id"]
    pages = [route.address[4:] for route in ROUTES if re.fullmatch("GET /(?!api)[^{]*", route.address)]
    for path in [*pages, f"/editor/{draft}"]:
        answer = site("GET", path)
        addresses = re.findall(r"""(?:href|src|action)=["'](/[^"']*)""", answer["body"])
        assert answer["status"] == 200 and addresses and all(each.startswith("/club/") for each in addresses), path
    assert "a href=&#34;/x&#34; b" in site("GET", "/")["body"]
    assert site("GET", f"/drafts/{draft}/play")["headers"] == {"Location": f"/club/editor/{draft}?problem=1"}


def test_no_script_goes_to_an_address_without_the_root():
    bare = re.compile(
        r"""(location\.(assign|replace)\(|fetch\(|request\(|href"?[:,] (\w+ && )?|State\(.*, )(["`]/|ADDRESSES)"""
    )
    assert [path.name for path in WEB.rglob("*.js") if bare.search(path.read_text("utf-8"))] == []


def test_what_needs_a_server_says_so(site):
    game = {"scenario": DUEL, "players": {"red": "human", "blue": "human"}, "links": True}
    assert "needs a server" in site("POST", "/api/games", game)["body"]["error"]
    assert all("run.py serve" in site("GET", path)["body"] for path in ("/join", "/devices", "/games/x/seats"))


def test_a_missing_game_gets_no_advice_about_a_server(site):
    said = site("GET", "/games/aaaaaaaaaaaa")["body"]
    assert "stays in the browser that made it" in said and "host" not in said


def test_a_request_sent_again_makes_nothing_twice(site):
    made = [site("POST", "/api/drafts", {"kind": "force", "data": {}}, key)["body"]["id"] for key in "aab"]
    assert made[0] == made[1] != made[2]


def test_the_language_is_the_browsers_until_one_is_chosen(site):
    assert 'lang="ru"' in site("GET", "/rules", languages=["fr", "ru-RU", "en"])["body"][:60]
    assert site("GET", "/language/en")["headers"] == {"Location": "/club/odds?range=3"}
    assert 'lang="en"' in site("GET", "/rules", languages=["ru"])["body"][:60]


def test_a_stopped_run_is_reported_from_the_games_that_its_worker_had_sent(site, tmp_path, monkeypatch):
    monkeypatch.setattr("powderhorn.app.studies.journal._EVERY", 0.0)
    run = site("POST", "/api/lab/runs", {"scenario": DUEL, "games": 50, "styles": False})["body"]["id"]

    def play(copy, most):
        """On a copy of the folder, until the worker is ended after so much news."""
        sent = []

        def send(news):
            sent.append(site("POST", f"/api/lab/runs/{run}/news", json.loads(news)))
            if len(sent) == most:
                raise SystemExit

        play_run(str(shutil.copytree(tmp_path / "site", tmp_path / copy)), run, send)
        return sent[-1]["run"]

    with pytest.raises(SystemExit):
        play("first", 5)
    assert site("POST", f"/api/lab/runs/{run}/stop", {})["run"] == f"{run} stopping"
    assert play("second", 99) == ""
    progress = site("GET", f"/api/lab/runs/{run}")["body"]
    assert (progress["state"], progress["played"]) == ("stopped", 5)


def test_its_libraries_are_pinned_as_the_installed_editions_are():
    ours = {line for line in fetching._PINS.read_text("ascii").splitlines() if "==" in line}
    assert ours and ours <= set((ROOT / "requirements/run.txt").read_text("ascii").splitlines())


def test_the_build_names_a_missing_node_and_overwrites_nobodys_file(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(FileError, match=r"needs Node\.js"):
        build.build_site(tmp_path / "new", print)
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FileError, match=r"other files, such as index\.html"):
        build.build_site(tmp_path, print)
