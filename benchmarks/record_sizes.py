"""How records, stored games and replays grow: `PYTHONPATH=src .venv/bin/python benchmarks/record_sizes.py`."""

import gc
import tracemalloc

from tiling import tiled

from powderhorn import Scenario, make_bot, play, start_game
from powderhorn.app.display.frames import replay_steps
from powderhorn.formats.record.codec import dumps
from powderhorn.formats.record.records import encode_entry, parse_record, record_text
from powderhorn.routes.route import as_json

MOST_GROWTH = 1.25  # in what one order costs, with ten times the figures


def measure(scenario: Scenario) -> dict[str, float]:
    game = start_game(scenario, 1)
    list(play(game, {side.id: make_bot() for side in scenario.sides}))
    text = record_text(game)
    stored = sum(len(dumps(encode_entry(entry, brief=True)).encode()) for entry in game.history)
    replay = as_json(list(replay_steps(game.history)))
    gc.collect()
    tracemalloc.start()
    loaded = parse_record(text)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {
        "figures": sum(unit.size for unit in scenario.units),
        "orders": len(loaded.history),
        "record, MB": len(text.encode()) / 1e6,
        "stored entries, MB": stored / 1e6,
        "replay, MB": len(replay) / 1e6,
        "memory once loaded, MB": kept / 1e6,
        "memory while loading, MB": peak / 1e6,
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
