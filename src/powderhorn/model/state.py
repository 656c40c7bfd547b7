"""Everything that changes in a game and that both sides may know. Small, plain and quick to copy."""

from dataclasses import dataclass
from typing import Literal

from powderhorn.geometry.plane import Point, distance
from powderhorn.model.errors import InputError
from powderhorn.model.scenario import BoatSpec, GunSpec, Scenario, UnitSpec
from powderhorn.model.scenery import Building
from powderhorn.model.table import Layout, Place

Status = Literal["unplaced", "reserve", "arriving", "hidden", "fielded"]
Phase = Literal["deploy", "play", "over"]


@dataclass(init=False, unsafe_hash=True)  # for speed, as in dice.py
class Card:
    """`kind` is a troop type, `forward` or `morale`."""

    side: int
    kind: str
    actions: int

    def __init__(self, side: int, kind: str, actions: int) -> None:
        self.side = side
        self.kind = kind
        self.actions = actions


@dataclass(frozen=True)
class Verdict:
    """12.4. `winner` is None for a draw; `reason` is decisive, beaten, objective, centre, draw or resigned."""

    winner: str | None
    reason: str
    turns: int


class Figure:
    """A figure on the table."""

    __slots__ = ("boat", "fuse", "grenades", "number", "place", "reload", "spec", "spent")

    def __init__(self, spec: UnitSpec, number: int, place: Place, grenades: int) -> None:
        self.spec = spec
        self.number = number
        self.place = place
        self.grenades = grenades  # not yet primed
        self.reload = 0
        self.spent: tuple[str, ...] = ()  # one-use weapons used this turn
        self.fuse = 0  # ends of activations (or actions) until its primed grenade explodes
        self.boat = -1

    @property
    def id(self) -> str:
        return f"{self.spec.id}.{self.number}"

    def copy(self) -> "Figure":
        twin = Figure(self.spec, self.number, self.place, self.grenades)
        twin.reload = self.reload
        twin.spent = self.spent
        twin.fuse = self.fuse
        twin.boat = self.boat
        return twin

    def is_like(self, other: "Figure") -> bool:
        return (
            self.place is other.place
            and self.number == other.number
            and self.grenades == other.grenades
            and self.reload == other.reload
            and self.spent is other.spent
            and self.fuse == other.fuse
            and self.boat == other.boat
        )


def is_among(figure: Figure, figures: list[Figure]) -> bool:
    """Compiled, this is several times as quick as `in`."""
    return any(other is figure for other in figures)


def centre_of(figures: list[Figure]) -> Point:
    x = y = 0.0
    for figure in figures:
        x += figure.place.at[0]
        y += figure.place.at[1]
    return x / len(figures), y / len(figures)


def spread_of(figures: list[Figure], p: Point) -> float:
    """From a point to the farthest of their centres."""
    spread = 0.0
    for figure in figures:
        spread = max(spread, distance(p, figure.place.at))
    return spread


def nearest_to(figures: list[Figure], p: Point) -> Figure:
    """By their centres; the first of equals."""
    best = figures[0]
    least = distance(best.place.at, p)
    for figure in figures:
        inches = distance(figure.place.at, p)
        if inches < least:
            best, least = figure, inches
    return best


class Unit:
    __slots__ = ("actions", "active", "facing", "figures", "fleeing", "in_line", "left", "lost", "spec", "status")

    def __init__(self, spec: UnitSpec, status: Status) -> None:
        self.spec = spec
        self.status = status
        self.figures: list[Figure] = []  # those on the table, by number
        self.lost = 0
        self.left: tuple[int, ...] = ()  # the numbers of those who left by 5.7
        self.active = False  # activated by the present card, and not yet done
        self.actions = 0
        self.fleeing = False
        self.in_line = False
        self.facing = 0.0  # of a firing line or a flight

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def centre(self) -> Point:
        return centre_of(self.figures)

    def figure(self, number: int) -> Figure | None:
        """None if it is not on the table."""
        if not 1 <= number <= self.spec.size:
            known = [f"{self.id}.{n + 1}" for n in range(self.spec.size)]
            raise InputError("figure", f"{self.id}.{number}", known)
        for figure in self.figures:
            if figure.number == number:
                return figure
        return None

    def copy(self) -> "Unit":
        twin = Unit(self.spec, self.status)
        twin.figures = [figure.copy() for figure in self.figures]
        twin.lost = self.lost
        twin.left = self.left
        twin.active = self.active
        twin.actions = self.actions
        twin.fleeing = self.fleeing
        twin.in_line = self.in_line
        twin.facing = self.facing
        return twin

    def is_like(self, other: "Unit") -> bool:
        return (
            self.actions == other.actions
            and self.active == other.active
            and self.status == other.status
            and self.lost == other.lost
            and self.left is other.left
            and self.fleeing == other.fleeing
            and self.in_line == other.in_line
            and self.facing == other.facing
            and len(self.figures) == len(other.figures)
            and all(figure.is_like(other.figures[i]) for i, figure in enumerate(self.figures))
        )


