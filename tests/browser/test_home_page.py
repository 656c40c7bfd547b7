"""The home page, and the lessons that it leads to."""

import pytest
from engines.waiting import until
from playwright.sync_api import expect
from positions import battle, row


def test_games_to_go_on_with_come_first_and_finished_ones_name_their_winner(player, page, address):
    player.sit_at(battle(row("men", "regulars", [15, 30]), name="Given up"))
    game = player.game()
    page.request.post(
        f"{page.url.replace('/games/', '/api/games/')}/proposals", data={"revision": game["revision"], "kind": "resign"}
    )
    winner = next(side["name"] for side in game["scene"]["sides"] if side["id"] != game["frame"]["seat"])
    player.begin("the-ford", "british")
    force = {"name": "Scouts", "nation": "british", "units": [{"profile": "rangers", "figures": 6}]}
    for kind, data in (("battle", battle(row("men", "regulars", [15, 30]), name="Mine")), ("force", force)):
        assert page.request.post(f"{address}/api/drafts", data={"kind": kind, "data": data}).ok
    page.goto(address)
    expect(page.locator("main h2").first).to_have_text("Go on with a game")
    expect(page.locator("#going .sheet")).to_have_count(1)
    expect(page.locator("#finished li")).to_contain_text(f"Winner: {winner}")
    expect(page.locator("#drafts li", has_text="Mine").locator(".facts")).to_contain_text(
        "36″ × 36″ · 8 figures · 20 turns"
    )
    expect(page.locator("#drafts li", has_text="Scouts")).to_contain_text("6 figures")
    expect(page.locator(".battles li").first).to_contain_text("6 turns · about 20 min")
    player.snap("home")
    player.press("#going .primary")
    expect(page.locator("h1")).to_have_text("The ford")


@pytest.mark.parametrize("screen", [{}, {"viewport": {"width": 320, "height": 640}, "locale": "ru-RU"}])
def test_no_button_moves_when_the_pictures_come(player, page, address):
    draft = {"kind": "battle", "data": battle(row("men", "regulars", [15, 30]), name="Mine")}
    assert page.request.post(f"{address}/api/drafts", data=draft).ok
    held, places = [], "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    page.route("**/api/drafts/*/picture", lambda route: held.append(route))
    page.goto(address)
    until(lambda: page.wait_for_timeout(20) or held, bool, "the picture to be asked for")
    before = page.locator("main :is(a, button)").evaluate_all(places)
    held[0].continue_()
    expect(page.locator("#drafts .facts")).to_contain_text("36″")
    assert page.locator("main :is(a, button)").evaluate_all(places) == before


def test_the_guide_stays_on_or_off_when_a_game_is_opened_again(player, page, address):
    page.goto(address)
    player.press("#learn")
    for shown in (True, False):
        page.goto(address)
        player.press("#going .primary")
        expect(page.locator("#guide")).to_be_visible(visible=shown)
        if shown:
            player.press("#guide button")
