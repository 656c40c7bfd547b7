"""Each side's roster and briefing, and the cards of the deck."""

from powderhorn.app.display.scene import colours_of
from powderhorn.app.printing.full_game import plots_of
from powderhorn.app.printing.layout import lettered_zones, place_rows, point_of
from powderhorn.app.results import PageData
from powderhorn.model.goals.conditions import Goal
from powderhorn.model.scenario import Scenario, Side, UnitSpec
from powderhorn.model.state import Card, State
from powderhorn.model.traits import TALENTS
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.turn.deck import full_deck
from powderhorn.rules.turn.deployment import set_out
from powderhorn.rules.winning import morale_breaks
from powderhorn.wording.goals.briefing import talents_of
from powderhorn.wording.goals.conditions import place_text
from powderhorn.wording.goals.scoring import aims_text, goal_name, goal_text, worth_text
from powderhorn.wording.language import _, listed, ngettext
from powderhorn.wording.terms import name_of, term, text_of


def forces_of(state: State, dealt: bool) -> list[PageData]:
    """Each is made from what that side may know. A game that is `dealt` has nothing left to draw or roll."""
    return [_force(conceal(state.copy(), (side.id,)), side, dealt) for side in state.scenario.sides]


def _units(scenario: Scenario, side: int) -> list[UnitSpec]:
    return [spec for spec in scenario.units if spec.side == side and not spec.marker]


def _force(state: State, side: Side, dealt: bool) -> PageData:
    scenario = state.scenario
    units = _units(scenario, side.index)
    zones = {unit: label for label, zone in lettered_zones(state).items() for unit in zone["units"]}
    plots = plots_of(scenario, side.index) | ({"deck": [], "drawing": []} if dealt else {})
    secret_places = [place for place in scenario.places if place.id in scenario.secret_names]
    goals = [goal for goal in side.goals if not goal.plot and (goal.secret or scenario.by_points)]
    return {
        "name": name_of(scenario, side.id),
        "colour": colours_of(scenario)[side.index],
        "edge": term("edge", side.edge),
        "briefing": text_of(scenario, f"{side.id}.briefing"),
        "objective": "" if scenario.by_points else aims_text(state, side.index),
        "goals": [_goal(scenario, goal) for goal in goals],
        "enemy_goals": [_goal(scenario, g) for g in scenario.goals if g.side != side.index and scenario.by_points],
        "places": place_rows(state, secret_places),
        "plots": plots,
        "secretive": bool(plots["given"] or side.secret_setup or any(goal.secret for goal in goals)),
        "strength": sum(spec.size for spec in units if not spec.profile.civilian),
        "breaks_at": _breaks_at(scenario, side.index),
        "markers": sum(spec.marker and spec.side == side.index for spec in scenario.units),
        "units": [
            {
                "name": name_of(scenario, spec.id),
                "spec": spec,
                "start": _start(scenario, spec, zones),
                "traits": sorted(trait for trait in spec.profile.traits if trait not in TALENTS),
                "talents": talents_of(spec.profile),
                "talents_due": 0 if dealt else scenario.talents_due.count(spec.index),
            }
            for spec in units
        ],
    }


def _goal(scenario: Scenario, goal: Goal) -> PageData:
    text = f"{goal_text(scenario, goal)} {worth_text(scenario, goal)}"
    return {"name": goal_name(scenario, goal), "text": text, "secret": goal.secret}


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


def _start(scenario: Scenario, spec: UnitSpec, zones: dict[str, str]) -> str:
    reserve = spec.reserve
    if reserve and reserve.called:
        return _("In reserve, until it is called: see “What may happen”.")
    if reserve:
        roll = f"{reserve.need}+" if reserve.need else _("a roll no higher than the turn's number")
        when = {"turn": max(reserve.from_turn, 1), "roll": roll}
        if reserve.through:
            place = place_text(scenario, reserve.through)
            return _("In reserve: from turn {turn}, on {roll}. Its way in: {place}.", place=place, **when)
        return _(
            "In reserve: from turn {turn}, on {roll}, by the {edge} edge.", edge=term("edge", reserve.edge), **when
        )
    if spec.aboard >= 0:
        return _("Aboard: {boat}.", boat=name_of(scenario, scenario.boats[spec.aboard].id))
    if spec.hidden:
        return _("Starts as a hidden marker.")
    if spec.at and scenario.sides[spec.side].secret_setup:
        return _("Placed in secret, at {points}.", points=" ".join(map(point_of, spec.at)))
    if spec.at:
        return _("Placed as the map shows.")
    return _("Deploys in zone {zone}.", zone=zones[spec.id])


def cards_of(state: State) -> list[PageData]:
    """Those that join the deck later are printed too: the Morale cards (2.3), and a tactician's (13.2)."""
    scenario, deck = state.scenario, full_deck(state)
    cards = [_card(scenario, card) for card in deck if card.side < 0]
    for side in [side.index for side in scenario.sides]:
        own = [card for card in deck if card.side == side]
        forward = next(card for card in own if card.kind == "forward")
        cards += [_card(scenario, card) for card in [*own[: own.index(forward)], forward]]
        units = _units(scenario, side)
        if any(spec.profile.can("double_forward") or spec.index in scenario.talents_due for spec in units):
            cards.append(_card(scenario, forward) | {"spare": True})
        cards.append(_card(scenario, Card(side, "morale", 0)))
    return cards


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
        "spare": False,
    }
