"""12.7: the counts that take a look at the table. A hidden marker is in none of them."""

from typing import Final

from powderhorn.geometry.plane import Point, within
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.names import squares_of
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.goals.places import figures_of, gap_to, is_in, spots_of
from powderhorn.rules.seeing.spotting import Mark, spots

HOLDING_REACH: Final = 2.0


def square_at(state: State, p: Point) -> int:
    """12.2: as scouts count them."""
    size = state.book.winning.scouting_square
    columns, rows = squares_of(state.scenario)
    return min(int(p[1] / size), rows - 1) * columns + min(int(p[0] / size), columns - 1)


def may_be_present(state: State, condition: Condition, unit: Unit) -> bool:
    """With `formed`, a unit in flight or a remnant does not count."""
    return not (condition.formed and (unit.fleeing or len(unit.figures) < state.book.winning.defence_figures))


def figures_present(state: State, condition: Condition) -> list[Figure]:
    return [
        figure
        for figure in figures_of(state, condition.of)
        if may_be_present(state, condition, state.unit_of(figure))
        and any(is_in(state, place, figure.place) for place in condition.places)
    ]


def _present(state: State, condition: Condition) -> int:
    things = spots_of(state, condition.of)[len(figures_of(state, condition.of)) :]
    inside = [spot for spot in things if any(is_in(state, place, spot) for place in condition.places)]
    return len(figures_present(state, condition)) + len(inside)


def holdings(state: State, condition: Condition) -> list[NamedPlace | Place]:
    """All that a `held` is about, and that is still there."""
    found: list[NamedPlace | Place] = []
    for place in condition.places:
        if place.building < 0 or not state.layout.destroyed(state.table.buildings[place.building]):
            found.append(place)
    found += spots_of(state, condition.of)
    return found


def _is_at(state: State, figure: Figure, held: NamedPlace | Place) -> bool:
    base = figure.place
    return within(held.gap(base) if isinstance(held, Place) else gap_to(state, held, base), HOLDING_REACH)


def is_held(state: State, condition: Condition, held: NamedPlace | Place) -> bool:
    holders = [figure for figure in figures_of(state, condition.by) if _is_at(state, figure, held)]
    return bool(holders) and not any(
        _is_at(state, figure, held)
        for unit in state.units
        if unit.spec.side != holders[0].spec.side and not (unit.spec.marker or unit.spec.profile.civilian)
        for figure in unit.figures
    )


def _is_seen(state: State, figure: Figure) -> bool:
    mark = Mark(state, figure)
    lookers = [unit for unit in state.units if unit.spec.side != figure.spec.side and not unit.spec.marker]
    return any(spots(state, looker, mark) for unit in lookers for looker in unit.figures)


def measure(state: State, condition: Condition) -> int:
    if condition.kind == "present":
        return _present(state, condition)
    if condition.kind == "held":
        return len([held for held in holdings(state, condition) if is_held(state, condition, held)])
    return len([figure for figure in figures_of(state, condition.of) if _is_seen(state, figure)])


def stood_in(state: State, condition: Condition) -> list[int]:
    """The numbers of its places that a visitor is in now. The squares are numbered after the rest."""
    bases = [figure.place for figure in figures_of(state, condition.by)]
    places = condition.places
    found = [i for i, place in enumerate(places) if any(is_in(state, place, base) for base in bases)]
    return found + [len(places) + square_at(state, base.at) for base in (bases if condition.of.squares else [])]
