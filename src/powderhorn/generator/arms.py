"""Whether a side has a cannon or riders. Its list, its points, its story and the ground must all allow them."""

from dataclasses import replace

from powderhorn.formats.force.lists import Nation
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.generator.forces import Pick, cost, smallest
from powderhorn.generator.guns import dig_in, emplaced, emplacement
from powderhorn.generator.land import Land
from powderhorn.geometry.plane import Bounds, Point
from powderhorn.geometry.shapes import Polygon

_MOST_FOR_ONE, _MOST_FOR_BOTH = 0.3, 0.4  # shares of a side's points
_HEAVY_FROM = 500  # points
_OPEN_COUNTRY = 0.7  # the share of the dry ground that does not slow a horse


def cannon(land: Land, nation: Nation, points: int, zone: Bounds, aim: Point, side: str) -> list[Pick]:
    """Its crew, if there is one; the piece is then on the table. At a stockade it is dug in, and may be heavy."""
    crews = [pick for pick in smallest(nation) if pick.fielded.gun and cost([pick]) <= _MOST_FOR_ONE * points]
    place = emplacement(land, zone, aim) if crews and land.chance.happens(0.6) else None
    if place is None:
        return []
    crew = crews[0]
    if land.loopholes:
        dig_in(land, place)
    if land.loopholes and points >= _HEAVY_FROM and "heavy_gun" in crew.entry.upgrades:
        crew = replace(crew, upgrades=("heavy_gun",), figures=crew.entry.usual_size[1])
    return [emplaced(land, crew, place, side)]


def riders(land: Land, nation: Nation, points: int, spent: int) -> list[Pick]:
    """One troop, as large as can be afforded, or none. `spent` is what the side has paid for a cannon."""
    most = min(_MOST_FOR_ONE * points, _MOST_FOR_BOTH * points - spent)
    troops = [
        replace(pick, figures=figures)
        for pick in smallest(nation)
        for figures in range(pick.figures, pick.entry.usual_size[1] + 1)
        if "cavalry" in pick.traits
    ]
    troops = [pick for pick in troops if cost([pick]) <= most]
    return troops[-1:] if troops and land.chance.happens(0.6) and _is_open_country(land) else []


def _is_open_country(land: Land) -> bool:
    if land.loopholes:
        return False
    terrain = bundled_tables()["terrain"]
    slow = [shape for kind, shape in land.pieces if isinstance(shape, Polygon) and terrain[kind]["going"] != "open"]
    west, east = land.dry
    spots = [(x, y) for x in range(round(west) + 1, round(east), 3) for y in range(1, land.depth, 3)]
    return sum(not any(shape.encloses(p) for shape in slow) for p in spots) >= _OPEN_COUNTRY * len(spots)
