"""5.6: a boat's hull and seats, and where it can float."""

from typing import Final

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point, at_least, bearing, distance, snap, toward, within
from powderhorn.geometry.spans import Span, total
from powderhorn.model.scenario import BoatSpec
from powderhorn.model.state import Boat, State
from powderhorn.model.table import Place
from powderhorn.rules.moving.footing import relocate, scenery_fault, whole_table
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.reach import barred_between

_ELBOW_ROOM: Final = 1.02
_SHORT: Final = 0.02  # inches


def hull(state: State, boat: Boat) -> Box:
    return hull_at(state.book.bases.foot, boat.spec, boat.at, boat.facing)


def hull_at(base: float, spec: BoatSpec, at: Point, facing: float) -> Box:
    """Two abreast, with a base's length to spare for bow and stern."""
    pitch = base * _ELBOW_ROOM
    return Box(at, 2.0 * pitch, ((spec.kind.holds + 1) // 2 + 1) * pitch, facing)


def seats(spec: BoatSpec, box: Box) -> list[Point]:
    """From bow to stern."""
    pitch = box.width / 2.0
    return [
        snap(box.to_table(((i % 2 - 0.5) * pitch, (i // 2 + 1) * pitch - box.depth / 2.0)))
        for i in range(spec.kind.holds)
    ]


def bow(box: Box) -> Point:
    """Where a swivel is mounted."""
    return snap(box.to_table((0.0, -box.depth / 2.0)))


def mount(state: State, box: Box) -> Point:
    """The bow; or just short of a wall that it touches, so that the swivel is on the boat's side of it."""
    at = bow(box)
    for step in range(int(box.depth / 2.0 / _SHORT)):
        if not _is_walled(state, box.centre, toward(at, box.centre, step * _SHORT - _SHORT)):
            return snap(toward(at, box.centre, step * _SHORT))
    return at


def side_toward(state: State, box: Box, seat: Point, p: Point) -> Point:
    """Where one steps over the side, between a seat and a point. A wall along that side is not stepped over."""
    side = box.nearest(p)
    return seat if _is_walled(state, seat, toward(seat, side, distance(seat, side) + _SHORT)) else side


def free_seats(state: State, boat: Boat) -> list[Point]:
    taken = [figure.place.at for figure in state.aboard(boat)]
    return [seat for seat in seats(boat.spec, hull(state, boat)) if seat not in taken]


def afloat(state: State, p: Point) -> bool:
    """A seat here would be over water, and clear of any wall."""
    if scenery_fault(state, p, 0, state.book.bases.foot / 2.0, True, aboard=True) is not None:
        return False
    return any(piece.navigable and within(piece.distance(p), 0.0) for piece in state.table.piece_index.near(p, p))


def _is_walled(state: State, a: Point, b: Point) -> bool:
    houses = state.table.building_index.near(a, b)
    return barred_between(state, a, b) or any(house.box.span(a, b) is not None for house in houses)


def open_water(state: State, a: Point, b: Point) -> bool:
    if _is_walled(state, a, b):
        return False
    water: list[Span] = []
    for piece in state.table.piece_index.near(a, b):
        if piece.navigable and piece.area is not None:
            water += piece.area.spans(a, b, True)
    return at_least(total(water), distance(a, b) - 0.002)


def berth(state: State, boat: Boat, to: Point) -> Box | None:
    """How the boat would lie after going straight to a point: bow first if there is room. None if it can't."""
    if not open_water(state, boat.at, to):
        return None
    for facing in (boat.facing if to == boat.at else bearing(boat.at, to), boat.facing):
        box = hull_at(state.book.bases.foot, boat.spec, to, facing)
        if _has_room(state, boat, box):
            return box
    return None


def _has_room(state: State, boat: Boat, box: Box) -> bool:
    crew = state.aboard(boat)
    footing = whole_table(state, crew[0].spec, crew)
    for gun in state.guns:
        if gun.spec.boat == boat.spec.index:
            footing.lift(gun.place)
    others = [hull(state, other) for other in state.boats if other is not boat and not other.sunk]
    radius = state.book.bases.foot / 2.0
    before = seats(boat.spec, hull(state, boat))
    after = seats(boat.spec, box)
    if not all(afloat(state, seat) for seat in after):
        return False
    if any(_is_walled(state, start, end) for start, end in zip(before, after, strict=True)):
        return False
    if any(_is_walled(state, box.centre, p) for p in [*after, bow(box)]):
        return False
    for p in [*after, bow(box)]:
        if footing.crowded(p, 0, radius) or any(other.distance(p) < radius for other in others):
            return False
    return not any(footing.too_near(after[before.index(f.place.at)], 0, f.place) for f in crew)


def passes_enemy(state: State, boat: Boat, box: Box) -> bool:
    """5.3 holds for those aboard as it does on foot."""
    before, after = seats(boat.spec, hull(state, boat)), seats(boat.spec, box)
    for figure in state.aboard(boat):
        start, end = figure.place.at, after[before.index(figure.place.at)]
        if Ground(state, figure.spec, [start, end]).passes_enemy(start, end, 0, []):
            return True
    return False


def berths_taken(state: State, boat: Boat, box: Box) -> list[Place]:
    return [Place(p, 0, state.book.bases.foot / 2.0) for p in [*seats(boat.spec, box), bow(box)]]


def float_to(state: State, boat: Boat, box: Box) -> None:
    """Moves the boat with everyone and everything aboard."""
    before = seats(boat.spec, hull(state, boat))
    after = seats(boat.spec, box)
    for figure in state.aboard(boat):
        relocate(state, figure, after[before.index(figure.place.at)], 0)
    for gun in state.guns:
        if gun.spec.boat == boat.spec.index:
            gun.place = state.table.place(mount(state, box), 0, gun.place.radius)
    boat.at, boat.facing = box.centre, box.turn
