"""Triggers and their effects, in words."""

from powderhorn.model.goals.conditions import Effect, Trigger
from powderhorn.model.goals.things import Things
from powderhorn.model.scenario import Scenario
from powderhorn.wording.goals.conditions import condition_text, place_text, things_text
from powderhorn.wording.language import N_, _, signed
from powderhorn.wording.terms import name_of, term

MOMENT_WORDS = {
    "turn_start": N_("At the start of a turn"),
    "turn_end": N_("At the end of a turn"),
    "order": N_("After any action"),
    "move": N_("After a move"),
    "wait": N_("After an action spent waiting"),
    "morale_card": N_("When a Morale card is drawn"),
}
EFFECT_WORDS = {
    "arrive": N_("the arrival of {who}"),
    "remove": N_("the loss of {who}"),
    "weather": N_("a change of weather: {weather}"),
    "score": N_("{points} to the score of {side}"),
    "end": N_("the end of the game"),
    "tally": N_("one more on the tally “{tally}”"),
    "give": N_("the gift of {who} to {other}"),
    "wound": N_("the loss of a figure of {who}"),
    "test": N_("a reaction test for {who}"),
    "recoil": N_("a recoil of {who}"),
    "stray": N_("a move of {who} toward the enemy"),
    "unload": N_("the unloading of {who}"),
    "reload": N_("the reloading of {who}"),
    "delay": N_("one card fewer for {who}"),
    "hurry": N_("one card more for {who}"),
    "reveal": N_("the revealing of {who}"),
    "kindle": N_("more fire in {who}"),
    "ignore": N_("the disgrace of {who}"),
    "heed": N_("the return to favour of {who}"),
}


def effect_text(scenario: Scenario, effect: Effect) -> str:
    """As a noun, so that it can be rolled for."""
    text = _(
        EFFECT_WORDS[effect.kind],
        who=things_text(scenario, effect.of),
        other=things_text(scenario, effect.other),
        weather=term("weather", effect.word),
        tally=effect.word.partition("tally:")[2],
        points=signed(effect.number),
        side=name_of(scenario, scenario.sides[effect.side].id),
    )
    return (
        text
        if effect.through is None
        else text + " " + _("through {place}", place=place_text(scenario, effect.through))
    )


def effects_text(scenario: Scenario, trigger: Trigger) -> str:
    return "; ".join(effect_text(scenario, effect) for effect in trigger.effects) or _("some news")


def trigger_text(scenario: Scenario, trigger: Trigger) -> str:
    """For a briefing."""
    who = things_text(scenario, Things(tuple(scenario.units[index].id for index in trigger.who)))
    when = _(MOMENT_WORDS[trigger.when]) + (f" ({who})" if who else "")
    text = _("{when}: {effects}.", when=when, effects=effects_text(scenario, trigger))
    if trigger.condition is not None:
        text += " " + _("Its condition: {condition}", condition=condition_text(scenario, trigger.condition))
    return text + " " + _("It may happen again.") if trigger.repeats else text


def roll_text(scenario: Scenario, key: str, secret: bool, success: bool | None = None) -> str:
    """What a die is rolled for, and perhaps how it fell. With no key, it is for a figure that an event may cost."""
    what = _("a side plot") if secret else _("the loss of a figure")
    for trigger in [trigger for trigger in scenario.triggers if trigger.key == key]:
        what = effects_text(scenario, trigger)
    if success is None:
        return _("Roll for {what}.", what=what)
    return _(N_("The roll for {what}: yes.") if success else N_("The roll for {what}: no."), what=what)
