"""Reports terrain and buildings that can't be, and leaves out those that can't be built."""

import math
from collections.abc import Sequence

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.house_rules import lay_typed
from powderhorn.formats.rulebook.tables import Tables, building_table
from powderhorn.formats.scenario.builder import box_of, nearest_wall, opening_of, outline_of, turned, walls_of
from powderhorn.formats.scenario.form import MOST_CORNERS, BuildingForm, OpeningForm, PieceForm, ScenarioForm
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import TOLERANCE, Point, distance, nearest_on_segment, snap
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.model.rulebook import BuildingRules
from powderhorn.model.scenery import Opening
from powderhorn.wording.language import N_, _, digits

_ON_WALL = 0.05  # how far a typed opening may miss its wall
_OPENINGS = {"door": N_("Door"), "window": N_("Window"), "gate": N_("Gate"), "loophole": N_("Loophole")}
_MOST_SECTIONS = 400
_MOST_SECTIONS_IN_ALL = 20_000
# For each shape of terrain: the keys that may give it, and what is said of any others.
_SHAPES = {
    "line": ([["line"]], N_("'{kind}' takes a 'line', and no 'area' or 'width'.")),
    "area": ([["area"]], N_("'{kind}' takes an 'area', and no 'line' or 'width'.")),
    "strip": ([["area"], ["line", "width"]], N_("'{kind}' takes either an 'area', or a 'line' and a 'width'.")),
}


