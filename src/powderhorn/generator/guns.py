"""Where guns stand: a cannon with its crew and a field of fire (10.2), and swivels at loopholes (10.1)."""

import math
from dataclasses import dataclass, replace

from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.text.reading import Data
from powderhorn.generator.forces import Pick, unit_id
from powderhorn.generator.land import Land
from powderhorn.geometry.plane import Bounds, Point, bearing, distance, heading, shifted
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.wording.quick.places import piece_name

_ROOM = 2.6  # from a cannon's middle, for its crew
_FAN = (-36, -24, -12, 0, 12, 24, 36)  # the lines of fire that are tried, in degrees from its facing
_FAR = 30.0  # a longer line of fire is no better
_LEAST_FIELD = 12.0  # inches, on average
_FORWARD = 0.4  # inches of field that are given up to stand one inch nearer to the enemy
_FRONT = 15  # degrees from due south: a stockade's front wall, and not its bastion


@dataclass(frozen=True)
class Emplacement:
    at: Point
    facing: int

    def written(self, land: Land) -> Data:
        return {"at": land.written(self.at), "facing": land.turned(self.facing)}


def emplacement(land: Land, zone: Bounds, aim: Point) -> Emplacement | None:
    """The open ground in a zone that has the longest view toward `aim`. None if no spot has enough."""
    terrain = bundled_tables()["terrain"]
    houses = [Polygon(house.box.corners) for house in land.houses]
    in_the_way = [*houses, *[s for kind, s in land.pieces if _slows(terrain[kind]) or terrain[kind]["cover"] != "none"]]
    screens = [*houses, *[shape for kind, shape in land.pieces if _screens(terrain[kind])]]
    west, north, east, south = (round(inches) for inches in zone)
    best, choice = -math.inf, None
    for at in [(x, y) for x in range(west + 1, east, 2) for y in range(north + 1, south, 2)]:
        if land.margin(at) < _ROOM or any(_is_within(shape, at, _ROOM) for shape in in_the_way):
            continue
        facing = round(bearing(at, aim))
        # Only a hill is left for it to stand in, and that hides nothing from those on it (4.5).
        outlines = [s.outline if isinstance(s, Polygon) else s for s in screens if not _is_within(s, at, 0.1)]
        field = sum(_view(land, outlines, at, facing + turn) for turn in _FAN) / len(_FAN)
        worth = field - _FORWARD * distance(at, aim)
        if field >= _LEAST_FIELD and worth > best:
            best, choice = worth, Emplacement(at, facing)
    return choice


def _slows(kind: Data) -> bool:
    return bool(kind["going"] != "open")


def _screens(kind: Data) -> bool:
    return kind["cover"] in ("dense", "heavy") or bool(kind.get("blocks_sight"))


def _is_within(shape: Polygon | Polyline, p: Point, inches: float) -> bool:
    west, north, east, south = shape.bounds
    return (
        west - inches < p[0] < east + inches and north - inches < p[1] < south + inches and shape.distance(p) < inches
    )


def _view(land: Land, screens: list[Polyline], at: Point, way: float) -> int:
    """Whole inches to the first screen, or to the table's edge."""
    end = shifted(at, heading(way), _FAR)
    clear = int(min([_FAR, *[inches for screen in screens for inches in screen.crossings(at, end)]]))
    while land.margin(shifted(at, heading(way), clear)) < 0:
        clear -= 1
    return clear


def emplaced(land: Land, crew: Pick, place: Emplacement, side: str) -> Pick:
    """Sets the cannon down unlimbered, and gives its crew standing in contact with it, beside and behind."""
    fielded, tables = crew.fielded, bundled_tables()
    kind = str(fielded.gun)
    land.guns.append(
        {
            "id": f"{side}-{kind}-gun",
            "name": piece_name(f"{kind}_gun"),
            "kind": kind,
            **place.written(land),
            "crew": unit_id(side, crew.key),
            "points": fielded.points - crew.figures * fielded.columns["points"],
        }
    )
    reach = (tables["guns"][kind]["base"] + tables["bases"]["foot"] + tables["bases"]["contact"]) / 2
    ways = [place.facing + 90 + 180 * i / (crew.figures - 1) for i in range(crew.figures)]
    return replace(crew, start={"at": [land.written(shifted(place.at, heading(way), reach), 100) for way in ways]})


def dig_in(land: Land, place: Emplacement) -> None:
    """An earthwork near enough for the gun to fire over (3.4), unless it would cut a road."""
    middle = shifted(place.at, heading(place.facing), 1.5)
    ends = [shifted(middle, heading(place.facing + turn), 1.9) for turn in (-90, 90)]
    if not any(_is_within(shape, p, 0.5) for kind, shape in land.pieces if kind == "road" for p in [middle, *ends]):
        land.line("earthwork", ends)


def mount_swivels(land: Land, count: int) -> None:
    """Just inside the loopholes of the front wall, the nearest to its gate first."""
    houses = [house.box for house in land.houses]
    spots = [Emplacement(shifted(at, heading(way), -0.6), round(way) % 360) for at, way in land.loopholes]
    spots = [s for s in spots if abs(s.facing - 180) <= _FRONT and all(box.distance(s.at) > 1.5 for box in houses)]
    for number, spot in enumerate(sorted(spots, key=lambda spot: distance(spot.at, land.site))[:count], 1):
        name = piece_name("wall_swivel", number)
        land.guns.append({"id": f"wall-swivel-{number}", "name": name, "kind": "swivel", **spot.written(land)})
