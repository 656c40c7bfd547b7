"""How long one game waits while another is slow: `PYTHONPATH=src:tests .venv/bin/python benchmarks/slow_game.py`."""

import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import httpx2
from hosting import Server
from mazes import flooded, maze

from powderhorn.formats.record.codec import Json
from powderhorn.laboratory.simulate import is_compiled

TARGET = 0.25  # seconds, for the other game's slowest request
PEOPLE = {"red": "human", "blue": "human"}
QUIET = {
    "turns": 100,
    "sides": [
        {"id": side, "units": [{"id": f"{side}s", "profile": "regulars", "at": [[10, y]]}]}
        for side, y in [("red", 44), ("blue", 4)]
    ],
}


def begin(http: httpx2.Client, scenario: Json, players: Json = PEOPLE, links: bool = False) -> str:
    made = http.post("/api/games", json={"scenario": scenario, "players": players, "links": links})
    return f"/api/games/{made.raise_for_status().json()['id']}"


def slow_requests(http: httpx2.Client) -> dict[str, Callable[[], object]]:
    """Each has a maze of its own, since a table remembers what its walls hide."""

    def in_maze(walls: int, corners: int, route: str, **body: Json) -> Callable[[], object]:
        path = begin(http, maze(walls, corners))
        unit = http.get(path).json()["frame"]["awaited"]["units"][0]
        if route == "plan":
            body = {"unit": unit, "to": [40, 3 if unit == "a" else 3 * walls + 13]}
        return lambda: http.post(f"{path}/{route}", json={"revision": 0, **body}).raise_for_status()

    def bots_move() -> None:
        path = begin(http, maze(62, 200), {"red": "human", "blue": "scripted"})
        game = http.get(path).json()
        while not game["thinking"]:
            game = http.post(f"{path}/orders", json={"revision": game["revision"], "order": {"end_card": True}}).json()
        http.post(f"{path}/replies", json={"revision": game["revision"]}).raise_for_status()

    def check_and_look() -> None:
        scenario, ends = maze(63, 200), {"looker": {"at": [9, 3]}, "target": {"at": [9, 200]}, "shade": True}
        http.post("/api/editor/sketches", json={"scenario": scenario}).raise_for_status()
        http.post("/api/editor/sights", json={"scenario": scenario, **ends}).raise_for_status()

    lakes = begin(http, flooded(maze(16, 40)))
    grenades = "/odds?shooter=regulars:100:grenade&target=regulars:100&range=3&caught=100"
    return {
        "advice, 30 walls of 61 corners": in_maze(30, 61, "advice"),
        "advice, 60 walls of 200 corners": in_maze(60, 200, "advice"),
        "a plan, 61 walls of 200 corners": in_maze(61, 200, "plan"),
        "a new game and a bot's move, 62 walls": bots_move,
        "advice, 16 lakes": lambda: http.post(f"{lakes}/advice", json={"revision": 0}).raise_for_status(),
        "the editor's checks and sight, 63 walls": check_and_look,
        "the odds of 100 grenades": lambda: http.get(grenades).raise_for_status(),
    }


def waits_meanwhile(http: httpx2.Client, over: Callable[[], bool]) -> list[float]:
    """Another game is read and given an order, by turns."""
    path = begin(http, QUIET)
    waits: list[float] = []
    while not waits or not over():
        started = time.perf_counter()
        game = http.get(f"{path}/changes?since=0" if waits else path).raise_for_status().json()
        read = time.perf_counter()
        if game["frame"]["verdict"]:
            path = begin(http, QUIET)
            continue
        order = {"revision": game["revision"], "order": {"end_card": True}}
        http.post(f"{path}/orders", json=order).raise_for_status()
        waits += [read - started, time.perf_counter() - read]
        time.sleep(0.02)
    return waits


def main() -> None:
    print("compiled" if is_compiled() else "interpreted")
    worst = 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        ThreadPoolExecutor(1) as aside,
        httpx2.Client(base_url=server.address, timeout=600) as http,
    ):
        for name, request in slow_requests(http).items():
            started = time.perf_counter()
            slow = aside.submit(request)
            waits = waits_meanwhile(http, slow.done)
            slow.result()
            worst = max(worst, *waits)
            median, longest = 1000 * statistics.median(waits), 1000 * max(waits)
            print(f"{name}: {time.perf_counter() - started:.1f} s. Meanwhile {median:.0f} ms, at most {longest:.0f}")
    if worst > TARGET:
        raise SystemExit(f"Another game waited for more than {TARGET} s")


if __name__ == "__main__":
    main()
