"""Plays the browser game as a person does: by the mouse, and from what is on the screen."""

import os
from pathlib import Path

TO_SCREEN = """([x, y]) => {
    const p = new DOMPoint(x, y).matrixTransform(document.querySelector("battle-map > svg").getScreenCTM());
    return [p.x, p.y];
}"""


class Player:
    def __init__(self, page, address):
        self.page = page
        self.address = address

    def begin(self, battle, side, opponent="The computer"):
        page = self.page
        page.goto(self.address)
        page.locator(f".battles a[href$='/{battle}']").click()
        page.locator(f"input[value={side}]").check()
        page.get_by_label("Opponent").select_option(label=opponent)
        self.snap("setup")
        page.get_by_role("button", name="Begin the battle").click()
        self.ready()

    def sit_at(self, scenario):
        """Both sides of a position made for the test."""
        players = {side["id"]: "human" for side in scenario["sides"]}
        answer = self.page.request.post(f"{self.address}/api/games", data={"scenario": scenario, "players": players})
        assert answer.ok, answer.text()
        self.page.goto(f"{self.address}/games/{answer.json()['id']}")
        self.ready()

    def ready(self):
        self.page.locator("#orders[aria-busy=false], dialog.curtain[open]").first.wait_for(state="attached")

    def snap(self, name):
        """Set POWDERHORN_SCREENSHOTS to a folder to see what the tests see."""
        if folder := os.environ.get("POWDERHORN_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))

    def screen(self, point):
        return self.page.evaluate(TO_SCREEN, list(point))

    def figures(self, unit):
        return self.page.locator(f"battle-map .figure[data-unit='{unit}']:not(.elsewhere) .base")

    def spot_of(self, unit, index=0):
        box = self.figures(unit).nth(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def selected(self):
        return self.page.locator("[data-roster][aria-pressed=true]").get_attribute("data-roster")

    def press(self, selector):
        self.page.locator(selector).first.click()
        self.ready()

    def click(self, spot):
        self.page.mouse.move(*spot)
        self.page.mouse.click(*spot)
        self.ready()

    def hold(self, unit, point, figure=0):
        """The first half of a drag."""
        self.page.mouse.move(*self.spot_of(unit, figure))
        self.page.mouse.down()
        self.page.mouse.move(*self.screen(point), steps=3)

    def drag(self, unit, point):
        self.hold(unit, point)
        self.page.mouse.up()
        self.ready()

    def point_at(self, unit, index=0):
        """Returns what the slip of paper says."""
        self.page.keyboard.press("Escape")
        self.page.mouse.move(*self.spot_of(unit, index), steps=2)
        return self.page.locator("#popover").inner_text()

    def turn_of(self, unit):
        """Passes other cards until the unit can act, and selects it."""
        for _ in range(60):
            if self.page.locator("dialog.curtain[open]").count():
                self.press("dialog .primary")
            elif self.page.locator(f"[data-roster='{unit}'].ready").count():
                return self.press(f"[data-roster='{unit}']")
            else:
                self.press("#end-card" if self.page.locator("#end-card").count() else "#stand-fast")
        raise AssertionError(f"{unit} was never activated")

    def log(self):
        return self.page.locator("#log").inner_text()

    def game(self):
        return self.page.request.get(self.page.url.replace("/games/", "/api/games/")).json()

    def unit(self, name):
        return next(unit for unit in self.game()["frame"]["units"] if unit["id"] == name)
