"""What the scripted bot wants of each unit, given the two objectives."""

from typing import Literal

from powderhorn.geometry.plane import Point, distance, middle, toward
from powderhorn.model.scenario import Objective
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.rules.winning import met, squares

Aim = Literal["attack", "hold", "torch", "go", "leave"]


class Mission:
    """`attack` closes with its `quarry`; `hold` stays near its point; the rest hurry there."""

    def __init__(self, aim: Aim, at: Point, building: Building | None = None, quarry: Unit | None = None) -> None:
        self.aim = aim
        self.at = at
        self.building = building
        self.quarry = quarry

    @property
    def hurries(self) -> bool:
        return self.aim in ("torch", "go", "leave")


def whereabouts(state: State, unit: Unit) -> Point:
    """Where a unit is, or will come from."""
    if unit.figures:
        return unit.centre
    if unit.spec.reserve is not None:
        return state.table.on_edge(unit.spec.reserve.edge, state.table.centre)
    west, north, east, south = unit.spec.zone
    return (west + east) / 2.0, (north + south) / 2.0


def nearest(units: list[Unit], p: Point) -> Unit | None:
    return min(units, key=lambda unit: distance(unit.centre, p)) if units else None


def threat_to(state: State, side: int, p: Point) -> Point:
    """The nearest enemy that can fight, or else the enemy's edge."""
    enemy = nearest([unit for unit in state.fielded(1 - side) if not unit.spec.profile.civilian], p)
    return state.table.on_edge(state.scenario.sides[1 - side].edge, p) if enemy is None else enemy.centre


def mission_of(state: State, unit: Unit) -> Mission:
    side = unit.spec.side
    here = whereabouts(state, unit)
    leaves = state.scenario.sides[side].objective.leaves()
    objective = next((leaf for leaf in leaves if not met(state, side, leaf, False)), leaves[0])
    kind = objective.kind
    if kind == "breakthrough":
        return Mission("leave", state.table.on_edge(objective.edge, here))
    if kind == "scouting":
        return _scouting(state, unit, here)
    if kind == "raid":
        return _raiding(state, unit, objective, here)
    if kind == "pillage":
        return _attack(state, unit, [u for u in state.troops(1 - side) if u.spec.profile.civilian], here)
    if kind == "engagement":
        return _engaging(state, unit, objective, here)
    if kind == "deny":
        objective = state.scenario.sides[1 - side].objective.leaves()[0]
    return _guarding(state, unit, objective, here)


def _attack(state: State, unit: Unit, preferred: list[Unit], near: Point) -> Mission:
    enemies = state.fielded(1 - unit.spec.side)
    troops = [enemy for enemy in enemies if not (enemy.spec.profile.officer or enemy.spec.profile.civilian)]
    quarry = nearest(preferred or troops or enemies, near)
    return Mission("hold", state.table.centre) if quarry is None else Mission("attack", quarry.centre, None, quarry)


def _engaging(state: State, unit: Unit, objective: Objective, here: Point) -> Mission:
    both = any(leaf.kind == "engagement" for leaf in state.scenario.sides[1 - unit.spec.side].objective.leaves())
    far = distance(here, state.table.centre) - state.book.winning.centre_reach + 3.0
    if both and far > (state.scenario.turns - state.turn) * 1.5 * unit.spec.profile.move:  # 12.4
        return Mission("go", state.table.centre)
    return _attack(state, unit, [state.units[i] for i in objective.units if state.units[i].figures], here)


def standing(state: State, objective: Objective) -> list[Building]:
    buildings = [state.table.buildings[i] for i in objective.buildings]
    return [building for building in buildings if not state.layout.destroyed(building)]


def _raiding(state: State, unit: Unit, objective: Objective, here: Point) -> Mission:
    unlit = [building for building in standing(state, objective) if not state.burning(building)]
    if not unlit:
        return Mission("hold", here)
    building = min(unlit, key=lambda b: b.box.distance(here))
    if unit.spec.profile.torches:
        return Mission("torch", building.box.nearest(here), building)
    return _attack(state, unit, [], middle([here, building.box.centre]))


def _scouting(state: State, unit: Unit, here: Point) -> Mission:
    side = unit.spec.side
    size = state.book.winning.scouting_square
    columns, rows = squares(state)
    points: list[Point] = []
    for square in range(columns * rows):
        if square not in state.standings[side].scouted:
            west, north = square % columns * size, square // columns * size
            corner = (
                max(west + 2.0, min(west + size - 2.0, here[0])),
                max(north + 2.0, min(north + size - 2.0, here[1])),
            )
            points.append(state.table.clamp(corner, 1.0))
    if not points:
        return Mission("leave", state.table.on_edge(state.scenario.sides[side].edge, here))
    friends = state.fielded(side)
    mine = [p for p in points if nearest(friends, p) is unit]
    return Mission("go", min(mine or points, key=lambda p: distance(p, here)))


def _guarding(state: State, unit: Unit, objective: Objective, here: Point) -> Mission:
    """For the side's own `defence` or `protection`, or against the enemy objective that it must deny."""
    side = unit.spec.side
    if objective.kind in ("pillage", "protection"):
        wards = nearest([u for u in state.troops(side) if u.spec.profile.civilian], here)
        if wards is not None:
            return _guard_point(state, unit, toward(wards.centre, threat_to(state, side, wards.centre), 4.0), None)
    buildings = [building for building in standing(state, objective) if not state.burning(building)]
    if buildings:
        building = min(buildings, key=lambda b: b.box.distance(here))
        return _guard_point(state, unit, building.box.centre, building)
    if objective.kind in ("breakthrough", "scouting"):
        return _attack(state, unit, [], here)
    return Mission("hold", here)


def _guard_point(state: State, unit: Unit, post: Point, building: Building | None) -> Mission:
    """Stays by the post, but goes for whoever comes near it, torch-bearers first."""
    near = [enemy for enemy in state.troops(1 - unit.spec.side) if distance(enemy.centre, post) < 13.0]
    housed = any(figure.place.building is not None for figure in unit.figures)
    if near and not housed:
        return _attack(state, unit, [enemy for enemy in near if enemy.spec.profile.torches] or near, post)
    return Mission("hold", post, building)
