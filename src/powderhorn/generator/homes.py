"""What people built: houses, fields and stockades."""

from dataclasses import dataclass
from itertools import pairwise

from powderhorn.formats.text.reading import Data
from powderhorn.generator.land import House, Land, tidy
from powderhorn.generator.outlines import partway
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point, bearing, distance, toward
from powderhorn.wording.quick.places import piece_name


@dataclass(frozen=True)
class Plan:
    width: int  # along its front
    depth: int
    materials: tuple[str, ...] = ("wood",)
    levels: int = 1
    door: float = 1
    minor: bool = False


PLANS = {
    "farmhouse": Plan(6, 4, ("wood", "wood", "reinforced")),
    "house": Plan(5, 4),
    "cabin": Plan(5, 4),
    "barn": Plan(6, 5, door=2),
    "shed": Plan(3, 3, minor=True),
    "tavern": Plan(7, 4, ("wood", "reinforced")),
    "smithy": Plan(4, 4),
    "chapel": Plan(4, 6, ("wood", "stone"), minor=True),
    "mill": Plan(6, 5, ("wood", "reinforced")),
    "blockhouse": Plan(5, 5, ("reinforced",), levels=2),
    "storehouse": Plan(5, 4),
    "longhouse": Plan(8, 4),
    "council_house": Plan(7, 5),
    "granary": Plan(3, 3, minor=True),
}
_NATIVE = {
    "farmhouse": "longhouse",
    "house": "longhouse",
    "tavern": "council_house",
    "barn": "storehouse",
    "shed": "granary",
    "smithy": "cabin",
    "chapel": "granary",
    "mill": "longhouse",
    "blockhouse": "council_house",
}


def build(land: Land, kind: str, doorstep: Point, facing: float, gap: float = 1.2) -> House | None:
    """A building with its door at `doorstep`, if there is room. Among Native nations it is one of their own."""
    kind = _NATIVE.get(kind, kind) if land.native else kind
    plan, turn = PLANS[kind], round(facing + 180) % 360
    box = Box(Box(doorstep, 1, 1, turn).to_table((0, -plan.depth / 2)), plan.width, plan.depth, turn)
    if not land.fits(box.corners, gap, 1.5):
        return None
    number = 1 + sum(house.id.partition("-")[0] == kind for house in land.houses)
    house = House(kind if number == 1 else f"{kind}-{number}", box, plan.minor)
    x, y = land.written(box.centre)
    land.buildings.append(
        {
            "id": house.id,
            "name": piece_name(kind, number),
            "rect": [tidy(x - plan.width / 2), tidy(y - plan.depth / 2), plan.width, plan.depth],
            "turn": land.turned(turn),
            "material": land.chance.pick(plan.materials),
            **({"levels": plan.levels} if plan.levels > 1 else {}),
            "openings": _openings(plan, (x, y)),
        }
    )
    land.houses.append(house)
    land.keep_open(box.corners)
    return house


def _openings(plan: Plan, centre: Point) -> list[Data]:
    """As they lie before the turn: the door is in the south wall, and every wall has a window to fire from."""
    east, south = plan.width / 2, plan.depth / 2
    pair = [-east + 1.1, east - 1.1]
    back = [(x, -south) for x in (pair if plan.width > 4 else [0])]
    windows = [*back, (-east, 0), (east, 0)] if plan.width > 3 else back
    front = [(x, south) for x in pair if plan.width - plan.door >= 4]

    def opening(kind: str, p: Point, **more: object) -> Data:
        return {"kind": kind, "at": [tidy(centre[0] + p[0]), tidy(centre[1] + p[1])], **more}

    return [
        opening("door", (0, south), width=plan.door, open=False),
        *[opening("window", p) for p in windows + front],
        *[opening("window", p, level=level) for level in range(1, plan.levels) for p in windows + front],
    ]


