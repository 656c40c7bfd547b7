"""Jobs that take some working out: rowing or hauling toward a point, and reloading with whoever is idle."""

from typing import Final

from powderhorn.geometry.paths import path_length, point_along
from powderhorn.geometry.plane import Point, bearing, direction, distance, right_of, shifted, snap
from powderhorn.model.errors import Refusal
from powderhorn.model.state import Boat, Gun, State, Unit
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.waterways import strokes
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.orders import (
    Haul,
    Job,
    Reload,
    Row,
)
from powderhorn.rules.guns.hauling import haul_allowance
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.reach import at_gun
from powderhorn.rules.moving.routes import find_route

_DETOUR: Final = 30.0  # how much longer than straight a gun's way may be


def boats_of(state: State, unit: Unit) -> list[Boat]:
    return [boat for boat in state.boats if any(figure.boat == boat.spec.index for figure in unit.figures)]


def with_reload(state: State, unit: Unit, jobs: Jobs) -> Jobs:
    """The same action, with figures that would otherwise wait reloading."""
    if not any(figure.reload for figure in unit.figures):
        return jobs
    try:
        busy = [figure for task in check_jobs(MapFacts(state), unit, jobs) for figure in task.figures]
    except Refusal:
        return jobs
    return (*jobs, Reload()) if any(figure.reload and figure not in busy for figure in unit.figures) else jobs


def _farthest(state: State, unit: Unit, options: list[Job]) -> Jobs | None:
    return next(((job,) for job in options if legal(state, unit, (job,))), None)


def row_toward(state: State, unit: Unit, boat: Boat, goal: Point) -> Jobs | None:
    """Toward the goal, round the bends of the river, as far as the oars allow."""
    exact: list[Job] = [Row(boat.spec.id, snap(goal))] if 0.1 < distance(boat.at, goal) <= boat.spec.kind.move else []
    return _farthest(state, unit, exact) or _farthest(
        state, unit, [Row(boat.spec.id, p) for p in strokes(state, boat, goal)]
    )


def haul_toward(state: State, unit: Unit, gun: Gun, goal: Point) -> Jobs | None:
    """Toward the goal, round whatever is in the way, and facing it."""
    start = gun.place.at
    goal = state.table.clamp(goal, gun.place.radius)
    allowance = haul_allowance(state, gun, len([f for f in unit.figures if at_gun(state, f, gun)]))
    ground = Ground(state, unit.spec, [])
    ground.stays_outdoors = True
    route = find_route(ground, gun.place, goal, 0, distance(start, goal) + _DETOUR, rough=True)
    path = [start, goal] if route is None else route.path
    inches = min(path_length(path), allowance - 0.002)
    across = right_of(direction(start, point_along(path, inches)))
    jobs: list[Job] = []
    for n in range(8, 0, -1):
        for aside in (0.0, 1.2, -1.2):  # a path touches the corners that a carriage must clear
            p = snap(shifted(point_along(path, inches * n / 8.0), across, aside))
            if not aside or inches * n / 8.0 > 1.5:
                jobs.append(Haul(gun.spec.id, p, bearing(start if distance(p, goal) < 1.5 else p, goal)))
    return _farthest(state, unit, jobs)
