"""A table of zigzag walls, through which the one way winds from end to end."""

from powderhorn.formats.record.codec import Json


def maze(walls: int = 30, corners: int = 61) -> Json:
    """A scenario as data. Each wall leaves a gap of 4″, at the other end from the last."""
    length = round(92 * (corners - 1) / 60)
    width, depth = length + 4, 3 * walls + 16

    def wall(number: int) -> Json:
        west, north = 0 if number % 2 else 4, 8 + 3 * number
        line = [[round(west + length * i / (corners - 1), 2), north + 0.6 * (i % 2)] for i in range(corners)]
        return {"kind": "wall", "going": "impassable", "blocks_sight": True, "line": line}

    def side(name: str, unit: str, y: int) -> Json:
        row = [[width // 2 - 8, y], [width // 2, y]]
        return {"id": name, "units": [{"id": unit, "profile": "regulars", "figures": 8, "row": row}]}

    sides = [side("red", "a", depth - 3), side("blue", "b", 3)]
    return {"name": "Maze", "table": [width, depth], "terrain": [wall(n) for n in range(walls)], "sides": sides}


def flooded(scenario: Json) -> Json:
    """With a strip of water for each wall. A search can leave out only what walls hide, so this one is slow."""
    strips = [wall["line"] + [[x, y + 1] for x, y in reversed(wall["line"])] for wall in scenario["terrain"]]
    return {**scenario, "terrain": [{"kind": "lake", "area": strip} for strip in strips]}
