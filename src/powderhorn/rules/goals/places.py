"""12.6: who is in a named place, and which one a choice has come to."""

from typing import Final

from powderhorn.geometry.plane import Point, distance, middle, toward, within
from powderhorn.model.goals.notes import kept_by
from powderhorn.model.goals.things import NamedPlace, Things
from powderhorn.model.state import Figure, Item, State, Unit
from powderhorn.model.table import Place, Table

_FAR: Final = 1e9


def option_key(place: NamedPlace) -> str:
    """Of the note that has the number of the option chosen, from 1."""
    return f"option:{place.id}"


def settled(state: State, place: NamedPlace) -> NamedPlace:
    """The option that was chosen; or still the choice, for whoever does not know."""
    if not place.options:
        return place
    number = state.noted(option_key(place)) or state.noted(kept_by(place.chooser, option_key(place)))
    return place.options[number - 1] if number else place


def figures_of(state: State, things: Things) -> list[Figure]:
    """Those on the table."""
    return [f for i in things.units for f in state.units[i].figures if things.figure in (0, f.number)]


def items_of(state: State, things: Things) -> list[Item]:
    return [item for item in state.items if item.kind in things.objects] if things.objects else []


def spot_of(state: State, item: Item) -> Place | None:
    """None if it is not on the table."""
    if item.status == "carried":
        bearer = state.units[item.unit].figure(item.bearers[0])
        return None if bearer is None else bearer.place
    return state.table.place(item.at, item.level, 0.0) if item.status == "lying" else None


def spots_of(state: State, things: Things) -> list[Place]:
    """Where each of them is that is not a building or a place."""
    spots = [figure.place for figure in figures_of(state, things)]
    spots += [spot for item in items_of(state, things) if (spot := spot_of(state, item)) is not None]
    spots += [state.guns[i].place for i in things.guns if not state.guns[i].wrecked]
    return spots + [Place(state.boats[i].at, 0, 0.0) for i in things.boats if not state.boats[i].sunk]


def gap_to(state: State, place: NamedPlace, base: Place) -> float:
    """From the edge of a base. It is below 0 well inside a place that is round something."""
    place = settled(state, place)
    if place.area is not None:
        return place.area.distance(base.at) - base.radius
    if place.building >= 0:
        return state.table.buildings[place.building].box.distance(base.at) - base.radius
    least = _FAR if place.point is None else distance(place.point, base.at) - base.radius
    for spot in spots_of(state, place.around):
        least = min(least, spot.gap(base))
    for index in place.around.buildings:
        for section in state.table.buildings[index].sections:
            if not (place.standing and section.index in state.layout.ruins):
                least = min(least, section.box.distance(base.at) - base.radius)
    return least - place.within


def is_in(state: State, place: NamedPlace, base: Place) -> bool:
    """An area or a building must hold the middle of the base. A distance is measured to its edge (1.1)."""
    place = settled(state, place)
    if place.area is not None:
        return within(place.area.distance(base.at), 0.0)
    if place.building >= 0:
        return base.building is not None and base.building.index == place.building
    return within(gap_to(state, place, base), 0.0)


def heart_of(state: State, place: NamedPlace, near: Point) -> Point:
    """A point well inside it, to make for."""
    place = settled(state, place)
    points = [spot.at for spot in spots_of(state, place.around)]
    points += [state.table.buildings[index].box.centre for index in place.around.buildings]
    if points:
        return min(points, key=lambda p: distance(p, near))
    if place.area is None or place.area.contains(place.middle):
        return place.point or place.middle
    corners = place.area.points  # it is hollow, so some corner must do
    cut = [middle([corners[i - 2], corners[i - 1], corners[i]]) for i in range(len(corners))]
    return next((p for p in cut if place.area.contains(p)), corners[0])


def on_stretch(table: Table, way: NamedPlace, p: Point, margin: float = 0.0) -> Point:
    """The point of a stretch of edge that is nearest to p, or `margin` in from there."""
    low, high = way.span
    return table.on_edge(way.edge, (max(low, min(high, p[0])), max(low, min(high, p[1]))), margin)


def whole_edge(table: Table, edge: str) -> NamedPlace:
    length = table.width if edge in ("north", "south") else table.depth
    return NamedPlace(edge, (0.0, 0.0, table.width, table.depth), edge=edge, span=(0.0, length))


def way_key(unit: Unit, place: NamedPlace) -> str:
    """Of the note that a trigger has sent the unit in through that place."""
    return f"way:{unit.id}:{place.id}"


def named_way_in(state: State, unit: Unit) -> NamedPlace:
    """2.6: as a trigger or the scenario names it, which may be a choice."""
    reserve = unit.spec.reserve
    assert reserve is not None
    for trigger in state.scenario.triggers:
        for effect in trigger.effects:
            if effect.through is not None and state.noted(way_key(unit, effect.through)):
                return effect.through
    return reserve.through or whole_edge(state.table, reserve.edge)


def way_in(state: State, unit: Unit) -> NamedPlace:
    """Whoever does not know a secret choice takes it to be the first."""
    way = settled(state, named_way_in(state, unit))
    return way.options[0] if way.options else way


def entry_point(state: State, way: NamedPlace, goal: Point) -> Point:
    """Where a figure's first move starts: on the edge; or, in a place that has none, as near his goal as that goes."""
    if way.edge:
        return on_stretch(state.table, way, goal)
    if is_in(state, way, state.table.place(goal, 0, 0.0)):
        return goal
    if way.building >= 0:
        return state.table.buildings[way.building].box.nearest(goal, 0.5)
    if way.area is not None:
        return way.area.outline.nearest(goal)
    return toward(heart_of(state, way, goal), goal, way.within)
