"""Section 2: the cards, the actions that they give, and what falls due between them."""

from powderhorn.companion.tally import Remark, Step, Tally
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.state import Unit
from powderhorn.rules.shooting.grenades import burn_down
from powderhorn.rules.turn.deck import add_morale_cards, call_reserve, count_turn, full_deck, reserve_due, show_card


def begin_turn(tally: Tally) -> None:
    """2.4"""
    state = tally.state
    count_turn(tally.play)
    _fires_are_due(tally)
    tally.notes.due += [Step("reserve", unit.id) for unit in tally.units if reserve_due(unit, state.turn)]
    state.deck = full_deck(state)


def _fires_are_due(tally: Tally) -> None:
    tally.notes.due += [Step("spread", target=b.id) for b in tally.state.table.buildings if tally.state.burning(b)]


def roll_for_reserve(tally: Tally, step: Step) -> None:
    unit, turn = tally.state.unit(step.unit), tally.state.turn
    reserve = reserve_due(unit, turn)
    if reserve is None:
        raise InputError("reserve", unit.id, [])
    call_reserve(tally.play, unit, reserve, tally.cup.d6("reserve", unit.id))


def go_on(tally: Tally, _step: Step) -> None:
    """Ends the card, and turns the next unless a grenade bursts first. After the last, ends the turn."""
    state = tally.state
    if state.phase == "over":
        raise Refusal("12.3", "game_over")
    _open_action(tally, None)
    for unit in tally.units:
        if unit.active:
            _end_activation(tally, unit)
    state.card = None
    if tally.notes.due:
        return
    if not state.deck:
        _end_turn(tally)
        return
    while state.deck and state.card is None:
        _turn_card(tally)


def _turn_card(tally: Tally) -> None:
    state, notes = tally.state, tally.notes
    units = show_card(tally.play, tally.cup.dice.pick("card", len(state.deck)))
    if state.card is not None and state.card.kind == "morale":
        notes.due += [Step("test", unit.id, cause="morale") for unit in units]
    else:
        for unit in units:
            if unit.status == "arriving":
                tally.enlist(unit, unit.spec.size)
            if unit.id in notes.inside and state.burning(state.scenario.building(notes.inside[unit.id])):
                notes.due.append(Step("test", unit.id, cause="fire"))  # 9.4
    if not units:  # 2.4: it passes by itself
        state.card = None


def _end_turn(tally: Tally) -> None:
    state = tally.state
    add_morale_cards(tally.play)
    if state.turn < state.scenario.turns:
        begin_turn(tally)
        return
    state.phase = "over"
    tally.remarks.append(Remark("over"))
    _fires_are_due(tally)  # 12.3


def _burn_fuses(tally: Tally, unit: Unit, fuse: str) -> None:
    if tally.book.options.grenade_fuse == fuse:
        tally.set_off(unit, [figure for figure in unit.figures if burn_down(figure)], "fuse")


def _end_activation(tally: Tally, unit: Unit) -> None:
    """Its unused actions are spent in waiting (2.5)."""
    for _ in range(unit.actions):
        _burn_fuses(tally, unit, "next_action")
    _burn_fuses(tally, unit, "next_activation")
    unit.active, unit.actions = False, 0


def _open_action(tally: Tally, unit: Unit | None) -> None:
    notes = tally.notes
    if unit is not None and notes.unfinished == unit.id:
        return
    if notes.unfinished:
        _close_action(tally, tally.state.unit(notes.unfinished))
    notes.action += 1
    notes.grazed.clear()
    notes.giving_way.clear()


def _close_action(tally: Tally, unit: Unit) -> None:
    """A unit may act out of turn, as players do who forgot it: then nothing is counted."""
    tally.notes.unfinished = ""
    if unit.actions:
        unit.actions -= 1
        _burn_fuses(tally, unit, "next_action")
        if not unit.actions:
            _end_activation(tally, unit)


def begin_job(tally: Tally, step: Step) -> Unit:
    unit = tally.on_table(step.unit)
    _open_action(tally, unit)
    return unit


def end_job(tally: Tally, unit: Unit, step: Step) -> None:
    if "more" in step.facts:
        tally.notes.unfinished = unit.id
    else:
        _close_action(tally, unit)


def fuses_running_out(tally: Tally, unit: Unit) -> int:
    """How many of its grenades burst if it does nothing more on this card."""
    burns = unit.actions if tally.book.options.grenade_fuse == "next_action" else int(unit.active)
    return len([figure for figure in unit.figures if 0 < figure.fuse <= burns])
