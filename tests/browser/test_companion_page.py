"""The companion on a phone, by touch."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from powderhorn.app.companion import playing
from powderhorn.model.dice import Dice

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
each_language = pytest.mark.parametrize(
    "screen", [{**PHONE, "locale": code} for code in ("en-GB", "ru-RU")], ids=["en", "ru"]
)
TOO_SMALL = """[...document.querySelectorAll("main :is(button, select, input, summary)")]
    .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.outerHTML)"""


class Thumb:
    def __init__(self, player, locale):
        self.player, self.page, self.locale = player, player.page, locale
        self.seen = set()

    def at(self, key):
        return self.page.locator(f"[data-key='{key}']")

    def tap(self, *keys):
        for key in keys:
            self.at(key).tap()
            self.ready()

    def ready(self):
        self.player.move_off()
        expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)

    def look(self, name):
        if name in self.seen:
            return
        self.seen.add(name)
        self.player.snap(f"companion-{name}-{self.locale}")
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 390
        assert self.page.evaluate(TOO_SMALL) == []
        found = Axe().run(self.page).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []

    def settle(self):
        while self.at("due0").count():
            self.look("due")
            self.tap("due0")
            self.look("test" if self.at("unseen").count() else "settling")
            self.tap("go")
            if self.page.locator(".told .throw").count() > 1:
                self.look("round")


@pytest.fixture
def thumb(player, screen, monkeypatch):
    monkeypatch.setattr(playing, "new_dice", lambda: Dice(b"companion"))
    player.page.goto(player.address)
    player.page.locator("a[href='/companion']").tap()
    player.page.locator("#forces button").first.wait_for(state="attached")
    return Thumb(player, screen["locale"])


def shoot_with_typed_dice(thumb, key):
    thumb.tap(key, "cover=light", "inches+")
    expect(thumb.page.locator(".needs a.note").first).to_have_attribute(
        "href", f"{thumb.page.evaluate('location.pathname')}/rules#6.2"
    )
    thumb.look("shot")
    thumb.tap("type", "die1", "erase", "die6")
    thumb.look("pad")
    expect(thumb.page.locator("#wanted .die")).to_have_text(["6"])
    while thumb.at("die1").count():  # only the first of each handful succeeds
        thumb.tap("die1" if thumb.page.locator("#wanted .die").count() else "die6")
    expect(thumb.page.locator(".told .loss")).to_have_count(1)


@each_language
def test_a_whole_turn(thumb, page):
    thumb.look("start")
    page.locator("[data-scenario=watchtower]").tap()
    first_turn = page.locator("#turn").inner_text()
    done = set()
    while page.locator("#turn").inner_text() == first_turn:
        thumb.settle()
        for job in ("reload", "shoot", "charge", "move"):
            offered = page.locator(f".acting [data-key$=':do-{job}']")
            if offered.count() and job not in done:
                thumb.look("card")
                key = offered.first.get_attribute("data-key")
                shoot_with_typed_dice(thumb, key) if job == "shoot" else thumb.tap(key, "go")
                done.add(job)
                thumb.settle()
        thumb.tap("next")
    assert done == {"reload", "shoot", "charge", "move"}
    second_turn = page.locator("#screen").inner_text()
    page.reload()
    expect(page.locator("#screen")).to_have_text(second_turn, use_inner_text=True)
    thumb.tap("undo")
    expect(page.locator("#turn")).to_have_text(first_turn)
    for tab in ("forces", "things", "log"):
        thumb.tap(f"tab-{tab}")
        thumb.look(tab)


@each_language
def test_forces_are_typed_in_and_corrected_by_hand(thumb, page):
    page.locator("summary").tap()
    thumb.at("unit0-0:name").fill("<i>Lads</i>")
    thumb.tap("unit0-0:figures+", "unit0-0:torches", "add-building", "size0−")
    page.reload()
    page.locator("summary").tap()
    thumb.look("typing")
    thumb.tap("begin", "tab-forces", "unit-1-1", "unit-1-1:figures−", "unit-1-1:reload+")
    expect(page.locator("#screen h2")).to_have_text("<i>Lads</i>")
    expect(page.locator("#screen output")).to_have_text(["8", "1"])
    thumb.look("unit")
    thumb.tap("unit-1-1:do-torch", "go")
    expect(page.locator(".reminder a")).to_have_text("9.4")


@pytest.mark.parametrize("screen", [{**PHONE, "locale": "en-GB"}])
def test_it_opens_a_scenario_file_and_a_battle_from_the_editor(thumb, page, tmp_path):
    file = tmp_path / "coop.yaml"
    sides = [{"id": name, "units": [{"profile": "militia", "id": f"{name}s", "figures": 5}]} for name in ("fox", "hen")]
    coop = {"name": "The coop", "turns": 3, "sides": sides}
    file.write_text(json.dumps(coop), encoding="utf-8")
    page.request.post(f"{thumb.player.address}/api/drafts", data={"kind": "battle", "data": coop})
    page.locator("#file").set_input_files(file)
    expect(page.locator("#turn")).to_have_text("Turn 1 of 3")
    page.goto(f"{thumb.player.address}/companion")
    page.locator("#forces button").first.wait_for(state="attached")
    thumb.look("own-battles")
    page.locator("[data-draft]", has_text="The coop").tap()
    expect(page.locator("#turn")).to_have_text("Turn 1 of 3")
