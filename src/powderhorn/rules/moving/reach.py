"""5.8: what a figure can get at from where he stands. Every rule that needs a hand laid on something asks here."""

from powderhorn.geometry.plane import Point, distance, toward, within
from powderhorn.model.state import Figure, Gun, State
from powderhorn.model.table import Place
from powderhorn.rules.buildings.ruins import in_one_part, is_breached, stairs_are_gone


def barred_between(state: State, a: Point, b: Point) -> bool:
    """By a palisade or a shut gate."""
    return state.table.palisade_between(a, b, state.layout)


def nothing_between(state: State, one: Place, other: Place) -> bool:
    """No wall, floor, palisade or shut gate."""
    return one.shares_room(other) and not barred_between(state, one.at, other.at)


def in_contact(state: State, one: Place, other: Place) -> bool:
    """1.1"""
    return within(one.gap(other), state.book.bases.contact) and nothing_between(state, one, other)


def obstacle_between(state: State, a: Point, b: Point) -> bool:
    """A fence or a wall, other than at a gate."""
    for piece in state.table.footing_index.near(a, b):
        if piece.area is None and piece.going == "obstacle":
            if any(piece.gate_at(toward(a, b, inches)) is None for inches in piece.outline.crossings(a, b)):
                return True
    return False


def floors_meet(state: State, one: Place, other: Place) -> bool:
    """7.3: they are on neighbouring floors, and there is still a way between those."""
    building = one.building
    if building is None or building is not other.building or abs(one.level - other.level) != 1:
        return False
    return in_one_part(state, building, one.at, other.at) and not stairs_are_gone(state, building, one.at)


def is_up_against(state: State, place: Place, foe: Place) -> bool:
    """8.1: he knows that the foe is there without spotting him, and may charge."""
    building = foe.building
    if building is None:
        return any(opening in foe.openings for opening in place.openings)  # on both sides of a shut door or gate
    if place.building is building:
        return floors_meet(state, place, foe)
    if foe.level != place.level:
        return False
    for opening in place.openings:
        if opening.building == building.index and opening.is_passage and state.layout.stands(opening):
            return in_one_part(state, building, opening.at, foe.at)
    wall = building.box.nearest(place.at)
    at_wall = not place.level and within(distance(place.at, wall) - place.radius, building.rules.at_opening)
    return at_wall and is_breached(state, building, wall) and in_one_part(state, building, wall, foe.at)


def first_stop(state: State, a: Point, b: Point) -> float:
    """10.4: how far along a-b a round shot meets heavy cover, a palisade or a shut gate."""
    stops = [distance(a, b)]
    for piece in state.table.piece_index.near(a, b):
        if piece.area is None and (piece.cover == "heavy" or piece.going == "impassable"):
            for inches in piece.outline.crossings(a, b):
                gate = piece.gate_at(toward(a, b, inches))
                if gate is None or not state.layout.is_open(gate):
                    stops.append(inches)
        elif piece.area is not None and (piece.cover == "heavy" or state.layout.walls_in(piece)):
            stops += [span[0] for span in piece.area.spans(a, b)]
    return min(stops)


def at_gun(state: State, figure: Figure, gun: Gun) -> bool:
    """In contact with it, and not through a palisade. Anyone in a boat can get at its swivel."""
    if 0 <= figure.boat == gun.spec.boat:
        return True
    return in_contact(state, figure.place, gun.place)
