"""A campaign, from a game master's file to its end."""

import pytest
from engines import expect
from player import Player, forgive
from small_war import small_war_file

PHONE = {"viewport": {"width": 390, "height": 844}}


def press(player, selector):
    player.page.locator("main:not([inert])").wait_for()
    player.page.locator("body:not([aria-busy])").wait_for()
    player.tap_on(selector)


def open_file(player, file, tmp_path):
    (tmp_path / "war.json").write_bytes(file)
    player.page.locator("main:not([inert]) #campaign-file").set_input_files(tmp_path / "war.json")


def begin(player, opponent, tmp_path):
    player.page.goto(f"{player.address}/campaigns")
    open_file(player, small_war_file(), tmp_path)
    expect(player.page.locator("h1")).to_have_text("A small war")
    player.page.locator("[name=opponent]").select_option(opponent)
    player.snap("campaign-own-file")
    press(player, "#start .primary")
    player.page.locator("#next").wait_for()


@pytest.mark.every_engine
def test_a_solo_player_musters_fights_buys_and_chooses_a_talent(player, page, tmp_path):
    begin(player, "novice", tmp_path)
    for unit in ("red-captain", "red-line", "red-militia"):
        press(player, f"[data-unit={unit}] input")
    expect(page.locator("#spent")).to_have_text("119 of 120 pts")
    press(player, "[data-unit=red-militia] [data-step=muster][value='1']")
    expect(page.locator("#why")).to_have_text("Over the allowance by 5.")
    page.reload()
    expect(page.locator("#spent")).to_have_text("125 of 120 pts")
    press(player, "#send")
    expect(page.locator("#why")).to_contain_text("the allowance is 120")
    press(player, "[data-unit=red-militia] input")
    press(player, "#send")
    press(player, "#other-ways summary")
    press(player, "#other-ways a")
    press(player, "[name=winner][value=red]")
    page.locator("[data-lost=red-line] input").fill("6")
    press(player, "#result .primary")

    expect(page.locator("#aftermath")).to_contain_text("You won.")
    expect(page.locator(".frontier .mark.red")).to_have_count(1)
    player.snap("campaign-aftermath")
    press(player, "[data-unit=red-line] input")
    expect(page.locator("#why")).to_contain_text("buy replacements first")
    for _figure in range(6):
        press(player, "[data-unit=red-line] [data-step=bought][value='1']")
    expect(page.locator("#why")).to_have_text("That costs 8, and the purse holds 0.")
    press(player, "[data-unit=red-captain] input")
    expect(page.locator("#why")).to_contain_text("Captain Hale has not chosen his talent.")
    press(player, ".offers button")
    expect(page.locator("#muster .talent")).to_have_count(1)
    press(player, "[data-unit=red-line] input")
    player.snap("campaign-muster")
    press(player, "#send")
    expect(page.locator("#next")).to_contain_text("Line of red (7)")
    press(player, "#next .primary")
    page.wait_for_url("**/games/*")
    player.ready()
    while not player.game()["frame"]["verdict"]:
        player.press("#deploy-for-me, #stand-fast, #go-on")
    player.tap_on("dialog #season")
    expect(page.locator("#ending")).to_contain_text("The campaign is over.")
    forgive(page, "422")


def test_a_files_mistakes_are_shown(player, page, address, tmp_path):
    page.goto(address)
    press(player, "#campaigns .title")
    open_file(player, small_war_file(battles=["the-fjord", {"scenario": "the-ford", "next": "nowhere"}]), tmp_path)
    for mistake in ("the-fjord", "nowhere"):
        expect(page.locator("#trouble")).to_contain_text(mistake)
    player.snap("campaign-mistakes")
    forgive(page, "Failed to load resource")


def test_at_one_screen_a_muster_is_behind_a_curtain_even_after_back(player, page, tmp_path):
    begin(player, "human", tmp_path)
    player.snap("campaign-one-screen")
    press(player, "#next a.primary")
    expect(page.locator("#curtain")).to_be_visible()
    assert "Secret" not in page.locator("main").inner_text()
    player.snap("campaign-curtain")
    for control in ("#curtain button", "#choose", "#send"):
        press(player, control)
    expect(page.locator("#next")).to_contain_text("Mustered: The reds")
    page.go_back()
    expect(page.locator("#curtain")).to_be_visible()
    assert "Line of red" not in page.locator("main").inner_text()


def test_a_friend_joins_by_a_link_and_the_game_leads_back(player, page, address, new_page, tmp_path):
    begin(player, "links", tmp_path)
    player.snap("campaign-invite")
    press(player, "#vacant [data-invite]")
    bob = Player(new_page(**PHONE), address)
    bob.page.goto(page.locator("#invitation input").input_value())
    page.keyboard.press("Escape")
    for control in ("#choose", "#send"):
        press(bob, control)
    expect(bob.page.locator("#next")).to_contain_text("Your muster is in")
    bob.snap("campaign-waiting")
    expect(page.locator(".standing")).to_contain_text("has mustered", timeout=20_000)  # with no reload
    for control in ("#choose", "#send", "#next [data-post].primary"):
        press(player, control)
    page.wait_for_url("**/games/*")
    game = page.url.replace("/games/", "/api/games/")
    page.request.post(f"{game}/proposals", data={"kind": "resign", "revision": player.game()["revision"]})
    page.reload()
    player.tap_on("dialog #season.primary")
    expect(page.locator("#aftermath")).to_contain_text("You lost.")
    expect(bob.page.locator("#aftermath")).to_contain_text("You won.", timeout=20_000)
    assert not bob.scrolls_sideways() and bob.page.errors == []
