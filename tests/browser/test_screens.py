"""Whole games on a desk, a tablet and a phone, in both languages."""

import re

import pytest
from player import FRAMES
from playwright.sync_api import expect
from positions import battle, row

DESK = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCREENS = [
    pytest.param({**size, "locale": locale}, id=f"{name}-{locale}")
    for name, size in {"desk": DESK, "tablet": TABLET, "phone": PHONE}.items()
    for locale in ("en-GB", "ru-RU")
]


def give_an_order(player):
    page, unit = player.page, player.selected()
    targets = page.locator("#orders [data-target]")
    if targets.count():
        target = targets.first.get_attribute("data-target")
        assert re.search(r"\d\+", player.aim_at(target))
        assert not player.scrolls_sideways()
        player.press("#popover .primary")
        return "attack"
    if page.locator("#orders [data-kind=reload]").count():
        player.press("#orders [data-kind=reload]")
        return "reload"
    x, y = player.unit(unit)["figures"][0]["at"]
    if y > 20:
        player.drag(unit, (x, y - 4))
    if y <= 20 or page.locator("#trouble").is_visible():
        player.press("#stand-fast")
        return "wait"
    return "move"


@pytest.mark.parametrize("screen", SCREENS)
def test_the_first_battle_is_played_to_its_end(player, page, screen):
    name = f"{screen['viewport']['width']}-{screen['locale']}"
    player.begin("the-ford", "british")
    while page.locator("#deploy-for-me").count():
        player.click(player.screen((18, 33)))
        if screen.get("has_touch"):
            player.press("#popover .primary")
    done = []
    while not page.locator("dialog[open]").count():
        revision = player.game()["revision"]
        done.append(give_an_order(player))
        assert player.game()["revision"] > revision, "the gesture gave no order"
        assert not player.scrolls_sideways()
        if len(done) == 9:
            player.snap(name)
    assert {"move", "attack", "reload"} <= set(done)
    words = page.locator("main").inner_text() + page.locator("dialog").inner_text()
    assert not re.findall("[A-Za-z]{3,}" if screen["locale"] == "ru-RU" else "[А-я]", words)
    game = page.url
    for path in (f"{game}/report", f"{game}/replay", "/", "/scenarios/the-siege", "/rules", "/examples"):
        page.goto(path if "://" in path else player.address + path, wait_until="networkidle")
        assert not player.scrolls_sideways(), path


@pytest.mark.parametrize("screen", [PHONE])
def test_fingers_pinch_pan_and_attack_on_a_second_tap(player, page):
    player.sit_at(battle(row("band", "rangers", [16, 22]), foe=row("foe", "regulars", [16, 14])))
    player.turn_of("band")
    revision = player.game()["revision"]

    def inch():
        return player.screen((1, 0))[0] - player.screen((0, 0))[0]

    before = inch()
    player.stroke([(150, 130), (200, 130)], [(135, 130), (215, 130)])
    assert inch() == pytest.approx(before * 1.6, rel=0.1)
    x, y = player.screen((18, 18))
    player.stroke([(60, 130)], [(90, 160)])
    assert player.screen((18, 18)) == pytest.approx([x + 30, y + 30], abs=2)
    player.press("#zoom-fit")
    player.click(player.spot_of("foe"))
    expect(page.locator("#popover")).to_contain_text("hit on 4+")
    assert player.game()["revision"] == revision
    player.click(player.spot_of("foe"))
    assert "Band: fired at Foe" in player.log()


@pytest.mark.parametrize("screen", [PHONE])
def test_a_finger_on_a_targets_button_opens_nothing_until_it_lifts(player, page):
    player.sit_at(battle(row("band", "rangers", [16, 20]), foe=row("foe", "regulars", [16, 16])))
    player.turn_of("band")
    box = page.locator("#orders [data-target=foe]").bounding_box()
    player.touch("touchStart", (box["x"] + 9, box["y"] + 9))
    page.evaluate(FRAMES)
    assert page.locator("#popover").is_hidden()  # or the tap would land on the sheet's own buttons
    player.touch("touchEnd")
    expect(page.locator("#popover")).to_be_visible()
    player.press("#popover .shut")
    assert "threw" not in player.log() and "fired" not in player.log()
