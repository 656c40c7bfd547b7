import csv
import io
import json
import re
import sqlite3
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from linked import cookie
from quick_battles import volleys
from served import HOME

from powderhorn.app.seasons import stored
from powderhorn.app.storage.backups import back_up, restore
from powderhorn.server.app import create_app

STORED = Path(__file__).parents[1] / "formats/stored"
LEGAL = {
    "name": "Secret rangers",
    "nation": "british",
    "units": [{"profile": "officer"}, {"profile": "rangers", "figures": 6}],
}
CHEAP = {**LEGAL, "units": [{"profile": "officer"}, {"profile": "rangers", "figures": 6, "points": 1}]}
RED_WINS = {"winner": "red", "sides": {"red": {"goals": {"engagement": 1}}, "blue": {"lost": {"foe": 3}}}}


class Club:
    """A tournament that "host" runs. Each other name is a browser, which has entered by the link."""

    def __init__(self, client, *names, **form):
        self.client = client
        draft = self.ask("host", "/api/drafts", {"kind": "battle", "data": volleys()}).json()["id"]
        form = {"name": "Cup", "battles": [f"draft:{draft}"] * 2, "own_forces": False, **form}
        self.key = self.ask("host", "/api/tournaments", form).raise_for_status().json()["id"]
        self.ids = {name: self.enter(name).raise_for_status().json()["id"] for name in names}

    def ask(self, who, path, body=None, method=None):
        """`~` in a path is the tournament's id."""
        path = path.replace("~", getattr(self, "key", ""))
        return self.client.request(method or ("GET" if body is None else "POST"), path, json=body, headers=cookie(who))

    def follow(self, who, member=""):
        token = self.ask("host", "/api/seasons/~/link", {"member": member}).json()["link"].partition("#")[2]
        return self.ask(who, "/api/seasons/links", {"token": token})

    def enter(self, who):
        self.follow(who).raise_for_status()
        return self.ask(who, "/api/tournaments/~/entrants", {"names": [who], "own": True})

    def round(self, do="pair", who="host"):
        return self.ask(who, "/api/tournaments/~/rounds", {"do": do, "paired": len(self.file["rounds"])})

    def hand_in(self, who, force):
        return self.ask(who, f"/api/tournaments/~/entrants/{self.ids[who]}/force", {"force": force})

    @property
    def file(self):
        return self.ask("host", "/api/seasons/~/file").json()

    def first_game(self):
        """Its key, and who has red and blue."""
        self.round().raise_for_status()
        file = self.file
        pair = file["rounds"][-1]["pairings"][0]["entrants"]
        return "-".join([str(len(file["rounds"])), *pair]), *(file["entrants"][key]["name"] for key in pair)

    def standings(self):
        text = self.ask("host", "/api/tournaments/~/standings").content.decode("utf-8-sig")
        return {row["Entrant"]: row for row in csv.DictReader(io.StringIO(text))}

    def points(self):
        return {name: int(row["Points"]) for name, row in self.standings().items()}

    def results_logged(self):
        return sum("Victory" in line["text"]["en"] or "A draw" in line["text"]["en"] for line in self.file["log"])

    def resigned_by_links(self):
        """Returns the game's path, and who won."""
        fixture, red, blue = self.first_game()
        for who in (red, blue):
            token = (
                self.ask(who, f"/api/seasons/~/games/{fixture}", {"how": "links"}).json()["address"].partition("#")[2]
            )
            game = f"/api/games/{self.ask(who, '/api/seats', {'token': token}).json()['id']}"
        revision = self.ask(blue, game).json()["revision"]
        self.ask(blue, f"{game}/proposals", {"kind": "resign", "revision": revision}).raise_for_status()
        return game, red, blue


