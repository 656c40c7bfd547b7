"""4.2 to 4.4: a target must be in sight, and near enough to be noticed."""

from powderhorn.geometry.plane import in_arc, within
from powderhorn.model.dice import total
from powderhorn.model.rulebook import Rulebook, cover_rank
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Place, Showing, Sightline
from powderhorn.rules.moving.reach import in_contact
from powderhorn.rules.needs import cover_hinders, farthest_spotting, spotting_distance, spotting_shifts
from powderhorn.rules.seeing.cover import cover_of, least_cover
from powderhorn.rules.seeing.sight import sightline


class Mark:
    """A figure as a target, with its column shifts worked out once for all lookers."""

    def __init__(self, state: State, figure: Figure) -> None:
        self.figure = figure
        self.place = figure.place
        self.least_cover = least_cover(figure.place)
        smoke = figure.reload > 0
        large = figure.boat >= 0
        for gun in state.guns:
            if gun.spec.served_by(figure.spec) and not gun.wrecked and in_contact(state, figure.place, gun.place):
                large = True
                smoke = smoke or gun.reload > 0
        self.showing = _showing(state, figure.spec, smoke, large, self.least_cover)

    def spotted_within(self, state: State, line: Sightline) -> float:
        inches = spotting_distance(state.book, cover_of(state, self.figure, line), self.showing.shift, line.thicket)
        return max(inches, _always_within(state.book))


def _always_within(book: Rulebook) -> float:
    """4.2: whoever comes as near as a move may (5.3) spots him."""
    return book.moving.keep_off + book.bases.contact


def _showing(state: State, spec: UnitSpec, smoke: bool, large: bool, cover: str) -> Showing:
    key = spec.index * 16 + cover_rank(cover) * 4 + int(smoke) * 2 + int(large)
    showing = state.layout.showings.get(key)
    if showing is None:
        book = state.book
        shifts = spotting_shifts(book, spec.profile, state.scenario.weather, smoke, large, spec.marker)
        showing = Showing(
            shifts, max(farthest_spotting(book, cover, total(shifts)), _always_within(book)), cover_hinders(book)
        )
        state.layout.showings[key] = showing
    return showing


def marks_of(state: State, unit: Unit) -> list[Mark]:
    return [Mark(state, figure) for figure in unit.figures]


def faces(state: State, looker: Figure, mark: Place) -> bool:
    """4.1: figures see all round, except in a firing line or in flight."""
    unit = state.unit_of(looker)
    if not (unit.in_line or unit.fleeing):
        return True
    return in_arc(looker.place.at, unit.facing, state.book.spotting.half_arc, mark.at)


def spots(state: State, looker: Figure, mark: Mark) -> bool:
    inches = looker.place.gap(mark.place)
    if not within(inches, mark.showing.farthest) or not faces(state, looker, mark.place):
        return False
    line = sightline(state, looker.place, mark.place)
    return line.clear and within(inches, mark.spotted_within(state, line))


def unit_spots(state: State, looker: Unit, target: Unit) -> bool:
    return any(spots(state, figure, mark) for mark in marks_of(state, target) for figure in looker.figures)


def unit_sees(state: State, looker: Unit, target: Unit) -> bool:
    """A sight line is enough; the target need not be spotted."""
    return any(
        faces(state, figure, other.place) and sightline(state, figure.place, other.place).clear
        for figure in looker.figures
        for other in target.figures
    )
