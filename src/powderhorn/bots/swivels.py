"""10.1: guns that anyone may fire or spike."""

from typing import Final

from powderhorn.bots.fighting import Choice, shot_value
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.whereabouts import fighters, house_of, nearest, palisade_between, threat_to
from powderhorn.geometry.plane import distance, toward
from powderhorn.model.state import Gun, State, Unit
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import man_gun
from powderhorn.referee.orders import Charge, Job, Reload, Shoot, Spike
from powderhorn.rules.guns.serving import guns_at_hand
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.reach import at_gun

_WORTH_A_SHOT: Final = 0.04
_WALK_TO_GUN: Final = 9.0


def is_hostile(state: State, side: int, gun: Gun) -> bool:
    """Whether it is the enemy's: by its crew, by who is in its boat, or by whose ground it stands on."""
    if gun.spec.crew >= 0:
        return state.scenario.units[gun.spec.crew].side != side
    if gun.spec.boat >= 0:
        owners = [spec.side for spec in state.scenario.units if spec.aboard == gun.spec.boat]
        aboard = [figure.spec.side for figure in state.aboard(state.boats[gun.spec.boat])]
        return side not in (aboard or owners or [side])
    x, y = gun.place.at
    gaps = [1e9, 1e9]
    for spec in state.scenario.units:
        west, north, east, south = spec.zone
        start = spec.at[0] if spec.at else (max(west, min(east, x)), max(north, min(south, y)))
        if spec.reserve is None and spec.aboard < 0:
            gaps[spec.side] = min(gaps[spec.side], distance(start, (x, y)))
    return gaps[1 - side] < gaps[side]


def _gun_job(state: State, unit: Unit, gun: Gun, mission: Mission) -> Job | None:
    """A captured swivel is fired if it is loaded and has a target, and then spiked."""
    best: Choice = (_WORTH_A_SHOT, None)
    swivel = not gun.spec.kind.artillery
    for enemy in state.troops(1 - unit.spec.side) if swivel and not gun.reload else []:
        job = Shoot(enemy.id, gun=gun.spec.id)
        value = shot_value(state, unit, job, mission)
        if value > best[0]:
            best = (value, job)
    if best[1] is None and is_hostile(state, unit.spec.side, gun):
        return Spike(gun.spec.id)
    return Reload(gun.spec.id) if swivel and gun.reload else best[1]


def with_guns(state: State, unit: Unit, mission: Mission, jobs: Jobs) -> Jobs:
    """The same action, with those at a gun working it. That comes before their muskets, and before marching on."""
    if unit.spec.profile.civilian or any(isinstance(job, Charge) for job in jobs):
        return jobs
    for gun in guns_at_hand(MapFacts(state), unit):
        job = _gun_job(state, unit, gun, mission)
        if job is None:
            continue
        rest = tuple([other for other in jobs if other != Reload()])
        musketry = all(isinstance(other, Shoot) and other.gun is None and not other.figures for other in rest)
        if legal(state, unit, (job, *rest)):
            jobs = with_reload(state, unit, (job, *rest))
        elif (musketry or isinstance(job, Spike)) and legal(state, unit, (job,)):
            jobs = with_reload(state, unit, (job,))
    return jobs


def keeps_swivel(state: State, unit: Unit, mission: Mission) -> bool:
    """A guard stays with the swivel that it has."""
    guns = [gun for gun in guns_at_hand(MapFacts(state), unit) if not gun.spec.kind.artillery and gun.spec.boat < 0]
    return mission.aim == "hold" and any(not is_hostile(state, unit.spec.side, gun) for gun in guns)


def go_to_gun(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """The nearest guard mans an idle swivel. Anyone in no hurry goes to spike an enemy's gun that is left alone."""
    side, here = unit.spec.side, unit.centre
    if mission.hurries or unit.spec.marker:
        return None
    for gun in state.guns:
        at = gun.place.at
        if not gun.usable or gun.spec.boat >= 0 or distance(at, here) > _WALK_TO_GUN:
            continue
        if house_of(unit) not in (None, gun.place.building) or palisade_between(state, here, at):
            continue
        if any(at_gun(state, figure, gun) for figure in state.figures()):
            continue
        threat = threat_to(state, side, at)
        if is_hostile(state, side, gun):
            if distance(threat, at) > 3.0:
                return man_gun(state, unit, gun, 1, toward(at, here, -5.0))
        elif mission.aim == "hold" and not gun.spec.kind.artillery:
            free = [other for other in fighters(state, side) if house_of(other) in (None, gun.place.building)]
            if nearest([other for other in free if not guns_at_hand(MapFacts(state), other)], at) is unit:
                return man_gun(state, unit, gun, gun.spec.kind.shot.markers, threat)
    return None
