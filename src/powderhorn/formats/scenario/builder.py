"""Builds a scenario from its form. It checks nothing, so what was once built can always be built again.

Each default that it works out is written back into the form, which is then in its normal form.
"""

import json
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TypeVar

from powderhorn.formats.goals.form import GoalForm, ObjectiveForm
from powderhorn.formats.goals.officers import plots_asked, talents_due, with_talents_bought
from powderhorn.formats.problems import Where
from powderhorn.formats.rulebook.tables import Tables, build_rulebook, building_table, lay_over
from powderhorn.formats.scenario.form import (
    BuildingForm,
    GunForm,
    OpeningForm,
    PieceForm,
    ScenarioForm,
    SideForm,
    UnitForm,
    with_ids,
)
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import (
    Bounds,
    Point,
    direction,
    distance,
    distance_to_segment,
    nearest_on_segment,
    right_of,
    snap,
    toward,
)
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.model.goals.names import NameIndex
from powderhorn.model.goals.reading import goal_id
from powderhorn.model.goals.story import with_goals, with_ground
from powderhorn.model.profile import Contingent, Profile
from powderhorn.model.rulebook import BuildingRules, Rulebook
from powderhorn.model.scenario import BoatSpec, GunSpec, Reserve, Scenario, Side, UnitSpec
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.secrets import Audience
from powderhorn.model.table import EDGE_FACING, EDGES, Table
from powderhorn.model.welding import merge_gates, share_openings
from powderhorn.rules.moving.boats import bow, hull_at
from powderhorn.rules.seeing.markers import appearance

T = TypeVar("T")


def build_scenario(form: ScenarioForm, tables: Tables, left_out: Collection[Where] = ()) -> Scenario:
    """`tables` has the house rules laid over it. The pieces, openings, guns and boats `left_out` are not built."""
    return _Builder(form, tables, left_out).scenario()


def outline_of(form: PieceForm) -> Polygon | Polyline:
    points = [snap(p) for p in form.area or form.line or []]
    if form.area is not None:
        return Polygon(points)
    return Polyline(points) if form.width is None else Polyline(points).widened(form.width)


def box_of(form: BuildingForm) -> Box:
    x, y, width, depth = form.rect
    return Box((x + width / 2, y + depth / 2), width, depth, form.turn or 0.0)


def turned(box: Box, p: Point) -> Point:
    """A building's openings and stairs are given as they lie before it is turned."""
    return box.to_table((p[0] - box.centre[0], p[1] - box.centre[1]))


def walls_of(box: Box) -> Polyline:
    """This way round, the right hand is outside."""
    return Polyline([*box.corners, box.corners[0]][::-1])


def nearest_wall(walls: Polyline, at: Point) -> tuple[Point, Point]:
    return min(walls.segments, key=lambda wall: distance_to_segment(at, *wall))


def opening_of(index: int, form: OpeningForm, at: Point, walls: Polyline, rules: BuildingRules) -> Opening:
    a, b = nearest_wall(walls, at)
    middle, outward = nearest_on_segment(at, a, b), right_of(direction(a, b))
    return Opening(index, form.kind, middle, outward, form.width, form.level, rules)


def zone_of(rect: Bounds, table: tuple[float, float]) -> Bounds:
    x, y, width, depth = rect
    return max(x, 0.0), max(y, 0.0), min(x + width, table[0]), min(y + depth, table[1])


def profile_of(book: Rulebook, name: str, columns: Tables, torches: bool = False) -> Profile:
    return Profile(
        name=name,
        troop_type=columns["type"],
        reacts_as=columns["reacts_as"] or columns["type"],
        weapons=tuple(book.weapons[weapon] for weapon in dict.fromkeys(columns["weapons"])),
        traits=frozenset(columns["traits"]),
        torches=torches,
        radius=(book.bases.rider if "cavalry" in columns["traits"] else book.bases.foot) / 2,
        **{key: columns[key] for key in ("move", "shoot", "attack", "defence", "points")},
    )


