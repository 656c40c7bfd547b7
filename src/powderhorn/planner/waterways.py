"""Finding a boat's way along a river that bends (5.6)."""

from itertools import islice
from typing import Final

from powderhorn.geometry.paths import BARRED, Toll, Waypoint, cheapest_path, path_length, point_along, round_line
from powderhorn.geometry.plane import Point, bearing, direction, distance, heading, right_of, shifted, snap, toward
from powderhorn.geometry.spans import Span, total
from powderhorn.model.state import Boat, State
from powderhorn.rules.moving.boats import afloat

_OFFING: Final = 1.3  # from the bank to the keel of a boat that lies along it
_HEADLAND: Final = 2.0  # the berth given to a corner of the bank


def _on_water(state: State, a: Point, b: Point) -> bool:
    water: list[Span] = []
    for piece in state.table.piece_index.near(a, b):
        if piece.navigable and piece.area is not None:
            water += piece.area.spans(a, b, True)
    return total(water) >= distance(a, b) - 0.01


def moorings(state: State, goal: Point) -> list[Point]:
    """Where a boat could lie, nearest the goal first."""
    goal = state.table.clamp(goal, _OFFING)
    points = [goal]
    for piece in state.table.pieces:
        for a, b in piece.outline.segments if piece.navigable else []:
            along = direction(a, b)
            foot = (goal[0] - a[0]) * along[0] + (goal[1] - a[1]) * along[1]
            bank = shifted(a, along, max(0.0, min(distance(a, b), foot)))
            points += [shifted(bank, right_of(along), _OFFING), shifted(bank, right_of(along), -_OFFING)]
    points.sort(key=lambda p: distance(p, goal))
    return [snap(p) for p in islice((p for p in points if afloat(state, p)), 9)]


def _headlands(state: State) -> list[Waypoint]:
    """A point off each corner where the bank juts into the water."""
    points: list[Point] = []
    for piece in state.table.pieces:
        for bend in round_line(piece.outline) if piece.navigable else []:
            offing = [toward(bend.at, bend.probe, inches) for inches in (_HEADLAND, _OFFING)]
            points += [p for p in offing if afloat(state, p)][:1]
    return [Waypoint(p, p) for p in points]


def channel(state: State, boat: Boat, goal: Point) -> list[Point]:
    """The way by water to as near the goal as a boat can come. Empty if there is none."""

    def toll(start: Waypoint, end: Waypoint) -> Toll:
        return (0.0 if _on_water(state, start.at, end.at) else BARRED), 0.0

    budget = 3.0 * (state.table.width + state.table.depth)
    bends = _headlands(state)
    for mooring in moorings(state, goal)[:3]:
        path = cheapest_path(Waypoint(boat.at, boat.at), Waypoint(mooring, mooring), bends, toll, budget)
        if path is not None:
            return [waypoint.at for waypoint in path]
    return []


def strokes(state: State, boat: Boat, goal: Point) -> list[Point]:
    """Where one action's rowing might end, the best first: down the channel, or aside from what is in the way."""
    path = channel(state, boat, goal)
    if not path:
        return []
    length = path_length(path)
    reach = min(length, boat.spec.kind.move - 0.002)
    options = [(length - reach * n / 6.0, point_along(path, reach * n / 6.0)) for n in range(6, 0, -1)]
    mark = point_along(path, 1.5 * reach)
    beyond_mark = max(length - 1.5 * reach, 0.0)
    course = bearing(boat.at, point_along(path, reach / 2.0))
    for swerve in (15.0, -15.0, 35.0, -35.0, 60.0, -60.0):
        for share in (1.0, 0.6):
            p = shifted(boat.at, heading(course + swerve), reach * share)
            if _on_water(state, p, mark):
                options.append((distance(p, mark) + beyond_mark + 1.0, p))
    options.sort(key=lambda option: option[0])
    return [snap(p) for to_go, p in options if to_go < length - 0.1]
