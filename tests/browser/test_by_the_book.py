"""What the book names can be found on the screen."""

from itertools import combinations

import pytest
from playwright.sync_api import expect
from positions import HOUSE, battle, row


def test_a_used_weapon_is_marked_and_a_building_says_why_it_cannot_be_torched(player, page):
    band = row("band", "rangers", [10, 28], 2, gear=["torches"])
    player.sit_at(battle(band, foe=row("foe", "regulars", [8, 32], 8), buildings=[HOUSE]))
    player.turn_of("band")
    page.mouse.move(*player.screen((15, 15)))
    expect(page.locator("#ground")).to_contain_text("must be within 2″. (9.1)")
    player.point_at("foe")
    player.press("#popover [data-kind=throw]")
    expect(page.locator(".figure[data-unit=band] .spent")).to_have_count(2)
    expect(page.locator("[data-roster=band]")).to_contain_text("thrown weapon used: 2")


@pytest.mark.parametrize("screen", [{"viewport": {"width": 390, "height": 844}}])
def test_names_keep_apart_at_every_scale(player, page):
    units = [row(f"company number {n}", "rangers", [12 + n % 2 * 3, 20 + n // 2 * 1.5], 2) for n in range(6)]
    player.sit_at(battle(*units))
    shown = []
    for factor in (0.5, 2, 4):
        page.evaluate("(by) => document.querySelector('battle-map').camera.zoomBy(by)", factor)
        boxes = page.locator(".map-text.name").evaluate_all("(all) => all.map((it) => it.getBoundingClientRect())")
        for a, b in combinations(boxes, 2):
            assert (
                max(a["left"] - b["right"], b["left"] - a["right"], a["top"] - b["bottom"], b["top"] - a["bottom"]) > -3
            )
        shown.append(len(boxes))
    assert shown[-1] == 7


def test_the_books_watchtower_leads_from_the_index_to_its_examples(page, address):
    page.goto(f"{address}/rules")
    page.locator("tr", has_text="The watchtower").get_by_role("link").click()
    page.locator(":target").get_by_role("link", name="examples").click()
    expect(page.locator(":target")).to_contain_text("lights at 6 and falls at 12")
    expect(page.locator(":target")).to_contain_text("three lads")


def test_the_odds_warn_of_a_lance_on_foot(page, address):
    page.goto(f"{address}/odds?question=melee&attacker=regulars:6:lance&defender=dragoons:4:lance")
    expect(page.locator(".trouble")).to_have_text(["Regulars. Lances are for cavalry only (rule 6.3)."])
    expect(page.locator(".sentence")).to_be_visible()
