"""Draws the home screen's icons from the pages' own, with Chromium: `python scripts/draw_icons.py PATH_OF_CHROMIUM`."""

import sys

from playwright.sync_api import sync_playwright

from powderhorn.routes.templates import WEB

# A phone may cut an icon to a circle, so the horn keeps to the middle.
PAGE = '<body style="margin: 0; padding: 20%; background: #33402e">{icon}'


def main(chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE.format(icon=(WEB / "shared/layout/icon.svg").read_text("utf-8")))
            page.screenshot(path=WEB / f"site/icons/{size}.png")


if __name__ == "__main__":
    main(sys.argv[1])