def _contingents(book: Rulebook, form: UnitForm, columns: Tables, size: int) -> tuple[Contingent, ...]:
    """6.10: its `mixed` figures take the last numbers."""
    lots = [
        (each.figures, each.model_dump(include={"weapons", "points"}, exclude_none=True)) for each in form.mixed or []
    ]
    first, contingents = 1, []
    for figures, own in [(size - sum(figures for figures, _own in lots), {}), *lots]:
        if figures > 0:
            contingents.append(
                Contingent(first, figures, profile_of(book, form.profile, columns | own, bool(form.gear)))
            )
            first += figures
    return tuple(contingents)


def _piece_key(form: PieceForm, index: object) -> str:
    """A piece needs no id, but its name needs a key."""
    return form.id or f"#{index}"


def _goals(form: ScenarioForm) -> list[tuple[str, str, GoalForm]]:
    """Each with the key of its texts, and its side."""
    listed = [(side.id, goal) for side in form.sides for goal in side.goals or []]
    return [(f"{side}.{goal_id(goal.model_dump(exclude_none=True))}", side, goal) for side, goal in listed]


def _audiences(form: ScenarioForm) -> dict[str, Audience]:
    audiences: dict[str, Audience] = {f"{side.id}.briefing": (side.id,) for side in form.sides if side.briefing}
    return audiences | {f"{key}.name": (side,) for key, side, goal in _goals(form) if vars(goal)["secret"]}


def _texts(form: ScenarioForm) -> dict[str, dict[str, str]]:
    texts = {"name": form.name, "summary": form.summary, "briefing": form.briefing}
    texts |= {f"{vars(p)['id']}.name": vars(p)["name"] for _where, p in with_ids(form)}
    texts |= {f"{_piece_key(piece, i)}.name": piece.name for i, piece in enumerate(form.terrain)}
    texts |= {f"{side.id}.briefing": side.briefing for side in form.sides}
    texts |= {f"{key}.name": vars(place)["name"] for key, place in (form.places or {}).items()}
    texts |= {f"{key}.name": vars(goal)["name"] for key, _side, goal in _goals(form)}
    texts |= {f"trigger:{i}.say": vars(trigger)["say"] for i, trigger in enumerate(form.triggers or [])}
    texts |= {f"result:{margin}": text for margin, text in (form.results or {}).items()}
    return {key: {"en": text} if isinstance(text, str) else text for key, text in texts.items() if text}


def _index(things: list[BoatSpec] | list[UnitSpec], name: str | None) -> int:
    return -1 if name is None else next((thing.index for thing in things if thing.id == name), -1)


def _look_key(look: UnitSpec) -> tuple[object, ...]:
    return look.profile.troop_type, look.profile.move, sorted(look.profile.traits), look.zone, look.at


