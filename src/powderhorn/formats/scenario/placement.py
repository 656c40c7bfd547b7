"""Reports figures, guns and boats that a scenario puts where they can't stand."""

from collections.abc import Iterator

from powderhorn.formats.problems import Report, Where
from powderhorn.geometry.plane import Bounds, distance
from powderhorn.model.errors import Why
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.model.table import Place
from powderhorn.rules.goals.places import option_key
from powderhorn.rules.moving.boats import afloat, hull, seats
from powderhorn.rules.moving.footing import field, scenery_fault
from powderhorn.rules.turn.deployment import any_room, set_out, unplaced
from powderhorn.wording.language import N_, _, digits

_MOST_TRIED = 150
_MOST_OPTIONS = 8
_ELBOW_ROOM = 0.5  # inches between bases
_FAULTS: dict[Why, str] = {
    "off_table": N_("'{name}' stands off the table, at {at}."),
    "across_wall": N_("'{name}' stands across a wall, at {at}. Its base must be wholly on one side."),
    "impassable": N_("'{name}' stands on impassable ground or in water, at {at}."),
    "no_level": N_("'{name}' stands on a level that does not exist at {at}."),
    "rider_indoors": N_("'{name}' is a rider inside a building, at {at}."),
}


def check_placement(scenario: Scenario, places: dict[str, Where], report: Report) -> None:
    state = set_out(scenario)
    bases: list[tuple[str, Place, Where]] = []
    for boat in state.boats:
        where = places[boat.spec.id]
        aground = not all(afloat(state, seat) for seat in seats(boat.spec, hull(state, boat)))
        if aground and not _unsure("impassable", where, report) and not report.doubtful(("table",)):
            report.add(where, _("Boat '{id}' is not wholly on water.", id=boat.spec.id))
        aboard = [spec for spec in scenario.units if spec.aboard == boat.spec.index]
        if sum(spec.size for spec in aboard) > boat.spec.kind.holds or any(spec.profile.cavalry for spec in aboard):
            report.add(
                where,
                _("Boat '{id}' holds no more than {count}, on foot.", id=boat.spec.id, count=boat.spec.kind.holds),
            )
    for gun in state.guns:
        bases.append((gun.spec.id, gun.place, places[gun.spec.id]))
        if gun.spec.boat < 0:
            _check_base(state, *bases[-1], False, report)
    for spec in [spec for spec in scenario.units if not spec.marker]:
        bases += [(f.id, f.place, places[spec.id]) for f in state.units[spec.index].figures if f.boat >= 0]
        faults = len(report.problems), len(report.warnings)
        for number, at in enumerate(spec.at, 1):
            bases.append((f"{spec.id}.{number}", Place(at, spec.level, spec.profile.radius), places[spec.id]))
            if len(report.problems) == faults[0]:  # one wrong line of the file gets one message
                doubt = _check_base(state, *bases[-1], spec.profile.cavalry, report)
                if doubt is not None and len(report.warnings) == faults[1]:
                    report.warn(places[spec.id], doubt)
    if not report.doubtful(("house_rules", "bases")):
        _check_overlaps([base for base in bases if not report.doubtful(base[2], "level")], report)
    unsure = report.doubtful((), "table", "terrain", "house_rules")
    for side in scenario.sides:
        if not unsure and not report.doubtful(("sides", side.index), "units", "edge", "deploy"):
            for chosen in _each_choice(state, side.index):
                _check_room(chosen, side.index, places, report)


def _each_choice(state: State, side: int) -> Iterator[State]:
    """The table with the first option of every chosen zone, and then with the second, and so on."""
    zones = {unit.spec.deploy for unit in unplaced(state, side)}
    choices = [zone for zone in zones if zone is not None and zone.options]
    if not choices:
        yield state
    for number in range(min(max((len(zone.options) for zone in choices), default=0), _MOST_OPTIONS)):
        chosen = state.copy()
        chosen.notes = {option_key(zone): number % len(zone.options) + 1 for zone in choices}
        yield chosen


def _check_room(state: State, side: int, places: dict[str, Where], report: Report) -> None:
    """Tries a deployment. For a huge force that is too slow, and only their area is added up."""
    figures = 0
    taken: dict[Bounds, float] = {}
    for spec in [unit.spec for unit in unplaced(state, side)]:
        west, north, east, south = spec.zone
        taken[spec.zone] = taken.get(spec.zone, 0.0) + spec.size * (2 * spec.profile.radius + _ELBOW_ROOM) ** 2
        if figures < _MOST_TRIED:
            spots = any_room(state, spec)
            for number, at in enumerate(spots, 1):
                field(state, spec, number, at, 0)
            fits = bool(spots)
        else:
            fits = taken[spec.zone] <= (east - west) * (south - north)
        if not fits:
            cause = _("There is no room for '{id}' in its deployment zone.", id=spec.id)
            report.add(places.get(spec.id, ("sides", side)), cause)
            return
        figures += spec.size


def _check_base(state: State, name: str, base: Place, where: Where, rider: bool, report: Report) -> str | None:
    """Returns the warning for a place that a file may give, though no move could end there."""
    fault = scenery_fault(state, base.at, base.level, base.radius, rider)
    overhangs = fault == "off_table" and state.table.holds(base.at, 0.0)  # a base on the very edge is still on it
    # Only welding puts him there, and files and games from before it must still open.
    in_seam = fault == "impassable" and not any(
        piece.going == "impassable" and piece.area is not None and piece.area.contains(base.at)
        for piece in state.table.pieces
    )
    if fault is None or overhangs or _unsure(fault, where, report):
        return None
    facts = {"name": name, "at": f"[{digits(base.at[0])}, {digits(base.at[1])}]"}
    if fault == "on_obstacle":
        return _("'{name}' stands on the line of an obstacle, at {at}. Put it on one side (rule 5.3).", **facts)
    if in_seam:
        return _("'{name}' stands where two pieces of water or impassable ground join, at {at} (rule 3.6).", **facts)
    report.add(where, _(_FAULTS[fault], **facts))
    return None


def _unsure(fault: Why, where: Where, report: Report) -> bool:
    """Whether this may only follow from a mistake that has been told: a figure in water, for want of its bridge."""
    if fault == "off_table":
        return report.doubtful(("table",))
    if fault == "no_level":
        return report.doubtful(("buildings",))
    if fault == "impassable":
        return (
            report.doubtful(("terrain",))
            or report.doubtful(("house_rules", "terrain"))
            or report.doubtful(where, "level")
        )
    return report.doubtful(("house_rules", "bases")) or report.doubtful(where, "traits", "level")


def _check_overlaps(bases: list[tuple[str, Place, Where]], report: Report) -> None:
    ordered = sorted(bases, key=lambda base: base[1].at[0])
    widest = 2 * max([place.radius for _name, place, _where in bases], default=0.0)
    told: set[frozenset[Where]] = set()
    for i, (name, place, where) in enumerate(ordered):
        for other_name, other, other_where in reversed(ordered[:i]):
            if place.at[0] - other.at[0] > widest:
                break
            if place.level == other.level and distance(place.at, other.at) < place.radius + other.radius - 0.002:
                if frozenset([where, other_where]) not in told:
                    report.add(where, _("The bases of '{name}' and '{other}' overlap.", name=other_name, other=name))
                told.add(frozenset([where, other_where]))
                break