def test_forces_are_hidden_until_the_first_round_and_then_fixed(client):
    club = Club(client, "ann", "bob", own_forces=True, battles=["the-ford"], limit=200)
    for name in club.ids:
        club.hand_in(name, LEGAL).raise_for_status()
    club.hand_in("bob", {**LEGAL, "name": "Other"}).raise_for_status()
    anns = f"/seasons/~/forces/{club.ids['ann']}"
    assert [club.ask(who, anns).status_code for who in ("ann", "bob", "host", "stranger")] == [200, 403, 403, 404]
    assert ["Secret" in club.ask(who, "/seasons/~").text for who in ("ann", "bob", "host")] == [True, False, False]
    assert club.ask("bob", "/api/seasons/~/file").status_code == 403
    assert club.ask("bob", f"/api/tournaments/~/entrants/{club.ids['ann']}/force", {"force": LEGAL}).status_code == 403
    fixture, *_names = club.first_game()
    assert "Secret rangers" in club.ask("bob", anns).text
    assert club.hand_in("bob", LEGAL).status_code == club.enter("late").status_code == 403
    game = club.ask("ann", f"/api/seasons/~/games/{fixture}", {"how": "screen"}).json()["address"]
    units = club.ask("ann", f"/api{game}").json()["scene"]["units"].values()
    assert sorted(unit["profile"].lower() for unit in units) == ["officer", "officer", "rangers", "rangers"]
    assert {"Officer (ann)", "Officer (bob)"} < {unit["name"] for unit in units}


@pytest.mark.parametrize(("force", "limit"), [(CHEAP, 200), (LEGAL, 30)])
def test_an_illegal_force_plays_only_if_the_organiser_allows_that_one(client, force, limit):
    club = Club(client, "ann", "bob", own_forces=True, battles=["the-ford"], limit=limit)
    allow = {name: f"/api/tournaments/~/entrants/{key}" for name, key in club.ids.items()}
    for name in club.ids:
        club.hand_in(name, force).raise_for_status()
    assert club.ask("ann", allow["ann"], {"do": "allow"}).status_code == 403
    for path in allow.values():
        club.ask("host", path, {"do": "allow"}).raise_for_status()
    club.hand_in("bob", force).raise_for_status()
    assert "no legal force yet: bob." in club.round().json()["error"]
    club.ask("host", allow["bob"], {"do": "allow"}).raise_for_status()
    assert club.round().is_success


def test_a_force_can_not_choose_its_side_plot(client):
    club = Club(client, "ann", own_forces=True, battles=["the-ford"])
    club.hand_in("ann", {**LEGAL, "units": [{"profile": "officer", "side_plot": "pacifist"}, LEGAL["units"][1]]})
    assert "Secret rangers" in (text := json.dumps(club.file)) and "pacifist" not in text


def test_a_game_by_links_gives_its_result_once_even_if_it_is_deleted_at_once(client):
    club = Club(client, "ann", "bob")
    game, red, blue = club.resigned_by_links()
    assert "Victory for" in club.ask(blue, game.removeprefix("/api") + "/result").text
    club.ask("host", game, method="DELETE").raise_for_status()
    assert club.points() == club.points() == {red: 4, blue: 0}
    assert club.results_logged() == 1


def test_a_crash_in_counting_a_result_loses_nothing_and_counts_nothing_twice(tmp_path, monkeypatch):
    with TestClient(create_app(tmp_path), base_url=HOME) as client, monkeypatch.context() as patch:
        club, record = Club(client, "ann", "bob"), stored.record_result
        _game, red, blue = club.resigned_by_links()

        def fail_in_the_write(season, *more):
            record(season, *more)
            season.writes.append(("INSERT INTO seasons DEFAULT VALUES", ()))

        patch.setattr(stored, "record_result", fail_in_the_write)
        assert club.ask("host", "/api/seasons/~").status_code == 503
    for _restart in range(2):
        with TestClient(create_app(tmp_path), base_url=HOME) as club.client:
            assert (club.points(), club.results_logged()) == ({red: 4, blue: 0}, 1)


