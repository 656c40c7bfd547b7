"""Section 12: objectives and the verdict. Hidden markers count for nothing until they are revealed."""

import math
from typing import assert_never

from powderhorn.geometry.plane import TOLERANCE, Point
from powderhorn.model.objectives import Objective
from powderhorn.model.profile import Whom
from powderhorn.model.scenario import Side
from powderhorn.model.state import State, Unit, Verdict
from powderhorn.rules.facts import Facts
from powderhorn.rules.play import Play


def _share(count: int, share: float) -> int:
    """Rounded up. The slack lets 0.667 stand for two thirds."""
    return math.ceil(count * share - 0.01)


def units_of(state: State, side: int, whom: Whom) -> list[Unit]:
    """Wherever they are. Markers are nobody."""
    return [u for u in state.units if u.spec.side == side and not u.spec.marker and u.spec.profile.is_one_of(whom)]


def soldiers(state: State, side: int) -> list[Unit]:
    """12.1"""
    return units_of(state, side, "soldiers")


def _strength(units: list[Unit]) -> int:
    return sum([unit.spec.size for unit in units])


def _lost(units: list[Unit]) -> int:
    return sum([unit.lost for unit in units])


def morale_breaks(state: State, side: int) -> bool:
    """2.3"""
    units = soldiers(state, side)
    return bool(units) and _lost(units) >= _share(_strength(units), state.book.deck.morale_share)


def beaten(state: State, side: int) -> bool:
    """12.3"""
    return all(unit.lost == unit.spec.size for unit in soldiers(state, side) if not unit.spec.profile.officer)


def exit_edges(side: Side) -> list[str]:
    """5.7"""
    named = [leaf for leaf in side.objective.leaves() if leaf.counts in ("left", "scouted")]
    return [leaf.edge or side.edge for leaf in named]


def squares(state: State) -> tuple[int, int]:
    """The columns and rows that scouts must visit."""
    size = state.book.winning.scouting_square
    return math.ceil((state.table.width - TOLERANCE) / size), math.ceil((state.table.depth - TOLERANCE) / size)


def square_at(state: State, p: Point) -> int:
    """12.2: as scouts count them."""
    size = state.book.winning.scouting_square
    columns, rows = squares(state)
    return min(int(p[1] / size), rows - 1) * columns + min(int(p[0] / size), columns - 1)


def all_scouted(state: State, side: int) -> bool:
    columns, rows = squares(state)
    return len(state.standings[side].scouted) == columns * rows


def note_scouting(play: Play) -> None:
    for side in play.state.scenario.sides:
        if side.objective.counting("scouted"):
            play.state.standings[side.index].scouted |= play.facts.squares_stood_in(side.index)


def note_exit(state: State, side: int, edge: str) -> None:
    standing = state.standings[side]
    standing.exits = (*standing.exits, edge)
    if edge == state.scenario.sides[side].edge and all_scouted(state, side):
        standing.reported += 1


def counted(state: State, side: int, objective: Objective) -> list[Unit]:
    """The units whose figures it counts."""
    whose = 1 - side if objective.counts == "lost" else side
    return [state.units[i] for i in objective.units] or units_of(state, whose, objective.rules.whom)


def needed(state: State, side: int, objective: Objective) -> int:
    """To meet one plain objective."""
    counts = objective.counts
    if counts not in ("lost", "alive", "scouted"):
        return 1 if counts in ("held", "denied") else objective.count
    figures = _share(_strength(counted(state, side, objective)), objective.share or objective.rules.share(state.book))
    if counts == "scouted":
        columns, rows = squares(state)
        return columns * rows + figures
    return max(figures, 1) if counts == "lost" else figures


def _done(facts: Facts, side: int, objective: Objective) -> int:
    state, counts = facts.state, objective.counts
    standing = state.standings[side]
    fallen = len([i for i in objective.buildings if state.layout.destroyed(state.table.buildings[i])])
    if counts == "lost":
        return _lost(counted(state, side, objective))
    if counts == "alive":
        return sum([unit.spec.size - unit.lost for unit in counted(state, side, objective)])
    if counts == "destroyed":
        return fallen
    if counts == "scouted":
        return len(standing.scouted) + standing.reported
    if counts == "left":
        return standing.exits.count(objective.edge)
    if counts == "held":
        return int(fallen < len(objective.buildings) and not facts.is_contested(side, objective))
    if counts == "denied":
        enemy = state.scenario.sides[1 - side].objective
        mirrored = bool(enemy.counting("denied"))  # two denials would ask each other for ever
        return int(not met(facts, 1 - side, enemy, not mirrored))
    assert_never(counts)


def progress(facts: Facts, side: int, objective: Objective) -> tuple[int, int]:
    """How much of one plain objective is done, and how much must be."""
    return _done(facts, side, objective), needed(facts.state, side, objective)


def met(facts: Facts, side: int, objective: Objective, at_the_end: bool) -> bool:
    """Before the end, only a decisive objective can be met."""
    if objective.parts:
        parts = [met(facts, side, part, at_the_end) for part in objective.parts]
        return any(parts) if objective.kind == "any" else all(parts)
    if not (at_the_end or objective.rules.decisive):
        return False
    return _done(facts, side, objective) >= needed(facts.state, side, objective)


def is_decided(facts: Facts) -> bool:
    """12.3"""
    sides = facts.state.scenario.sides
    if any(beaten(facts.state, side.index) for side in sides):
        return True
    return any(met(facts, side.index, side.objective, False) and facts.goes_ahead("end", side.id) for side in sides)


def both_engage(state: State) -> bool:
    return all(any(leaf.rules.contests_centre for leaf in side.objective.leaves()) for side in state.scenario.sides)


def _merit(facts: Facts, side: Side, reason: str) -> int:
    if reason == "beaten":
        return int(not beaten(facts.state, side.index))
    if reason == "centre":
        return facts.near_centre(side.index) if both_engage(facts.state) else 0
    return int(met(facts, side.index, side.objective, reason == "objective"))


def verdict(facts: Facts) -> Verdict:
    """12.4: the first of these that tells the sides apart."""
    sides, turn = facts.state.scenario.sides, facts.state.turn
    for reason in ("decisive", "beaten", "objective", "centre"):
        first, second = _merit(facts, sides[0], reason), _merit(facts, sides[1], reason)
        if first != second:
            return Verdict(sides[0 if first > second else 1].id, reason, turn)
    return Verdict(None, "draw", turn)
