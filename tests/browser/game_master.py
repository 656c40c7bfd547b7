"""Works the table editor with a real mouse and keyboard."""

import re
import struct
import zlib
from contextlib import contextmanager

from engines import expect
from player import FRAMES


class Editor:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.page.goto(f"{player.address}/editor")
        self.settle()

    def settle(self):
        self.player.move_off()
        self.page.evaluate(FRAMES)
        self.page.locator("main[aria-busy=false]").wait_for()

    def press(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).first.click()
        self.settle()

    def take(self, tool):
        self.player.tap_on(f"#palette [data-tool='{tool}']")

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.player.screen(point))
        self.settle()

    def hold(self, first, *rest):
        self.page.mouse.move(*self.player.screen(first))
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*self.player.screen(point), steps=2)

    def drag(self, *points):
        self.hold(*points)
        self.page.mouse.up()
        self.settle()

    @contextmanager
    def holding(self, key):
        self.page.keyboard.down(key)
        yield
        self.page.keyboard.up(key)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def type(self, label, value):
        self.page.locator("#panel").get_by_label(label, exact=True).first.fill(value)
        self.keys("Tab")

    def choose(self, label, value, within="#panel"):
        self.page.locator(within).get_by_label(label, exact=True).last.select_option(value)
        self.settle()

    def saved(self):
        """The draft as the server has it."""
        expect(self.page.locator("#saved")).to_have_text(re.compile("Saved|Сохранено"))
        return self.page.request.get(self.page.url.replace("/editor/", "/api/drafts/")).json()["data"]

    def upload(self, text, name="battle.yaml"):
        before = self.page.url
        self.page.locator("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        self.page.wait_for_url(lambda url: url != before)
        self.settle()

    def download(self):
        with self.page.expect_download() as download:
            self.press("Download")
        return download.value.path().read_text(encoding="utf-8")


def photograph(path):
    """A PNG whose right half is red."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (b"\0" + b"\x20\x90\x20" * 100 + b"\xff\0\0" * 100) * 150
    parts = [b"IHDR" + struct.pack(">IIBBBBB", 200, 150, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND"]
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts)))
    return path
