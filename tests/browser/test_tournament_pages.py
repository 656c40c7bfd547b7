"""A club's tournament, from its link to its standings."""

import json

import pytest
from engines import expect
from player import Player, stop_the_clock

PHONE = {"viewport": {"width": 390, "height": 844}}
FORCE = {"name": "Rogers", "nation": "british", "units": [{"profile": "officer"}, {"profile": "rangers", "figures": 6}]}
CHEAT = {**FORCE, "units": [{"profile": "officer"}, {"profile": "rangers", "figures": 6, "points": 1}]}


def press(player, selector):
    player.page.locator("main:not([inert])").wait_for()
    player.tap_on(selector)


def hand_in(player, force, within, tmp_path):
    (tmp_path / "force.json").write_text(json.dumps(force), "utf-8")
    press(player, f"{within} [data-hand-in]")
    player.page.locator("#force-file").set_input_files(tmp_path / "force.json")


def test_an_entrant_joins_by_a_link_and_his_game_gives_its_result(player, page, address, new_page, tmp_path):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(address)
    press(player, "a[href='/tournaments']")
    page.locator("[name=name]").fill("Winter cup")
    press(player, "#battles li:last-child button")
    player.snap("tournament-start")
    press(player, "#start .primary")
    press(player, "#next [data-invite]")
    link = page.locator("#invitation input").input_value()
    player.snap("tournament-link")
    page.keyboard.press("Escape")
    page.locator("#add textarea").fill("Boris\n\nClara\n")
    press(player, "#add button")
    for entrant, force in enumerate([FORCE, CHEAT], 1):
        hand_in(player, force, f"[data-entrant='{entrant}']", tmp_path)
        expect(page.locator(f"[data-entrant='{entrant}']")).to_contain_text("Hand in another")

    ann = Player(new_page(**PHONE), address)
    ann.page.goto(link)
    ann.page.locator("main:not([inert]) #enter input").fill("Ann")
    press(ann, "#enter button")
    hand_in(ann, FORCE, "#yours", tmp_path)
    expect(ann.page.locator("#yours")).to_contain_text("a legal force")
    ann.snap("tournament-entrant")
    expect(page.locator("[data-entrant='3']")).to_contain_text("a legal force", timeout=30_000)  # with no reload
    press(player, "#next .primary")
    expect(page.locator("#trouble")).to_contain_text("no legal force yet: Clara")
    player.snap("tournament-entries")
    press(player, "[data-entrant='2'] :text('Drop out')")
    expect(page.locator("[data-entrant]")).to_have_count(2)
    press(player, "#next .primary")
    expect(page.locator("#status")).to_have_text("Round 1 of 2")
    player.snap("tournament-round")

    expect(ann.page.locator("#yours")).to_contain_text("Boris", timeout=30_000)
    ann.snap("tournament-pairing")
    press(ann, "#yours .primary")
    ann.page.wait_for_url("**/games/*")
    game = ann.page.url.replace("/games/", "/api/games/")
    ann.page.request.post(f"{game}/proposals", data={"kind": "resign", "revision": ann.game()["revision"]})
    ann.page.reload()
    ann.tap_on("dialog a[href$='/result']")
    expect(ann.page.locator("#outcome")).to_contain_text("Victory for")
    ann.snap("result-sheet-phone")
    press(ann, ".back a")
    expect(ann.page.locator("#standings tbody th")).to_have_text(["Boris", "Ann"])
    assert not ann.scrolls_sideways() and ann.page.errors == []
    page.errors[:] = [error for error in page.errors if "422" not in error]


@pytest.mark.every_engine
def test_a_result_is_typed_in_and_corrected(player, page, address):
    form = {"battles": ["watchtower"], "own_forces": False, "name": "Cup"}
    key = page.request.post(f"{address}/api/tournaments", data=form).json()["id"]
    page.request.post(f"{address}/api/tournaments/{key}/entrants", data={"names": ["Ann", "Boris"]})
    page.goto(f"{address}/seasons/{key}")
    press(player, "#next .primary")
    press(player, "#pairings a.button")
    for field in ("[name=winner][value=british]", "[data-side=french] [name=plot]"):
        press(player, field)
    page.locator("[data-lost=marines] input").fill("5")
    page.locator("[data-fate=lieutenant] select").select_option("fell")
    player.snap("result-typed")
    press(player, "#result .primary")
    expect(page.locator("#pairings .score")).to_have_text("4 : 2")
    expect(page.locator("#standings tbody tr:first-child td:nth-of-type(3)")).to_have_text("6")

    press(player, "#pairings a")
    expect(page.locator("#sheet")).to_contain_text("5 of 10")
    press(player, "#correcting summary")
    player.snap("result-sheet")
    press(player, "[data-side=french] [name=plot]")
    press(player, "#result .primary")
    expect(page.locator("#pairings .score")).to_have_text("4 : 0")
    expect(page.locator("#standings tbody tr:first-child td:nth-of-type(3)")).to_have_text("6")


def test_the_standings_scroll_by_themselves_through_reloads(player, page, address):
    key = page.request.post(f"{address}/api/tournaments", data={"battles": ["the-ford"]}).json()["id"]
    names = [f"Player {number}" for number in range(80)]
    assert page.request.post(f"{address}/api/tournaments/{key}/entrants", data={"names": names}).ok
    stop_the_clock(page)
    page.goto(f"{address}/seasons/{key}/standings")
    press(player, "#scroll")
    page.clock.run_for(6000)
    page.reload()
    page.locator("main:not([inert]) #scroll[aria-pressed=true]").wait_for()
    assert page.evaluate("scrollY") == 0
    page.clock.run_for(3000)
    stops = [page.evaluate("scrollY")]
    assert page.locator("#standings thead").bounding_box()["y"] == pytest.approx(0, abs=1)
    player.snap("standings-scrolled")
    while stops[-1] and len(stops) < 9:
        page.clock.run_for(8000)
        stops.append(page.evaluate("scrollY"))
    assert len(stops) > 2 and stops[-1] == 0
    assert stops[-2] == page.evaluate("document.documentElement.scrollHeight - innerHeight")
