"""Even tables: the same ground, force and goals for both sides, when the table is turned half round."""

import math
from random import Random
from typing import Any

from powderhorn.api import FileError, Scenario, load_scenario

Data = dict[str, Any]
Forces = tuple[list[Data], list[Data]]  # the units of each, with no ids. One that has a `gun` works it
_AREAS = ["woods"] * 4 + ["crops", "orchard", "bushes", "bushes", "rocks", "hill"]
_LINES = ["fence", "fence", "wall", "earthwork"]
_TROOPS = {
    **{"regulars": (8, 12), "provincials": (8, 10), "marines": (8, 10), "militia": (6, 10), "grenadiers": (8, 10)},
    **{"rangers": (6, 8), "warriors": (5, 7), "light_infantry": (6, 8), "riflemen": (5, 6), "dragoons": (5, 6)},
}
_USUAL = ["regulars"] * 3 + ["rangers", "warriors", "militia"] * 2 + list(_TROOPS)


def even_table(name: str, forces: Forces | None = None) -> Scenario:
    """Any name gives a table, and always the same one. With `forces`, only the ground of an engagement is even."""
    rng = Random(name)
    while True:
        try:
            return load_scenario(_drawn(rng) if forces is None else _with_forces(_drawn(rng), forces))
        except FileError:  # its houses overlap, or a gun has no room
            continue


def _drawn(rng: Random) -> Data:
    width, depth = rng.choice([(48, 48), (60, 48), (72, 48), (48, 36)])

    def spot(margin: float) -> tuple[float, float]:
        return round(rng.uniform(margin, width - margin)), round(rng.uniform(margin, depth - margin))

    def turned(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(round(width - x, 1), round(depth - y, 1)) for x, y in points]

    terrain: list[Data] = []
    for _ in range(round(width * depth / rng.uniform(330, 800))):
        (x, y), size = spot(5), rng.uniform(2.5, 4.5)
        corners = [(i * math.tau / 7, size * rng.uniform(0.8, 1.1)) for i in range(7)]
        area = [(round(x + r * math.cos(a), 1), round(y + r * math.sin(a), 1)) for a, r in corners]
        kind = rng.choice(_AREAS)
        terrain += [{"kind": kind, "area": area}, {"kind": kind, "area": turned(area)}]
    for _ in range(rng.randint(1, 5)):
        (x, y), kind = spot(5), rng.choice(_LINES)
        line = [(x - 4, y), (x + 4, y + rng.randint(-2, 2))]
        terrain += [{"kind": kind, "line": line}, {"kind": kind, "line": turned(line)}]
    houses: list[Data] = []
    for number in range(rng.randint(0, 2)):
        middle = spot(13)
        for twin, (x, y) in enumerate([middle, *turned([middle])]):
            sign = 1 - 2 * twin
            walls = [(x, y + 2 * sign), (x, y - 2 * sign), (x - 3, y), (x + 3, y)]
            openings = [{"kind": "window" if i else "door", "at": at} for i, at in enumerate(walls)]
            houses.append({"id": f"house-{number}{twin}", "rect": [x - 3, y - 2, 6, 4], "openings": openings})
    profiles = [rng.choice(_USUAL) for _ in range(rng.randint(3, 5))]
    force = [{"profile": "officer"}] + [{"profile": p, "figures": rng.randint(*_TROOPS[p])} for p in profiles]
    sides: list[Data] = [
        {"id": side, "units": [{"id": f"{side}-{i}", **unit} for i, unit in enumerate(force)]}
        for side in ("red", "blue")
    ]
    data = {
        "table": [width, depth],
        "turns": rng.choice([6, 8, 8]),
        "terrain": terrain,
        "buildings": houses,
        "sides": sides,
    }
    return data | _goals(rng, sides, width, depth) | {"options": {"hidden_movement": rng.random() < 0.25}}


def _with_forces(data: Data, forces: Forces) -> Data:
    (width, depth), guns, sides = data["table"], [], []
    for side, force, y, facing in zip(("red", "blue"), forces, (depth - 5, 5), (0, 180), strict=True):
        units = [{"id": f"{side}-{i}", **unit} for i, unit in enumerate(force)]
        for i, unit in enumerate([unit for unit in units if "gun" in unit]):
            at = [width / 2 + 6 * i, y]
            guns.append(
                {"id": f"{unit['id']}-gun", "kind": unit.pop("gun"), "at": at, "facing": facing, "crew": unit["id"]}
            )
        sides.append({"id": side, "units": units})
    return data | {"sides": sides, "guns": guns, "places": {}, "options": {}}


def _goals(rng: Random, sides: list[Data], width: int, depth: int) -> Data:
    """Most are engagements. The rest are fought for ground, or for the losses alone."""
    luck = rng.random()
    places = {f"point-{i}": {"around": [width / 2 + 13 * (i - 1), depth / 2], "within": 2} for i in range(3)}
    for side, enemy in zip(sides, sides[::-1], strict=True):
        toll = {"id": "toll", "each": {"lost": enemy["id"]}}
        ground = {"id": "ground", "each": {"held": list(places), "by": side["id"]}, "every_turn": True, "points": 2}
        side |= {"goals": [ground, toll]} if luck < 0.15 else {"goals": [toll]} if luck < 0.25 else {}
    return {"places": places} if luck < 0.15 else {}
