"""2.5: one action, checked whole and then carried out."""

import math

from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Acted, Destroyed, Revealed, Worked
from powderhorn.model.orders import (
    Board,
    Charge,
    Discard,
    Door,
    Haul,
    Job,
    Leave,
    Limber,
    Move,
    Prime,
    Reload,
    Row,
    Shoot,
    Spike,
    Torch,
    Wait,
)
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.buildings.doors import check_door, check_gateways
from powderhorn.rules.buildings.fire import check_torch
from powderhorn.rules.guns.gunfire import SHOTS, check_bombard, check_bombard_boat, check_gunfire
from powderhorn.rules.guns.serving import check_haul, check_limber, check_reload_gun, check_spike
from powderhorn.rules.jobs import CHARGE, FIRE, WORK, Hands, Task
from powderhorn.rules.melee.charge import Charging, check_charge
from powderhorn.rules.moving.footing import scenery_fault, whole_table
from powderhorn.rules.moving.movement import check_arrivals, check_entry, check_leave, check_move
from powderhorn.rules.moving.rowing import Boarding, Rowing, check_board, check_row
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.reaction.tests import take_tests
from powderhorn.rules.seeing.hiding import reveal_spotted
from powderhorn.rules.shooting.aiming import enemy_target
from powderhorn.rules.shooting.grenades import burn_fuses, check_discard, check_lob, check_prime
from powderhorn.rules.shooting.small_arms import (
    check_reload,
    check_shoot,
    check_throw,
    mark_whole_line,
    measure_exposure,
    take_losses,
    weapon_named,
)


def check_names(state: State, unit: Unit, jobs: tuple[Job, ...]) -> None:
    """An unknown id or a number that isn't finite is bad input, whatever else is wrong with the order."""
    for job in jobs:
        for number in job.figures or ():
            unit.figure(number)
        if isinstance(job, Move):
            for x, y in job.to:
                _check_finite(x)
                _check_finite(y)
            _check_finite(job.line or 0.0)
            if job.throw is not None:
                state.unit(job.throw)
        elif isinstance(job, Charge):
            state.unit(job.target)
        elif isinstance(job, Shoot):
            _check_target(state, job)
        elif isinstance(job, Torch):
            state.scenario.building(job.building)
        elif isinstance(job, (Reload, Spike, Limber, Haul)) and job.gun is not None:
            state.gun(job.gun)
        elif isinstance(job, (Board, Row)):
            state.boat(job.boat)
        if isinstance(job, (Haul, Row)) and job.to is not None:
            _check_finite(job.to[0])
            _check_finite(job.to[1])
        if isinstance(job, Haul):
            _check_finite(job.facing or 0.0)


def _check_finite(value: float) -> None:
    if math.isinf(value) or math.isnan(value):
        raise InputError("number", str(value), [])


def _check_target(state: State, job: Shoot) -> None:
    if job.gun is not None:
        state.gun(job.gun)
    if job.weapon is not None and job.weapon not in state.book.weapons and job.weapon not in SHOTS:
        raise InputError("weapon", job.weapon, list(state.book.weapons))
    target = job.target
    if any(unit.spec.id == target for unit in state.units):
        return
    known = [unit.id for unit in state.units] + [b.id for b in state.table.buildings] + [b.spec.id for b in state.boats]
    name, _, number = job.target.rpartition(".")
    if job.target not in known:
        if not number.isdecimal():
            raise InputError("target", job.target, known)
        state.unit(name).figure(int(number))


def check_jobs(state: State, unit: Unit, jobs: tuple[Job, ...]) -> list[Task]:
    """Whether the unit, where it stands, could do all this in one action. It does not ask whose card it is."""
    tasks: list[Task] = []
    if unit.status == "arriving":
        if any(not isinstance(job, Wait) for job in jobs):
            tasks.append(check_entry(state, unit, jobs))
    else:
        hands = Hands(unit, jobs)
        for job in jobs:
            tasks += _check_job(state, hands, job)
    charges = [task for task in tasks if isinstance(task, Charging)]
    if len(charges) > 1:
        raise Refusal("8.1", "one_charge", unit=unit.id)
    for charge in charges:
        charge.alone = len(tasks) == 1
    check_arrivals(state, unit, tasks)
    check_gateways(tasks)
    if unit.in_line:
        mark_whole_line(unit, tasks)
    return tasks


