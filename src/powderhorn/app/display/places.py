"""Named places, zones, ways in and out, and objects, as the map draws them. All is read from a seat's own state."""

from powderhorn.app.display.models import FrameItem, FramePlace, FrameZone, Outline
from powderhorn.geometry.plane import Bounds, Point
from powderhorn.model.goals.conditions import Condition, Goal
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import Item, State, Unit
from powderhorn.rules.goals.places import named_way_in, on_stretch, settled, spot_of, spots_of
from powderhorn.rules.moving.leaving import exits_of
from powderhorn.wording.goals.conditions import place_text
from powderhorn.wording.goals.objects import object_text
from powderhorn.wording.goals.scoring import goal_name
from powderhorn.wording.language import _, listed
from powderhorn.wording.terms import name_of


def _corners(bounds: Bounds) -> list[Point]:
    west, north, east, south = bounds
    return [(west, north), (east, north), (east, south), (west, south)]


def _possible(state: State, place: NamedPlace) -> list[NamedPlace]:
    """Itself; or the option that was chosen; or, for whoever does not know that, every option."""
    place = settled(state, place)
    return list(place.options) or [place]


def _stretch(state: State, place: NamedPlace) -> tuple[Point, Point] | None:
    table = state.table
    ends = (0.0, 0.0), (table.width, table.depth)
    return (on_stretch(table, place, ends[0]), on_stretch(table, place, ends[1])) if place.edge else None


def outline_of(state: State, place: NamedPlace) -> Outline:
    """One that is round units follows them. Until they are on the table it has no shape."""
    buildings = state.table.buildings
    if place.area is not None or place.building >= 0:
        corners = place.area.points if place.area else buildings[place.building].box.corners
        return {"shapes": [list(corners)], "margin": 0.0, "stretch": _stretch(state, place)}
    spots = spots_of(state, place.around)
    shapes = [[place.point]] if place.point else [[spot.at] for spot in spots]
    for building in [buildings[index] for index in place.around.buildings]:
        standing = [each for each in building.sections if not (place.standing and each.index in state.layout.ruins)]
        whole = len(standing) == len(building.sections)
        shapes += [list(building.box.corners)] if whole else [list(each.box.corners) for each in standing]
    return {
        "shapes": shapes,
        "margin": place.within + min([spot.radius for spot in spots], default=0.0),
        "stretch": None,
    }


def _way(state: State, place: NamedPlace) -> Outline:
    """Only the edge itself, if it lies along one."""
    return {"shapes": [], "margin": 0.0, "stretch": _stretch(state, place)} if place.edge else outline_of(state, place)


def _zone(state: State, spec: UnitSpec) -> list[Outline]:
    if spec.deploy is None:
        return [{"shapes": [_corners(spec.zone)], "margin": 0.0, "stretch": None}]
    outlines = []
    for place in _possible(state, spec.deploy):
        outline: Outline = {**outline_of(state, place), "stretch": None}
        if place.around.units:  # as `in_zone` has it
            starts = [[at] for index in place.around.units for at in state.scenario.units[index].at]
            outline = {"shapes": starts, "margin": place.within + 2.0 * spec.profile.radius, "stretch": None}
        outlines.append(outline)
    return outlines


def _ways_in(state: State, unit: Unit) -> list[NamedPlace]:
    """One that waits to be called comes by whichever way its trigger names."""
    own, reserve = named_way_in(state, unit), unit.spec.reserve
    if unit.status == "arriving" or reserve is None or not reserve.called:
        return [own]
    effects = [effect for trigger in state.scenario.triggers for effect in trigger.effects if effect.kind == "arrive"]
    return list(dict.fromkeys(effect.through or own for effect in effects if unit.spec.index in effect.of.units))


def zones_of(state: State) -> list[FrameZone]:
    """Where each unit that is still to come will deploy or enter. Those that share a zone are listed together."""
    zones: list[FrameZone] = []
    for unit in state.units:
        if unit.status == "unplaced":
            outlines = _zone(state, unit.spec)
        elif unit.status in ("reserve", "arriving") and unit.spec.reserve and unit.lost < unit.spec.size:
            outlines = [_way(state, way) for named in _ways_in(state, unit) for way in _possible(state, named)]
        else:
            continue
        side, entry = state.scenario.sides[unit.spec.side].id, unit.status != "unplaced"
        shared = next((z for z in zones if (z["side"], z["entry"], z["outlines"]) == (side, entry, outlines)), None)
        if shared is None:
            zones.append({"side": side, "entry": entry, "units": [unit.id], "outlines": outlines})
        else:
            shared["units"].append(unit.id)
    return zones


