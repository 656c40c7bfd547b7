"""10.4: what a gun bears on, and the way that its ball runs."""

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point, ahead, direction, distance_to_segment, in_arc, shifted, within
from powderhorn.model.errors import Refusal
from powderhorn.model.state import Gun, State
from powderhorn.model.table import Place
from powderhorn.rules.moving.reach import first_stop
from powderhorn.rules.seeing.cover import blocks
from powderhorn.rules.seeing.sight import is_clear, looks_out, viewpoints
from powderhorn.rules.shooting.shots import Aim


class BallPath:
    """The ball's way: so far beyond the target's base, or to the first heavy cover or building."""

    def __init__(self, state: State, aim: Aim, inches: float) -> None:
        self.start = start = aim.target.place
        self.way = direction(aim.eye.at, start.at)
        inches += start.radius
        # It is looked for a little further on, to shelter a base that overhangs the wall.
        farthest = shifted(start.at, self.way, inches + state.book.bases.rider)
        self.stopped_at = 0.0 if start.building is not None else _first_stop(state, start.at, farthest)
        self.end = shifted(start.at, self.way, min(inches, self.stopped_at))

    def touches(self, place: Place) -> bool:
        start = self.start
        if place is start:
            return True
        exposed = 0.0 < ahead(start.at, self.way, place.at) <= self.stopped_at and place.shares_room(start)
        return exposed and within(distance_to_segment(place.at, start.at, self.end), place.radius)


def _first_stop(state: State, a: Point, b: Point) -> float:
    stops = [first_stop(state, a, b)]
    for building in state.table.building_index.near(a, b):
        span = building.box.span(a, b)
        if span is not None and blocks(state, building, a, b):
            stops.append(span[0])
    return min(stops)


def cannot_bear(state: State, gun: Gun, name: str, part: Box, whole: Box) -> Refusal | None:
    """10.4: a building needs only sight and range. Its own walls don't hide a section."""
    eye = gun.place
    shot = gun.spec.kind.shot
    inches = part.distance(eye.at) - eye.radius
    if not within(inches, shot.range):
        return Refusal("10.3", "out_of_range", target=name, inches=inches, limit=shot.range, weapon=shot.name)
    half_arc = state.book.artillery.half_arc
    points = [p for p in [part.nearest(eye.at), part.centre, *part.corners] if in_arc(eye.at, gun.facing, half_arc, p)]
    if not points:
        return Refusal("10.2", "outside_arc", target=name, degrees=half_arc)
    for a, opening in viewpoints(state, eye):
        for p in points:
            span = whole.span(a, p, -0.0005)
            wall = p if span is None else shifted(a, direction(a, p), span[0])
            if looks_out(eye, opening, wall) and is_clear(state, eye, Place(wall, 0, 0.0), a, wall, False):
                return None
    return Refusal("4.1", "no_sight", target=name)
