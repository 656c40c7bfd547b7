"""13.3: what comes of an event card."""

from dataclasses import replace

from powderhorn.model.events import EventRolled
from powderhorn.model.goals.event_cards import EVENTS, EventKind
from powderhorn.model.goals.names import NameIndex
from powderhorn.model.goals.reading import GoalReader, filled_in
from powderhorn.model.goals.things import Things
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.watching import fire
from powderhorn.rules.play import Play


def _fits(unit: Unit, about: str) -> bool:
    """Officers and civilians are spared, as a goal may hang on one figure."""
    spec, reserve = unit.spec, unit.spec.reserve
    if spec.profile.officer or spec.profile.civilian:
        return False
    if about == "reserve":
        return unit.status == "reserve" and reserve is not None and not reserve.called
    if not unit.figures or spec.marker != (about == "marker"):
        return False
    if about == "loaded":
        return any(weapon.markers for weapon in spec.profile.weapons) and any(not f.reload for f in unit.figures)
    return about != "unloaded" or any(figure.reload for figure in unit.figures)


def _victims(state: State, kind: EventKind) -> list[Things]:
    if kind.about == "fire":
        lit = [b for b in state.table.buildings if state.fire[b.index] and not state.layout.destroyed(b)]
        return [Things((building.id,), buildings=(building.index,)) for building in lit]
    if not kind.about:
        return [Things(("",))]
    return [Things((unit.id,), (unit.spec.index,)) for unit in state.units if _fits(unit, kind.about)]


def roll_for_event(play: Play) -> None:
    """Each event comes once in a game, and only if there is somebody for it to befall."""
    state = play.state
    if not play.facts.goes_ahead("event", ""):
        return
    dice = (play.dice.d6("event"), play.dice.d6("event"))
    for name, kind in EVENTS.items():
        key = f"event:{name}"
        victims = _victims(state, kind) if kind.roll == 10 * dice[0] + dice[1] and not state.noted(key) else []
        if victims:
            victim = victims[play.dice.pick("victim", len(victims))]
            written = {"then": filled_in(kind.then, {"chosen": []}), "if": kind.condition or {"all": []}}
            trigger = GoalReader(NameIndex(state.scenario), [{} for _ in state.scenario.sides]).trigger(key, written)
            if trigger.condition is not None and Judge(play.facts, False).holds(trigger.condition):
                play.tell(EventRolled("13.3", dice, name, victim.names[0]))
                fire(play, replace(trigger, effects=tuple([replace(each, of=victim) for each in trigger.effects])))
                return
    play.tell(EventRolled("13.3", dice, "", ""))
