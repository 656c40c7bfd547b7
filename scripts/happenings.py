"""Names for the kinds of thing that happened in a game, so that balance.py can count how often each does."""

from collections.abc import Iterable

from powderhorn.model import events as ev
from powderhorn.model.scenario import Scenario


def happenings_in(events: Iterable[ev.Event], scenario: Scenario) -> frozenset[str]:
    """Such as `fired musket`, `melee lance`, `torched`, `rowed`, `destroyed tower` or `buried watch`."""
    return frozenset(name for event in events for name in _happenings(event, scenario))


def _happenings(event: ev.Event, scenario: Scenario) -> list[str]:
    match event:
        case ev.Fired():
            return [f"fired {event.weapon}"]
        case ev.Fought(round=1):
            fighters = [spec for spec in scenario.units if any(b.unit == spec.id and b.attacks for b in event.blows)]
            arms = [weapon for spec in fighters for weapon in spec.profile.weapons]
            return [f"melee {weapon.name}" for weapon in arms if weapon.first_round or weapon.outreaches]
        case ev.Shifted(rule="5.6"):
            return ["rowed"]
        case ev.Shifted(rule="12.9"):
            return ["hauled"]
        case ev.Worked():
            return [event.job]
        case ev.Moved(how="line" | "enter" | "board"):
            return [event.how]
        case ev.Lost(cause="wreck"):
            return [f"buried {event.unit}"]
        case ev.Destroyed(section=0):
            return [f"destroyed {event.subject}"]
        case ev.Torched() | ev.Bombarded() | ev.Revealed():
            return [type(event).__name__.lower()]
    return []
