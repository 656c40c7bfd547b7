"""Elements that are looked for anew at each use. An action waits until a person could take it."""

from pathlib import Path

from selenium.webdriver.common.by import By

from engines.queries import Queries, finder_script, having_text
from engines.waiting import NotYet, retry, until

IS = "(element, state) => finder.elementState(element, state, true).matches"
BOX = (
    "(element) => { const { x, y, width, height } = element.getBoundingClientRect(); return { x, y, width, height }; }"
)
SPOT = """async (element, { force, position }) => {
    const state = force ? null : await finder.checkElementStates(element, ["visible", "enabled", "stable"], true);
    if (state) return { wait: `is not ${state.missingState ?? "attached"}` };
    const target = finder.retarget(element, "button-link");
    let hit;
    for (const block of [null, "nearest", "center", "end", "start"]) {
        if (block) element.scrollIntoView({ block, inline: block, behavior: "instant" });
        const box = [...element.getClientRects()].find((each) => each.width && each.height);
        if (!box) return { wait: "has no size" };
        const { x, y } = position ?? { x: box.width / 2, y: box.height / 2 };
        const spot = { x: Math.round(box.x + x), y: Math.round(box.y + y) };
        hit = finder.expectHitTarget(spot, target);
        if (hit === "done" || (force && block)) return [spot.x, spot.y];
    }
    return { wait: `is under ${hit.hitTargetDescription}` };
}"""
# One change, as when text is pasted. Typing would make one for each letter.
FILL = """async (element, text) => {
    if (await finder.checkElementStates(element, ["visible", "editable"], true)) return { wait: "can't be edited" };
    if (finder.fill(element, text) === "needsinput") document.execCommand(text ? "insertText" : "delete", false, text);
}"""
SELECT = """async (element, option) => {
    if (await finder.checkElementStates(element, ["visible", "enabled"], true)) return { wait: "can't be used" };
    const chosen = finder.selectOptions(element, [option]);
    return Array.isArray(chosen) ? chosen : { wait: chosen };
}"""


class DrivenLocator(Queries):
    def __init__(self, page, selector):
        self.page, self.selector = page, selector

    def __repr__(self):
        return f"locator({self.selector!r})"

    def _within(self, selector):
        return DrivenLocator(self.page, f"{self.selector} >> {selector}")

    def filter(self, has_text=None):
        return self._within(having_text(has_text)) if has_text else self

    def nth(self, index):
        return self._within(f"nth={index}")

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def all(self):
        return [self.nth(index) for index in range(self.count())]

    # Reading

    def evaluate_all(self, function, argument=None):
        script = f"""async ([selector, argument]) => window.finder &&
            [await ({function})(finder.querySelectorAll(finder.parseSelector(selector), document), argument)]"""

        def attempt():
            if not (answer := self.page.try_script(script, [self.selector, argument])):
                self.page.try_script(finder_script())
                raise NotYet("The page is new")
            return answer[0]

        return retry(attempt)

    def evaluate_now(self, function, argument=None):
        """On the only element. The function may answer `{wait: why}`."""
        script = f"""(all, argument) => {{
            if (all.length > 1) throw new Error(`${{all.length}} elements match, the first ${{all[0].outerHTML}}`);
            return all.length ? ({function})(all[0], argument) : {{ wait: "is not there" }};
        }}"""
        answer = self.evaluate_all(script, argument)
        if isinstance(answer, dict) and "wait" in answer:
            raise NotYet(f"{self} {answer['wait']}")
        return answer

    def evaluate(self, function, argument=None):
        return retry(lambda: self.evaluate_now(function, argument))

    def count(self):
        return self.evaluate_all("(all) => all.length")

    def all_inner_texts(self):
        return self.evaluate_all("(all) => all.map((element) => element.innerText ?? element.textContent)")

    def all_text_contents(self):
        return self.evaluate_all("(all) => all.map((element) => element.textContent)")

    def inner_text(self):
        return self.evaluate("(element) => element.innerText")

    def text_content(self):
        return self.evaluate("(element) => element.textContent")

    def input_value(self):
        return self.evaluate("(element) => element.value")

    def get_attribute(self, name):
        return self.evaluate("(element, name) => element.getAttribute(name)", name)

    def bounding_box(self):
        return self.evaluate(BOX)

    def is_visible(self):
        try:
            return self.evaluate_now(IS, "visible")
        except NotYet:
            return False

    def is_hidden(self):
        return not self.is_visible()

    def is_enabled(self):
        return self.evaluate(IS, "enabled")

    def is_checked(self):
        return self.evaluate(IS, "checked")

    def wait_for(self, state="visible"):
        read = self.count if state in ("attached", "detached") else self.is_visible
        until(read, lambda found: bool(found) == (state in ("attached", "visible")), f"{self} to be {state}")

    # Acting

    def _spot(self, force=False, position=None):
        return self.evaluate(SPOT, {"force": force, "position": position})

    def hover(self, **where):
        self.page.mouse.move(*self._spot(**where))

    def click(self, **where):
        self.page.mouse.click(*self._spot(**where))

    def tap(self, **where):
        self.page.touchscreen.tap(*self._spot(**where))

    def set_checked(self, checked):
        if self.is_checked() != checked:
            self.click()

    def check(self):
        self.set_checked(True)

    def uncheck(self):
        self.set_checked(False)

    def focus(self):
        self.evaluate("(element) => element.focus()")

    def press(self, chord):
        self.focus()
        self.page.keyboard.press(chord)

    def fill(self, text):
        self.evaluate(FILL, text)

    def select_option(self, value=None, label=None):
        return self.evaluate(SELECT, {"valueOrLabel": value} if label is None else {"label": label})

    def scroll_into_view_if_needed(self):
        self.evaluate("(element) => element.scrollIntoView({ block: 'nearest', behavior: 'instant' })")

    def set_input_files(self, file):
        """A path, or Playwright's dictionary with a `name` and a `buffer`."""
        if isinstance(file, dict):
            file, content = self.page.context.session.folder / file["name"], file["buffer"]
            file.write_bytes(content)
        self.evaluate("(element) => element.setAttribute('data-given-file', '')")
        field = self.page.driver.find_element(By.CSS_SELECTOR, "[data-given-file]")
        self.evaluate("(element) => element.removeAttribute('data-given-file')")
        field.send_keys(str(Path(file).resolve()))
