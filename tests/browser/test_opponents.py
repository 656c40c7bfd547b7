"""Choosing the computer's strength, and watching it think."""

import sqlite3

import pytest
from player import stop_the_clock
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "ru-RU"}


def bot_of(page, folder):
    with sqlite3.connect(folder / "games.sqlite3") as db:
        query = "SELECT bot FROM seats WHERE game = ? AND bot IS NOT NULL"
        return db.execute(query, [page.url.rpartition("/")[2]]).fetchone()[0]


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_the_hard_opponent_thinks_in_view_and_through_a_reload(player, page, address, gate, screen, tmp_path):
    size = "phone" if screen else "desk"
    page.goto(f"{address}/scenarios/the-ford")
    page.locator("input[value=british]").check()
    expect(page.locator("[name=opponent]")).to_have_value("scripted")
    player.snap(f"opponents-{size}")
    page.locator("[name=opponent]").select_option("search")
    player.tap_on("#start .primary")

    def until_it_thinks(count):
        """Stands fast, and lets the computer's earlier thoughts end."""
        gate.allow(count - 1)
        while len(gate.thoughts()) < count:
            if page.locator("#orders[aria-busy=false]").count():
                player.tap_on("#deploy-for-me, #stand-fast")
            page.wait_for_timeout(20)

    for count in (1, 2, 6, 7):
        until_it_thinks(count)
        game = player.game()
        expect(page.locator("#thinking")).to_be_in_viewport()
        # Every order so far, the player's own included, is on the screen while the next is thought about.
        expect(page.locator("#log > li")).to_have_count(len(game["log"]))
        expect(page.locator("battle-map .figure")).to_have_count(sum(len(u["figures"]) for u in game["frame"]["units"]))
    player.snap(f"thinking-{size}")
    page.reload()
    expect(page.locator("#thinking")).to_be_visible()
    assert (player.game()["revision"], len(gate.thoughts())) == (game["revision"], 7)
    gate.allow(1000)
    player.ready()
    after = player.game()
    assert after["revision"] - game["revision"] == len(gate.thoughts()) - 6
    expect(page.locator("#log > li")).to_have_count(len(after["log"]))
    expect(page.locator("#thinking, #trouble:visible")).to_have_count(0)

    page.goto(f"{page.url}/replay#3")
    expect(page.locator("#opponent")).to_have_value("scripted")
    page.locator("#opponent").select_option("novice")
    player.snap(f"taking-over-{size}")
    assert not player.scrolls_sideways()
    player.tap_on("[data-take=french]")
    page.wait_for_url(lambda url: "replay" not in url)
    player.ready()
    assert bot_of(page, tmp_path) == "novice"


@pytest.mark.parametrize("failure", ["no answer", "not saved"])
def test_the_computer_goes_on_by_itself_after_a_reply_fails(player, page, failure):
    player.begin("the-ford", "british")

    def fail(route):
        route.abort() if failure == "no answer" else route.fulfill(status=503, json={"error": "Not saved."})

    stop_the_clock(page)  # or the message would be gone again in a moment
    page.route("**/replies", fail, times=1)
    while not page.locator("#trouble").is_visible():
        player.tap_on("#deploy-for-me, #stand-fast")
        player.move_off()
        page.locator("#orders[aria-busy=false], #trouble:visible").first.wait_for()
    page.clock.resume()
    player.ready()
    expect(page.locator("#trouble")).to_be_hidden()
    assert player.game()["frame"]["awaited"]["side"] == "british"
    assert "Failed to load resource" in page.errors.pop()
