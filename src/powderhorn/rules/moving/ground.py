"""5.1, 5.3, 7.2, 7.3: what one straight leg of a move costs, and what bars it."""

import math
from typing import Final

from powderhorn.geometry.box import Box
from powderhorn.geometry.paths import BARRED, Toll, Waypoint
from powderhorn.geometry.plane import (
    TOLERANCE,
    Point,
    ahead,
    direction,
    distance,
    distance_to_segment,
    is_near,
    right_of,
    toward,
)
from powderhorn.geometry.seams import HAIR
from powderhorn.geometry.shapes import Polyline
from powderhorn.geometry.spans import NO_SPANS, Span, common, covered, union, without
from powderhorn.model.events import Penalty
from powderhorn.model.rulebook import BuildingRules
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.scenery import Building, Opening, Piece, passage_at
from powderhorn.model.state import State
from powderhorn.model.table import Place
from powderhorn.rules.buildings.ruins import is_breached, stairs_are_gone
from powderhorn.rules.moving.reach import barred_between

_FREE: Final[tuple[Penalty, ...]] = ()
_ONE_OBSTACLE: Final = 0.25  # inches along a path, within which lines that are crossed are paid for once (3.6)
_DOORWAY: Final = 0.5  # the most of a path that can lie between two buildings that share a door


