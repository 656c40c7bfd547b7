"""The companion on a phone, by touch."""

import json
from pathlib import Path

import pytest
from auditor import violations
from engines import expect
from thumbs import faults_on_a_phone, phone

from powderhorn.app.companion import playing
from powderhorn.model.dice import Dice

PHONE = phone(390, "en-GB")
each_language = pytest.mark.parametrize("screen", [phone(320, "en-GB"), phone(320, "ru-RU")], ids=["en", "ru"])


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
        self.player.snap(f"companion-{name}-{self.locale}-{self.page.viewport_size['width']}")
        assert faults_on_a_phone(self.page) == [], name

    def audit(self, name):
        """For a screen too deep in a game for the tours of test_accessibility.py."""
        self.look(name)
        # `look` has measured the targets. axe-core would count one as small if it had scrolled half under the dock.
        assert violations(self.page, target_size=False) == []

    def settle(self):
        while self.at("due0").count():
            self.look("due")
            assert self.at("due0").bounding_box()["y"] < self.page.locator(".dock").bounding_box()["y"] - 40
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
    expect(thumb.page.locator("#measured")).to_contain_text(thumb.at("cover=light").inner_text())
    thumb.look("shot")
    thumb.tap("type", "die1", "erase", "die6")
    thumb.look("pad")
    expect(thumb.page.locator("#wanted .die")).to_have_text(["6"])
    while thumb.at("die1").count():  # only the first of each handful succeeds
        thumb.tap("die1" if thumb.page.locator("#wanted .die").count() else "die6")
    expect(thumb.page.locator(".told .loss")).to_have_count(1)


@each_language
@pytest.mark.every_engine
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
    expect(page.locator(".reminder a")).to_have_text(["9.4", "2.6", "2.6"])  # no card is drawn yet


@pytest.mark.parametrize("screen", [PHONE])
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


CLUBS = Path(__file__).parents[1] / "clubs"


def open_club_file(thumb, page, name):
    thumb.tap("full_game")
    expect(page.locator("#extras [aria-pressed=true]")).to_have_count(6)
    thumb.look("full-game")
    page.locator("#file").set_input_files(next(CLUBS.glob(f"*{name}*")))
    page.locator("#turn").wait_for()


def hurry(page, until):
    """Takes the likeliest answer to everything, behind the page's back, until the view is as wanted."""
    path = page.url.replace("/companion/", "/api/companion/")
    view = page.request.get(path).json()
    while not until(view):
        step = {"kind": view["due"][0]["kind"], "due": 0} if view["due"] else {"kind": "next"}
        view = page.request.post(f"{path}/steps", data={"revision": view["revision"], "step": step}).json()
    page.reload()
    page.locator("#turn").wait_for()


def is_due(kind):
    return lambda view: [due["kind"] for due in view["due"]] == [kind]


@each_language
def test_the_full_game_from_a_secret_choice_to_the_verdict(thumb, page):
    open_club_file(thumb, page, "supply")
    thumb.audit("opening")
    thumb.tap("due0")
    thumb.audit("handover")
    thumb.tap("reveal", "target=west-trail")
    thumb.audit("choice")
    page.reload()
    expect(thumb.at("target=west-trail")).to_have_count(0)
    thumb.tap("due0", "reveal", "target=west-trail", "go")
    thumb.audit("deploy")
    thumb.tap("due0", "go", "tab-goals", "secrets-french", "reveal")
    plot = page.locator(".goal h3").inner_text()
    thumb.audit("secrets")
    thumb.tap("hide")
    expect(page.locator("main")).not_to_contain_text(plot)
    thumb.tap("secrets-french", "reveal")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(page.locator("main")).not_to_contain_text(plot)
    hurry(page, is_due("event"))
    thumb.tap("due0", "type", "die6", "die2")
    thumb.audit("event")
    expect(page.locator(".told .event, .told .ruling")).to_have_count(2)
    hurry(page, is_due("private"))
    thumb.tap("due0", "reveal")
    thumb.audit("private")
    thumb.tap("go", "due0", "reveal", "go", "due0")
    page.locator("[data-key$=':flour=1']").tap()
    thumb.ready()
    thumb.audit("held")
    thumb.tap("go", "tab-goals")
    expect(page.locator(".score").last).to_contain_text("1")
    thumb.audit("goals")
    thumb.tap("tab-things")
    thumb.audit("places")
    hurry(page, lambda view: not view["next"])
    thumb.audit("verdict")
    expect(page.locator(".aims").last).to_contain_text(plot)


@each_language
def test_loot_is_taken_up_and_carried_off(thumb, page):
    page.locator("#file").set_input_files(next(CLUBS.glob("*stream*")))
    page.locator("#turn").wait_for()
    thumb.settle()
    thumb.tap("tab-forces", "band-a", "band-a:do-take")
    thumb.audit("take")
    thumb.tap("go", "tab-forces", "band-a")
    expect(thumb.at("band-a:load.loot")).to_have_text("3")
    thumb.audit("bearers")
    thumb.tap("band-a:do-leave", "go", "tab-goals")
    expect(page.locator(".score").last).to_contain_text("3")
