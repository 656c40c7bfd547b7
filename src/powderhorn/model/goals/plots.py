"""13.1: the side plots. Each is a secret goal, perhaps with triggers, in the words that a scenario uses.

The blanks are `$officer`, the sides `$own` and `$enemy`, his `$prisoner`, the plot itself as `$plot`, and `$chosen`:
one, by lot, of what it is `about`.
A new plot is an entry here and its words in `wording/goals/plots.py`.
"""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

Lot = Literal[
    "",
    "own_unit",
    "enemy_officer",
    "civilian",
    "civilians",
    "inland_building",
    "own_edge",
    "enemy_half",
    "three_to_five",
    "enemy_plot",
]
ON_THE_TABLE: Final = ("inland_building", "own_edge", "enemy_half")  # the lots that need to know where things are


@dataclass(frozen=True)
class PlotKind:
    condition: Any
    about: Lot = ""  # it is not dealt on a table that has none
    triggers: list[dict[str, Any]] = field(default_factory=list)


def _near(what: str, inches: int) -> dict[str, Any]:
    return {"around": what, "within": inches}


_LIVES: Final = {"alive": "$officer"}
_KILLS: Final = {"lost": "$enemy", "by": "$officer", "how": ["shot", "melee"]}
_MARK: Final = {"tally": "it"}
_MARKED: Final = {"tally": "it", "at_least": 1}
_UNMARKED: Final = {"tally": "it", "at_most": 0}
_HANDED_OVER: Final = {"give": "$prisoner", "to": "$officer"}

PLOTS: Final = {
    "protector": PlotKind(
        [{"present": "$officer", "in": "$chosen"}, {"present": "$enemy", "in": "$chosen", "at_most": 0}],
        "inland_building",
    ),
    "capture": PlotKind(
        {"left": "$prisoner", "by": "$officer"},
        triggers=[{"when": "order", "if": {**_KILLS, "how": ["melee"], "at_least": 1}, "then": _HANDED_OVER}],
    ),
    "negotiations": PlotKind(
        _MARKED,
        "civilians",
        [{"when": "turn_end", "if": [{"present": "$officer", "in": _near("$chosen", 2)}, {"roll": 4}], "then": _MARK}],
    ),
    "hateful_heart": PlotKind([{**_KILLS, "melee_counts": 2, "at_least": 6}, _LIVES]),
    "disdained": PlotKind(
        {**_KILLS, "melee_counts": 2, "at_least": "$chosen"},
        "three_to_five",
        [
            {"when": "turn_start", "then": {"ignore": "$officer"}},
            {"when": "order", "if": {"done": "$plot"}, "then": {"heed": "$officer"}},
        ],
    ),
    "truce": PlotKind(
        {
            "not": {
                "ever": [
                    {"attacked": ["$enemy", "$enemy.civilians"], "by": "$own", "at_least": 1},
                    {"attacked": ["$own", "$own.civilians"], "by": "$enemy", "at_most": 0},
                ]
            }
        }
    ),
    "decipher": PlotKind(
        _MARKED,
        triggers=[
            {"when": "wait", "who": "$officer", "if": {"roll": 12, "dice": 2, "plus": "tries"}, "then": _MARK},
            {"when": "wait", "who": "$officer", "if": _UNMARKED, "then": {"tally": "tries"}, "repeat": True},
        ],
    ),
    "afraid": PlotKind(
        [_UNMARKED, _LIVES],
        triggers=[
            {
                "when": "move",
                "who": "$officer",
                "if": {"present": "$enemy", "in": _near("$officer", 6), "at_least": 1},
                "then": _MARK,
            }
        ],
    ),
    "traitor": PlotKind(
        {"lost": "$officer", "by": "$own"},
        "own_unit",
        [
            {
                "when": "turn_end",
                "if": [{"turn": 3}, {"present": "$own.troops", "in": _near("$officer", 8), "at_least": 1}, {"roll": 4}],
                "then": {"remove": "$officer", "by": "$chosen"},
            },
            {"when": "turn_start", "if": {"turn": 3}, "then": {"stray": "$officer"}, "repeat": True},
        ],
    ),
    "emotive": PlotKind(_UNMARKED, triggers=[{"when": "morale_card", "who": "$own", "then": _MARK}]),
    "spy": PlotKind([{"seen": "$officer", "at_most": 0}, _LIVES]),
    "usurper": PlotKind({"not": {"ever": {"present": "$own.troops", "in": _near("$officer", 4), "at_least": 1}}}),
    "mad": PlotKind(
        _LIVES,
        triggers=[{"when": "turn_start", "if": [_LIVES, {"roll": 4}], "then": {"stray": "$officer"}, "repeat": True}],
    ),
    "oath": PlotKind({"not": {"lost": "$chosen", "at_least": "1/2"}}, "own_unit"),
    "grudge": PlotKind({"destroyed": "$chosen"}, "own_unit"),
    "thwart": PlotKind({"at_end": {"not": {"plot_met": "$enemy"}}}, "enemy_plot"),
    "old_friend": PlotKind({"alive": "$chosen"}, "enemy_officer"),
    "precious_item": PlotKind(
        {"not": {"ever": {"present": "$enemy", "in": _near("$chosen", 8), "at_least": 1}}}, "own_edge"
    ),
    "pacifist": PlotKind({**_KILLS, "lost": ["$enemy", "$enemy.civilians"], "at_most": 0}),
    "rescue": PlotKind(
        {"any": [{"held": "$prisoner", "by": "$own"}, {"left": "$prisoner", "by": "$own"}]},
        "enemy_half",
        [{"when": "order", "if": {"present": "$officer", "in": _near("$chosen", 2)}, "then": _HANDED_OVER}],
    ),
    "romance": PlotKind({"alive": "$chosen"}, "civilian"),
}