def test_a_companion_game_gives_its_result_and_has_one_device(client):
    club = Club(client, "ann", "bob", "cat", "dan", plot=0)
    fixture, red, blue = club.first_game()
    play, outsider = f"/api/seasons/~/games/{fixture}", next(name for name in club.ids if name not in (red, blue))
    assert club.ask(outsider, play, {"how": "companion"}).status_code == 403
    page = club.ask(red, play, {"how": "companion"}).json()["address"]
    assert club.ask(red, play, {"how": "links"}).json()["address"] == page
    assert "another device" in club.ask(blue, play, {"how": "companion"}).json()["error"]
    while not (view := club.ask(red, f"/api{page}").json())["over"]:
        step = {"kind": "next"}
        if view["due"]:
            step = club.ask(
                red,
                f"/api{page}/walk",
                {"revision": view["revision"], "step": {"kind": view["due"][0]["kind"], "due": 0}},
            ).json()["step"]
        club.ask(red, f"/api{page}/steps", {"revision": view["revision"], "step": step}).raise_for_status()
    assert (club.points()[red], club.points()[blue], club.results_logged()) == (1, 1, 1)
    assert "0 of 3" in club.ask(red, f"{page}/result").text


def test_only_the_organiser_corrects_a_result_and_the_log_has_both(client):
    club = Club(client, "ann", "bob")
    game, red, blue = club.resigned_by_links()
    fixture = f"1-{club.ids[red]}-{club.ids[blue]}"
    path, draw = f"/api/seasons/~/results/{fixture}", {"result": {}, "correction": True, "remark": "a slip"}
    assert club.ask(red, path, {"result": RED_WINS}).status_code == 409
    assert club.ask(red, path, draw).status_code == 403
    club.ask("host", path, draw).raise_for_status()
    club.ask("host", game, method="DELETE").raise_for_status()
    assert club.points() == {red: 1, blue: 1}
    assert f"Corrected by the organiser. “a slip” It had been: Victory for {red}." in club.file["log"][-1]["text"]["en"]


@pytest.mark.parametrize("how", ["companion", "screen"])
def test_a_player_can_not_delete_a_game_that_is_going_badly(client, how):
    club = Club(client, "ann", "bob")
    fixture, red, _blue = club.first_game()
    page = club.ask(red, f"/api/seasons/~/games/{fixture}", {"how": how}).json()["address"]
    assert f"Red ({red})" in club.ask(red, f"/api{page}").text
    assert "“Cup” is waiting" in club.ask(red, f"/api{page}", method="DELETE").json()["error"]
    club.ask("host", f"/api/seasons/~/games/{fixture}", method="DELETE").raise_for_status()
    assert club.ask(red, f"/api{page}", method="DELETE").is_success


@pytest.mark.parametrize("how", ["companion", "links"])
def test_a_new_phone_takes_the_game_from_a_lost_one(client, how):
    club = Club(client, "ann", "bob")
    fixture, red, _blue = club.first_game()

    def go_to_the_game(who):
        page, _mark, token = (
            club.ask(who, f"/api/seasons/~/games/{fixture}", {"how": how}).json()["address"].partition("#")
        )
        return f"/api/games/{club.ask(who, '/api/seats', {'token': token}).json()['id']}" if token else f"/api{page}"

    game = go_to_the_game(red)
    club.ask("host", "/api/seasons/~/link", {"member": club.ids[red], "renew": True}).raise_for_status()
    club.follow("new phone", club.ids[red])
    assert go_to_the_game("new phone") == game
    assert [club.ask(who, game).status_code for who in (red, "new phone")] == [404, 200]


def test_an_old_page_can_neither_allow_a_newer_force_nor_undo_a_newer_correction(client):
    club = Club(client, "ann", "bob", own_forces=True, battles=["the-ford"])
    club.hand_in("ann", CHEAP)
    [stamp] = re.findall(r"stamp&#34;: &#34;(\w+)", club.ask("host", "/seasons/~").text)
    club.hand_in("ann", {**CHEAP, "name": "Worse"})
    allowing = club.ask("host", f"/api/tournaments/~/entrants/{club.ids['ann']}", {"do": "allow", "stamp": stamp})
    assert "Another force" in allowing.json()["error"]

    club = Club(client, "ann", "bob")
    path = f"/seasons/~/results/{club.first_game()[0]}"
    club.ask("host", f"/api{path}", {"result": RED_WINS}).raise_for_status()
    page = club.ask("host", path).text
    assert "For the standings: 4 (objective 3, denying the enemy&#39;s objective 1)." in page
    correction = {"correction": True, "replaces": re.findall(r'data-replaces="(\w+)"', page)[0]}
    results = [RED_WINS, {}, {"winner": "blue"}]
    assert [club.ask("host", f"/api{path}", {**correction, "result": each}).status_code for each in results] == [
        422,
        201,
        409,
    ]


