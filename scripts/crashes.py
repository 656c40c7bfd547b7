"""Kills a server again and again in mid-play, and checks that no acknowledged order is lost and none acts twice.

PYTHONPATH=src:tests python scripts/crashes.py [ROUNDS]
"""

import random
import secrets
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
from hosting import Server

from powderhorn.app.requests import OrderForm
from powderhorn.formats.record.codec import Json, encode

SCENARIOS = ["the-ford", "german-flats", "watchtower", "river-post"]


class Players:
    """Both sides of one game by links after another, and all that the server has acknowledged of it."""

    def __init__(self, address: str, scenario: str) -> None:
        self.http = httpx2.Client(base_url=address, timeout=60, trust_env=False)
        self.scenario = scenario
        self.counts: Counter[str] = Counter()
        self.playing = threading.Event()
        self.path, self.side = "", ""
        self.keys: dict[str, str] = {}
        self.given: list[tuple[Json, Json]] = []  # each order, and the step that was answered to it, if any
        self.pending: Json = None

    def ask(self, path: str, body: Json = None) -> httpx2.Response:
        headers = {"Cookie": f"powderhorn_player={self.keys.get(self.side, '0' * 32)}"}
        return self.http.request("GET" if body is None else "POST", path, json=body, headers=headers)

    def begin(self) -> None:
        sides = self.ask(f"/api/scenarios/{self.scenario}").json()["scene"]["sides"]
        form = {"scenario": self.scenario, "players": {side["id"]: "human" for side in sides}, "links": True}
        made = self.ask("/api/games", form).raise_for_status().json()
        for link in made["links"][:2]:
            self.side = link["side"]
            self.keys[self.side] = secrets.token_hex(16)
            self.ask("/api/seats", {"token": link["token"]}).raise_for_status()
        self.path, self.given = f"/api/games/{made['id']}", []

    def step(self) -> None:
        if not self.path:
            self.begin()
        retried, at = self.pending is not None, {"revision": len(self.given)}
        if not retried:
            now = self.ask(f"{self.path}/changes?since={len(self.given)}").raise_for_status().json()
            if now["revision"] != len(self.given) or now["frame"]["verdict"]:
                self.audit()
                self.path = ""
                return
            self.side = now["frame"]["awaited"]["side"]
            self.pending = self.ask(f"{self.path}/advice", at).json().get("order", {"end_card": True})
        answer = self.ask(f"{self.path}/orders", {**at, "order": self.pending})
        stored_before = retried and answer.status_code == 409  # the audit checks that it really was
        self.given.append((self.pending, None if stored_before else answer.raise_for_status().json()["steps"][0]))
        self.pending = None
        self.counts["stored, but unanswered" if stored_before else "retried" if retried else "acknowledged"] += 1

    def audit(self) -> None:
        """The record must hold just the orders given, and the replay the very dice that were answered."""
        entries = self.ask(f"{self.path}/record").raise_for_status().json()["entries"][1:]
        steps = self.ask(f"{self.path}/replay").raise_for_status().json()["steps"][1:]
        self.counts["lost"] += max(len(self.given) - len(entries), 0)
        self.counts["applied twice"] += max(len(entries) - len(self.given), 0)
        for (order, answered), entry, step in zip(self.given, entries, steps, strict=False):
            same = entry["order"] == encode(OrderForm.model_validate(order).order())
            self.counts["changed"] += not same or (answered is not None and answered["log"] != step["log"])
        self.counts["games"] += 1

    def play_until_cut_off(self) -> None:
        deadline = time.monotonic() + 120
        try:
            while time.monotonic() < deadline:
                self.step()
                self.playing.set()
        except httpx2.TransportError:
            pass
        finally:
            self.playing.set()

    def finish(self) -> None:
        if self.pending is not None:
            self.step()
        if self.path:
            self.audit()
        self.http.close()


def crash(folder: Path, rounds: int) -> Counter[str]:
    chance = random.Random(0)
    with Server(folder) as server, ThreadPoolExecutor(len(SCENARIOS)) as pool:
        tables = [Players(server.address, scenario) for scenario in SCENARIOS]
        for _round in range(rounds):
            for table in tables:
                table.playing.clear()
            plays = [pool.submit(table.play_until_cut_off) for table in tables]
            for table in tables:
                table.playing.wait(60)
            time.sleep(chance.uniform(0.0, 0.2))
            server.kill()
            for play in plays:
                play.result()
            server.start()
        for table in tables:
            table.finish()
    return sum((table.counts for table in tables), Counter(kills=rounds))


def faults(counts: Counter[str]) -> int:
    return counts["lost"] + counts["applied twice"] + counts["changed"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        counts = crash(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 100)
    names = ["kills", "games", "acknowledged", "retried", "stored, but unanswered", "lost", "applied twice", "changed"]
    print("\n".join(f"{name}: {counts[name]}" for name in names))
    sys.exit(bool(faults(counts)))


if __name__ == "__main__":
    main()
