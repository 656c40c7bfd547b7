"""How the scripted bot weighs shots and charges. A value is in enemy figures put out of the fight."""

from typing import Final

from powderhorn.bots.mission import Mission
from powderhorn.bots.whereabouts import enemies_within, gap_between, house_of, ready_weapons
from powderhorn.bots.wishes import to_destroy
from powderhorn.model.dice import Need
from powderhorn.model.errors import Refusal
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import State, Unit
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.expected import expected_losses
from powderhorn.referee.orders import Charge, Job, Shoot
from powderhorn.referee.preview import Fight, fight_of
from powderhorn.rules.jobs import ActionCheck, Task
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.melee.fighters import keeps_off
from powderhorn.rules.melee.measured_charge import THROUGH_A_WALL, MeasuredCharge
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route
from powderhorn.rules.needs import fighters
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


def _blow(attacks: tuple[Need, ...], save: Need) -> float:
    return sum([need.chances for need in attacks]) / 36.0 * (1.0 - save.chances / 36.0)


def _strength(state: State, unit: Unit, enemy: Unit) -> float:
    count = fighters(state.book, len(unit.figures), len(enemy.figures))
    return count * _blow((Need(unit.spec.profile.attack, ()),), Need(enemy.spec.profile.defence, ()))


def melee_edge(state: State, unit: Unit, enemy: Unit) -> float:
    """From -1 to 1: who is the stronger once a fight has settled, with something for a lance's free round (8.5)."""
    dealt, taken = _strength(state, unit, enemy), _strength(state, enemy, unit)
    lances = int(keeps_off(unit)) - int(keeps_off(enemy))
    return max(-1.0, min(1.0, (dealt - taken) / max(dealt + taken, 0.1) + 0.4 * lances))


def _charge_value(state: State, unit: Unit, enemy: Unit, fight: Fight) -> float:
    dealt, taken = _blow(fight.attacks, fight.their_save), _blow(fight.their_attacks, fight.save)
    edge = ((dealt - taken) / max(dealt + taken, 0.1) + melee_edge(state, unit, enemy)) / 2.0
    stake = min(len(unit.figures), len(enemy.figures)) * 0.5
    stands = fight.stands / 6.0
    return (1.0 - stands) * len(enemy.figures) * 0.3 + stands * (dealt - taken + edge * stake)


def in_doomed_house(state: State, side: int, enemy: Unit) -> bool:
    """Nobody goes in after an enemy whose roof is alight, or is about to be."""
    house = house_of(enemy)
    return house is not None and (state.burning(house) or house.index in to_destroy(state, side))


def _might_reach(state: State, unit: Unit, enemy: Unit) -> list[int]:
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


def best_charge(state: State, unit: Unit, mission: Mission, least: float) -> Job | None:
    """At one of the two nearest enemies that it might beat, if that is worth more than `least`."""
    best: Choice = (least, None)
    profile = unit.spec.profile
    near = [
        (gap_between(unit, enemy), enemy)
        for enemy in enemies_within(state, unit, profile.move)
        if worth(enemy, mission)
    ]
    near = [(gap, enemy) for gap, enemy in near if gap <= profile.move and melee_edge(state, unit, enemy) > -0.3]
    near = [(gap, enemy) for gap, enemy in near if not in_doomed_house(state, unit.spec.side, enemy)]
    near.sort(key=lambda pair: pair[0])
    missile = next((weapon for weapon in unit.spec.weapons if weapon.thrown), None)
    for _, enemy in near[:2]:
        van = tuple(_might_reach(state, unit, enemy))
        for task in tasks_of(state, unit, Charge(enemy.id, figures=van)) if van else []:
            assert isinstance(task, MeasuredCharge)
            thrown = 0.0 if missile is None else shot_value(state, unit, Shoot(enemy.id, missile.name), mission)
            value = _charge_value(state, unit, enemy, fight_of(state, task)) * worth(enemy, mission) + thrown
            value += mission.style.dash
            if value > best[0]:
                best = (value, Charge(enemy.id, thrown > 0.0))
    return best[1] if best[1] is not None and legal(state, unit, (best[1],)) else None


def would_ride_down(state: State, unit: Unit, mission: Mission) -> bool:
    """Whether it should close with its quarry, as riders do, and not stand off to shoot."""
    quarry = mission.quarry
    if mission.must_charge:
        return True
    if not unit.spec.profile.cavalry or quarry is None or melee_edge(state, unit, quarry) < -0.15:
        return False
    return any(
        f.boat < 0 and f.place.building is None and all(area.going == "open" for area in f.place.areas)
        for f in quarry.figures
    )
