"""12.2: the objectives. Each is data: what it counts, of whom, and how many it needs.

The referee, the bots, the reader and its warnings know only the counts. A new objective is an entry here and
its words in `wording/objectives.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal

from powderhorn.model.profile import Whom
from powderhorn.model.rulebook import Rulebook

Counted = Literal[
    "lost",  # the enemy's figures
    "destroyed",  # buildings
    "scouted",  # squares, and then the figures who bring the news home
    "left",  # its own figures, by an edge
    "held",  # buildings, with no enemy near
    "alive",  # its own figures
    "denied",  # the enemy's objective
]


def _all(_book: Rulebook) -> float:
    return 1.0


@dataclass(frozen=True)
class ObjectiveKind:
    counts: Counted
    keys: tuple[str, ...] = ()  # that a scenario may give with it
    whom: Whom = "soldiers"
    share: Callable[[Rulebook], float] = _all  # of those figures, unless the scenario says
    contests_centre: bool = False  # if both sides have it, the middle of the table breaks a tie (12.4)

    @property
    def decisive(self) -> bool:
        """It ends the game when it is met. Any other is a defender's, and is judged at the end."""
        return self.counts not in ("held", "alive", "denied")


OBJECTIVES: Final = {
    "engagement": ObjectiveKind(
        "lost", ("units",), share=lambda book: book.winning.engagement_share, contests_centre=True
    ),
    "raid": ObjectiveKind("destroyed", ("buildings", "count")),
    "scouting": ObjectiveKind("scouted", share=lambda book: book.winning.scouting_share),
    "pillage": ObjectiveKind("lost", ("share",), "civilians"),
    "breakthrough": ObjectiveKind("left", ("figures", "edge")),
    "defence": ObjectiveKind("held", ("buildings",)),
    "protection": ObjectiveKind("alive", whom="civilians", share=lambda book: book.winning.protection_share),
    "deny": ObjectiveKind("denied"),
}


@dataclass(frozen=True)
class Objective:
    """A side's. The kinds `any` and `all` join their `parts`; every other is one of OBJECTIVES."""

    kind: str
    units: tuple[int, ...] = ()
    buildings: tuple[int, ...] = ()
    count: int = 0
    share: float | None = None
    edge: str = ""
    parts: "tuple[Objective, ...]" = ()

    @property
    def rules(self) -> ObjectiveKind:
        return OBJECTIVES[self.kind]

    @property
    def counts(self) -> Counted:
        return self.rules.counts

    def leaves(self) -> "list[Objective]":
        return [leaf for part in self.parts for leaf in part.leaves()] if self.parts else [self]

    def counting(self, counted: Counted) -> "list[Objective]":
        return [leaf for leaf in self.leaves() if leaf.counts == counted]
