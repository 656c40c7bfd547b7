"""13.3: the table of events. Each is some effects, in the words that a scenario's triggers use.

`$chosen` is one, by lot, of what it is `about`.
A new event is an entry here and its words in `wording/goals/event_cards.py`.
"""

from dataclasses import dataclass
from typing import Any, Final, Literal

EVENT_CARDS: Final = 3
Victim = Literal["", "unit", "loaded", "unloaded", "marker", "reserve", "fire"]


@dataclass(frozen=True)
class EventKind:
    roll: int  # two dice, as tens and units. Any other roll brings nothing
    then: list[dict[str, Any]]
    about: Victim = ""
    condition: dict[str, Any] | None = None


_CLEAR: Final = {"weather": "clear"}

EVENTS: Final = {
    "bear": EventKind(45, [{"wound": "$chosen", "need": 4}, {"test": "$chosen"}], "unit"),
    "hornets": EventKind(46, [{"recoil": "$chosen"}], "unit"),
    "rain": EventKind(51, [{"weather": "rain"}], condition=_CLEAR),
    "mist": EventKind(52, [{"weather": "mist"}], condition=_CLEAR),
    "clearing": EventKind(
        53, [_CLEAR], condition={"any": [{"weather": "rain"}, {"weather": "mist"}, {"weather": "fog"}]}
    ),
    "damp_powder": EventKind(54, [{"unload": "$chosen"}], "loaded"),
    "quick_hands": EventKind(55, [{"reload": "$chosen"}], "unloaded"),
    "lost_orders": EventKind(56, [{"delay": "$chosen"}], "unit"),
    "second_wind": EventKind(61, [{"hurry": "$chosen"}], "unit"),
    "hotheads": EventKind(62, [{"stray": "$chosen"}], "unit"),
    "false_alarm": EventKind(63, [{"test": "$chosen"}], "unit"),
    "crows": EventKind(64, [{"reveal": "$chosen"}], "marker"),
    "short_cut": EventKind(65, [{"arrive": "$chosen"}], "reserve"),
    "gust": EventKind(66, [{"kindle": "$chosen"}], "fire"),
}
