"""The places where a cheapest path across a table may turn."""

from typing import Final

from powderhorn.geometry.index import Index
from powderhorn.geometry.paths import NUDGE, Waypoint, round_area, round_line, through_gap
from powderhorn.geometry.plane import Point, bearing, heading, shifted, toward
from powderhorn.geometry.seams import HAIR
from powderhorn.geometry.shapes import Polygon
from powderhorn.model.scenery import Building, Opening, Piece

_CLEARANCE: Final = 0.002  # inches between a bend's probe and any line, without which a leg could end on the line


def _crossings(one: Piece, other: Piece) -> list[Point]:
    return [toward(a, b, inches) for a, b in one.outline.segments for inches in other.outline.meetings(a, b)]


class Bends:
    def __init__(self, pieces: list[Piece], index: Index[Piece], width: float, depth: float) -> None:
        self._pieces = pieces
        self._index = index
        self._width = width
        self._depth = depth

    def round_barriers(self, buildings: list[Building], openings: list[Opening]) -> list[Waypoint]:
        corners = self._round_pieces(True)
        for building in buildings:
            corners += round_area(Polygon(building.box.corners))
        jambs = [bend for o in openings if o.admits for bend in through_gap(o.jambs[0], o.jambs[1])]
        return self.usable(corners) + self.usable(jambs, 0.0)

    def round_slow_ground(self) -> list[Waypoint]:
        return self.usable(self._round_pieces(False))

    def usable(self, bends: list[Waypoint], margin: float = HAIR) -> list[Waypoint]:
        """Nobody slips between a piece and the table's edge, or stops on a line to cross it for nothing."""
        usable: list[Waypoint] = []
        for bend in bends:
            x, y = bend.at
            if not (min(x, self._width - x) >= margin and min(y, self._depth - y) >= margin):
                continue
            if margin == 0.0 and not (0.0 <= bend.probe[0] <= self._width and 0.0 <= bend.probe[1] <= self._depth):
                continue
            if self.is_clear(bend.probe):
                usable.append(bend)
            else:
                aside = [
                    shifted(bend.at, heading(bearing(bend.at, bend.probe) + turn), NUDGE) for turn in (-50.0, 50.0)
                ]
                usable += [Waypoint(bend.at, probe) for probe in aside if self.is_clear(probe)]
        return usable

    def is_clear(self, p: Point) -> bool:
        for piece in self._index.near(p, p):
            if piece.is_crossed and piece.outline.distance(p) < _CLEARANCE:
                return False
        return True

    def _round_pieces(self, barriers: bool) -> list[Waypoint]:
        bends: list[Waypoint] = []
        for piece in self._pieces:
            is_seam = bool(piece.joins) and len(piece.outline.points) > 5  # it sticks out nowhere
            if piece.going != "open" and (piece.going == "impassable") == barriers and not is_seam:
                bends += round_line(piece.outline) if piece.area is None else round_area(piece.area)
                bends += self._along_roads(piece)
        return bends

    def _along_roads(self, piece: Piece) -> list[Waypoint]:
        """Where a road or bridge enters a piece, or turns or meets another inside it."""
        bends: list[Waypoint] = []
        west, north, east, south = piece.bounds
        roads = [road for road in self._index.near((west, north), (east, south)) if road.paved and not road.joins]
        for i, road in enumerate(roads):
            if road.area is None:
                continue
            if piece.area is not None:
                corners = road.area.points + [p for other in roads[:i] for p in _crossings(road, other)]
                bends += [Waypoint(p, p) for p in corners if piece.area.encloses(p)]
            for a, b in piece.outline.segments:
                for start, end in road.area.spans(a, b):
                    bends += through_gap(toward(a, b, start), toward(a, b, end))
        return bends
