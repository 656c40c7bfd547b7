"""benchmark.yaml, and the same battle many times over on one large table."""

from pathlib import Path

from powderhorn import Scenario, load_scenario
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form

BENCHMARK = Path(__file__).with_name("benchmark.yaml")


def benchmark() -> Scenario:
    return load_scenario(BENCHMARK)


def tiled(columns: int = 5, rows: int = 2) -> Scenario:
    """Each tile has all of the benchmark's terrain and units, and each unit deploys on its own tile.

    The sides change ends on every other row, or enemies on neighbouring tiles would start back to back. The table is
    the same from both ends, so every tile still holds the same battle.
    """
    one: Json = normal_form(benchmark())
    width, depth = one["table"]
    zones = [side["deploy"] for side in one["sides"]]
    sides: list[Json] = [{"id": side["id"], "units": []} for side in one["sides"]]
    terrain: list[Json] = []
    buildings: list[Json] = []
    for row in range(rows):
        for column in range(columns):
            tile = (column * width, row * depth, f"_{column}_{row}")
            terrain += [_moved(piece, *tile) for piece in one["terrain"]]
            buildings += [_moved(building, *tile) for building in one["buildings"]]
            for index, side in enumerate(one["sides"]):
                zone = zones[(index + row) % 2]
                sides[index]["units"] += [_moved({**unit, "deploy": zone}, *tile) for unit in side["units"]]
    table = [columns * width, rows * depth]
    return load_scenario({**one, "table": table, "terrain": terrain, "buildings": buildings, "sides": sides})


def _moved(thing: Json, east: float, south: float, suffix: str) -> Json:
    def shifted(numbers: list[float]) -> list[float]:
        """A point, or a rectangle that begins with one."""
        return [numbers[0] + east, numbers[1] + south, *numbers[2:]]

    moved = dict(thing)
    for key, value in thing.items():
        if key == "id":
            moved[key] = value + suffix
        elif key in ("at", "stairs", "rect", "deploy"):
            moved[key] = shifted(value)
        elif key in ("area", "line"):
            moved[key] = [shifted(point) for point in value]
        elif key == "openings":
            moved[key] = [_moved(opening, east, south, suffix) for opening in value]
    return moved
