"""2.6: setting out the table, and placing units."""

from typing import Final

from powderhorn.geometry.plane import Bounds, Point, at_least, distance, snap, within
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Deployed, RolledOff, SetUpShown
from powderhorn.model.goals.notes import SET_UP_SHOWN
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.state import Boat, Gun, Standing, State, Unit
from powderhorn.model.table import Layout, Place
from powderhorn.rules.goals.choosing import choice_due, show_choice
from powderhorn.rules.goals.places import is_in, settled
from powderhorn.rules.goals.secrecy import is_setting_up
from powderhorn.rules.moving.boats import free_seats, hull, mount
from powderhorn.rules.moving.footing import field, refusal, whole_table
from powderhorn.rules.moving.formation import check_cohesion, link
from powderhorn.rules.moving.loads import lay_out_items
from powderhorn.rules.play import Play
from powderhorn.rules.winning import defends

_SWEEP: Final = 20.0  # inches


def set_out(scenario: Scenario) -> State:
    """The table with everything that the scenario itself places."""
    table = scenario.table
    state = State(scenario, Layout(frozenset(), scenario.shut))
    state.fire = [0] * len(table.buildings)
    state.damage = [0] * sum([len(building.sections) for building in table.buildings])
    state.standings = [Standing() for _ in scenario.sides]
    state.boats = [Boat(spec) for spec in scenario.boats]
    for gun in scenario.guns:
        at = gun.at if gun.boat < 0 else mount(state, hull(state, state.boats[gun.boat]))
        state.guns.append(Gun(gun, table.place(at, gun.level, gun.kind.base / 2.0)))
    state.units = [Unit(s, "hidden" if s.hidden else "reserve" if s.reserve else "unplaced") for s in scenario.units]
    for spec in scenario.units:
        if spec.aboard >= 0:
            for number, seat in enumerate(free_seats(state, state.boats[spec.aboard])[: spec.size], 1):
                field(state, spec, number, seat, 0).boat = spec.aboard
        elif not spec.hidden:
            for number, at in enumerate(spec.at, 1):
                field(state, spec, number, at, spec.level)
    lay_out_items(state)
    return state


def unplaced(state: State, side: int) -> list[Unit]:
    return [unit for unit in state.units if unit.spec.side == side and unit.status == "unplaced"]


def deploys_by_turns(scenario: Scenario) -> bool:
    return defends(scenario.sides[0]) == defends(scenario.sides[1])


def begin_deployment(play: Play) -> None:
    """A defender places all its units first; otherwise the sides roll off and place in turn."""
    state = play.state
    sides = state.scenario.sides
    state.placing = 0 if defends(sides[0]) else 1
    if deploys_by_turns(state.scenario) and unplaced(state, 0) and unplaced(state, 1):
        dice = (0, 0)
        while dice[0] == dice[1]:
            dice = (play.dice.d6("roll_off"), play.dice.d6("roll_off"))
        state.placing = 0 if dice[0] > dice[1] else 1
        play.tell(RolledOff("2.6", (dice[0], dice[1]), sides[state.placing].id))
    if not unplaced(state, state.placing):
        state.placing = 1 - state.placing


def zone_now(state: State, spec: UnitSpec) -> Bounds:
    """The bounds of where it may deploy, once any choice of that is made."""
    return spec.zone if spec.deploy is None else settled(state, spec.deploy).bounds


def in_zone(state: State, spec: UnitSpec, p: Point) -> bool:
    west, north, east, south = spec.zone
    inside = at_least(p[0], west) and within(p[0], east) and at_least(p[1], north) and within(p[1], south)
    if spec.deploy is None or not inside:
        return inside
    place = settled(state, spec.deploy)
    if place.around.units:  # they may be hidden, or kept secret; but they are where the scenario puts them
        starts = [at for index in place.around.units for at in state.scenario.units[index].at]
        return any(within(distance(at, p) - 2.0 * spec.profile.radius, place.within) for at in starts)
    return is_in(state, place, state.table.place(p, 0, spec.profile.radius))


def enemy_holds(state: State, spec: UnitSpec, p: Point) -> bool:
    building = state.table.building_at(p)
    return building is not None and any(
        f.place.building is building and f.spec.side != spec.side for f in state.figures()
    )


def room_to_deploy(state: State, spec: UnitSpec, centre: Point, level: int, anywhere: bool = False) -> list[Point]:
    """A place for every figure round a point of the zone, all indoors or all out; empty if there is none."""
    building = state.table.building_at(centre)
    chain: list[Point] = []
    reach = link(state, spec) + 2.0 * spec.profile.radius

    def fits(p: Point) -> bool:
        if state.table.building_at(p) is not building or not (anywhere or in_zone(state, spec, p)):
            return False
        if enemy_holds(state, spec, p) or (chain and not any(distance(p, other) < reach for other in chain)):
            return False
        chain.append(p)
        return True

    spacing = 0.02 if building is not None else min(0.25, link(state, spec) / 2.0)
    spots = whole_table(state, spec, []).gather(centre, level, spec.size, fits, spacing)
    return spots if len(spots) == spec.size else []


