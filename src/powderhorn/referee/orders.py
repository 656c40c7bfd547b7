"""Orders are intent: the referee checks all of one, and then applies it.

This module is never compiled, so that a program may pass lists and ints for tuples and floats.
"""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point
from powderhorn.model.tidying import tidy
from powderhorn.rules.buildings.doors import Door as Door
from powderhorn.rules.buildings.fire import Torch as Torch
from powderhorn.rules.guns.hauling import Haul as Haul
from powderhorn.rules.guns.serving import Limber as Limber
from powderhorn.rules.guns.serving import Spike as Spike
from powderhorn.rules.jobs import Job as Job
from powderhorn.rules.jobs import Wait as Wait
from powderhorn.rules.melee.charge import Charge as Charge
from powderhorn.rules.moving.leaving import Leave as Leave
from powderhorn.rules.moving.move import Move as Move
from powderhorn.rules.moving.objects import Drive as Drive
from powderhorn.rules.moving.objects import Drop as Drop
from powderhorn.rules.moving.objects import Take as Take
from powderhorn.rules.moving.rowing import Board as Board
from powderhorn.rules.moving.rowing import Row as Row
from powderhorn.rules.shooting.grenades import Discard as Discard
from powderhorn.rules.shooting.grenades import Prime as Prime
from powderhorn.rules.shooting.reload import Reload as Reload
from powderhorn.rules.shooting.shoot import Shoot as Shoot

# Every job. Menus and bots are offered them in this order.
JOBS: tuple[type[Job], ...] = (
    *(Move, Shoot, Charge, Reload, Prime, Discard, Torch, Door),
    *(Haul, Limber, Spike, Board, Row, Take, Drop, Drive, Leave, Wait),
)


@dataclass(frozen=True)
class Order:
    def __post_init__(self) -> None:
        tidy(self.__dict__)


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
class Choose(Order):
    """12.6: which of its options a place is to be."""

    place: str
    option: str


@dataclass(frozen=True)
class EndGame(Order):
    """12.3: a side whose enemy is beaten calls it a day."""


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
