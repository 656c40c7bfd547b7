"""The table, and what is known of one place on it."""

from typing import Final

from powderhorn.geometry.index import Index
from powderhorn.geometry.paths import Walls, Waypoint, round_area, round_line, through_gap
from powderhorn.geometry.plane import Point, distance, distance_to_segment, toward, within
from powderhorn.geometry.shapes import Polygon
from powderhorn.model.dice import Modifier, total
from powderhorn.model.scenery import Building, Opening, Piece

EDGES: Final = ("north", "east", "south", "west")
EDGE_FACING: Final = {"north": 0.0, "east": 90.0, "south": 180.0, "west": 270.0}
# Shared by most places, so never added to.
_NO_AREAS: Final[list[Piece]] = []
_NO_OPENINGS: Final[list[Opening]] = []
_NO_BUILDINGS: Final[list[Building]] = []


class Showing:
    """4.3: how easily figures of one unit, in one plight, are noticed."""

    def __init__(self, shifts: tuple[Modifier, ...], farthest: float, cover_hinders: bool) -> None:
        self.shifts = shifts
        self.shift = total(shifts)
        self.farthest = farthest  # beyond this nobody spots them, so no line need be traced
        self.cover_hinders = cover_hinders


class Layout:
    """What has changed on the table itself. It is replaced, never altered, so sight lines can be remembered by it."""

    def __init__(self, ruins: frozenset[int], shut: frozenset[int]) -> None:
        self.ruins = ruins  # section indexes
        self.shut = shut  # opening indexes
        self.showings: dict[int, Showing] = {}  # a memory, like that of sight lines

    def stands(self, opening: Opening) -> bool:
        return opening.section not in self.ruins

    def is_open(self, opening: Opening) -> bool:
        return opening.index not in self.shut and opening.section not in self.ruins

    def destroyed(self, building: Building) -> bool:
        """7.10"""
        return bool(self.ruins) and all(section.index in self.ruins for section in building.sections)


class Sightline:
    """What one place sees of another. `rule` is why the line is blocked, or where its cover comes from."""

    def __init__(self, clear: bool, cover: str, rule: str, thicket: float, through: Opening | None) -> None:
        self.clear = clear
        self.cover = cover
        self.rule = rule
        self.thicket = thicket  # inches of dense area crossed
        self.through = through  # the opening that the looker must fire through (7.6)


class Memory:
    """The sight lines from one place, while the table stays as it is."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.lines: dict[object, Sightline] = {}


class Place:
    """Where a base stands. Shared between copies of a game, so only its memory of sight lines may change."""

    def __init__(self, at: Point, level: int, radius: float) -> None:
        self.at = at
        self.level = level
        self.radius = radius
        self.building: Building | None = None
        self.areas = _NO_AREAS
        self.openings = _NO_OPENINGS  # those that it is at, from either side (7.4, 7.5)
        self.beside = _NO_BUILDINGS  # near enough to hide behind (3.5)
        self.high = level > 0  # 4.5
        self.key = object()  # stands for it in others' memories, which must not keep it and its own memory alive
        self.seen: Memory | None = None

    def stand_at(self, openings: list[Opening]) -> None:
        """Notes those of them that it is at."""
        for opening in openings:
            if opening.level == self.level and within(
                opening.distance(self.at) - self.radius, opening.rules.at_opening
            ):
                self.openings = [*self.openings, opening]

    def gap(self, other: "Place") -> float:
        """1.1: from base edge to base edge."""
        return max(distance(self.at, other.at) - self.radius - other.radius, 0.0)

    def shares_room(self, other: "Place") -> bool:
        """No building's wall or floor lies between."""
        return self.building is other.building and self.level == other.level


def _without_gates(wall: Piece) -> list[tuple[Point, Point]]:
    """Those of its segments that no gate comes near."""
    gates = [opening for opening in wall.openings if opening.admits]
    return [
        (a, b)
        for a, b in wall.outline.segments
        if all(distance_to_segment(gate.at, a, b) > gate.width / 2.0 + 0.01 for gate in gates)
    ]


