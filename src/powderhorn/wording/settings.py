"""The names of what the laboratory can change or choose: a scenario's settings, their values, and the bots."""

from powderhorn.model.scenario import Scenario
from powderhorn.wording.agreements import OPTIONS, choice_name, key_name
from powderhorn.wording.language import N_, _
from powderhorn.wording.terms import name_of, term

_BOTS = {
    "scripted": N_("standard"),
    "bold": N_("bold"),
    "cautious": N_("cautious"),
    "novice": N_("novice"),
    "random": N_("random"),
    "search": N_("looking ahead"),
}
_OF_A_RESERVE = {
    "reserve": N_("starts in reserve"),
    "from_turn": N_("first turn of the reserve"),
    "need": N_("roll for the reserve to arrive"),
}


def bot_name(bot: str) -> str:
    """A user's own stands as it was typed."""
    return _(_BOTS[bot]) if bot in _BOTS else bot


def setting_name(scenario: Scenario, key: str) -> str:
    """Of a setting such as `turns`, `rangers.figures` or `house_rules.weapons.musket.range`."""
    owner, *path = [part.strip() for part in key.split(".")]
    if not path:
        return key_name(owner.lower())
    last = path[-1].lower()
    if any(thing.id == owner for thing in scenario.units) or any(side.id == owner for side in scenario.sides):
        what = _(_OF_A_RESERVE[last]) if last in _OF_A_RESERVE else key_name(last).lower()
        return f"{name_of(scenario, owner)}, {what}"
    if last in OPTIONS:
        return _(OPTIONS[last][0])
    return ", ".join(key_name(part.lower()) for part in path[-2:]).capitalize()


def value_name(key: str, value: str) -> str:
    last = key.rpartition(".")[2].strip().lower()
    if value in ("yes", "no"):
        return _("yes") if value == "yes" else _("no")
    if last in ("weather", "profile"):
        return term(last, value)
    try:
        return choice_name(last, value) if last in OPTIONS else value
    except KeyError:  # typed in another spelling than the rulebook's
        return value


def change_name(scenario: Scenario, key: str, value: str) -> str:
    return f"{setting_name(scenario, key)} = {value_name(key, value)}"
