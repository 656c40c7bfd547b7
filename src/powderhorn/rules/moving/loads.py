"""12.9: where each object is, and who bears it."""

from dataclasses import replace

from powderhorn.geometry.plane import Point, ring, snap
from powderhorn.model.events import Destroyed, Worked
from powderhorn.model.goals.things import ObjectSpec
from powderhorn.model.state import Figure, Item, State, Unit
from powderhorn.rules.goals.places import heart_of, settled
from powderhorn.rules.play import Play


def _heap(state: State, spec: ObjectSpec, centre: Point) -> list[Item]:
    """Several lie close round their point, all indoors or all out."""
    building = state.table.building_at(centre)
    points = [snap(p) for p in ring(centre, 0.6, spec.count)] if spec.count > 1 else [snap(centre)]
    fits = [state.table.building_at(p) is building and state.table.holds(p, 0.0) for p in points]
    return [Item(spec.index, "lying", p if fit else snap(centre)) for p, fit in zip(points, fits, strict=True)]


def lay_out_items(state: State) -> None:
    """Those that are due on the table, and not yet on it. One in a place that is still to be chosen must wait."""
    items: list[Item] = []
    for spec in state.scenario.objects:
        own = [item for item in state.items if item.kind == spec.index] or [Item(spec.index, "absent")] * spec.count
        place = spec.place if spec.place is None or state.phase == "deploy" else settled(state, spec.place)
        centre = spec.point if place is None or place.options else heart_of(state, place, place.middle)
        items += _heap(state, spec, centre) if centre is not None and own[0].status == "absent" else own
    state.items = tuple(items)


def put_item(state: State, item: Item, changed: Item) -> None:
    """Its bearers' loads follow."""
    index = next(i for i, each in enumerate(state.items) if each is item)
    state.items = (*state.items[:index], changed, *state.items[index + 1 :])
    for figure in state.units[item.unit].figures if item.unit >= 0 else []:
        figure.load = 0.0 if figure.number in item.bearers else figure.load
    for bearers, share in state.scenario.objects[item.kind].carried if changed.status == "carried" else ():
        for figure in state.units[changed.unit].figures if bearers == len(changed.bearers) else []:
            figure.load = share if figure.number in changed.bearers else figure.load


def item_of(state: State, figure: Figure) -> Item | None:
    """That he bears."""
    for item in state.items if figure.load else ():
        if item.status == "carried" and item.unit == figure.spec.index and figure.number in item.bearers:
            return item
    return None


def take_up(state: State, item: Item, bearers: list[Figure]) -> None:
    numbers = tuple([figure.number for figure in bearers])
    put_item(state, item, replace(item, status="carried", unit=bearers[0].spec.index, bearers=numbers))


def drop_loads(play: Play, figures: list[Figure]) -> None:
    """Each falls where its bearer stands, and his partner lets go too."""
    state = play.state
    for figure in figures:
        item = item_of(state, figure)
        if item is not None:
            put_item(state, item, Item(item.kind, "lying", figure.place.at, figure.place.level))
            play.tell(Worked("12.9", figure.spec.id, "drop", item.bearers, state.scenario.objects[item.kind].id))


def give_item(play: Play, kind: int, unit: Unit) -> None:
    """One that nobody bears. If the unit has no hands for it, it lies at their feet."""
    state = play.state
    spec, free = state.scenario.objects[kind], [figure for figure in unit.figures if not figure.load]
    hands = [bearers for bearers, _share in spec.carried if bearers <= len(free)]
    for item in [item for item in state.items if item.kind == kind and item.status in ("absent", "lying")][:1]:
        if hands:
            take_up(state, item, free[: hands[0]])
        else:
            put_item(state, item, Item(kind, "lying", unit.figures[0].place.at, unit.figures[0].place.level))
        play.tell(Worked("12.9", unit.id, "take", (), spec.id))


def destroy_items(play: Play, items: list[Item], rule: str) -> None:
    for item in [item for item in items if item.status not in ("left", "destroyed")]:
        put_item(play.state, item, Item(item.kind, "destroyed"))
        play.tell(Destroyed(rule, play.state.scenario.objects[item.kind].id, 0))
