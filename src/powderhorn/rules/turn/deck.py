"""Section 2: the deck, the turn, and activations."""

from collections.abc import Callable
from typing import Final, Literal

from powderhorn.model.events import CardDrawn, Ended, MoraleCardAdded, ReserveRolled, TurnBegan
from powderhorn.model.goals.event_cards import EVENT_CARDS
from powderhorn.model.goals.notes import ENDED
from powderhorn.model.scenario import Side
from powderhorn.model.state import Card, State, Unit
from powderhorn.rules.buildings.fire import spread_fires
from powderhorn.rules.goals.choosing import make_ready_to_enter
from powderhorn.rules.goals.event_cards import roll_for_event
from powderhorn.rules.goals.watching import note_visits, score_the_turn, take_note, try_triggers
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock
from powderhorn.rules.reaction.tests import react
from powderhorn.rules.seeing.hiding import markers, reveal, reveal_spotted
from powderhorn.rules.shooting.grenades import burn_fuses
from powderhorn.rules.winning import is_decided, morale_breaks, verdict

Moment = Literal["turn_start", "card_drawn", "turn_end"]


def full_deck(state: State) -> list[Card]:
    """2.1 to 2.3"""
    cards: list[Card] = []
    for side in (0, 1):
        fielded = [spec.profile.troop_type for spec in state.scenario.units if spec.side == side]
        for name, troop_type in state.book.troop_types.items():
            if name in fielded:
                cards += [Card(side, name, actions) for actions in troop_type.cards]
        twice = any(unit.spec.profile.can("double_forward") for unit in state.troops(side))  # 13.2
        cards += [Card(side, "forward", state.book.deck.forward_actions)] * (2 if twice else 1)
        if state.standings[side].morale:
            cards.append(Card(side, "morale", 0))
    return cards + [Card(-1, "event", 0)] * (EVENT_CARDS if state.book.options.events else 0)


def _make_ready(play: Play) -> None:
    for unit in play.state.units:
        unit.fleeing = False
        for figure in unit.figures:
            figure.spent = ()  # 6.6


def roll_for_reserve(play: Play, unit: Unit) -> None:
    """2.6"""
    reserve, turn = unit.spec.reserve, play.state.turn
    if unit.status != "reserve" or reserve is None or reserve.called or turn < reserve.from_turn:
        return
    if play.facts.goes_ahead("reserve", unit.id):
        die = play.dice.d6("reserve", unit.id)
        arrives = die >= reserve.need if reserve.need else die <= turn
        play.tell(ReserveRolled("2.6", unit.id, die, arrives))
        if arrives:
            make_ready_to_enter(play, unit)


def _roll_for_reserves(play: Play) -> None:
    for unit in play.state.units:
        roll_for_reserve(play, unit)


def _add_morale_cards(play: Play) -> None:
    """2.3"""
    state = play.state
    for side in state.scenario.sides:
        standing = state.standings[side.index]
        if not standing.morale and morale_breaks(state, side.index):
            standing.morale = True
            play.tell(MoraleCardAdded("2.3", side.id))


def _obey_the_card(play: Play) -> None:
    """The Morale card tests its whole side (2.3), and one that activates tests those who are in a fire (9.4)."""
    state, card = play.state, play.state.card
    assert card is not None
    if card.kind == "morale":
        _test_all(play, state.fielded(card.side), "morale")
    elif card.kind == "event":
        roll_for_event(play)
    else:
        _test_all(play, [unit for unit in state.units if unit.active and play.facts.is_in_fire(unit)], "fire")


def _start_triggers(play: Play) -> None:
    try_triggers(play, "turn_start", [])


def _end_triggers(play: Play) -> None:
    try_triggers(play, "turn_end", [])


# The moments of a turn, and what listens to each, in order.
LISTENERS: Final[dict[Moment, list[Callable[[Play], None]]]] = {
    "turn_start": [_make_ready, spread_fires, _roll_for_reserves, reveal_spotted, _start_triggers],
    "card_drawn": [_obey_the_card, take_note],
    "turn_end": [note_visits, _end_triggers, score_the_turn, _add_morale_cards],
}


def reach(play: Play, moment: Moment) -> None:
    for listener in LISTENERS[moment]:
        listener(play)


