"""Orders are intent: the referee checks all of one, and then applies it.

This module is never compiled, so that a program may pass lists and ints for tuples and floats.
"""

from dataclasses import dataclass, field

from powderhorn.geometry.plane import Point
from powderhorn.model.tidying import tidy


class _Tidy:
    def __post_init__(self) -> None:
        tidy(self.__dict__)


@dataclass(frozen=True)
class Job(_Tidy):
    """What some figures do in an action (2.5). Without `figures`, it goes to every figure that is able."""

    figures: tuple[int, ...] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Move(Job):
    """A destination for each figure. `line` is the facing of a firing line to form there; `throw` is a target."""

    to: tuple[Point, ...]
    level: int | None = None
    throw: str | None = None
    line: float | None = None


@dataclass(frozen=True)
class Charge(Job):
    target: str
    throw: bool = False


@dataclass(frozen=True)
class Shoot(Job):
    """At a unit, a figure (grenades), or a building or boat (artillery). A gun's `weapon` may be `canister`."""

    target: str
    weapon: str | None = None
    gun: str | None = None
    section: int | None = None


@dataclass(frozen=True)
class Reload(Job):
    gun: str | None = None


@dataclass(frozen=True)
class Prime(Job):
    pass


@dataclass(frozen=True)
class Discard(Job):
    """Throw a primed grenade harmlessly away."""


@dataclass(frozen=True)
class Torch(Job):
    building: str


@dataclass(frozen=True)
class Spike(Job):
    gun: str


@dataclass(frozen=True)
class Limber(Job):
    gun: str
    limbered: bool = True


@dataclass(frozen=True)
class Haul(Job):
    """Push or drive a gun, and turn it."""

    gun: str
    to: Point | None = None
    facing: float | None = None


@dataclass(frozen=True)
class Board(Job):
    boat: str


@dataclass(frozen=True)
class Row(Job):
    boat: str
    to: Point


@dataclass(frozen=True)
class Door(Job):
    """Open or shut a door or gate that the figure is at."""

    open: bool


@dataclass(frozen=True)
class Leave(Job):
    pass


@dataclass(frozen=True)
class Wait(Job):
    pass


@dataclass(frozen=True)
class Order(_Tidy):
    pass


@dataclass(frozen=True)
class Action(Order):
    """One action of a unit. Figures that get no job wait."""

    unit: str
    jobs: tuple[Job, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for job in self.jobs:
            if not isinstance(job, Job):
                raise TypeError(f"an action's jobs are such as Reload() or Shoot('watch'), not {job!r}")


@dataclass(frozen=True)
class Deploy(Order):
    unit: str
    at: tuple[Point, ...]
    level: int = 0


@dataclass(frozen=True)
class Reveal(Order):
    """Show what a marker hides. It takes no action."""

    unit: str


@dataclass(frozen=True)
class EndCard(Order):
    pass


@dataclass(frozen=True)
class Ruling(Order):
    """What is decided outside the turn. It goes to `Game.rule`, and no seat's view allows it."""


@dataclass(frozen=True)
class Resign(Ruling):
    side: str


@dataclass(frozen=True)
class Put(Ruling):
    """An umpire puts figures round a point, in their own shape if that fits."""

    unit: str
    figures: tuple[int, ...]
    at: Point
    level: int = 0
    remark: str = ""


@dataclass(frozen=True)
class Remove(Ruling):
    """An umpire takes figures off. They count as lost, and cause no test."""

    unit: str
    figures: tuple[int, ...]
    remark: str = ""
