"""Missions that are about objects: fetch it, carry or haul it there, or keep the enemy from it."""

from typing import Final

from powderhorn.bots.goals.mission import Mission, attack
from powderhorn.bots.goals.wishes import wants_more
from powderhorn.bots.whereabouts import fighters
from powderhorn.geometry.plane import Point, distance
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.state import Item, State, Unit
from powderhorn.planner.driving import drive_toward
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.orders import Drive, Take
from powderhorn.rules.goals.places import heart_of, is_in, items_of, on_stretch, spot_of
from powderhorn.rules.moving.leaving import ways_of
from powderhorn.rules.moving.objects import is_beside

_THREAT: Final = 11.0  # inches from an object


def _is_delivered(state: State, count: Condition, item: Item) -> bool:
    spot = spot_of(state, item)
    return count.kind == "present" and spot is not None and any(is_in(state, place, spot) for place in count.places)


def _destination(state: State, count: Condition, start: Point) -> Point:
    ends = [heart_of(state, place, start) for place in count.places] if count.kind == "present" else []
    ends = ends or [on_stretch(state.table, way, start) for way in ways_of(state, count)]
    return min(ends or [start], key=lambda p: distance(p, start))


def _deliveries(state: State, unit: Unit) -> list[Condition]:
    """The counts of the side's own goals that want an object somewhere."""
    counts = [part for goal in state.scenario.sides[unit.spec.side].goals for part in goal.condition.walk()]
    wanted = [count for count in counts if count.kind in ("left", "present") and count.of.objects]
    wanted = [count for count in wanted if wants_more(count, True)]
    return [count for count in wanted if not count.by.names or unit.spec.index in count.by.units]


def fetching(state: State, unit: Unit, count: Condition | None, here: Point) -> Mission | None:
    """With no `count`, only for a unit that has a load already."""
    if count is None:
        for item in [item for item in state.items if item.status == "carried" and item.unit == unit.spec.index]:
            for wanted in [each for each in _deliveries(state, unit) if item.kind in each.of.objects]:
                if _is_delivered(state, wanted, item):
                    return Mission("stand", here)
                return Mission("leave" if wanted.kind == "left" else "go", _destination(state, wanted, here))
            return Mission("go", _home(state, unit, here))
        return None
    items = [item for item in items_of(state, count.of) if not _is_delivered(state, count, item)]
    mission = _going_for(state, unit, items, here)
    if mission is not None:
        mission.bound_for = _destination(state, count, mission.at)
    return mission


def removing(state: State, unit: Unit, count: Condition, here: Point) -> Mission | None:
    """Takes objects out of the place where the enemy wants them: to where its own side does, or else toward home."""
    items = [item for item in items_of(state, count.of) if _is_delivered(state, count, item)]
    mission = _going_for(state, unit, items, here)
    if mission is not None and mission.item is not None:
        own = [each for each in _deliveries(state, unit) if mission.item.kind in each.of.objects]
        mission.bound_for = _destination(state, own[0], mission.at) if own else _home(state, unit, mission.at)
    return mission


def _home(state: State, unit: Unit, start: Point) -> Point:
    return state.table.on_edge(state.scenario.sides[unit.spec.side].edge, start, 2.0)


def _going_for(state: State, unit: Unit, items: list[Item], here: Point) -> Mission | None:
    """The nearest that lies free to be moved, leaving to a friend the wagon that he is beside."""
    specs = state.scenario.objects
    items = [item for item in items if item.status == "lying" and (specs[item.kind].carried or specs[item.kind].hauled)]
    if not items:
        return None
    friends = [other for other in fighters(state, unit.spec.side) if other.spec.index < unit.spec.index]

    def cost(item: Item) -> float:
        driven = specs[item.kind].hauled and any(is_beside(state, f, item) for other in friends for f in other.figures)
        return distance(item.at, here) + (8.0 if driven else 0.0)

    item = min(items, key=cost)
    mission = Mission("go", item.at)
    mission.item = item
    return mission


def keeping_from(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """Goes for the enemy who has one or is near one, or else stands guard."""
    side = unit.spec.side
    spots = [spot for item in items_of(state, count.of) if (spot := spot_of(state, item)) is not None]
    if not spots:
        return attack(state, unit, [], here)
    spot = min(spots, key=lambda each: distance(each.at, here))
    thieves = [enemy for enemy in state.fielded(1 - side) if distance(enemy.centre, spot.at) < _THREAT]
    return attack(state, unit, thieves, spot.at) if thieves else Mission("hold", spot.at, spot.building)


def handle_item(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """Once the unit is beside it."""
    item = mission.item
    if item is None or mission.bound_for is None or not any(is_beside(state, f, item) for f in unit.figures):
        return None
    spec = state.scenario.objects[item.kind]
    jobs: Jobs = (Take(spec.id),) if spec.carried else (Drive(spec.id),)
    if legal(state, unit, jobs):
        return jobs
    return drive_toward(state, unit, item, mission.bound_for) if spec.hauled else None
