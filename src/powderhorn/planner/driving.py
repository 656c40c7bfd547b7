"""12.9: hauling an object toward a point, with the unit marching beside it."""

from typing import Final

from powderhorn.geometry.paths import path_length, point_along
from powderhorn.geometry.plane import Point, direction, distance, right_of, shifted, snap
from powderhorn.model.state import Item, State, Unit
from powderhorn.planner.advance import advance
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.orders import Drive
from powderhorn.rules.moving.objects import WAGON_RADIUS, wagon_ground
from powderhorn.rules.moving.routes import find_route

_STEPS: Final = 8


def drive_toward(state: State, unit: Unit, item: Item, goal: Point) -> Jobs | None:
    """Round whatever it can't cross, as far as one haul goes. None if it can get no nearer."""
    spec, table = state.scenario.objects[item.kind], state.table
    goal = table.clamp(goal, WAGON_RADIUS)
    start, budget = table.place(item.at, 0, WAGON_RADIUS), 2.0 * (table.width + table.depth)
    route = find_route(wagon_ground(state, unit, []), start, goal, 0, budget, rough=True)
    path = [item.at, goal] if route is None else route.path
    inches = min(path_length(path), spec.hauled - 0.002)
    across = right_of(direction(item.at, point_along(path, inches)))
    for n in range(_STEPS, 0, -1):
        for aside in (0.0, 0.7, -0.7):  # a path touches the corners that a wagon must clear
            to = snap(shifted(point_along(path, inches * n / _STEPS), across, aside))
            if distance(to, item.at) > 0.1 + abs(aside) and legal(state, unit, (Drive(spec.id, to),)):
                jobs: Jobs = (Drive(spec.id, to), *(advance(state, unit, to, keep_shape=False) or ()))
                return jobs if legal(state, unit, jobs) else jobs[:1]
    return None
