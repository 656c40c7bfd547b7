"""Section 12: objectives and the verdict. Hidden markers count for nothing until they are revealed."""

import math

from powderhorn.geometry.plane import TOLERANCE, Point, distance, within
from powderhorn.model.scenario import Objective, Side
from powderhorn.model.state import State, Unit, Verdict


def _share(count: int, share: float) -> int:
    """Rounded up. The slack lets 0.667 stand for two thirds."""
    return math.ceil(count * share - 0.01)


def soldiers(state: State, side: int) -> list[Unit]:
    """12.1: every unit but civilians and markers, wherever it is."""
    return [u for u in state.units if u.spec.side == side and not u.spec.marker and not u.spec.profile.civilian]


def _civilians(state: State, side: int) -> list[Unit]:
    return [u for u in state.units if u.spec.side == side and not u.spec.marker and u.spec.profile.civilian]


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
    named = [leaf for leaf in side.objective.leaves() if leaf.kind in ("breakthrough", "scouting")]
    return [leaf.edge if leaf.kind == "breakthrough" else side.edge for leaf in named]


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


def note_scouting(state: State) -> None:
    for side in state.scenario.sides:
        if any(leaf.kind == "scouting" for leaf in side.objective.leaves()):
            points = [figure.place.at for unit in state.troops(side.index) for figure in unit.figures]
            state.standings[side.index].scouted |= {square_at(state, p) for p in points}


def note_exit(state: State, side: int, edge: str) -> None:
    standing = state.standings[side]
    standing.exits = (*standing.exits, edge)
    if edge == state.scenario.sides[side].edge and all_scouted(state, side):
        standing.reported += 1


def intruders(state: State, side: int, objective: Objective) -> list[Unit]:
    """Enemy units that spoil a `defence`."""
    rules = state.book.winning
    sections = [s for i in objective.buildings for s in state.table.buildings[i].sections]
    boxes = [section.box for section in sections if section.index not in state.layout.ruins]
    return [
        unit
        for unit in state.troops(1 - side)
        if not unit.fleeing
        and len(unit.figures) >= rules.defence_figures
        and any(
            within(b.distance(f.place.at) - f.place.radius, rules.defence_reach) for f in unit.figures for b in boxes
        )
    ]


def progress(state: State, side: int, objective: Objective) -> tuple[int, int]:
    """How much of one plain objective is done, and how much must be."""
    rules = state.book.winning
    kind = objective.kind
    standing = state.standings[side]
    fallen = len([i for i in objective.buildings if state.layout.destroyed(state.table.buildings[i])])
    if kind == "engagement":
        units = [state.units[i] for i in objective.units] or soldiers(state, 1 - side)
        return _lost(units), max(_share(_strength(units), rules.engagement_share), 1)
    if kind == "raid":
        return fallen, objective.count
    if kind == "scouting":
        columns, rows = squares(state)
        home = _share(_strength(soldiers(state, side)), rules.scouting_share)
        return len(standing.scouted) + standing.reported, columns * rows + home
    if kind == "pillage":
        units = _civilians(state, 1 - side)
        return _lost(units), max(_share(_strength(units), objective.share), 1)
    if kind == "breakthrough":
        return standing.exits.count(objective.edge), objective.count
    if kind == "protection":
        units = _civilians(state, side)
        return _strength(units) - _lost(units), _share(_strength(units), rules.protection_share)
    if kind == "defence":
        return int(fallen < len(objective.buildings) and not intruders(state, side, objective)), 1
    enemy = state.scenario.sides[1 - side].objective
    mirrored = any(leaf.kind == "deny" for leaf in enemy.leaves())  # two denials would ask each other for ever
    return int(not met(state, 1 - side, enemy, not mirrored)), 1


def is_decisive(kind: str) -> bool:
    return kind in ("engagement", "raid", "scouting", "pillage", "breakthrough")


def met(state: State, side: int, objective: Objective, at_the_end: bool) -> bool:
    """Before the end, only a decisive objective can be met."""
    if objective.parts:
        parts = [met(state, side, part, at_the_end) for part in objective.parts]
        return any(parts) if objective.kind == "any" else all(parts)
    if not (at_the_end or is_decisive(objective.kind)):
        return False
    done, needed = progress(state, side, objective)
    return done >= needed


def is_decided(state: State) -> bool:
    """12.3"""
    return any(met(state, s.index, s.objective, False) or beaten(state, s.index) for s in state.scenario.sides)


def both_engage(state: State) -> bool:
    return all(any(leaf.kind == "engagement" for leaf in side.objective.leaves()) for side in state.scenario.sides)


def near_centre(state: State, side: int) -> int:
    places = [figure.place for unit in soldiers(state, side) for figure in unit.figures]
    reach = state.book.winning.centre_reach
    return len([place for place in places if within(distance(place.at, state.table.centre) - place.radius, reach)])


def verdict(state: State) -> Verdict:
    """12.4: the first of these that tells the sides apart."""
    sides = state.scenario.sides
    measures = {
        "decisive": [int(met(state, side.index, side.objective, False)) for side in sides],
        "beaten": [int(not beaten(state, side.index)) for side in sides],
        "objective": [int(met(state, side.index, side.objective, True)) for side in sides],
        "centre": [near_centre(state, side.index) if both_engage(state) else 0 for side in sides],
    }
    for reason, (first, second) in measures.items():
        if first != second:
            return Verdict(sides[0 if first > second else 1].id, reason, state.turn)
    return Verdict(None, "draw", state.turn)
