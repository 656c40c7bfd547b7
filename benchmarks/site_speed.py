"""The site at a phone's speed: `python benchmarks/site_speed.py FOLDER`, on a site that is built. Not for Windows.

The browser's own throttling spares its workers. So all its processes are stopped and continued fifty times a
second, and run for one part in `--slowdown`.
"""

import argparse
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from plain_host import PlainHost

assert sys.platform != "win32", "Windows can't stop and continue a process"

PERIOD = 0.02  # seconds
QUIET = ["--headless", "--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-first-run"]
QUIET += ["--disable-component-update", "--disable-sync", "--window-size=412,915", "--force-prefers-reduced-motion"]
# Resolves to the time since the visit began.
UNTIL = """(selector) => new Promise((resolve) => setInterval(() => {
    if (frames[0]?.document.querySelector(selector)) resolve(performance.now());
}, 20))"""
# The orders are those that the computer advises. A timer that comes late shows for how long the page was frozen.
PLAY = """async ([scenario, bot, most]) => {
    const times = { orders: [], menu: [], replies: [], frozen: [] };
    let last = performance.now();
    const ticking = setInterval(() => { times.frozen.push(performance.now() - last); last = performance.now(); }, 10);
    async function ask(path, body) {
        const began = performance.now();
        const answer = await (await fetch(`api${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();
        times[path.split("/").pop()]?.push(performance.now() - began);
        return answer;
    }
    const { id } = await ask("/games", { scenario, players: { british: "human", french: bot } });
    let game = await ask(`/games/${id}`);
    while (times.orders.length < most && !game.frame.verdict) {
        const { revision, thinking } = game;
        const { order } = thinking ? {} : await ask(`/games/${id}/advice`, { revision });
        if (order?.unit) await ask(`/games/${id}/menu`, { revision, unit: order.unit });
        game = await ask(`/games/${id}/${thinking ? "replies" : "orders"}`, { revision, order });
    }
    clearInterval(ticking);
    return { id, ...times };
}"""
COPY = """async ([id, count]) => {
    const body = await (await fetch(`api/games/${id}/record`)).text();
    for (let i = 0; i < count; i++) await fetch("api/records", { method: "POST", body });
    return (await (await fetch("api/backup")).blob()).size;
}"""
LOOP = """() => {
    const began = performance.now();
    for (let i = 0; i < 300_000; i++) JSON.parse(JSON.stringify({ i, at: [i, i / 7] }));
    return performance.now() - began;
}"""
HOME = "#home:not([inert])"
PLAYABLE = "#orders[aria-busy=false]"


def hold_back(group: int, slowdown: float, done: threading.Event) -> None:
    while slowdown > 1 and not done.is_set():
        os.killpg(group, signal.SIGSTOP)
        time.sleep(PERIOD * (1 - 1 / slowdown))
        os.killpg(group, signal.SIGCONT)
        time.sleep(PERIOD / slowdown)


@contextmanager
def visit(playwright: Playwright, profile: Path, slowdown: float) -> Iterator[Page]:
    """In a browser that has just been started, and so has nothing in its memory."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium") or sys.exit("Install Chromium.")
    flags = [*QUIET, f"--user-data-dir={profile}", "--remote-debugging-port=0", *["--no-sandbox"] * (os.geteuid() == 0)]
    process = subprocess.Popen(
        [program, *flags, "about:blank"], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    assert process.stderr is not None
    address = next(line for line in process.stderr if "ws://" in line).split()[-1]
    threading.Thread(target=process.stderr.read, daemon=True).start()
    browser, done = playwright.chromium.connect_over_cdp(address), threading.Event()
    time.sleep(2)  # for its own start to be over
    holder = threading.Thread(target=hold_back, args=[process.pid, slowdown, done])
    holder.start()
    try:
        yield browser.contexts[0].pages[0]
    finally:
        done.set()
        holder.join()
        time.sleep(3)  # for it to write its caches
        browser.new_browser_cdp_session().send("Browser.close")
        process.wait()


def seconds_to(page: Page, address: str, selector: str) -> float:
    page.goto(address, wait_until="domcontentloaded", timeout=0)
    return float(page.evaluate(UNTIL, selector)) / 1000


def spread(milliseconds: list[float]) -> str:
    ranked = sorted(milliseconds)
    usual, slow = statistics.median(ranked), ranked[int(0.95 * (len(ranked) - 1))]
    return f"median {usual:.0f} ms, 95th percentile {slow:.0f}, slowest {ranked[-1]:.0f}, of {len(ranked)}"


def later_visits(playwright: Playwright, profile: Path, slowdown: float, game: str) -> None:
    for name, address, selector in (
        ("the home page", game.partition("?")[0], HOME),
        ("a game in play", game, PLAYABLE),
    ):
        times = []
        for _visit in range(3):
            with visit(playwright, profile, slowdown) as page:
                times.append(f"{seconds_to(page, address, selector):.1f}")
        print(f"  a later visit, to {name}: {', '.join(times)} s (aim: 5)", flush=True)


def loop_time(playwright: Playwright, profile: Path, slowdown: float) -> float:
    with visit(playwright, profile, slowdown) as page:
        return statistics.median(float(page.evaluate(LOOP)) for _try in range(5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--slowdown", type=float, default=4.0)
    parser.add_argument("--stored", type=int, default=0, help="measure again with so many more games stored")
    asked = parser.parse_args()
    host = PlainHost(asked.folder)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        profile = Path(scratch)
        slowdown = asked.slowdown
        ratio = loop_time(playwright, profile, slowdown) / loop_time(playwright, profile, 1)
        print(f"running for one part in {slowdown:g}, a loop of JavaScript takes {ratio:.1f} times as long")
        with visit(playwright, profile, slowdown) as page:
            first = seconds_to(page, host.address, HOME)
            painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime") / 1000
            print(f"first visit: {host.sent / 1e6:.1f} MB (aim: 12), words in {painted:.1f} s, home in {first:.0f} s")
            page.evaluate(UNTIL, ".battles li:last-child .sheet")
            played = page.evaluate(PLAY, ["watchtower", "novice", 40])
            for name, key in {
                "an order (aim: 200)": "orders",
                "a unit's menu": "menu",
                "the easy computer": "replies",
            }.items():
                print(f"  {name}: {spread(played[key])}")
            thinking = page.evaluate(PLAY, ["the-ford", "search", 12])
            print(f"  the hard computer: {spread(thinking['replies'])}")
            print(f"  a 10 ms timer meanwhile: {spread(thinking['frozen'])}", flush=True)
        game = f"{host.address}?at=/games/{played['id']}"
        later_visits(playwright, profile, slowdown, game)
        if asked.stored:
            with visit(playwright, profile, 1) as page:
                seconds_to(page, game, PLAYABLE)
                print(
                    f"with {asked.stored} more games, {page.evaluate(COPY, [played['id'], asked.stored]) / 1e6:.0f} MB:"
                )
            later_visits(playwright, profile, slowdown, game)
            with visit(playwright, profile, slowdown) as page:
                seconds_to(page, game, PLAYABLE)
                print(f"  an order: {spread(page.evaluate(PLAY, ['watchtower', 'novice', 20])['orders'])}")


if __name__ == "__main__":
    main()
