"""Plays the browser game as a person does: by the mouse, and from what is on the screen."""

import os
from functools import cached_property
from pathlib import Path

TO_SCREEN = """([x, y]) => {
    const p = new DOMPoint(x, y).matrixTransform(document.querySelector("battle-map > svg").getScreenCTM());
    return [p.x, p.y];
}"""
FRAMES = "() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
MOVE_OFF = """() => dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX: -1000 }))"""


def stop_the_clock(page):
    """The page's time passes only when the test says, however busy the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def go_away(page, address):
    """To a page that asks the server for nothing. For one that names no icon, Chromium would ask for its own."""
    page.route(
        f"{address}/away", lambda route: route.fulfill(content_type="text/html", body='<link rel="icon" href="data:,">')
    )
    page.goto(f"{address}/away")


def forgive(page, *words):
    """The console errors that the test has caused on purpose."""
    page.errors[:] = [error for error in page.errors if not any(each in error for each in words)]


class Player:
    def __init__(self, page, address):
        self.page = page
        self.address = address

    def begin(self, battle, side, opponent="scripted"):
        page = self.page
        page.goto(self.address)
        self.tap_on(f".battles a[href$='/{battle}']")
        page.locator(f"input[value={side}]").check()
        page.locator("[name=opponent]").select_option(opponent)
        self.snap("setup")
        self.tap_on("#start .primary")
        self.ready()

    def sit_at(self, scenario):
        """Both sides of a position made for the test."""
        players = {side["id"]: "human" for side in scenario["sides"]}
        answer = self.page.request.post(f"{self.address}/api/games", data={"scenario": scenario, "players": players})
        assert answer.ok, answer.text()
        self.page.goto(f"{self.address}/games/{answer.json()['id']}")
        self.ready()

    def move_off(self):
        """As a hand that leaves its spot, so that the next press there is not the second half of a double one."""
        self.page.wait_for_function(MOVE_OFF)  # unlike `evaluate`, it bears with a page that is being left

    def ready(self):
        self.move_off()
        self.page.locator("#orders[aria-busy=false], dialog.curtain[open]").first.wait_for(state="attached")

    def snap(self, name):
        """Set POWDERHORN_SCREENSHOTS to a folder to see what the tests see. Firefox and WebKit have folders in it."""
        if folder := os.environ.get("POWDERHORN_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, getattr(self.page, "engine", ""), f"{name}.png"))

    def screen(self, point):
        return self.page.evaluate(TO_SCREEN, list(point))

    def figures(self, unit):
        return self.page.locator(f"battle-map .figure[data-unit='{unit}']:not(.elsewhere) .base")

    def spot_of(self, unit, index=0):
        box = self.figures(unit).nth(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def selected(self):
        return self.page.locator("[data-roster][aria-pressed=true]").get_attribute("data-roster")

    def tap_on(self, selector):
        self.move_off()
        self.page.locator(selector).first.click()

    def press(self, selector):
        self.tap_on(selector)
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

    def drag(self, unit, point, figure=0):
        self.hold(unit, point, figure)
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

    def aim_at(self, unit):
        """Shows the odds, so that a click on it will attack."""
        return self.point_at(unit)

    def scrolls_sideways(self):
        return self.page.evaluate("() => document.documentElement.scrollWidth > visualViewport.width + 1")

    def log(self):
        return self.page.locator("#log").inner_text()

    def game(self):
        return self.page.request.get(self.page.url.replace("/games/", "/api/games/")).json()

    def unit(self, name):
        return next(unit for unit in self.game()["frame"]["units"] if unit["id"] == name)


class Finger(Player):
    """The same, by touch alone."""

    @cached_property
    def devtools(self):
        """Only Chromium has them, so the other engines take taps but no strokes."""
        return self.page.context.new_cdp_session(self.page)

    def touch(self, kind, *spots):
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(spots)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def stroke(self, starts, ends):
        """One finger for each start."""
        self.touch("touchStart", *starts)
        for share in (0.3, 0.6, 1):
            pairs = zip(starts, ends, strict=True)
            self.touch("touchMove", *[(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for a, b in pairs])
        self.page.wait_for_timeout(120)  # a finger lifted at speed flings, and the next tap only stops the fling
        self.touch("touchEnd")
        self.page.evaluate(FRAMES)

    def tap_on(self, selector):
        self.move_off()
        self.page.locator(selector).first.tap()

    def click(self, spot):
        self.page.touchscreen.tap(*spot)
        self.ready()

    def drag(self, unit, point):
        self.stroke([self.spot_of(unit)], [self.screen(point)])
        self.ready()

    def aim_at(self, unit):
        self.tap_on(f"#orders [data-target='{unit}']")
        self.page.locator("#popover").wait_for()
        return self.page.locator("#popover").inner_text()
