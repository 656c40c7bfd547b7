"""What the other side did while a player waited, in a line for each unit."""

from collections import Counter, defaultdict

from powderhorn.model import events as ev
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _, listed, ngettext
from powderhorn.wording.lines import Line
from powderhorn.wording.log import tell
from powderhorn.wording.terms import name_of, term

_DEEDS = {
    "move": N_("moved"),
    "line": N_("formed line"),
    "enter": N_("arrived"),
    "stray": N_("moved"),
    "board": N_("went aboard"),
    "reload": N_("reloaded"),
    "reload_gun": N_("reloaded"),
    "prime": N_("primed grenades"),
    "spike": N_("spiked a gun"),
    "leave": N_("left the table"),
}
_NEWS = (ev.Destroyed, ev.FireSpread, ev.MoraleCardAdded, ev.Revealed, ev.Ruled, ev.Ended)
_NEWS_OF_GOALS = (ev.Triggered, ev.Affected, ev.WeatherSet, ev.Scored, ev.SetUpShown, ev.Chosen)


def _deed(event: ev.Event, scenario: Scenario) -> str | None:
    match event:
        case ev.Moved(how=key) | ev.Worked(job=key) if key in _DEEDS:
            return _(_DEEDS[key])
        case ev.Shifted():
            return _("moved")
        case ev.Fired(target=target) | ev.Bombarded(target=target):
            return _("fired at {target}", target=name_of(scenario, target))
        case ev.Charged(target=target):
            return _("charged {target}", target=name_of(scenario, target))
        case ev.Torched(building=building):
            return _("put torches to {building}", building=name_of(scenario, building))
        case ev.Tested(result=result) if result in ("recoil", "flight"):
            return term("reaction", result)
    return None


def summarise(events: list[ev.Event], scenario: Scenario) -> list[Line]:
    deeds: dict[str, list[str]] = defaultdict(list)
    lost: Counter[str] = Counter()
    for event in events:
        if isinstance(event, ev.Lost):
            lost[event.unit] += len(event.figures)
        elif deed := _deed(event, scenario):
            deeds[getattr(event, "unit", "")].append(deed)
    lines: list[Line] = []
    for spec in scenario.units:
        parts = list(dict.fromkeys(deeds[spec.id]))
        if lost[spec.id]:
            parts.append(ngettext("lost {n} figure", "lost {n} figures", lost[spec.id]))
        if parts:
            text = f"{name_of(scenario, spec.id)}: {listed(parts)}."
            lines.append(Line(text, "2.5", "loss" if lost[spec.id] else "plain", scenario.sides[spec.side].id))
    return lines + tell([event for event in events if _is_news(event)], scenario)


def _is_news(event: ev.Event) -> bool:
    """A job with no short word of its own is told in full."""
    if isinstance(event, ev.EventRolled):
        return bool(event.event)
    return isinstance(event, _NEWS + _NEWS_OF_GOALS) or (isinstance(event, ev.Worked) and event.job not in _DEEDS)
