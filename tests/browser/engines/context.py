"""A context is a browser of its own, since WebDriver has no lighter way to keep visitors apart."""

import tempfile
from contextlib import closing
from pathlib import Path

from engines.page import DrivenPage


class DrivenBrowser:
    def __init__(self, session_class):
        self.session_class = session_class

    def new_context(self, viewport, locale, reduced_motion, has_touch=False, is_mobile=False):
        """Neither engine can pose as a phone: `is_mobile` changes nothing, and in WebKit a tap is a click."""
        return DrivenContext(self.session_class, viewport, locale, reduced_motion == "reduce")


class DrivenContext:
    def __init__(self, session_class, viewport, locale, still):
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.session = session_class(Path(self.folder.name), locale, still)
        self.viewport = viewport
        self.window = None  # the one that the driver's commands go to
        self.errors = []
        self.is_open = True

    def new_page(self):
        driver = self.session.driver
        if self.window:
            driver.switch_to.new_window("tab")
        return DrivenPage(self, driver.current_window_handle)

    def driver_at(self, window):
        if window != self.window:
            self.session.driver.switch_to.window(window)
            self.window = window
        return self.session.driver

    def all_errors(self):
        if self.is_open:
            self.errors += self.session.new_errors()
        return self.errors

    def close(self):
        if self.is_open:
            with self.folder, closing(self.session):
                self.is_open = False
                self.errors += self.session.new_errors()