class _Builder:
    def __init__(self, form: ScenarioForm, tables: Tables, left_out: Collection[Where]) -> None:
        self.form = form
        self.tables = tables
        self.left_out = left_out
        self.book = build_rulebook(tables)
        self.openings = self.sections = 0  # so far: both are numbered across the whole table
        self.shut: set[int] = set()
        self.units: list[UnitSpec] = []
        self.boats = [
            BoatSpec(i, boat.id, boat.kind, self.book.boats[boat.kind], snap(boat.at), boat.facing % 360)
            for i, (_where, boat) in enumerate(self._kept(form.boats, "boats"))
        ]

    def _kept(self, things: list[T], *where: str | int) -> Iterator[tuple[Where, T]]:
        return (((*where, i), thing) for i, thing in enumerate(things) if (*where, i) not in self.left_out)

    def scenario(self) -> Scenario:
        form = self.form
        form.turns = form.turns or self.book.deck.turns
        table = self._table()
        for side in range(len(form.sides)):
            self._side(side)
        guns = [self._gun(i, gun) for i, (_where, gun) in enumerate(self._kept(form.guns, "guns"))]
        sides = [Side(i, side.id, side.edge or "", (), bool(side.secret_setup)) for i, side in enumerate(form.sides)]
        normal = form.model_dump(mode="json", exclude_none=True, include=set(ScenarioForm.model_fields))
        scenario = Scenario(
            book=self.book,
            table=table,
            sides=tuple(sides),
            units=tuple(self.units),
            guns=tuple(guns),
            boats=tuple(self.boats),
            turns=form.turns,
            weather=form.weather,
            shut=frozenset(self.shut),
            texts=_texts(form),
            text_audiences=_audiences(form),
            source=json.dumps({"scenario": normal, "rulebook": self.tables}, ensure_ascii=False),
            plots=plots_asked(form, self.units, self.book.options.side_plots),
            talents_due=talents_due(form, self.units, self.book.options.talents),
        )
        scenario = with_ground(scenario, normal)
        self._use_places(scenario, [(side, unit) for side in form.sides for unit in side.units])
        for side in range(len(form.sides)):
            self._markers(side)
        return with_goals(replace(scenario, units=tuple(self.units)), normal)

    def _use_places(self, scenario: Scenario, forms: list[tuple[SideForm, UnitForm]]) -> None:
        """For the units that deploy in a named place, or enter through one."""
        names = NameIndex(scenario)
        for spec, (side, form) in zip(scenario.units, forms, strict=True):
            zone = form.deploy or side.deploy
            if isinstance(zone, str) and (place := names.first_place(zone)):
                self.units[spec.index] = replace(spec, zone=place.bounds, deploy=place)
            if spec.reserve and form.reserve and (way := names.first_place(form.reserve.through)):
                reserve = replace(spec.reserve, through=way, edge=way.edge or spec.reserve.edge)
                self.units[spec.index] = replace(self.units[spec.index], reserve=reserve)

    def _table(self) -> Table:
        form = self.form
        buildings = [self._building(i, *each) for i, each in enumerate(self._kept(form.buildings, "buildings"))]
        pieces = [self._piece(*each) for each in self._kept(form.terrain, "terrain")]
        share_openings(buildings, self.shut, *form.table)
        merge_gates(pieces, self.shut, *form.table)
        return Table(*form.table, pieces, buildings)

    def _piece(self, where: Where, form: PieceForm) -> Piece:
        agreed = form.model_dump(include={"cover", "going", "blocks_sight"}, exclude_none=True)
        kind, shape = replace(self.book.terrain[form.kind], **agreed), outline_of(form)
        outline, area = (shape.outline, shape) if isinstance(shape, Polygon) else (shape, None)
        piece = Piece(_piece_key(form, where[-1]), form.kind, kind, outline, area)
        if form.line is not None and form.width is not None:
            piece.course, piece.breadth = Polyline([snap(p) for p in form.line]), form.width
        for _where, typed in self._kept(form.openings or [], *where, "openings"):
            piece.openings.append(self._opening(typed, typed.at, outline, self.book.buildings["wood"]))
        return piece

    def _building(self, index: int, where: Where, form: BuildingForm) -> Building:
        rules, box = building_table(self.tables, form.material), box_of(form)
        rules |= form.model_dump(include={"cover", "opening_cover"}, exclude_none=True)
        form.rules = form.rules and lay_over(rules, form.rules)
        building = Building(index, form.id, box, form.material, BuildingRules(**rules))
        building.size = form.size = form.size or building.size
        building.levels = form.levels
        building.divide(self.sections)
        self.sections += len(building.sections)
        if form.stairs is not None:
            building.stairs = snap(box.nearest(turned(box, form.stairs), 0.01))
        walls = walls_of(box)
        for _where, typed in self._kept(form.openings, *where, "openings"):
            building.add_opening(self._opening(typed, turned(box, typed.at), walls, building.rules))
        return building

    def _opening(self, form: OpeningForm, at: Point, walls: Polyline, rules: BuildingRules) -> Opening:
        if not form.open:
            self.shut.add(self.openings)
        self.openings += 1
        return opening_of(self.openings - 1, form, at, walls, rules)

    def _side(self, index: int) -> None:
        form, other = self.form.sides[index], self.form.sides[1 - index].edge
        usual = ("south", "north")[index]
        form.edge = form.edge or (EDGES[(EDGES.index(usual) + 2) % 4] if other == usual else usual)
        width, depth = self.form.table
        reach = min(self.book.deck.deploy_depth, width, depth)
        strips = {
            "north": (0.0, 0.0, width, reach),
            "south": (0.0, depth - reach, width, reach),
            "west": (0.0, 0.0, reach, depth),
            "east": (width - reach, 0.0, reach, depth),
        }
        form.deploy = form.deploy or strips[form.edge]
        if form.goals is None:
            form.objective = form.objective or ObjectiveForm(kind="engagement")
        for number, goal in enumerate(form.goals or [], 1):
            goal.id = goal.id or (None if goal.objective else f"goal-{number}")
        for unit in form.units:
            zone = unit.deploy or form.deploy
            self.units.append(self._unit(unit, index, form.edge, strips[form.edge] if isinstance(zone, str) else zone))

    def _unit(self, form: UnitForm, side: int, edge: str, deploy: Bounds) -> UnitSpec:
        columns = self.tables["profiles"][form.profile] | form.columns()
        size = form.figures = form.figures or len(form.at or []) or 1
        contingents = _contingents(self.book, form, columns, size)
        if form.talents:
            contingents = tuple(replace(c, profile=with_talents_bought(c.profile, form.talents)) for c in contingents)
        profile = contingents[0].profile
        at, reserve = form.at or [], None
        if form.row is not None:
            a, b = form.row
            at = [toward(a, b, distance(a, b) * i / max(size - 1, 1)) for i in range(size)]
        if form.reserve is not None:
            form.reserve.edge = form.reserve.edge or edge
            reserve = Reserve(
                form.reserve.from_turn, form.reserve.need or 0, form.reserve.edge, None, bool(form.reserve.called)
            )
        may_hide = profile.can("start_hidden") and self.book.options.hidden_movement
        return UnitSpec(
            len(self.units),
            form.id,
            side,
            profile,
            size,
            zone_of(deploy, self.form.table),
            at=tuple(map(snap, at)),
            level=form.level or 0,
            reserve=reserve,
            aboard=_index(self.boats, form.aboard),
            hidden=may_hide and form.hidden is not False and reserve is None and form.aboard is None,
            mixed=contingents if len(contingents) > 1 else (),
        )

    def _markers(self, side: int) -> None:
        """4.6: a marker for each hidden unit, and dummies. A game deals them afresh.

        A drill keeps them as they are here, and so does a game that release 1.0.0 stored.
        """
        hidden = [spec for spec in self.units if spec.side == side and spec.hidden]
        by_choice = sorted(hidden, key=lambda spec: bool(spec.at))  # a dummy is best spent on a unit not yet placed
        copied = by_choice[: len(hidden) // self.book.spotting.units_per_dummy]
        dummies = [appearance(self.book, spec, False) for spec in copied]
        looks = [appearance(self.book, spec, True) for spec in hidden]
        for number, look in enumerate(sorted([*looks, *dummies], key=_look_key), 1):
            may_be = tuple(spec.index for spec, other in zip(hidden, looks, strict=True) if other == look)
            name = f"{self.form.sides[side].id}-marker-{number}"
            self.units.append(replace(look, index=len(self.units), id=name, may_be=may_be))

    def _gun(self, index: int, form: GunForm) -> GunSpec:
        crew, boat, at = _index(self.units, form.crew), _index(self.boats, form.boat), snap(form.at or (0.0, 0.0))
        if boat >= 0:
            spec = self.boats[boat]
            at = bow(hull_at(self.book.bases.foot, spec, spec.at, spec.facing))
        if form.facing is None and crew >= 0:
            form.facing = (EDGE_FACING[self.form.sides[self.units[crew].side].edge or "south"] + 180) % 360
        kind, facing = self.book.guns[form.kind], (form.facing or 0.0) % 360
        return GunSpec(index, form.id, kind, at, form.level, facing, crew, boat, form.limbered)
