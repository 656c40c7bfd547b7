"""A battle before it starts. Shared by every copy of a game, and never changed."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Bounds, Point
from powderhorn.model.errors import InputError
from powderhorn.model.rulebook import BoatKind, GunKind, Rulebook, Weapon
from powderhorn.model.scenery import Building
from powderhorn.model.table import Table

Look = tuple[int, bool]  # a hidden unit that a marker resembles, and whether it starts in that unit's place


@dataclass(frozen=True)
class Profile:
    """1.3: what one figure of a unit is and carries."""

    name: str
    troop_type: str
    reacts_as: str
    move: float
    shoot: int
    attack: int
    defence: int
    weapons: tuple[Weapon, ...]
    traits: frozenset[str]
    torches: bool
    radius: float
    points: int

    @property
    def officer(self) -> bool:
        return "officer" in self.traits

    @property
    def cavalry(self) -> bool:
        return "cavalry" in self.traits

    @property
    def civilian(self) -> bool:
        return self.troop_type == "civilian"

    @property
    def answers_forward(self) -> bool:
        """2.2"""
        return "officer" in self.traits or "elite" in self.traits

    @property
    def grenade(self) -> Weapon | None:
        for weapon in self.weapons:
            if weapon.blast > 0.0:
                return weapon
        return None


@dataclass(frozen=True)
class Reserve:
    """2.6. A `need` of 0 means a d6 no higher than the turn's number."""

    from_turn: int
    need: int
    edge: str


@dataclass(frozen=True)
class UnitSpec:
    index: int
    id: str
    side: int
    profile: Profile
    size: int
    zone: Bounds
    at: tuple[Point, ...] = ()
    level: int = 0
    reserve: Reserve | None = None
    aboard: int = -1
    hidden: bool = False  # it starts behind a marker (4.6)
    marker: bool = False  # it is a marker: a stand-in for one of `may_be`, or a dummy
    may_be: tuple[int, ...] = ()


@dataclass(frozen=True)
class Objective:
    """12.2. `any` and `all` join their `parts`."""

    kind: str
    units: tuple[int, ...] = ()
    buildings: tuple[int, ...] = ()
    count: int = 0
    share: float = 1.0
    edge: str = ""
    parts: "tuple[Objective, ...]" = ()

    def leaves(self) -> "list[Objective]":
        return [leaf for part in self.parts for leaf in part.leaves()] if self.parts else [self]


@dataclass(frozen=True)
class Side:
    index: int
    id: str
    edge: str
    objective: Objective


@dataclass(frozen=True)
class GunSpec:
    index: int
    id: str
    kind: GunKind
    at: Point
    level: int
    facing: float
    crew: int
    boat: int
    limbered: bool

    def served_by(self, unit: UnitSpec) -> bool:
        """10.2: a piece with no crew named is any gunners'. A swivel is nobody's (10.1)."""
        unmanned = self.crew < 0 and self.kind.artillery
        return self.crew == unit.index or (unmanned and unit.profile.troop_type == "artillery")


@dataclass(frozen=True)
class BoatSpec:
    index: int
    id: str
    name: str
    kind: BoatKind
    at: Point
    facing: float


@dataclass(frozen=True)
class Scenario:
    book: Rulebook
    table: Table
    sides: tuple[Side, ...]
    units: tuple[UnitSpec, ...]
    guns: tuple[GunSpec, ...]
    boats: tuple[BoatSpec, ...]
    turns: int
    weather: str
    shut: frozenset[int]  # the openings that start shut
    texts: dict[str, dict[str, str]]  # names and briefings, by key and then by language
    source: str  # the normalised scenario and its rulebook data as JSON, for records
    looks: tuple[Look, ...] = ()  # of each marker, once they are dealt for a game

    def side(self, name: str) -> Side:
        for side in self.sides:
            if side.id == name:
                return side
        raise InputError("side", name, [side.id for side in self.sides])

    def building(self, name: str) -> Building:
        for building in self.table.buildings:
            if building.id == name:
                return building
        raise InputError("building", name, [building.id for building in self.table.buildings])
