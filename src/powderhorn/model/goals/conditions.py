"""12.7 to 12.10: conditions, and the goals and triggers that are made of them."""

from dataclasses import dataclass
from typing import Final

from powderhorn.model.goals.things import NOTHING, NamedPlace, Things

# The keys that count, each with the other keys that it takes.
COUNTS: Final[dict[str, tuple[str, ...]]] = {
    "alive": (),
    "lost": ("by", "how", "melee_counts"),
    "present": ("in", "formed"),
    "left": ("through", "by", "after"),
    "alight": (),
    "destroyed": (),
    "held": ("by",),
    "visited": ("by",),
    "seen": (),
    "attacked": ("by",),
    "tally": (),
}
JOINTS: Final = ("all", "any", "not", "ever", "at_end")  # those that hold other conditions
TESTS: Final[dict[str, tuple[str, ...]]] = {
    "turn": (),
    "roll": ("dice", "plus"),
    "done": (),
    "scored": (),
    "plot_met": (),
    "weather": (),
}
MEASURED: Final = ("present", "held", "seen")  # only a look at the table can tell these
ABOUT_GOALS: Final = ("done", "scored", "plot_met")

# The causes of a loss that each word of `how` stands for.
HOW: Final[dict[str, tuple[str, ...]]] = {
    "shot": ("shot", "blast", "wreck"),
    "melee": ("melee", "parting"),
    "routed": ("rout", "fled"),
}

MOMENTS: Final = ("turn_start", "turn_end", "order", "move", "wait", "morale_card")
EFFECTS: Final[dict[str, tuple[str, ...]]] = {
    "arrive": ("through",),
    "remove": ("by",),
    "weather": (),
    "score": ("for",),
    "end": (),
    "tally": (),
    "give": ("to",),
    "wound": ("need",),
    "test": (),
    "recoil": (),
    "stray": (),
    "unload": (),
    "reload": (),
    "delay": (),
    "hurry": (),
    "reveal": (),
    "kindle": (),
    "ignore": (),
    "heed": (),
}
NO_LIMIT: Final = 1_000_000
OBJECTIVE_POINTS: Final = 3
PLOT_POINTS: Final = 2


@dataclass(frozen=True, eq=False)
class Condition:
    """`kind` is its key in a file. A count holds from `least` to `most`, out of `total`."""

    kind: str
    key: str  # of what the notes keep for it
    of: Things = NOTHING
    by: Things = NOTHING
    places: tuple[NamedPlace, ...] = ()  # those that it counts, or that its figures are in or leave through
    least: int = 0
    most: int = NO_LIMIT
    total: int = 0
    parts: "tuple[Condition, ...]" = ()  # for `left`, what must hold first
    causes: tuple[str, ...] = ()
    melee_counts: int = 1
    formed: bool = False
    number: int = 0  # a turn, or how many dice
    needs: tuple[tuple[int, int], ...] = ()  # of a roll, from each turn on
    word: str = ""  # a goal's id, a weather, or a tally's name
    side: int = -1  # that `done`, `scored` or `plot_met` asks about; or whose secret a count is
    objective: str = ""  # the ready-made goal that it is the whole of

    @property
    def is_count(self) -> bool:
        return self.kind in COUNTS

    @property
    def is_tallied(self) -> bool:
        """The state alone can't tell it, so it is counted as things happen."""
        if self.kind == "lost":
            return bool(self.by.names or self.causes) or self.melee_counts != 1
        return self.kind in ("left", "visited", "attacked", "ever")

    def walk(self) -> "list[Condition]":
        """Itself, and all that it holds."""
        return [self] + [each for part in self.parts for each in part.walk()]

    def asks(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.walk())


@dataclass(frozen=True, eq=False)
class Effect:
    """`kind` is its key in a file."""

    kind: str
    of: Things = NOTHING
    other: Things = NOTHING  # `by` or `to`
    through: NamedPlace | None = None
    number: int = 0  # points, or a need
    side: int = -1
    word: str = ""  # a weather, or the key of a tally


@dataclass(frozen=True, eq=False)
class Trigger:
    key: str  # of its note, and of what it says
    when: str
    condition: Condition | None
    effects: tuple[Effect, ...]
    who: tuple[int, ...] = ()  # the units whose move, wait or Morale card it listens for; any, if empty
    repeats: bool = False
    keeper: int = -1  # the side whose secret it is


@dataclass(frozen=True, eq=False)
class Goal:
    id: str
    side: int
    key: str  # of its note
    condition: Condition
    points: int = 1
    each: bool = False  # it scores for every one that its condition counts
    every_turn: bool = False
    ends_game: bool = False
    secret: bool = False
    plot: str = ""  # the side plot that it is
    officer: int = -1  # whose plot that is
    triggers: tuple[Trigger, ...] = ()  # the plot's own


@dataclass(frozen=True)
class SidePlot:
    """13.1. Its name is `random` until it is dealt. It may be `about` a name, a number or a point."""

    officer: int
    name: str
    about: str = ""
    numbers: tuple[float, ...] = ()


class Watchlist:
    """What the referee must keep an eye on, sorted once so that a game with none of it pays nothing."""

    def __init__(self, goals: list[Goal], triggers: tuple[Trigger, ...]) -> None:
        self.triggers = [*triggers] + [trigger for goal in goals for trigger in goal.triggers]
        self.moments = frozenset([trigger.when for trigger in self.triggers])
        roots = [goal.condition for goal in goals]
        roots += [trigger.condition for trigger in self.triggers if trigger.condition is not None]
        self.conditions = [each for root in roots for each in root.walk()]
        self.losses = self._tallied("lost")
        self.attacks = self._tallied("attacked")
        self.exits = self._tallied("left")
        self.visits = self._tallied("visited")
        self.evers = self._tallied("ever")[::-1]  # the inner before the outer
        self.follows_orders = bool(self.triggers or self.losses or self.attacks or self.evers)

    def _tallied(self, kind: str) -> list[Condition]:
        return [each for each in self.conditions if each.kind == kind and each.is_tallied]
