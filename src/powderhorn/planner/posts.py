"""Taking up a position: at the windows, along a wall, round a building, or in a firing line."""

from powderhorn.geometry.plane import (
    Point,
    ahead,
    direction,
    distance,
    heading,
    right_of,
    ring,
    shifted,
    snap,
    toward,
)
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.state import Gun, State, Unit
from powderhorn.planner.advance import advance, slots_round, standing_room
from powderhorn.planner.march import Jobs, Slot, footing_for, legal, march, match
from powderhorn.referee.orders import Move
from powderhorn.rules.moving.footing import Footing
from powderhorn.rules.seeing.sight import is_beyond


def _take_up(state: State, unit: Unit, footing: Footing, wanted: list[Slot], rest: Slot) -> Jobs | None:
    """Marches to the first of the wanted slots that are free. Figures left over gather round `rest`."""
    slots: list[Slot] = []
    for at, level in wanted:
        if len(slots) < len(unit.figures) and footing.fault(snap(at), level) is None:
            slots.append((snap(at), level))
            footing.put(snap(at), level)
    slots += slots_round(state, unit, footing, rest, len(unit.figures) - len(slots))
    if not slots:
        return None
    if distance(unit.centre, slots[0][0]) > 2.0 * unit.spec.profile.move + 4.0:
        return advance(state, unit, slots[0][0], slots[0][1], keep_shape=False)
    return march(state, unit, unit.figures, match(unit.figures, slots))


def _at_opening(opening: Opening, side: float, radius: float) -> list[Slot]:
    """As many places as may fire through it (7.6), on the side toward (1) or away from (-1) its outside."""
    count = min(opening.room, int((opening.width + 2.0 * radius) / (2.0 * radius)) + 1)
    centre = shifted(opening.at, opening.outward, side * (radius + 0.01))
    pitch = 2.0 * radius + 0.02
    return [
        (shifted(centre, right_of(opening.outward), (i - (count - 1) / 2.0) * pitch), opening.level)
        for i in range(count)
    ]


def man_openings(state: State, unit: Unit, building: Building, level: int, threat: Point) -> Jobs | None:
    wanted, rest = slots_at_openings(state, unit, building, level, threat)
    return _take_up(state, unit, footing_for(state, unit, unit.figures, building.box.centre), wanted, rest)


def slots_at_openings(
    state: State, unit: Unit, building: Building, level: int, threat: Point
) -> tuple[list[Slot], Slot]:
    """At the openings of one level, those that face the threat first and of these the open ones; and for the rest."""
    radius = unit.spec.profile.radius
    openings = [o for o in building.openings if o.level == level and state.layout.stands(o)]
    openings.sort(key=lambda o: -round(ahead(o.at, o.outward, toward(o.at, threat, 1.0)), 2))
    openings.sort(key=lambda o: (not is_beyond(o, threat), not state.layout.is_open(o)))
    wanted = [slot for opening in openings for slot in _at_opening(opening, -1.0, radius)]
    rest = (snap(building.box.nearest(threat, min(building.box.width, building.box.depth) / 3.0)), level)
    return wanted, rest


def line_obstacle(state: State, unit: Unit, piece: Piece, near: Point, behind: Point) -> Jobs | None:
    wanted = slots_along(unit, piece, near, behind)
    if not wanted:
        return None
    rest = standing_room(state, unit, toward(wanted[0][0], behind, 2.0 * unit.spec.profile.radius), 0) or wanted[0]
    return _take_up(state, unit, footing_for(state, unit, unit.figures, near), wanted, rest)


def slots_along(unit: Unit, piece: Piece, near: Point, behind: Point) -> list[Slot]:
    """Along a fence or wall, or at a palisade's loopholes, round the point `near` and on the side of `behind`."""
    radius = unit.spec.profile.radius
    pitch = 2.0 * radius + 0.15
    wanted: list[Slot] = []
    for opening in piece.openings:
        if opening.kind == "loophole":
            wanted += _at_opening(opening, 1.0 if ahead(opening.at, opening.outward, behind) > 0.0 else -1.0, radius)
    for a, b in [] if wanted else piece.outline.segments:
        back = right_of(direction(a, b))
        side = radius + 0.1 if ahead(a, back, behind) > 0.0 else -radius - 0.1
        wanted += [
            (shifted(toward(a, b, (i + 0.5) * pitch), back, side), 0) for i in range(int(distance(a, b) / pitch))
        ]
    return sorted(wanted, key=lambda slot: distance(slot[0], near))


