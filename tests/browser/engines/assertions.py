"""`expect`, for a locator of any engine."""

import re

from playwright import sync_api

from engines.locator import IS, DrivenLocator
from engines.waiting import TIMEOUT, until

sync_api.expect.set_options(timeout=TIMEOUT * 1000)

IN_VIEWPORT = "async (element) => (await finder.viewportRatio(element)) > 0"


def expect(actual):
    return Assertions(actual) if isinstance(actual, DrivenLocator) else sync_api.expect(actual)


def _fits(text, wanted, whole):
    if isinstance(wanted, re.Pattern):
        return bool(wanted.search(text))
    text, wanted = " ".join(text.split()), " ".join(wanted.split())
    return text == wanted if whole else wanted in text


def _all_fit(texts, wanted, whole):
    """Whole texts go one for one. Parts need only come in order."""
    if whole:
        return len(texts) == len(wanted) and all(_fits(*pair, whole) for pair in zip(texts, wanted, strict=True))
    rest = iter(texts)
    return all(any(_fits(text, each, whole) for text in rest) for each in wanted)


def _equals(value, wanted):
    return bool(wanted.search(value or "")) if isinstance(wanted, re.Pattern) else value == wanted


class Assertions:
    def __init__(self, locator, negated=False):
        self.locator, self.negated = locator, negated

    def __getattr__(self, name):
        if not name.startswith("not_"):
            raise AttributeError(f"tests/browser/engines has no `{name}` yet")
        return getattr(Assertions(self.locator, negated=True), name.removeprefix("not_"))

    def _holds(self, read, is_right, wanted, timeout=None):
        words = f"{self.locator} {'not ' * self.negated}to {wanted}"
        until(read, lambda found: bool(is_right(found)) != self.negated, words, timeout)

    def _reader(self, function, argument=None):
        return lambda: self.locator.evaluate_now(function, argument)

    def _text(self, wanted, whole, use_inner_text=False, timeout=None):
        if isinstance(wanted, list):
            read = self.locator.all_inner_texts if use_inner_text else self.locator.all_text_contents
            self._holds(read, lambda texts: _all_fit(texts, wanted, whole), f"say {wanted!r}", timeout)
        else:
            read = self._reader("(element, key) => element[key]", "innerText" if use_inner_text else "textContent")
            self._holds(read, lambda text: _fits(text, wanted, whole), f"say {wanted!r}", timeout)

    def to_have_text(self, wanted, **options):
        self._text(wanted, True, **options)

    def to_contain_text(self, wanted, **options):
        self._text(wanted, False, **options)

    def to_have_count(self, count):
        self._holds(self.locator.count, count.__eq__, f"match {count} elements")

    def to_have_attribute(self, name, wanted):
        read = self._reader("(element, name) => element.getAttribute(name)", name)
        self._holds(read, lambda value: _equals(value, wanted), f"have {name}={wanted!r}")

    def to_have_class(self, wanted):
        self.to_have_attribute("class", wanted)

    def to_have_value(self, wanted):
        self._holds(self._reader("(element) => element.value"), lambda value: _equals(value, wanted), f"be {wanted!r}")

    def to_be_attached(self):
        self._holds(self.locator.count, bool, "be attached")

    def to_be_visible(self):
        self._holds(self.locator.is_visible, bool, "be visible")

    def to_be_hidden(self):
        self._holds(self.locator.is_hidden, bool, "be hidden")

    def to_be_enabled(self):
        self._holds(self._reader(IS, "enabled"), bool, "be enabled")

    def to_be_disabled(self):
        self._holds(self._reader(IS, "disabled"), bool, "be disabled")

    def to_be_checked(self):
        self._holds(self._reader(IS, "checked"), bool, "be checked")

    def to_be_focused(self):
        self._holds(self._reader("(element) => element === document.activeElement"), bool, "have the focus")

    def to_be_in_viewport(self):
        self._holds(self._reader(IN_VIEWPORT), bool, "be in the viewport")
