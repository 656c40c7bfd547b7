"""Random tables as users draw them: in several strokes, with pieces that touch, overlap, or miss by a hair."""

from copy import deepcopy

from fuzz_tables import AREAS, OBSTACLES, SIZE, first_that_loads, random_data
from shapely import LineString, Point, Polygon
from shapely.ops import split, substring

SLIPS = [0, 0, 0, 0.002, -0.002, 0.02, -0.02, 0.05, -0.05]


def untidy_scenario(rng):
    return first_that_loads(untidy_data, rng)


def untidy_data(rng):
    data = random_data(rng)
    if rng.random() < 0.5:
        data["buildings"] = _terrace(rng)
    for add in rng.sample([_stockade, _yard, _river, _patchwork, _along_the_edge], rng.randint(1, 2)):
        data["terrain"] += add(rng, data)
    for _cut in range(rng.randrange(3)):
        data["terrain"] = with_one_cut(rng, data["terrain"])[0]
    return data


def _near(rng, x, y):
    return [round(x + rng.choice(SLIPS), 3), round(y + rng.choice(SLIPS), 3)]


def _terrace(rng):
    """Two houses that share a wall or a corner. The first is long enough to fall in halves."""
    x, y, gap, levels = rng.randint(7, 9), rng.randint(8, 12), abs(rng.choice(SLIPS)), rng.choice([1, 2])
    drop, shared = rng.choice([0, 0, 1, 4]), []
    doors = [{"kind": "door", "at": [x + rng.choice([2, 7]), y + 4]}, {"kind": "window", "at": [x + 2, y]}]
    if drop < 4:
        shared = [{"kind": "door", "at": [x + 9 + gap, y + 2.5], "open": rng.random() < 0.5}]
        doors += [{"kind": "door", "at": [x + 9, y + 2.5]}] * (rng.random() < 0.5)
    doors = [door for door in doors if rng.random() < 0.8]
    first = {"id": "house0", "rect": [x, y, 9, 4], "levels": levels, "openings": doors, "size": 1}
    first |= {"stairs": [x + rng.choice([1, 8]), y + 1]} if levels > 1 else {}
    way_out = [{"kind": "window", "at": [x + 11 + gap, y + drop]}] * (rng.random() < 0.5)
    return [first, {"id": "house1", "rect": [x + 9 + gap, y + drop, 4, 4], "openings": shared + way_out, "size": 1}]


def _stockade(rng, _data):
    west, north, skew = rng.randint(6, 12), rng.randint(4, 12), rng.choice([0, 0, 1.3])
    east, south = west + rng.randint(5, 10), north + rng.randint(4, 8)
    corners = [(west, north), (east, north), (east + skew, south), (west + skew, south)]
    kinds = rng.choice([["palisade"], ["palisade"], ["wall"], ["palisade", "wall", "fence"]])
    strokes = [
        {"kind": rng.choice(kinds), "line": [_near(rng, *corners[i - 1]), _near(rng, *corners[i])]} for i in range(4)
    ]
    for stroke in strokes:
        if stroke["kind"] == "palisade" and rng.random() < 0.4:
            at = list(LineString(stroke["line"]).centroid.coords[0])
            stroke["openings"] = [{"kind": "gate", "at": at, "width": rng.choice([1, 3]), "open": rng.random() < 0.5}]
    return strokes


def _yard(rng, data):
    """Lines that run up to a house's corner or wall, or to each other."""
    x, y, width, _depth = rng.choice(data["buildings"])["rect"] if data["buildings"] else (12, 12, 4, 4)
    kinds = ["palisade", "palisade", *OBSTACLES]
    return [
        {"kind": rng.choice(kinds), "line": [_near(rng, x, y + rng.choice([0, 1])), _near(rng, 0, y - 2)]},
        {"kind": rng.choice(kinds), "line": [_near(rng, x + width / 2, y), _near(rng, x + width / 2, 0)]},
        {"kind": rng.choice(kinds), "line": [_near(rng, x + width / 2, y - 3), _near(rng, SIZE, y - 3)]},
    ]


def _river(rng, _data):
    y, bend, width = rng.randint(9, 15), rng.choice([0, 0, 3, -5]), rng.choice([1, 2, 3])
    reaches = [[[-2, y], _near(rng, 13, y)], [_near(rng, 13, y), [SIZE + 3, y + bend]]]
    river = [{"kind": "water", "line": line, "width": width + rng.choice([0, 0, 0.5])} for line in reaches]
    bridge = {"kind": "bridge", "line": [[9, y - width / 2 - 0.3], _near(rng, 9, y + width / 2)], "width": 2}
    return river + [bridge] * (rng.random() < 0.6)


