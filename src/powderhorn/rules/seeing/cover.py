"""Section 3: the cover that the ground gives along a clear sight line."""

from typing import Final

from powderhorn.geometry.plane import TOLERANCE, Point, distance, distance_to_segment, tangent_points, toward, within
from powderhorn.geometry.seams import HAIR, SHORTFALL, stretch_from
from powderhorn.geometry.spans import NO_SPANS, Span, total, without
from powderhorn.model.rulebook import better_cover
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.state import Figure, State
from powderhorn.model.table import Place, Sightline

_SAME_ROOM: Final = Sightline(True, "none", "7.5", 0.0, None)
_ONE_CROSSING: Final = 0.25  # inches along a sight line


def cover_along(state: State, eye: Place, mark: Place, a: Point, b: Point, through: Opening | None) -> Sightline:
    """3.3: the best of the area that the target stands in and the pieces that the line a-b crosses."""
    from_above = eye.high or mark.high  # 4.5
    line = Sightline(True, "none", "4.5" if from_above else "3.3", 0.0, through)
    thicket = NO_SPANS
    for piece in state.table.piece_index.near(a, b):
        if piece.cover == "none":
            continue
        if piece.area is None:
            if better_cover(piece.cover, line.cover):
                _add_obstacle(state, line, piece, eye, mark, a, b)
            continue
        spans = piece.area.spans(a, b)
        if spans and piece.cover != "light":
            spans = [(start - SHORTFALL, end + SHORTFALL) for start, end in spans] if piece.joins else spans
            thicket = thicket + spans if thicket else spans
        if not spans and not mark.areas:
            continue
        bridged = piece.bridged
        if mark.areas and piece in mark.areas and not (bridged and any(area.paved for area in mark.areas)):
            _add_piece(state, line, piece, "3.1")
        elif spans and piece.covers_behind and not from_above and not (bridged and _all_paved(state, spans, a, b)):
            if eye.areas and _is_lookers_own(state, piece, spans, eye, a, b):
                _lookers_own(line)
            else:
                _add_piece(state, line, piece, "3.3")
    for building in mark.beside:
        if any(blocks(state, building, a, side) for side in tangent_points(a, mark.at, mark.radius)):
            improve(line, building.rules.cover, "3.5")
    if state.layout.ruins:
        thicket = thicket + _add_ruins(state, line, mark, a, b, from_above)
    line.thicket = total(thicket) if thicket else 0.0
    return line


def across_room(state: State, building: Building, eye: Place, mark: Place) -> Sightline:
    """7.5: no cover, but for the ruins of a section between them."""
    if not state.layout.ruins or len(building.sections) == 1:
        return _SAME_ROOM
    line = Sightline(True, "none", "7.5", 0.0, None)
    line.thicket = total(_add_ruins(state, line, mark, eye.at, mark.at, False))
    return line


def _all_paved(state: State, spans: list[Span], a: Point, b: Point) -> bool:
    for road in state.table.piece_index.near(a, b):
        if road.paved and road.area is not None:
            spans = without(spans, road.area.spans(a, b, True))
    return not spans


def _is_lookers_own(state: State, piece: Piece, spans: list[Span], eye: Place, a: Point, b: Point) -> bool:
    """3.4: he stands in it, and the line is soon out of it."""
    stands_in = False
    for area in eye.areas:
        stands_in = stands_in or area.whole is piece.whole
        for part in piece.joins:
            stands_in = stands_in or area.whole is part.whole
    if not stands_in:
        return False
    out = spans[-1][1]
    if len(piece.whole) > 1:
        for part in state.table.piece_index.near(a, b):
            if part.whole is piece.whole and part.area is not None:
                out = max([out] + [span[1] for span in part.area.spans(a, b)])
    return within(out + distance(eye.at, a) - (SHORTFALL if piece.joins else 0.0), state.book.cover.own_area)


def improve(line: Sightline, cover: str, rule: str) -> None:
    if better_cover(cover, line.cover):
        line.cover = cover
        line.rule = rule


def _add_piece(state: State, line: Sightline, piece: Piece, rule: str) -> None:
    if better_cover(piece.cover, line.cover):
        improve(line, piece.cover, rule if piece.cover == state.book.terrain[piece.kind].cover else "3.2")


