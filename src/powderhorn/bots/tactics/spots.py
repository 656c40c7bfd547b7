"""The places that a unit might move to, and the moves that take it there."""

import math
from typing import Final

from powderhorn.geometry.plane import (
    Point,
    ahead,
    bearing,
    direction,
    distance,
    distance_to_segment,
    heading,
    middle,
    nearest_on_segment,
    right_of,
    shifted,
    snap,
    toward,
)
from powderhorn.geometry.shapes import Polygon
from powderhorn.model.scenery import Building, Piece
from powderhorn.model.state import State, Unit, spread_of
from powderhorn.model.table import Place
from powderhorn.planner.advance import advance
from powderhorn.planner.march import Jobs, footing_for, march, match, step_together
from powderhorn.planner.posts import form_line, line_obstacle, man_openings
from powderhorn.referee.orders import Move
from powderhorn.rules.moving.footing import Footing, scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import straight_route

_TURNS: Final[tuple[float, ...]] = (0.0, 40.0, -40.0, 95.0, -95.0, 155.0, -155.0)
_TURNS_IN_SAFETY: Final[tuple[float, ...]] = (0.0, 35.0, -35.0)
_ALIKE: Final = 1.5  # inches between two spots


class Spot:
    """With the cover to keep to there, or the house to man, or else perhaps in a firing line."""

    def __init__(
        self, at: Point, piece: Piece | None = None, house: Building | None = None, line: bool = False
    ) -> None:
        self.at = at
        self.piece = piece
        self.house = house
        self.line = line


def _stride(ground: Ground, unit: Unit, centre: Point, to: Point, insists: bool) -> list[Spot]:
    """As far as one move goes. If it `insists`, the way may bend round a corner, or stop short of an enemy."""
    p = ground.state.table.clamp(to, 1.0)
    route = straight_route(ground, Place(centre, 0, unit.spec.profile.radius), p)
    if route is not None:
        return [Spot(toward(centre, p, max(distance(centre, p) - max(route.cost - unit.pace, 0.0), 1.0)))]
    return [Spot(toward(centre, p, distance(centre, p) / 2.0) if ground.met else p)] if insists else []


def stride_toward(state: State, unit: Unit, goal: Point) -> list[Spot]:
    centre = unit.centre
    return _stride(Ground(state, unit.spec, [centre]), unit, centre, toward(centre, goal, unit.pace), True)


def strides(state: State, unit: Unit, goal: Point, in_danger: bool) -> list[Spot]:
    """Toward the goal, and all round if it is in danger."""
    centre, move = unit.centre, unit.pace
    ground, onward = Ground(state, unit.spec, [centre]), bearing(centre, goal)
    spots: list[Spot] = []
    for turn in _TURNS if in_danger else _TURNS_IN_SAFETY:
        stride = move if turn else min(move, max(distance(centre, goal), 1.0))
        spots += _stride(ground, unit, centre, shifted(centre, heading(onward + turn), stride), not turn)
    return spots + ([Spot(shifted(centre, heading(onward), move / 2.0))] if in_danger else [])


def behind(unit: Unit, piece: Piece, near: Point, threat: Point) -> list[Spot]:
    """At its loopholes, or against it on the side away from the enemy."""
    back = unit.spec.profile.radius + 0.1
    walls = [(o.at, o.outward) for o in piece.openings if o.kind == "loophole"]
    walls.sort(key=lambda wall: distance(wall[0], threat))
    if piece.cover != "none" and not walls:
        a, b = min(piece.outline.segments, key=lambda wall: distance_to_segment(near, wall[0], wall[1]))
        inset = min(distance(a, b) / 2.0, 2.0)
        walls = [(nearest_on_segment(near, toward(a, b, inset), toward(b, a, inset)), right_of(direction(a, b)))]
    return [Spot(shifted(at, way, -back if ahead(at, way, threat) > 0.0 else back), piece) for at, way in walls[:3]]


def shelters(state: State, unit: Unit, around: Point, reach: float, threat: Point) -> list[Spot]:
    """In each piece of cover near by: at the edge that faces the enemy, and at the nearest."""
    spots: list[Spot] = []
    if unit.spec.profile.cavalry:
        return spots
    for piece in state.table.piece_index.near(around, around, reach):
        if (
            piece.area is not None
            and (piece.cover != "none" or piece.high or piece.going != "open")
            and piece.going != "impassable"
        ):
            heart = middle(piece.area.points)
            inset = 2.5 if piece.high else 1.0
            front = toward(piece.outline.nearest(toward(around, threat, reach)), heart, inset)
            nearest = toward(piece.outline.nearest(around), heart, inset)
            spots += [Spot(front, piece)] + ([Spot(nearest, piece)] if distance(front, nearest) > _ALIKE else [])
        elif piece.area is None and (piece.cover != "none" or piece.openings):
            spots += behind(unit, piece, around, threat)
    spots = [spot for spot in spots if scenery_fault(state, spot.at, 0, unit.spec.profile.radius, True) is None]
    for house in state.table.building_index.near(around, around, reach):
        windows = [o for o in house.openings if not o.level and state.layout.is_open(o)]
        if windows and not state.fire[house.index] and any(o.admits for o in windows):
            window = min(windows, key=lambda o: distance(o.at, threat))
            spots.append(Spot(shifted(window.at, window.outward, -0.55), None, house))
    return spots


def move_to(state: State, unit: Unit, spot: Spot, threat: Point) -> Jobs | None:
    piece = spot.piece
    if spot.line:
        return form_line(state, unit, spot.at, bearing(spot.at, threat))
    if spot.house is not None:
        return man_openings(state, unit, spot.house, 0, threat)
    if piece is not None and piece.area is None:
        return line_obstacle(state, unit, piece, spot.at, spot.at)
    if piece is not None and piece.area is not None:  # one figure in the open would draw all the fire
        footing = footing_for(state, unit, unit.figures, spot.at)
        points = lining(state, len(unit.figures), footing, piece.area, spot.at, threat)
        if len(points) == len(unit.figures):
            return march(state, unit, unit.figures, match(unit.figures, [(p, 0) for p in points]))
    elif _is_in_good_order(unit):
        centre = unit.centre
        jobs = step_together(state, unit, direction(centre, spot.at), min(distance(centre, spot.at), unit.pace - 0.002))
        if isinstance(move := jobs[0] if jobs else None, Move) and distance(middle([*move.to]), spot.at) < _ALIKE:
            return jobs
    return advance(state, unit, spot.at, keep_shape=False)


def _is_in_good_order(unit: Unit) -> bool:
    """Outdoors and closed up, so that it can move as it stands."""
    width = 2.0 * unit.spec.profile.radius * (0.5 + 0.75 * math.sqrt(len(unit.figures)))
    outdoors = all(figure.place.building is None and not figure.load for figure in unit.figures)
    return outdoors and spread_of(unit.figures, unit.centre) < width


def lining(state: State, count: int, footing: Footing, area: Polygon, near: Point, threat: Point) -> list[Point]:
    """Places in an area, first those so near its edge that it is no cover to the enemy (3.4)."""
    depth = state.book.cover.own_area - 0.15
    front: list[Point] = []
    rear: list[Point] = []
    for p in footing.around(snap(near), 4 * count + 3):
        if len(front) < count and area.contains(p) and footing.fault(p, 0) is None and not state.table.is_built_on(p):
            (rear if area.encloses(toward(p, threat, depth)) else front).append(p)
    return (front + rear)[:count]
