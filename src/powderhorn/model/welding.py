"""3.6: scenery that touches, overlaps or misses by a hair is made one, so that no rule need know how it was drawn.

Like lines and strips are joined end to end. Every other joint gets a patch that reaches a little into both pieces.
"""

from typing import Final

from powderhorn.geometry.index import Index
from powderhorn.geometry.paths import path_length
from powderhorn.geometry.plane import (
    Point,
    ahead,
    bounds_of,
    direction,
    distance,
    middle,
    nearest_on_segment,
    ring,
    shifted,
    toward,
    within,
)
from powderhorn.geometry.seams import HAIR, LAP, Edge, chains, links, meeting_edges, patch, seam_strip
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.model.rulebook import GOINGS, TerrainKind, better_cover
from powderhorn.model.scenery import Building, Opening, Piece

_WALLS: Final = TerrainKind("area", "none", "impassable", True, True, False, False, False)
_OWN_LOOP: Final = 1.0  # inches along a line, after which it may come back to meet itself
_PROBES: Final = 32


def weld(pieces: list[Piece], buildings: list[Building], width: float, depth: float) -> list[Piece]:
    """What the rules see in place of the pieces."""
    parts = _chained(_without_copies(pieces), width, depth)
    parts += _elbows(parts, width, depth)
    walls: list[Piece] = []
    for building in buildings:
        for section in building.sections:
            walls.append(_area(building.id, "building", _WALLS, Polygon(section.box.corners)))
            walls[-1].sections = [section.index]
            walls[-1].openings = building.openings  # a door may reach into the next section
    return parts + _Joints(parts + walls, width, depth).patches()


def _without_copies(pieces: list[Piece]) -> list[Piece]:
    """Many pieces that meet in one place would otherwise cost the square of their number."""
    kept: list[Piece] = []
    seen: set[tuple[str, TerrainKind, tuple[Point, ...], tuple[int, ...]]] = set()
    for piece in pieces:
        key = piece.kind, piece.agreed, tuple(piece.outline.points), tuple(piece.sections)
        if piece.openings or key not in seen:
            kept.append(piece)
        if not piece.openings:
            seen.add(key)
    return kept


def _area(name: str, kind: str, agreed: TerrainKind, area: Polygon) -> Piece:
    return Piece(name, kind, agreed, area.outline, area)


def _alike(one: Piece, other: Piece) -> bool:
    return one.kind == other.kind and one.agreed == other.agreed and (one.area is None) == (other.area is None)


def _strip(like: Piece, course: Polyline) -> Piece:
    piece = _area(like.id, like.kind, like.agreed, course.widened(like.breadth))
    piece.course, piece.breadth = course, like.breadth
    return piece


def _chained(pieces: list[Piece], width: float, depth: float) -> list[Piece]:
    """In the order in which they were drawn."""
    groups: dict[tuple[str, TerrainKind, float], list[int]] = {}
    for i, piece in enumerate(pieces):
        if piece.area is None or piece.course is not None:
            groups.setdefault((piece.kind, piece.agreed, piece.breadth), []).append(i)
    made = [[piece] for piece in pieces]
    for (_kind, _agreed, breadth), numbers in groups.items():
        lines = [pieces[i].course or pieces[i].outline for i in numbers]
        for members, points in chains(lines, breadth > 0.0, width, depth):
            drawn = sorted([numbers[member] for member in members])
            line, first = Polyline(points), pieces[drawn[0]]
            for i in drawn:
                made[i] = []
            if breadth:
                made[drawn[0]] = _strips(first, line)
            else:
                made[drawn[0]] = [Piece(first.id, first.kind, first.agreed, line, None)]
                made[drawn[0]][0].openings = [opening for i in drawn for opening in pieces[i].openings]
    return [piece for each in made for piece in each]


