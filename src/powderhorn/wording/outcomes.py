"""What came of an order that was fought out, before any of its dice: who fell, and who gave way."""

from collections import Counter

from powderhorn.model import events as ev
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _, listed, ngettext
from powderhorn.wording.lines import Line
from powderhorn.wording.log import tell
from powderhorn.wording.terms import name_of, term

_GIVING_WAY = {"recoil": N_("recoiled"), "flight": N_("fled"), "fall_back": N_("fell back")}
_TOLD_IN_FULL = (ev.Bombarded, ev.Torched, ev.FireSpread, ev.Destroyed, ev.Revealed, ev.MoraleCardAdded)


def _engaged(event: ev.Event) -> list[str]:
    """The units whose fate the event puts at stake."""
    match event:
        case ev.Fired(target=unit) | ev.Charged(target=unit) | ev.Lost(unit=unit):
            return [unit.partition(".")[0]]
        case ev.Fought(blows=blows):
            return [side.unit for side in blows]
        case ev.Moved(unit=unit, how=how) | ev.Tested(unit=unit, result=how) if how in _GIVING_WAY:
            return [unit]
    return []


def _giving_way(events: list[ev.Event], unit: str) -> list[str]:
    """Only the worst of it. A test's result counts even if there was no room to move."""
    found = {e.how for e in events if isinstance(e, ev.Moved) and e.unit == unit}
    found |= {e.result for e in events if isinstance(e, ev.Tested) and e.unit == unit}
    if any(isinstance(e, ev.Lost) and e.unit == unit and e.cause == "rout" for e in events):
        return [term("reaction", "rout")]
    return [_(_GIVING_WAY[how]) for how in ("flight", "recoil", "fall_back") if how in found][:1]


def outcome_of(events: list[ev.Event], scenario: Scenario) -> list[Line]:
    """A line for each unit, with all its losses added up. Empty for an order that only moved or worked."""
    sides = {spec.id: scenario.sides[spec.side].id for spec in scenario.units}
    lost: Counter[str] = Counter()
    for event in events:
        if isinstance(event, ev.Lost):
            lost[event.unit] += len(event.figures)
    lines = []
    for unit in dict.fromkeys(unit for event in events for unit in _engaged(event) if unit in sides):
        toll = ngettext("lost {n} figure", "lost {n} figures", lost[unit]) if lost[unit] else _("no losses")
        gave_way = _giving_way(events, unit)
        text = f"{name_of(scenario, unit)}: {listed([toll, *gave_way])}."
        lines.append(Line(text, "", "loss" if lost[unit] or gave_way else "plain", sides[unit]))
    told = tell([event for event in events if isinstance(event, _TOLD_IN_FULL)], scenario)
    return lines + [Line(line.text, "", line.tone, line.side) for line in told]
