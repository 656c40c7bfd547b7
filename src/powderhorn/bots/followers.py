"""Those who are not there to fight: officers keep near their men, and civilians keep out of the way."""

from typing import Final

from powderhorn.bots.houses import under_cannon
from powderhorn.bots.whereabouts import fighters, guises, house_of, is_afloat, palisade_between, threat_to
from powderhorn.geometry.plane import Point, distance, ring, toward
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance
from powderhorn.planner.march import Jobs

_TOO_NEAR: Final = 24.0  # for the comfort of the unarmed
_WALK_TO_HOUSE: Final = 8.0


def officers_post(state: State, officer: Unit, here: Point) -> Point | None:
    """Just behind the nearest of his stronger units (6.3, 11.3), leaving to a senior the one that he is with."""
    side = officer.spec.side
    troops = [unit for unit in fighters(state, side) if unit is not officer and not is_afloat(unit)]
    troops = [unit for unit in troops if not all(profile.officer for profile in guises(state, unit))]
    seniors = [u.centre for u in state.troops(side) if u.spec.profile.officer and u.spec.index < officer.spec.index]
    if not troops:
        return None

    def cost(unit: Unit) -> float:
        led = any(distance(senior, unit.centre) < 5.0 for senior in seniors)
        upstairs = unit.figures[0].place.level > 0
        return distance(unit.centre, here) - 1.5 * len(unit.figures) + (12.0 if led or upstairs else 0.0)

    men = min(troops, key=cost).centre
    post = toward(men, threat_to(state, side, men), -2.5)
    building = state.table.building_at(men) or state.table.building_at(post)
    if building is None:
        return men if palisade_between(state, men, post) else post
    if state.burning(building) or under_cannon(state, officer, building):
        return None
    return men


def keep_away(state: State, unit: Unit) -> Jobs | None:
    """The unarmed hide indoors, or make off toward their own edge when the enemy comes near."""
    here, side = unit.centre, unit.spec.side
    threat = threat_to(state, side, here)
    house = house_of(unit)
    if house is not None and all(figure.place.building is house for figure in unit.figures):
        return None
    for building in sorted(state.table.buildings, key=lambda b: b.box.distance(here))[:1]:
        sound = not state.fire[building.index] and not any(s.index in state.layout.ruins for s in building.sections)
        held = any(f.place.building is building and f.spec.side != side for f in state.figures())
        if building.box.distance(here) < _WALK_TO_HOUSE and sound and not held:
            if any(opening.admits for opening in building.openings) and not under_cannon(state, unit, building):
                return advance(state, unit, building.box.centre, keep_shape=False)
    if distance(threat, here) > _TOO_NEAR:
        return None
    edge = state.scenario.sides[side].edge
    ways = [state.table.clamp(p, 4.0) for p in ring(here, unit.spec.profile.move, 8)]
    goal = max([here, *ways], key=lambda p: distance(p, threat) - 0.5 * distance(p, state.table.on_edge(edge, p)))
    return None if goal == here else advance(state, unit, goal, keep_shape=False)