class TableChecks:
    def __init__(self, form: ScenarioForm, tables: Tables, report: Report) -> None:
        self.form = form
        self.tables = tables
        self.report = report
        self.boxes: dict[str, Box] = {}  # of the buildings so far
        self.sections = 0

    def run(self) -> None:
        for i, building in enumerate(self.form.buildings):
            if not self._building(building, ("buildings", i)):
                self.report.leave_out(("buildings", i), building.id)
                self.report.doubt(("buildings", i, "rect"))
        for i, piece in enumerate(self.form.terrain):
            kind = self.tables["terrain"].get(piece.kind)
            if not self._piece(piece, kind, ("terrain", i)):
                self.report.leave_out(("terrain", i))
                if kind is None or kind["navigable"] or kind["paved"]:  # others may need to stand on it
                    self.report.doubt(("terrain", i))

    def _piece(self, form: PieceForm, kind: Tables | None, where: Where) -> bool:
        """False if it can't be built."""
        report = self.report
        if kind is None:
            if form.area is not None:
                self._outline(form, (*where, "area"))
            return False
        given = [key for key in ("area", "line", "width") if getattr(form, key) is not None]
        allowed, cause = _SHAPES[kind["shape"]]
        if given not in allowed:
            if not report.doubtful(where, "area", "line", "width") and not report.doubtful(("house_rules", "terrain")):
                report.add(where, _(cause, kind=form.kind))
            return False
        shape = self._outline(form, (*where, given[0]))
        if shape is None:
            return False
        outline = shape.outline if isinstance(shape, Polygon) else shape
        west, north, east, south = outline.bounds
        off = east < 0 or south < 0 or west > self.form.table[0] or north > self.form.table[1]
        if off and not report.doubtful(("table",)):
            report.add(where, _("This piece lies off the table."))
        if form.openings:
            agreed = kind | form.model_dump(include={"going", "blocks_sight"}, exclude_none=True)
            solid = agreed["blocks_sight"] or agreed["going"] == "impassable"
            if shape is not outline or not (solid or report.doubtful(where, "going", "blocks_sight")):
                report.add((*where, "openings"), _("Only a palisade has gates and loopholes."))
            for i in [i for i, opening in enumerate(form.openings) if opening.level]:
                report.add((*where, "openings", i), _("A palisade has no upper level."))
            rules = BuildingRules(**building_table(self.tables, "wood"))
            self._openings([(each, each.at) for each in form.openings], outline, rules, where)
        return True

    def _outline(self, form: PieceForm, where: Where) -> Polygon | Polyline | None:
        least = 3 if form.area is not None else 2
        if len({snap(p) for p in form.area or form.line or []}) < least:
            cause = _(
                "'{key}' needs from {low} to {high} different points.", key=where[-1], low=least, high=MOST_CORNERS
            )
            self.report.add(where, cause, "few_points")
            return None
        shape = outline_of(form)
        if form.area and isinstance(shape, Polygon) and (shape.crosses_itself() or abs(shape.signed_area()) < 0.001):
            self.report.add(where, _("This area crosses itself, or is flat. Give its corners in order, once round."))
            return None
        return shape

    def _building(self, form: BuildingForm, where: Where) -> bool:
        """False if it can't be built."""
        report, box, rules = self.report, box_of(form), building_table(self.tables, form.material)
        if form.rules is not None:
            laid = lay_typed(self.tables, rules, form.rules, (*where, "rules"), report)
            form.rules = {key: rules[key] for key in laid}  # without any word that means nothing
        if report.doubtful(where, "rect", "turn"):
            return False
        section = rules["section"]
        if (max(box.width, box.depth) / section) ** 2 > _MOST_SECTIONS or self.sections > _MOST_SECTIONS_IN_ALL:
            report.add((*where, "rect"), _("This building would have too many sections."))
            return False
        self.sections += math.prod(math.ceil((length - TOLERANCE) / section) for length in (box.width, box.depth))
        west, north, east, south = box.bounds
        margin = min(west, north, self.form.table[0] - east, self.form.table[1] - south)
        if margin < -0.001 and not report.doubtful(("table",)):
            report.add((*where, "rect"), _("Building '{id}' lies off the table.", id=form.id))
        if other := next((name for name, other in self.boxes.items() if _overlap(box, other)), None):
            report.add((*where, "rect"), _("Building '{id}' overlaps '{other}'.", id=form.id, other=other))
        self.boxes[form.id] = box
        if form.stairs is not None and box.inset(turned(box, form.stairs)) < -0.001:
            report.add((*where, "stairs"), _("The stairs are outside building '{id}'.", id=form.id))
        for i, opening in enumerate(form.openings):
            if opening.level >= form.levels and not report.doubtful(where, "levels"):
                cause = _(
                    "Building '{id}' has no level {level}. The ground is level 0.", id=form.id, level=opening.level
                )
                report.add((*where, "openings", i), cause)
        openings = [(each, turned(box, each.at)) for each in form.openings]
        self._openings(openings, walls_of(box), BuildingRules(**rules), where)
        return True

    def _openings(
        self, openings: Sequence[tuple[OpeningForm, Point]], walls: Polyline, rules: BuildingRules, owner: Where
    ) -> None:
        """Each comes with its place on the table."""
        report, sound = self.report, list[Opening]()
        for i, (form, at) in enumerate(openings):
            where, one = (*owner, "openings", i), opening_of(i, form, at, walls, rules)
            if report.doubtful(where, "kind", "at") or not self._fits(form, at, walls, where):
                report.leave_out(where)
                continue
            if form.width < rules.width_per_figure - 0.001:
                cause = _("This {kind} is too narrow for anyone to fire through (rule 7.6).", kind=_name(form))
                report.warn(where, cause)
            for other in sound:
                in_one_wall = one.level == other.level and distance(one.outward, other.outward) < 0.01
                if in_one_wall and other.distance(one.at) < one.width / 2 - 0.01:
                    report.warn(where, _("This opening overlaps another."))
            sound.append(one)

    def _fits(self, form: OpeningForm, at: Point, walls: Polyline, where: Where) -> bool:
        wall = nearest_wall(walls, at)
        middle = nearest_on_segment(at, *wall)
        if distance(middle, at) > _ON_WALL:
            x, y = (digits(number) for number in form.at)
            self.report.add(where, _("This {kind} is not on a wall: [{x}, {y}].", kind=_name(form), x=x, y=y))
            return False
        room = min(distance(middle, end) for end in wall)
        if room < form.width / 2 - 0.001 and not self.report.doubtful(where, "width"):
            self.report.add(where, _("This {kind} runs past the end of its wall.", kind=_name(form)))
            return False
        return True


def _name(opening: OpeningForm) -> str:
    return _(_OPENINGS[opening.kind]).lower()


def _overlap(one: Box, other: Box) -> bool:
    if one.bounds[0] >= other.bounds[2] or other.bounds[0] >= one.bounds[2]:
        return False
    if one.bounds[1] >= other.bounds[3] or other.bounds[1] >= one.bounds[3]:
        return False
    return any(
        box.span(a, b, 0.002) is not None
        for box, second in [(one, other), (other, one)]
        for a, b in [*walls_of(second).segments, (second.centre, second.centre)]
    )
