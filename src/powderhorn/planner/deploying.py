"""Placing a whole unit round one point of its zone."""

from powderhorn.geometry.plane import Point, ring, snap
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import home_facing
from powderhorn.referee.orders import Deploy
from powderhorn.rules.turn.deployment import any_room, room_to_deploy, zone_now


def deploy_at(state: State, unit: Unit, goal: Point, level: int = 0) -> Deploy | None:
    """Round the nearest point of the zone that has room."""
    spec = unit.spec
    west, north, east, south = zone_now(state, spec)
    centre = state.table.clamp((max(west, min(east, goal[0])), max(north, min(south, goal[1]))), spec.profile.radius)
    home = home_facing(state, unit)
    for p in [centre, *ring(centre, 2.5, 6, home), *ring(centre, 5.0, 8, home)]:
        building = state.table.building_at(p)
        floor = 0 if building is None else min(level, building.levels - 1)
        if building is None or p == centre:
            spots = room_to_deploy(state, spec, snap(p), floor)
            if spots:
                return Deploy(unit.id, tuple(spots), floor)
    return None


def deploy_anyhow(state: State, unit: Unit, goal: Point | None = None, level: int = 0) -> Deploy:
    """Near the goal if it can be, or else wherever there is room."""
    order = None if goal is None else deploy_at(state, unit, goal, level)
    return order or Deploy(unit.id, tuple(any_room(state, unit.spec) or any_room(state, unit.spec, anywhere=True)))
