"""5.6: when the scripted bot boards a boat, where it rows, and when it lands."""

from typing import Final

from powderhorn.bots.fighting import adding, best_shot
from powderhorn.bots.followers import officers_post
from powderhorn.bots.goals.mission import Mission
from powderhorn.geometry.paths import path_length
from powderhorn.geometry.plane import Point, distance, middle, ring, snap, toward
from powderhorn.model.state import Boat, Figure, State, Unit
from powderhorn.planner.advance import advance, leader, standing_room
from powderhorn.planner.choices import boats_of, row_toward, with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.waterways import channel
from powderhorn.referee.orders import Board, Row
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route

_ALONGSIDE: Final = 4.0  # near enough to the landing place to step ashore
_LONG_WAY_ROUND: Final = 24.0  # more than the straight way, which makes a boat worth the trouble


def _cut_off(state: State, unit: Unit, figure: Figure, goal: Point) -> bool:
    """Whether water lies between him and the goal, with no way round it near by."""
    start = figure.place
    waters = [p.area for p in state.table.piece_index.near(start.at, goal) if p.navigable and p.area is not None]
    if not any(water.spans(start.at, goal) and not water.contains(goal) for water in waters):
        return False
    building = state.table.building_at(goal)
    slot = standing_room(
        state, unit, goal if building is None else toward(building.box.nearest(start.at), start.at, 1.0), 0
    )
    budget = distance(start.at, goal) + _LONG_WAY_ROUND
    return slot is None or find_route(Ground(state, unit.spec, []), start, slot[0], 0, budget, rough=True) is None


def _free_boat(state: State, unit: Unit, figure: Figure) -> Boat | None:
    """The nearest with room for all of it, and no enemy aboard."""
    boats: list[Boat] = []
    for boat in state.boats:
        others = [other for other in state.aboard(boat) if other.spec is not unit.spec]
        welcome = all(o.spec.side == unit.spec.side for o in others)
        near = distance(boat.at, figure.place.at) < _LONG_WAY_ROUND
        if not boat.sunk and near and welcome and len(others) + len(unit.figures) <= boat.spec.kind.holds:
            boats.append(boat)
    return min(boats, key=lambda boat: distance(boat.at, figure.place.at)) if boats else None


def embark(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """To a boat and into it, if that is the way to its mission."""
    ashore = [figure for figure in unit.figures if figure.boat < 0]
    if not ashore or not state.boats or unit.spec.profile.cavalry:
        return None
    lead = leader(ashore)
    boat = _free_boat(state, unit, lead)
    if boat is None or not _cut_off(state, unit, lead, mission.at):
        return None
    jobs = (Board(boat.spec.id),)
    if legal(state, unit, jobs):
        return jobs
    return advance(state, unit, toward(boat.at, lead.place.at, 1.5), keep_shape=False, figures=ashore)


def _land(state: State, unit: Unit, goal: Point) -> Jobs | None:
    """Those ashore go on only as far as lets the rest join them."""
    aboard = [figure for figure in unit.figures if figure.boat >= 0]
    ashore = [figure.place.at for figure in unit.figures if figure.boat < 0]
    jobs = advance(state, unit, middle(ashore), keep_shape=False, figures=aboard) if ashore else None
    return jobs or advance(state, unit, goal, keep_shape=False)


def voyage(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """Rows for the bank nearest its mission, with all but the rowers firing or reloading, and there lands."""
    boat = boats_of(state, unit)[0]
    if unit.spec.profile.officer and any(f.spec is not unit.spec for f in state.aboard(boat)):
        return None  # he goes where his men take him, and lands after them
    if unit.spec.profile.officer and mission.aim != "leave":
        mission = Mission("go", officers_post(state, unit, unit.centre) or mission.at)
    boarding = embark(state, unit, mission)
    if boarding is not None:
        return boarding
    landing = (
        any(figure.boat < 0 for figure in unit.figures) or path_length(channel(state, boat, mission.at)) < _ALONGSIDE
    )
    jobs = _land(state, unit, mission.at) if landing else None
    if jobs is not None:
        return jobs
    jobs = row_toward(state, unit, boat, mission.at)
    if jobs is None:
        jobs = None if _queues(state, unit, boat, mission.at) else _get_ashore(state, unit, boat, mission.at)
        if jobs is not None:
            return jobs
    jobs = () if jobs is None else _empty_muskets_row(state, unit, boat, jobs)
    return with_reload(state, unit, adding(state, unit, jobs, best_shot(state, unit, mission)[1]))


def _get_ashore(state: State, unit: Unit, boat: Boat, goal: Point) -> Jobs | None:
    """Other boats may bar the best landing place. Then it lands where it can, or rows round them."""
    around = sorted(ring(boat.at, boat.spec.kind.move - 1.0, 12), key=lambda p: distance(p, goal))
    for p in [goal, *around[:7]]:
        jobs = _land(state, unit, p)
        if jobs is not None:
            return jobs
    for p in around[:7]:
        if legal(state, unit, (Row(boat.spec.id, snap(p)),)):
            return (Row(boat.spec.id, snap(p)),)
    return None


def _queues(state: State, unit: Unit, boat: Boat, goal: Point) -> bool:
    """Whether a friendly boat is just ahead, and so likely to clear the way."""
    to_go = path_length(channel(state, boat, goal))
    return any(
        distance(other.at, boat.at) < 2.0 * boat.spec.kind.move
        and any(f.spec.side == unit.spec.side for f in state.aboard(other))
        and _ALONGSIDE <= path_length(channel(state, other, goal)) < to_go
        for other in state.boats
    )


def _empty_muskets_row(state: State, unit: Unit, boat: Boat, jobs: Jobs) -> Jobs:
    """So that the loaded ones can fire."""
    row = jobs[0]
    assert isinstance(row, Row)
    crew = sorted([f for f in unit.figures if f.boat == boat.spec.index], key=lambda f: (-f.reload, -f.number))
    named = (Row(row.boat, row.to, figures=tuple([f.number for f in crew[: boat.spec.kind.rowers]])),)
    return named if legal(state, unit, named) else jobs
