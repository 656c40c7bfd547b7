"""Section 2: the deck, the turn, and activations."""

from powderhorn.model.events import CardDrawn, Ended, MoraleCardAdded, ReserveRolled, TurnBegan
from powderhorn.model.scenario import Reserve
from powderhorn.model.state import Card, State, Unit, Verdict
from powderhorn.rules.buildings.fire import in_burning_building, spread_fires
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock
from powderhorn.rules.reaction.tests import react
from powderhorn.rules.seeing.hiding import markers, reveal, reveal_spotted
from powderhorn.rules.shooting.grenades import burn_fuses
from powderhorn.rules.winning import is_decided, morale_breaks, note_scouting, verdict


def full_deck(state: State) -> list[Card]:
    """2.1 to 2.3"""
    cards: list[Card] = []
    for side in (0, 1):
        fielded = [spec.profile.troop_type for spec in state.scenario.units if spec.side == side]
        for name, troop_type in state.book.troop_types.items():
            if name in fielded:
                cards += [Card(side, name, actions) for actions in troop_type.cards]
        cards.append(Card(side, "forward", state.book.deck.forward_actions))
        if state.standings[side].morale:
            cards.append(Card(side, "morale", 0))
    return cards


def count_turn(play: Play) -> None:
    """What a new turn changes without a die."""
    state = play.state
    state.turn += 1
    play.tell(TurnBegan("2.4", state.turn))
    for unit in state.units:
        unit.fleeing = False
        for figure in unit.figures:
            figure.spent = ()  # 6.6


def begin_turn(play: Play) -> None:
    """2.4"""
    state = play.state
    count_turn(play)
    spread_fires(play)
    _roll_for_reserves(play)
    state.deck = full_deck(state)
    reveal_spotted(play)


def reserve_due(unit: Unit, turn: int) -> Reserve | None:
    """2.6: its terms, if it rolls to arrive this turn."""
    reserve = unit.spec.reserve
    return reserve if unit.status == "reserve" and reserve is not None and turn >= reserve.from_turn else None


def reserve_arrives(reserve: Reserve, die: int, turn: int) -> bool:
    return die >= reserve.need if reserve.need else die <= turn


def call_reserve(play: Play, unit: Unit, reserve: Reserve, die: int) -> None:
    arrives = reserve_arrives(reserve, die, play.state.turn)
    play.tell(ReserveRolled("2.6", unit.id, die, arrives))
    if arrives:
        unit.status = "arriving"


def _roll_for_reserves(play: Play) -> None:
    state = play.state
    for unit in state.units:
        reserve = reserve_due(unit, state.turn)
        if reserve is not None:
            call_reserve(play, unit, reserve, play.dice.d6("reserve", unit.id))


def end_turn(play: Play) -> None:
    note_scouting(play.state)
    add_morale_cards(play)


def add_morale_cards(play: Play) -> None:
    """2.3"""
    state = play.state
    for side in state.scenario.sides:
        standing = state.standings[side.index]
        if not standing.morale and morale_breaks(state, side.index):
            standing.morale = True
            play.tell(MoraleCardAdded("2.3", side.id))


def end_game_if_due(play: Play) -> bool:
    """12.3"""
    state = play.state
    if not is_decided(state):
        if state.turn < state.scenario.turns:
            return False
        spread_fires(play)
    end_game(play, None)
    return True


def end_game(play: Play, conceded: Verdict | None) -> None:
    state = play.state
    for marker in markers(state):
        reveal(play, marker)
    state.phase = "over"
    state.verdict = conceded or verdict(state)
    play.tell(Ended("12.4", state.verdict))


def answers(unit: Unit, card: Card) -> bool:
    """2.2"""
    profile = unit.spec.profile
    if unit.spec.side != card.side or not (unit.figures or unit.status == "arriving"):
        return False
    return profile.answers_forward if card.kind == "forward" else profile.troop_type == card.kind


def show_card(play: Play, index: int) -> list[Unit]:
    """Returns the units that it activates, or that the Morale card tests."""
    state = play.state
    card = state.deck.pop(index)
    state.card = card
    play.giving_way.clear()
    side = state.scenario.sides[card.side].id
    if card.kind == "morale":
        play.tell(CardDrawn("2.3", side, card.kind, 0, tuple([unit.id for unit in state.fielded(card.side)])))
        return state.fielded(card.side)
    units = [unit for unit in state.units if answers(unit, card)]
    for unit in units:
        unit.active = True
        unit.actions = 0 if unit.fleeing else card.actions
    play.tell(CardDrawn("2.2", side, card.kind, card.actions, tuple([unit.id for unit in units if unit.actions])))
    return units


def turn_card(play: Play, index: int) -> None:
    morale = play.state.deck[index].kind == "morale"
    units = show_card(play, index)
    if morale:
        _test_all(play, units, "morale")
    else:
        _test_all(play, [unit for unit in units if in_burning_building(play.state, unit)], "fire")  # 9.4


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