class Ground:
    """The table as one unit finds it, with the enemies that it might meet in a move from `starts`."""

    def __init__(self, state: State, spec: UnitSpec, starts: list[Point], charging: bool = False) -> None:
        moving = state.book.moving
        profile = spec.profile
        self.state = state
        self.scouts = profile.can("cross_rough_ground")
        self.costs = moving.cavalry if profile.cavalry else moving.scouts if self.scouts else moving.foot
        self.stays_outdoors = profile.cavalry
        # A charger may touch an enemy; anyone else must stay beyond 1".
        self.keep_off = profile.radius + (-2.0 * TOLERANCE if charging else moving.keep_off + TOLERANCE)
        self.enemies: list[Place] = []
        if starts:
            first = starts[0]
            hull = spread = 0.0
            for boat in state.boats:  # a landing starts from its side
                hull = max(hull, float(boat.spec.kind.holds))
            for p in starts:
                spread = max(spread, distance(first, p))
            reach = profile.move + self.keep_off + 3.0 + hull + spread
            for unit in state.units:
                if unit.spec.side != spec.side:
                    for figure in unit.figures:
                        if is_near(figure.place.at, first, reach):
                            self.enemies.append(figure.place)
        self.held: list[int] = []  # openings that the enemy keeps chargers from passing
        self.hull: Box | None = None  # a boat, round which the water can be waded
        self.stranded: Point | None = None  # a start where nobody may stand any more, which can still be left
        self.met: list[Place] = []  # the enemies that have barred a leg so far
        self.barred_by = "5.3"
        self._noting = False
        self._notes: list[Penalty] = []

    def penalties(self, path: list[Waypoint]) -> tuple[Penalty, ...]:
        """Every toll along an open path, the worst area only once."""
        self._noting = True
        for i in range(1, len(path)):
            self.toll(path[i - 1], path[i])
        return self._noted()

    def straight_penalties(self, a: Point, b: Point, level: int) -> tuple[Penalty, ...] | None:
        """None if the way is barred."""
        self._noting = True
        barred = self._leg(a, b, level)[0] >= BARRED
        penalties = self._noted()
        return None if barred else penalties

    def _noted(self) -> tuple[Penalty, ...]:
        self._noting = False
        if not self._notes:
            return _FREE
        kept = [note for note in self._notes if not is_slow_ground(note.cause)]
        worst: Penalty | None = None
        for note in self._notes:
            if is_slow_ground(note.cause) and (worst is None or note.inches > worst.inches):
                worst = note
        self._notes = []
        return tuple(kept if worst is None else [worst, *kept])

    def toll(self, start: Waypoint, end: Waypoint) -> Toll:
        return self._leg(start.probe, end.probe, start.level) if start.level == end.level else self._climb(start, end)

    def _leg(self, a: Point, b: Point, level: int) -> Toll:
        adds = 0.0
        indoors = NO_SPANS
        for building in self.state.table.building_index.near(a, b):
            span = building.box.span(a, b)
            if span is None:
                continue
            adds += self._through_walls(building, a, b, span, level)
            if adds >= BARRED:
                return BARRED, 0.0
            indoors = [*indoors, span]
        if level > 0 and not indoors:
            return BARRED, 0.0
        if self.enemies and self.passes_enemy(a, b, level, indoors):
            return BARRED, 0.0
        more, worst = self._across_terrain(a, b, indoors)
        return adds + more, worst

    def _pay(self, cause: str, inches: float, rule: str) -> float:
        if self._noting and inches:
            self._notes.append(Penalty(cause, inches, rule))
        return inches

    def _bar(self, rule: str) -> float:
        self.barred_by = rule
        return BARRED

    def _climb(self, start: Waypoint, end: Waypoint) -> Toll:
        if start.at != end.at:
            return BARRED, 0.0
        building = self.state.table.building_at(start.probe)
        if building is None or building is not self.state.table.building_at(end.probe):
            return BARRED, 0.0
        gone = stairs_are_gone(self.state, building, start.probe)  # 7.10: then one can only get down
        if end.level > start.level if gone else building.only_stairs not in (None, start.at):
            return BARRED, 0.0
        for enemy in self.enemies:
            same_room = enemy.building is building and enemy.level == end.level
            if same_room and distance(enemy.at, end.at) < self.keep_off + enemy.radius:
                return BARRED, 0.0
        free = building.stairs is not None and building.rules.stairs == "free" and not gone
        rule = "7.3" if building.rules.floor_cost == self._usual(building).floor_cost else "7.1"
        return self._pay("floor", 0.0 if free else building.rules.floor_cost * abs(end.level - start.level), rule), 0.0

    def _usual(self, building: Building) -> BuildingRules:
        return self.state.book.buildings[building.material]

    def _through_walls(self, building: Building, a: Point, b: Point, span: Span, level: int) -> float:
        ruins = self.state.layout.ruins
        if ruins and any(s.index in ruins and s.box.span(a, b, TOLERANCE) is not None for s in building.sections):
            return self._bar("7.10")
        if self.stays_outdoors:
            return self._bar("5.3")
        inches = 0.0
        for end, along, leaving in [(a, span[0], False), (b, span[1], True)]:
            if building.box.inset(end) > 0.0:
                continue
            wall = toward(a, b, along)
            opening = passage_at(building.openings, wall, level)
            if level > 0 if opening is None else opening.index in self.held:
                return self._bar("7.2")
            if opening is None or not self.state.layout.stands(opening):
                if not is_breached(self.state, building, wall):
                    return self._bar("7.2" if opening is None else "7.10")
                inches += self._through(building.rules, "7.10")
            elif leaving or opening.twin is None:  # a shared doorway is paid for once
                usual = opening.rules.opening_cost == self._usual(building).opening_cost
                inches += self._through(opening.rules, "7.2" if usual else "7.1")
        return inches

    def _through(self, rules: BuildingRules, rule: str) -> float:
        return self._pay("opening", 0.0 if self.scouts and rules.scouts_pass_openings else rules.opening_cost, rule)

    def passes_enemy(self, a: Point, b: Point, level: int, indoors: list[Span]) -> bool:
        """Enemies beyond a wall, floor or palisade don't count. One who is too near already may be backed away from."""
        for enemy in self.enemies:
            limit = self.keep_off + enemy.radius
            if enemy.level != level or distance_to_segment(enemy.at, a, b) >= limit:
                continue
            if enemy.building is None:
                stretches = without([(0.0, distance(a, b))], indoors)
            else:
                span = enemy.building.box.span(a, b)
                stretches = [] if span is None else [span]
            for start, end in self._on_his_side(enemy, a, b, stretches, limit):
                nearest = distance_to_segment(enemy.at, toward(a, b, start), toward(a, b, end))
                if nearest < limit and (start > 0.0 or nearest < distance(enemy.at, a) - TOLERANCE):
                    self.barred_by = "5.3"
                    if enemy not in self.met:
                        self.met.append(enemy)
                    return True
        return False

    def _on_his_side(self, enemy: Place, a: Point, b: Point, stretches: list[Span], limit: float) -> list[Span]:
        """The parts of them from which no palisade hides him. That changes only in line with a corner, or at a gate."""
        palisades = self.state.table.palisade_index.near(enemy.at, enemy.at, limit)
        if not palisades:
            return stretches
        cuts: list[float] = []
        leg = Polyline([a, b])
        for piece in palisades:
            cuts += piece.outline.meetings(a, b)
            for corner in piece.outline.points + [jamb for opening in piece.openings for jamb in opening.jambs]:
                if is_near(corner, enemy.at, limit):
                    far = toward(enemy.at, corner, limit)
                    cuts += [distance(a, toward(enemy.at, far, inches)) for inches in leg.meetings(enemy.at, far)]
        foot = ahead(a, direction(a, b), enemy.at)
        aside = ahead(a, right_of(direction(a, b)), enemy.at)
        half = math.sqrt(max(limit * limit - aside * aside, 0.0))
        seen: list[Span] = []
        for start, end in common(stretches, [(foot - half, foot + half)]):
            marks = sorted([start, end, *[cut for cut in cuts if start < cut < end]])
            for i in range(1, len(marks)):
                middle = toward(a, b, (marks[i - 1] + marks[i]) / 2.0)
                if marks[i] - marks[i - 1] > TOLERANCE and not barred_between(self.state, middle, enemy.at):
                    seen.append((marks[i - 1], marks[i]))
        return union(seen)

    def _across_terrain(self, a: Point, b: Point, indoors: list[Span]) -> Toll:
        pieces = self.state.table.piece_index.near(a, b)
        if not pieces:
            return 0.0, 0.0
        paved = indoors
        for road in pieces:
            if road.paved and road.area is not None:  # 3.1: it cancels the going beneath it
                paved = paved + road.area.spans(a, b, True)
        adds = 0.0
        worst = 0.0
        crossed: list[float] = []
        gates: tuple[int, ...] = ()
        for piece in pieces:
            going = piece.going
            if going == "open" or piece.outline.is_missed(a, b) or (going != "impassable" and not self.costs[going]):
                continue
            if piece.area is not None and going == "impassable":
                if self._is_in_the_way(piece, piece.area.spans(a, b), indoors if piece.sections else paved, a, b):
                    return self._bar("3.6" if piece.sections else "3.1"), 0.0
                continue
            if piece.area is not None and going != "obstacle":
                if self._ashore(piece, without(piece.area.spans(a, b), paved), a, b):
                    worst = max(worst, self._pay(going, self.costs[going], "5.1"))
                continue
            if going == "impassable" and self._ends_on(piece, a, b):
                return self._bar("3.1"), 0.0
            for inches in piece.outline.meetings(a, b):
                if going == "impassable":
                    if indoors and self.state.table.is_built_on(toward(a, b, inches)):
                        continue
                    gate = piece.gate_at(toward(a, b, inches))
                    if gate is not None and gate.index in gates:
                        continue
                    adds += self._through_gate(gate)
                    gates = gates if gate is None else (*gates, gate.index)
                    if adds >= BARRED:
                        return BARRED, 0.0
                elif covered(paved, inches) or (piece.area is not None and piece.is_in(toward(a, b, inches))):
                    continue
                elif going != "obstacle":
                    worst = max(worst, self._pay(going, self.costs[going], "5.1"))
                elif not any(abs(inches - other) <= _ONE_OBSTACLE for other in crossed):
                    crossed.append(inches)
                    adds += self._pay(going, self.costs[going], "5.1")
        return adds, worst

    def _ends_on(self, palisade: Piece, a: Point, b: Point) -> bool:
        """A path that bent on its very line would cross it with neither leg."""
        if a == b or not palisade.outline.touches(b):
            return False
        return palisade.gate_at(b) is None and not self.state.table.is_built_on(b)

    def _is_in_the_way(self, piece: Piece, spans: list[Span], dry: list[Span], a: Point, b: Point) -> bool:
        """A bridge that falls short by a hair still reaches the bank (3.6), and so does a door the next house."""
        if spans and dry:
            slack = _DOORWAY if len(piece.sections) == 2 else HAIR + TOLERANCE
            spans = without(spans, [(start - slack, end + slack) for start, end in dry])
        if spans and self.stranded is not None and a == self.stranded:
            mire = union([span for part in piece.whole if part.area is not None for span in part.area.spans(a, b)])
            spans = without(spans, [span for span in mire if span[0] < HAIR])
        return bool(self._ashore(piece, spans, a, b))

    def _ashore(self, piece: Piece, spans: list[Span], a: Point, b: Point) -> list[Span]:
        """What is left of these stretches once the shallows round the figure's boat are taken out."""
        if spans and self.hull is not None and piece.navigable:
            shallows = self.hull.span(a, b, -self.state.book.moving.wading)
            return spans if shallows is None else without(spans, [shallows])
        return spans

    def _through_gate(self, gate: Opening | None) -> float:
        if gate is None or gate.index in self.held:
            return self._bar("3.1")
        return 0.0 if self.state.layout.is_open(gate) else self._through(gate.rules, "7.2")


def is_slow_ground(going: str) -> bool:
    return going in ("difficult", "very_difficult")
