"""How the scripted bot reads an objective: which part is still worth working for, and which buildings it names."""

from powderhorn.bots.whereabouts import (
    carries_torches,
)
from powderhorn.model.objectives import Objective
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.winning import met, progress, soldiers


def share_of(state: State, unit: Unit, objective: Objective) -> Objective:
    """The plain objective that this unit works for: the likeliest of `any`, or its own part of `all`."""
    if not objective.parts:
        return objective
    side = unit.spec.side
    parts = [share_of(state, unit, part) for part in objective.parts if not met(MapFacts(state), side, part, False)]
    parts = [part for part in parts if _within_reach(state, side, part)] or parts or objective.leaves()
    if objective.kind == "any":
        return max(parts, key=lambda part: share_done(state, side, part))
    # Nobody leaves the table while there is decisive work to do on it.
    work = [part for part in parts if part.counts != "left" and not all_alight(state, part)]
    if not any(part.rules.decisive for part in work):
        work = [part for part in parts if part.counts == "left"] or work or parts
    raids = [part for part in work if part.counts == "destroyed"]
    if raids and carries_torches(state, unit):
        return raids[0]
    others = [part for part in work if part.counts != "destroyed"] or work
    return others[unit.spec.index % len(others)]


def share_done(state: State, side: int, objective: Objective) -> float:
    done, needed = progress(MapFacts(state), side, objective)
    return done / needed if objective.rules.decisive else 0.0


def _within_reach(state: State, side: int, objective: Objective) -> bool:
    left = [unit for unit in soldiers(state, side) if unit.lost + len(unit.left) < unit.spec.size]
    if objective.counts == "destroyed":
        armed = any(u.spec.profile.torches or u.spec.profile.troop_type == "artillery" for u in left)
        return armed or all_alight(state, objective)
    if objective.counts == "left":
        units = [unit for unit in state.units if unit.spec.side == side and not unit.spec.marker]
        return sum([unit.spec.size - unit.lost for unit in units]) >= objective.count
    return True


def unlit_of(state: State, objective: Objective) -> list[Building]:
    buildings = [state.table.buildings[i] for i in objective.buildings]
    return [b for b in buildings if not (state.layout.destroyed(b) or state.burning(b))]


def all_alight(state: State, objective: Objective) -> bool:
    return (
        objective.counts == "destroyed"
        and len(objective.buildings) - len(unlit_of(state, objective)) >= objective.count
    )


def to_destroy(state: State, side: int) -> list[int]:
    """The indexes of the buildings that a side's raids name."""
    leaves = state.scenario.sides[side].objective.leaves()
    return [index for leaf in leaves if leaf.counts == "destroyed" for index in leaf.buildings]


def to_keep(state: State, side: int) -> list[int]:
    leaves = state.scenario.sides[side].objective.leaves()
    return to_destroy(state, 1 - side) + [i for leaf in leaves if leaf.counts == "held" for i in leaf.buildings]
