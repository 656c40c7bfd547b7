"""12.5, 12.6: what each name of a scenario stands for. An unknown one stands for nothing."""

import math
from dataclasses import replace
from typing import Any, Final

from powderhorn.geometry.plane import TOLERANCE, Bounds, Point, bounds_of, snap
from powderhorn.geometry.shapes import Polygon
from powderhorn.model.goals.things import NOTHING, NamedPlace, Things
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.table import EDGES

Written = dict[str, Any]  # part of a scenario in its normal form

SQUARES: Final = "squares"
ALL_SQUARES: Final = "table.squares"  # the same, by a name that no id can take
PARTS_OF_A_SIDE: Final = ("civilians", "officers", "troops")
_DEEPEST: Final = 10  # groups within groups
_AT_THE_EDGE: Final = 0.5  # inches within which an area touches an edge


def squares_of(scenario: Scenario) -> tuple[int, int]:
    """The columns and rows that scouts must visit."""
    size, table = scenario.book.winning.scouting_square, scenario.table
    return math.ceil((table.width - TOLERANCE) / size), math.ceil((table.depth - TOLERANCE) / size)


def point_of(written: Any) -> Point:  # noqa: ANN401 - JSON
    return snap((float(written[0]), float(written[1])))


def _box(bounds: Bounds) -> Polygon:
    west, north, east, south = bounds
    return Polygon([(west, north), (east, north), (east, south), (west, south)])


def _belongs(spec: UnitSpec, part: str) -> bool:
    profile = spec.profile
    if part == "officers":
        return profile.officer
    return profile.civilian if part == "civilians" else not (profile.civilian or (part == "troops" and profile.officer))


def _joined(names: tuple[str, ...], all_of: list[Things]) -> Things:
    return Things(
        names,
        tuple(dict.fromkeys([i for each in all_of for i in each.units])),
        all_of[0].figure if len(all_of) == 1 else 0,
        tuple(dict.fromkeys([i for each in all_of for i in each.buildings])),
        tuple(dict.fromkeys([i for each in all_of for i in each.guns])),
        tuple(dict.fromkeys([i for each in all_of for i in each.boats])),
        tuple(dict.fromkeys([i for each in all_of for i in each.objects])),
        tuple(dict.fromkeys([place for each in all_of for place in each.places])),
        max([0] + [each.squares for each in all_of]),
    )


