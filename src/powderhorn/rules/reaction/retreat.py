"""11.5: the moves that the engine makes for a unit that gives way."""

from typing import Final

from powderhorn.geometry.plane import (
    Point,
    ahead,
    bearing,
    beyond,
    distance,
    heading,
    shifted,
    snap,
    toward,
    within,
)
from powderhorn.model.events import Moved, Shifted, Step
from powderhorn.model.scenery import Building, Opening
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import EDGE_FACING, Place
from powderhorn.rules.buildings.ruins import is_breached
from powderhorn.rules.moving.boats import berth, float_to, passes_enemy
from powderhorn.rules.moving.footing import Footing, relocate, whole_table
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import Route, short_way, standing, straight_route
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import remove

_SWERVES: Final[tuple[float, ...]] = (0.0, 20.0, -20.0, 40.0, -40.0, 60.0, -60.0, 80.0, -80.0)
_PLACES_TRIED: Final = 900  # round a point: those within about 7 inches, half a base apart
_WAYS_TRIED: Final = 40  # of those, by a way that is not straight
_SILL: Final = 0.01  # inches to each side of an opening


def retreat(play: Play, unit: Unit, result: str, cause: Unit | None, driven_out: bool) -> None:
    """One move straight away from the cause, or toward the side's own edge if no unit is the cause."""
    state = play.state
    edge = state.scenario.sides[unit.spec.side].edge
    threat = cause.centre if cause is not None and cause.figures else None
    if result == "stray":  # 12.10: toward the enemy, as if from a threat behind it
        here = unit.centre
        enemies = [other.centre for other in state.units if other.spec.side != unit.spec.side and other.figures]
        lure = min(enemies, key=lambda p: distance(p, here)) if enemies else state.table.centre
        threat = toward(here, lure, -1.0)
    away = EDGE_FACING[edge] if threat is None else bearing(threat, unit.centre)
    unit.facing = away
    _drift(play, unit, away)
    ground = Ground(state, unit.spec, [figure.place.at for figure in unit.figures])
    breakout = Ground(state, unit.spec, [])  # for one who is hemmed in: the enemy bars only where he ends
    ground.stays_outdoors = breakout.stays_outdoors = True
    footing = whole_table(state, unit.spec, [])
    steps: list[Step] = []
    fled: list[Figure] = []
    # The hindmost go first, to clear the way for the rest.
    for figure in sorted(unit.figures, key=lambda f: -ahead((0.0, 0.0), heading(away), f.place.at)):
        place = figure.place
        if figure.boat >= 0:
            continue
        footing.lift(place)
        route: Route | None = None
        if place.building is None:
            to = _straight_away(ground, footing, figure, away, result == "flight")
            if state.table.holds(to, 0.0) and footing.too_near(to, 0):
                to = _straight_away(breakout, footing, figure, away, result == "flight")
            route = Route(place.at, to, 0)
        elif driven_out or result in ("flight", "stray") or state.burning(place.building):
            route = _way_out(footing, figure, place.building, threat, edge)
        else:
            route = _back_from_openings(footing, figure)
        route = route or standing(place.at, place.level)
        if state.table.holds(route.end, 0.0) and footing.too_near(route.end, route.level):
            route = _clear_of_the_enemy(footing, figure, shifted(place.at, heading(away), place.radius)) or route
        if (route.end, route.level) != (place.at, place.level):
            steps.append(Step(figure.number, route.step(figure.number).path, route.level))
        if state.table.holds(route.end, 0.0):
            footing.put(route.end, route.level)
            relocate(state, figure, route.end, route.level)
        else:
            fled.append(figure)
    play.tell(Moved("11.5", unit.id, result, tuple(steps)))
    remove(play, unit, fled, "fled", "11.5", cause)


