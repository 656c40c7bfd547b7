"""Finds elements with the script that Playwright puts into Chromium, so a locator means the same in every engine.

This is the only module that reaches into Playwright's insides. Look here first after changing its pinned version.
"""

import ast
import re
from functools import cache
from pathlib import Path

import playwright
from playwright._impl.isomorphic import locator_utils as words


@cache
def finder_script():
    """An expression that makes `window.finder`."""
    bundle = Path(playwright.__file__).with_name("driver").joinpath("package/lib/coreBundle.js").read_text("utf-8")
    source = ast.literal_eval(re.search(r"^ +source\d* = ('.*InjectedScript = class.*');$", bundle, re.MULTILINE)[1])
    return f"""() => {{
        const module = {{}};
        {source}
        window.finder = new (module.exports.InjectedScript())(window, {{ customEngines: [], stableRafCount: 1 }});
    }}"""


class Queries:
    """What a page and a locator have in common. Each supplies `_within(selector)`."""

    def locator(self, selector, has_text=None):
        return self._within(selector).filter(has_text=has_text)

    def get_by_role(self, role, **options):
        return self._within(words.get_by_role_selector(role, **options))

    def get_by_label(self, text, exact=False):
        return self._within(words.get_by_label_selector(text, exact))

    def get_by_text(self, text, exact=False):
        return self._within(words.get_by_text_selector(text, exact))


def having_text(text):
    return f"internal:has-text={words.escape_for_text_selector(text, False)}"
