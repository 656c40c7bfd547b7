"""5.4 and 5.5: cohesion, and the firing line."""

from powderhorn.geometry.plane import Point, ahead, heading, right_of, within
from powderhorn.model.errors import Refusal
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.moving.ground import is_slow_ground
from powderhorn.rules.needs import enough_for_a_line


def link(state: State, spec: UnitSpec) -> float:
    """The widest gap in a unit's chain."""
    return spec.profile.move * state.book.moving.cohesion_share


def count_groups(places: list[Place], longest_link: float) -> int:
    """Into how many chains they fall."""
    ordered = places.copy()  # the chains so far, and then those not yet in one
    count = chained = 0
    for i in range(len(ordered)):
        if i == chained:
            count += 1
            chained += 1
        end = ordered[i]
        for j in range(chained, len(ordered)):
            place = ordered[j]
            if (place.building is not None and place.building is end.building) or within(place.gap(end), longest_link):
                ordered[j], ordered[chained] = ordered[chained], place
                chained += 1
    return count


def check_cohesion(state: State, spec: UnitSpec, before: list[Place], after: list[Place]) -> None:
    inches = link(state, spec)
    count = count_groups(after, inches)
    if count > 1 and count > count_groups(before, inches):
        raise Refusal("5.4", "cohesion", unit=spec.id, inches=inches)


def check_may_form_line(state: State, unit: Unit, figures: int) -> None:
    if not unit.spec.profile.can("form_line"):
        raise Refusal("5.5", "line_untrained", unit=unit.id)
    if not enough_for_a_line(state.book, figures):
        raise Refusal("5.5", "line_too_few", unit=unit.id, count=state.book.firing_line.figures)


def check_firing_line(state: State, unit: Unit, places: list[Place], facing: float) -> None:
    """One or two ranks, base to base, on open going."""
    check_may_form_line(state, unit, len(places))
    for place in places:
        slow = any(is_slow_ground(area.going) for area in place.areas) and not any(a.paved for a in place.areas)
        if slow or place.building is not None:
            raise Refusal("5.5", "line_ground", unit=unit.id)
    contact = state.book.bases.contact
    ranks = _ranks([place.at for place in places], facing, contact)
    pitch = 2.0 * unit.spec.profile.radius + contact
    closed_up = all(within(rank[i] - rank[i - 1], pitch) for rank in ranks for i in range(1, len(rank)))
    if len(ranks) > state.book.firing_line.ranks or not closed_up or count_groups(places, contact) > 1:
        raise Refusal("5.5", "line_shape", unit=unit.id)


def _ranks(points: list[Point], facing: float, slack: float) -> list[list[float]]:
    """For each rank, where its figures stand from left to right."""
    front = heading(facing)
    ranks: list[list[float]] = []
    last = 0.0
    for depth, across in sorted([(ahead(points[0], front, p), ahead(points[0], right_of(front), p)) for p in points]):
        if not ranks or not within(depth - last, slack):
            ranks.append([])
            last = depth
        ranks[-1].append(across)
    return [sorted(rank) for rank in ranks]
