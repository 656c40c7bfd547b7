"""A battle before it starts. Shared by every copy of a game, and never changed."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache

from powderhorn.geometry.plane import Bounds, Point
from powderhorn.model.errors import InputError
from powderhorn.model.objectives import Objective
from powderhorn.model.profile import Contingent, Profile, grenade_among
from powderhorn.model.rulebook import BoatKind, GunKind, Rulebook, Weapon
from powderhorn.model.scenery import Building
from powderhorn.model.secrets import Audience, may_know
from powderhorn.model.table import Table

Look = tuple[int, bool]  # a hidden unit that a marker resembles, and whether it starts in that unit's place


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
    mixed: tuple[Contingent, ...] = ()  # all of it, if it mixes weapons (6.10). `profile` is then the first one's

    @property
    def contingents(self) -> tuple[Contingent, ...]:
        return self.mixed or (Contingent(1, self.size, self.profile),)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Every kind that any of its figures carries."""
        if not self.mixed:
            return self.profile.weapons
        return tuple({weapon.name: weapon for each in self.mixed for weapon in each.profile.weapons}.values())

    @property
    def grenade(self) -> Weapon | None:
        return grenade_among(self.weapons)

    @property
    def points(self) -> int:
        return sum([each.size * each.profile.points for each in self.contingents])

    def profile_of(self, number: int) -> Profile:
        """Of one figure."""
        for each in self.mixed:
            if number < each.first + each.size:
                return each.profile
        return self.profile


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
    text_audiences: dict[str, Audience]  # of those that not everyone may read
    source: str  # the normalised scenario and its rulebook data as JSON, for records
    looks: tuple[Look, ...] = ()  # of each marker, once they are dealt for a game
    _seen: "dict[tuple[str, ...], Scenario]" = field(default_factory=dict, init=False, compare=False, repr=False)

    def as_seen_by(self, sides: tuple[str, ...]) -> "Scenario":
        """Without the texts that none of these sides may read."""
        if sides not in self._seen:
            hidden = tuple([key for key, seen_by in self.text_audiences.items() if not may_know(sides, seen_by)])
            if not hidden:
                return self
            texts = {key: text for key, text in self.texts.items() if key not in hidden}
            self._seen[sides] = replace(self, texts=texts, source=_without(self.source, hidden))
        return self._seen[sides]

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


@lru_cache(maxsize=32)
def _without(source: str, texts: tuple[str, ...]) -> str:
    """A text's key is its owner's id, and its key in that owner."""
    data = json.loads(source)
    for side in data["scenario"]["sides"]:
        for owner in [side, *side["units"]]:
            for key in [key for key in owner if f"{owner.get('id')}.{key}" in texts]:
                del owner[key]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
