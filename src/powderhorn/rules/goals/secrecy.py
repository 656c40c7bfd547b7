"""12.11: the state as some sides may know it."""

from powderhorn.model.concealment import scenario_seen_by
from powderhorn.model.goals.notes import SET_UP_SHOWN, may_read
from powderhorn.model.state import State, Unit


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
