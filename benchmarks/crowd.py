"""200 games by links at once on a real server, an order a second in each, while a search bot thinks in another.

PYTHONPATH=src:tests python benchmarks/crowd.py [GAMES [SECONDS]]

The games are seeded and played through beforehand by the scripted bot, so that giving their orders costs next to
nothing here. Each joins its battle at a random point. An order is timed from when it was due, not when it was sent:
to its answer, and to when the other seat has its changes.
"""

import asyncio
import json
import os
import random
import re
import secrets
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from hosting import Server

from powderhorn.api import bundled_scenarios, make_bot, start_game
from powderhorn.app.application import Application
from powderhorn.app.battles import bundled
from powderhorn.app.requests import OrderForm, order_data
from powderhorn.app.seats.seats import hashed, new_token, seats_for
from powderhorn.app.storage.store import Store
from powderhorn.formats.record.codec import Json
from powderhorn.laboratory.simulate import is_compiled

TARGET_MS, TARGET_MB = 100, 500
_SEEDS = 2  # for each scenario
_GRACE = 60  # seconds after the last order is due


@dataclass
class Script:
    key: str
    tokens: dict[str, str]  # by side
    orders: list[tuple[str, Json]]


@dataclass
class Results:
    orders: list[float] = field(default_factory=list)
    changes: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    fetched: int = 0  # changes that did not come with the news
    searches: int = 0
    memory: int = 0


def prepare(folder: Path, games: int, seconds: int) -> list[Script]:
    battles = []
    for name, seed in [(name, seed) for seed in range(_SEEDS) for name in bundled_scenarios()]:
        game, bot, given = start_game(bundled(name), seed), make_bot("scripted", seed), []
        while side := game.awaited.side:
            given.append((side, order_data(bot.choose(game.view(side)))))
            game.apply(OrderForm.model_validate(given[-1][1]).order())
        battles += [(game, given)] if len(given) >= seconds else []
    chance, scripts = random.Random(0), []
    with closing(Store(folder)) as store:
        matches = Application(store).matches
        for number in range(games):
            game, given = battles[number % len(battles)]
            first = chance.randint(0, len(given) - seconds)
            tokens = {side.id: new_token() for side in game.scenario.sides}
            seats = seats_for(game.scenario, dict.fromkeys(tokens, "human"))
            for seat, token in zip(seats, tokens.values(), strict=True):
                seat.token = hashed(token)
            key = matches.create(game.back_to(game.history[first]), seats, "host")
            scripts.append(Script(key, tokens, given[first : first + seconds]))
    return scripts


class Browser:
    """Just enough of HTTP and WebSocket, since a full client would take the cores from the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.headers = f"Host: 127.0.0.1:{port}\r\nCookie: powderhorn_player={secrets.token_hex(16)}\r\n"
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []
        self.revision = 0
        self.ordering = False
        self.start = 0.0  # when its game's first order is due

    async def ask(self, path: str, body: Json = None) -> bytes:
        while self.idle and time.monotonic() - self.idle[-1][2] > 4:  # the server is about to close it
            self.idle.pop()[1].close()
        reader, writer = self.idle.pop()[:2] if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        text = "" if body is None else json.dumps(body)
        sized = f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n" if text else ""
        writer.write(f"{'POST' if text else 'GET'} {path} HTTP/1.1\r\n{self.headers}{sized}\r\n{text}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        self.idle.append((reader, writer, time.monotonic()))
        if head[9:10] != b"2":
            raise ConnectionError(f"{head[9:12].decode()} {answer[:100].decode(errors='replace')}")
        return answer

    async def follow(self, path: str, results: Results) -> None:
        """As the page does: it asks for whatever it hears of, has not seen and was not sent."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        upgrade = f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        writer.write(f"GET {path}/live HTTP/1.1\r\n{self.headers}{upgrade}Sec-WebSocket-Version: 13\r\n\r\n".encode())
        with closing(writer):
            await reader.readuntil(b"\r\n\r\n")
            while True:
                kind, length = await reader.readexactly(2)
                if length >= 126:
                    length = int.from_bytes(await reader.readexactly(2 if length == 126 else 8))
                data = await reader.readexactly(length)
                if kind == 0x89:  # a ping
                    writer.write(bytes([0x8A, 0x80 | length, 0, 0, 0, 0]) + data)
                elif kind != 0x81:
                    raise ConnectionError("a WebSocket was closed")
                elif _revision_in(data) > self.revision and not self.ordering:
                    if b'"since":%d,"changes"' % self.revision not in data[:60]:
                        data = await self.ask(f"{path}/changes?since={self.revision}")
                        results.fetched += 1
                    results.changes.append(time.monotonic() - self.start - self.revision)
                    self.revision = max(self.revision, _revision_in(data))


def _revision_in(text: bytes) -> int:
    found = re.search(rb'"revision":(\d+)', text)
    return int(found[1]) if found else 0