def _named(state: State) -> dict[str, FramePlace]:
    scenario = state.scenario
    shown: dict[str, FramePlace] = {}
    for place in [option for each in scenario.places for option in each.options or (each,)]:
        keeper = scenario.secret_names.get(place.id)
        shown[place.id] = {
            "id": place.id,
            "name": place_text(scenario, place),
            "kind": "place" if keeper is None else "secret",
            "side": None if keeper is None else scenario.sides[keeper].id,
            "outline": outline_of(state, place),
        }
    uses: dict[str, list[str]] = {}  # two choices may share an option
    for choice in [place for place in scenario.places if place.options]:
        possible = _possible(state, choice)
        for option in possible:
            made, name = len(possible) == 1, place_text(scenario, choice)
            uses.setdefault(option.id, []).append(name if made else f"{name}?")
            shown[option.id]["name"] = _(
                "{place}: {choice}", place=place_text(scenario, option), choice=" / ".join(uses[option.id])
            )
            shown[option.id]["kind"] = "chosen" if made else "option"
            shown[option.id]["side"] = scenario.sides[choice.chooser].id
    return shown


def _spoken_of(conditions: list[Condition | None]) -> list[NamedPlace]:
    """The places that figures must be in, or hold."""
    parts = [part for condition in conditions if condition is not None for part in condition.walk()]
    return [place for part in parts if part.kind != "left" for place in part.places if not place.options]


def _of_goal(state: State, goal: Goal, named: dict[str, FramePlace]) -> list[FramePlace]:
    """Those that it has of its own, such as the spot or the house that a plot is about."""
    scenario = state.scenario
    places = _spoken_of([goal.condition, *[trigger.condition for trigger in goal.triggers]])
    return [
        {
            "id": "",
            "name": goal_name(scenario, goal) if goal.secret or not goal.condition.objective else "",
            "kind": "secret" if goal.secret else "goal",
            "side": scenario.sides[goal.side].id,
            "outline": outline_of(state, place),
        }
        for place in places
        if place.id not in named
    ]


def places_of(state: State) -> list[FramePlace]:
    scenario, named = state.scenario, _named(state)
    shown = [*named.values(), *[place for goal in scenario.goals for place in _of_goal(state, goal, named)]]
    for place in _spoken_of([trigger.condition for trigger in scenario.triggers]):
        if place.id not in named:
            shown.append({"id": "", "name": "", "kind": "place", "side": None, "outline": outline_of(state, place)})
    exits = {side.id: [_way(state, way) for way in exits_of(state, side.index)] for side in scenario.sides}
    for side, outlines in exits.items():
        for outline in outlines:
            whose = None if all(outline in others for others in exits.values()) else side
            shown.append({"id": "", "name": _("Way out"), "kind": "exit", "side": whose, "outline": outline})
    return [place for i, place in enumerate(shown) if place not in shown[:i]]


def items_of(state: State) -> list[FrameItem]:
    """Those on the table."""
    return [_item(state, item, spot.at, spot.level) for item in state.items if (spot := spot_of(state, item))]


def _item(state: State, item: Item, at: Point, level: int) -> FrameItem:
    scenario, spec = state.scenario, state.scenario.objects[item.kind]
    unit = state.units[item.unit].id if item.status == "carried" else None
    bearers = [name_of(scenario, f"{unit}.{number}") for number in item.bearers if unit]
    return {
        "id": spec.id,
        "name": name_of(scenario, spec.id),
        "about": _("Carried by: {bearers}.", bearers=listed(bearers)) if unit else object_text(spec),
        "kind": "hauled" if spec.hauled else "carried" if spec.carried else "fixed",
        "at": at,
        "level": level,
        "unit": unit,
        "bearers": list(item.bearers) if unit else [],
    }
