"""Where a plan leaves each figure, and whether that is what the player asked for."""

from typing import Final

from powderhorn.geometry.plane import Point, distance
from powderhorn.model.state import State, Unit, spread_of
from powderhorn.model.table import Place
from powderhorn.planner.advance import advance, standing_room
from powderhorn.planner.march import Jobs
from powderhorn.referee.orders import Move
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route

_HEADWAY: Final = 0.1  # inches for each figure that moves
_IN_THE_WAY: Final = 3.0  # inches


def places_after(state: State, unit: Unit, jobs: Jobs) -> list[Place]:
    """Of each of its figures."""
    ends: dict[int, Place] = {}
    for job in jobs:
        if isinstance(job, Move):
            for figure, at in zip(
                [f for f in unit.figures if job.figures is None or f.number in job.figures], job.to, strict=True
            ):
                level = figure.place.level if job.level is None else job.level
                ends[figure.number] = state.table.place(at, level, figure.place.radius)
    return [ends.get(figure.number, figure.place) for figure in unit.figures]


def advance_nearer(state: State, unit: Unit, goal: Point, level: int) -> Jobs | None:
    """As `advance`, but never a mere shuffle. Only to go round an enemy may the unit have to give ground first."""
    jobs = advance(state, unit, goal, level)
    if jobs is None or not unit.figures or _gets_nearer(state, unit, jobs, goal):
        return jobs
    singly = advance(state, unit, goal, level, singly=True)
    if singly is not None and _gets_nearer(state, unit, singly, goal):
        return singly
    enemies = [figure.place for enemy in state.fielded(1 - unit.spec.side) for figure in enemy.figures]
    return jobs if any(f.place.gap(enemy) < _IN_THE_WAY for f in unit.figures for enemy in enemies) else None


def _gets_nearer(state: State, unit: Unit, jobs: Jobs, goal: Point) -> bool:
    """As the crow flies, or else by the way round. A unit that is at the goal already may shift as it likes."""
    ends = zip([figure.place for figure in unit.figures], places_after(state, unit, jobs), strict=True)
    moves = [(start, end) for start, end in ends if start is not end]
    if distance(unit.centre, goal) <= spread_of(unit.figures, unit.centre) + 1.0:
        return True
    enough = _HEADWAY * len(moves)
    house = state.table.building_at(goal)
    if any(a.level != b.level or (a.building is not b.building and b.building is house) for a, b in moves):
        return True
    if sum([distance(start.at, goal) - distance(end.at, goal) for start, end in moves]) >= enough:
        return True
    target = standing_room(state, unit, goal, 0)
    ground = Ground(state, unit.spec, [])
    return (
        target is not None
        and sum([_way(ground, a, target[0]) - _way(ground, b, target[0]) for a, b in moves]) >= enough
    )


def _way(ground: Ground, start: Place, goal: Point) -> float:
    table = ground.state.table
    route = find_route(ground, start, goal, 0, 2.0 * (table.width + table.depth), rough=True)
    return distance(start.at, goal) if route is None else route.length
