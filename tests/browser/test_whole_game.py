import math
from collections import Counter

import pytest
from engines import expect
from engines.waiting import until

from powderhorn import load_game


def take_a_turn(player, tower, revision):
    """Torch the tower; else attack whoever can be attacked; else reload; else march on the tower."""
    page, unit = player.page, player.selected()
    torches = "torches" in page.locator("#orders").inner_text()
    targets = [button.get_attribute("data-target") for button in page.locator("#orders [data-target]").all()]
    # The lieutenant may be on the floor below the one that is shown, where a click would not find him.
    targets = [target for target in targets if player.figures(target).count() and target != "lieutenant"]
    if page.locator("#orders [data-target=tower]").count():
        page.locator("#orders [data-target=tower]").click()
        player.snap("torch")
        player.press("#popover .primary")
        return "torch"
    if targets and not torches:
        assert " on " in player.point_at(targets[0])  # the need is shown before the click
        player.snap("aim")
        player.click(player.spot_of(targets[0]))
        return "attack"
    if page.locator("#orders [data-kind=reload]").count() and not torches:
        player.press("#orders [data-kind=reload]")
        return "reload"
    there = player.figures(unit).count() and math.dist(player.unit(unit)["figures"][0]["at"], tower) < 1
    if player.figures(unit).count():
        player.drag(unit, tower)
    else:
        player.click(player.screen(tower))
    if not there:
        until(lambda: player.game()["revision"] > revision or page.locator("#trouble").is_visible(), bool, "an answer")
    if there or page.locator("#trouble").is_visible():
        player.press("#stand-fast")
        return "wait"
    return "move"


@pytest.mark.every_engine
def test_the_watchtower_is_played_to_a_verdict_with_the_mouse(player, page):
    player.begin("watchtower", "british")
    scene = player.game()["scene"]
    tower = next(building["box"] for building in scene["buildings"] if building["id"] == "tower")
    foot_of_tower = (tower["at"][0], tower["at"][1] + tower["depth"] / 2 + 1.5)
    for x in (14, 22, 28, 34, 8, 40):
        if page.locator("#deploy-for-me").count():
            player.click(player.screen((x, scene["units"][player.selected()]["zone"][1] + 1)))
    expect(page.locator("#turn")).to_contain_text("Turn 1")

    done = Counter()
    while not page.locator("dialog[open]").count():
        revision = player.game()["revision"]
        done[gesture := take_a_turn(player, foot_of_tower, revision)] += 1
        until(lambda: player.game()["revision"], revision.__lt__, f"an order from the gesture to {gesture}")
        player.ready()

    player.snap("verdict")
    verdict = player.game()["frame"]["verdict"]
    expect(page.locator("dialog")).to_contain_text(verdict["text"])
    expect(page.locator("dialog h2")).to_have_text(
        "You have won" if verdict["winner"] == "british" else "You have lost"
    )
    assert min(done["move"], done["attack"], done["reload"]) > 0, done
    assert page.locator("#log .die").count() > 20
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert load_game(download.value.path()).verdict.winner == verdict["winner"]

    game = page.url
    page.goto(f"{game}/report")
    decisions = page.locator(".decisions li")
    expect(decisions.first).to_contain_text("Better: “")
    decisions.first.scroll_into_view_if_needed()
    player.snap("costliest")
    decisions.first.get_by_role("link", name="Watch it, or play from here").click()
    page.locator("[data-take=british]").click()
    page.wait_for_url(lambda url: "replay" not in url)
    player.ready()
    assert page.url != game and player.game()["frame"]["awaited"]["side"] == "british"