def _lookers_own(line: Sightline) -> None:
    if line.cover == "none":
        line.rule = "3.4"


def _add_obstacle(state: State, line: Sightline, piece: Piece, eye: Place, mark: Place, a: Point, b: Point) -> None:
    crossings = piece.outline.crossings(a, b)
    if not crossings or any(part.area is None and _crossed_near(part, a, b, crossings[0]) for part in piece.joins):
        return  # a patch adds nothing to a line that is crossed beside it
    rules = state.book.cover
    points = [toward(a, b, inches) for inches in crossings]
    if (eye.high or mark.high) and not any(stands_by(piece, p, mark, rules.from_above) for p in points):  # 4.5
        return
    once = crossings[-1] - crossings[0] <= _ONE_CROSSING  # not a pen's far side
    own = once and stands_by(piece, points[0], eye, rules.own_obstacle)
    if own and not stands_by(piece, points[0], mark, rules.own_obstacle):
        _lookers_own(line)
    else:
        _add_piece(state, line, piece, "3.1")


def _crossed_near(piece: Piece, a: Point, b: Point, inches: float) -> bool:
    return any(abs(other - inches) <= _ONE_CROSSING for other in piece.outline.crossings(a, b))


def stands_by(piece: Piece, crossing: Point, place: Place, inches: float) -> bool:
    """3.4: so near the stretch of an obstacle that runs on from the crossing without a corner."""
    reach = inches + place.radius
    if within(distance(crossing, place.at), reach):
        return True
    parts = [part for each in piece.joins or [piece] if each.area is None for part in each.whole if not part.joins]
    if not any(within(part.distance(place.at), reach) for part in parts):
        return False
    segments = [segment for part in parts for segment in part.outline.segments]
    gaps = [distance_to_segment(crossing, a, b) for a, b in segments]
    nearest = min(gaps)
    return any(
        within(distance_to_segment(place.at, a, b), reach)
        for i, gap in enumerate(gaps)
        if within(gap, nearest)
        for a, b in stretch_from(segments, i)
    )


def _add_ruins(state: State, line: Sightline, mark: Place, a: Point, b: Point, from_above: bool) -> list[Span]:
    """7.10. Returns the stretches that count as a thicket (4.3)."""
    ruins = state.layout.ruins
    seams = [seam for seam in state.table.screen_index.near(a, b) if seam.sections and seam.area is not None]
    on_seams = [s for seam in seams if seam.area is not None and seam.area.spans(a, b) for s in seam.sections]
    thicket: list[Span] = []
    for building in state.table.building_index.near(a, b):
        inside = building.box.span(a, b, TOLERANCE) is not None
        for section in building.sections:
            if section.index not in ruins or not (inside or section.index in on_seams):
                continue
            span = section.box.span(a, b, -1e-9 if inside else -HAIR)
            if span is None or span[1] - span[0] <= 2.0 * TOLERANCE:
                continue
            if better_cover(building.rules.ruins_cover, "light"):
                thicket.append(span)
            if not from_above or within(section.box.distance(mark.at) - mark.radius, state.book.cover.from_above):
                improve(line, building.rules.ruins_cover, "7.10")
    return thicket


def blocks(state: State, building: Building, a: Point, b: Point) -> bool:
    """Whether the line passes through what still stands of a building."""
    if building.box.span(a, b, TOLERANCE) is None:
        return False
    ruins = state.layout.ruins
    for section in building.sections:
        span = None if section.index in ruins else section.box.span(a, b, -1e-9)
        if span is not None and span[1] - span[0] > 2.0 * TOLERANCE:
            return True
    return False


def cover_of(state: State, target: Figure, line: Sightline) -> str:
    """The line's cover, or his boat's (5.6)."""
    if target.boat < 0:
        return line.cover
    sides = state.boats[target.boat].spec.kind.cover
    return sides if better_cover(sides, line.cover) else line.cover


def least_cover(place: Place) -> str:
    """What the ground that he stands on gives him against every looker outdoors or in another building."""
    cover = "none"
    if place.building is None and not place.openings:
        for area in place.areas:
            if not area.bridged and better_cover(area.cover, cover):
                cover = area.cover
    return cover


def in_area_of_cover(place: Place) -> bool:
    return place.building is None and any(area.cover != "none" for area in place.areas)
