"""How the scripted bot weighs shots and charges. A value is in enemy figures put out of the fight."""

from typing import Final

from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.goals.wishes import to_destroy
from powderhorn.bots.whereabouts import enemies_within, gap_between, house_of, ready_weapons
from powderhorn.model.errors import Refusal
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import State, Unit
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.expected import expected_losses
from powderhorn.referee.orders import Job, Shoot
from powderhorn.rules.jobs import ActionCheck, Task
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.melee.measured_charge import THROUGH_A_WALL
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route
from powderhorn.rules.shooting.own_weapons import fires_several
from powderhorn.rules.shooting.small_arms import Volley, mark_whole_line, open_fire

Choice = tuple[float, Job | None]

_FRIEND: Final = -2.0  # what it is worth to kill one
_NEGLIGIBLE: Final = 0.01  # a chance


def tasks_of(state: State, unit: Unit, job: Job) -> list[Task]:
    """Empty if the job would be refused."""
    try:
        return check_jobs(MapFacts(state), unit, (job,))
    except Refusal:
        return []


def adding(state: State, unit: Unit, jobs: Jobs, job: Job | None) -> Jobs:
    """The same action with one more job, if there is anyone left to do it."""
    return (*jobs, job) if job is not None and legal(state, unit, (*jobs, job)) else jobs


def worth(enemy: Unit, mission: Mission) -> float:
    """Of one of its figures, against an ordinary soldier's."""
    profile, quarry = enemy.spec.profile, mission.quarry
    if enemy.spec.index in mission.spared:
        return 0.0
    if profile.civilian:
        return 1.5 if quarry is not None and quarry.spec.profile.civilian else 0.0
    if any(figure.fuse for figure in enemy.figures):
        return 3.0  # a grenade explodes where its bearer falls (6.9)
    return 1.5 if profile.torches or profile.cavalry else 1.3 if enemy is quarry else 1.0


def volley_value(state: State, volley: Volley, mission: Mission) -> float:
    return _fire_value(state, [volley], mission)


def _fire_value(state: State, volleys: list[Volley], mission: Mission) -> float:
    value = 0.0
    for index, losses in expected_losses(state, volleys, _NEGLIGIBLE).items():
        unit = state.units[index]
        value += losses * (_FRIEND if unit.spec.side == volleys[0].unit.spec.side else worth(unit, mission))
    return value


def shot_value(state: State, unit: Unit, job: Job, mission: Mission) -> float:
    volleys = [task for task in tasks_of(state, unit, job) if isinstance(task, Volley)]
    return _fire_value(state, volleys, mission) if volleys else 0.0


def small_arms(state: State, unit: Unit, weapon: Weapon, enemy: Unit) -> Volley | None:
    """What the referee would make of an order to fire, without the cost of a refusal."""
    volley = open_fire(ActionCheck(MapFacts(state), unit), weapon, enemy)
    if volley is not None and unit.in_line:
        mark_whole_line(unit, [volley])
    return volley


def best_shot(state: State, unit: Unit, mission: Mission) -> Choice:
    """With small arms."""
    ready = [weapon for weapon in ready_weapons(unit) if not weapon.blast]
    best: Job | None = None
    most = 0.0
    for enemy in enemies_within(state, unit, max([w.range for w in ready])) if ready else []:
        gap = gap_between(unit, enemy) - 0.5
        for weapon in ready:
            volley = small_arms(state, unit, weapon, enemy) if gap <= weapon.range and worth(enemy, mission) else None
            value = 0.0 if volley is None else volley_value(state, volley, mission)
            if value > most:
                best, most = Shoot(enemy.id, weapon.name), value
        if fires_several(unit) and (value := shot_value(state, unit, Shoot(enemy.id), mission)) > most:
            best, most = Shoot(enemy.id), value
    return most, best


def in_doomed_house(state: State, side: int, enemy: Unit) -> bool:
    """Nobody goes in after an enemy whose roof is alight, or is about to be."""
    house = house_of(enemy)
    return house is not None and (state.burning(house) or house.index in to_destroy(state, side))


def might_reach(state: State, unit: Unit, enemy: Unit) -> list[int]:
    """The figures with some hope of getting into contact. To have the referee rule out the rest is slow."""
    ground, profile = Ground(state, unit.spec, []), unit.spec.profile
    numbers: list[int] = []
    for figure in unit.figures:
        place = figure.place
        foe = min([other.place for other in enemy.figures], key=place.gap)
        allowance = profile.move + place.radius + foe.radius
        if foe.building is not None or foe.openings:  # he may be fought through an opening
            allowance += THROUGH_A_WALL
        if foe.building is not None and foe.building is place.building:
            numbers.append(figure.number)
        elif figure.boat >= 0 or enemy.figures[0].boat >= 0:
            numbers += [figure.number] if place.gap(foe) < profile.move - 2.0 else []
        elif find_route(ground, place, foe.at, foe.level, allowance, rough=True) is not None:
            numbers.append(figure.number)
    return numbers