def any_room(state: State, spec: UnitSpec, anywhere: bool = False) -> list[Point]:
    """The first room found from the middle of the unit's zone outward."""
    west, north, east, south = (0.0, 0.0, state.table.width, state.table.depth) if anywhere else zone_now(state, spec)
    for x in (0.5, 0.3, 0.7, 0.1, 0.9):
        for y in (0.5, 0.15, 0.85):
            spots = room_to_deploy(state, spec, (west + (east - west) * x, north + (south - north) * y), 0, anywhere)
            if spots:
                return spots
    steps = int(max(east - west, south - north) / _SWEEP)
    for step in range(steps):  # a long zone has room between those points too
        share = (step + 0.5) / steps
        spots = room_to_deploy(
            state, spec, (west + (east - west) * share, north + (south - north) * share), 0, anywhere
        )
        if spots:
            return spots
    return []


def check_deploy(state: State, unit: Unit, points: tuple[Point, ...], level: int) -> list[Place]:
    spec = unit.spec
    if level < 0:
        raise InputError("level", str(level), [])
    if state.phase != "deploy":
        raise Refusal("2.6", "not_deploying")
    if (due := choice_due(state)) is not None:
        raise Refusal("12.6", "choice_due", subject=due.id)
    if unit.status != "unplaced":
        raise Refusal("2.6", "already_placed", unit=unit.id)
    if spec.side != state.placing:
        raise Refusal("2.6", "other_side", side=state.scenario.sides[state.placing].id)
    if len(points) != spec.size:
        raise Refusal("2.6", "wrong_count", count=spec.size, given=len(points))
    if not all(in_zone(state, spec, p) for p in points) and any_room(state, spec):  # a full zone must not stop the game
        raise Refusal("2.6", "outside_zone", unit=unit.id)
    footing = whole_table(state, spec, [])
    places: list[Place] = []
    for number, wanted in enumerate(points, 1):
        at = snap(wanted) if state.table.holds(wanted, 0.0) else (-1.0, -1.0)
        fault = footing.fault(at, level)
        if fault is not None:
            raise refusal(fault, f"{unit.id}.{number}")
        if enemy_holds(state, spec, at):
            raise Refusal("2.6", "enemy_building", unit=unit.id)
        footing.put(at, level)
        places.append(state.table.place(at, level, spec.profile.radius))
    check_cohesion(state, spec, [], places)
    return places


def deploy(play: Play, unit: Unit, places: list[Place]) -> None:
    state = play.state
    for number, place in enumerate(places, 1):
        field(state, unit.spec, number, place.at, place.level)
    secret = state.scenario.sides[unit.spec.side].secret_setup and is_setting_up(state)
    play.tell(Deployed("2.6", unit.id, () if secret else tuple([place.at for place in places])))
    other = 1 - state.placing
    if unplaced(state, other) and (deploys_by_turns(state.scenario) or not unplaced(state, state.placing)):
        state.placing = other


def finish_deployment(play: Play) -> bool:
    """12.11: shows what was set up in secret. False if some of that must be placed again, for want of room."""
    state = play.state
    if is_setting_up(state):
        state.note(SET_UP_SHOWN)
        for side in [side for side in state.scenario.sides if side.secret_setup]:
            displaced = [unit for unit in state.fielded(side.index) if _is_displaced(state, unit)]
            play.tell(SetUpShown("12.11", side.id, tuple([unit.id for unit in displaced])))
        for unit in [unit for unit in state.units if unit.status == "unplaced"][:1]:
            state.placing = unit.spec.side
            return False
    begin_play(play)
    return True


def begin_play(play: Play) -> None:
    """12.11: a secret choice is shown once something stands in it."""
    state = play.state
    for spec in state.scenario.units:
        show_choice(play, spec.deploy if spec.reserve is None and spec.aboard < 0 and not spec.at else None)
    for item in state.scenario.objects:
        show_choice(play, item.place)
    state.phase = "play"
    lay_out_items(state)


def _is_displaced(state: State, unit: Unit) -> bool:
    """If so, it is taken off the table."""
    footing = whole_table(state, unit.spec, unit.figures)
    if unit.spec.aboard >= 0 or not any(
        footing.fault(f.place.at, f.place.level) in ("overlap", "near_enemy") or enemy_holds(state, f.spec, f.place.at)
        for f in unit.figures
    ):
        return False
    unit.figures, unit.status = [], "unplaced"
    return True
