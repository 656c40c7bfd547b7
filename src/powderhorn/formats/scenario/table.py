"""Builds a scenario's table, and reports terrain and buildings that can't be."""

from dataclasses import replace

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Overlay, Tables, building_table
from powderhorn.formats.scenario.form import (
    MOST_CORNERS,
    MOST_OPENINGS,
    BuildingForm,
    OpeningForm,
    PieceForm,
    ScenarioForm,
)
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import (
    Point,
    direction,
    distance,
    distance_to_segment,
    nearest_on_segment,
    right_of,
    snap,
)
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.model.rulebook import COVERS, GOINGS, BuildingRules, Rulebook
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.table import Table
from powderhorn.model.welding import merge_gates, share_openings
from powderhorn.wording.language import N_, _

_ON_WALL = 0.05  # how far a typed opening may miss its wall
_OPENINGS = {"door": N_("Door"), "window": N_("Window"), "gate": N_("Gate"), "loophole": N_("Loophole")}
_MOST_SECTIONS = 400
_MOST_SECTIONS_IN_ALL = 20_000


def piece_key(form: PieceForm, index: object) -> str:
    """A piece needs no id, but its name needs a key."""
    return form.id or f"#{index}"


class TableBuilder:
    def __init__(self, form: ScenarioForm, tables: Tables, book: Rulebook, report: Report) -> None:
        self.form = form
        self.tables = tables
        self.book = book
        self.report = report
        self.openings = 0
        self.sections = 0
        self.shut: set[int] = set()

    def build(self) -> Table:
        buildings: list[Building] = []
        for i, form in enumerate(self.form.buildings):
            building = self._building(form, ("buildings", i), buildings)
            if building is not None:
                buildings.append(building)
            else:
                self.report.doubt(("buildings", i, "rect"))
                self.report.excuse({"id": form.id})
        pieces = [self._piece(form, ("terrain", i)) for i, form in enumerate(self.form.terrain)]
        for i, typed in enumerate(self.form.terrain):
            kind = self.book.terrain.get(typed.kind)
            if pieces[i] is None and (kind is None or kind.navigable or kind.paved):  # others may need to stand on it
                self.report.doubt(("terrain", i))
        width, depth = self.form.table
        share_openings(buildings, self.shut, width, depth)
        terrain = [piece for piece in pieces if piece is not None]
        merge_gates(terrain, self.shut, width, depth)
        return Table(width, depth, terrain, buildings)

    def _piece(self, form: PieceForm, where: Where) -> Piece | None:
        report = self.report
        if not report.known((*where, "kind"), form.kind, list(self.book.terrain)):
            if form.area is not None:
                self._outline(form, (*where, "area"))
            return None
        kind = self.book.terrain[form.kind]
        if form.cover is not None and report.known((*where, "cover"), form.cover, list(COVERS)):
            kind = replace(kind, cover=form.cover)
        if form.going is not None and report.known((*where, "going"), form.going, list(GOINGS)):
            kind = replace(kind, going=form.going)
        if form.blocks_sight is not None:
            kind = replace(kind, blocks_sight=form.blocks_sight)
        shape = self._shape(form, kind.shape, where)
        if shape is None:
            return None
        area = shape if isinstance(shape, Polygon) else None
        piece = Piece(
            piece_key(form, where[-1]), form.kind, kind, shape.outline if isinstance(shape, Polygon) else shape, area
        )
        if form.line is not None and form.width is not None:
            piece.course, piece.breadth = Polyline([snap(p) for p in form.line]), form.width
        west, north, east, south = piece.bounds
        off = east < 0 or south < 0 or west > self.form.table[0] or north > self.form.table[1]
        if off and not report.doubtful(("table",)):
            report.add(where, _("This piece lies off the table."))
        solid = kind.blocks_sight or kind.going == "impassable" or report.doubtful(where, "going", "blocks_sight")
        if form.openings and (area is not None or not solid):
            report.add((*where, "openings"), _("Only a palisade has gates and loopholes."))
        rules = self.book.buildings["wood"]
        for i, opening in enumerate(form.openings or []):
            here = (*where, "openings", i)
            if opening.level:
                report.add(here, _("A palisade has no upper level."))
            piece.openings += self._opening(opening, here, opening.at, piece.outline, ["gate", "loophole"], rules)
        self._check_apart(piece.openings, where)
        return piece

    def _shape(self, form: PieceForm, shape: str, where: Where) -> Polygon | Polyline | None:
        given = [key for key in ("area", "line", "width") if getattr(form, key) is not None]
        allowed = {"line": [["line"]], "area": [["area"]], "strip": [["area"], ["line", "width"]]}[shape]
        if given not in allowed:
            causes = {
                "line": _("'{kind}' takes a 'line', and no 'area' or 'width'.", kind=form.kind),
                "area": _("'{kind}' takes an 'area', and no 'line' or 'width'.", kind=form.kind),
                "strip": _("'{kind}' takes either an 'area', or a 'line' and a 'width'.", kind=form.kind),
            }
            unsure = self.report.doubtful(where, "area", "line", "width")
            if not unsure and not self.report.doubtful(("house_rules", "terrain")):
                self.report.add(where, causes[shape])
            return None
        return self._outline(form, (*where, given[0]))

    def _outline(self, form: PieceForm, here: Where) -> Polygon | Polyline | None:
        points = [snap(p) for p in form.area or form.line or []]
        least = 3 if form.area is not None else 2
        if len(set(points)) < least or len(points) > MOST_CORNERS:
            cause = _(
                "'{key}' needs from {low} to {high} different points.", key=here[-1], low=least, high=MOST_CORNERS
            )
            self.report.add(here, cause, "few_points" if len(set(points)) < least else None)
            return None
        if form.area is None:
            return Polyline(points) if form.width is None else Polyline(points).widened(form.width)
        area = Polygon(points)
        if area.crosses_itself() or abs(area.signed_area()) < 0.001:
            self.report.add(here, _("This area crosses itself, or is flat. Give its corners in order, once round."))
            return None
        return area

    def _building(self, form: BuildingForm, where: Where, others: list[Building]) -> Building | None:
        report = self.report
        if not report.known((*where, "material"), form.material, list(self.book.buildings)):
            form.material = "wood"  # where its walls are does not depend on it
        if report.doubtful(where, "rect", "turn"):
            return None
        x, y, width, depth = form.rect
        box = Box((x + width / 2, y + depth / 2), width, depth, form.turn or 0.0)
        building = Building(len(others), form.id, box, form.material, self._rules(form, where))
        if max(width, depth) ** 2 / building.rules.section**2 > _MOST_SECTIONS or self.sections > _MOST_SECTIONS_IN_ALL:
            report.add((*where, "rect"), _("This building would have too many sections."))
            return None
        building.size = form.size = form.size or building.size
        building.levels = form.levels
        building.divide(self.sections)
        self.sections += len(building.sections)
        west, north, east, south = box.bounds
        margin = min(west, north, self.form.table[0] - east, self.form.table[1] - south)
        if margin < -0.001 and not report.doubtful(("table",)):
            report.add((*where, "rect"), _("Building '{id}' lies off the table.", id=form.id))
        for other in others:
            if _overlap(box, other.box):
                report.add((*where, "rect"), _("Building '{id}' overlaps '{other}'.", id=form.id, other=other.id))
                break

        def turned(p: Point) -> Point:
            return box.to_table((p[0] - box.centre[0], p[1] - box.centre[1]))

        if form.stairs is not None:
            building.stairs = snap(box.nearest(turned(form.stairs), 0.01))
            if box.inset(turned(form.stairs)) < -0.001:
                report.add((*where, "stairs"), _("The stairs are outside building '{id}'.", id=form.id))
        walls = Polyline([*box.corners, box.corners[0]][::-1])  # this way round, the right hand is outside
        for i, typed in enumerate(form.openings):
            here = (*where, "openings", i)
            if typed.level >= form.levels and not report.doubtful(where, "levels"):
                report.add(
                    here,
                    _("Building '{id}' has no level {level}. The ground is level 0.", id=form.id, level=typed.level),
                )
            for opening in self._opening(typed, here, turned(typed.at), walls, ["door", "window"], building.rules):
                building.add_opening(opening)
        self._check_apart(building.openings, where)
        return building

    def _check_apart(self, openings: list[Opening], where: Where) -> None:
        if len(openings) > MOST_OPENINGS:
            self.report.add((*where, "openings"), _("Too many openings: the limit is {count}.", count=MOST_OPENINGS))
            return
        for i, one in enumerate(openings):
            for other in openings[:i]:
                in_one_wall = one.level == other.level and distance(one.outward, other.outward) < 0.01
                if in_one_wall and other.distance(one.at) < one.width / 2 - 0.01:
                    self.report.warn((*where, "openings", i), _("This opening overlaps another."))

    def _rules(self, form: BuildingForm, where: Where) -> BuildingRules:
        rules = building_table(self.tables, form.material)
        overlay = Overlay(self.tables, self.report)
        overlay.lay(rules, form.model_dump(include={"cover", "opening_cover"}, exclude_none=True), where)
        if form.rules is not None:
            form.rules = overlay.lay(rules, form.rules, (*where, "rules"))
        overlay.check_words()
        return BuildingRules(**rules)

    def _opening(
        self, form: OpeningForm, where: Where, at: Point, walls: Polyline, kinds: list[str], rules: BuildingRules
    ) -> list[Opening]:
        if not self.report.known((*where, "kind"), form.kind, kinds) or self.report.doubtful(where, "at"):
            return []
        kind = _(_OPENINGS[form.kind]).lower()
        a, b = min(walls.segments, key=lambda wall: distance_to_segment(at, *wall))
        middle = nearest_on_segment(at, a, b)
        if distance(middle, at) > _ON_WALL:
            x, y = (f"{number:g}" for number in form.at)
            self.report.add(where, _("This {kind} is not on a wall: [{x}, {y}].", kind=kind, x=x, y=y))
            return []
        if min(distance(middle, a), distance(middle, b)) < form.width / 2 - 0.001 and not self.report.doubtful(
            where, "width"
        ):
            self.report.add(where, _("This {kind} runs past the end of its wall.", kind=kind))
            return []
        if form.width < rules.width_per_figure - 0.001:
            self.report.warn(where, _("This {kind} is too narrow for anyone to fire through (rule 7.6).", kind=kind))
        if not form.open:
            self.shut.add(self.openings)
        self.openings += 1
        return [Opening(self.openings - 1, form.kind, middle, right_of(direction(a, b)), form.width, form.level, rules)]


def _overlap(one: Box, other: Box) -> bool:
    if one.bounds[0] >= other.bounds[2] or other.bounds[0] >= one.bounds[2]:
        return False
    if one.bounds[1] >= other.bounds[3] or other.bounds[1] >= one.bounds[3]:
        return False
    return any(
        box.span(a, b, 0.002) is not None
        for box, second in [(one, other), (other, one)]
        for a, b in zip(
            [*second.corners, second.centre], [*second.corners[1:], second.corners[0], second.centre], strict=True
        )
    )
