"""2.5: one action, checked whole and then carried out."""

import math
from typing import Final

from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Acted, Destroyed, Revealed, Worked
from powderhorn.model.state import State, Unit
from powderhorn.referee.orders import JOBS, Job, Wait
from powderhorn.rules.buildings.doors import check_gateways
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.watching import try_triggers
from powderhorn.rules.jobs import CHARGE, FIRE, WORK, ActionCheck, Task
from powderhorn.rules.melee.charge import Charging
from powderhorn.rules.moving.footing import scenery_fault, whole_table
from powderhorn.rules.moving.move import check_entry
from powderhorn.rules.moving.movement import check_arrivals
from powderhorn.rules.moving.rowing import Boarding, Rowing
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.reaction.tests import take_tests
from powderhorn.rules.seeing.hiding import reveal_spotted
from powderhorn.rules.shooting.grenades import burn_fuses
from powderhorn.rules.shooting.small_arms import mark_whole_line, measure_exposure, take_losses
from powderhorn.rules.turn.deck import can_act, end_activation

_KNOWN: Final = frozenset(JOBS)


def check_names(state: State, unit: Unit, jobs: tuple[Job, ...]) -> None:
    """An unknown job or id, or a number that isn't finite, is bad input, whatever else is wrong with the order."""
    for job in jobs:
        if type(job) not in _KNOWN:
            raise InputError("job", type(job).__name__, [kind.__name__ for kind in JOBS])
        for number in job.figures or ():
            unit.figure(number)
        fields: dict[str, object] = job.__dict__
        for key, value in fields.items():
            if not isinstance(value, str):
                _check_finite(value)
            elif key == "gun":
                state.gun(value)
            elif key == "boat":
                state.boat(value)
            elif key == "item":
                state.scenario.object_named(value)
            elif key == "building":
                state.scenario.building(value)
        job.check_targets(state)


def _check_finite(value: object) -> None:
    if isinstance(value, tuple):
        for each in value:
            _check_finite(each)
    elif isinstance(value, float) and (math.isinf(value) or math.isnan(value)):
        raise InputError("number", str(value), [])


def check_jobs(facts: Facts, unit: Unit, jobs: tuple[Job, ...]) -> list[Task]:
    """Whether the unit, where it stands, could do all this in one action. It does not ask whose card it is."""
    tasks: list[Task] = []
    if unit.status == "arriving":
        if any(not isinstance(job, Wait) for job in jobs):
            facts.turn_to(jobs[0])
            tasks.append(check_entry(facts, unit, jobs))
    else:
        action = ActionCheck(facts, unit, jobs)
        for job in jobs:
            action.named = job.figures
            facts.turn_to(job)
            tasks += job.check(action)
    charges = [task for task in tasks if isinstance(task, Charging)]
    if len(charges) > 1:
        raise Refusal("8.1", "one_charge", unit=unit.id)
    for charge in charges:
        charge.alone = len(tasks) == 1
    check_arrivals(facts.state, unit, tasks)
    check_gateways(tasks)
    if unit.in_line:
        mark_whole_line(unit, tasks)
    return tasks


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
            take_losses(play, shocks, unit)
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
    try_triggers(play, "order", [play.real_index(unit)])


def begin_action(play: Play, unit: Unit) -> None:
    """2.2: one unit does all its actions before the next begins."""
    state = play.state
    if state.acting not in (-1, unit.spec.index):
        end_activation(play, state.units[state.acting])


def spend_action(play: Play, unit: Unit, tasks: list[Task]) -> None:
    state = play.state
    state.acting = unit.spec.index
    unit.actions -= 1
    carry_out(play, unit, tasks)
    if state.acting >= 0 and not can_act(state.units[state.acting]):
        end_activation(play, state.units[state.acting])