class NameIndex:
    """A file's own id wins over a built-in name, and a place over a piece of terrain."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.table = scenario.table
        columns, rows = squares_of(scenario)
        known = {name: Things(squares=columns * rows) for name in (SQUARES, ALL_SQUARES)}
        known |= {edge: Things(places=(self._stretch(edge, edge, 0.0, 1e9),)) for edge in EDGES}
        for piece in self.table.pieces:
            if piece.area is not None and not piece.id.startswith("#"):
                known[piece.id] = Things(places=(self._area(piece.id, piece.area),))
        troops = [spec for spec in scenario.units if not spec.marker]
        for side in scenario.sides:
            for part in ("", *PARTS_OF_A_SIDE):
                units = tuple([spec.index for spec in troops if spec.side == side.index and _belongs(spec, part)])
                known[f"{side.id}.{part}" if part else side.id] = Things(units=units)
        known |= {spec.id: Things(units=(spec.index,)) for spec in troops}
        known |= {each.id: Things(buildings=(each.index,)) for each in self.table.buildings}
        known |= {gun.id: Things(guns=(gun.index,)) for gun in scenario.guns}
        known |= {boat.id: Things(boats=(boat.index,)) for boat in scenario.boats}
        known |= {spec.id: Things(objects=(spec.index,)) for spec in scenario.objects}
        known |= {place.id: Things(places=(place,)) for place in scenario.places}
        self.known = known
        self._groups: dict[str, Things] = {}

    def add(self, place: NamedPlace) -> None:
        self.known[place.id] = Things(places=(place,))
        self._groups.clear()

    def things(self, names: Any, depth: int = 0) -> Things:  # noqa: ANN401 - one name, or a list
        if not names:
            return NOTHING
        listed = (names,) if isinstance(names, str) else tuple(dict.fromkeys([str(name) for name in names]))
        return _joined(listed, [self._one(name, depth) for name in listed])

    def _one(self, name: str, depth: int) -> Things:
        members = self.scenario.groups.get(name)
        if members is not None:
            if name not in self._groups and depth < _DEEPEST:
                self._groups[name] = NOTHING  # in case it holds itself
                self._groups[name] = self.things(members, depth + 1)
            return self._groups.get(name, NOTHING)
        owner, _dot, number = name.rpartition(".")
        units = self.known.get(owner, NOTHING).units
        if number.isdecimal() and len(units) == 1 and 1 <= int(number) <= self.scenario.units[units[0]].size:
            return Things(units=units, figure=int(number))
        return self.known.get(name, NOTHING)

    def places_of(self, things: Things) -> tuple[NamedPlace, ...]:
        """Each building is a place."""
        buildings = [self.table.buildings[index] for index in things.buildings]
        return things.places + tuple([NamedPlace(b.id, b.box.bounds, building=b.index) for b in buildings])

    def places(self, written: Any) -> tuple[NamedPlace, ...]:  # noqa: ANN401 - names, or a place written out
        return (self.place("", written),) if isinstance(written, dict) else self.places_of(self.things(written))

    def first_place(self, written: Any) -> NamedPlace | None:  # noqa: ANN401 - as above
        found = self.places(written)
        return found[0] if found else None

    def place(self, key: str, written: Written) -> NamedPlace:
        if written.get("choose"):
            options = tuple([each for name in written["choose"] for each in self.places(name) if not each.options])
            corners = [p for each in options for p in _box(each.bounds).outline.points] or [self.table.centre]
            chooser = next((side.index for side in self.scenario.sides if side.id == written.get("by")), 0)
            secret = bool(written.get("secret"))
            return NamedPlace(key, bounds_of(corners), options=options, chooser=chooser, secret=secret)
        if written.get("edge"):
            return self._stretch(key, written["edge"], float(written.get("from", 0.0)), float(written.get("to", 1e9)))
        if written.get("rect"):
            x, y, width, depth = [float(number) for number in written["rect"]]
            return self._area(key, _box((x, y, x + width, y + depth)))
        if len(written.get("area") or ()) > 2:
            return self._area(key, Polygon([point_of(p) for p in written["area"]]))
        return self._round(key, written.get("around") or [], float(written.get("within", 0.0)), written)

    def _stretch(self, key: str, edge: str, start: float, end: float) -> NamedPlace:
        width, depth = self.table.width, self.table.depth
        reach = min(self.scenario.book.deck.deploy_depth, min(width, depth))
        low, high = max(min(start, end), 0.0), min(max(start, end), width if edge in ("north", "south") else depth)
        strips = {
            "north": (low, 0.0, high, reach),
            "south": (low, depth - reach, high, depth),
            "west": (0.0, low, reach, high),
            "east": (width - reach, low, width, high),
        }
        return NamedPlace(key, strips[edge], _box(strips[edge]), edge, (low, high))

    def _area(self, key: str, area: Polygon) -> NamedPlace:
        """One that reaches an edge is also a stretch of it: of the edge that it has most of."""
        place = NamedPlace(key, self._on_table(area.bounds), area)
        west, north, east, south = area.bounds
        inside = {"north": north, "west": west, "south": self.table.depth - south, "east": self.table.width - east}
        for edge in [edge for edge in EDGES if inside[edge] <= _AT_THE_EDGE]:
            left, top, right, bottom = place.bounds
            span = (left, right) if edge in ("north", "south") else (top, bottom)
            if span[1] - span[0] > place.span[1] - place.span[0]:
                place = replace(place, edge=edge, span=span)
        return place

    def _round(self, key: str, around: Any, inches: float, written: Written) -> NamedPlace:  # noqa: ANN401 - JSON
        if around and not isinstance(around[0], str):
            point = point_of(around)
            return NamedPlace(key, self._on_table(bounds_of([point], inches)), point=point, within=inches)
        things = replace(self.things(around), places=())
        starts = self.starts_of(things)
        bounds = bounds_of(starts, inches) if starts else (0.0, 0.0, self.table.width, self.table.depth)
        standing = bool(written.get("standing"))
        return NamedPlace(key, self._on_table(bounds), around=things, within=inches, standing=standing)

    def starts_of(self, things: Things) -> list[Point]:
        """Where the scenario itself puts them."""
        scenario = self.scenario
        points = [p for i in things.units for p in scenario.units[i].at]
        points += [p for i in things.buildings for p in self.table.buildings[i].box.corners]
        points += [scenario.guns[i].at for i in things.guns] + [scenario.boats[i].at for i in things.boats]
        for spec in [scenario.objects[i] for i in things.objects]:
            if spec.point is not None:
                points.append(spec.point)
            elif spec.place is not None:
                points += _box(spec.place.bounds).outline.points
        return points

    def _on_table(self, bounds: Bounds) -> Bounds:
        west, north, east, south = bounds
        return max(west, 0.0), max(north, 0.0), min(east, self.table.width), min(south, self.table.depth)