def _strips(like: Piece, course: Polyline) -> list[Piece]:
    """One that lay over itself would have a hole there, so it is taken a reach at a time."""
    whole = _strip(like, course)
    if whole.area is not None and not (course.closed or whole.area.crosses_itself()):
        return [whole]
    return [_strip(like, Polyline([a, b])) for a, b in course.segments]


def _elbows(parts: list[Piece], width: float, depth: float) -> list[Piece]:
    """Two strips that meet at an angle, and are still two, leave a wedge open on the outside of the bend."""
    ends: list[tuple[Piece, Point, Point]] = []
    for part in parts:
        if part.course is not None:
            points = part.course.points
            ends += [(part, points[0], points[1]), (part, points[-1], points[-2])]
    index = Index(list(range(len(ends))), [(p[0], p[1], p[0], p[1]) for _part, p, _before in ends], width, depth)
    elbows: list[Piece] = []
    for i, (part, at, before) in enumerate(ends):
        for j in index.near(at, at, 2.0 * HAIR):
            other, start, after = ends[j]
            if j > i and _alike(part, other) and within(distance(at, start), HAIR):
                wedge = _wedge(before, middle([at, start]), after, min(part.breadth, other.breadth) / 2.0)
                if wedge is not None:
                    elbows.append(_area(part.id, part.kind, part.agreed, wedge))
    return elbows


def _wedge(before: Point, at: Point, after: Point, half: float) -> Polygon | None:
    way, onward = direction(before, at), direction(at, after)
    bend = Polyline([shifted(at, way, -1.0), at, shifted(at, onward, 1.0)]).widened(2.0 * half).points
    if len(bend) < 6 or not -0.999 < ahead((0.0, 0.0), way, onward) < 1.0 - 1e-6:
        return None
    outer = bend[:3] if ahead(at, way, bend[1]) > 0.0 else bend[3:][::-1]
    return Polygon([at, shifted(outer[0], way, 1.0), outer[1], shifted(outer[2], onward, -1.0)])


def _weaker(one: TerrainKind, other: TerrainKind) -> TerrainKind:
    return TerrainKind(
        one.shape,
        other.cover if better_cover(one.cover, other.cover) else one.cover,
        one.going if GOINGS.index(one.going) < GOINGS.index(other.going) else other.going,
        one.blocks_sight and other.blocks_sight,
        one.covers_behind and other.covers_behind,
        one.paved and other.paved,
        one.navigable and other.navigable,
        one.high and other.high,
    )


def _matters(agreed: TerrainKind) -> bool:
    return agreed.cover != "none" or agreed.going != "open" or agreed.blocks_sight or agreed.paved or agreed.high


def _bars(piece: Piece) -> bool:
    """Whether a line that ends on it must leave no way between them."""
    return piece.area is None or piece.blocks_sight or piece.going in ("obstacle", "impassable")


def _clockwise(piece: Piece) -> Polyline:
    backward = piece.area is not None and piece.area.signed_area() < 0.0
    return Polyline(piece.outline.points[::-1]) if backward else piece.outline


def _unite(one: Piece, other: Piece) -> None:
    if one.whole is not other.whole:
        kept, added = (one.whole, other.whole) if len(one.whole) >= len(other.whole) else (other.whole, one.whole)
        kept += added
        for piece in added:
            piece.whole = kept


def _have_a_seam(one: Piece, other: Piece) -> bool:
    """Whether they are two areas that have something in common, which a gap between them would lack."""
    if one is other or one.area is None or other.area is None:
        return False
    agreed = _weaker(one.agreed, other.agreed)
    return agreed.blocks_sight or agreed.going == "impassable" if one.sections or other.sections else _matters(agreed)


def _between(one: Piece, other: Piece, shape: Polygon) -> Piece:
    agreed = _weaker(one.agreed, other.agreed)
    piece = _area(one.id, one.kind if agreed.cover == one.cover and not one.sections else other.kind, agreed, shape)
    piece.sections = one.sections + other.sections
    return piece