def test_a_press_on_an_old_page_does_not_pair_another_round(client):
    club = Club(client, "ann", "bob", "cat", "dan")
    again = {"do": "pair", "paired": 0}
    assert club.round(who="ann").status_code == 403
    assert [club.ask("host", "/api/tournaments/~/rounds", again).status_code for _ in range(2)] == [204, 409]
    club.round("take_back").raise_for_status()
    assert club.file["rounds"] == []


def test_a_new_own_link_takes_the_entrant_from_those_who_had_him(client):
    club = Club(client, "ann")
    rename = f"/api/tournaments/~/entrants/{club.ids['ann']}", {"do": "rename", "name": "Anna"}
    club.ask("host", "/api/seasons/~/link", {"member": club.ids["ann"], "renew": True})
    club.follow("her phone", club.ids["ann"])
    assert [club.ask(who, *rename).status_code for who in ("ann", "her phone")] == [403, 204]


def test_names_stay_text_in_pages_and_in_the_spreadsheet(client):
    names = ["=1+1", "<b id=leak>", 'a";@x']
    club = Club(client, *names, name="</title><b id=leak>")
    fixture, *_players = club.first_game()
    club.ask("host", f"/api/seasons/~/results/{fixture}", {"result": RED_WINS}).raise_for_status()
    for page in ("/", "/seasons/~", "/seasons/~/standings", f"/seasons/~/results/{fixture}"):
        text = club.ask("host", page).raise_for_status().text
        assert "&lt;b id=leak" in text and "<b id=leak" not in text
    assert set(club.points()) == {"'=1+1", "<b id=leak>", "a\";'@x"}


def test_it_is_whole_in_its_file_and_in_a_backup(client, tmp_path):
    club = Club(client, "ann", "bob", "cat")
    fixture, red, _blue = club.first_game()
    club.ask(red, f"/api/seasons/~/results/{fixture}", {"result": RED_WINS}).raise_for_status()
    file, standings = club.file, club.standings()
    back_up(tmp_path, tmp_path / "copy.sqlite3")
    club.key = club.ask("host", "/api/seasons/files", file).raise_for_status().json()["id"]
    assert (club.file, club.standings()) == (file, standings)
    assert club.round().is_success
    restore(tmp_path / "other", tmp_path / "copy.sqlite3")
    with sqlite3.connect(tmp_path / "other/games.sqlite3") as db:
        assert [json.loads(text) for (text,) in db.execute("SELECT data FROM seasons")] == [file]
    db.close()


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"format": 2}, "newer Powderhorn"),
        ({"season": None}, "not a saved tournament"),
        ({"plan": [7]}, "do not agree"),
        ({"entrants": {}}, "do not agree"),
        ({"limit": "none"}, "at 'limit'"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(client, change, says):
    club = Club(client, "ann", "bob")
    club.first_game()
    assert says in club.ask("host", "/api/seasons/files", club.file | change).json()["error"]


def test_a_file_of_format_1_opens_whole_and_goes_on(client):
    club, file = Club(client), json.loads((STORED / "tournament-1.season.json").read_bytes())
    club.key = club.ask("host", "/api/seasons/files", file).raise_for_status().json()["id"]
    assert club.points() == {"Анна": 4, "Boris": 0, "Clara": 4}
    assert {key: club.file[key] for key in ("entrants", "log")} == {key: file[key] for key in ("entrants", "log")}
    fixture, *_names = club.first_game()
    assert club.ask("host", f"/api/seasons/~/games/{fixture}", {"how": "screen"}).is_success
