"""A newcomer can play by doing only what the guide says."""

import math
import re

import pytest
from engines import expect
from positions import battle, places, row

from powderhorn.api import orders
from powderhorn.bots.decision import Decision
from powderhorn.bots.scripted import ScriptedBot


def follow_the_guide(player):
    """Does the one thing that it says, and returns the rule that it teaches meanwhile."""
    page = player.page
    expect(page.locator("#guide .reason")).not_to_be_empty()  # until the advice has come, it says "Your move"
    player.ready()
    words, ring = page.locator("#guide b").inner_text(), page.locator("circle.beacon")
    at = [float(ring.get_attribute(axis)) for axis in ("cx", "cy")] if ring.count() else None
    rules, revision = page.locator("#guide .lesson .rule").all_inner_texts(), player.game()["revision"]
    player.snap("guide")
    names = re.findall("“(.+?)”", words)
    if "and then" in words:
        player.press(f'#orders .advised:text-is("{names[0]}")')
        player.press(f'#popover .advised:text-is("{names[1]}")')
    elif names:
        player.press(f'#orders button:text-is("{names[0]}")')
    elif "turn the gun" in words:  # it leaves the rest to the player
        player.press("#stand-fast")
    elif "drag" in words:
        gaps = [math.dist(figure["at"], at) for figure in player.unit(player.selected())["figures"]]
        player.drag(player.selected(), at, gaps.index(max(gaps)))  # one who is in the ring can't be dragged to it
    else:
        assert at, f"There is no button and no ring: {words}"
        player.click(player.screen(at))
    assert player.game()["revision"] > revision or page.locator("#guide b").inner_text() != words, words
    return rules


@pytest.mark.parametrize(
    ("lesson", "rules"),
    [("first", {"2.2", "6.4"}), ("fire", {"9.3", "7.4"}), ("markers", {"4.6", "4.2"}), ("guns", {"10.4", "10.2"})],
)
def test_a_newcomer_finishes_a_lesson_and_is_taught_its_chapter(player, page, address, lesson, rules):
    page.goto(address)
    if lesson == "first":
        player.press("#learn")
    else:
        player.tap_on(f"[data-lesson={lesson}]")
        expect(page.locator("dialog .briefing").first).not_to_be_empty()
        player.press("dialog .primary")
    player.snap(f"lesson-{lesson}")
    taught = set()
    while not page.locator("dialog.verdict[open]").count():
        taught.update(follow_the_guide(player))
    assert rules <= taught


GIVE = """async (order) => (await import("/static/game/commands.js")).give(order)"""
BAND = row("band", "rangers", [11, 23], gear=["torches"])
AFLOAT = {
    "terrain": [{"kind": "river", "line": [[0, 19], [36, 19]], "width": 5}],
    "boats": [{"id": "boat", "kind": "canoe", "at": [12, 20.5], "facing": 90}],
}
AT_THE_HOUSE = {"buildings": [{"id": "house", "rect": [10, 18, 4, 4]}], "foe": row("foe", "militia", [12, 20], 2)}
KEG = {"id": "keg", "at": [12, 25], "carried": {1: 0.5, 2: 1}}
# For each kind of advice: the position, the jobs, and what the log then says.
ADVICE = {
    "take up": ({"objects": [KEG]}, [orders.Take("keg")], "took up"),
    "haul": (
        {"objects": [{"id": "cart", "at": [12, 25], "hauled": 4}]},
        [orders.Drive("cart", (16, 25))],
        "on the move with Cart",
    ),
    "board": (AFLOAT, [orders.Board("boat")], "went aboard"),
    "set fire to a house with men in it": (AT_THE_HOUSE, [orders.Torch("house")], "torch"),
}


def advise(player, monkeypatch, jobs):
    advice = Decision(orders.Action("band", tuple(jobs)), "goal")
    monkeypatch.setattr(ScriptedBot, "decide", lambda _bot, _view: advice)
    player.turn_of("band")
    player.page.goto(f"{player.page.url}?guide")


def give_as_advised(player, monkeypatch, jobs):
    advise(player, monkeypatch, jobs)
    revision = player.game()["revision"]
    while player.game()["revision"] == revision:
        follow_the_guide(player)


@pytest.mark.parametrize("kind", ADVICE)
def test_doing_what_the_guide_says_gives_the_order_that_it_advises(player, monkeypatch, kind):
    position, jobs, logged = ADVICE[kind]
    player.sit_at(battle(BAND, **position))
    give_as_advised(player, monkeypatch, jobs)
    assert logged in player.log()


def test_the_guide_tells_of_the_volley_when_some_figures_reload_first(player, page, monkeypatch):
    player.sit_at(battle(BAND, foe=row("foe", "regulars", [10, 13], 8)))
    player.turn_of("band")
    page.evaluate(GIVE, {"unit": "band", "do": [{"shoot": "foe", "figures": [1]}]})
    give_as_advised(player, monkeypatch, [orders.Reload(figures=(1,)), orders.Shoot("foe")])
    assert player.log().count("fired at") == 2


def test_the_guide_has_a_boats_crew_go_ashore(player, monkeypatch):
    player.sit_at(battle(BAND, **AFLOAT))
    give_as_advised(player, monkeypatch, [orders.Board("boat")])
    give_as_advised(player, monkeypatch, [orders.Move(tuple((x, 24) for x in (10, 11.5, 13, 14.5)))])
    assert all(y > 21.5 for _x, y in places(player.unit("band")))


@pytest.mark.parametrize("screen", [{"viewport": {"width": 390, "height": 844}, "has_touch": True, "locale": "ru-RU"}])
def test_on_a_phone_the_button_that_the_guide_names_comes_into_view(player, page, monkeypatch):
    player.sit_at(battle(BAND, foe=row("foe", "militia", [11, 19])))
    advise(player, monkeypatch, [orders.Charge("foe", throw=True)])
    player.press("#orders .advised")
    player.snap("guide-phone")
    expect(page.locator("#popover .advised")).to_have_text("Метнуть — и в атаку")
    expect(page.locator("#popover .advised")).to_be_in_viewport()
