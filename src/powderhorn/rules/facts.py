"""The rules ask; they don't measure. This is all that they ask, and every move that they make on the table.

`MapFacts` answers by geometry. The companion answers by asking the players.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point
from powderhorn.model.errors import Refusal
from powderhorn.model.goals.conditions import Condition, Trigger
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.rulebook import Weapon
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Boat, Figure, Gun, Item, State, Unit
from powderhorn.model.table import Place

if TYPE_CHECKING:
    from powderhorn.rules.jobs import ActionCheck, Job, Task
    from powderhorn.rules.melee.charge import Charging
    from powderhorn.rules.melee.fighters import Melee
    from powderhorn.rules.moving.move import Move
    from powderhorn.rules.play import Play
    from powderhorn.rules.reaction.losses import Shock
    from powderhorn.rules.shooting.shots import Aim, Firing

Occasion = Literal["spread", "reserve", "end", "trigger", "event", "wound"]


class Surroundings:
    """11.3: what about a unit bears on its test."""

    def __init__(self, officer_near: bool, in_cover: bool, enemy_unseen: bool, inspirer: Unit | None) -> None:
        self.officer_near = officer_near
        self.in_cover = in_cover
        self.enemy_unseen = enemy_unseen
        self.inspirer = inspirer  # an officer near it whose talent steadies it more (13.2)


class Facts(ABC):
    def __init__(self, state: State) -> None:
        self.state = state
        self.sees_every_order = True  # or else it is asked to measure only when a turn or the game ends

    def turn_to(self, job: "Job") -> None:  # noqa: B027 - a map needs no telling
        """The questions that follow are about this job."""

    # What falls due always happens on a map. Players may skip it.

    def goes_ahead(self, occasion: Occasion, subject: str) -> bool:
        return True

    def tests(self, unit: Unit, occasion: str, shock: "Shock") -> bool:
        return True

    def fights(self, melee: "Melee", number: int) -> bool:
        return True

    # Reach (5.7, 5.8, 9.1, 10.2)

    @abstractmethod
    def is_at_gun(self, figure: Figure, gun: Gun) -> bool: ...

    @abstractmethod
    def boats_near(self, unit: Unit) -> list[Boat]: ...

    @abstractmethod
    def cannot_torch(self, figure: Figure, building: Building) -> Refusal | None: ...

    @abstractmethod
    def exit_of(self, figure: Figure, ways: list[NamedPlace]) -> NamedPlace | None:
        """The first of these that he can leave by."""

    # Objects (12.9)

    @abstractmethod
    def is_beside(self, figure: Figure, item: Item) -> bool: ...

    @abstractmethod
    def drive(self, unit: Unit, item: Item, to: Point) -> tuple[Point, ...]:
        """Its path. Raises Refusal."""

    @abstractmethod
    def exit_for_item(self, unit: Unit, item: Item, ways: list[NamedPlace]) -> NamedPlace | None: ...

    # Moves (5, 8.1, 8.6, 11.5)

    @abstractmethod
    def move(self, unit: Unit, figures: list[Figure], job: "Move") -> "Task":
        """A reserve that enters has no figures yet."""

    @abstractmethod
    def charge(self, unit: Unit, chargers: list[Figure], target: Unit) -> "Charging": ...

    @abstractmethod
    def retreat(self, play: "Play", unit: Unit, result: str, cause: Unit | None, driven_out: bool) -> None: ...

    @abstractmethod
    def fall_back(self, play: "Play", unit: Unit, enemy: Unit) -> None: ...

    # Shots (6, 7.8, 10.4)

    @abstractmethod
    def firing(self, action: "ActionCheck", weapon: Weapon, targets: list[Figure], gun: Gun | None) -> "Firing": ...

    def firings(self, action: "ActionCheck", weapons: list[Weapon], targets: list[Figure]) -> "list[Firing]":
        """6.10: for the several weapons of one job."""
        return [self.firing(action, weapon, targets, None) for weapon in weapons]

    @abstractmethod
    def cannot_bear(self, gun: Gun, name: str, part: Box, whole: Box) -> Refusal | None: ...

    # Who is caught. A hidden marker that is caught is revealed first.

    @abstractmethod
    def in_blast(self, play: "Play", owner: Unit, target: Unit, centre: Place, cause: str) -> list[Figure]: ...

    @abstractmethod
    def in_way_of_ball(self, play: "Play", aim: "Aim", inches: int) -> list[Figure]: ...

    @abstractmethod
    def under_ruins(
        self, play: "Play", building: Building, sections: list[Section]
    ) -> tuple[list[Figure], list[Gun]]: ...

    @abstractmethod
    def aboard(self, boat: Boat) -> list[Figure]: ...

    # Tests (9.4, 11.3)

    @abstractmethod
    def surroundings(self, unit: Unit, enemy: Unit | None) -> Surroundings: ...

    @abstractmethod
    def is_in_fire(self, unit: Unit) -> bool: ...

    # Goals (12.4, 12.7)

    @abstractmethod
    def measure(self, condition: Condition) -> int:
        """The count of a `present`, a `held` or a `seen`."""

    @abstractmethod
    def stood_in(self, condition: Condition) -> list[int]:
        """The numbers of the places of a `visited` that have a visitor now."""

    def has_held(self, ever: Condition, holds: Callable[[Condition], bool]) -> bool:
        """Though no note says so yet."""
        return holds(ever.parts[0])

    def puts_off(self, trigger: Trigger) -> bool:
        """It is not tried at its own moment: whoever answers will try it when the turn ends."""
        return False

    def turn_to_verdict(self) -> None:  # noqa: B027 - a map needs no telling
        """The questions that follow are the game's last, so nothing is secret."""

    @abstractmethod
    def near_centre(self, side: int) -> int: ...
