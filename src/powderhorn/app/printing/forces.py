"""Each side's roster and briefing, and the cards of the deck."""

from powderhorn.app.display.scene import colours_of
from powderhorn.app.printing.layout import zones_of
from powderhorn.app.results import PageData
from powderhorn.model.scenario import Scenario, Side, UnitSpec
from powderhorn.model.state import Card, State
from powderhorn.rules.turn.deck import full_deck
from powderhorn.rules.turn.deployment import set_out
from powderhorn.rules.winning import morale_breaks
from powderhorn.wording.goals import aims_text
from powderhorn.wording.language import _, listed, ngettext
from powderhorn.wording.terms import name_of, term, text_of


def forces_of(state: State) -> list[PageData]:
    return [_force(state, side) for side in state.scenario.sides]


def _units(scenario: Scenario, side: int) -> list[UnitSpec]:
    return [spec for spec in scenario.units if spec.side == side and not spec.marker]


def _force(state: State, side: Side) -> PageData:
    scenario = state.scenario
    units = _units(scenario, side.index)
    return {
        "name": name_of(scenario, side.id),
        "colour": colours_of(scenario)[side.index],
        "edge": term("edge", side.edge),
        "briefing": text_of(scenario, f"{side.id}.briefing"),
        "objective": aims_text(state, side.index),
        "strength": sum(spec.size for spec in units if not spec.profile.civilian),
        "breaks_at": _breaks_at(scenario, side.index),
        "markers": sum(spec.marker and spec.side == side.index for spec in scenario.units),
        "units": [{"name": name_of(scenario, spec.id), "spec": spec, "start": _start(state, spec)} for spec in units],
    }


def _breaks_at(scenario: Scenario, side: int) -> int:
    """2.3: the referee is asked, one loss after another, so that its rounding is the roster's."""
    state = set_out(scenario)
    lost = 0
    for spec in _units(scenario, side):
        for _figure in range(0 if spec.profile.civilian else spec.size):
            if morale_breaks(state, side):
                return lost
            state.units[spec.index].lost += 1
            lost += 1
    return lost


def _start(state: State, spec: UnitSpec) -> str:
    scenario, reserve = state.scenario, spec.reserve
    if reserve:
        roll = f"{reserve.need}+" if reserve.need else _("a roll no higher than the turn's number")
        return _(
            "In reserve: from turn {turn}, on {roll}, by the {edge} edge.",
            turn=max(reserve.from_turn, 1),
            roll=roll,
            edge=term("edge", reserve.edge),
        )
    if spec.aboard >= 0:
        return _("Aboard: {boat}.", boat=name_of(scenario, scenario.boats[spec.aboard].id))
    if spec.hidden:
        return _("Starts as a hidden marker.")
    if spec.at:
        return _("Placed as the map shows.")
    return _("Deploys in zone {zone}.", zone=zones_of(state)[spec.side, spec.zone])


def cards_of(state: State) -> list[PageData]:
    """A Morale card is printed too, though it joins the deck later (2.3)."""
    deck = [*full_deck(state), Card(0, "morale", 0), Card(1, "morale", 0)]
    return [_card(state.scenario, card) for card in sorted(deck, key=lambda card: card.side)]


def _card(scenario: Scenario, card: Card) -> PageData:
    acting = [
        name_of(scenario, spec.id)
        for spec in _units(scenario, card.side)
        if (spec.profile.can("answer_forward") if card.kind == "forward" else spec.profile.troop_type == card.kind)
    ]
    return {
        "side": card.side,
        "kind": card.kind,
        "actions": card.actions,
        "count": ngettext("{n} action", "{n} actions", card.actions),
        "units": listed(acting),
    }
