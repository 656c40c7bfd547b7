"""5.3: where a base may stand, and finding room for figures round a point."""

from collections.abc import Callable
from typing import Final

from powderhorn.geometry.plane import (
    TOLERANCE,
    Point,
    ahead,
    at_least,
    direction,
    distance,
    distance_to_segment,
    is_near,
    nearest_on_segment,
    shifted,
    snap,
    within,
)
from powderhorn.geometry.spans import without
from powderhorn.model.errors import Refusal, Why
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.scenery import Piece
from powderhorn.model.state import Figure, State, is_among
from powderhorn.model.table import Place
from powderhorn.rules.moving.reach import barred_between, nothing_between

_RULE: Final[dict[str, str]] = {"ruins": "7.10", "impassable": "3.1", "no_level": "7.3"}
_ON_THE_LINE: Final = 0.01  # inches from an obstacle's line, within which a figure would be on neither side
_RINGS: Final = 24
# A honeycomb of unit spacing, nearest the middle first.
_HONEYCOMB: Final[list[Point]] = [
    (q + r / 2.0, r * 0.86603)
    for _, r, q in sorted(
        [(q * q + q * r + r * r, r, q) for q in range(-_RINGS, _RINGS + 1) for r in range(-_RINGS, _RINGS + 1)]
    )
]


def refusal(why: Why, figure: str) -> Refusal:
    return Refusal(_RULE.get(why, "5.3"), why, figure=figure)


def scenery_fault(
    state: State, at: Point, level: int, radius: float, stays_outdoors: bool, aboard: bool = False
) -> Why | None:
    """Why a base can't stand here even on an empty table."""
    table = state.table
    if not table.holds(at, radius):
        return "off_table"
    indoors = False
    for building in table.building_index.near(at, at, radius):
        inset = building.box.inset(at)
        if -inset >= radius:
            continue
        for section in building.sections:
            if section.index in state.layout.ruins and not at_least(section.box.distance(at), radius):
                return "ruins"
        if not at_least(inset if inset > 0.0 else building.box.distance(at), radius):
            return "across_wall"
        if inset > 0.0:
            if stays_outdoors:
                return "rider_indoors"
            indoors = True
            if level >= building.levels:
                return "no_level"
    if indoors:
        return None
    if level:
        return "no_level"
    for piece in table.footing_index.near(at, at, radius):
        if aboard and piece.navigable:
            continue
        if piece.going != "impassable":
            if piece.outline.distance(at) < _ON_THE_LINE and not piece.is_in(at):
                return "on_obstacle"
        elif piece.area is None:
            if not (piece.joins or at_least(piece.distance(at), radius)) and not _in_gateway(state, piece, at, radius):
                return "across_wall"
        elif piece.area.contains(at) and not _is_paved(state, at):
            return "impassable"
    return None


def _in_gateway(state: State, palisade: Piece, at: Point, radius: float) -> bool:
    """3.1: all of it that his base lies over is an open gate."""
    gates = [gate for gate in palisade.openings if gate.admits and state.layout.is_open(gate)]
    for a, b in palisade.outline.segments if gates else []:
        way = direction(a, b)
        in_line = [
            gate for gate in gates if gate.spans(nearest_on_segment(gate.at, a, b)) and not gate.is_met_end_on(a, b)
        ]
        gaps = [(ahead(a, way, g.at) - g.width / 2.0, ahead(a, way, g.at) + g.width / 2.0) for g in in_line]
        for start, end in without([(0.0, distance(a, b))], gaps):
            if not at_least(distance_to_segment(at, shifted(a, way, start), shifted(a, way, end)), radius):
                return False
    return bool(gates)


def _is_paved(state: State, at: Point) -> bool:
    return any(road.paved and within(road.distance(at), 0.0) for road in state.table.piece_index.near(at, at))


def too_near(state: State, enemies: list[Place], radius: float, at: Point, level: int, start: Place | None) -> bool:
    """Within 1" of an enemy, with no wall or palisade between, and nearer to him than at the `start`."""
    for enemy in enemies:
        inches = distance(enemy.at, at)
        if enemy.level != level or not within(inches - enemy.radius - radius, state.book.moving.keep_off):
            continue
        if enemy.building is not state.table.building_at(at) or barred_between(state, at, enemy.at):
            continue
        if start is None or not (
            at_least(inches, distance(enemy.at, start.at)) and nothing_between(state, start, enemy)
        ):
            return True
    return False


