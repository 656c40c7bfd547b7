"""Building a force, on a desktop and on a phone, and bringing it to a battle."""

import json
import re
from pathlib import Path

import pytest
from engines import expect

from powderhorn.formats.force.files import load_force

SAMPLE = Path(__file__).parent.parent / "formats" / "samples" / "rangers.yaml"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "ru-RU"}


def add(page, name):
    page.locator("#list button", has_text=name).first.click()
    return page.locator(".unit").last


def test_a_force_is_built_warned_of_saved_and_downloaded(player, page, address):
    page.goto(f"{address}/forces")
    player.snap("forces-nations")
    page.get_by_role("button", name="British").click()
    page.get_by_label("The force's name").fill("Gage's column")
    page.get_by_label("Points limit").fill("150")
    add(page, "Officer")
    add(page, "Line infantry")
    line, total = page.locator(".unit").nth(1), page.locator("#total")
    line.get_by_label("One figure more").click()
    line.get_by_label("Torches").check()
    expect(total).to_contain_text(f"{25 + 9 * 9} of 150 pts")
    line.get_by_text("Other upgrades").click()
    line.get_by_role("checkbox", name="Bows").check()
    expect(line.locator(".warnings")).to_contain_text("only Native warriors carry bows")
    expect(line.locator(".warnings a")).to_have_attribute("href", "/rules#6.3")

    page.get_by_label("Name of a new one").fill("Royal sailors")
    page.get_by_role("button", name="Add", exact=True).click()
    page.locator(".profile [data-key=points] input").fill("20")
    page.locator(".profile").get_by_role("button", name="Add a unit").click()
    expect(total).to_contain_text("36 over the limit")
    page.locator(".profile").get_by_role("button", name="Remove").click()
    line.get_by_role("button", name="Remove").click()
    expect(total).to_contain_text("25 of 150 pts")
    page.get_by_role("button", name="Bring it back").click()
    page.get_by_role("button", name="Bring it back").click()
    expect(total).to_contain_text("186 of 150 pts")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download its file").click()
    force = load_force(download.value.path())
    assert (force.points, [unit.name for unit in force.units]) == (186, ["Officer", "Line infantry", "Royal sailors"])
    assert "bows:" in download.value.path().read_text(encoding="utf-8")
    page.reload()
    expect(total).to_contain_text("186 of 150 pts")
    expect(page.locator("#cards li").first).to_contain_text("Officer, Line infantry, Royal sailors")
    player.snap("forces-builder")
    page.emulate_media(media="print")
    expect(line.locator(".boxes span")).to_have_count(9)
    expect(page.locator("#offer")).to_be_hidden()
    player.snap("forces-printed")


@pytest.mark.parametrize("screen", [PHONE], ids=["phone"])
@pytest.mark.every_engine
def test_on_a_phone_in_russian(player, page, address):
    page.goto(f"{address}/forces")
    player.snap("forces-nations-phone")
    page.locator("[data-nation=native]").tap()
    hunters = add(page, "Охотники")
    hunters.locator(".stepper button").first.tap()
    expect(hunters.locator(".warnings")).to_contain_text("1.3")
    hunters.locator(".foot button").first.tap()
    expect(page.locator(".unit .name").last).to_have_value("Охотники 2")
    expect(page.locator("#total b")).to_contain_text("42")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    player.snap("forces-builder-phone")


@pytest.mark.every_engine
def test_a_saved_force_is_brought_to_a_battle(player, page, address):
    page.goto(f"{address}/scenarios/watchtower")
    page.request.post(f"{address}/api/drafts", data={"kind": "force", "data": load_force(SAMPLE).data})
    french = page.locator("#sides .side").last
    for undone in (True, False):
        page.locator("#forces button", has_text="bring your own force").last.click()
        choice = page.get_by_role("button", name="Rogers' raiders")
        expect(choice).to_contain_text(re.compile(r"British · 230 pts · strength 2\d\d · 5 units, 23 figures"))
        player.snap("forces-picker")
        choice.click()
        expect(page.locator("dialog")).to_contain_text("230 for this force")
        page.get_by_role("button", name="Bring it").click()
        expect(french).to_contain_text("Sailors × 6")
        if undone:
            page.get_by_role("button", name="Put the battle's own units back").click()
            expect(french).not_to_contain_text("Sailors")
    player.snap("forces-brought")
    page.get_by_role("button", name="Begin the battle").click()
    page.wait_for_url("**/games/*")
    units = page.request.get(page.url.replace("/games/", "/api/games/")).json()["scene"]["units"]
    assert (units["sailors"]["size"], "hurons" in units) == (6, False)


def test_one_figure_of_a_unit_is_bought_a_rifle(player, page, address):
    page.goto(f"{address}/forces")
    page.get_by_role("button", name="British").click()
    rangers = add(page, "Rangers")
    rangers.get_by_text("Mixed weapons").click()
    rangers.get_by_label("Figures with: Rifles").fill("1")
    expect(rangers.locator(".cost")).to_have_text(f"{4 * 9 + 5} pts")
    expect(rangers.locator(".kit")).to_contain_text("rifle (72″, kills on 3+) × 1")
    player.snap("forces-mixed")


def test_an_officer_buys_talents_and_takes_a_side_plot(player):
    page = player.page
    page.goto(f"{player.address}/forces")
    page.locator("[data-nation=british]").click()
    page.locator("#list button", has_text="Ranger officer").first.click()
    cost = page.locator(".unit .cost")
    expect(cost).to_contain_text("pts")
    before = int(cost.inner_text().split()[0])
    page.get_by_label("Chosen talent").select_option("brave")
    page.get_by_label("A rolled talent").check()
    page.get_by_label("Side plot").select_option("spy")
    expect(cost).to_have_text(f"{before + 15} pts")
    expect(page.locator(".unit .facts i")).to_contain_text("side plot: Spy")
    player.snap("forces-talents")


def test_the_builder_says_whether_the_force_is_legal(player, page, address):
    page.goto(f"{address}/forces")
    page.get_by_role("button", name="British").click()
    verdict, reasons = page.locator("#total .verdict"), page.locator("#legality li")
    for count in range(1, 4):
        add(page, "Line infantry")
        expect(page.locator(".unit")).to_have_count(count)
    expect(verdict).to_have_text("Not legal")
    expect(reasons).to_contain_text(["The force has no officer."])
    verdict.click()
    player.snap("forces-not-legal")
    add(page, "Officer")
    page.locator(".unit").first.get_by_label("Torches").check()
    expect(verdict).to_have_text("Legal")
    expect(page.locator("#legality h2")).to_have_text("Legal by the lists.")
    expect(page.locator("#saved")).to_contain_text("Saved")
    page.reload()
    expect(verdict).to_have_text("Legal")
    expect(page.locator("#renew")).to_be_hidden()


def test_a_force_saved_at_old_prices_is_made_legal(page, address):
    unit = {"profile": "rangers", "figures": 4, "upgrades": ["sharpshooters"]}
    old = {"sharpshooters": {"name": "Sharpshooters", "cost": 1, "traits": ["sharpshooters"]}}
    text = json.dumps({"nation": "british", "upgrades": old, "units": [unit]})
    page.goto(f"{address}/forces")
    page.locator("input[type=file]").set_input_files(
        {"name": "old.json", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(page.locator("#legality li")).to_contain_text(["costs 1, and the list asks 2"])
    page.get_by_role("button", name="Use today's upgrades").click()
    expect(page.locator("#total b")).to_have_text("44 pts")
    expect(page.locator("#total .verdict")).to_have_text("Legal")
    expect(page.locator("#renew")).to_be_hidden()
