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
    within,
)
from powderhorn.model.events import Moved, Shifted, Step
from powderhorn.model.scenery import Building
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import EDGE_FACING, Place
from powderhorn.rules.boats import berth, float_to
from powderhorn.rules.footing import Footing, relocate, whole_table
from powderhorn.rules.ground import Ground
from powderhorn.rules.losses import remove
from powderhorn.rules.play import Play
from powderhorn.rules.routes import straight_route

_SWERVES: Final = (0.0, 20.0, -20.0, 40.0, -40.0, 60.0, -60.0, 80.0, -80.0)


def retreat(play: Play, unit: Unit, result: str, cause: Unit | None, driven_out: bool) -> None:
    """One move straight away from the cause, or toward the side's own edge if no unit is the cause."""
    state = play.state
    edge = state.scenario.sides[unit.spec.side].edge
    threat = cause.centre if cause is not None and cause.figures else None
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
        level = place.level
        if place.building is None:
            to = _straight_away(ground, footing, figure, away, result == "flight")
            if state.table.holds(to, 0.0) and footing.too_near(to, 0):
                to = _straight_away(breakout, footing, figure, away, result == "flight")
        elif driven_out or result == "flight" or state.burning(place.building):
            out = _outside(footing, place.building, threat, edge)
            to, level = (place.at, level) if out is None else (out, 0)
        else:
            to = _back_from_openings(footing, place)
        if (to, level) != (place.at, place.level):
            steps.append(Step(figure.number, (place.at, to), level))
        if state.table.holds(to, 0.0):
            footing.put(to, level)
            relocate(state, figure, to, level)
        else:
            fled.append(figure)
    play.tell(Moved("11.5", unit.id, result, tuple(steps)))
    remove(play, unit, fled, "fled", "11.5")


def _straight_away(ground: Ground, footing: Footing, figure: Figure, away: float, fleeing: bool) -> Point:
    """As far as one move goes, swerving round what is in the way. Only a flight ends off the table."""
    start = figure.place
    move = figure.spec.profile.move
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


def _outside(footing: Footing, building: Building, threat: Point | None, edge: str) -> Point | None:
    """Outside the ground opening that is farthest from the cause."""
    state = footing.state
    table = state.table
    exits = [o for o in building.openings if o.admits and state.layout.stands(o)]
    if threat is None:
        exits.sort(key=lambda o: distance(o.at, table.on_edge(edge, o.at)))
    else:
        danger = threat
        exits.sort(key=lambda o: -distance(o.at, danger))
    for opening in exits:
        for p in footing.around(shifted(opening.at, opening.outward, footing.radius), 61):
            outdoors = ahead(opening.at, opening.outward, p) > 0.0 and table.building_at(p) is None
            if outdoors and footing.fault(p, 0) is None:
                return p
    return None


def _back_from_openings(footing: Footing, place: Place) -> Point:
    table = footing.state.table
    for p in footing.around(place.at, 91, -footing.radius) if place.openings else []:
        if table.building_at(p) is place.building and footing.fault(p, place.level, place) is None:
            if not table.place(p, place.level, place.radius).openings:
                return p
    return place.at


def _drift(play: Play, unit: Unit, away: float) -> None:
    """Those in a boat stay aboard, and pull away in it as far as the water lets them."""
    state = play.state
    for index in sorted({figure.boat for figure in unit.figures if figure.boat >= 0}):
        boat = state.boats[index]
        move = boat.spec.kind.move
        for to in [snap(shifted(boat.at, heading(away + s), move * n / 3.0)) for n in (3, 2, 1) for s in _SWERVES]:
            box = berth(state, boat, to)
            if box is not None:
                play.tell(Shifted("11.5", unit.id, boat.spec.id, (boat.at, to)))
                float_to(state, boat, box)
                break


def fall_back(play: Play, unit: Unit, enemy: Unit) -> None:
    """8.6: each figure steps back, unharmed, to just over 1" from the enemy."""
    state = play.state
    footing = whole_table(state, unit.spec, [])
    ground = Ground(state, unit.spec, [], charging=True)
    steps: list[Step] = []
    for figure in unit.figures:
        place = figure.place
        if figure.boat >= 0 or not footing.too_near(place.at, place.level):
            continue
        foe = min([other.place for other in enemy.figures], key=place.gap)
        clear = place.radius + foe.radius + footing.keep_off + 0.01
        footing.lift(place)
        for p in footing.around(shifted(foe.at, heading(bearing(foe.at, place.at)), clear), 127, -footing.radius):
            same_room = state.table.building_at(p) is place.building
            if same_room and footing.fault(p, place.level) is None and straight_route(ground, place, p) is not None:
                steps.append(Step(figure.number, (place.at, p), place.level))
                relocate(state, figure, p, place.level)
                break
        footing.put(figure.place.at, place.level)
    play.tell(Moved("8.6", unit.id, "fall_back", tuple(steps)))