async def play(script: Script, browsers: dict[str, Browser], start: float, results: Results) -> None:
    for browser in browsers.values():
        browser.start = start
    for revision, (side, order) in enumerate(script.orders):
        await asyncio.sleep(start + revision - time.monotonic())
        browser = browsers[side]
        browser.ordering = True
        await browser.ask(f"/api/games/{script.key}/orders", {"revision": revision, "order": order})
        browser.revision, browser.ordering = revision + 1, False
        results.orders.append(time.monotonic() - start - revision)


async def face_the_search(port: int, results: Results) -> None:
    """Its opponent answers at once, so that it is nearly always thinking."""
    browser, sides = Browser(port), [side.id for side in bundled("the-ford").sides]
    form = {"scenario": "the-ford", "players": {sides[0]: "human", sides[1]: "search"}, "links": True}
    while True:
        made = json.loads(await browser.ask("/api/games", form))
        await browser.ask("/api/seats", {"token": made["links"][0]["token"]})
        path, revision = f"/api/games/{made['id']}", 0
        while not (now := json.loads(await browser.ask(f"{path}/changes?since={revision}")))["frame"]["verdict"]:
            results.searches += now["revision"] - revision
            revision = now["revision"]
            if now["frame"]["awaited"]["side"] == sides[0]:
                advice = json.loads(await browser.ask(f"{path}/advice", {"revision": revision}))
                await browser.ask(
                    f"{path}/orders", {"revision": revision, "order": advice.get("order", {"end_card": True})}
                )
                revision += 1
            else:
                await asyncio.sleep(0.2)


async def weigh(server: psutil.Process, results: Results) -> None:
    while True:
        with suppress(psutil.NoSuchProcess):
            family = [server, *server.children(recursive=True)]
            results.memory = max(results.memory, sum(process.memory_info().rss for process in family))
        await asyncio.sleep(1)


async def crowd(port: int, server: psutil.Process, scripts: list[Script], seconds: int) -> Results:
    results, tables = Results(), []
    others = [asyncio.create_task(weigh(server, results))]
    for script in scripts:
        tables.append({side: Browser(port) for side in script.tokens})
        for side, browser in tables[-1].items():
            await browser.ask("/api/seats", {"token": script.tokens[side]})
            await browser.ask(f"/api/games/{script.key}")
            others.append(asyncio.create_task(browser.follow(f"/api/games/{script.key}", results)))
    others.append(asyncio.create_task(face_the_search(port, results)))
    await asyncio.sleep(2)
    chance, start, used, own = random.Random(0), time.monotonic(), sum(server.cpu_times()[:2]), time.process_time()
    plays = [
        asyncio.create_task(play(script, browsers, start + chance.random(), results))
        for script, browsers in zip(scripts, tables, strict=True)
    ]
    await asyncio.wait(plays, timeout=seconds + _GRACE)
    await asyncio.sleep(0.5)  # for the last changes
    took = time.monotonic() - start
    used, own = sum(server.cpu_times()[:2]) - used, time.process_time() - own
    thought = sum(sum(child.cpu_times()[:2]) for child in server.children())
    print(f"Share of a core: the server {used / took:.0%}, its search {thought / took:.0%}, this {own / took:.0%}")
    print(
        f"The server's processor time for an order and its changes: {1000 * used / max(len(results.orders), 1):.1f} ms"
    )
    results.errors.update(repr(task.exception()) for task in plays + others if task.done() and task.exception())
    results.errors.update("unfinished" for task in plays if not task.done())
    return results


def report(name: str, times: list[float]) -> float:
    """Returns the 95th percentile, in milliseconds."""
    ordered = sorted(times) or [float("inf")]
    median, high, worst = (1000 * ordered[min(int(share * len(ordered)), len(ordered) - 1)] for share in (0.5, 0.95, 1))
    print(f"{len(times)} {name}: median {median:.1f} ms, 95% within {high:.1f} ms, worst {worst:.0f} ms")
    return high


def main(games: int = 200, seconds: int = 60) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scripts = prepare(Path(folder), games, seconds)
        with Server(folder) as server:
            results = asyncio.run(crowd(server.port, psutil.Process(server.process.pid), scripts, seconds))
    jobs = Counter(kind for script in scripts for _side, order in script.orders for kind in _kinds(order))
    print(f"{games} games for {seconds} s, {'compiled' if is_compiled() else 'interpreted'}, {os.cpu_count()} cores")
    print(f"Load average {psutil.getloadavg()[0]:.1f}. In the orders: {dict(jobs.most_common(6))}")
    slowest = max(report("orders", results.orders), report("changes", results.changes))
    print(f"Memory {results.memory / 1e6:.0f} MB. Changes asked for: {results.fetched}")
    print(f"Orders by the search bot: {results.searches}")
    print(f"Errors: {dict(results.errors) or 'none'}")
    met = not results.errors and slowest <= TARGET_MS and results.memory < TARGET_MB * 1e6 and results.searches
    print("target met" if met else "target NOT MET")


def _kinds(order: Json) -> set[str]:
    return {next(iter(job)) for job in order["do"]} or {"wait"} if "do" in order else {next(iter(order))}


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
