"""Finds open ground for guns that were bought with their crews, and have no place of their own."""

from collections.abc import Iterator
from itertools import count

from powderhorn.formats.forms import with_parts
from powderhorn.formats.scenario.form import GunForm, ScenarioForm
from powderhorn.formats.scenario.gun_sites import ROOM, GunSites
from powderhorn.geometry.plane import Bounds, Point, distance, heading, shifted
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.state import State
from powderhorn.model.table import EDGE_FACING
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.terms import in_all_languages


def zone_round(points: list[Point]) -> Bounds:
    """As a file gives a rectangle: x, y, width and depth."""
    xs, ys = [p[0] for p in points], [p[1] for p in points]
    west, north = max(min(xs) - ROOM, 0.0), max(min(ys) - ROOM, 0.0)
    return round(west, 2), round(north, 2), round(max(xs) + ROOM - west, 2), round(max(ys) + ROOM - north, 2)


def _is_open(state: State, at: Point, radius: float) -> bool:
    return not scenery_fault(state, at, 0, radius, True)


def _beside(state: State, crew: UnitSpec, radius: float, guns: list[Point]) -> Iterator[Point]:
    """Touching one of a crew that is placed figure by figure; before it, if there is room."""
    ahead = EDGE_FACING[state.scenario.sides[crew.side].edge] + 180
    bases = [(thing.place.at, thing.place.radius) for thing in state.guns] + [(at, radius) for at in guns]
    bases += [(at, spec.profile.radius) for spec in state.scenario.units for at in spec.at]
    middle = crew.at[len(crew.at) // 2]
    for turn in (0, 90, -90, 180):
        for gunner in sorted(crew.at, key=lambda at: distance(at, middle))[:5]:
            x, y = shifted(gunner, heading(ahead + turn), radius + crew.profile.radius + 0.02)
            at = round(x, 2), round(y, 2)
            if all(distance(at, other) >= radius + size for other, size in bases) and _is_open(state, at, radius):
                yield at


def emplace(guns: list[GunForm], form: ScenarioForm, scenario: Scenario) -> None:
    """Adds them to the form, each beside its crew or in its crew's zone. `scenario` is the form without them."""
    ids = {vars(part).get("id") for _where, part in with_parts(form)}
    units = {unit.id: unit for side in form.sides for unit in side.units}
    state, taken = set_out(scenario), list[Point]()
    for gun in guns:
        crew = next(spec for spec in scenario.units if spec.id == gun.crew)
        west, north, east, south = crew.zone
        zone = zone_round(list(crew.at)) if crew.at else (west, north, east - west, south - north)
        near = _beside(state, crew, scenario.book.guns[gun.kind].base / 2, taken) if crew.at else iter(())
        if (beside := next(near, None)) is not None:
            gun.at = beside
        else:
            site = GunSites(scenario, crew.side, taken).find([zone])
            gun.at, gun.facing = site.at, site.facing
        taken.append(gun.at)
        gun.id = next(key for n in count(1) if (key := f"{gun.kind}-gun" + f"-{n}" * (n > 1)) not in ids)
        gun.name = in_all_languages("weapon", gun.kind)
        ids.add(gun.id)
        if not crew.at and crew.reserve is None and crew.aboard < 0 and units[crew.id].deploy is None:
            units[crew.id].deploy = _within(zone_round([gun.at]), crew.zone)
    form.guns = [*form.guns, *guns]


def _within(rect: Bounds, zone: Bounds) -> Bounds:
    """The part of it that lies in the zone, if that is most of it."""
    x, y, width, depth = rect
    west, north, east, south = max(x, zone[0]), max(y, zone[1]), min(x + width, zone[2]), min(y + depth, zone[3])
    return (west, north, east - west, south - north) if min(east - west, south - north) > ROOM else rect
