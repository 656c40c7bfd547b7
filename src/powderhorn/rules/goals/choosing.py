"""12.6, 12.11: the places that a side chooses before deployment, and when a secret one is shown."""

from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Chosen
from powderhorn.model.goals.notes import PUBLIC, kept_by
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.places import named_way_in, option_key, settled
from powderhorn.rules.play import Play


def _made_key(place: NamedPlace) -> str:
    return f"chosen:{place.id}"


def choice_due(state: State) -> NamedPlace | None:
    """The next that has not been made."""
    for place in state.scenario.places if state.phase == "deploy" else ():
        if place.options and not state.noted(_made_key(place)):
            return place
    return None


def check_choice(state: State, name: str, option: str) -> NamedPlace:
    choices = {place.id: place for place in state.scenario.places if place.options}
    if name not in choices:
        raise InputError("place", name, list(choices))
    options = [each.id for each in choices[name].options]
    if option not in options:
        raise InputError("place", option, options)
    if choices[name] is not choice_due(state):
        raise Refusal("12.6", "no_choice", subject=name)
    return choices[name]


def choose(play: Play, place: NamedPlace, option: str) -> None:
    state = play.state
    state.note(_made_key(place))
    number = [each.id for each in place.options].index(option) + 1
    state.note(kept_by(place.chooser if place.secret else PUBLIC, option_key(place)), number)
    play.tell(Chosen("12.6", state.scenario.sides[place.chooser].id, place.id, "" if place.secret else option))
    if any(spec.deploy is place and spec.side != place.chooser for spec in state.scenario.units):
        show_choice(play, place)  # they can't deploy there without knowing


def make_ready_to_enter(play: Play, unit: Unit) -> None:
    """2.6. If the enemy chose its way in, it must now be told."""
    unit.status = "arriving"
    way = named_way_in(play.state, unit)
    if way.chooser != unit.spec.side:
        show_choice(play, way)


def show_choice(play: Play, place: NamedPlace | None) -> None:
    """Once something has come on the table by it."""
    state = play.state
    if place is not None and place.options and not state.noted(option_key(place)):
        option = settled(state, place)
        if option is not place:
            state.note(option_key(place), place.options.index(option) + 1)
            play.tell(Chosen("12.11", state.scenario.sides[place.chooser].id, place.id, option.id))


def guess_choices(state: State, pick: list[int]) -> None:
    """For a copy that does not know those that were made. `pick` has any number for each of the scenario's places."""
    for place, number in zip(state.scenario.places, pick, strict=True):
        if state.noted(_made_key(place)) and settled(state, place) is place:
            state.note(kept_by(place.chooser, option_key(place)), number % len(place.options) + 1)