def _check_job(state: State, hands: Hands, job: Job) -> list[Task]:
    if isinstance(job, Move):
        move = check_move(state, hands, job)
        return [move] if job.throw is None else [check_throw(state, hands, move.figures, job.throw), move]
    if isinstance(job, Charge):
        charge = check_charge(state, hands, job)
        return [check_throw(state, hands, charge.figures, job.target), charge] if job.throw else [charge]
    if isinstance(job, Shoot):
        return [_check_fire(state, hands, job)]
    if isinstance(job, Reload):
        return [check_reload(hands, job) if job.gun is None else check_reload_gun(state, hands, job, job.gun)]
    if isinstance(job, Prime):
        return [check_prime(hands, job)]
    if isinstance(job, Discard):
        return [check_discard(hands, job)]
    if isinstance(job, Torch):
        return [check_torch(state, hands, job)]
    if isinstance(job, Spike):
        return [check_spike(state, hands, job)]
    if isinstance(job, Limber):
        return [check_limber(state, hands, job)]
    if isinstance(job, Haul):
        return [check_haul(state, hands, job)]
    if isinstance(job, Board):
        return [check_board(state, hands, job)]
    if isinstance(job, Row):
        return [check_row(state, hands, job)]
    if isinstance(job, Door):
        return [check_door(state, hands, job)]
    if isinstance(job, Leave):
        return [check_leave(state, hands, job)]
    return []


def _check_fire(state: State, hands: Hands, job: Shoot) -> Task:
    unit = hands.unit
    gun = job.gun
    if gun is None and (job.weapon in SHOTS or not unit.spec.profile.weapons):
        gun = next((piece.spec.id for piece in state.guns if piece.spec.crew == unit.spec.index), None)
    aimed_at = job.target
    for building in state.table.buildings:
        if building.id == aimed_at:
            return check_bombard(state, hands, job, gun, building)
    for boat in state.boats:
        if boat.spec.id == aimed_at:
            return check_bombard_boat(state, hands, job, gun, boat)
    name, _, number = job.target.partition(".")
    target = enemy_target(state, unit, name, "6.1")
    figure: Figure | None = None
    if number:
        figure = target.figure(int(number))
        if figure is None:
            raise Refusal("6.1", "figure_lost", figure=job.target)
    weapon = None if gun is not None else weapon_named(state, unit, job.weapon)
    if weapon is not None and weapon.blast:
        return check_lob(state, hands, job, weapon, target, figure)
    if figure is not None:
        raise Refusal("6.1", "needs_unit", target=name)
    if weapon is not None:
        return check_shoot(state, hands, job, weapon, target)
    assert gun is not None
    return check_gunfire(state, hands, job, gun, target)


def _way_is_gone(state: State, tasks: list[Task]) -> bool:
    """The unit's own fire has wrecked the place that it was bound for, or has left something standing there."""
    if any(isinstance(task, (Boarding, Rowing)) and task.boat.sunk for task in tasks):
        return True
    footing = whole_table(state, tasks[0].unit.spec, [])
    for task in tasks:
        for place in task.lifts:
            footing.lift(place)
    return any(
        footing.crowded(p.at, p.level, p.radius) or scenery_fault(state, p.at, p.level, p.radius, False) == "ruins"
        for task in tasks
        for p in task.claims
    )


def _goes_on(play: Play, task: Task) -> bool:
    """Once the unit's own fire has killed some of it, or has wrecked something."""
    numbers = task.numbers()
    if task.goes_on(play.state):
        return True
    play.tell(Worked("2.5", task.unit.id, "lapsed", numbers))
    return False


def _left_after_fire(play: Play, tasks: list[Task]) -> list[Task]:
    tasks = [task for task in tasks if task.stage > FIRE and _goes_on(play, task)]
    return [task for task in tasks if not task.claims] if tasks and _way_is_gone(play.state, tasks) else tasks


def carry_out(play: Play, unit: Unit, tasks: list[Task]) -> None:
    """Fire is resolved first, from where the figures stand; its targets test once the rest have moved."""
    play.tell(Acted("2.5", unit.id, not tasks))
    play.giving_way.clear()
    measure_exposure(tasks)
    shocks = Shocks()
    told, lost = len(play.events), unit.lost
    for stage in range(FIRE, CHARGE + 1):
        if stage == WORK:
            take_losses(play, shocks)
            changed = len(play.events) > told and any(isinstance(e, (Destroyed, Revealed)) for e in play.events[told:])
            if changed or unit.lost > lost:
                tasks = _left_after_fire(play, tasks)
        elif stage == CHARGE:
            take_tests(play, shocks)
        for task in tasks:
            if task.stage == stage and (stage != FIRE or unit.lost == lost or _goes_on(play, task)):
                task.perform(play, shocks)
    burn_fuses(play, unit, "next_action")
    reveal_spotted(play)
