"""Going back and forth in the companion: Undo and Redo, the browser's Back, and the odds and printing pages."""

import pytest
from playwright.sync_api import expect
from test_companion_page import PHONE, open_club_file, thumb  # noqa: F401 - a fixture
from thumbs import phone

on_a_phone = pytest.mark.parametrize("screen", [PHONE])
each_phone = pytest.mark.parametrize("screen", [PHONE, phone(320, "ru-RU")], ids=["en", "ru"])


@pytest.fixture
def game(thumb, page):  # noqa: F811
    page.locator("[data-scenario=watchtower]").tap()
    page.locator("#turn").wait_for()
    thumb.ready()
    while thumb.at("skip0").count():
        thumb.tap("skip0")
    thumb.tap("tab-forces")
    thumb.unit = page.locator(".tile.unit:not(:has-text('1/1'))").first.get_attribute("data-key")
    return thumb


def back(game):
    game.page.evaluate("new Promise((done) => { addEventListener('popstate', done, {once: true}); history.back() })")
    game.ready()


@each_phone
def test_undo_says_what_it_took_back_and_redo_brings_the_same_dice(game, page):
    game.tap(game.unit, f"{game.unit}:do-shoot", "go")
    shot, headline = page.locator("#screen").inner_text(), page.locator(".told li").first.inner_text().split(".")[0]
    game.tap("undo")
    expect(page.locator("#undone")).to_contain_text(headline)
    assert game.at("undo").inner_text() in ("Undo", "Отменить")
    game.look("undone")
    page.reload()
    game.tap("redo")
    expect(page.locator("#screen")).to_have_text(shot, use_inner_text=True)
    expect(page.locator("#undone")).to_contain_text(headline)
    expect(game.at("redo")).to_have_count(0)
    game.look("redone")
    game.tap("undo", "next")
    expect(page.locator("#undone")).to_have_text("")


@on_a_phone
def test_back_closes_one_sheet_at_a_time_and_then_leaves(game, page):
    game.tap(game.unit, f"{game.unit}:do-shoot", "type", "die3")
    back(game)
    expect(game.at("die3")).to_have_count(0)
    expect(game.at("type")).to_be_visible()
    back(game)
    expect(game.at(f"{game.unit}:do-shoot")).to_be_visible()
    back(game)
    expect(game.at("tab-forces")).to_have_attribute("aria-pressed", "true")
    game.tap(game.unit, f"{game.unit}:do-shoot", "type")
    page.reload()
    game.at("die3").wait_for()
    game.ready()
    back(game)
    game.tap("go")  # sheets that are closed by a tap leave nothing to go back through
    page.go_back()
    page.wait_for_url("**/companion")


@on_a_phone
def test_back_hides_a_secret_and_forward_does_not_show_it(thumb, page):  # noqa: F811
    open_club_file(thumb, page, "supply")
    thumb.tap("tab-goals", "secrets-french", "reveal")
    plot = page.locator(".goal h3").inner_text()
    back(thumb)
    page.evaluate("new Promise((done) => { addEventListener('popstate', done, {once: true}); history.forward() })")
    thumb.ready()
    expect(thumb.at("tab-goals")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(plot)


@each_phone
def test_the_odds_and_the_printout_are_of_the_game_as_it_stands(game, page):
    game.tap(game.unit, f"{game.unit}:figures−")
    name, left = page.locator("#screen h2").inner_text(), game.at(f"{game.unit}:figures").inner_text()
    game.tap(f"{game.unit}:do-shoot", "cover=light", "inches+")
    page.locator("#odds").tap()
    expect(page.locator("[name=shooter] :checked")).to_have_text(name)
    for key, value in {"shooter_figures": left, "range": "8.5", "cover": "light"}.items():
        expect(page.locator(f"[name={key}]")).to_have_value(value)
    expect(page.locator(".sentence")).to_be_in_viewport()
    game.look("odds")
    page.locator("[name=shooter_figures]").fill("2")
    page.locator("[name=shooter]").select_option(label=name)
    expect(page.locator("[name=shooter_figures]")).to_have_value(left)
    page.go_back()
    expect(game.at("cover=light")).to_have_attribute("aria-pressed", "true")
    game.ready()
    page.locator("#print").tap()
    expect(page.locator(".roster tbody .gone")).to_have_count(1)
    game.look("print")
    page.locator("#to-game").tap()
    game.at("go").wait_for()