class Table:
    def __init__(self, width: float, depth: float, pieces: list[Piece], buildings: list[Building]) -> None:
        self.width = width
        self.depth = depth
        self.pieces = pieces
        self.buildings = buildings
        self.openings = [o for b in buildings for o in b.openings] + [o for p in pieces for o in p.openings]
        self.centre: Point = (width / 2.0, depth / 2.0)
        self.piece_index = Index(pieces, [p.bounds for p in pieces], width, depth)
        screens = [piece for piece in pieces if piece.blocks_sight]
        self.screen_index = Index(screens, [p.bounds for p in screens], width, depth)
        barriers = [piece for piece in pieces if piece.going == "impassable"]
        self.barrier_index = Index(barriers, [p.bounds for p in barriers], width, depth)
        self.building_index = Index(buildings, [b.box.bounds for b in buildings], width, depth)
        self._reach = max([0.0] + [max(b.rules.at_opening, b.rules.hides_within) for b in buildings])
        self._reach = max([self._reach] + [o.rules.at_opening for o in self.openings])
        barrier_bends, slow_bends = self._bends(True), self._bends(False)
        self.barrier_bends = self._indexed(barrier_bends)
        self.slow_bends = self._indexed(slow_bends)
        solid = [segment for piece in barriers if piece.area is None for segment in _without_gates(piece)]
        self.walls = Walls(solid, barrier_bends + slow_bends, width, depth)

    def holds(self, p: Point, radius: float) -> bool:
        return within(radius, min(min(p[0], p[1]), min(self.width - p[0], self.depth - p[1])))

    def clamp(self, p: Point, margin: float) -> Point:
        return max(margin, min(self.width - margin, p[0])), max(margin, min(self.depth - margin, p[1]))

    def on_edge(self, edge: str, p: Point, margin: float = 0.0) -> Point:
        """The point of an edge that is nearest to p, or `margin` in from there."""
        if edge in ("north", "south"):
            return p[0], margin if edge == "north" else self.depth - margin
        return margin if edge == "west" else self.width - margin, p[1]

    def building_at(self, p: Point) -> Building | None:
        for building in self.building_index.near(p, p):
            if building.box.inset(p) > 0.0:
                return building
        return None

    def place(self, at: Point, level: int, radius: float) -> Place:
        place = Place(at, level, radius)
        reach = radius + self._reach + 0.01
        buildings = self.building_index.near(at, at, reach)
        place.building = self.building_at(at) if buildings else None
        for building in buildings:
            if place.building is None or place.building is building:
                place.stand_at(building.openings)
            if place.building is None and within(building.box.distance(at) - radius, building.rules.hides_within):
                place.beside = [*place.beside, building]
        for piece in self.piece_index.near(at, at, reach):
            if place.building is None:
                place.stand_at(piece.openings)
            if piece.area is not None and piece.area.contains(at):
                place.areas = [*place.areas, piece]
                place.high = place.high or piece.high
        return place

    def _indexed(self, bends: list[Waypoint]) -> Index[Waypoint]:
        return Index(bends, [(w.at[0], w.at[1], w.at[0], w.at[1]) for w in bends], self.width, self.depth)

    def _bends(self, barriers: bool) -> list[Waypoint]:
        """Where a cheapest path may turn: round what can't be crossed, or else round what slows."""
        bends: list[Waypoint] = []
        for piece in self.pieces:
            if piece.going != "open" and (piece.going == "impassable") == barriers:
                bends += round_line(piece.outline) if piece.area is None else round_area(piece.area)
                bends += self._along_roads(piece)
        if barriers:
            for building in self.buildings:
                bends += round_area(Polygon(building.box.corners))
            for opening in self.openings:
                if opening.admits:
                    bends += through_gap(opening.jambs[0], opening.jambs[1])
        return [w for w in bends if 0.0 <= w.probe[0] <= self.width and 0.0 <= w.probe[1] <= self.depth]

    def _along_roads(self, piece: Piece) -> list[Waypoint]:
        """Where a road or bridge enters a piece, or turns inside it."""
        bends: list[Waypoint] = []
        west, north, east, south = piece.bounds
        for road in self.piece_index.near((west, north), (east, south)):
            if not road.paved or road.area is None:
                continue
            if piece.area is not None:
                bends += [Waypoint(p, p) for p in road.area.points if piece.area.encloses(p)]
            for a, b in piece.outline.segments:
                for start, end in road.area.spans(a, b):
                    bends += through_gap(toward(a, b, start), toward(a, b, end))
        return bends
