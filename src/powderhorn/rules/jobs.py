"""2.5: what a job is, and how a unit's figures are shared among the jobs of one action."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from powderhorn.model.errors import Refusal
from powderhorn.model.events import Step
from powderhorn.model.state import Figure, State, Unit, is_among
from powderhorn.model.table import Place
from powderhorn.model.tidying import loosely_typed, tidy
from powderhorn.rules.facts import Facts
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.firing_room import FiringRoom

# The stages of an action. Tests for losses come after everything but the charge.
FIRE: Final = 0
WORK: Final = 1
MOVE: Final = 2
CARRY: Final = 3
CHARGE: Final = 4


class Task:
    """A job that has been checked, with the figures that will do it."""

    def __init__(self, stage: int, unit: Unit, figures: list[Figure]) -> None:
        self.stage = stage
        self.unit = unit
        self.figures = figures
        self.fallen: tuple[int, ...] = ()  # the numbers of those killed earlier in the action
        self.lifts: list[Place] = []  # the bases that it takes up...
        self.claims: list[Place] = []  # ...and the ground that it needs for them
        self.ends: dict[int, Place | None] = {}  # where each mover ends, for cohesion; None if not on land

    def perform(self, play: Play, shocks: Shocks) -> None:
        raise NotImplementedError

    def steps(self) -> list[Step]:
        """The paths that it will take. Figure 0 is a gun or a boat."""
        return []

    def survivors(self) -> list[Figure]:
        """Its figures, less any that the unit's own grenade has just killed."""
        return [figure for figure in self.figures if figure in self.unit.figures]

    def goes_on(self, state: State) -> bool:
        """Notes who has fallen. False if the rest can't do the job."""
        self.fallen = tuple([figure.number for figure in self.figures if figure not in self.unit.figures])
        return self.can_be_done(state, len(self.figures) - len(self.fallen))

    def can_be_done(self, state: State, hands: int) -> bool:
        return hands > 0

    def numbers(self) -> tuple[int, ...]:
        return tuple([figure.number for figure in self.figures if figure.number not in self.fallen])


@loosely_typed
@dataclass(frozen=True)
class Job:
    """What some figures do in an action. Without `figures`, it goes to every figure that is able.

    A new job is a class like this one, a place in `referee/orders.py`, and its words in `wording/jobs.py`.
    """

    figures: tuple[int, ...] | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        tidy(self.__dict__)

    @classmethod
    def words(cls) -> dict[str, dict[str, bool]]:
        """The words that it is written by, each with the fields that the word itself fixes."""
        return {cls.__name__.lower(): {}}

    def word(self) -> str:
        spelt = type(self).words().items()
        return next(word for word, fixed in spelt if all(getattr(self, key) == fixed[key] for key in fixed))

    def subject(self) -> str:
        """The id of what it is aimed at or done to, if anything."""
        return next(
            (str(name) for key in ("target", "building", "boat", "gun", "item") if (name := getattr(self, key, None))),
            "",
        )

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> "list[Job]":
        """For menus and bots: those worth trying that need neither an enemy nor a destination."""
        return []

    @staticmethod
    def offers_against(unit: Unit, enemy: Unit, facts: Facts) -> "list[Job]":
        return []

    def check_targets(self, state: State) -> None:
        """Raises InputError for an unknown id. Fields called gun, boat, building and item need no looking up here."""

    def check(self, action: "ActionCheck") -> list[Task]:
        """Raises Refusal, and changes nothing but the `action`."""
        raise NotImplementedError


@loosely_typed
@dataclass(frozen=True)
class Wait(Job):
    def check(self, action: "ActionCheck") -> list[Task]:
        return []


class ActionCheck:
    """The figures, openings, guns and boats that an action has not yet used."""

    def __init__(self, facts: Facts, unit: Unit, jobs: tuple[Job, ...] = ()) -> None:
        self.facts = facts
        self.state = facts.state
        self.unit = unit
        self.jobs = jobs
        self.named: tuple[int, ...] | None = None  # the figures that the job being checked names
        self.free = unit.figures.copy()
        self.room = FiringRoom()
        self.things: list[str] = []
        self.counted: dict[str, int] = {}
        for job in jobs:
            for number in job.figures or ():
                figure = unit.figure(number)
                if figure is None:
                    raise Refusal("2.5", "figure_lost", figure=f"{unit.id}.{number}")
                if figure not in self.free:
                    raise Refusal("2.5", "two_jobs", figure=figure.id)
                self.free.remove(figure)

    def offered(self) -> list[Figure]:
        """The figures that the job names, in its order, or else all that are free."""
        named = [self.unit.figure(number) for number in self.named or ()]
        figures = self.free.copy() if self.named is None else [figure for figure in named if figure is not None]
        if not figures:
            raise Refusal("2.5", "nobody_free", unit=self.unit.id)
        return figures

    def take(self, why_not: Callable[[Figure], Refusal | None], most: int = -1, rule: str = "2.5") -> list[Figure]:
        """Every figure that is able, by number, up to the `most` that `rule` admits."""
        taken: list[Figure] = []
        refusals: list[Refusal] = []
        for figure in sorted(self.offered(), key=lambda f: f.number):
            full = len(taken) == most
            refusal = Refusal(rule, "too_many", count=most) if full else why_not(figure)
            if refusal is None:
                taken.append(figure)
            elif self.named is not None:
                raise refusal
            else:
                refusals.append(refusal)
        if not taken:
            refusals = [refusal for refusal in refusals if refusal.rule != "6.10"] or refusals  # of those armed for it
            whys = [refusal.why for refusal in refusals]
            raise min(refusals, key=lambda r: (-whys.count(r.why), float(r.facts.get("inches", 0.0))))  # the nearest
        self.use(taken)
        return taken

    def use(self, figures: list[Figure]) -> None:
        self.free = [figure for figure in self.free if not is_among(figure, figures)]

    def handle(self, thing: str, rule: str) -> None:
        """A gun or a boat does one thing in an action."""
        if thing in self.things:
            raise Refusal(rule, "gun_busy", subject=thing)
        self.things.append(thing)

    def left_of(self, thing: str, wanted: int) -> int:
        """How many more of a pile (markers, seats) this action may take."""
        return wanted - self.counted.get(thing, 0)

    def count(self, thing: str, taken: int) -> None:
        self.counted[thing] = self.counted.get(thing, 0) + taken
