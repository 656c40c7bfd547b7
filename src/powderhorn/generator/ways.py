"""Roads and waters, and the fords and bridges where they meet."""

from powderhorn.generator.land import Land
from powderhorn.generator.outlines import curve, partway
from powderhorn.geometry.paths import path_length, point_along
from powderhorn.geometry.plane import Point, bearing, distance, heading, shifted
from powderhorn.wording.quick.places import piece_name

OFF = 2.0  # a road or a river runs on this far past the table's edge


def winding(land: Land, stops: list[Point], sway: float) -> list[Point]:
    """A line by way of the `stops` that swings from side to side, by up to `sway`."""
    points = [stops[0]]
    side = land.chance.pick([-1, 1])
    for stop in stops[1:]:
        start = points[-1]
        legs = max(round(distance(start, stop) / 10), 1)
        aside = heading(bearing(start, stop) + 90)
        for leg in range(1, legs):
            side = -side
            points.append(shifted(partway(start, stop, leg / legs), aside, side * sway * land.chance.between(0.3, 1)))
        points.append(stop)
    return curve(points)


def south_of(land: Land, p: Point, spread: float = 7) -> Point:
    west, east = land.dry
    return min(max(p[0] + land.chance.about(spread), west + 7), east - 7), land.depth + OFF


def north_of(land: Land, p: Point, spread: float = 5) -> Point:
    return south_of(land, p, spread)[0], -OFF


def highway(land: Land, through: Point, width: float = 2.5, sway: float = 3) -> list[Point]:
    """From the attacker's edge to the defender's, and all but straight at one point."""
    way = heading(land.chance.about(16))
    stops = [south_of(land, through), shifted(through, way, -5), shifted(through, way, 5), north_of(land, through)]
    road = winding(land, stops, sway)
    land.strip("road", road, width)
    land.highway = road
    return road


def byway(land: Land, start: Point, side: int, width: float = 2) -> list[Point]:
    """From a point of a road to the west edge (-1) or the east (1)."""
    end = (land.width + OFF if side > 0 else -OFF, start[1] + land.chance.between(-3, 7))
    road = winding(land, [start, (start[0] + side * 5, start[1] + land.chance.about(1)), end], 2)
    land.strip("road", road, width, beneath=True)
    return road


def inches_to(line: list[Point], p: Point) -> float:
    """How far along a line it comes nearest to a point."""
    return min(
        (step / 4 for step in range(int(path_length(line) * 4))), key=lambda s: distance(point_along(line, s), p)
    )


def bearing_at(line: list[Point], inches: float) -> float:
    return bearing(point_along(line, max(inches - 1, 0)), point_along(line, inches + 1))


def watercourse(land: Land, road: list[Point], y: float, sway: float) -> tuple[list[Point], float]:
    """A line across the table that meets the road squarely at about `y`, and how far along the road that is."""
    inches = next(step / 2 for step in range(int(path_length(road) * 2)) if point_along(road, step / 2)[1] <= y)
    lean = (bearing_at(road, inches) + 180) % 360 - 180
    crossing, way = point_along(road, inches), heading(lean * 0.6 + 90)
    west, east = (-2 * OFF, y + land.chance.between(-1, 5)), (land.width + 2 * OFF, y + land.chance.between(-1, 5))
    return winding(land, [west, shifted(crossing, way, -4.5), shifted(crossing, way, 4.5), east], sway), inches


def _bridge(land: Land, road: list[Point], inches: float, span: float) -> None:
    land.strip("bridge", [point_along(road, inches + side * (span / 2 + 1.2)) for side in (-1, 1)], 3)


def brook(land: Land, road: list[Point], y: float) -> list[Point]:
    """It can be waded anywhere. The road fords it, or has a bridge."""
    line, inches = watercourse(land, road, y, 3.5)
    width = land.chance.pick([1.5, 2])
    land.strip("stream", line, width)
    if land.chance.happens(0.5):
        _bridge(land, road, inches, width)
    return line


def river(land: Land, road: list[Point], y: float) -> list[Point]:
    """Deep water, with a bridge for the road and a ford on either side of it, so that no one post can bar it."""
    line, inches = watercourse(land, road, y, 3)
    width = land.chance.pick([3.5, 4])
    length, bridge = path_length(line), inches_to(line, point_along(road, inches))
    cuts = [0.0]
    for near, far in [(2 * OFF + 4, bridge - 8), (bridge + 8, length - 2 * OFF - 4)]:
        if near < far:
            ford = near + (far - near) * land.chance.between(0.3, 0.7)
            cuts += [ford - 2.5, ford + 2.5]
    cuts.append(length)
    for i in range(len(cuts) - 1):
        banks = _reach(line, cuts[i], cuts[i + 1], width)
        if i % 2:
            land.area("stream", banks, name=piece_name("ford"))
        else:
            land.area("water", banks)
    _bridge(land, road, inches, width)
    return line


def _reach(line: list[Point], start: float, end: float, width: float) -> list[Point]:
    """The banks of one stretch of a river. Its ends are exactly those of the next stretches."""
    steps = int((end - start) / 2.5) + 1
    stations = [start + (end - start) * i / steps for i in range(steps)] + [end]
    left, right = (
        [shifted(point_along(line, s), heading(bearing_at(line, s) + turn), width / 2) for s in stations]
        for turn in (-90, 90)
    )
    return left + right[::-1]
