"""Warns of units that are shut in, and of guns and objectives that can't be got at."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, product

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.warnings.faces import TooMuchWorkError, WorkBudget
from powderhorn.formats.warnings.reachable import Ways
from powderhorn.formats.warnings.regions import Region, Regions
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.names import squares_of
from powderhorn.model.scenario import GunSpec, Scenario, Side, UnitSpec
from powderhorn.rules.moving.leaving import exits_of
from powderhorn.wording.language import _, digits
from powderhorn.wording.terms import term

Found = Iterator[tuple[Where, str]]
MOST_STEPS = 3_000_000  # a second or two


def warn_of_ways(scenario: Scenario, report: Report) -> None:
    """On a table too intricate for its allowance, it tells only what it has found by then."""
    with suppress(TooMuchWorkError):
        for where, cause in _Search(Ways(Regions(scenario, WorkBudget(MOST_STEPS)))).run():
            report.warn(where, cause)


def _counts(condition: Condition, where: Where) -> Iterator[tuple[Condition, Where]]:
    """Those that must be brought about or kept, each with where it is written. A ready-made goal is written whole."""
    if condition.is_count:
        yield condition, where
    elif condition.kind in ("all", "any", "at_end"):
        for i, part in enumerate(condition.parts):
            yield from _counts(part, where if condition.objective else (*where, condition.kind, i))


class _Search:
    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self.state = ways.state
        self.scenario = ways.state.scenario
        self.sides = [[spec for spec in ways.units if spec.side == side.index] for side in self.scenario.sides]
        self.places: dict[int, Where] = {
            spec.index: ("sides", spec.side, "units", i) for units in self.sides for i, spec in enumerate(units)
        }
        self._pens: dict[tuple[int, Region], bool] = {}
        self._told: set[int] = set()  # units whose plight is not told again as its consequences

    def run(self) -> Found:
        for spec in self.ways.units:
            for found in self._unit(spec):
                self._told.add(spec.index)
                yield found
        yield from chain.from_iterable(map(self._gun, self.scenario.guns))
        if all(self.sides):
            normal = json.loads(self.scenario.source)["scenario"]
            for side in self.scenario.sides:
                written = normal["sides"][side.index]
                wheres: list[Where] = [("objective",)] * ("objective" in written)
                wheres += [("goals", i) for i in range(len(written.get("goals", [])))]
                for goal, where in zip(side.goals, wheres, strict=False):
                    for count, here in (
                        _counts(goal.condition, ("sides", side.index, *where)) if goal.points > 0 else ()
                    ):
                        yield from self._count(side, count, here)

    def _unit(self, spec: UnitSpec) -> Found:
        ways, where = self.ways, self.places[spec.index]
        starts = ways.starts(spec)
        if spec.reserve is not None and not starts:
            cause = _(
                "'{id}' can never come on: all of its edge ({edge}) is barred (rule 2.6).",
                id=spec.id,
                edge=term("edge", spec.reserve.edge),
            )
            yield (*where, "reserve"), cause
        pens = [region for region in starts if self._is_shut_in(spec, region)]
        house = ways.table.building_at(spec.at[0]) if spec.at and spec.level else None
        if pens and (spec.at or len(pens) == len(starts)):
            yield where, self._why_shut_in(spec, pens[0])
        elif house is not None and not ways.can_climb(spec, house):
            cause = _(
                "'{id}' can never come downstairs in '{building}': a floor takes more than its Move (rule 7.3).",
                id=spec.id,
                building=house.id,
            )
            yield where, cause
        elif self._is_cut_off(spec):
            yield where, _("'{id}' is cut off: it has no way to the enemy, and no shot at them.", id=spec.id)

    def _is_shut_in(self, spec: UnitSpec, region: Region) -> bool:
        ways, key = self.ways, (spec.side, region)
        if key not in self._pens:
            exits = [way.edge for way in exits_of(self.state, spec.side)]
            self._pens[key] = (
                ways.is_pen(spec, region)
                and not any(region in ways.regions.on_edge(spec, edge) for edge in exits)
                and not any(ways.starts_in(region, spec, enemy) for enemy in self.sides[1 - spec.side])
            )
        return self._pens[key]

    def _is_cut_off(self, spec: UnitSpec) -> bool:
        """It can take no part, though others of its side can. One with an errand of its own may need no enemy."""
        ways, side, enemies = self.ways, self.scenario.sides[spec.side], self.sides[1 - spec.side]
        errand = any(goal.condition.asks("left", "destroyed", "alight", "held") for goal in side.goals)
        if errand or spec.profile.civilian or not ways.is_known(spec):
            return False
        if any(not ways.is_known(enemy) or ways.can_attack(spec, enemy, anywhere=False) for enemy in enemies):
            return False
        pairs = product(self.sides[spec.side], enemies)
        return any(ways.meets(region, enemy) for friend, enemy in pairs for region in ways.starts(friend))

    def _why_shut_in(self, spec: UnitSpec, region: Region) -> str:
        house = self.ways.table.building_at(self.ways.starts(spec)[region][0])
        if house is not None and self.ways.regions.is_indoors(region):
            return _(
                "'{id}' has no way out of '{building}': no door or window on the ground floor leads to open ground "
                "(rule 7.2).",
                id=spec.id,
                building=house.id,
            )
        if spec.profile.cavalry:
            return _("'{id}' is shut in, with no way out for riders. They need a gate or a bridge.", id=spec.id)
        return _("'{id}' is shut in, with no way out. It needs a gate, a bridge or a boat.", id=spec.id)

    def _gun(self, gun: GunSpec) -> Found:
        ways, where = self.ways, ("guns", gun.index)
        ways.regions.allowance.spend(len(ways.units))
        crews = [spec for spec in ways.units if gun.served_by(spec) or not gun.kind.artillery]
        if not crews or not all(spec.reserve or ways.is_known(spec) for spec in crews):
            return
        if not any(ways.can_work(spec, gun) for spec in crews):
            if gun.crew >= 0:
                yield (
                    where,
                    _("'{crew}' can't reach its gun '{id}': there is no way to it.", crew=crews[0].id, id=gun.id),
                )
            else:
                yield where, _("Nobody who could work gun '{id}' can reach it: there is no way to it.", id=gun.id)
        elif gun.kind.artillery and not any(ways.has_time_for(spec, gun) for spec in crews):
            yield where, _("The game ends before a crew can reach gun '{id}'.", id=gun.id)

    def _count(self, side: Side, count: Condition, where: Where) -> Found:
        units = self.sides[side.index]
        unsure = not all(spec.reserve or self.ways.is_known(spec) for spec in units)
        if unsure or all(spec.index in self._told for spec in units):
            return
        whose = {self.scenario.units[index].side for index in count.of.units}
        match count.kind:
            case "destroyed" | "alight" if count.total == len(count.of.buildings):
                yield from self._raid(side, count)
            case "present" if not count.most and side.index not in whose:
                yield from self._defence(side, count)
            case "lost" if count.least and whose == {1 - side.index} and not count.of.figure:
                yield from self._fight(side, count, where)
            case "left" if whose == {side.index} and len(count.places) == 1 and count.places[0].edge:
                if any(part.of.squares for part in count.parts):
                    yield from self._scouting(side, where)
                yield from self._exit(side, count.places[0].edge, count.least, where)

    def _raid(self, side: Side, count: Condition) -> Found:
        ways, units = self.ways, self.sides[side.index]
        bearers = [spec for spec in units if spec.profile.torches]
        gunners = [spec for spec in units if any(gun.served_by(spec) for gun in self.scenario.guns)]
        safe = [
            house
            for house in (ways.table.buildings[i] for i in count.of.buildings)
            if not any(ways.can_approach(spec, house, house.rules.torch_reach, True) for spec in bearers)
            and not any(ways.can_bombard(spec, house) for spec in gunners)
        ]
        if (bearers or gunners) and count.total - len(safe) < max(count.least, 1):
            for house in safe:
                cause = _(
                    "'{side}' can't raid '{building}': there is no way to bring torches or artillery to bear on it.",
                    side=side.id,
                    building=house.id,
                )
                yield ("buildings", house.index), cause

    def _defence(self, side: Side, count: Condition) -> Found:
        ways, enemies = self.ways, self.sides[1 - side.index]
        houses = [ways.table.buildings[i] for place in count.places for i in place.around.buildings]
        reach = max([0.0] + [place.within for place in count.places])
        if houses and not any(
            not ways.is_known(spec) or ways.can_approach(spec, house, reach, False) or ways.can_bombard(spec, house)
            for house, spec in product(houses, enemies)
        ):
            cause = _(
                "'{side}' can't fail to defend '{building}': the enemy has no way to it.",
                side=side.id,
                building=houses[0].id,
            )
            yield ("buildings", houses[0].index), cause

    def _fight(self, side: Side, count: Condition, where: Where) -> Found:
        ways, units = self.ways, self.sides[side.index]
        targets = [self.scenario.units[index] for index in count.of.units]
        untold = [spec for spec in targets if spec.index not in self._told]
        safe = [t for t in untold if ways.is_known(t) and not any(ways.can_attack(spec, t) for spec in units)]
        exposed = sum(spec.size for spec in targets) - sum(spec.size for spec in safe)
        if not safe or exposed >= count.least:
            return
        if len(safe) == len(self.sides[1 - side.index]) > 1:
            cause = _(
                "'{side}' can't get at the enemy: there is no way across, and they can keep out of its fire.",
                side=side.id,
            )
            yield where, cause
            return
        for spec in safe:
            cause = _(
                "'{side}' can't get at '{id}': there is no way to it, and it can keep out of fire.",
                side=side.id,
                id=spec.id,
            )
            yield self.places[spec.index], cause

    def _exit(self, side: Side, edge: str, wanted: int, where: Where) -> Found:
        units = self.sides[side.index]
        able = sum(spec.size for spec in units if self.ways.can_leave(spec, edge))
        if able < min(wanted, sum(spec.size for spec in units)):
            cause = _(
                "Too few of '{side}' have a way to the edge that they must leave by ({edge}): {able} of {needed}.",
                side=side.id,
                edge=term("edge", edge),
                able=able,
                needed=wanted,
            )
            yield where, cause

    def _scouting(self, side: Side, where: Where) -> Found:
        table, size = self.ways.table, self.state.book.winning.scouting_square
        columns, rows = squares_of(self.scenario)
        scouts = {tuple(self.ways.starts(spec)): spec for spec in self.sides[side.index]}.values()
        for row, column in product(range(rows), range(columns)):
            x, y = column * size, row * size
            square = (x + 0.01, y + 0.01, min(x + size, table.width) - 0.01, min(y + size, table.depth) - 0.01)
            if not any(self.ways.can_visit(spec, square) for spec in scouts):
                at = f"[{digits(x)}, {digits(y)}]"
                cause = _(
                    "'{side}' can't scout the whole table: there is no way into the square that begins at {at}.",
                    side=side.id,
                    at=at,
                )
                yield where, cause
                break