def _patchwork(rng, _data):
    """Four squares round one point."""
    x, y, kinds = (
        rng.randint(8, 18),
        rng.randint(6, 18),
        rng.choice([["woods"], ["hill"], ["water"], [*AREAS, "water"]]),
    )
    squares = [(x + dx, y + dy) for dx in (-2, 0) for dy in (-2, 0) if rng.random() < 0.7]
    return [
        {"kind": rng.choice(kinds), "area": [_near(rng, a + dx, b + dy) for dx, dy in [(0, 0), (2, 0), (2, 2), (0, 2)]]}
        for a, b in squares
    ]


def _along_the_edge(rng, _data):
    inset = rng.choice([0, 0, 0.05, 0.4])
    line = rng.choice([[[6, inset], [20, inset]], [[SIZE - inset, 2], [SIZE - inset, 22]], [[6, 3], [6, 21]]])
    return [{"kind": "palisade", "line": line}]


def _points(shape):
    return [[round(x, 3), round(y, 3)] for x, y in shape.coords]


def with_one_cut(rng, terrain):
    """The terrain with one piece in two, if it can be, and some points on the cut."""
    if not terrain:
        return terrain, []
    i = rng.randrange(len(terrain))
    halves, marks = (_cut_area if "area" in terrain[i] else _cut_line)(rng, terrain[i])
    return terrain[:i] + halves + terrain[i + 1 :], marks


def _cut_line(rng, piece):
    line = LineString(piece["line"])
    along = rng.choice([line.length * rng.uniform(0.2, 0.8), line.project(Point(rng.choice(piece["line"])))])
    joint, openings = line.interpolate(along), piece.get("openings") or []
    on_the_table = 0 < joint.x < SIZE and 0 < joint.y < SIZE
    if not (on_the_table and 0.5 < along < line.length - 0.5) or any(
        joint.distance(Point(o["at"])) < 2 for o in openings
    ):
        return [piece], []
    halves = []
    for half in (substring(line, 0, along), substring(line, along, line.length)):
        own = [opening for opening in openings if half.distance(Point(opening["at"])) < 0.01]
        halves.append({**piece, "line": _points(half)[:: rng.choice([1, -1])], "openings": own or None})
    return halves, _points(joint)


def _cut_area(rng, piece):
    area = Polygon(piece["area"])
    x, y = (round(number) for number in area.centroid.coords[0])
    dx, dy = rng.choice([(1, 0), (0, 1), (1, 1), (rng.uniform(-1, 1), 1)])
    parts = split(area, LineString([(x - 50 * dx, y - 50 * dy), (x + 50 * dx, y + 50 * dy)])).geoms
    if min(part.area for part in parts) < 0.5 or max(max(part.bounds[:2]) for part in parts) >= SIZE:
        return [piece], []
    marks = [[round(x + step * dx, 3), round(y + step * dy, 3)] for step in (-5, -1, 0, 1, 5)]
    return [{**piece, "area": _points(part.exterior)[:-1]} for part in parts], marks


def backward(terrain):
    return [{**piece, **{key: piece[key][::-1] for key in ("line", "area") if key in piece}} for piece in terrain]


def mirrored(p):
    return [round(SIZE - p[0], 3), p[1]]


def turned(p):
    return [round(SIZE - p[1], 3), p[0]]


def scenery_moved(data, move):
    """Its terrain and buildings, `mirrored` or `turned`."""
    terrain, buildings = deepcopy(data["terrain"]), deepcopy(data["buildings"])
    for thing in terrain + buildings:
        for key in {"line", "area"} & set(thing):
            thing[key] = [move(p) for p in thing[key]]
        for opening in thing.get("openings") or []:
            opening["at"] = move(opening["at"])
    for building in buildings:
        x, y, width, depth = building["rect"]
        (x0, x1), (y0, y1) = map(sorted, zip(move([x, y]), move([x + width, y + depth]), strict=True))
        building |= {
            "rect": [x0, y0, x1 - x0, y1 - y0],
            "turn": building.get("turn", 0) * (-1 if move is mirrored else 1),
        }
        building |= {"stairs": move(building["stairs"])} if "stairs" in building else {}
    return {"terrain": terrain, "buildings": buildings}
