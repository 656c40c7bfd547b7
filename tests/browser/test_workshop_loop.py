"""Draw, test, mend, play: each page leads to the next, and loses nothing on the way."""

import re
from pathlib import Path

import pytest
from auditor import violations
from playwright.sync_api import expect
from quick_battles import volleys

from powderhorn.formats.force.files import load_force

RAIDERS = load_force(Path(__file__).parent.parent / "formats" / "samples" / "rangers.yaml").data


@pytest.fixture
def screen():
    return {"viewport": {"width": 1366, "height": 657}}


@pytest.fixture
def keep(page, address):
    return lambda kind, data: page.request.post(f"{address}/api/drafts", data={"kind": kind, "data": data}).json()["id"]


@pytest.fixture
def drafts(page, address):
    return lambda: [each["id"] for each in page.request.get(f"{address}/api/drafts").json()]


def look(player, name):
    assert violations(player.page) == []
    player.snap(f"loop-{name}")


def press(player, name, role="button"):
    player.move_off()
    player.page.locator("main[inert], main [inert]").first.wait_for(state="detached")
    player.page.get_by_role(role, name=name).first.click()


def test_an_own_battle_is_tested_mended_and_played(player, page, address, keep, drafts):
    key = keep("battle", volleys(red=4, blue=8))
    page.goto(f"{address}/lab")
    expect(page.locator("[name=scenario] :checked")).to_have_text("Volleys")
    page.locator("[name=games]").fill("30")
    look(player, "bench")
    press(player, "Let the bots play")
    expect(page.locator("#advice")).to_contain_text("Try giving Red more figures in “Line”.")
    look(player, "verdict")
    press(player, "Find out how many", "link")
    expect(page.locator("[name=values]")).to_have_value("4, 6, 8, 10, 12")
    page.locator("[name=values]").fill("4, 8")
    page.locator("[name=games]").fill("15")
    press(player, "Let the bots play")
    expect(page.locator("#advice")).to_contain_text("Give Red 8 figures in “Line” instead of 4.")
    look(player, "advice")
    for name, figures in (("Apply", 8), ("Take the change back", 4)):
        press(player, name)
        expect(page.locator("#applied")).to_contain_text("now has" if figures == 8 else "as it was")
        assert page.request.get(f"{address}/api/drafts/{key}").json()["data"] == volleys(red=figures, blue=8)
    press(player, "Play it")
    expect(page.locator("#sides")).to_contain_text("Line × 8")
    page.go_back()
    expect(page.locator("#applied")).to_contain_text("now has this change")
    press(player, "Edit")
    page.wait_for_url(f"**/editor/{key}")
    assert drafts() == [key]


def test_an_unfinished_battle_leads_to_its_problem(player, page, address, keep):
    key = keep("battle", {"name": "Bare", "sides": [{"id": "red", "units": []}, {"id": "blue", "units": []}]})
    page.goto(f"{address}/lab")
    expect(page.locator("#file-trouble")).to_contain_text("Give this side its units: Red.")
    expect(page.locator("#file-trouble a")).to_have_attribute("href", f"/editor/{key}?problem=1")
    look(player, "unfinished")
    for use in ("play", "print"):
        assert page.request.get(f"{address}/drafts/{key}/{use}").url == f"{address}/editor/{key}?problem=1"


@pytest.mark.parametrize(
    ("path", "first", "second"),
    [
        ("/quick?seed=7", "#play", "#edit"),
        ("/scenarios/the-ford", "#to-editor", "#to-editor"),
        ("/forces", "[data-nation=british]", "[data-nation=french]"),
    ],
)
def test_back_makes_no_second_draft(player, page, address, drafts, path, first, second):
    page.goto(address + path)
    for selector in (first, second):
        page.locator("main [inert]").first.wait_for(state="detached")
        player.tap_on(selector)
        page.wait_for_url(re.compile(r"/[0-9a-f]{12}"))
        page.wait_for_load_state("networkidle")
        page.go_back()
    assert len(drafts()) == 1


def test_back_leads_to_a_quick_battle_as_it_was_edited(player, page, address, drafts):
    page.goto(f"{address}/quick?seed=7")
    player.tap_on("#play")
    page.wait_for_url("**/play")
    page.wait_for_load_state("networkidle")
    path = f"{address}/api/drafts/{drafts()[0]}"
    page.request.put(path, data={"revision": 0, "data": page.request.get(path).json()["data"] | {"name": "Mine"}})
    page.go_back()
    expect(page.locator("#edited")).to_be_visible()
    player.tap_on("#play")
    expect(page.locator("h1")).to_have_text("Mine")
    assert len(drafts()) == 1


def test_a_force_is_taken_to_a_battle_and_stays_through_a_reload(player, page, address, keep):
    keep("battle", volleys())
    page.goto(f"{address}/forces/{keep('force', RAIDERS)}")
    page.get_by_label("The force's name").fill("Renamed")
    expect(page.locator("#total")).to_contain_text("5 units")
    look(player, "builder")
    press(player, "Choose a battle for it", "link")
    expect(page.locator("h1")).to_have_text("A battle for “Renamed”")
    expect(page.get_by_role("link", name="Volleys: Blue")).to_be_visible()
    look(player, "battles")
    press(player, "The portage: French", "link")
    page.wait_for_url("**/the-portage")
    page.get_by_label("Opponent").select_option("human")
    for _visit in range(2):
        expect(page.locator("#brought")).to_contain_text("French: your force “Renamed”")
        expect(page.locator("#brought")).to_contain_text("In reserve, in place of Marines, Canadians: Sailors.")
        expect(page.locator(".side:has(:checked)")).to_contain_text("Sailors × 6, in reserve")
        expect(page.locator(".side:has(:checked) .briefing")).to_contain_text("Your force: Gunners")
        expect(page.get_by_label("Opponent")).to_have_value("human")
        look(player, "brought")
        page.reload()
    press(player, "Put the battle's own units back")
    expect(page.locator(".side:has(:checked) .briefing")).to_contain_text("send the runner")
    expect(page.locator("#trouble")).to_be_hidden()


def test_quick_clicks_on_the_list_each_add_a_unit(page, address, keep):
    page.goto(f"{address}/forces/{keep('force', {'nation': 'british', 'units': []})}")
    entry = page.locator("#list button").nth(2)
    box = entry.bounding_box()
    for _click in range(6):
        page.mouse.click(box["x"] + 20, box["y"] + 10)
    expect(page.locator("#total")).to_contain_text("6 units")
    expect(page.locator(".unit").last).to_be_in_viewport()
    assert entry.bounding_box()["y"] == pytest.approx(box["y"], abs=2)