def _clear_of_the_enemy(footing: Footing, figure: Figure, near: Point) -> Route | None:
    """To the free place nearest a point that is over 1" from the enemy, on his own floor. He may slip past them."""
    place = figure.place
    ground = Ground(footing.state, figure.spec, [])
    ground.stays_outdoors = place.building is None
    free = [
        p
        for p in footing.around(near, _PLACES_TRIED, -footing.radius)
        if footing.state.table.building_at(p) is place.building and footing.fault(p, place.level) is None
    ]
    for p in free:
        if (route := straight_route(ground, place, p)) is not None:
            return route
    for p in free[:: len(free) // _WAYS_TRIED + 1]:
        if (route := short_way(ground, place, p, place.level)) is not None:
            return route
    return None


def _straight_away(ground: Ground, footing: Footing, figure: Figure, away: float, fleeing: bool) -> Point:
    """As far as one move goes, swerving round what is in the way. Only a flight ends off the table."""
    start = figure.place
    move = figure.move
    best, gained = start.at, 0.0
    for swerve in _SWERVES:
        way = heading(away + swerve)
        inches = move
        while inches * -heading(swerve)[1] > gained + 0.01:
            route = straight_route(ground, start, shifted(start.at, way, inches))
            if route is not None and not within(route.cost, move):
                inches = max(inches - (route.cost - move), inches - 0.25)
                continue
            to = snap(shifted(start.at, way, inches))
            if route is not None and fleeing and not footing.state.table.holds(to, 0.0):
                return to
            stopped = snap(shifted(start.at, way, min(inches, _to_edge(footing.state, start, way))))
            if route is not None and footing.fault(stopped, 0, start) is None:
                if swerve == 0.0 and (stopped != to or within(move - route.cost, 0.0)):
                    return stopped
                if beyond(ahead(start.at, heading(away), stopped), gained):
                    best, gained = stopped, ahead(start.at, heading(away), stopped)
                break
            inches -= 0.25
    return best


def _to_edge(state: State, start: Place, way: Point) -> float:
    """How far a base can go before it touches the table's edge."""
    inches = 1e9
    for at, pace, size in [(start.at[0], way[0], state.table.width), (start.at[1], way[1], state.table.depth)]:
        if abs(pace) > 1e-9:
            inches = min(inches, ((size - start.radius if pace > 0.0 else start.radius) - at) / pace)
    return max(inches, 0.0)


def _exits(state: State, building: Building) -> list[Opening]:
    """Its ground openings to the outside, and those of the houses that it shares a door with."""
    houses = [building]
    exits: list[Opening] = []
    for house in houses:
        for opening in house.openings:
            if opening.admits and state.layout.stands(opening):
                if opening.twin is None:
                    exits.append(opening)
                elif state.table.buildings[opening.twin.building] not in houses:
                    houses.append(state.table.buildings[opening.twin.building])
    return exits


def _way_out(footing: Footing, figure: Figure, building: Building, threat: Point | None, edge: str) -> Route | None:
    """To just outside the ground opening that is farthest from the cause, of those that he can use."""
    state = footing.state
    table = state.table
    exits = _exits(state, building)
    if threat is None:
        exits.sort(key=lambda o: distance(o.at, table.on_edge(edge, o.at)))
    else:
        danger = threat
        exits.sort(key=lambda o: -distance(o.at, danger))
    ground = Ground(state, figure.spec, [])
    for opening in exits:
        sill = opening.at
        if not table.bends.is_clear(shifted(sill, opening.outward, _SILL)):  # a palisade runs up to its middle
            sill = toward(sill, opening.jambs[0], opening.width / 4.0)
        inside = Place(shifted(sill, opening.outward, -_SILL), 0, footing.radius)
        outside = Place(shifted(sill, opening.outward, _SILL), 0, footing.radius)
        indoors = short_way(ground, figure.place, inside.at, 0)
        if indoors is None or straight_route(ground, inside, outside.at) is None:
            continue
        for p in footing.around(shifted(opening.at, opening.outward, footing.radius), 61):
            outdoors = ahead(opening.at, opening.outward, p) > 0.0 and table.building_at(p) is None
            if outdoors and footing.fault(p, 0) is None and straight_route(ground, outside, p) is not None:
                return Route(figure.place.at, p, 0, (), [*indoors.path, outside.at, p])
    return _through_a_breach(footing, ground, figure, building)


def _through_a_breach(footing: Footing, ground: Ground, figure: Figure, building: Building) -> Route | None:
    """7.10"""
    state, place = footing.state, figure.place
    for p in footing.around(place.at, _PLACES_TRIED) if is_breached(state, building, place.at) else []:
        if state.table.building_at(p) is None and footing.fault(p, 0) is None:
            if (route := short_way(ground, place, p, 0)) is not None:
                return route
    return None


def _back_from_openings(footing: Footing, figure: Figure) -> Route | None:
    table, place = footing.state.table, figure.place
    ground = Ground(footing.state, figure.spec, [])
    for p in footing.around(place.at, 91, -footing.radius) if place.openings else []:
        if table.building_at(p) is place.building and footing.fault(p, place.level, place) is None:
            route = straight_route(ground, place, p)
            if route is not None and not table.place(p, place.level, place.radius).openings:
                return route
    return None


def _drift(play: Play, unit: Unit, away: float) -> None:
    """Those in a boat stay aboard, and pull away in it as far as the water lets them."""
    state = play.state
    for index in sorted({figure.boat for figure in unit.figures if figure.boat >= 0}):
        boat = state.boats[index]
        move = boat.spec.kind.move
        for to in [snap(shifted(boat.at, heading(away + s), move * n / 3.0)) for n in (3, 2, 1) for s in _SWERVES]:
            box = berth(state, boat, to)
            if box is not None and not passes_enemy(state, boat, box):
                play.tell(Shifted("11.5", unit.id, boat.spec.id, (boat.at, to)))
                float_to(state, boat, box)
                break


def fall_back(play: Play, unit: Unit, enemy: Unit) -> None:
    """8.6: each figure steps back, unharmed, to just over 1" from the enemy."""
    state = play.state
    footing = whole_table(state, unit.spec, [])
    steps: list[Step] = []
    for figure in unit.figures:
        place = figure.place
        if figure.boat >= 0 or not footing.too_near(place.at, place.level):
            continue
        foe = min([other.place for other in enemy.figures], key=place.gap)
        clear = place.radius + foe.radius + footing.keep_off + 0.01
        footing.lift(place)
        route = _clear_of_the_enemy(footing, figure, shifted(foe.at, heading(bearing(foe.at, place.at)), clear))
        if route is not None:
            steps.append(Step(figure.number, route.step(figure.number).path, place.level))
            relocate(state, figure, route.end, place.level)
        footing.put(figure.place.at, place.level)
    play.tell(Moved("8.6", unit.id, "fall_back", tuple(steps)))
