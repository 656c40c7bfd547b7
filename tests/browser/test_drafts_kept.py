"""Nothing is lost to a second tab, a server that is away or a tab that is closed; and the home page's list."""

import re

import pytest
from game_master import Editor, photograph
from player import Player, forgive, go_away
from playwright.sync_api import expect

FORCE = "name: Отряд\r\nNation: Англичане\r\nunits:\r\n  - {profile: рейнджеры, figures: 8, upgrades: факелы}\r\n"


@pytest.fixture
def editor(player):
    return Editor(player)


def draw(editor, kind, x):
    editor.take(f"terrain {kind}")
    editor.hold((x, 20), (x + 5, 25))
    editor.page.mouse.up()


def kinds(editor):
    return [piece["kind"] for piece in editor.saved()["terrain"]]


def second_tab(editor):
    other = Editor(Player(editor.page.context.new_page(), editor.player.address))
    other.page.goto(editor.page.url)
    other.settle()
    return other


def test_a_stale_tab_keeps_its_work_as_a_copy(editor):
    draw(editor, "woods", 5)
    assert kinds(editor) == ["woods"]
    other = second_tab(editor)
    draw(other, "rocks", 15)
    other.settle()
    assert kinds(other) == ["woods", "rocks"]
    draw(editor, "marsh", 25)
    editor.page.get_by_role("button", name="Keep mine as a copy").click()
    editor.page.wait_for_url(lambda url: url != other.page.url)
    assert (kinds(editor), editor.saved()["name"]) == (["woods", "marsh"], "Tonight's battle (copy)")
    other.page.reload()
    assert kinds(other) == ["woods", "rocks"]
    forgive(editor.page, "409")


def test_work_waits_for_a_server_that_is_away_and_outlives_its_tab(editor):
    page = editor.page
    page.route("**/api/**", lambda route: route.abort())
    draw(editor, "woods", 5)
    expect(page.locator("#saved")).to_contain_text("Your changes wait in this browser")
    page.unroute("**/api/**")
    page.wait_for_url("**/editor/*")
    assert kinds(editor) == ["woods"]

    page.route("**/api/**", lambda route: route.abort())
    draw(editor, "rocks", 15)
    expect(page.locator("#saved")).to_contain_text("Your changes wait in this browser")
    expect(page.locator("#trouble")).to_be_hidden()
    page.close()
    assert kinds(second_tab(editor)) == ["woods", "rocks"]
    forgive(page, "ERR_FAILED")


def test_a_table_that_was_never_saved_comes_back_once(editor):
    page, address = editor.page, editor.page.url
    page.route("**/api/**", lambda route: route.abort())
    draw(editor, "woods", 5)
    draw(editor, "rocks", 15)
    expect(page.locator("#saved")).to_contain_text("Your changes wait in this browser")
    go_away(page, editor.player.address)
    page.unroute("**/api/**")
    page.goto(address)
    page.wait_for_url("**/editor/*")
    assert kinds(editor) == ["woods", "rocks"]

    page.goto(address)
    draw(editor, "marsh", 25)
    assert kinds(editor) == ["marsh"]
    forgive(page, "ERR_FAILED")


def test_a_photo_is_copied_and_deleted_with_its_battle(editor, player, tmp_path):
    page = editor.page
    editor.press("Photo")
    page.locator("#photo-file").set_input_files(photograph(tmp_path / "table.png"))
    editor.press("Lay it under the map")
    page.get_by_label("Opacity").wait_for()
    page.goto(player.address)
    page.get_by_role("button", name="Make a copy").click()
    names = page.locator("#drafts li > a")
    expect(names).to_have_text(["Tonight's battle (copy)", "Tonight's battle"])
    ids = [link.get_attribute("href").split("/")[-1] for link in names.all()]
    page.wait_for_load_state()  # the list is there before its script is
    player.snap("home-drafts")
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#drafts").get_by_role("button", name="Delete").last.click()
    expect(names).to_have_count(1)
    copy, deleted = (page.request.get(f"{player.address}/api/drafts/{key}/photo") for key in ids)
    assert (copy.json()["photo"]["opacity"], deleted.status) == (0.7, 404)


def test_a_forces_file_is_refused_with_its_mistakes_and_opened_once_mended(page, address):
    def upload(text):
        file = {"name": "отряд.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        page.locator("input[type=file]").set_input_files(file)

    page.goto(f"{address}/forces")
    upload(FORCE.replace("рейнджеры", "рейнжеры").replace("Англичане", "Англичани"))
    expect(page.locator("#trouble")).to_have_text(
        re.compile(r"отряд.yaml:2: .*'англичане'\?\s+отряд.yaml:4: .*'рейнджеры'\?")
    )
    upload(FORCE)
    page.locator("#total b").wait_for()
    expect(page.locator("#total")).to_contain_text("80 pts")
    expect(page.get_by_label("The force's name")).to_have_value("Отряд")
    forgive(page, "400")
