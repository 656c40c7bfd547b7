"""A double tap counts once, even if the answer or another page has come in between."""

import pytest
from player import stop_the_clock
from playwright.sync_api import expect
from positions import battle, row

from powderhorn.app.companion import playing
from powderhorn.model.dice import Dice

APART = 300  # milliseconds
GONE = "(element) => !element.isConnected"


@pytest.fixture
def screen():
    return {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def spot_of(page, selector):
    control = page.locator(selector).first
    control.tap(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, selector, between):
    """`between` waits for what the first tap does. Then the time for a second tap runs out."""
    spot = spot_of(page, selector)
    page.touchscreen.tap(*spot)
    between()
    page.clock.run_for(APART)
    page.touchscreen.tap(*spot)
    page.clock.run_for(APART)


class Companion:
    def __init__(self, page, address):
        self.page = page
        sides = [{"name": name, "units": [{"profile": "regulars", "figures": 2}]} for name in "AB"]
        key = page.request.post(f"{address}/api/companion", data={"sides": sides}).json()["id"]
        self.api = f"{address}/api/companion/{key}"
        stop_the_clock(page)
        page.goto(f"{address}/companion/{key}")

    def revision(self):
        self.page.locator("#companion[aria-busy=false]").wait_for()
        return self.page.request.get(self.api).json()["revision"]

    def tap(self, *keys):
        for key in keys:
            self.page.locator(f"[data-key='{key}']").tap()
            self.page.clock.run_for(2 * APART)
            self.page.locator("#companion[aria-busy=false]").wait_for()

    def double_tap(self, key):
        redrawn = self.page.locator(f"[data-key='{key}']").element_handle()
        double_tap(self.page, f"[data-key='{key}']", lambda: self.page.wait_for_function(GONE, arg=redrawn))
        self.page.clock.run_for(APART)


@pytest.fixture
def companion(page, address, monkeypatch):
    monkeypatch.setattr(playing, "new_dice", lambda: Dice(b"companion"))
    return Companion(page, address)


def test_one_card_is_turned_and_one_step_undone(companion):
    companion.double_tap("next")
    assert companion.revision() == 1
    companion.tap("next")
    companion.double_tap("undo")
    assert companion.revision() == 3


def test_equal_dice_both_count_and_the_last_die_presses_nothing_under_it(companion, page):
    companion.tap("tab-forces", "unit-1-1", "unit-1-1:do-shoot", "type")
    companion.double_tap("die1")
    expect(page.locator("#wanted")).to_have_count(0)
    assert companion.revision() == 1

    undo = page.locator("[data-key=undo]").bounding_box()
    companion.tap("undo", "tab-forces", "unit-1-1", "unit-1-1:do-shoot", "type", "die1")
    die = page.locator("[data-key=die4]").bounding_box()
    spot = die["x"] + die["width"] / 2, max(die["y"], undo["y"]) + 4
    assert spot[1] < min(die["y"] + die["height"], undo["y"] + undo["height"]), "the die no longer lies over Undo"
    while page.locator("#wanted").count():
        wanted = page.locator("#wanted").element_handle()
        page.touchscreen.tap(*spot)
        page.wait_for_function(GONE, arg=wanted)
        page.clock.run_for(APART)
    page.touchscreen.tap(*spot)
    page.clock.run_for(APART)
    assert companion.revision() == 3


def test_a_counter_counts_every_tap(companion, page):
    companion.tap("tab-forces", "unit-1-1")
    companion.double_tap("unit-1-1:figures−")
    assert companion.revision() == 2


def test_one_unit_stands_fast(player, page):
    player.sit_at(battle(*(row(name, "militia", [x, 34]) for name, x in [("a", 4), ("b", 10), ("c", 16)])))
    player.turn_of("a")
    stop_the_clock(page)
    double_tap(page, "#stand-fast", page.locator("[data-roster=b][aria-pressed=true]").wait_for)
    player.ready()
    assert player.game()["frame"]["awaited"]["units"] == ["b", "c"]


@pytest.mark.parametrize("screen", [{}])
def test_a_double_click_as_slow_as_the_system_allows_places_one_unit(player, page):
    player.begin("watchtower", "british")
    spot = player.screen((14, player.game()["scene"]["units"][player.selected()]["zone"][1] + 1))
    player.click(spot)
    revision = player.game()["revision"]
    assert revision > 0
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    player.ready()
    assert player.game()["revision"] == revision
    player.click(spot)
    assert player.game()["revision"] > revision


def test_one_copy_is_made_though_the_page_is_new(page, address):
    page.request.post(f"{address}/api/drafts", data={"kind": "force", "data": {"nation": "british"}})
    stop_the_clock(page)
    page.goto(address)
    posts = []
    page.on("request", lambda request: "/api/drafts" in request.url and posts.append(request.method))

    def reloaded():
        expect(page.locator("#home:not([inert]) #drafts li")).to_have_count(2)
        page.locator("[data-copy]").first.tap(trial=True)

    double_tap(page, "[data-copy]", reloaded)
    assert posts == ["GET", "POST"]


@pytest.mark.parametrize(
    ("path", "selector", "route"),
    [
        ("/", "#learn", "lessons/first"),
        ("/companion", "[data-scenario]", "companion"),
        ("/forces", "[data-nation]", "drafts"),
        ("/scenarios/the-ford", "#start .primary", "games"),
        ("/scenarios/the-ford", "#to-editor", "drafts"),
    ],
)
def test_a_second_tap_during_a_slow_answer_makes_nothing_more(page, address, path, selector, route):
    stop_the_clock(page)
    posts = []

    def tap_again(held):
        if held.request.method == "POST":
            posts.append(held.request.url)
            page.clock.run_for(2000)
            page.touchscreen.tap(*spot)
        held.continue_()

    page.route(f"**/api/{route}", tap_again)  # before the page loads, or its first request may slip past
    page.goto(address + path)
    spot = spot_of(page, selector)
    page.touchscreen.tap(*spot)
    page.wait_for_url(lambda url: url != address + path)
    assert len(posts) == 1
