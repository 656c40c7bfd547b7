"""Whom a unit holds its fire against, because a goal of its own side wants them unharmed."""

from powderhorn.bots.goals.wishes import is_one_of, is_single, side_of, wants_more
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.counting import counted


def spared_by(state: State, unit: Unit) -> list[int]:
    """The indexes of enemy units."""
    scenario = state.scenario
    if not (scenario.by_points or scenario.plots):
        return []
    goals = scenario.sides[unit.spec.side].goals
    return [index for goal in goals for index in _spared(state, unit, goal.condition, goal.points >= 0)]


def _is_past(state: State, part: Condition) -> bool:
    """A count that can only rise, and has gone over its limit."""
    return part.kind in ("attacked", "lost", "destroyed") and counted(state, part) > part.most


def _spared(state: State, unit: Unit, condition: Condition, wanted: bool) -> list[int]:
    kind = condition.kind
    if kind in ("alive", "lost", "destroyed", "attacked"):
        harmful = wants_more(condition, wanted) == (kind == "alive")
        return _victims(state, unit, condition) if harmful and not _is_past(state, condition) else []
    if kind == "ever" and state.noted(condition.key):
        return []
    if condition.is_count or (kind == "all" and any(_is_past(state, part) for part in condition.parts)):
        return []
    return [index for part in condition.parts for index in _spared(state, unit, part, wanted != (kind == "not"))]


def _victims(state: State, unit: Unit, count: Condition) -> list[int]:
    """A whole side does not spare a whole side past the middle of the game: it has a battle to fight."""
    if side_of(state, count.of) in (-1, unit.spec.side) or (count.by.names and not is_one_of(unit, count.by)):
        return []
    general = not is_single(state, count.of) and not (count.by.names and is_single(state, count.by))
    return [] if general and 2 * state.turn > state.scenario.turns else list(count.of.units)
