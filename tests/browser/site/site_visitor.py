"""Uses the site in any engine. Its pages are in a frame, which is reached from the page round it."""

import time
from urllib.parse import quote

from player import Player

PATIENCE = 120  # seconds: a first visit compiles Python, on a machine that other tests share
FIND = """(selector) => {
    const element = frames[0]?.document.querySelector(selector);
    if (!element?.getClientRects().length || frames[0].isOld || element.closest("[inert]")) return null;
    if (element.ownerDocument.readyState !== "complete") return null; // its styles may be yet to come
    element.scrollIntoView({ block: "center" });
    const [box, frame] = [element, document.querySelector("iframe")].map((each) => each.getBoundingClientRect());
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const uncovered = (element.closest("label") ?? element).contains(element.ownerDocument.elementFromPoint(x, y));
    return { x, y: frame.y + y, uncovered, enabled: !element.disabled, text: element.innerText ?? "" };
}"""
ASK = """async ([path, body]) => {
    const answer = await fetch(`api${path}`, body ? { method: "POST", body: JSON.stringify(body) } : {});
    return answer.json();
}"""
MOVE_OFF = """() => frames[0].dispatchEvent(
    new frames[0].PointerEvent("pointermove", { pointerType: "mouse", clientX: -1000 }))"""
READY = "#orders[aria-busy=false]"


class SiteVisitor:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.forgiven = ["Failed to load resource", "service-worker.js", "fetching the script"]  # when offline
        self.forgiven += ["passed an Error Response", "intercepted the request"]  # Firefox, when a page is left
        self.snap = Player(page, address).snap

    def until(self, read, what):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if found := read():
                    return found
            except Exception as error:  # the page may be reloading
                what = f"{what} ({error})"[:500]
            self.page.wait_for_timeout(50)
        shown = self.page.evaluate("[document, frames[0].document].map((each) => each.body.innerText).join(' | ')")
        raise AssertionError(f"Waited in vain for {what}. The page says: {shown[:800]}")

    def sees(self, selector):
        return self.page.evaluate(FIND, selector)

    def find(self, selector):
        return self.until(lambda: self.sees(selector), selector)

    def text(self, selector):
        return self.find(selector)["text"]

    def open(self, path, selector):
        self.page.goto(self.address + ("" if path == "/" else f"?at={quote(path)}"))
        return self.find(selector)

    def reload(self, selector):
        self.page.reload()
        return self.find(selector)

    def click(self, selector):
        spots = [None]

        def stands_still():
            spots.append(spot := self.sees(selector))
            return spot == spots[-2] and spot and spot["uncovered"] and spot["enabled"] and spot

        spot = self.until(stands_still, f"{selector} to stand still, uncovered and enabled")
        self.page.evaluate(MOVE_OFF)
        self.page.mouse.click(spot["x"], spot["y"])

    def ask(self, path, body=None):
        return self.page.evaluate(ASK, [path, body])

    def game_id(self):
        return self.until(lambda: "/games/" in self.page.url and self.page.url.rpartition("/")[2], "a game's address")

    def revision(self):
        return self.ask(f"/games/{self.game_id()}")["revision"]

    def start(self, scenario, **players):
        key = self.ask("/games", {"scenario": scenario, "players": players})["id"]
        self.open(f"/games/{key}", READY)
        return key

    def give_an_order(self):
        """By the mouse: a shot if there is a target, or else whatever the panel offers. False once it is over."""
        self.find(f"{READY} :is(#deploy-for-me, #stand-fast, #go-on), dialog.verdict[open]")
        if self.sees("dialog.verdict[open]"):
            return False
        before = self.revision()
        if self.sees("#orders [data-target]"):
            self.click("#orders [data-target]")
            self.click("#popover .primary")
        else:
            self.click("#deploy-for-me, #stand-fast, #go-on")
        self.until(lambda: self.revision() > before, "the order to be taken")
        return True
