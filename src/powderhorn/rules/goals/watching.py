"""12.7, 12.10: keeps the notes that goals need as things happen, and tries the triggers."""

from powderhorn.model import events as ev
from powderhorn.model.goals.conditions import Condition, Trigger
from powderhorn.model.goals.notes import PUBLIC, keeper_of
from powderhorn.model.goals.story import ROLL_FOR_THE_END
from powderhorn.model.goals.things import Things
from powderhorn.model.state import State
from powderhorn.rules.goals.counting import visit_key
from powderhorn.rules.goals.effects import take_effect
from powderhorn.rules.goals.judging import Judge, measured_parts
from powderhorn.rules.play import Play

_OWN_MOVES = ("move", "line", "enter", "charge", "board")


def try_triggers(play: Play, moment: str, units: list[int]) -> None:
    """In the order written. `units` are those that the moment is about, if any."""
    state = play.state
    watchlist = state.scenario.watchlist
    if not watchlist.follows_orders:
        return
    take_note(play)
    for trigger in watchlist.triggers:
        if trigger.when == moment and (not trigger.who or any(index in trigger.who for index in units)):
            if not play.facts.puts_off(trigger):
                try_trigger(play, trigger)


def may_fire(state: State, trigger: Trigger) -> bool:
    return trigger.repeats or not state.noted(trigger.key)


def try_trigger(play: Play, trigger: Trigger) -> None:
    if may_fire(play.state, trigger) and _is_due(play, trigger):
        fire(play, trigger)


def _is_due(play: Play, trigger: Trigger) -> bool:
    judge = Judge(play.facts, False)
    judge.roll = lambda condition: _roll(play, trigger, condition)
    return trigger.condition is None or judge.holds(trigger.condition)


def fire(play: Play, trigger: Trigger) -> None:
    play.state.note(trigger.key)
    if f"{trigger.key}.say" in play.state.scenario.texts:
        play.tell(ev.Triggered("12.10", trigger.key))
    for effect in trigger.effects:
        take_effect(play, effect)
    take_note(play)


def _roll(play: Play, trigger: Trigger, condition: Condition) -> bool:
    """Never before its first turn; and the last need goes on."""
    state = play.state
    needs = [need for turn, need in condition.needs if turn <= state.turn]
    if not needs or not play.facts.goes_ahead("trigger", trigger.key):
        return False
    secret_of = state.scenario.sides[trigger.keeper].id if trigger.keeper >= 0 else ""
    dice = tuple([play.dice.d6("plot" if secret_of else "trigger") for _die in range(condition.number)])
    need = needs[-1] - state.noted(condition.word)
    rule = "13.1" if secret_of else "13.5" if trigger.key == ROLL_FOR_THE_END else "12.10"
    play.tell(ev.TriggerRolled(rule, trigger.key, dice, need, sum(dice) >= need, secret_of))
    return sum(dice) >= need


def take_note(play: Play) -> None:
    """Of all that has happened since it last did."""
    state = play.state
    watchlist = state.scenario.watchlist
    if not watchlist.follows_orders or state.phase != "play":
        return
    fresh, play.noted = play.events[play.noted :], len(play.events)
    for event in fresh:
        if isinstance(event, ev.Lost):
            for condition in watchlist.losses:
                _note_loss(state, condition, event)
        elif isinstance(event, (ev.Fired, ev.Charged, ev.Bombarded)):
            for condition in watchlist.attacks:
                _note_attack(state, condition, event)
    for condition in watchlist.evers:
        if not state.noted(condition.key) and (
            play.facts.sees_every_order or not measured_parts(play.facts, condition)
        ):
            if Judge(play.facts, False).holds(condition.parts[0]):
                state.note(condition.key)
    for event in fresh:
        _try_on(play, event)


def _try_on(play: Play, event: ev.Event) -> None:
    state = play.state
    moments = state.scenario.watchlist.moments
    if isinstance(event, ev.Moved) and event.how in _OWN_MOVES and "move" in moments:
        try_triggers(play, "move", [play.real_index(state.unit(event.unit))])
    elif isinstance(event, ev.Acted) and event.idle and "wait" in moments:
        try_triggers(play, "wait", [play.real_index(state.unit(event.unit))])
    elif isinstance(event, ev.CardDrawn) and event.kind == "morale" and "morale_card" in moments:
        side = state.scenario.side(event.side).index
        try_triggers(play, "morale_card", [spec.index for spec in state.scenario.units if spec.side == side])


def _is_among(state: State, name: str, things: Things) -> bool:
    return bool(name) and state.unit(name).spec.index in things.units


def _note_loss(state: State, condition: Condition, loss: ev.Lost) -> None:
    if not _is_among(state, loss.unit, condition.of) or (condition.causes and loss.cause not in condition.causes):
        return
    if not condition.by.names or _is_among(state, loss.by, condition.by):
        count = len([number for number in loss.figures if condition.of.figure in (0, number)])
        each = condition.melee_counts if loss.cause in ("melee", "parting") else 1
        state.note(condition.key, state.noted(condition.key) + count * each)


def _note_attack(state: State, condition: Condition, attack: ev.Fired | ev.Charged | ev.Bombarded) -> None:
    """A unit is attacked as a whole, and counts for all its figures."""
    scenario, things, key = state.scenario, condition.of, f"{condition.key}.{attack.target}"
    if state.noted(key) or (condition.by.names and not _is_among(state, attack.unit, condition.by)):
        return
    sizes = {scenario.units[i].id: 1 if things.figure else scenario.units[i].size for i in things.units}
    sizes |= {state.table.buildings[i].id: 1 for i in things.buildings} | {
        scenario.boats[i].id: 1 for i in things.boats
    }
    if attack.target in sizes:
        state.note(key)
        state.note(condition.key, state.noted(condition.key) + sizes[attack.target])


def note_visits(play: Play) -> None:
    state = play.state
    for condition in state.scenario.watchlist.visits:
        if state.noted(condition.key) < condition.total:
            keys = [visit_key(condition, number) for number in play.facts.stood_in(condition)]
            fresh = {key: 1 for key in keys if not state.noted(key)}
            if fresh:
                state.notes = state.notes | fresh | {condition.key: state.noted(condition.key) + len(fresh)}


def score_the_turn(play: Play) -> None:
    """12.8: the goals that score every turn, all judged before any is noted."""
    state, judge = play.state, Judge(play.facts, True)
    for goal, times in [(goal, judge.times_now(goal)) for goal in state.scenario.goals if goal.every_turn]:
        if times:
            state.note(goal.key, state.noted(goal.key) + times)
            if keeper_of(goal.key) == PUBLIC:
                play.tell(ev.Scored("12.8", state.scenario.sides[goal.side].id, goal.id, times * goal.points))