class Footing:
    """The bases within `reach` of a point, as figures of one unit are lifted and put down among them."""

    def __init__(self, state: State, spec: UnitSpec, around: Point, reach: float, lifted: list[Figure]) -> None:
        self.state = state
        self.radius = spec.profile.radius
        self.stays_outdoors = spec.profile.cavalry
        self.keep_off = state.book.moving.keep_off
        # A part-filled ring of the honeycomb is lopsided. It turns with the side, or it would favour one of them.
        self.turned = 1.0 if state.scenario.sides[spec.side].edge in ("south", "east") else -1.0
        self.bases: list[Place] = [gun.place for gun in state.guns if not gun.wrecked]
        self.enemies: list[Place] = []
        reach += self.keep_off + self.radius
        for unit in state.units:
            inches = reach + unit.spec.profile.radius + TOLERANCE
            for figure in unit.figures:
                if is_near(figure.place.at, around, inches) and not is_among(figure, lifted):
                    self.bases.append(figure.place)
                    if unit.spec.side != spec.side:
                        self.enemies.append(figure.place)

    def lift(self, place: Place) -> None:
        for i, base in enumerate(self.bases):
            if base is place:
                self.bases.pop(i)
                return

    def put(self, at: Point, level: int) -> Place:
        place = Place(at, level, self.radius)
        self.bases.append(place)
        return place

    def crowded(self, at: Point, level: int, radius: float) -> bool:
        x, y = at
        for base in self.bases:
            room = radius + base.radius - TOLERANCE
            if -room < base.at[0] - x < room and -room < base.at[1] - y < room:
                if base.level == level and distance(base.at, at) < room:
                    return True
        return False

    def too_near(self, at: Point, level: int, start: Place | None = None) -> bool:
        return too_near(self.state, self.enemies, self.radius, at, level, start)

    def fault(self, at: Point, level: int, start: Place | None = None) -> Why | None:
        if self.crowded(at, level, self.radius):
            return "overlap"
        if self.too_near(at, level, start):
            return "near_enemy"
        return scenery_fault(self.state, at, level, self.radius, self.stays_outdoors)

    def around(self, centre: Point, count: int, spacing: float = 0.02) -> list[Point]:
        """Points of a honeycomb round the centre, nearest first, `spacing` apart from base to base."""
        pitch = (2.0 * self.radius + spacing) * self.turned
        return [snap((centre[0] + x * pitch, centre[1] + y * pitch)) for x, y in _HONEYCOMB[:count]]

    def gather(
        self,
        centre: Point,
        level: int,
        count: int,
        fits: Callable[[Point], bool],
        spacing: float = 0.02,
        tries: int = 60,
    ) -> list[Point]:
        """Puts up to `count` bases on the free points nearest the centre."""
        pitch = (2.0 * self.radius + spacing) * self.turned
        found: list[Point] = []
        for i, (x, y) in enumerate(_HONEYCOMB):
            if len(found) == count or i == tries + 30 * count:
                break
            p = snap((centre[0] + x * pitch, centre[1] + y * pitch))
            if self.fault(p, level) is None and fits(p):
                self.put(p, level)
                found.append(p)
        return found


def whole_table(state: State, spec: UnitSpec, lifted: list[Figure]) -> Footing:
    return Footing(state, spec, state.table.centre, state.table.width + state.table.depth, lifted)


def field(state: State, spec: UnitSpec, number: int, at: Point, level: int) -> Figure:
    """Puts a fresh figure on the table."""
    grenade = spec.profile_of(number).grenade
    figure = Figure(spec, number, state.table.place(at, level, spec.profile.radius), grenade.carried if grenade else 0)
    unit = state.units[spec.index]
    unit.figures.append(figure)
    unit.status = "fielded"
    return figure


def relocate(state: State, figure: Figure, at: Point, level: int) -> None:
    if at != figure.place.at or level != figure.place.level:
        figure.place = state.table.place(at, level, figure.place.radius)