def _strips_between(one: Piece, other: Piece, edges: list[tuple[Edge, Edge]]) -> list[Piece]:
    shapes = [seam_strip(first, second) for first, second in edges] if _have_a_seam(one, other) else []
    return [_between(one, other, shape) for shape in shapes if shape is not None]


def _share_gates(one: Piece, other: Piece, patches: list[Piece]) -> None:
    """A gate or a loophole goes through every stroke of palisade that lies along it."""
    for near, far in [(one, other), (other, one)]:
        if far.blocks_sight or far.going == "impassable":
            far.openings = far.openings + [o for o in near.openings if o not in far.openings and _lies_along(o, far)]
    for piece in patches:
        piece.openings = [opening for opening in one.openings if opening in other.openings]


def _lies_along(opening: Opening, line: Piece) -> bool:
    for a, b in line.outline.segments:
        parallel = abs(ahead(a, opening.outward, b)) < 0.2 * distance(a, b)
        if parallel and opening.spans(nearest_on_segment(opening.at, a, b)):
            return True
    return False


class _Joints:
    def __init__(self, parts: list[Piece], width: float, depth: float) -> None:
        self.parts = parts
        self.pairs: dict[tuple[int, int], list[tuple[Edge, Edge]]] = {}
        for one, other in meeting_edges([_clockwise(part) for part in parts], width, depth):
            first, second = parts[one.outline], parts[other.outline]
            if not (first.sections and second.sections and first.id == second.id):
                self.pairs.setdefault((one.outline, other.outline), []).append((one, other))
        self.strips = {
            pair: _strips_between(parts[pair[0]], parts[pair[1]], edges) for pair, edges in self.pairs.items()
        }
        filled = parts + [strip for strips in self.strips.values() for strip in strips]
        self.index = Index(filled, [piece.bounds for piece in filled], width, depth)

    def patches(self) -> list[Piece]:
        patches: list[Piece] = []
        for (i, j), edges in self.pairs.items():
            one, other = self.parts[i], self.parts[j]
            if one.area is None or other.area is None:
                made = self._for_a_line(one, other, edges) if one.area is None else self._for_a_line(other, one, edges)
            else:
                made = self.strips[i, j] + self._for_corners(one, other, edges)
            if one.area is None and other.area is None:
                _share_gates(one, other, made)
            if _alike(one, other):
                _unite(one, other)
            for piece in made:
                piece.joins = [one, other]
                if _alike(one, other):
                    _unite(one, piece)
            patches += made
        for part in self.parts:  # one that lies wholly inside another meets none of its edges
            corner = part.outline.points[0]
            for other in self.index.near(corner, corner):
                if other.area is not None and _alike(part, other) and other.area.encloses(corner) and not other.joins:
                    _unite(part, other)
        return _without_copies(patches)

    def _for_a_line(self, line: Piece, other: Piece, edges: list[tuple[Edge, Edge]]) -> list[Piece]:
        """A small ring at each joint: whatever passes through the joint crosses it."""
        agreed = line.agreed if other.area is not None else _weaker(line.agreed, other.agreed)
        if not (_bars(other) and _matters(agreed)):
            return []
        kind = line.kind if agreed.cover == line.cover else other.kind
        joints = _apart(
            [link for one, two in edges if line is not other or _loops(line, one, two) for link in links(one, two)]
        )
        for near, far in [] if line is other else [(line, other), (other, line)]:
            # Or a figure could turn aside in a gateway, and go along between the two.
            jambs = [jamb for opening in near.openings if opening.admits for jamb in opening.jambs]
            joints += [(p, far.outline.nearest(p)) for p in jambs if within(far.outline.distance(p), HAIR)]
        return [Piece(line.id, kind, agreed, patch(p, q).outline, None) for p, q in joints]

    def _for_corners(self, one: Piece, other: Piece, edges: list[tuple[Edge, Edge]]) -> list[Piece]:
        if not _have_a_seam(one, other):
            return []
        agreed, joints = _weaker(one.agreed, other.agreed), [link for a, b in edges for link in links(a, b)]
        return [_between(one, other, patch(p, q)) for p, q in _apart(joints) if self._is_open(p, q, agreed)]

    def _is_open(self, p: Point, q: Point, agreed: TerrainKind) -> bool:
        """Whether a line could pass between two corners, or a corner and a side, or a figure stand in neither."""
        at = middle([p, q])
        near = [part for part in self.index.near(at, at, 3.0 * LAP) if _weaker(agreed, part.agreed) == agreed]
        areas = [part.area for part in near if part.area is not None]
        if any(area.contains(at) for area in areas):
            return False
        if not any(within(area.distance(at), 0.0) for area in areas):
            return True
        probes = ring(at, 2.0 * LAP, _PROBES, 180.0 / _PROBES)
        inside = [any(area.encloses(probe) for area in areas) for probe in probes]
        ways_out = len([i for i in range(_PROBES) if inside[i - 1] and not inside[i]])
        return ways_out != 1  # with one, it is an ordinary point of the common outline


