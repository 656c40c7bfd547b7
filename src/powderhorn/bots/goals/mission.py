"""What the scripted bot wants of one unit."""

from typing import Literal

from powderhorn.bots.whereabouts import fighters, nearest
from powderhorn.geometry.plane import Point, within
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.scenery import Building
from powderhorn.model.state import Gun, Item, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.goals.measuring import HOLDING_REACH
from powderhorn.rules.goals.places import gap_to

Purpose = Literal["attack", "hold", "stand", "torch", "go", "leave"]


def is_at(state: State, places: list[Place], prize: NamedPlace | Place) -> bool:
    """12.7: near enough to hold it."""
    gaps = [prize.gap(place) if isinstance(prize, Place) else gap_to(state, prize, place) for place in places]
    return any(within(gap, HOLDING_REACH) for gap in gaps)


class Mission:
    """`attack` closes with its `quarry`; `hold` stays near its point or building, and `stand` on the very spot.

    The rest hurry there.
    """

    def __init__(self, aim: Purpose, at: Point, building: Building | None = None, quarry: Unit | None = None) -> None:
        self.aim = aim
        self.at = at
        self.building = building
        self.quarry = quarry
        self.personal = False  # a goal singles this unit out, so even an officer goes himself
        self.must_charge = False  # whatever the odds
        self.spared: list[int] = []  # the indexes of the enemy units that it must not harm
        self.must_show = False  # a marker counts for nothing where it is
        self.item: Item | None = None  # to take up, or to haul
        self.bound_for: Point | None = None  # where it must go next
        self.gun: Gun | None = None  # to spike
        self.prize: NamedPlace | Place | None = None  # that it holds, and may move about so long as it does

    def is_kept_from(self, state: State, places: list[Place]) -> bool:
        return self.prize is None or is_at(state, places, self.prize)

    @property
    def hurries(self) -> bool:
        return self.aim in ("torch", "go", "leave")


def attack(state: State, unit: Unit, preferred: list[Unit], near: Point) -> Mission:
    enemy = 1 - unit.spec.side
    quarry = nearest(preferred or fighters(state, enemy) or state.fielded(enemy), near)
    return Mission("hold", state.table.centre) if quarry is None else Mission("attack", quarry.centre, None, quarry)
