"""4.2 to 4.4: a target must be in sight, and near enough to be noticed."""

from powderhorn.geometry.plane import in_arc, within
from powderhorn.model.dice import total
from powderhorn.model.rulebook import Rulebook, cover_rank
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.model.table import Place, Sightline, Visibility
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
        guns = state.guns and [g for g in guns_crewed(state, figure.spec) if in_contact(state, figure.place, g.place)]
        self.visibility = visibility_of(state, figure, guns, self.least_cover)

    def spotted_within(self, state: State, line: Sightline) -> float:
        return spotted_within(state.book, self.visibility, cover_of(state, self.figure, line), line.thicket)


def guns_crewed(state: State, spec: UnitSpec) -> list[Gun]:
    return [gun for gun in state.guns if gun.spec.served_by(spec) and not gun.wrecked]


def spotted_within(book: Rulebook, visibility: Visibility, cover: str, thicket: float) -> float:
    return max(spotting_distance(book, cover, visibility.shift, thicket), _always_within(book))


def _always_within(book: Rulebook) -> float:
    """4.2: whoever comes as near as a move may (5.3) spots him."""
    return book.moving.keep_off + book.bases.contact


def visibility_of(state: State, figure: Figure, guns: list[Gun], cover: str) -> Visibility:
    """4.3: `guns` are those that he is serving, and `cover` is the least that he has."""
    spec, large = figure.spec, figure.boat >= 0 or bool(guns)
    smoke = figure.reload > 0 or any(gun.reload > 0 for gun in guns)
    key = spec.index * 16 + cover_rank(cover) * 4 + int(smoke) * 2 + int(large)
    visibility = state.layout.visibilities.get(key)
    if visibility is None:
        book = state.book
        shifts = spotting_shifts(book, spec.profile, state.weather, smoke, large, spec.marker)
        visibility = Visibility(
            shifts, max(farthest_spotting(book, cover, total(shifts)), _always_within(book)), cover_hinders(book)
        )
        state.layout.visibilities[key] = visibility
    return visibility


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
    if not within(inches, mark.visibility.farthest) or not faces(state, looker, mark.place):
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
