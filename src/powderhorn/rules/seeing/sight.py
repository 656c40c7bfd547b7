"""4.1, 7.4 and 7.5: whether one place sees another, and through what."""

from typing import Final

from powderhorn.geometry.plane import TOLERANCE, Point, ahead, nearest_on_segment, toward
from powderhorn.geometry.seams import HAIR
from powderhorn.model.rulebook import better_cover
from powderhorn.model.scenery import Opening, Piece
from powderhorn.model.state import State
from powderhorn.model.table import Memory, Place, Sightline
from powderhorn.rules.seeing.cover import across_room, blocks, cover_along, improve, stands_by

_BLOCKED: Final = Sightline(False, "none", "4.1", 0.0, None)
_INDOORS: Final = Sightline(False, "none", "7.4", 0.0, None)
NONE_FULL: Final[frozenset[int]] = frozenset()  # of the openings that others are firing through (7.6)
_REMEMBERED: Final = 400


def sightline(state: State, eye: Place, mark: Place) -> Sightline:
    """Remembered until either figure moves, or a door or a building changes."""
    seen = eye.seen
    if seen is None or seen.layout is not state.layout or len(seen.lines) > _REMEMBERED:
        seen = Memory(state.layout)
        eye.seen = seen
    line = seen.lines.get(mark.key)
    if line is None:
        line = trace(state, eye, mark, NONE_FULL, False)
        seen.lines[mark.key] = line
    return line


def trace(state: State, eye: Place, mark: Place, full: frozenset[int], lobbed: bool) -> Sightline:
    """The line that leaves the target least cover, not firing through the `full` openings.

    A `lobbed` grenade is stopped only by buildings and hills (6.9).
    """
    if eye.building is None and mark.building is None and not eye.openings and not mark.openings:
        clear = is_clear(state, eye, mark, eye.at, mark.at, lobbed)
        return cover_along(state, eye, mark, eye.at, mark.at, None) if clear else _BLOCKED
    if eye.building is not None and eye.building is mark.building:
        return across_room(state, eye.building, eye, mark) if eye.level == mark.level else _INDOORS
    lines = _looking_in(state, eye, mark)
    if not lines:
        faced = False
        for a, near in viewpoints(state, eye):
            for b, far in viewpoints(state, mark):
                if not (looks_out(eye, near, b) and looks_out(mark, far, a)):
                    continue
                faced = True
                if not is_clear(state, eye, mark, a, b, lobbed):
                    continue
                line = cover_along(state, eye, mark, a, b, near)
                shelter = near if far is None and near in mark.openings else far
                if shelter is not None:
                    improve(line, shelter.rules.opening_cover, "7.7")
                lines.append(line)
        if not faced:
            return _INDOORS
    best = _BLOCKED
    for line in lines:
        usable = line.through is None or line.through.index not in full
        if usable and (not best.clear or better_cover(best.cover, line.cover)):
            best = line
    return best


def _looking_in(state: State, eye: Place, mark: Place) -> list[Sightline]:
    """7.5: a figure at an opening, outdoors or in the next house, and those on that level see each other."""
    lines: list[Sightline] = []
    for outside, inside in [(eye, mark), (mark, eye)]:
        building = inside.building
        if building is None or inside.level != outside.level:
            continue
        for opening in outside.openings:
            if opening.building != building.index or not state.layout.is_open(opening):
                continue
            sill = nearest_on_segment(outside.at, opening.jambs[0], opening.jambs[1])
            if not is_beyond(opening, outside.at) or _screened(state, outside, sill):
                continue
            through = opening if opening in eye.openings else None
            if opening in mark.openings:
                lines.append(Sightline(True, opening.rules.opening_cover, "7.7", 0.0, through))
            else:
                lines.append(Sightline(True, (mark.building or building).rules.cover, "7.5", 0.0, through))
    return lines


def _screened(state: State, place: Place, sill: Point) -> bool:
    screens = state.table.screen_index.near(place.at, sill)
    return any(piece.area is None and _screens(state, piece, place, place, place.at, sill) for piece in screens)


def is_beyond(opening: Opening, p: Point) -> bool:
    return ahead(opening.at, opening.outward, p) > TOLERANCE


def viewpoints(state: State, place: Place) -> list[tuple[Point, Opening | None]]:
    """Where a figure's sight lines start: its centre if outdoors, and the middle of each opening it looks out of."""
    points: list[tuple[Point, Opening | None]] = [] if place.building is not None else [(place.at, None)]
    for opening in place.openings:
        looks = opening.twin is None and (place.building is not None or opening.kind == "loophole")
        if looks and state.layout.is_open(opening):
            points.append((opening.at, opening))
    return points


def looks_out(place: Place, opening: Opening | None, p: Point) -> bool:
    """Whether p lies beyond the wall that holds the opening. A loophole works from both sides."""
    if opening is None:
        return True
    side = ahead(opening.at, opening.outward, p)
    return -side > TOLERANCE if place.building is None and is_beyond(opening, place.at) else side > TOLERANCE


def is_clear(state: State, eye: Place, mark: Place, a: Point, b: Point, lobbed: bool) -> bool:
    if b[0] < a[0] or (b[0] == a[0] and b[1] < a[1]):
        a, b = b, a  # so that rounding can't make sight one-sided
    for building in state.table.building_index.near(a, b):
        if blocks(state, building, a, b):
            return False
    for piece in state.table.screen_index.near(a, b):
        if (piece.high or piece.sections or not lobbed) and _screens(state, piece, eye, mark, a, b):
            return False
    return True


def _screens(state: State, piece: Piece, eye: Place, mark: Place, a: Point, b: Point) -> bool:
    if piece.area is not None:  # 4.5: it blocks only between two that are both off it
        if not piece.area.spans(a, b) or (piece.sections and not state.layout.walls_in(piece)):
            return False
        on = [part for part in piece.joins or [piece] if not part.sections]  # a patch is no more than what it joins
        return not any(part.is_in(eye.at) or part.is_in(mark.at) for part in on)
    for inches in piece.outline.crossings(a, b):
        p = toward(a, b, inches)
        if any(opening.at in (a, b) and opening.distance(p) < 3.0 * HAIR for opening in piece.openings):
            continue  # another stroke of the palisade whose loophole he looks through
        gate = piece.gate_at(p)
        if (gate is None or not state.layout.is_open(gate)) and not _sees_over(state, piece, eye, mark, p):
            return True
    return False


def _sees_over(state: State, palisade: Piece, eye: Place, mark: Place, crossing: Point) -> bool:
    """4.5: an upper floor looks over it, but not at one who stands close behind it."""
    if not (eye.level or mark.level):
        return False
    low = mark if eye.level else eye
    return low.level > 0 or not stands_by(palisade, crossing, low, state.book.cover.from_above)
