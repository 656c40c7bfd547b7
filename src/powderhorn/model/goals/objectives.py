"""12.2: the objectives. Each is a ready-made goal, in the words that a scenario's own goals use.

A new objective is an entry here and its words in `wording/goals/objectives.py`. `reading.py` fills in the blanks.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from powderhorn.model.rulebook import Rulebook


def _all(_book: Rulebook) -> float:
    return 1.0


@dataclass(frozen=True)
class ObjectiveKind:
    condition: dict[str, Any]
    keys: tuple[str, ...] = ()  # that a scenario may give with it
    share: Callable[[Rulebook], float] = _all  # unless the scenario says
    contests_centre: bool = False  # if both sides have it, the middle of the table breaks a tie (12.4)

    @property
    def decisive(self) -> bool:
        """It ends the game when it is met. Any other is a defender's."""
        return "at_end" not in self.condition

    @property
    def about(self) -> str:
        """The blank for those whom it wants lost or alive, if that is all that it asks."""
        inner = self.condition.get("at_end", self.condition)
        return str(inner.get("lost") or inner.get("alive") or "") if isinstance(inner, dict) else ""


_EVERYONE: Final = ["$own", "$own.civilians"]
_BY_THE_WALLS: Final = {"around": "$buildings", "within": "$reach", "standing": True}

OBJECTIVES: Final = {
    "engagement": ObjectiveKind(
        {"lost": "$units", "at_least": "$share"},
        ("units",),
        lambda book: book.winning.engagement_share,
        contests_centre=True,
    ),
    "raid": ObjectiveKind({"destroyed": "$buildings", "at_least": "$count"}, ("buildings", "count")),
    "scouting": ObjectiveKind(
        {
            "left": _EVERYONE,
            "through": "$own_edge",
            "after": {"visited": "$squares", "by": _EVERYONE, "at_least": "all"},
            "at_least": "$soldiers",
        },
        share=lambda book: book.winning.scouting_share,
    ),
    "pillage": ObjectiveKind({"lost": "$enemy.civilians", "at_least": "$share"}, ("share",)),
    "breakthrough": ObjectiveKind({"left": _EVERYONE, "through": "$edge", "at_least": "$figures"}, ("figures", "edge")),
    "defence": ObjectiveKind(
        {
            "at_end": [
                {"present": ["$enemy", "$enemy.civilians"], "in": _BY_THE_WALLS, "formed": True, "at_most": 0},
                {"alive": "$buildings", "at_least": 1},
            ]
        },
        ("buildings",),
    ),
    "protection": ObjectiveKind(
        {"at_end": {"alive": "$own.civilians", "at_least": "$share"}}, share=lambda book: book.winning.protection_share
    ),
    "deny": ObjectiveKind({"at_end": {"not": {"scored": "$enemy"}}}),
}
