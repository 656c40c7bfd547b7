"""Section 3: the cover that the ground gives along a clear sight line."""

from powderhorn.geometry.plane import TOLERANCE, Point, distance, tangent_points, within
from powderhorn.geometry.spans import NO_SPANS, total
from powderhorn.model.rulebook import better_cover
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.state import Figure, State
from powderhorn.model.table import Place, Sightline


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
            thicket = thicket + spans if thicket else spans
        if mark.areas and piece in mark.areas:
            if piece.covers_behind or not any(area.paved for area in mark.areas):  # on a bridge is not in a stream
                _add_piece(state, line, piece, "3.1")
        elif spans and piece.covers_behind and not from_above:
            if (
                eye.areas
                and piece in eye.areas
                and within(spans[-1][1] + distance(eye.at, a), state.book.cover.own_area)
            ):
                _lookers_own(line)
            else:
                _add_piece(state, line, piece, "3.3")
    line.thicket = total(thicket) if thicket else 0.0
    for building in mark.beside:
        if any(blocks(state, building, a, side) for side in tangent_points(a, mark.at, mark.radius)):
            improve(line, building.rules.cover, "3.5")
    if state.layout.ruins:
        _add_ruins(state, line, mark, a, b, from_above)
    return line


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
    crossings = len(piece.outline.crossings(a, b))
    if not crossings:
        return
    rules = state.book.cover
    from_target = piece.distance(mark.at) - mark.radius
    if (eye.high or mark.high) and not within(from_target, rules.from_above):  # 4.5
        return
    own = crossings == 1 and within(piece.distance(eye.at) - eye.radius, rules.own_obstacle)  # not a pen's far side
    if own and not within(from_target, rules.own_obstacle):
        _lookers_own(line)
    else:
        _add_piece(state, line, piece, "3.1")


def _add_ruins(state: State, line: Sightline, mark: Place, a: Point, b: Point, from_above: bool) -> None:
    """7.10"""
    for building in state.table.building_index.near(a, b):
        for section in building.sections:
            if section.index not in state.layout.ruins or section.box.span(a, b, TOLERANCE) is None:
                continue
            if not from_above or within(section.box.distance(mark.at) - mark.radius, state.book.cover.from_above):
                improve(line, building.rules.ruins_cover, "7.10")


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
            if area.covers_behind and better_cover(area.cover, cover):
                cover = area.cover
    return cover


def in_area_of_cover(place: Place) -> bool:
    return place.building is None and any(area.cover != "none" for area in place.areas)
