"""The table in characters, with a key to its units and the last order's log."""

import math
from string import ascii_uppercase

from powderhorn.api import View, events, tell
from powderhorn.geometry.plane import Point
from powderhorn.model.state import State
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of

_COLUMNS = 72


def drawing(view: View, happened: list[events.Event]) -> str:
    state = view.state
    scenario, table = state.scenario, state.table
    # A character is about twice as tall as it is wide.
    cell = max(table.width, table.depth) / _COLUMNS
    columns, rows = math.ceil(table.width / cell - 1e-9), math.ceil(table.depth / cell / 2 - 1e-9)
    grid = [[_ground(state, ((x + 0.5) * cell, (2 * y + 1) * cell), cell) for x in range(columns)] for y in range(rows)]

    def put(at: Point, mark: str) -> None:
        grid[min(int(at[1] / cell / 2), rows - 1)][min(int(at[0] / cell), columns - 1)] = mark

    for boat in state.boats:
        if not boat.sunk:
            put(boat.at, "&")
    for gun in state.guns:
        if not gun.wrecked:
            put(gun.place.at, "!")
    key = []
    for side in scenario.sides:
        names = []
        for number, unit in enumerate(unit for unit in state.units if unit.spec.side == side.index):
            letter = ascii_uppercase[number % len(ascii_uppercase)]
            letter = letter.lower() if side.index else letter
            for figure in unit.figures:
                put(figure.place.at, letter)
            if unit.figures:
                count = "?" if unit.spec.marker else f"{len(unit.figures)}/{unit.spec.size}"
                names.append(f"  {letter} {name_of(scenario, unit.id)} {count}")
        key += [name_of(scenario, side.id), *names]
    title = _("Turn {turn} of {turns}", turn=state.turn, turns=scenario.turns) if state.turn else _("Deployment")
    edge = f"+{'-' * columns}+"
    log = [str(line) for line in tell(happened, scenario)]
    return "\n".join([title, edge, *[f"|{''.join(row)}|" for row in grid], edge, *key, *log])


def _ground(state: State, at: Point, cell: float) -> str:
    building = state.table.building_at(at)
    if building is not None:
        return "_" if building.section_at(at).index in state.layout.ruins else "*" if state.burning(building) else "#"
    mark = " "
    for piece in state.table.piece_index.near(at, at, cell):
        if piece.area is None:
            if piece.distance(at) <= cell:
                return "+"
        elif piece.area.contains(at) and mark != "=":
            ground = "~" if piece.going == "impassable" else "^" if piece.high else ":"
            mark = "=" if piece.paved else ground
    return mark