def begin_turn(play: Play) -> None:
    """2.4"""
    state = play.state
    state.turn += 1
    state.deck = full_deck(state)
    play.tell(TurnBegan("2.4", state.turn))
    reach(play, "turn_start")


def next_card(play: Play) -> None:
    """Ends the card and turns another.

    After the last, it ends the turn, and begins the next or ends the game (12.3).
    """
    state = play.state
    end_card(play)
    if state.noted(ENDED):
        _run_out(play)
    elif state.deck:
        turn_card(play, play.dice.pick("card", len(state.deck)))
    else:
        reach(play, "turn_end")
        if is_decided(play.facts):
            end_game(play)
        elif state.turn >= state.scenario.turns or state.noted(ENDED):
            _run_out(play)
        else:
            begin_turn(play)


def _run_out(play: Play) -> None:
    """12.3: when time is up, every fire grows once more."""
    spread_fires(play)
    take_note(play)
    end_game(play)


def call_it_a_day(play: Play) -> None:
    """12.3: the rest of the turn is not played, but its end is; and fires burn for the turns that were left."""
    state = play.state
    end_card(play)
    state.deck = []
    reach(play, "turn_end")
    for _turn in range(state.turn, state.scenario.turns):
        spread_fires(play)
    _run_out(play)


def end_game(play: Play, conceded_to: Side | None = None) -> None:
    """12.4: an objective counts what the markers hid, but a goal does not (12.7)."""
    state = play.state
    play.facts.turn_to_verdict()
    judged = verdict(play.facts, conceded_to) if state.scenario.by_points else None
    for marker in markers(state):
        reveal(play, marker)
    state.verdict = judged or verdict(play.facts, conceded_to)
    state.phase = "over"
    play.tell(Ended("12.4", state.verdict))


def answers(unit: Unit, card: Card) -> bool:
    """2.2"""
    profile = unit.spec.profile
    if unit.spec.side != card.side or not (unit.figures or unit.status == "arriving"):
        return False
    return profile.can("answer_forward") if card.kind == "forward" else profile.troop_type == card.kind


def actions_on(unit: Unit, card: Card) -> int:
    """2.2, 13.2"""
    return card.actions + int(card.kind == "forward" and unit.spec.profile.can("act_again_on_forward"))


def turn_card(play: Play, index: int) -> None:
    state = play.state
    card = state.deck.pop(index)
    state.card = card
    play.giving_way.clear()
    for unit in state.units:
        if answers(unit, card):
            unit.active = True
            unit.actions = 0 if unit.fleeing else actions_on(unit, card)
    morale = card.kind == "morale"
    units = state.fielded(card.side) if morale else [unit for unit in state.units if unit.actions]
    side = state.scenario.sides[card.side].id if card.side >= 0 else ""
    play.tell(
        CardDrawn(
            "2.3" if morale else "2.2" if side else "13.3", side, card.kind, card.actions, tuple([u.id for u in units])
        )
    )
    reach(play, "card_drawn")


def _test_all(play: Play, units: list[Unit], occasion: str) -> None:
    """A marker must show what it hides to take a test."""
    for listed in units:
        unit = reveal(play, listed) if listed.spec.marker and listed.figures else listed
        if unit is not None and unit.figures:
            react(play, unit, occasion, Shock(None))
    if units:
        reveal_spotted(play)


def can_act(unit: Unit) -> bool:
    return unit.active and unit.actions > 0 and (bool(unit.figures) or unit.status == "arriving")


def end_activation(play: Play, unit: Unit) -> None:
    """Its unused actions are spent in waiting (2.5)."""
    unused = unit.actions
    unit.active = False
    unit.actions = 0
    if play.state.acting == unit.spec.index:
        play.state.acting = -1
    if "wait" in play.state.scenario.watchlist.moments:
        for _ in range(unused if unit.figures else 0):
            try_triggers(play, "wait", [play.real_index(unit)])
    if any(figure.fuse for figure in unit.figures):
        play.giving_way.clear()
        for _ in range(unused):
            burn_fuses(play, unit, "next_action")
        burn_fuses(play, unit, "next_activation")
        reveal_spotted(play)


def end_card(play: Play) -> None:
    state = play.state
    if state.acting >= 0:
        end_activation(play, state.units[state.acting])
    while any(unit.active for unit in state.units):  # a blast may reveal a unit that is then active too
        end_activation(play, next(unit for unit in state.units if unit.active))
    state.card = None
    take_note(play)
