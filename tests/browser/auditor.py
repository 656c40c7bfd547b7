"""Asks axe-core what is wrong with a page, by all its rules and at every impact."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from player import FRAMES


def violations(page, target_size=True):
    """`target_size` is a rule of WCAG 2.2 that axe-core leaves off unless it is asked for."""
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": target_size}}}
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("(options) => axe.run(options).then((results) => results.violations)", options)
    return [
        f"{rule['id']} at {node['target'][0]}: {' '.join(node['failureSummary'].split())}"
        for rule in found
        for node in rule["nodes"]
    ]


class Auditor:
    """Gathers the violations of many pages, and the paths that it has seen."""

    def __init__(self, player):
        self.player, self.page, self.address = player, player.page, player.address
        self.found, self.paths = [], set()
        self.from_the_foot = False  # where a bar that sticks to the screen lies over no control

    def check(self, state, shown="main", page=None):
        page = page or self.page
        page.locator(shown).first.wait_for()
        page.locator("[aria-busy=true], main[inert], form[inert]").first.wait_for(state="detached")
        if self.from_the_foot:
            page.evaluate("scrollTo({ top: document.documentElement.scrollHeight, behavior: 'instant' })")
        page.evaluate(FRAMES)
        path = urlsplit(page.url).path
        self.paths.add(path)
        self.found += [f"{path} ({state}): {violation}" for violation in violations(page)]

    def open(self, path, shown="main"):
        self.page.goto(self.address + path)
        self.check("as it opens", shown)

    def tap(self, selector, shown="main"):
        self.player.tap_on(selector)
        self.check(f"after {selector}", shown)

    def unfold(self, within="main"):
        """Opens every folded part that is there now."""
        self.page.locator(f"{within} details").evaluate_all("(all) => all.forEach((each) => { each.open = true; })")
        self.check("unfolded")

    def post(self, path, **data):
        answer = self.page.request.post(f"{self.address}/api{path}", data=data)
        assert answer.ok, answer.text()
        return answer.json()