def fields(land: Land, near: Point, turn: float, kinds: list[str]) -> None:
    """Plots of `crops`, `orchard` or `pasture`, all lying one way, each as close to the homes as there is room."""
    chance = land.chance
    frame = Box(near, 1, 1, turn)
    spots = [frame.to_table((x * 1.5, y * 1.5)) for x in range(-17, 18) for y in range(-17, 18)]
    spots = sorted((p for p in spots if land.margin(p) > 3), key=lambda p: distance(p, near) + chance.about(1.5))
    border = chance.pick(["fence", "fence", "wall"])
    for kind in kinds:
        length, breadth = chance.between(7.5, 11), chance.between(5.5, 7)
        spots = [p for p in spots if land.room(p, 3.5) >= 3.5]
        shapes = [(length, breadth), (breadth, length)]
        plots = (Box(p, *shape, turn) for p in spots for shape in shapes)
        plot = next((plot for plot in plots if land.fits(plot.corners, 1.1, 0.5)), None)
        if plot is None:
            continue
        corners = [toward(p, plot.centre, chance.between(0, 0.5)) for p in plot.corners]
        if kind != "pasture" or land.native:
            land.area("crops" if kind == "pasture" else kind, [toward(p, plot.centre, 0.7) for p in corners])
        if not land.native and (kind != "orchard" or chance.happens(0.3)):
            land.line(border if kind == "pasture" else "fence", _with_gateway(corners, near))
        land.keep_open(corners)


def _with_gateway(corners: list[Point], near: Point) -> list[Point]:
    """Once round, but for a gap in the side that is nearest to a point."""
    first = min(range(4), key=lambda i: distance(partway(corners[i - 1], corners[i], 0.5), near))
    corners = corners[first:] + corners[:first]
    gateway = partway(corners[-1], corners[0], 0.5)
    return [toward(gateway, corners[0], 1.1), *corners, toward(gateway, corners[-1], 1.1)]


def clutter(land: Land, kinds: list[str]) -> None:
    """Carts, woodpiles and barrels, each beside some building."""
    for kind in [] if land.native or not land.houses else kinds:
        for _try in range(12):
            box = land.chance.pick(land.houses).box
            x = land.chance.pick([-1, 1]) * (box.width / 2 + 1.7)
            ends = [box.to_table((x + land.chance.about(0.3), y)) for y in (-1.1, 1.1)]
            if all(land.room(p, 1.3) >= 1.3 and land.margin(p) > 1 for p in ends):
                land.line(kind, ends)
                break


def stockade(land: Land, yard: Box) -> None:
    """With an open gate in front and behind. A fort has two bastions; a Native town's wall is rounded."""
    x, y = yard.width / 2, yard.depth / 2
    half: list[Point] = [(-x + 2, y), (-x - 0.8, y + 1.8), (-x - 1.8, y + 0.8), (-x, y - 2), (-x, -y)]
    if land.native:
        half = [(-x + 2.5, y), (-x + 0.7, y - 0.7), (-x, y - 2.5), (-x, -y + 2.5), (-x + 0.7, -y + 0.7), (-x + 2.5, -y)]
    corners = [yard.to_table((side * px, side * py)) for side in (1, -1) for px, py in half]
    line = [*corners, corners[0]]
    gates = [yard.to_table((0, side * y)) for side in (1, -1)]
    openings: list[Data] = []
    for a, b in pairwise(line):
        count = int(distance(a, b) / 3)
        spots = [("loophole", partway(a, b, (i + 0.5) / count)) for i in range(count)]
        spots = [(kind, p) for kind, p in spots if all(distance(p, gate) > 2.4 for gate in gates)]
        land.loopholes += [(p, bearing(a, b) - 90) for _kind, p in spots]
        spots += [("gate", gate) for gate in gates if distance(a, gate) + distance(gate, b) < distance(a, b) + 0.01]
        (ax, ay), (bx, by) = land.written(a), land.written(b)
        for kind, p in spots:  # measured along the wall as it is written, or rounding would take it off
            at = partway((ax, ay), (bx, by), distance(a, p) / distance(a, b))
            openings.append(
                {"kind": kind, "at": [round(n * 100) / 100 for n in at], "width": 3 if kind == "gate" else 1}
            )
    land.line("palisade", line, openings=openings)
