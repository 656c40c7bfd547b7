"""Everything that changes in a game, but for what the markers hide. Small, plain and quick to copy.

A field is declared by its line in `__init__`. After adding one, run `scripts/write_state.py`: copies and snapshots then
have it, and a stored game that lacks it gets the value of that line.
"""

from dataclasses import dataclass, field
from typing import Final, Literal

from powderhorn.geometry.plane import Point, compass, distance
from powderhorn.model.errors import InputError
from powderhorn.model.goals.notes import Notes
from powderhorn.model.profile import Profile
from powderhorn.model.scenario import BoatSpec, GunSpec, Scenario, UnitSpec
from powderhorn.model.scenery import Building
from powderhorn.model.table import Layout, Place

Status = Literal["unplaced", "reserve", "arriving", "hidden", "fielded"]
Phase = Literal["deploy", "play", "over"]
_NO_NOTES: Final[Notes] = {}


@dataclass(init=False, unsafe_hash=True)  # for speed, as in dice.py
class Card:
    """`kind` is a troop type, `forward` or `morale`; or `event`, whose side is -1."""

    side: int
    kind: str
    actions: int

    def __init__(self, side: int, kind: str, actions: int) -> None:
        self.side = side
        self.kind = kind
        self.actions = actions


@dataclass(frozen=True)
class GoalScore:
    side: str
    goal: str  # empty for what triggers gave
    times: int
    points: int


