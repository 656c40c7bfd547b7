"""The rules that a drill's events, refusals and expectations rest on."""

import re

import pytest

from powderhorn.laboratory.drill import Runner
from powderhorn.laboratory.readings import rolls_in
from powderhorn.model import events as ev
from powderhorn.model.errors import Refusal
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.seeing.spotting import Mark

# The rule that works out each of these keys.
_RESTS_ON = {
    "cards": "2.1",
    "sections": "7.9",
    "size": "9.2",
    "lights_at": "9.3",
    "falls_at": "9.5",
    "strength": "12.1",
    "losses": "12.1",
    "met": "12.2",
    "met_at_end": "12.2",
    "beaten": "12.3",
    "wins": "12.4",
    "decided": "12.3",
    "points": "12.8",
}


def _of_event(event):
    """Its own rule, and those of its modifiers, its penalties and the way that its dice were rolled."""
    rolls = list(rolls_in(event))
    modifiers = [*getattr(event, "modifiers", ()), *(modifier for roll in rolls for modifier in roll.need.modifiers)]
    cited = {event.rule} | {modifier.rule for modifier in modifiers}
    cited |= {penalty.rule for step in getattr(event, "steps", ()) for penalty in step.penalties}
    cited |= {"1.3" if roll.dice[0] == 1 else "1.2" for roll in rolls if len(roll.dice) > 1}  # a re-roll, or a 7+
    if isinstance(event, ev.Fought) and any(blows.outreached for blows in event.blows):
        cited.add("8.5")
    if isinstance(event, ev.Tested):
        cited |= {"11.1", "11.2"} if event.halved else {"11.1"}
    return cited


def _of_key(key, readings):
    state = readings.game.state
    if " range to " in key:
        return {"1.1"}
    if pair := re.fullmatch(r"(.+) (spots|cover from) (.+)", key):
        looker, target = map(readings.figure_named, (pair[1], pair[3])[:: 1 if pair[2] == "spots" else -1])
        if looker is None or target is None:
            return set()
        line, shifts = sightline(state, looker.place, target.place), Mark(state, target).visibility.shifts
        return {line.rule, "4.2", *(shift.rule for shift in shifts)} if line.clear else {line.rule}
    name, _dot, rest = key.partition(".")
    cited = {_RESTS_ON[rest]} if rest in _RESTS_ON else set()
    if rest.startswith("goals."):
        (goal,) = [goal for goal in state.scenario.side(name).goals if rest == f"goals.{goal.id}"]
        parts = goal.condition.walk()
        cited |= {"13.1" if goal.plot else "12.7"} | {"12.6" for part in parts if part.places}
        cited |= {"12.5" for part in parts if set(part.of.names) & set(state.scenario.groups)}
    if rest in ("lights_at", "falls_at"):
        building = state.scenario.building(name)
        if (building.material, building.size) == ("reinforced", 2):  # where the table overrules the example
            cited.add("9.6")
    return cited


def rules_cited(drill):
    runner, cited = Runner(drill), set()
    for step in drill.form.script:
        if step.refused is not None:
            with pytest.raises(Refusal) as refused:
                runner.game.apply(step.refused.action())
            cited.add(refused.value.rule)
        runner.take(step, ())
        cited.update(*(_of_key(key, runner.readings) for key in step.expect or {}))
    return cited.union(*map(_of_event, runner.readings.events))
