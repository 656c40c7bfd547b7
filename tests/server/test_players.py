"""The folder's owner, guests on several devices, and the way back in for those who have lost a cookie."""

import base64
import re

import pytest
from fastapi.testclient import TestClient
from linked import SKIRMISH, WAIT, Table, cookie
from served import DUEL, HOME, as_owner, give, start

from powderhorn.server.app import create_app

PHOTO = {"corners": [[0, 0], [1, 0], [1, 1], [0, 1]], "opacity": 0.5, "picture": base64.b64encode(b"\xff\xd8").decode()}


def browser(client, /, **more):
    return TestClient(client.app, **{"base_url": HOME, **more})


def make_things(client):
    draft = "/api/drafts/" + client.post("/api/drafts", json={"kind": "battle", "data": DUEL}).json()["id"]
    client.put(f"{draft}/photo", json=PHOTO).raise_for_status()
    tally = client.post("/api/companion", json={"scenario": "the-ford"}).json()["id"]
    return [start(client), draft, f"{draft}/photo", f"/api/companion/{tally}"]


def reaches(client, things):
    return {client.get(path).status_code for path in things} == {200}


def enter(client, offer, **more):
    return client.post("/api/devices", json={"token": offer.json()["link"].partition("/enter#")[2], **more})


def test_any_browser_with_the_link_has_the_owners_things(client, owner):
    things = make_things(owner)
    other = as_owner(browser(client, base_url="http://localhost:1757"))
    assert reaches(other, things)
    assert give(other, things[0], WAIT).status_code == 200
    assert [(game["yours"], game["host"]) for game in other.get("/api/games").json()] == [(True, True)]


def test_loopback_or_a_wrong_key_is_not_enough(client, owner):
    things = make_things(owner)
    local = browser(client, client=("127.0.0.1", 5000))
    assert "key is not this server" in local.get("/?key=" + "0" * 32).text
    for path in ("/lab", "/folder"):
        assert (local.get(path).status_code, owner.get(path).status_code) == (403, 200)
    for path in things:
        answer = local.get(path)
        assert (answer.status_code, "Use another device" in answer.text, "first link" in answer.text) == (
            404,
            True,
            True,
        )


def test_the_owner_has_the_laboratory_and_no_limits_at_any_address(tmp_path):
    with TestClient(
        create_app(tmp_path, "10.0.0.5"), base_url="http://10.0.0.5:1757", client=("10.0.0.5", 1)
    ) as client:
        assert client.get("/lab").status_code == 403
        assert as_owner(client).get("/lab").status_code == 200
        assert {client.get("/print").status_code for _ in range(70)} == {200}


def test_what_a_browser_had_before_it_opened_the_link_is_the_owners(client, owner):
    things = make_things(client)
    as_owner(client).delete("/api/devices/owner")
    assert not reaches(client, things)
    assert give(owner, things[0], WAIT).status_code == 200
    assert [draft["yours"] for draft in owner.get("/api/drafts").json()] == [True]


def test_two_folders_on_one_machine_have_an_owner_each(client, owner, tmp_path):
    with TestClient(create_app(tmp_path / "other"), base_url=HOME, cookies=owner.cookies) as other:
        assert other.get("/lab").status_code == 403
        assert browser(client, cookies=as_owner(other).cookies).get("/lab").status_code == 200


def test_the_owner_reaches_a_guests_things_and_takes_a_seat_only_openly(client, owner):
    things = make_things(client)
    assert reaches(owner, things)
    assert all(path.split("/")[3] in owner.get("/folder").text for path in things)
    assert give(owner, things[0], WAIT).status_code == 403
    owner.post(f"{things[0]}/seats/0").raise_for_status()
    assert (
        client.get(things[0]).json()["log"][-1]["text"]
        == "The server's owner takes a seat that somebody holds already: Red."
    )
    assert give(owner, things[0], WAIT).status_code == 200


def test_the_owner_sees_no_secret_and_holds_no_two_sides(client, owner):
    table = Table(client, "two-cabins", {"settlers": "human", "abenaki": "human"})
    seen = owner.get(table.path).json()
    assert (seen["frame"], seen["scene"]) == (table.seen_by("spectator")["frame"], table.seen_by("spectator")["scene"])
    assert [owner.post(f"{table.path}/seats/{number}").status_code for number in (0, 1)] == [200, 409]
    both = as_owner(browser(client, cookies=dict([cookie("abenaki")["Cookie"].split("=")])))
    assert both.get(table.path).json()["seats"] == ["settlers"]
    assert table.seen_by("abenaki")["seats"] == ["abenaki"]


