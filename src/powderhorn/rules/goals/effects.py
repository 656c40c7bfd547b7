"""12.10: what a trigger or an event card does."""

from collections.abc import Callable
from typing import Final

from powderhorn.model import events as ev
from powderhorn.model.goals.conditions import Effect
from powderhorn.model.goals.notes import ENDED
from powderhorn.model.state import Card, State, Unit
from powderhorn.model.table import Layout
from powderhorn.rules.goals.choosing import make_ready_to_enter
from powderhorn.rules.goals.places import way_key
from powderhorn.rules.moving.loads import destroy_items, give_item
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks, kill, remove
from powderhorn.rules.reaction.tests import react, take_tests, unheeded_key
from powderhorn.rules.seeing.hiding import reveal, reveal_in_place, reveal_spotted

_RULE: Final = "12.10"
_KINDLED: Final = 3  # fire markers


def set_weather(state: State, weather: str) -> None:
    state.weather = weather
    state.layout = Layout(state.layout.ruins, state.layout.shut)  # the old one remembers how far each can be spotted


def take_effect(play: Play, effect: Effect) -> None:
    state, kind = play.state, effect.kind
    if kind == "weather" and effect.word != state.weather:
        set_weather(state, effect.word)
        play.tell(ev.WeatherSet("4.4", effect.word, 0))
    elif kind == "score" and effect.side >= 0:
        state.standings[effect.side].points += effect.number
        play.tell(ev.Scored(_RULE, state.scenario.sides[effect.side].id, "", effect.number))
    elif kind == "end":
        state.note(ENDED)
    elif kind == "tally":
        state.note(effect.word, state.noted(effect.word) + 1)
    elif kind == "give":
        _give(play, effect)
    elif kind == "kindle":
        _kindle(play, effect)
    elif kind == "remove":
        destroy_items(play, [item for item in state.items if item.kind in effect.of.objects], _RULE)
    for index in effect.of.units if kind in _ON_A_UNIT else ():
        play.giving_way.clear()
        _ON_A_UNIT[kind](play, state.units[index], effect)
    reveal_spotted(play)


def _marker_of(play: Play, unit: Unit) -> Unit | None:
    """While it is hidden."""
    markers = [play.state.units[marker] for marker, index in play.secrets.disguises.items() if index == unit.spec.index]
    return markers[0] if markers and markers[0].figures else None


def _in_the_open(play: Play, unit: Unit) -> bool:
    """A hidden unit must show itself to be affected."""
    marker = unit if unit.spec.marker and unit.figures else _marker_of(play, unit)
    if marker is not None:
        reveal(play, marker)
    return bool(unit.figures)


def _arrive(play: Play, unit: Unit, effect: Effect) -> None:
    if unit.status == "reserve":
        if effect.through is not None:
            play.state.note(way_key(unit, effect.through))
        play.tell(ev.Affected("2.6", "arrive", unit.id))
        make_ready_to_enter(play, unit)


def _remove(play: Play, unit: Unit, effect: Effect) -> None:
    by = play.state.units[effect.other.units[0]] if effect.other.units else None
    marker = _marker_of(play, unit)
    if marker is not None:
        reveal_in_place(play, marker)
    if unit.status in ("reserve", "arriving") and not effect.of.figure:
        unit.status, unit.lost = "fielded", unit.spec.size
        numbers = tuple(range(1, unit.spec.size + 1))
        play.tell(ev.Lost(_RULE, unit.id, "removed", numbers, (), "" if by is None else by.id))
    remove(play, unit, [f for f in unit.figures if effect.of.figure in (0, f.number)], "removed", _RULE, by)


def _wound(play: Play, unit: Unit, effect: Effect) -> None:
    if _in_the_open(play, unit) and (not effect.number or play.facts.goes_ahead("wound", unit.id)):
        die = play.dice.d6("wound", unit.id) if effect.number else 0
        if die:
            play.tell(ev.TriggerRolled(_RULE, "", (die,), effect.number, die >= effect.number, ""))
        if die >= effect.number:
            shocks = Shocks()
            meant = [figure for figure in unit.figures if effect.of.figure in (0, figure.number)]
            kill(play, meant[-1:], "mishap", _RULE, shocks, [])
            take_tests(play, shocks)


def _test(play: Play, unit: Unit, effect: Effect) -> None:
    if _in_the_open(play, unit):
        react(play, unit, "alarm", Shock(None))


def _move(play: Play, unit: Unit, effect: Effect) -> None:
    """A recoil is toward its own edge, and a stray toward the nearest enemy."""
    if _in_the_open(play, unit):
        unit.in_line = False
        play.facts.retreat(play, unit, effect.kind, None, False)


def _load(play: Play, unit: Unit, effect: Effect) -> None:
    if _in_the_open(play, unit):
        powder = any(weapon.markers for weapon in unit.spec.profile.weapons)
        for figure in unit.figures:
            figure.reload = 0 if effect.kind == "reload" else max(figure.reload, int(powder))
        play.tell(ev.Affected(_RULE, effect.kind, unit.id))


def _change_deck(play: Play, unit: Unit, effect: Effect) -> None:
    """For this turn, its troop type loses a card or gains one of one action."""
    deck, side, kind = play.state.deck, unit.spec.side, unit.spec.profile.troop_type
    own = [card for card in deck if (card.side, card.kind) == (side, kind)]
    if effect.kind == "hurry":
        deck.append(Card(side, kind, 1))
    elif own:
        deck.remove(own[-1])
    if own or effect.kind == "hurry":
        play.tell(ev.Affected(_RULE, effect.kind, unit.id))


def _reveal(play: Play, unit: Unit, effect: Effect) -> None:
    _in_the_open(play, unit)


def _heed(play: Play, unit: Unit, effect: Effect) -> None:
    play.state.note(unheeded_key(unit), int(effect.kind == "ignore"))


def _give(play: Play, effect: Effect) -> None:
    state = play.state
    for unit in [state.units[index] for index in effect.other.units[:1]]:
        for kind in effect.of.objects if _in_the_open(play, unit) else ():
            give_item(play, kind, unit)


def _kindle(play: Play, effect: Effect) -> None:
    state = play.state
    for building in [state.table.buildings[index] for index in effect.of.buildings]:
        if not state.layout.destroyed(building):
            state.fire[building.index] = min(state.fire[building.index] + _KINDLED, building.falls_at - 1)
            play.tell(ev.Affected(_RULE, "kindle", building.id, state.fire[building.index]))


_ON_A_UNIT: Final[dict[str, Callable[[Play, Unit, Effect], None]]] = {
    "arrive": _arrive,
    "remove": _remove,
    "wound": _wound,
    "test": _test,
    "recoil": _move,
    "stray": _move,
    "unload": _load,
    "reload": _load,
    "delay": _change_deck,
    "hurry": _change_deck,
    "reveal": _reveal,
    "ignore": _heed,
    "heed": _heed,
}
