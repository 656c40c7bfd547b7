"""What is decided outside the turn: a resignation, and an umpire's moving or removing of figures."""

import math

from powderhorn.geometry.plane import Point, snap
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Relocated, Ruled
from powderhorn.model.state import Figure, State, Unit, centre_of
from powderhorn.referee.orders import Put, Remove, Resign, Ruling
from powderhorn.rules.moving.footing import refusal, relocate, whole_table
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import remove
from powderhorn.rules.seeing.hiding import reveal, reveal_spotted
from powderhorn.rules.turn.deck import end_game


def rule(play: Play, ruling: Ruling) -> None:
    """Raises InputError or Refusal before it changes anything."""
    state = play.state
    if state.phase == "over":
        raise Refusal("12.3", "game_over")
    if isinstance(ruling, Resign):
        winner = state.scenario.sides[1 - state.scenario.side(ruling.side).index]
        state.card = None
        for unit in state.units:
            unit.active, unit.actions = False, 0
        end_game(play, winner)
    elif isinstance(ruling, Put):
        _put(play, ruling)
    elif isinstance(ruling, Remove):
        _remove(play, ruling)
    else:
        raise InputError("order", type(ruling).__name__, ["Resign", "Put", "Remove"])


def _figures(unit: Unit, numbers: tuple[int, ...]) -> list[Figure]:
    for number in numbers:
        if unit.figure(number) is None:
            raise Refusal("2.5", "figure_lost", figure=f"{unit.id}.{number}")
    if not numbers:
        raise Refusal("2.5", "nobody_free", unit=unit.id)
    return [figure for figure in unit.figures if figure.number in numbers]


def _room(state: State, unit: Unit, figures: list[Figure], at: Point, level: int) -> list[Point]:
    """Bases still may not overlap, or stand in a wall (5.3), but they may touch an enemy's."""
    footing = whole_table(state, unit.spec, figures)
    footing.enemies = []
    x, y = centre_of(figures)
    points = [snap((figure.place.at[0] + at[0] - x, figure.place.at[1] + at[1] - y)) for figure in figures]
    building = state.table.building_at(at)
    one_floor = all(figure.place.level == figures[0].place.level for figure in figures)
    if one_floor and all(footing.fault(p, level) is None and state.table.building_at(p) is building for p in points):
        return points
    fault = footing.fault(at, level)
    points = footing.gather(at, level, len(figures), lambda p: state.table.building_at(p) is building)
    if len(points) < len(figures):
        raise refusal(fault or "overlap", figures[0].id)
    return points


def _put(play: Play, ruling: Put) -> None:
    state = play.state
    unit = state.unit(ruling.unit)
    figures = _figures(unit, ruling.figures)
    if not math.isfinite(ruling.at[0] + ruling.at[1]) or ruling.level < 0:
        raise InputError("number", str((ruling.at, ruling.level)), [])
    if not state.table.holds(ruling.at, 0.0):
        raise refusal("off_table", figures[0].id)
    for figure, to in zip(figures, _room(state, unit, figures, snap(ruling.at), ruling.level), strict=True):
        relocate(state, figure, to, ruling.level)
        figure.boat = -1
    unit.in_line = False
    numbers = tuple([figure.number for figure in figures])
    play.tell(Relocated("", "moved", unit.id, numbers, ruling.remark, snap(centre_of(figures)), ruling.level))
    if state.phase == "play":
        reveal_spotted(play)


def _remove(play: Play, ruling: Remove) -> None:
    """To take a marker off is to show what it hides."""
    unit = play.state.unit(ruling.unit)
    figures = _figures(unit, ruling.figures)
    what = "revealed" if unit.spec.marker else "removed"
    play.tell(Ruled("", what, unit.id, tuple([figure.number for figure in figures]), ruling.remark))
    if unit.spec.marker:
        reveal(play, unit)
        reveal_spotted(play)
    else:
        remove(play, unit, figures, "ruling", "")