def test_a_guest_carries_things_to_another_device_once(client, tmp_path):
    things, phone = make_things(client), browser(client)
    offer = client.post("/api/devices/links")
    assert enter(phone, offer).json() == {}
    assert enter(browser(client), offer).status_code == 404
    things += make_things(phone)
    assert reaches(client, things)
    with TestClient(create_app(tmp_path), base_url=HOME, cookies=phone.cookies) as restarted:
        assert reaches(restarted, things)


def test_a_link_takes_a_browsers_own_things_only_when_it_agrees(client):
    phone = browser(client)
    things, offer = make_things(phone), client.post("/api/devices/links")
    assert "question" in enter(phone, offer).json()
    assert not reaches(client, things)
    enter(phone, offer, also=True).raise_for_status()
    assert reaches(client, things)


def test_carrying_a_seat_is_logged_and_never_joins_two_sides(client):
    table = Table(client, SKIRMISH, {"red": "human", "blue": "human"})
    offer = table.ask("red", "POST", "/api/devices/links")
    assert enter(browser(client, headers=cookie("blue")), offer, also=True).status_code == 409
    enter(browser(client), offer).raise_for_status()
    assert table.seen_by("blue")["log"][-1]["text"] == "A guest brings a seat to another device: Red."


def test_a_host_who_has_lost_his_cookies_is_given_his_things_back(client, owner):
    game = {"scenario": SKIRMISH, "players": {"red": "human", "blue": "human"}, "links": True}
    made = client.post("/api/games", json=game).json()
    path = f"/api/games/{made['id']}"
    client.post(f"{path}/seats/0").raise_for_status()
    client.cookies.clear()
    guest = owner.get("/folder").text.split('data-guest="')[1].partition('"')[0]
    assert client.post(f"/api/guests/{guest}/link").status_code == 403
    enter(client, owner.post(f"/api/guests/{guest}/link")).raise_for_status()
    seen = client.get(path).json()
    assert (seen["seats"], seen["company"]["host"]) == (["red"], True)
    assert "The server's owner makes a link" in seen["log"][-2]["text"]
    assert client.get(f"{path}/links").json() == {str(link["seat"]): link["token"] for link in made["links"]}


@pytest.mark.parametrize(
    ("address", "headers", "secure"),
    [("http://127.0.0.1:1757", {}, False), ("http://games.example", {"X-Forwarded-For": "192.0.2.7"}, True)],
)
def test_cookies_are_secure_only_at_the_public_address(tmp_path, address, headers, secure):
    with TestClient(
        create_app(tmp_path, public_url="https://games.example"), base_url=address, headers=headers
    ) as client:
        cookies = client.get("/", params={"key": client.app.state.application.players.owner_key}).headers.get_list(
            "set-cookie"
        )
    assert [text.endswith("; Secure") for text in cookies] == [secure, secure]


def test_head_is_answered_as_get_is(client):
    for path in ("/", "/api/games", "/nowhere"):
        assert client.head(path).status_code == client.get(path).status_code


def test_the_home_page_shows_the_latest_games_and_a_way_to_the_rest(client, monkeypatch):
    monkeypatch.setattr("powderhorn.app.home._GAMES_AT_FIRST", 2)
    keys = [start(client).split("/")[-1] for _ in range(3)]
    assert [key in client.get("/").text for key in [*keys, "?every=true"]] == [False, True, True, True]
    assert all(key in client.get("/?every=true").text for key in keys)


def test_a_borrowed_browser_keeps_its_guests_seats_and_things(client, owner):
    table = Table(client, SKIRMISH, {"red": "human", "blue": "human"})
    laptop = browser(client, cookies=dict([cookie("blue")["Cookie"].split("=")]))
    assert "Are they yours?" in as_owner(laptop).get("/").text
    assert owner.get(table.path).json()["seats"] == []
    sections = owner.get("/folder").text.split("data-guest=")[1:]
    assert {re.search("<span>(.*?)</span>", text)[1] for text in sections} == {
        "Host",
        "red",
        "blue",
        "Spectators",
        "Umpire",
    }
    assert table.seen_by("blue")["seats"] == ["blue"]
    make_things(owner)
    other = browser(client)
    things = make_things(other)
    as_owner(other).delete("/api/devices/owner")
    assert give(other, things[0], WAIT).status_code == 200
