"""What each unit of a scenario could get at from where it starts. In any doubt, it can."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from powderhorn.formats.warnings.regions import Region, Regions
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Bounds, Point, distance, ring, toward
from powderhorn.model.scenario import GunSpec, UnitSpec
from powderhorn.model.scenery import Building
from powderhorn.model.table import EDGES
from powderhorn.rules.moving.reach import barred_between, in_contact

Starts = dict[Region, list[Point]]  # the regions in which a unit may start, with some of its places in each
_PEN = 0.1  # the share of the table that is too little to play on, even with an edge
_MOST_ACROSS = 48  # points tried along each side of a rectangle


def points_in(bounds: Bounds) -> Iterator[Point]:
    west, north, east, south = bounds
    columns, rows = (min(math.ceil(2 * length) or 1, _MOST_ACROSS) for length in (east - west, south - north))
    for i in range(columns + 1):
        for j in range(rows + 1):
            yield west + (east - west) * i / columns, north + (south - north) * j / rows


def _round(box: Box, inches: float) -> Iterator[Point]:
    """Points so far from its walls."""
    grown = Box(box.centre, box.width + 2 * inches, box.depth + 2 * inches, box.turn).corners
    for a, b in zip(grown, grown[1:] + grown[:1], strict=True):
        for step in range(math.ceil(4 * distance(a, b))):
            p = toward(a, b, step / 4)
            yield toward(box.nearest(p), p, inches)


class Ways:
    def __init__(self, regions: Regions) -> None:
        self.regions = regions
        self.state = regions.state
        self.table = regions.table
        self.units = [spec for spec in self.state.scenario.units if not spec.marker]
        self._starts: dict[object, Starts] = {}
        self._shots: dict[tuple[Region, Point, float, bool], bool] = {}

    def starts(self, spec: UnitSpec) -> Starts:
        """Empty if it has no footing anywhere."""
        self.regions.allowance.spend(3)
        placed = spec.at or tuple(figure.place.at for figure in self.state.units[spec.index].figures)
        key = (spec.profile.cavalry, placed or (spec.reserve.edge if spec.reserve else spec.zone))
        if spec.reserve and (spec.reserve.called or spec.reserve.through):  # in doubt, it may come on anywhere
            spec = replace(spec, reserve=None, zone=(0.0, 0.0, self.table.width, self.table.depth))
            key = (spec.profile.cavalry, spec.zone)
        if key not in self._starts:
            found: Starts = {}
            for p in placed:
                if (region := self.regions.under(spec, p)) is not None:
                    found.setdefault(region, []).append(p)
            if not placed:
                found = self._from_edge(spec, spec.reserve.edge) if spec.reserve else self._in_zone(spec)
            self._starts[key] = found
        return self._starts[key]

    def _from_edge(self, spec: UnitSpec, edge: str) -> Starts:
        found: Starts = {}
        for region, points in self.regions.on_edge(spec, edge).items():
            inward = (self.table.on_edge(edge, p, spec.profile.radius * share) for p in points for share in (1.02, 3))
            for p in chain(inward, (cell.middle for cell in region.cells)):
                if self.regions.at(spec, p) is region and self.regions.has_footing(spec, p):
                    found[region] = points
                    break
        return found

    def _in_zone(self, spec: UnitSpec) -> Starts:
        west, north, east, south = spec.zone
        inner = [self.table.clamp(p, spec.profile.radius) for p in [(west, north), (east, south)]]
        found: Starts = {}
        for p in points_in((*inner[0], *inner[1])):
            region = self.regions.at(spec, p)
            if region is not None and (region in found or self.regions.has_footing(spec, p)):
                found.setdefault(region, []).append(p)
        return {region: [*points[:: len(points) // 12 + 1], points[-1]] for region, points in found.items()}

    def is_known(self, spec: UnitSpec) -> bool:
        return bool(self.starts(spec))

    def can_climb(self, spec: UnitSpec, building: Building) -> bool:
        """7.3, and 5.2: no least step takes a figure to another floor."""
        free = building.stairs is not None and building.rules.stairs == "free"
        return free or spec.profile.move >= building.rules.floor_cost

    def is_pen(self, spec: UnitSpec, region: Region) -> bool:
        """Too closed in to be the field of battle, unless the enemy is there too."""
        small = region.area < _PEN * self.table.width * self.table.depth
        return small or not any(region in self.regions.on_edge(spec, edge) for edge in EDGES)

    def meets(self, region: Region, other: UnitSpec) -> bool:
        self.regions.allowance.spend(3)
        return any(theirs is region or not theirs.faces.isdisjoint(region.faces) for theirs in self.starts(other))

    def starts_in(self, region: Region, spec: UnitSpec, other: UnitSpec) -> bool:
        """Whether `other` starts in this region of `spec`'s. A corner of its zone is not enough."""
        starts, regions = self.starts(other), self.regions
        chosen = starts if other.at or len(starts) < 2 else [max(starts, key=lambda each: each.area)]
        for theirs in chosen:
            if not theirs.faces.isdisjoint(region.faces):  # a rider's is a part of it
                if theirs is region or any(regions.under(spec, p) in (region, None) for p in starts[theirs]):
                    return True
        return False

    def can_leave(self, spec: UnitSpec, edge: str) -> bool:
        return any(region in self.regions.on_edge(spec, edge) for region in self.starts(spec))

    def can_visit(self, spec: UnitSpec, bounds: Bounds) -> bool:
        starts = self.starts(spec)
        return any(self.regions.at(spec, p) in starts for p in points_in(bounds))

    def can_approach(self, spec: UnitSpec, building: Building, reach: float, by_hand: bool) -> bool:
        """To within `reach` of it. A hand does not go through a palisade (5.8)."""
        starts, box, radius = self.starts(spec), building.box, spec.profile.radius
        if self.regions.at(spec, box.centre) in starts:
            return True
        for inches in (radius, radius + reach / 2, radius + reach):
            for p in _round(box, inches):
                if self.regions.at(spec, p) in starts and not (
                    by_hand and barred_between(self.state, p, box.nearest(p))
                ):
                    return True
        return False

    def can_work(self, spec: UnitSpec, gun: GunSpec) -> bool:
        starts, place, radius = self.starts(spec), self.state.guns[gun.index].place, spec.profile.radius
        if gun.boat >= 0:
            return self.regions.at(spec, self.state.boats[gun.boat].at) in starts
        if gun.level != spec.level and gun.level and place.building and not self.can_climb(spec, place.building):
            return False
        touching, slack = place.radius + radius, self.state.book.bases.contact
        near = [p for p in spec.at if distance(p, gun.at) <= touching + slack]
        return any(
            self.regions.under(spec, p) in starts
            and self.regions.has_footing(spec, p, gun.level)
            and in_contact(self.state, self.table.place(p, gun.level, radius), place)
            for p in chain(near, ring(gun.at, touching, 72), ring(gun.at, touching + slack, 72))
        )

    def has_time_for(self, spec: UnitSpec, gun: GunSpec) -> bool:
        """Even in a straight line, with every action of the game."""
        book = self.state.book
        actions = sum(book.troop_types[spec.profile.troop_type].cards) + book.deck.forward_actions
        reach = gun.kind.base / 2 + spec.profile.radius + book.bases.contact + 0.01
        reach += spec.profile.move * actions * self.state.scenario.turns
        return not spec.at or bool(self.state.boats) or any(distance(p, gun.at) <= reach for p in spec.at)

    def guns_of(self, spec: UnitSpec) -> list[GunSpec]:
        self.regions.allowance.spend(len(self.state.guns))
        guns = self.state.scenario.guns
        return [gun for gun in guns if (gun.served_by(spec) or not gun.kind.artillery) and self.can_work(spec, gun)]

    def can_bombard(self, spec: UnitSpec, building: Building) -> bool:
        """Walls are not counted, as the gun may bring a house down or be hauled to a gap."""
        reach = max([gun.kind.shot.range for gun in self.guns_of(spec) if gun.kind.artillery], default=0.0)
        box = building.box
        inches = reach + distance(box.centre, box.corners[0]) + 1.0
        return reach > 0 and any(self.regions.comes_within(each, box.centre, inches) for each in self.starts(spec))

    def can_attack(self, spec: UnitSpec, target: UnitSpec, anywhere: bool = True) -> bool:
        """Hand to hand, or by shooting: `anywhere` that the target may choose to start, or else somewhere."""
        starts = self.starts(spec)
        if any(self.meets(region, target) for region in starts):
            return True
        guns = self.guns_of(spec)
        weapons = [*spec.weapons, *(gun.kind.shot for gun in guns)]
        bases = spec.profile.radius + target.profile.radius
        unseen = any(gun.kind.artillery for gun in guns)
        shots = [(w.range + w.blast + bases, unseen or w.blast > 0) for w in weapons if w.range > 0]
        hit = (
            any(self._can_hit(region, p, *shot) for region in starts for shot in shots)
            for points in self.starts(target).values()
            for p in points
        )
        return all(hit) if anywhere and not target.at and target.aboard < 0 else any(hit)

    def _can_hit(self, region: Region, p: Point, inches: float, unseen: bool) -> bool:
        key = (region, p, inches, unseen)
        self.regions.allowance.spend(3)
        if key not in self._shots:
            regions = self.regions
            self._shots[key] = (unseen or regions.may_see(region, p)) and regions.comes_within(region, p, inches)
        return self._shots[key]
