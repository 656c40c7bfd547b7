"""Where on a table a figure could ever get to, given time enough and no enemy.

The outlines of barriers cut the table into faces. The referee's own ground then says, of a short step over a bank,
a bridge's end or a sill, whether two faces are one region.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

from powderhorn.formats.warnings.faces import Cell, Divider, Faces, Groups, WorkBudget
from powderhorn.geometry.box import Box
from powderhorn.geometry.paths import NUDGE
from powderhorn.geometry.plane import TOLERANCE, Point, direction, right_of, ring, shifted, toward
from powderhorn.geometry.seams import HAIR
from powderhorn.geometry.shapes import Polyline
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.scenery import Opening, Piece
from powderhorn.model.table import EDGES, Layout
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.turn.deployment import set_out

Step = tuple[Point, Point, int, int]  # its ends, and their faces
_MARGIN = HAIR - 0.0005  # nobody slips between a piece and the table's edge
_STRIDES = (NUDGE, HAIR + NUDGE, 2 * HAIR + 2 * NUDGE)  # the longer ones clear a welded gap (3.6)
_SHARES = (0.5, 0.02, 0.98)


class Region:
    """Faces between which one kind of figure can go."""

    def __init__(self) -> None:
        self.faces: set[int] = set()
        self.cells: list[Cell] = []

    @cached_property
    def area(self) -> float:
        return sum(cell.area for cell in self.cells)


def _kind(piece: Piece) -> str:
    if piece.area is None:
        return "wall" if piece.blocks_sight else "bars"
    return "bank" if piece.going == "impassable" else "crossing"


class Regions:
    """Any method raises TooMuchWorkError once the allowance is spent."""

    def __init__(self, scenario: Scenario, allowance: WorkBudget) -> None:
        self.table = scenario.table
        self.allowance = allowance
        self.state = set_out(scenario)
        self.state.layout = Layout(frozenset(), frozenset())  # whatever is shut can be opened
        self.plane = Faces(self._lines(), allowance)
        self._regions: dict[bool, dict[int, Region]] = {}
        self._entrances: dict[tuple[bool, str], dict[Region, list[Point]]] = {}

    def at(self, spec: UnitSpec, p: Point) -> Region | None:
        """None where he could never be."""
        face = self.plane.at(p)
        return None if face is None else self._of(spec).get(face)

    def under(self, spec: UnitSpec, p: Point) -> Region | None:
        """For a figure that was put there, who may be on the very bank or the very edge."""
        p = self.table.clamp(p, HAIR)
        return self.at(spec, p) or next(filter(None, (self.at(spec, near) for near in ring(p, NUDGE, 8))), None)

    def has_footing(self, spec: UnitSpec, p: Point, level: int = 0) -> bool:
        self._pay_for(p)
        return scenery_fault(self.state, p, level, spec.profile.radius, spec.profile.cavalry) is None

    def is_indoors(self, region: Region) -> bool:
        return all(self._grounds[face] == "room" for face in region.faces)

    def comes_within(self, region: Region, p: Point, inches: float) -> bool:
        if self.plane.at(p) in region.faces:
            return True
        for cell in region.cells:
            self.allowance.spend(10)
            if cell.border_distance(p) <= inches:
                return True
        return False

    def on_edge(self, spec: UnitSpec, edge: str) -> dict[Region, list[Point]]:
        """Those that can be walked into from beyond an edge, or left by it, with some points where."""
        key = (spec.profile.cavalry, edge)
        if key not in self._entrances:
            ground = Ground(self.state, spec, [])
            points = [c.along(line, 0.5) for c in self.plane.cells for line in c.lines if line.kind == edge]
            points += [opening.at for opening in self.table.openings if self._is_by(edge, opening)]
            found: dict[Region, list[Point]] = {}
            for p in points:
                inside = self.table.on_edge(edge, p, HAIR + NUDGE)
                region = self.at(spec, inside)
                if region is not None and self._allows(ground, self.table.on_edge(edge, p, -NUDGE), inside):
                    found.setdefault(region, []).append(inside)
            self._entrances[key] = found
        return self._entrances[key]

    def may_see(self, region: Region, p: Point) -> bool:
        """False only if blind walls lie all the way between, with no height on either side to look over them from."""
        face, views = self.plane.at(p), self._views
        if face is None:
            return True
        self.allowance.spend(len(region.faces))
        mine = {views.of(each) for each in region.faces}
        return views.of(face) in mine or not self._heights.isdisjoint({views.of(face), *mine})

    def _is_by(self, edge: str, opening: Opening) -> bool:
        return opening.admits and opening.distance(self.table.on_edge(edge, opening.at)) <= 2 * HAIR

    def _lines(self) -> Iterator[Divider]:
        table = self.table
        frame = Box(table.centre, table.width - 2 * _MARGIN, table.depth - 2 * _MARGIN).corners
        for i, edge in enumerate(EDGES):
            yield Divider(frame[i], frame[(i + 1) % 4], edge)
        outlines = [(Polyline([*b.box.corners, b.box.corners[0]]), "wall") for b in table.buildings]
        for piece in table.piece_index.near((0.0, 0.0), (table.width, table.depth)):
            nearby = table.barrier_index.near(piece.bounds[:2], piece.bounds[2:], HAIR) if piece.paved else []
            bridges = any(other.area is not None for other in nearby)
            if piece.going == "impassable" or (piece.area is not None and (piece.navigable or bridges)):
                outlines.append((piece.outline, "crossing" if bridges and piece.area is not None else _kind(piece)))
        self.allowance.spend(5 * sum(len(outline.segments) for outline, _each in outlines))
        for outline, kind in outlines:
            yield from (Divider(a, b, kind) for a, b in outline.segments)

    @cached_property
    def _grounds(self) -> list[str]:
        return [self._ground_at(face[0].middle) for face in self.plane.faces]

    def _ground_at(self, p: Point) -> str:
        """`shallows` are for both feet and boats: a ford, or under a bridge."""
        if not self.table.holds(p, _MARGIN):
            return "off"
        if self.table.building_at(p) is not None:
            return "room"
        self._pay_for(p)
        areas = [piece for piece in self.table.piece_index.near(p, p) if piece.area and piece.area.encloses(p)]
        barriers = [piece for piece in areas if piece.going == "impassable"]
        if not barriers or any(piece.paved for piece in areas):
            return "shallows" if any(piece.navigable for piece in areas) else "land"
        return "water" if all(piece.navigable for piece in barriers) else "barred"

    def _pay_for(self, p: Point) -> None:
        self.allowance.spend(30 + sum(5 + len(piece.outline.points) for piece in self.table.piece_index.near(p, p, 1)))

    def _allows(self, ground: Ground, a: Point, b: Point) -> bool:
        self._pay_for(a)
        self._pay_for(b)
        return ground.straight_penalties(a, b, 0) is not None

    def _across(self, p: Point, way: Point, strides: tuple[float, ...]) -> Iterator[Step]:
        for stride in strides:
            a, b = shifted(p, way, -stride), shifted(p, way, stride)
            one, other = self.plane.at(a), self.plane.at(b)
            if one is not None and other is not None and one != other:
                over = stride + 2 * TOLERANCE  # a wall at the very end of a step would not bar it
                yield shifted(p, way, -over), shifted(p, way, over), one, other

    def _over(self, kind: str, shares: tuple[float, ...], strides: tuple[float, ...]) -> Iterator[Step]:
        for cell in self.plane.cells:
            line = cell.lines[0]
            for share in shares if line.kind == kind else ():
                yield from self._across(cell.along(line, share), right_of(direction(line.a, line.b)), strides)

    def _through(self, opening: Opening) -> Iterator[Step]:
        for share in _SHARES:
            yield from self._across(toward(*opening.jambs, opening.width * share), opening.outward, _STRIDES)

    @cached_property
    def _steps(self) -> list[Step]:
        """Wherever a figure might pass from one face to another."""
        sills = [step for opening in self.table.openings if opening.admits for step in self._through(opening)]
        return [*sills, *self._over("bank", (0.5,), _STRIDES[:2]), *self._over("crossing", _SHARES, _STRIDES)]

    def _joined(self, faces: set[int], allows: Callable[[Step], bool]) -> Groups:
        groups = Groups(len(self.plane.faces))
        for step in self._steps:
            one, other = step[2:]
            if one in faces and other in faces and groups.of(one) != groups.of(other) and allows(step):
                groups.join(one, other)
        return groups

    def _rowed(self, afloat: Ground) -> set[int]:
        """The waters that have a boat on them. It is taken to fit wherever there is water, and to be anybody's."""
        waters = {face for face, ground in enumerate(self._grounds) if ground in ("water", "shallows")}
        groups = self._joined(waters, lambda step: self._allows(afloat, *step[:2]))
        moorings = [self.plane.at(boat.at) for boat in self.state.boats]
        rowed = {groups.of(face) for face in moorings if face is not None}
        return {face for face in waters if groups.of(face) in rowed}

    def _of(self, spec: UnitSpec) -> dict[int, Region]:
        rider = spec.profile.cavalry
        if rider not in self._regions:
            ashore, afloat = Ground(self.state, spec, []), Ground(self.state, spec, [])
            afloat.hull = Box(self.table.centre, self.table.width, self.table.depth)
            rowed = self._rowed(afloat) if self.state.boats and not rider else set()
            fit = ("land", "shallows") if rider else ("land", "shallows", "room")
            faces = rowed | {face for face, ground in enumerate(self._grounds) if ground in fit}
            groups = self._joined(
                faces, lambda step: self._allows(ashore if rowed.isdisjoint(step[2:]) else afloat, *step[:2])
            )
            regions = {groups.of(face): Region() for face in faces}
            for face in sorted(faces):
                regions[groups.of(face)].faces.add(face)
                regions[groups.of(face)].cells += self.plane.faces[face]
            self._regions[rider] = {face: regions[groups.of(face)] for face in faces}
        return self._regions[rider]

    @cached_property
    def _views(self) -> Groups:
        """Faces that no blind wall parts."""
        steps = [step for kind in ("bank", "crossing", "bars") for step in self._over(kind, (0.5,), _STRIDES[:1])]
        steps += [step for opening in self.table.openings for step in self._through(opening)]
        groups = Groups(len(self.plane.faces))
        for _a, _b, one, other in steps:
            if "off" not in (self._grounds[one], self._grounds[other]):
                groups.join(one, other)
        return groups

    @cached_property
    def _heights(self) -> set[int]:
        """The views that have a hill or an upper floor (4.5)."""
        points = [p for piece in self.table.pieces if piece.high for p in piece.outline.points]
        points += [building.box.centre for building in self.table.buildings if building.levels > 1]
        faces = [self.plane.at(self.table.clamp(p, HAIR)) for p in points]
        return {self._views.of(face) for face in faces if face is not None}