def man_gun(state: State, unit: Unit, gun: Gun, hands: int, front: Point) -> Jobs | None:
    """Brings `hands` figures into contact with a gun, on the side away from `front`, and the rest near by."""
    place, radius = gun.place, unit.spec.profile.radius
    footing = footing_for(state, unit, unit.figures, place.at)
    posts = [snap(p) for p in ring(place.at, place.radius + radius + 0.03, 24)]
    posts.sort(key=lambda p: -round(distance(p, front), 2))
    wanted: list[Slot] = []
    for p in posts:
        free = footing.fault(p, place.level) is None and all(distance(p, at) > 2.0 * radius for at, _ in wanted)
        if free and len(wanted) < hands and state.table.building_at(p) is place.building:
            wanted.append((p, place.level))
    return _take_up(state, unit, footing, wanted, wanted[0]) if wanted else None


def go_to_gate(state: State, unit: Unit, gate: Opening) -> Jobs | None:
    """Up to it, on the side that the unit is on."""
    side = 1.0 if is_beyond(gate, unit.centre) else -1.0
    wanted = _at_opening(gate, side, unit.spec.profile.radius)
    rest = (snap(shifted(gate.at, gate.outward, 2.0 * side)), 0)
    return _take_up(state, unit, footing_for(state, unit, unit.figures, gate.at), wanted, rest)


def close_with(state: State, unit: Unit, building: Building) -> Jobs | None:
    """To within a torch's reach of a building (9.1)."""
    box, radius = building.box, unit.spec.profile.radius
    centre = unit.centre
    if box.inset(centre) > 0.0:
        return None
    wall = box.nearest(centre)
    wanted: list[Slot] = []
    footing = footing_for(state, unit, unit.figures, wall)
    for p in footing.around(toward(wall, centre, building.rules.torch_reach), 61, 0.1):
        if radius < box.distance(p) < building.rules.torch_reach + radius - 0.05:
            wanted.append((p, 0))
    wanted.sort(key=lambda slot: distance(slot[0], centre))
    return _take_up(state, unit, footing, wanted, (snap(toward(wall, centre, 2.0)), 0))


def form_line(state: State, unit: Unit, goal: Point, facing: float) -> Jobs | None:
    """5.5: a firing line as near the goal as every figure can reach."""
    count = len(unit.figures)
    centre = unit.centre
    inches = min(distance(centre, goal), unit.spec.profile.move)
    for share in (1.0, 0.8, 0.6, 0.4, 0.2, 0.0) if inches > 0.1 else (0.0,):
        for ranks in (1, 2) if count < 6 else (2, 1):
            points = _ranked(unit, toward(centre, goal, inches * share), facing, ranks)
            jobs = (Move(tuple(points), line=facing),)
            if legal(state, unit, jobs):
                return jobs
    return None


def _ranked(unit: Unit, centre: Point, facing: float, ranks: int) -> list[Point]:
    """A point for each figure, so that files keep their order from left to right."""
    front = heading(facing)
    right = right_of(front)
    pitch = 2.0 * unit.spec.profile.radius + 0.01
    files = (len(unit.figures) + ranks - 1) // ranks
    across = sorted(unit.figures, key=lambda figure: ahead(centre, right, figure.place.at))
    points: dict[int, Point] = {}
    for file in range(files):
        men = sorted(across[file * ranks : (file + 1) * ranks], key=lambda f: -ahead(centre, front, f.place.at))
        for rank, figure in enumerate(men):
            p = shifted(centre, right, (file - (files - 1) / 2.0) * pitch)
            points[figure.number] = snap(shifted(p, front, ((ranks - 1) / 2.0 - rank) * pitch))
    return [points[figure.number] for figure in unit.figures]
