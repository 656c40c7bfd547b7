"""One tab."""

import json
import re
import shutil
import time
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from types import SimpleNamespace

from selenium.common.exceptions import WebDriverException

from engines.hands import Keyboard, Mouse, Touchscreen
from engines.locator import DrivenLocator
from engines.queries import Queries
from engines.waiting import NotYet, retry, until

# The source is pasted in, since the pages' policy forbids `eval`.
RUN = """(async () => {
    const value = (%s);
    return { value: await (typeof value === "function" ? value(%s) : value) };
})().catch((error) => ({ error: String(error) })).then(JSON.stringify)"""
FETCH = """async ([url, method, data]) => {
    const json = data === null ? {} : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) };
    const answer = await fetch(url, { method, ...json });
    return [answer.status, await answer.text()];
}"""
FORGET_FETCHES = "() => { performance.clearResourceTimings(); }"
FETCHED = "() => performance.getEntriesByType('resource').map((entry) => entry.name)"


def matches(url, pattern):
    if callable(pattern):
        return pattern(url)
    return pattern.search(url) if isinstance(pattern, re.Pattern) else fnmatchcase(url, pattern.replace("?", "[?]"))


class DrivenPage(Queries):
    def __init__(self, context, window):
        self.context, self.window = context, window
        self.mouse, self.keyboard, self.touchscreen = Mouse(self), Keyboard(self), Touchscreen(self)
        self.engine = context.session.name
        self.request = PageRequests(self)
        context.driver_at(window)
        self.set_viewport_size(context.viewport)

    @property
    def driver(self):
        return self.context.driver_at(self.window)

    @property
    def errors(self):
        """The console's. Unlike Chromium, these engines do not count a refused request as one."""
        return self.context.all_errors()

    def _within(self, selector):
        return DrivenLocator(self, selector)

    # Scripts

    def try_script(self, source, argument=None):
        self.context.driver_at(self.window)
        try:
            answer = self.context.session.run(self.window, RUN % (source.strip().rstrip(";"), json.dumps(argument)))
        except WebDriverException as error:
            raise NotYet(f"The page did not answer: {error.msg}") from None  # as when it is being left
        if answer is None:
            raise NotYet("The page was left")
        answer = json.loads(answer)
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer.get("value")

    evaluate = try_script

    def wait_for_function(self, source, arg=None):
        until(lambda: self.try_script(source, arg), bool, source)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    # Going about

    @property
    def url(self):
        return retry(lambda: self.try_script("location.href"))

    def title(self):
        return self.driver.title

    def goto(self, url):
        self.driver.get(url)

    def reload(self):
        """As by the button. Firefox's driver would force it, past the cache and any service worker."""
        self.evaluate("() => { window.isOld = true; setTimeout(() => location.reload()); }")
        self.wait_for_function("!window.isOld && document.readyState === 'complete'")

    def go_back(self):
        self.driver.back()

    def wait_for_url(self, pattern):
        until(lambda: self.url, lambda url: matches(url, pattern), f"the address {pattern}")
        self.wait_for_function("document.readyState === 'complete'")

    def close(self):
        driver = self.driver
        driver.close()
        self.context.driver_at(driver.window_handles[0])

    # The window

    def set_viewport_size(self, size):
        self.context.driver_at(self.window)
        self.context.session.resize(size)
        self.viewport_size = size
        until(lambda: self.try_script("({ width: innerWidth, height: innerHeight })"), size.__eq__, size)

    def screenshot(self, path):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    # What an action brings about

    @contextmanager
    def expect_response(self, pattern):
        self.evaluate(FORGET_FETCHES)
        yield
        until(lambda: self.try_script(FETCHED), lambda urls: any(matches(url, pattern) for url in urls), pattern)

    @contextmanager
    def expect_popup(self):
        known, popup = set(self.driver.window_handles), SimpleNamespace()
        yield popup
        (window,) = until(lambda: set(self.driver.window_handles) - known, bool, "a new tab")
        popup.value = DrivenPage(self.context, window)

    @contextmanager
    def expect_download(self):
        session, download = self.context.session, SimpleNamespace()
        known = set(session.downloads.iterdir())
        yield download

        def new_files():
            if not (files := set(session.downloads.iterdir()) - known):
                session.accept_download()
            return files

        (file,) = until(new_files, _is_whole, "a download")
        download.value = SimpleNamespace(
            path=lambda: file, suggested_filename=file.name, save_as=lambda path: shutil.copy(file, path)
        )


def _is_whole(files):
    return files and all(file.suffix not in (".part", ".wkdownload") and file.stat().st_size for file in files)


class PageRequests:
    """Sent from inside the page, to have its cookies. So the page must be at the same server."""

    def __init__(self, page):
        self.page = page

    def _send(self, method, url, data):
        status, text = self.page.evaluate(FETCH, [url, method, data])
        return SimpleNamespace(status=status, ok=status < 300, text=lambda: text, json=lambda: json.loads(text))

    def get(self, url):
        return self._send("GET", url, None)

    def post(self, url, data=None):
        return self._send("POST", url, data)
