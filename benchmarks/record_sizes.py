"""How records, stored games and replays grow: `PYTHONPATH=src .venv/bin/python benchmarks/record_sizes.py`."""

import gc
import tempfile
import time
import tracemalloc
from pathlib import Path

from fastapi.testclient import TestClient
from tiling import tiled

from powderhorn import Scenario, make_bot, play, start_game
from powderhorn.files.records import parse_record, record_text
from powderhorn.server import database
from powderhorn.server.app import create_app

MOST_GROWTH = 1.25  # in what one order costs, with ten times the figures


def measure(scenario: Scenario) -> dict[str, float]:
    game = start_game(scenario, 1)
    list(play(game, {side.id: make_bot() for side in scenario.sides}))
    text = record_text(game)
    with tempfile.TemporaryDirectory() as folder:
        with TestClient(create_app(Path(folder)), base_url="http://127.0.0.1") as client:
            started = time.process_time()
            key = client.post("/api/records", content=text).raise_for_status().json()["id"]
            upload = time.process_time() - started
            replay = client.get(f"/api/games/{key}/replay").raise_for_status().content
        stored = Path(folder, database.NAME).stat().st_size
    gc.collect()
    tracemalloc.start()
    loaded = parse_record(text)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {
        "figures": sum(unit.size for unit in scenario.units),
        "orders": len(loaded.history),
        "record, MB": len(text.encode()) / 1e6,
        "database, MB": stored / 1e6,
        "replay, MB": len(replay) / 1e6,
        "memory once loaded, MB": kept / 1e6,
        "memory while loading, MB": peak / 1e6,
        "upload, s": upload,
    }


def main() -> None:
    small, large = measure(tiled(1, 1)), measure(tiled())
    for name in small:
        print(f"{name:26}{small[name]:10.2f}{large[name]:10.2f}{large[name] / small[name]:8.1f} times")
    most = MOST_GROWTH * large["orders"] / small["orders"]
    if too_large := [name for name in small if name.endswith("MB") and large[name] > most * small[name]]:
        raise SystemExit(f"Grows faster than the game: {too_large}")


if __name__ == "__main__":
    main()
