"""10.2 to 10.4 and 7.8: how the scripted bot works a cannon."""

from typing import Final

from powderhorn.bots.fighting import Choice, shot_value, tasks_of
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.goals.wishes import to_destroy, to_keep
from powderhorn.bots.whereabouts import threat_to
from powderhorn.geometry.plane import Point, bearing, distance, heading, in_arc, shifted, toward
from powderhorn.model.dice import total
from powderhorn.model.rulebook import BuildingRules, GunKind
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.planner.choices import haul_toward
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import man_gun
from powderhorn.referee.orders import Haul, Job, Limber, Reload, Shoot
from powderhorn.rules.guns.serving import is_crew
from powderhorn.rules.moving.reach import at_gun
from powderhorn.rules.needs import bombard_modifiers, bombard_result

_RAID_WORTH: Final = 5.0  # of a section that the objective names, in figures
_WORTH_TURNING: Final = 2.5  # times the best shot that it has without turning
_LIMBER_FOR: Final = 30.0  # an enemy or a target as far off as this
_NO_NEARER: Final = 14.0


def cannon_of(state: State, unit: Unit) -> Gun | None:
    """The nearest gun that it could still work."""
    if len(unit.figures) < state.book.artillery.gunners:
        return None
    guns = [g for g in state.guns if g.spec.kind.artillery and g.usable and is_crew(unit, g)]
    return min(guns, key=lambda gun: distance(gun.place.at, unit.centre)) if guns else None


def after_a_six(rules: BuildingRules, gun: GunKind, bonus: int) -> tuple[str, int]:
    return bombard_result(rules, 6 + total(bombard_modifiers(rules, gun, bonus)), bonus)


def sixes_to_fell(rules: BuildingRules, gun: GunKind, bonus: int) -> int:
    """How many sixes running would destroy it; 0 if no number would, as with a light gun against stone (7.8)."""
    for shots in range(1, 10):
        result, bonus = after_a_six(rules, gun, bonus)
        if result == "destroyed":
            return shots
    return 0


def _crushed(figures: list[Figure], side: int) -> float:
    return sum([-3.0 if f.spec.side == side else 0.0 if f.spec.profile.civilian else 1.0 for f in figures])


def _batterings(state: State, side: int, gun: Gun) -> list[tuple[float, Job, Point]]:
    """Each section and boat that could fall and is worth it, with what one shot at it is worth."""
    options: list[tuple[float, Job, Point]] = []
    wanted, kept, kind = to_destroy(state, side), to_keep(state, side), gun.spec.kind
    for building in state.table.buildings:
        if state.burning(building) or (building.index in kept and building.index not in wanted):
            continue
        inside = [figure for figure in state.figures() if figure.place.building is building]
        for section in building.sections:
            prize = _crushed([f for f in inside if section.box.distance(f.place.at) < f.place.radius], side)
            prize += _RAID_WORTH if building.index in wanted else 0.0
            sixes = sixes_to_fell(building.rules, kind, state.damage[section.index])
            if prize > 0.0 and sixes and section.index not in state.layout.ruins:
                job = Shoot(building.id, gun=gun.spec.id, section=section.number)
                options.append(
                    (prize * (1.0 + 0.1 * state.damage[section.index]) / 3.0**sixes, job, section.box.centre)
                )
    for boat in state.boats:
        prize = _crushed(state.aboard(boat), side)
        sixes = sixes_to_fell(state.book.buildings[boat.spec.kind.material], kind, boat.damage)
        if prize > 0.0 and sixes:
            options.append((prize / 3.0**sixes, Shoot(boat.spec.id, gun=gun.spec.id), boat.at))
    return options


def _best_target(state: State, unit: Unit, gun: Gun, mission: Mission) -> Choice:
    """The best shot, or the turn that would give a much better one. Weighed as if the gun stood ready."""
    trial = state.copy()
    crew, piece = trial.units[unit.spec.index], trial.guns[gun.spec.index]
    piece.reload, piece.limbered = 0, False
    best: Choice = (0.0, None)
    options = _batterings(state, unit.spec.side, gun)
    for enemy in state.troops(1 - unit.spec.side):
        options += [(0.0, Shoot(enemy.id, shot, gun.spec.id), enemy.centre) for shot in ("canister", "round_shot")]
    for value, job, at in options:
        bears = in_arc(gun.place.at, gun.facing, state.book.artillery.half_arc, at)
        piece.facing = gun.facing if bears else bearing(gun.place.at, at)
        if not value and isinstance(job, Shoot):
            value = shot_value(trial, crew, job, mission)
        elif not tasks_of(trial, crew, job):
            continue
        value /= 1.0 if bears else _WORTH_TURNING
        if value > best[0]:
            best = (value, job if bears else Haul(gun.spec.id, None, piece.facing))
    return best


def serve_cannon(state: State, unit: Unit, gun: Gun, mission: Mission) -> Jobs | None:
    """Man it, load it, fire it; and with nothing to fire at, bring it up."""
    name = gun.spec.id
    if len([figure for figure in unit.figures if at_gun(state, figure, gun)]) < state.book.artillery.gunners:
        return man_gun(state, unit, gun, len(unit.figures), shifted(gun.place.at, heading(gun.facing), 10.0))
    job: Job | None = Reload(name)
    if gun.limbered or not gun.reload:
        job = _best_target(state, unit, gun, mission)[1]
    if job is None:
        return _bring_up(state, unit, gun, mission)
    jobs = (Limber(name, False) if gun.limbered else job,)
    return jobs if legal(state, unit, jobs) else None


def _bring_up(state: State, unit: Unit, gun: Gun, mission: Mission) -> Jobs | None:
    here, name = gun.place.at, gun.spec.id
    threat = threat_to(state, unit.spec.side, here)
    goal = mission.at if mission.building is None else mission.building.box.centre
    to_go = distance(here, goal)
    job: Job | None = None
    if mission.aim != "leave" and min(to_go, distance(here, threat)) < _NO_NEARER:
        if gun.limbered:
            job = Limber(name, False)
        elif not in_arc(here, gun.facing, state.book.artillery.half_arc / 2.0, threat):
            job = Haul(name, None, bearing(here, threat))
    elif to_go > _LIMBER_FOR and not gun.limbered:
        job = Limber(name, True)
    else:
        return haul_toward(state, unit, gun, toward(goal, here, 0.0 if mission.building is None else _NO_NEARER / 2.0))
    return (job,) if job is not None and legal(state, unit, (job,)) else None
