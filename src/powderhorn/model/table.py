"""The table, and what is known of one place on it."""

from typing import Final

from powderhorn.geometry.index import Index
from powderhorn.geometry.paths import Walls, Waypoint
from powderhorn.geometry.plane import (
    Point,
    distance,
    distance_to_segment,
    nearest_on_segment,
    toward,
    within,
)
from powderhorn.geometry.seams import HAIR
from powderhorn.model.bends import Bends
from powderhorn.model.dice import Modifier, total
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.welding import weld

EDGES: Final = ("north", "east", "south", "west")
EDGE_FACING: Final = {"north": 0.0, "east": 90.0, "south": 180.0, "west": 270.0}
# Shared by most places, so never added to.
_NO_AREAS: Final[list[Piece]] = []
_NO_OPENINGS: Final[list[Opening]] = []
_NO_BUILDINGS: Final[list[Building]] = []


class Visibility:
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
        self.visibilities: dict[int, Visibility] = {}  # a memory, like that of sight lines
        self.breached: frozenset[int] | None = None  # another: see rules/ruins.py

    def stands(self, opening: Opening) -> bool:
        """One that two buildings share falls with either."""
        return opening.section not in self.ruins and (opening.twin is None or opening.twin.section not in self.ruins)

    def is_open(self, opening: Opening) -> bool:
        return opening.index not in self.shut and self.stands(opening)

    def walls_in(self, patch: Piece) -> bool:
        """Whether it closes a gap beside a building that still stands."""
        return patch.blocks_sight and bool(patch.sections) and not any(index in self.ruins for index in patch.sections)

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
        self.pieces = pieces  # as they were drawn, to be shown; the rules ask the indexes, of what they are welded into
        self.buildings = buildings
        self.openings = [o for b in buildings for o in b.openings] + [o for p in pieces for o in p.openings]
        self.centre: Point = (width / 2.0, depth / 2.0)
        welded = weld(pieces, buildings, width, depth)
        self.piece_index = self._index(welded)
        self.screen_index = self._index([piece for piece in welded if piece.blocks_sight])
        barriers = [piece for piece in welded if piece.going == "impassable"]
        self.barrier_index = self._index(barriers)
        self.palisade_index = self._index([piece for piece in barriers if piece.area is None])
        self.footing_index = self._index([piece for piece in welded if piece.is_crossed or piece.going == "impassable"])
        self.building_index = Index(buildings, [b.box.bounds for b in buildings], width, depth)
        self._reach = max([0.0] + [max(b.rules.at_opening, b.rules.hides_within) for b in buildings])
        self._reach = max([self._reach] + [o.rules.at_opening for o in self.openings])
        self.bends = Bends(welded, self.piece_index, width, depth)
        barrier_bends, slow_bends = self.bends.round_barriers(buildings, self.openings), self.bends.round_slow_ground()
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

    def is_built_on(self, p: Point) -> bool:
        """3.6: whatever was drawn under a building is not there, but for what lies along its wall."""
        return any(building.box.inset(p) > HAIR for building in self.building_index.near(p, p))

    def place(self, at: Point, level: int, radius: float) -> Place:
        place = Place(at, level, radius)
        reach = radius + self._reach + 0.01
        buildings = self.building_index.near(at, at, reach)
        place.building = self.building_at(at) if buildings else None
        for building in buildings:
            if place.building is None or place.building is building:
                self._stand_at(place, building.openings)
            if place.building is None and within(building.box.distance(at) - radius, building.rules.hides_within):
                place.beside = [*place.beside, building]
        for piece in self.piece_index.near(at, at, reach):
            if piece.openings and place.building is None:
                self._stand_at(place, piece.openings)
            if piece.area is not None and piece.area.contains(at):
                place.areas = [*place.areas, piece]
                place.high = place.high or piece.high
        return place

    def _stand_at(self, place: Place, openings: list[Opening]) -> None:
        for opening in openings:
            if (
                opening.level == place.level
                and opening not in place.openings
                and self.is_at(opening, place.at, place.radius)
            ):
                place.openings = [*place.openings, opening] + ([] if opening.twin is None else [opening.twin])

    def is_at(self, opening: Opening, at: Point, radius: float) -> bool:
        """7.4: near it, and with no palisade between."""
        sill = nearest_on_segment(at, opening.jambs[0], opening.jambs[1])
        if not within(distance(at, sill) - radius, opening.rules.at_opening):
            return False
        return not self.palisade_between(at, sill, None)

    def palisade_between(self, a: Point, b: Point, layout: Layout | None) -> bool:
        """Any line that can't be crossed, but at a gate that is open in `layout`; with none, at any gate."""
        for piece in self.palisade_index.near(a, b):
            for inches in piece.outline.crossings(a, b):
                p = toward(a, b, inches)
                gate = piece.gate_at(p)
                if (gate is None or not (layout is None or layout.is_open(gate))) and not self.is_built_on(p):
                    return True
        return False

    def _index(self, pieces: list[Piece]) -> Index[Piece]:
        return Index(pieces, [piece.bounds for piece in pieces], self.width, self.depth)

    def _indexed(self, bends: list[Waypoint]) -> Index[Waypoint]:
        return Index(bends, [(w.at[0], w.at[1], w.at[0], w.at[1]) for w in bends], self.width, self.depth)