@dataclass(frozen=True)
class Verdict:
    """12.4. `winner` is None for a draw. `grade` is the margin of the scenario's result that was reached, or 0.

    `reason` is decisive, objective, plot, beaten, centre, points, draw or resigned.
    """

    winner: str | None
    reason: str
    turns: int
    grade: int = field(default=0, repr=False)
    scores: tuple[GoalScore, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Item:
    """12.9: one of an object. While it is carried, it is wherever its first bearer is."""

    kind: int  # among the scenario's objects
    status: Literal["absent", "lying", "carried", "left", "destroyed"]
    at: Point = (0.0, 0.0)
    level: int = 0
    unit: int = -1
    bearers: tuple[int, ...] = ()


class Figure:
    """A figure on the table."""

    def __init__(self, spec: UnitSpec, number: int, place: Place, grenades: int) -> None:
        self.spec = spec
        self.number = number
        self.place = place
        self.grenades = grenades  # not yet primed
        self.reload = 0
        self.spent: tuple[str, ...] = ()  # one-use weapons used this turn
        self.fuse = 0  # ends of activations (or actions) until its primed grenade explodes
        self.boat = -1
        self.load = 0.0  # his share of Move, if he is a bearer (12.9)

    @property
    def move(self) -> float:
        return self.spec.profile.move * self.load if self.load else self.spec.profile.move

    @property
    def id(self) -> str:
        return f"{self.spec.id}.{self.number}"

    @property
    def profile(self) -> Profile:
        """With his own weapons (6.10)."""
        return self.spec.profile_of(self.number)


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

    @property
    def pace(self) -> float:
        """The Move of its slowest figure."""
        move = self.spec.profile.move
        for figure in self.figures:
            if figure.load:
                move = min(move, figure.move)
        return move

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
        return _copy_unit(self)


class Gun:
    def __init__(self, spec: GunSpec, place: Place) -> None:
        self.spec = spec
        self.place = place
        self.facing = compass(spec.facing)
        self.limbered = spec.limbered
        self.reload = 0
        self.spiked = False
        self.wrecked = False  # gone with its building or boat

    @property
    def usable(self) -> bool:
        return not (self.spiked or self.wrecked)


class Boat:
    def __init__(self, spec: BoatSpec) -> None:
        self.spec = spec
        self.at: Point = spec.at
        self.facing = compass(spec.facing)
        self.damage = 0
        self.sunk = False


class Standing:
    """What a side has on record."""

    def __init__(self) -> None:
        self.morale = False  # its Morale card is in the deck
        self.points = 0  # that triggers have given it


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
        self.weather = scenario.weather
        self.items: tuple[Item, ...] = ()
        self.notes: Notes = _NO_NOTES

    def note(self, key: str, value: int = 1) -> None:
        self.notes = {**self.notes, key: value}

    def noted(self, key: str) -> int:
        return self.notes.get(key, 0)

    def copy(self, earlier: "list[Unit] | None" = None) -> "State":
        """It takes over those of an `earlier` copy's units that are still right, as most are after one order."""
        twin = _copy_state(self)
        twin.units = [
            earlier[i] if earlier is not None and _same_unit(unit, earlier[i]) else _copy_unit(unit)
            for i, unit in enumerate(self.units)
        ]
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


# The rest is written by scripts/write_state.py. A loop over the fields would be ten times as slow.
FIELDS: Final = {
    "Figure": "number place grenades reload spent fuse boat load",
    "Unit": "status figures lost left active actions fleeing in_line facing",
    "Gun": "place facing limbered reload spiked wrecked",
    "Boat": "at facing damage sunk",
    "Standing": "morale points",
    "State": "layout phase turn placing paused deck card acting units guns boats fire damage standings verdict "
    "weather items notes",
}


def _copy_figure(old: Figure) -> Figure:
    twin = Figure(old.spec, old.number, old.place, old.grenades)
    twin.reload = old.reload
    twin.spent = old.spent
    twin.fuse = old.fuse
    twin.boat = old.boat
    twin.load = old.load
    return twin


def _copy_unit(old: Unit) -> Unit:
    twin = Unit(old.spec, old.status)
    twin.figures = [_copy_figure(each) for each in old.figures]
    twin.lost = old.lost
    twin.left = old.left
    twin.active = old.active
    twin.actions = old.actions
    twin.fleeing = old.fleeing
    twin.in_line = old.in_line
    twin.facing = old.facing
    return twin


def _copy_gun(old: Gun) -> Gun:
    twin = Gun(old.spec, old.place)
    twin.facing = old.facing
    twin.limbered = old.limbered
    twin.reload = old.reload
    twin.spiked = old.spiked
    twin.wrecked = old.wrecked
    return twin


def _copy_boat(old: Boat) -> Boat:
    twin = Boat(old.spec)
    twin.at = old.at
    twin.facing = old.facing
    twin.damage = old.damage
    twin.sunk = old.sunk
    return twin


def _copy_standing(old: Standing) -> Standing:
    twin = Standing()
    twin.morale = old.morale
    twin.points = old.points
    return twin


def _copy_state(old: State) -> State:
    twin = State(old.scenario, old.layout)
    twin.phase = old.phase
    twin.turn = old.turn
    twin.placing = old.placing
    twin.paused = old.paused
    twin.deck = old.deck.copy()
    twin.card = old.card
    twin.acting = old.acting
    twin.guns = [_copy_gun(each) for each in old.guns]
    twin.boats = [_copy_boat(each) for each in old.boats]
    twin.fire = old.fire.copy()
    twin.damage = old.damage.copy()
    twin.standings = [_copy_standing(each) for each in old.standings]
    twin.verdict = old.verdict
    twin.weather = old.weather
    twin.items = old.items
    twin.notes = old.notes
    return twin


def _same_figure(a: Figure, b: Figure) -> bool:
    return (
        a.number == b.number
        and a.place == b.place
        and a.grenades == b.grenades
        and a.reload == b.reload
        and a.spent is b.spent
        and a.fuse == b.fuse
        and a.boat == b.boat
        and a.load == b.load
    )


def _same_unit(a: Unit, b: Unit) -> bool:
    return (
        a.status == b.status
        and a.lost == b.lost
        and a.left is b.left
        and a.active == b.active
        and a.actions == b.actions
        and a.fleeing == b.fleeing
        and a.in_line == b.in_line
        and a.facing == b.facing
        and len(a.figures) == len(b.figures)
        and all(_same_figure(each, b.figures[i]) for i, each in enumerate(a.figures))
    )
