"""The names of what the laboratory can change or choose: a scenario's settings, their values, and the bots.

Its advice is a change to one of those settings, as a sentence.
"""

import re
from itertools import pairwise

from powderhorn.model.scenario import Scenario
from powderhorn.wording.agreements import OPTIONS, choice_name, key_name
from powderhorn.wording.goals.scoring import goal_name
from powderhorn.wording.language import N_, _, ngettext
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
_IN_A_PATH = {
    "deploy": N_("deployment zone"),
    "objective": N_("objective"),
    "width": N_("width"),
    "depth": N_("depth"),
    "within": N_("radius"),
    "points": N_("points"),
    "at_least": N_("at least"),
    "at_most": N_("at most"),
    "turn": N_("turn"),
    "roll": N_("roll"),
}
_ADVICE = {
    "reserve=yes": N_("Start {who} in reserve."),
    "reserve=no": N_("Start {who} on the table."),
    "from_turn": N_("Let the reserves of {who} arrive from turn {value}."),
    "need": N_("Let the reserves of {who} arrive on a roll of {value} or more."),
    "deploy.depth": N_("Make the deployment zone of {who} {value}″ deep."),
    "deploy.width": N_("Make the deployment zone of {who} {value}″ wide."),
    "options=yes": N_("Turn on the option “{setting}”."),
    "options=no": N_("Turn off the option “{setting}”."),
}


def _path_name(scenario: Scenario, parts: list[str]) -> str:
    """Of a setting of a zone, a place, an object, a goal or a trigger. A key with no word stands as the file has it."""
    sides = [side for side in scenario.sides if side.id == parts[0]]
    goals = {goal.id: goal for side in sides or scenario.sides for goal in side.goals}
    words = [] if parts[0].lower() in ("places", "objects", "goals", "triggers") else [name_of(scenario, parts[0])]
    for before, part in pairwise(parts):
        if before.lower() == "triggers":
            words.append(_("Trigger {number}", number=part))
        elif before.lower() == "goals" and part in goals:
            words.append(goal_name(scenario, goals[part]))
        elif before.lower() in ("places", "objects"):
            words.append(name_of(scenario, part))
        elif before.lower() == "roll":
            words.append(_("in turn {number}", number=part))
        elif before.lower() in ("all", "any"):
            words.append(_("condition {number}", number=part))
        elif part.lower() not in ("goals", "if", "each", "all", "any"):
            words.append(_(_IN_A_PATH[part.lower()]) if part.lower() in _IN_A_PATH else part)
    return ", ".join(words)


def bot_name(bot: str) -> str:
    """A user's own stands as it was typed."""
    return _(_BOTS[bot]) if bot in _BOTS else bot


def setting_name(scenario: Scenario, key: str) -> str:
    """Of a setting such as `turns`, `rangers.figures` or `house_rules.weapons.musket.range`."""
    owner, *path = [part.strip() for part in key.split(".")]
    if not path:
        return key_name(owner.lower())
    last = path[-1].lower()
    if path[0].lower() in ("deploy", "goals", "objective") or (path[1:] and owner.lower() != "house_rules"):
        if path[0].lower() != "reserve":
            return _path_name(scenario, [owner, *path])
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


def side_in_sentence(scenario: Scenario, side: int) -> str:
    """A name like British or Rangers takes an article. One like Red or Lauzun's Legion does not."""
    name = name_of(scenario, scenario.sides[side].id)
    is_a_people = re.search(r"[a-z](s|sh|ch|ese|men)\b", name) and not re.search(r"^The |['’]", name)
    return _("the {side}", side=name) if is_a_people else name


def _figures_advice(scenario: Scenario, unit: str, count: int, before: str) -> str:
    """A name like Rangers can be counted, and one like First company can't."""
    name = name_of(scenario, unit)
    side = side_in_sentence(scenario, next(spec.side for spec in scenario.units if spec.id == unit))
    if count > 1 and re.fullmatch(r"[A-Za-z]+(s|men)", name):
        return ngettext(
            "Give {side} {n} {unit} instead of {before}.",
            "Give {side} {n} {unit} instead of {before}.",
            count,
            side=side,
            unit=name,
            before=before,
        )
    return ngettext(
        "Give {side} {n} figure in “{unit}” instead of {before}.",
        "Give {side} {n} figures in “{unit}” instead of {before}.",
        count,
        side=side,
        unit=name,
        before=before,
    )


def change_advice(scenario: Scenario, key: str, value: str, before: str | None) -> str:
    """`before` is the value that the scenario has, if it has one."""
    owner, _dot, setting = key.partition(".")
    setting, sides = setting.lower().removeprefix("reserve."), [side.id for side in scenario.sides]
    who = (
        side_in_sentence(scenario, sides.index(owner))
        if owner in sides
        else _("“{name}”", name=name_of(scenario, owner))
    )
    if setting == "figures" and before and value.isdecimal() and any(spec.id == owner for spec in scenario.units):
        return _figures_advice(scenario, owner, int(value), before)
    if key.lower() == "turns" and value.isdecimal():
        return ngettext(
            "Play {n} turn instead of {before}.", "Play {n} turns instead of {before}.", int(value), before=before
        )
    name = setting_name(scenario, key)
    sentence = _ADVICE.get(f"{'options' if owner == 'options' else setting}={value}") or _ADVICE.get(setting)
    if sentence is None:
        sentence = (
            N_("Set “{setting}” to {value} instead of {before}.") if before else N_("Set “{setting}” to {value}.")
        )
    return _(sentence, who=who, setting=name, value=value_name(key, value), before=value_name(key, before or ""))
