"""12.7: the counts that the state and its notes can tell, and how far each might still go."""

from powderhorn.model.goals.conditions import NO_LIMIT, Condition
from powderhorn.model.goals.things import Things
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.places import items_of


def visit_key(condition: Condition, number: int) -> str:
    return f"{condition.key}.{number}"


def _figures(things: Things, unit: Unit) -> tuple[int, int, int]:
    """Of those that are meant: how many are lost, safely gone, and still in the game."""
    if not things.figure:
        return unit.lost, len(unit.left), unit.spec.size - unit.lost - len(unit.left)
    gone = things.figure in unit.left
    stays = unit.status != "fielded" or unit.figure(things.figure) is not None
    return int(not (gone or stays)), int(gone), int(stays)


def figures_in_play(state: State, things: Things) -> int:
    """On the table, or yet to come."""
    return sum([_figures(things, state.units[i])[2] for i in things.units])


def _items_in_play(state: State, things: Things) -> int:
    return len([item for item in items_of(state, things) if item.status not in ("left", "destroyed")])


def _things_destroyed(state: State, things: Things) -> int:
    """A spiked gun is as good as destroyed."""
    count = 0
    for index in things.buildings:
        count += int(state.layout.destroyed(state.table.buildings[index]))
    for index in things.guns:
        count += int(not state.guns[index].usable)
    for index in things.boats:
        count += int(state.boats[index].sunk)
    for item in items_of(state, things):
        count += int(item.status == "destroyed")
    return count


def _lost(state: State, things: Things) -> int:
    count = _things_destroyed(state, things)
    for index in things.units:
        count += _figures(things, state.units[index])[0] if things.figure else state.units[index].lost
    return count


def _alight(state: State, things: Things) -> int:
    return len([i for i in things.buildings if state.fire[i] >= state.table.buildings[i].lights_at])


def counted(state: State, condition: Condition) -> int:
    """For any count but those that are measured."""
    kind, things = condition.kind, condition.of
    if kind == "tally" or condition.is_tallied:
        return state.noted(condition.key)
    if kind == "lost":
        return _lost(state, things)
    if kind == "alive":
        return condition.total - _lost(state, things)
    if kind == "alight":
        return _alight(state, things)
    units = [state.units[index] for index in things.units]
    return _things_destroyed(state, things) + len([unit for unit in units if unit.lost == unit.spec.size])


def can_wreck(state: State, side: int, by_fire: bool = False) -> bool:
    """It still has torches; or artillery, unless only fire will do."""
    guns = [gun.spec for gun in state.guns if gun.usable and gun.spec.kind.artillery and not by_fire]
    for unit in state.units:
        spec = unit.spec
        if spec.side == side and not spec.marker and unit.lost + len(unit.left) < spec.size:
            if spec.profile.torches or any(gun.served_by(spec) for gun in guns):
                return True
    return False


def _things_at_risk(state: State, things: Things, wreckers: list[int], by_fire: bool) -> int:
    buildings = [state.table.buildings[i] for i in things.buildings]
    standing = [building for building in buildings if not state.layout.destroyed(building)]
    kindled = any(effect.kind == "kindle" for trigger in state.scenario.triggers for effect in trigger.effects)
    if standing and not (kindled or any(can_wreck(state, side, by_fire) for side in wreckers)):
        standing = [b for b in standing if state.burning(b) or (state.fire[b.index] and state.book.options.events)]
    whole = [i for i in things.guns if state.guns[i].usable] + [i for i in things.boats if not state.boats[i].sunk]
    return len(standing) + len(whole) + _items_in_play(state, things)


def reach_of(state: State, condition: Condition, wreckers: list[int]) -> tuple[int, int]:
    """The least and the most that a count could yet come to. `wreckers` are the sides that might destroy a building."""
    kind, things = condition.kind, condition.of
    figures = figures_in_play(state, things)
    able = not condition.by.names or figures_in_play(state, condition.by) > 0
    if kind in ("present", "seen"):
        return 0, figures + _items_in_play(state, things) + len(things.guns) + len(things.boats)
    if kind == "held":
        return 0, condition.total if able else 0
    now = counted(state, condition)
    if kind == "tally":
        return now, NO_LIMIT
    if kind in ("visited", "attacked"):
        return now, condition.total if able else now
    if kind == "left":
        return now, now + (figures + _items_in_play(state, things) if able else 0)
    at_risk = _things_at_risk(state, things, wreckers, kind == "alight")
    if kind == "alive":
        return now - figures - at_risk, now
    if kind == "lost":
        return now, now + (figures * condition.melee_counts + at_risk if able or any(state.fire) else 0)
    units = [state.units[index] for index in things.units]
    whole = len([unit for unit in units if unit.lost < unit.spec.size and not unit.left])
    burning = len([i for i in things.buildings if state.burning(state.table.buildings[i])]) if kind == "alight" else 0
    return now, now + at_risk + whole - burning
