"""12.11: the state as some sides may know it."""

from powderhorn.model.concealment import scenario_seen_by
from powderhorn.model.goals.conditions import MEASURED, Condition, Goal
from powderhorn.model.goals.notes import SET_UP_SHOWN, may_read
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.places import settled


def is_setting_up(state: State) -> bool:
    """In secret, as far as any side does."""
    secret = state.phase == "deploy" and any(side.secret_setup for side in state.scenario.sides)
    return secret and not state.noted(SET_UP_SHOWN)


def conceal(state: State, knows: tuple[str, ...]) -> State:
    """Takes out of a copy all that these sides may not know, and returns it. The end shows every secret."""
    if state.verdict is not None:
        return state
    setting_up = is_setting_up(state)
    scenario = state.scenario = scenario_seen_by(state.scenario, knows, setting_up)
    if state.notes:
        readers = [side.index for side in scenario.sides if side.id in knows]
        if not all(may_read(readers, key) for key in state.notes):
            state.notes = {key: value for key, value in state.notes.items() if may_read(readers, key)}
    for side in scenario.sides if setting_up else ():
        if side.secret_setup and side.id not in knows:
            for unit in [unit for unit in state.units if unit.spec.side == side.index and unit.spec.aboard < 0]:
                spec = scenario.units[unit.spec.index]
                state.units[spec.index] = Unit(spec, "hidden" if unit.figures else unit.status)
    return state


def is_known(state: State, goal: Goal, knows: tuple[str, ...]) -> bool:
    """Whether these sides can tell how a goal stands, from the state as they know it."""
    readers = [side.index for side in state.scenario.sides if side.id in knows]
    return state.verdict is not None or _is_known(state, goal, readers, [])


def _is_known(state: State, goal: Goal, readers: list[int], asking: list[Goal]) -> bool:
    if goal.every_turn and not may_read(readers, goal.key):
        return False
    return goal in asking or all(_can_tell(state, part, readers, [*asking, goal]) for part in goal.condition.walk())


def _can_tell(state: State, part: Condition, readers: list[int], asking: list[Goal]) -> bool:
    """That the enemy has a plot is no secret, but that he has a secret goal is: so `scored` passes over those."""
    scenario = state.scenario
    if (part.is_tallied or part.kind == "tally") and not may_read(readers, part.key):
        return False
    if any(settled(state, place).options for place in part.places):
        return False
    if part.kind in MEASURED and is_setting_up(state):
        return all(side.index in readers for side in scenario.sides if side.secret_setup)
    if part.kind == "done" and part.side >= 0:
        goals = [goal for goal in scenario.sides[part.side].goals if goal.id == part.word]
        return bool(goals) and _is_known(state, goals[0], readers, asking)
    if part.side >= 0 and (part.kind == "plot_met" or (part.kind == "scored" and scenario.by_points)):
        plotting = any(scenario.units[plot.officer].side == part.side for plot in scenario.plots)
        goals = [goal for goal in scenario.sides[part.side].goals if goal.plot or part.kind == "scored"]
        return (part.side in readers or not plotting) and all(_is_known(state, g, readers, asking) for g in goals)
    return True
