"""What nobody built: hills, marsh, rocks, bushes and woods."""

from powderhorn.generator.chance import Noise
from powderhorn.generator.land import Land
from powderhorn.generator.outlines import Node, blob, contours, simplified
from powderhorn.geometry.plane import Point, distance, heading, shifted
from powderhorn.geometry.shapes import Polygon

_STEP = 1.5  # of the grid on which woods are grown
_VERGE = 1.0  # between woods and anything else
_LEAST_WOOD = 14.0  # square inches


def patches(land: Land, kind: str, count: int, radius: float, near: list[Point] | None = None) -> list[Point]:
    """Up to `count` of them, anywhere or `near` one of some points. Gives their middles."""
    chance = land.chance
    middles: list[Point] = []
    for _try in range(25 * count):
        size = radius * chance.between(0.7, 1.15)
        at = (
            shifted(chance.pick(near), heading(chance.between(0, 360)), size + chance.between(0, 5))
            if near
            else land.anywhere()
        )
        if land.margin(at) < 1.5 or land.room(at, size) < size * 0.5:
            continue
        corners = blob(chance, at, size)
        if land.fits(corners, 0.6, -size):
            land.area(kind, corners)
            middles.append(at)
            if len(middles) == count:
                break
    return middles


def hills(land: Land, count: int, radius: float) -> None:
    """Each has an outcrop or scrub on top, and boulders lie at their feet."""
    tops = []
    for _hill in range(count):
        top = max((land.anywhere(6) for _try in range(12)), key=land.room)
        sizes = [size for size in (radius * share for share in (1, 1, 0.85, 0.85, 0.7, 0.55)) if size > 4]
        for size, corners in ((size, blob(land.chance, top, size)) for size in sizes):
            if land.room(top) > 2 and land.fits(corners, 0.6, -size):
                land.area("hill", corners)
                land.area(land.chance.pick(["rocks", "rocks", "bushes"]), blob(land.chance, top, size * 0.36))
                tops.append(top)
                break
    patches(land, "rocks", len(tops), 2.8, tops)


def clearing(land: Land, at: Point, radius: float) -> None:
    land.keep_open(blob(land.chance, at, radius))


def woods(land: Land, share: float) -> None:
    """They cover about this share of the free ground, thickest far from any homes, and stop short of all else."""
    swell, ripple = Noise(land.chance, 9), Noise(land.chance, 4)
    columns, rows = round(land.width / _STEP), round(land.depth / _STEP)
    room: dict[Node, float] = {}
    growth: dict[Node, float] = {}
    for node in [(x, y) for y in range(-1, rows + 2) for x in range(-1, columns + 2)]:
        p = (node[0] * _STEP, node[1] * _STEP)
        room[node] = land.room(p, 4.0) - _VERGE - 0.9 * ripple.at((p[1], p[0]))
        remote = min(distance(p, land.site) / land.depth, 0.35) + max(4 - land.margin(p), 0) / 40
        growth[node] = swell.at(p) + 0.45 * ripple.at(p) + 0.6 * remote * bool(land.houses)
    free = sorted(growth[node] for node in growth if room[node] > 0)
    level = free[int(len(free) * (1 - share))]
    heights = {(x, y): -1.0 for y in range(-2, rows + 3) for x in range(-2, columns + 3)}
    heights |= {node: min(room[node], (growth[node] - level) * 10) for node in growth}
    for loop in _without_hollows(heights):
        on_table = [(min(max(x, 0.0), land.width), min(max(y, 0.0), land.depth)) for x, y in loop]
        if len(set(on_table)) < 3 or Polygon(on_table).signed_area() < _LEAST_WOOD:
            continue
        # Where it runs off the table it is left whole: cut at the edge, its outline could touch itself.
        corners = simplified([*loop, loop[0]], 0.3)[:-1]
        if not Polygon([(x, y) for x, y in map(land.written, corners)]).crosses_itself():
            land.area("woods", corners)


def _without_hollows(heights: dict[Node, float]) -> list[list[Point]]:
    """An area can have no hole, so a glade is opened from each to the ground outside."""
    while True:
        loops = contours(heights, _STEP)
        hollow = next((loop for loop in loops if Polygon(loop).signed_area() < 0), None)
        if hollow is None:
            return loops
        glades = [_glade(heights, p, way) for p in hollow for way in [(1, 0), (0, 1), (-1, 0), (0, -1)]]
        inside = Polygon(hollow)
        ways_out = [glade for glade in glades if not inside.encloses((glade[-1][0] * _STEP, glade[-1][1] * _STEP))]
        heights |= dict.fromkeys(min([glade for glade in ways_out if len(glade) > 1], key=len)[:-1], -1.0)


def _glade(heights: dict[Node, float], start: Point, way: Node) -> list[Node]:
    """The wooded nodes from a wood's edge straight on, and the first open one."""
    nodes = [(round(start[0] / _STEP + way[0] * 0.49), round(start[1] / _STEP + way[1] * 0.49))]
    while heights[nodes[-1]] > 0:
        nodes.append((nodes[-1][0] + way[0], nodes[-1][1] + way[1]))
    return nodes
