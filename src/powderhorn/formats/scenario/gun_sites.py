"""Finds where a gun can stand and fire from: on open ground, with a view toward the enemy."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot

from powderhorn.geometry.plane import Bounds, Point, bearing, distance, heading, in_arc, shifted
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.table import EDGE_FACING
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.seeing.sight import NONE_FULL, trace
from powderhorn.rules.turn.deployment import set_out

ROOM = 3.0  # inches left round a gun, or round the place where a unit stood
_STEP = 1.5  # inches between the places that are tried
_MOST_STEPS = 60  # along one side of a zone or the table
_APART = 8.0  # inches from where the enemy starts, for a gun that has to leave its zone
# A view is measured by how many of these points it shows, by their angle from the gun's facing and their distance.
_MARKS = [(angle, inches) for angle in (-30, -15, 0, 15, 30) for inches in (6, 12, 18)]
_GOOD_VIEW, _LEAST_VIEW = 10, 5
_MOST_VIEWS = 300  # that are measured in one search


@dataclass(frozen=True)
class GunSite:
    at: Point
    facing: float | None  # None for straight away from its side's edge
    in_zone: bool
    can_fire: bool  # False only if the whole table has nothing better


def _gap(at: Point, rect: Bounds) -> float:
    x, y, width, depth = rect
    return hypot(max(x - at[0], 0, at[0] - x - width), max(y - at[1], 0, at[1] - y - depth))


def _middle(rect: Bounds) -> Point:
    return rect[0] + rect[2] / 2, rect[1] + rect[3] / 2


def _points_in(rect: Bounds) -> list[Point]:
    """From its middle outward."""

    def along(middle: float, length: float) -> list[float]:
        step = max(_STEP, length / _MOST_STEPS)
        steps = int(length / 2 / step)
        return [round(middle + step * each, 1) for each in range(-steps, steps + 1)]

    middle = _middle(rect)
    points = [(x, y) for x in along(middle[0], rect[2]) for y in along(middle[1], rect[3])]
    return sorted(points, key=lambda at: distance(at, middle))


def _start_of(scenario: Scenario, spec: UnitSpec) -> Bounds:
    points = [scenario.boats[spec.aboard].at] if spec.aboard >= 0 else spec.at or [spec.zone[:2], spec.zone[2:]]
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


class GunSites:
    """For one side. Zones are rectangles as a file gives them: x, y, width and depth."""

    def __init__(self, scenario: Scenario, side: int, taken: list[Point]) -> None:
        self._state = state = set_out(scenario)
        self._table = scenario.table
        self._radius = max(kind.base for kind in scenario.book.guns.values()) / 2
        self._taken = [*taken, *(each.place.at for each in state.guns), *(each.place.at for each in state.figures())]
        self._ahead = (EDGE_FACING[scenario.sides[side].edge] + 180) % 360
        enemies = [spec for spec in scenario.units if spec.side != side and not (spec.reserve or spec.marker)]
        self._enemies = [_start_of(scenario, spec) for spec in enemies]

    def is_open(self, at: Point, margin: float = 0.0) -> bool:
        """Its base is clear of buildings, and of any area that gives cover or slows a move."""
        radius = self._radius + margin
        if scenery_fault(self._state, at, 0, self._radius, True):
            return False
        return not any(
            piece.area is not None and (piece.cover != "none" or piece.going != "open") and piece.distance(at) < radius
            for piece in self._table.piece_index.near(at, at, radius)
        )

    def find(self, zones: list[Bounds]) -> GunSite:
        """In the first zone that has a fair view, or else as near to a zone as there is one.

        No place is given twice.
        """
        site = next(filter(None, map(self._best_in, zones)), None) or self._nearest_to(zones)
        self._taken.append(site.at)
        return site

    def _best_in(self, zone: Bounds) -> GunSite | None:
        best, most = None, _LEAST_VIEW - 1
        for at, view in self._views(_points_in(zone)):
            if view > most:
                best, most = at, view
            if view >= _GOOD_VIEW:
                break
        return best and GunSite(best, self._facing(best), True, True)

    def _nearest_to(self, zones: list[Bounds]) -> GunSite:
        def rank(at: Point) -> tuple[bool, float]:
            return any(_gap(at, enemy) < _APART for enemy in self._enemies), min(_gap(at, zone) for zone in zones)

        points = sorted(_points_in((0.0, 0.0, self._table.width, self._table.depth)), key=rank)
        at = next((at for at, view in self._views(points) if view >= _LEAST_VIEW), None)
        can_fire = at is not None
        if at is None:
            free = [
                at for at in points if self._is_free(at) and not scenery_fault(self._state, at, 0, self._radius, True)
            ]
            at = next(filter(self.is_open, free), free[0] if free else self._table.centre)
        return GunSite(at, self._facing(at), any(_gap(at, zone) == 0 for zone in zones), can_fire)

    def _is_free(self, at: Point) -> bool:
        return all(distance(at, other) > ROOM + self._radius for other in self._taken)

    def _views(self, points: list[Point]) -> Iterator[tuple[Point, int]]:
        """Of those that are free and open, and have no fence or wall under the gun."""
        lines, radius = self._table.piece_index, self._radius
        fit = (
            at
            for at in points
            if self.is_open(at, 0.1)
            and not any(piece.area is None and piece.distance(at) < radius for piece in lines.near(at, at, radius))
            and self._is_free(at)
        )
        return ((at, self._view(at)) for at, _count in zip(fit, range(_MOST_VIEWS), strict=False))

    def _facing(self, at: Point) -> float | None:
        if not self._enemies:
            return None
        xs, ys = zip(*map(_middle, self._enemies), strict=True)
        enemy = sum(xs) / len(xs), sum(ys) / len(ys)
        is_ahead = in_arc(at, self._ahead, self._state.book.artillery.half_arc / 2, enemy)
        return None if is_ahead or distance(at, enemy) < ROOM else round(bearing(at, enemy)) % 360

    def _view(self, at: Point) -> int:
        eye, facing = self._table.place(at, 0, self._radius), self._facing(at)
        points = [shifted(at, heading((self._ahead if facing is None else facing) + turn), far) for turn, far in _MARKS]
        marks = [self._table.place(point, 0, 0.0) for point in points if self._table.holds(point, 0.0)]
        lines = [trace(self._state, eye, mark, NONE_FULL, False) for mark in marks]
        return sum(line.clear and line.thicket < 1 for line in lines)