class Gun:
    __slots__ = ("facing", "limbered", "place", "reload", "spec", "spiked", "wrecked")

    def __init__(self, spec: GunSpec, place: Place, facing: float, limbered: bool) -> None:
        self.spec = spec
        self.place = place
        self.facing = facing
        self.limbered = limbered
        self.reload = 0
        self.spiked = False
        self.wrecked = False  # gone with its building or boat

    @property
    def usable(self) -> bool:
        return not (self.spiked or self.wrecked)

    def copy(self) -> "Gun":
        twin = Gun(self.spec, self.place, self.facing, self.limbered)
        twin.reload = self.reload
        twin.spiked = self.spiked
        twin.wrecked = self.wrecked
        return twin


class Boat:
    __slots__ = ("at", "damage", "facing", "spec", "sunk")

    def __init__(self, spec: BoatSpec, at: Point, facing: float, damage: int, sunk: bool) -> None:
        self.spec = spec
        self.at = at
        self.facing = facing
        self.damage = damage
        self.sunk = sunk

    def copy(self) -> "Boat":
        return Boat(self.spec, self.at, self.facing, self.damage, self.sunk)


class Standing:
    """What a side has on record toward Morale and its objective."""

    __slots__ = ("exits", "morale", "reported", "scouted")

    def __init__(self, morale: bool, scouted: frozenset[int], reported: int, exits: tuple[str, ...]) -> None:
        self.morale = morale  # its Morale card is in the deck
        self.scouted = scouted
        self.reported = reported  # figures that left by its own edge once all was scouted
        self.exits = exits  # the edge that each leaver took

    def copy(self) -> "Standing":
        return Standing(self.morale, self.scouted, self.reported, self.exits)


class State:
    def __init__(self, scenario: Scenario, layout: Layout) -> None:
        self.scenario = scenario
        self.book = scenario.book
        self.table = scenario.table
        self.layout = layout
        self.phase: Phase = "deploy"
        self.turn = 0
        self.placing = 0  # the side that deploys next
        self.paused = -1  # the side that must say when to go on, so that it can still take its last order back
        self.deck: list[Card] = []  # in no secret order: each card is picked by chance as it is drawn
        self.card: Card | None = None
        self.acting = -1  # the unit that has begun its activation
        self.units: list[Unit] = []
        self.guns: list[Gun] = []
        self.boats: list[Boat] = []
        self.fire: list[int] = []  # by building
        self.damage: list[int] = []  # by section
        self.standings: list[Standing] = []
        self.verdict: Verdict | None = None

    def copy(self, earlier: "list[Unit] | None" = None) -> "State":
        """It takes over those of an `earlier` copy's units that are still right, as most are after one order."""
        twin = State(self.scenario, self.layout)
        twin.phase = self.phase
        twin.turn = self.turn
        twin.placing = self.placing
        twin.paused = self.paused
        twin.deck = self.deck.copy()
        twin.card = self.card
        twin.acting = self.acting
        if earlier is None:
            twin.units = [unit.copy() for unit in self.units]
        else:
            twin.units = [earlier[i] if unit.is_like(earlier[i]) else unit.copy() for i, unit in enumerate(self.units)]
        twin.guns = [gun.copy() for gun in self.guns]
        twin.boats = [boat.copy() for boat in self.boats]
        twin.fire = self.fire.copy()
        twin.damage = self.damage.copy()
        twin.standings = [standing.copy() for standing in self.standings]
        twin.verdict = self.verdict
        return twin

    def unit(self, name: str) -> Unit:
        for unit in self.units:
            if unit.spec.id == name:
                return unit
        raise InputError("unit", name, [unit.id for unit in self.units])

    def gun(self, name: str) -> Gun:
        for gun in self.guns:
            if gun.spec.id == name:
                return gun
        raise InputError("gun", name, [gun.spec.id for gun in self.guns])

    def boat(self, name: str) -> Boat:
        for boat in self.boats:
            if boat.spec.id == name:
                return boat
        raise InputError("boat", name, [boat.spec.id for boat in self.boats])

    def unit_of(self, figure: Figure) -> Unit:
        return self.units[figure.spec.index]

    def fielded(self, side: int) -> list[Unit]:
        """A side's units on the table, markers too."""
        return [unit for unit in self.units if unit.spec.side == side and unit.figures]

    def troops(self, side: int) -> list[Unit]:
        """A side's units on the table, without its markers."""
        return [unit for unit in self.units if unit.spec.side == side and unit.figures and not unit.spec.marker]

    def figures(self) -> list[Figure]:
        return [figure for unit in self.units for figure in unit.figures]

    def aboard(self, boat: Boat) -> list[Figure]:
        return [figure for figure in self.figures() if figure.boat == boat.spec.index]

    def burning(self, building: Building) -> bool:
        return self.fire[building.index] >= building.lights_at and not self.layout.destroyed(building)