def _loops(line: Piece, one: Edge, other: Edge) -> bool:
    """Whether two edges of one line are far apart along it."""
    points = line.outline.points
    between = path_length(points[one.number + 1 : other.number + 1])
    round_the_back = path_length(points[other.number + 1 :]) + path_length(points[: one.number + 1])
    return between > _OWN_LOOP and not (line.outline.closed and round_the_back <= _OWN_LOOP)


def _apart(joints: list[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
    """Two edges that share a corner find the same joint."""
    kept: dict[tuple[int, int, int, int], tuple[Point, Point]] = {}
    for p, q in joints:
        kept.setdefault((round(p[0] * 500.0), round(p[1] * 500.0), round(q[0] * 500.0), round(q[1] * 500.0)), (p, q))
    return list(kept.values())


def share_openings(buildings: list[Building], shut: set[int], width: float, depth: float) -> None:
    """7.2: an opening in a wall that two buildings share is one opening of both, whichever it was drawn in."""
    index = Index(buildings, [building.box.bounds for building in buildings], width, depth)
    for opening in [opening for building in buildings for opening in building.openings]:
        beyond = shifted(opening.at, opening.outward, HAIR + LAP)
        for other in index.near(beyond, beyond) if opening.twin is None else []:
            span = other.box.span(opening.at, beyond)
            if other.index == opening.building or span is None or opening.level >= other.levels:
                continue
            twin = _twin_in(other, opening, toward(opening.at, beyond, span[0]))
            opening.twin, twin.twin = twin, opening
            opening.index = twin.index = twin.index if twin.index in shut else opening.index
            break


def merge_gates(pieces: list[Piece], shut: set[int], width: float, depth: float) -> None:
    """3.6: a gate that was drawn in two overlapping strokes is one, to open and to pay for."""
    gates = [gate for piece in pieces for gate in piece.openings if gate.admits]
    index = Index(gates, [bounds_of([gate.jambs[0], gate.jambs[1]], HAIR) for gate in gates], width, depth)
    for gate in sorted(gates, key=lambda each: each.index not in shut):  # one that starts shut shuts both
        for other in index.near(gate.at, gate.at, gate.width / 2.0):
            if gate.spans(other.at) or other.spans(gate.at):
                other.index = gate.index


def _twin_in(building: Building, opening: Opening, at: Point) -> Opening:
    for other in building.openings:
        overlaps = other.distance(at) < opening.width / 2.0 and ahead((0.0, 0.0), other.outward, opening.outward) < 0.0
        if overlaps and other.level == opening.level and other.twin is None:
            return other
    inward = (-opening.outward[0], -opening.outward[1])
    twin = Opening(opening.index, opening.kind, at, inward, opening.width, opening.level, building.rules)
    twin.drawn = False
    building.add_opening(twin)
    return twin
