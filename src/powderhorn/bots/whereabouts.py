"""Who is where: the small questions that every part of the scripted bot asks."""

from powderhorn.geometry.plane import TOLERANCE, Point, distance, is_near
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Weapon
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit, nearest_to, spread_of
from powderhorn.rules.goals.places import entry_point, way_in
from powderhorn.rules.shooting.shots import unreadiness
from powderhorn.rules.turn.deployment import zone_now


def whereabouts(state: State, unit: Unit) -> Point:
    """Where a unit is, or will come from."""
    if unit.figures:
        return unit.centre
    if unit.spec.reserve is not None:
        return entry_point(state, way_in(state, unit), state.table.centre)
    west, north, east, south = zone_now(state, unit.spec)
    return (west + east) / 2.0, (north + south) / 2.0


def nearest(units: list[Unit], p: Point) -> Unit | None:
    best: Unit | None = None
    least = 1e9
    for unit in units:
        inches = distance(unit.centre, p)
        if inches < least:
            best, least = unit, inches
    return best


def is_fighter(profile: Profile) -> bool:
    return not (profile.civilian or profile.officer)


def fighters(state: State, side: int) -> list[Unit]:
    """A side's units and markers on the table, without its civilians and officers."""
    return [unit for unit in state.fielded(side) if is_fighter(unit.spec.profile)]


def threat_to(state: State, side: int, p: Point) -> Point:
    """The nearest enemy that can fight, or else the enemy's edge."""
    enemy = nearest(fighters(state, 1 - side), p)
    return state.table.on_edge(state.scenario.sides[1 - side].edge, p) if enemy is None else enemy.centre


def gap_between(unit: Unit, other: Unit) -> float:
    """Between their nearest figures, or very nearly."""
    far = nearest_to(other.figures, unit.figures[0].place.at).place
    near = nearest_to(unit.figures, far.at).place
    return near.gap(nearest_to(other.figures, near.at).place)


def enemies_within(state: State, unit: Unit, inches: float) -> list[Unit]:
    """The enemy's troops that have a figure so near one of the unit's, and perhaps a few more."""
    first = unit.figures[0].place
    reach = inches + spread_of(unit.figures, first.at) + first.radius + TOLERANCE
    return [
        enemy
        for enemy in state.units
        if enemy.spec.side != unit.spec.side
        and not enemy.spec.marker
        and any(is_near(figure.place.at, first.at, reach + figure.place.radius) for figure in enemy.figures)
    ]


def guises(state: State, unit: Unit) -> list[Profile]:
    """Its profile, or those that a marker might hide. A dummy has the same, and so it behaves the same (4.6)."""
    return [state.scenario.units[index].profile for index in unit.spec.may_be] or [unit.spec.profile]


def carries_torches(state: State, unit: Unit) -> bool:
    return any(profile.torches for profile in guises(state, unit))


def ready_weapons(unit: Unit) -> list[Weapon]:
    """Those with a range that somebody could use now."""
    weapons = unit.spec.weapons
    return [w for w in weapons if w.range and any(unreadiness(figure, w) is None for figure in unit.figures)]


def house_of(unit: Unit) -> Building | None:
    """The building that holds half or more of it."""
    houses = [figure.place.building for figure in unit.figures if figure.place.building is not None]
    return houses[0] if houses and 2 * len(houses) >= len(unit.figures) else None


def is_afloat(unit: Unit) -> bool:
    return any(figure.boat >= 0 for figure in unit.figures)


def palisade_between(state: State, a: Point, b: Point) -> bool:
    return any(
        piece.area is None and bool(piece.outline.crossings(a, b)) for piece in state.table.barrier_index.near(a, b)
    )
