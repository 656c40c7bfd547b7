"""Section 7: how the scripted bot holds a building, works doors and gates, and gets out of a fire."""

from typing import Final

from powderhorn.bots.fighting import best_shot
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.gunnery import after_a_six
from powderhorn.bots.whereabouts import fighters, house_of, is_fighter, palisade_between, threat_to
from powderhorn.geometry.plane import Point, distance, shifted
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Layout
from powderhorn.planner.advance import advance, leader
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import go_to_gate, man_openings
from powderhorn.referee.orders import Door, Move
from powderhorn.rules.guns.serving import guns_at_hand, is_crew
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.seeing.sight import is_beyond

_WALK_TO_GATE: Final = 8.0


def would_garrison(state: State, unit: Unit, building: Building) -> bool:
    """Troops that fight poorly in the open take to a building that is empty, unless a cannon could bring it down."""
    profile = unit.spec.profile
    if profile.attack < 5 or not unit.spec.weapons or profile.cavalry or under_cannon(state, unit, building):
        return False
    centre = building.box.centre
    if palisade_between(state, centre, threat_to(state, unit.spec.side, centre)):
        return False  # its windows would show them nothing
    others = [f for f in state.figures() if f.place.building is building and f.spec is not unit.spec]
    empty = not any(f.place.level == 0 and is_fighter(f.spec.profile) for f in others)
    return empty and any(opening.admits for opening in building.openings)


def under_cannon(state: State, unit: Unit, building: Building) -> bool:
    """Whether the enemy's next shot could destroy some of it (7.8)."""
    bonus = max([state.damage[section.index] for section in building.sections])
    return any(
        gun.spec.kind.artillery
        and gun.usable
        and after_a_six(building.rules, gun.spec.kind, bonus)[0] == "destroyed"
        and any(is_crew(enemy, gun) for enemy in state.troops(1 - unit.spec.side))
        for gun in state.guns
    )


def garrison(state: State, unit: Unit, house: Building, threat: Point) -> Jobs | None:
    """Fills the openings that face the threat."""
    level = leader(unit.figures).place.level
    facing = [o for o in house.openings if o.level == level and state.layout.stands(o) and is_beyond(o, threat)]
    inside = [figure for figure in unit.figures if figure.place.building is house]
    posted = [figure for figure in inside if any(opening in facing for opening in figure.place.openings)]
    room = sum([min(opening.room, 2) for opening in facing])
    if len(inside) == len(unit.figures) and len(posted) >= min(len(inside), room):
        return None
    return man_openings(state, unit, house, level, threat)


def take_post_indoors(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """A guard's way to the windows may take several moves, of which the first gains nothing."""
    house = house_of(unit) or mission.building
    if mission.aim != "hold" or house is None or unit.spec.marker or unit.spec.profile.officer:
        return None
    wanted = house is house_of(unit) or would_garrison(state, unit, house)
    return garrison(state, unit, house, threat_to(state, unit.spec.side, unit.centre)) if wanted else None


def _left_inside(house: Building, jobs: Jobs) -> int:
    return len([p for job in jobs if isinstance(job, Move) for p in job.to if house.box.inset(p) > 0.0])


def get_out(state: State, unit: Unit) -> Jobs | None:
    """Of a house that burns or is about to be battered down, by the nearest way that is clear of the enemy."""
    houses = [figure.place.building for figure in unit.figures if figure.place.building is not None]
    house = next((b for b in houses if state.burning(b) or under_cannon(state, unit, b)), None)
    if house is None:
        return None
    here = unit.centre
    threat = threat_to(state, unit.spec.side, here)
    exits = [opening for opening in house.openings if opening.admits and state.layout.stands(opening)]
    for opening in sorted(exits, key=lambda o: distance(o.at, here) - 0.5 * min(distance(o.at, threat), 6.0)):
        # Those who are out must make room for the rest, but not leave them behind.
        ways = [advance(state, unit, shifted(opening.at, opening.outward, gap), keep_shape=False) for gap in (2.0, 4.0)]
        found = [jobs for jobs in ways if jobs is not None]
        if found:
            return min(found, key=lambda jobs: _left_inside(house, jobs))
    return None


def open_to_fire(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """Opens a door that stands between it and a shot. A guard keeps its gate shut."""
    doors = [o for f in unit.figures for o in f.place.openings if o.hinged and not state.layout.is_open(o)]
    if not doors or mission.hurries or (mission.aim == "hold" and any(door.kind == "gate" for door in doors)):
        return None
    trial = state.copy()
    trial.layout = Layout(state.layout.ruins, state.layout.shut - frozenset([door.index for door in doors]))
    if best_shot(trial, trial.units[unit.spec.index], mission)[1] is None or not legal(state, unit, (Door(True),)):
        return None
    return with_reload(state, unit, (Door(True),))


def shut_gate(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """The guard nearest an open gate shuts it, while the enemy is outside."""
    if mission.aim != "hold" or unit.spec.marker or house_of(unit) is not None:
        return None
    here = unit.centre
    for gate in state.table.openings:
        if gate.kind != "gate" or not state.layout.is_open(gate) or gate.distance(here) > _WALK_TO_GATE:
            continue
        within_walls = shifted(gate.at, gate.outward, 1.0 if is_beyond(gate, mission.at) else -1.0)
        if is_beyond(gate, here) != is_beyond(gate, mission.at) or palisade_between(state, here, within_walls):
            continue
        porter = next((figure for figure in unit.figures if gate in figure.place.openings), None)
        if porter is not None:
            jobs = (Door(False, figures=(porter.number,)),)
            return with_reload(state, unit, jobs) if legal(state, unit, jobs) else None
        guards = [other for other in fighters(state, unit.spec.side) if house_of(other) is None]
        guards = [
            g
            for g in guards
            if is_beyond(gate, g.centre) == is_beyond(gate, here) and not guns_at_hand(MapFacts(state), g)
        ]
        if all(gate.distance(other.centre) >= gate.distance(here) for other in guards):
            return go_to_gate(state, unit, gate)
    return None
