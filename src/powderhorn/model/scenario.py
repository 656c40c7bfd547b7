"""A battle before it starts. Shared by every copy of a game, and never changed."""

from dataclasses import dataclass, field

from powderhorn.geometry.plane import Bounds, Point
from powderhorn.model.errors import InputError
from powderhorn.model.goals.conditions import Goal, SidePlot, Trigger, Watchlist
from powderhorn.model.goals.things import NamedPlace, ObjectSpec
from powderhorn.model.profile import Contingent, Profile, grenade_among
from powderhorn.model.rulebook import BoatKind, GunKind, Rulebook, Weapon
from powderhorn.model.scenery import Building
from powderhorn.model.secrets import Audience
from powderhorn.model.table import Table

Look = tuple[int, bool]  # a hidden unit that a marker resembles, and whether it starts in that unit's place


@dataclass(frozen=True)
class Reserve:
    """2.6. A `need` of 0 means a d6 no higher than the turn's number."""

    from_turn: int
    need: int
    edge: str
    through: NamedPlace | None = None  # if not the whole of that edge
    called: bool = False  # it rolls for nothing, and waits for a trigger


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
    deploy: NamedPlace | None = None  # if its zone is only the bounds of this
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
    goals: tuple[Goal, ...] = ()
    secret_setup: bool = False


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
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    places: tuple[NamedPlace, ...] = ()
    objects: tuple[ObjectSpec, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    results: tuple[int, ...] = ()  # the least margin of each grade of victory
    by_points: bool = False  # or else it has only objectives (12.4)
    secret_names: dict[str, int] = field(default_factory=dict)  # places and groups, each with the side that knows it
    plots: tuple[SidePlot, ...] = ()
    talents_due: tuple[int, ...] = ()  # an officer for each that a game rolls
    talents: tuple[tuple[int, str], ...] = ()  # as they were rolled
    # Worked out when first wanted.
    views: "dict[tuple[str, ...], Scenario]" = field(default_factory=dict, init=False, compare=False, repr=False)
    _watched: list[Watchlist] = field(default_factory=list, init=False, compare=False, repr=False)

    @property
    def goals(self) -> list[Goal]:
        return [goal for side in self.sides for goal in side.goals]

    @property
    def watchlist(self) -> Watchlist:
        if not self._watched:
            self._watched.append(Watchlist(self.goals, self.triggers))
        return self._watched[0]

    @property
    def has_secrets(self) -> bool:
        """Other than its briefings, and what its markers hide."""
        sides = any(side.secret_setup or any(goal.secret for goal in side.goals) for side in self.sides)
        ignored = any(effect.kind == "ignore" for trigger in self.triggers for effect in trigger.effects)
        return sides or ignored or bool(self.plots) or any(place.secret for place in self.places)

    def object_named(self, name: str) -> ObjectSpec:
        for spec in self.objects:
            if spec.id == name:
                return spec
        raise InputError("object", name, [spec.id for spec in self.objects])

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
