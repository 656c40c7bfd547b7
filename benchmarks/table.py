"""How the table keeps up on benchmark.yaml: frames during a drag, and the time to answer a preview.

After `python3 run.py test` has set things up: `PYTHONPATH=src .venv/bin/python benchmarks/table.py`.
"""

import math
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import httpx2
from playwright.sync_api import sync_playwright

from powderhorn import load_scenario
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.laboratory.simulate import is_compiled

TURNS = 4
DRAG_SECONDS = 6
TIME_FRAMES = """() => {
    window.frameTimes = [];
    const note = (now) => { frameTimes.push(now); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""


@contextmanager
def served() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "powderhorn", "serve", "--no-browser", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                yield re.findall(r"http://[\d.:]+", server.stdout.readline())[0]
            finally:
                server.terminate()


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def play_on(client: httpx2.Client, path: str, game: Json) -> Json:
    """Gives the order that the computer would, if it is red's move, and then hears blue's."""
    if not game["thinking"]:
        at = {"revision": game["revision"]}
        order = client.post(f"{path}/advice", json=at).json()["order"]
        game = client.post(f"{path}/orders", json={**at, "order": order}).json()
    while game["thinking"]:
        game = client.post(f"{path}/replies", json={"revision": game["revision"]}).json()
    return game


def time_previews(client: httpx2.Client, path: str) -> dict[str, list[float]]:
    """Plays red as the computer would, and at each of its actions asks what a drag and a selection ask."""
    times: dict[str, list[float]] = defaultdict(list)
    luck = random.Random(1)

    def timed(route: str, body: Json) -> Json:
        started = time.perf_counter()
        answer = client.post(f"{path}/{route}", json=body).raise_for_status().json()
        times[route].append((time.perf_counter() - started) * 1000)
        return answer

    game = client.get(path).json()
    while game["frame"]["turn"] <= TURNS and not game["frame"]["verdict"]:
        frame, at = game["frame"], {"revision": game["revision"]}
        if frame["awaited"]["kind"] == "action" and not game["thinking"]:
            unit = next(unit for unit in frame["units"] if unit["id"] == frame["awaited"]["units"][0])
            asked = {**at, "unit": unit["id"]}
            timed("menu", asked)
            for _ in range(5):
                plan = timed(
                    "plan", {**asked, "to": [value + luck.uniform(-7, 7) for value in unit["figures"][0]["at"]]}
                )
                timed("sight", {**asked, "order": plan.get("order")})
        game = play_on(client, path, game)
    return times


def time_frames(address: str, path: str, key: str) -> list[float]:
    """Drags a unit round and round, resting now and then so that previews are fetched and drawn."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.context.add_cookies([{"name": "powderhorn_player", "value": key, "url": address}])
        page.goto(address + path.removeprefix("/api"))
        page.locator("#orders[aria-busy=false]").wait_for()
        box = page.locator("battle-map .figure.chosen .base").first.bounding_box()
        assert box is not None
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.evaluate(TIME_FRAMES)
        for step in range(DRAG_SECONDS * 50):
            page.mouse.move(x + 50 * math.cos(step / 10), y + 50 * math.sin(step / 10))
            time.sleep(0.15 if step % 50 == 49 else 0)
        assert page.locator(".ghost").count()
        stamps: list[float] = page.evaluate("frameTimes")
    return [later - earlier for earlier, later in pairwise(stamps)]


def main() -> None:
    scenario = normal_form(load_scenario(Path(__file__).with_name("benchmark.yaml")))
    new = {"scenario": scenario, "players": {"red": "human", "blue": "scripted"}}
    print("compiled" if is_compiled() else "interpreted")
    with served() as address, httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
        played, fresh = ("/api/games/" + client.post("/api/games", json=new).json()["id"] for _ in range(2))
        for route, times in time_previews(client, played).items():
            median, tail = percentile(times, 0.5), percentile(times, 0.95)
            print(f"{route:6} {len(times):4} asked, median {median:5.1f} ms, 95% {tail:5.1f} ms")
        while (game := client.get(fresh).json())["frame"]["turn"] < 1 or len(game["frame"]["awaited"]["units"]) < 3:
            play_on(client, fresh, game)
        frames = time_frames(address, fresh, client.cookies["powderhorn_player"])
    late = sum(gap > 20 for gap in frames)
    print(f"drag   {len(frames):4} frames, {1000 * len(frames) / sum(frames):.1f} a second, {late} later than 20 ms")


if __name__ == "__main__":
    main()
