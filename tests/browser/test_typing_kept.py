"""What is typed outlasts a reload, a link and a closed tab, even with the cursor still in its field."""

import pytest
from game_master import Editor
from player import forgive
from playwright.sync_api import expect

RANGERS = """
sides:
  - {id: red, units: [{id: band, name: Rangers, profile: rangers, figures: 6}]}
  - {id: blue, units: [{id: watch, name: Watch, profile: militia, at: [[20, 5], [22, 6], [24, 7]]}]}
"""


@pytest.fixture
def editor(player):
    return Editor(player)


def retype(field, text):
    field.select_text()
    field.press_sequentially(text)


def reopened(page):
    """The same address, after its tab was closed."""
    address, other = page.url, page.context.new_page()
    page.close()
    other.goto(address)
    return other


def test_a_briefing_is_saved_as_it_is_typed_and_is_one_step_to_undo(editor, page):
    editor.press("Battle")
    retype(page.get_by_label("Briefing"), "Hold the ford")
    assert editor.saved()["briefing"] == "Hold the ford"
    page.keyboard.type(" till dusk")
    page.reload()
    editor.settle()
    editor.press("Battle")
    expect(page.get_by_label("Briefing")).to_have_value("Hold the ford till dusk")
    editor.press("Undo")
    assert "briefing" not in editor.saved()


def test_a_number_on_its_way_destroys_nothing_and_a_bad_one_is_not_called_saved(editor, page):
    editor.upload(RANGERS)
    editor.press("Forces")
    figures = page.get_by_label("Figures: Watch")
    retype(figures, "1")
    retype(figures, "2")
    assert editor.saved()["sides"][1]["units"][0]["at"] == [[20, 5], [22, 6]]
    retype(figures, "0")
    expect(page.locator("#saved")).to_have_text("Not valid, so not saved")
    editor.player.snap("editor-not-valid")
    retype(figures, "3")
    assert editor.saved()["sides"][1]["units"][0]["at"] == [[20, 5], [22, 6], [24, 7]]


@pytest.mark.parametrize("way", ["logo", "address", "copy"])
def test_a_change_that_had_no_time_to_be_saved_is_played(editor, page, way):
    editor.upload(RANGERS)
    editor.press("Forces")
    play = page.url.replace("/editor/", "/drafts/") + "/play"
    page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")  # nothing more leaves this page
    retype(page.get_by_label("Figures: Rangers"), "10")
    if way == "address":
        page.goto(play)
    else:
        page.locator(".brand").click()
        if way == "copy":
            page.get_by_role("button", name="Make a copy").click()
            expect(page.locator("#drafts li")).to_have_count(2)
        page.locator("#drafts li", has_text="(copy)" if way == "copy" else "").get_by_text("Play it").click()
    expect(page.locator("#sides")).to_contain_text("Rangers × 10")


def test_the_home_page_in_another_tab_makes_no_conflict(editor, page):
    editor.upload(RANGERS)
    editor.press("Forces")
    page.route("**/api/drafts/*", lambda route: route.abort())
    retype(page.get_by_label("Figures: Rangers"), "7")
    expect(page.locator("#saved")).to_contain_text("wait in this browser")
    retype(page.get_by_label("Figures: Rangers"), "8")
    home = page.context.new_page()
    with home.expect_response(lambda response: response.request.method == "PUT"):
        home.goto(editor.player.address)
    retype(page.get_by_label("Figures: Rangers"), "9")
    page.unroute("**/api/drafts/*")
    assert editor.saved()["sides"][0]["units"][0]["figures"] == 9
    forgive(page, "ERR_FAILED", "409")


def test_a_profiles_number_in_the_force_builder(page, address):
    page.goto(f"{address}/forces")
    page.get_by_role("button", name="British").click()
    page.get_by_label("Name of a new one").fill("Sailors of mine")
    page.get_by_role("button", name="Add", exact=True).click()
    retype(page.locator(".profile [data-key=points] input"), "23")
    page = reopened(page)
    page.locator(".profile summary").click()
    expect(page.locator(".profile [data-key=points] input")).to_have_value("23")


def test_the_companions_forces_and_a_half_entered_step(page, address):
    page.goto(f"{address}/companion")
    page.locator("summary").click()
    retype(page.locator("[data-key='unit0-0:name']"), "Lads")
    page = reopened(page)
    page.locator("summary").click()
    expect(page.locator("[data-key='unit0-0:name']")).to_have_value("Lads")
    for key in ("begin", "tab-forces", "unit-1-1", "unit-1-1:do-shoot", "type", "die5"):
        page.locator(f"[data-key='{key}']").click()
        page.locator("#companion[aria-busy=false]").wait_for()
    page = reopened(page)
    expect(page.locator("#wanted .die")).to_have_text(["5"])


def test_the_set_up_screen_keeps_its_choices_until_the_game_begins(player, page, address):
    def turns():
        page.locator("#agreements > summary").click()
        page.locator("#agreements details > summary").first.click()
        return page.locator("#agreements").get_by_label("Turns").first

    page.goto(f"{address}/scenarios/the-ford")
    page.locator("input[value=french]").check()
    page.locator("[name=opponent]").select_option("links")
    page.locator("#commands input").first.fill("Left wing")
    page.locator("[name=opponent]").select_option("novice")
    retype(turns(), "13")
    page.reload()
    expect(page.locator("#kept")).to_contain_text("still hold")
    expect(turns()).to_have_value("13")
    expect(page.locator("#commands input").first).to_have_value("Left wing")
    expect(page.locator("[name=opponent]")).to_have_value("novice")
    player.snap("setup-kept")
    player.press("#start .primary")
    assert (player.game()["scene"]["turns"], player.game()["seats"]) == (13, ["french"])
    page.goto(f"{address}/scenarios/the-ford")
    page.locator("#start:not([inert])").wait_for()
    expect(page.locator("#kept")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "name", "typed"),
    [("/lab", "games", "77"), ("/quick", "seed", "oak"), ("/quick", "points", "250"), ("/odds", "range", "7")],
)
def test_a_form_keeps_what_is_being_typed(page, address, path, name, typed):
    page.goto(address + path)
    page.locator("#study:not([inert]), #story h2, #question").wait_for()
    retype(page.locator(f"[name={name}]"), typed)
    page.reload()
    expect(page.locator(f"[name={name}]")).to_have_value(typed)
    expect(reopened(page).locator(f"[name={name}]")).to_have_value(typed)
