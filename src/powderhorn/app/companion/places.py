"""Places and objects, described so that players can find them with a tape measure."""

from powderhorn.app.companion.models import TallyThing
from powderhorn.companion.items import items_that_are
from powderhorn.geometry.plane import Bounds
from powderhorn.model.goals.names import squares_of
from powderhorn.model.goals.things import NamedPlace, ObjectSpec
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.places import named_way_in, settled, whole_edge
from powderhorn.wording.goals.conditions import place_text, point_text, thing_name, things_text
from powderhorn.wording.goals.objects import object_text
from powderhorn.wording.language import N_, _, inches, listed
from powderhorn.wording.terms import name_of


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _box_text(bounds: Bounds) -> str:
    west, north, east, south = (inches(round(along, 1)) for along in bounds)
    text = N_("{west} to {east} from the west edge, and {north} to {south} from the north")
    return _(text, west=west, east=east, north=north, south=south)


def square_text(scenario: Scenario, number: int) -> str:
    size, table = scenario.book.winning.scouting_square, scenario.table
    row, column = divmod(number, squares_of(scenario)[0])
    east, south = min((column + 1) * size, table.width), min((row + 1) * size, table.depth)
    return _box_text((column * size, row * size, east, south))


def ground_text(scenario: Scenario, place: NamedPlace) -> str:
    """Empty for a building, which needs no finding."""
    if place.point:
        return _("within {inches} of the spot {point}", inches=inches(place.within), point=point_text(place.point))
    if place.around.names:
        return _("within {inches} of {what}", inches=inches(place.within), what=things_text(scenario, place.around))
    if place.area is None:
        return ""
    (west, north, east, south), corners = place.area.bounds, place.area.points
    if len(corners) == 4 and all(x in (west, east) and y in (north, south) for x, y in corners):
        return _box_text(place.bounds)
    points = "; ".join(f"{inches(x)} × {inches(y)}" for x, y in corners)
    return _("the area with these corners, measured from the west edge and from the north: {points}", points=points)


def _stretch_text(scenario: Scenario, way: NamedPlace) -> str:
    edge = thing_name(scenario, way.edge)
    if way.span == whole_edge(scenario.table, way.edge).span:
        return edge
    across = way.edge in ("north", "south")
    text = N_("{edge}, {low} to {high} from the west") if across else N_("{edge}, {low} to {high} from the north")
    return _(text, edge=edge, low=inches(way.span[0]), high=inches(way.span[1]))


def _with_name(scenario: Scenario, place: NamedPlace, where: str) -> str:
    name = place_text(scenario, place) if place.id or not where else where
    return f"{name} ({where})" if where and where != name else name


def located(scenario: Scenario, place: NamedPlace) -> str:
    """Its name, and where that is."""
    return _with_name(scenario, place, ground_text(scenario, place))


def way_text(scenario: Scenario, way: NamedPlace) -> str:
    """A way on or off the table is only its stretch of the edge, if it has one."""
    return _with_name(scenario, way, _stretch_text(scenario, way)) if way.edge else located(scenario, way)


def entry_text(state: State, unit: Unit) -> str:
    way = settled(state, named_way_in(state, unit))
    if way.options:
        return _("They enter by the way that was chosen in secret: {choice}.", choice=place_text(state.scenario, way))
    return _("They enter here: {way}.", way=way_text(state.scenario, way))


def choice_text(state: State, choice: NamedPlace) -> str:
    scenario, chosen = state.scenario, settled(state, choice)
    names = {"side": name_of(scenario, scenario.sides[choice.chooser].id), "place": place_text(scenario, choice)}
    if chosen.options:
        options = listed([place_text(scenario, option) for option in choice.options])
        return _("{side}: for {place}, one of these is chosen: {options}.", options=options, **names)
    return _("{side}: for {place}, the choice is {option}.", option=located(scenario, chosen), **names)


def place_thing(state: State, place: NamedPlace) -> TallyThing:
    scenario = state.scenario
    about = [choice_text(state, place) if place.options else ground_text(scenario, place)]
    about += [_stretch_text(scenario, place)] if place.edge else []
    name = capitalised(place_text(scenario, place))
    return {"id": place.id, "name": name, "about": [capitalised(text) for text in about], "counters": []}


def object_notes(state: State, spec: ObjectSpec) -> list[str]:
    """Where it starts, how it is moved, and who has it now."""
    scenario = state.scenario
    start = located(scenario, settled(state, spec.place)) if spec.place else spec.point and point_text(spec.point)
    notes = [_("At the start: {place}.", place=start)] if start else []
    notes += [object_text(spec), _("On the ground: {count}.", count=len(items_that_are(state, spec, "lying")))]
    for status, text in (("carried", N_("Carried by {unit}: {count}.")), ("left", N_("Taken off by {unit}: {count}."))):
        counts = {unit.id: len(items_that_are(state, spec, status, unit)) for unit in state.units}
        notes += [_(text, unit=name_of(scenario, unit), count=count) for unit, count in counts.items() if count]
    return [" ".join(notes)]
