"""What players say to the companion, and what it asks of them."""

from dataclasses import dataclass
from typing import Literal

from powderhorn.model.dice import Roll
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.things import NamedPlace


@dataclass(frozen=True)
class PlayerStep:
    """One thing done, with what the players have measured. Whatever is None gets its likeliest answer."""

    kind: str  # next, finish, correct, shelter, test, skip, a job's word, or the kind of what is due
    unit: str = ""
    target: str | None = None
    weapon: str | None = None
    count: int | None = None
    inches: float | None = None
    cover: str | None = None
    facts: tuple[str, ...] | None = None
    caught: dict[str, int] | None = None
    cause: str | None = None  # of a test; for a correction, the counter
    change: int = 0
    frontage: int | None = None
    due: int | None = None  # 0 if it settles what is due
    dice: tuple[int, ...] | None = None  # the players' own
    private: bool = False  # begun from a side's own screen, where its secrets open more ways off the table


@dataclass(frozen=True)
class Due:
    """What the referee has stopped at. `subject` is a unit, or else a side, a building or a boat."""

    kind: Literal[
        "action",
        "test",
        "round",
        "blast",
        "ball",
        "wreck",
        "sunk",
        "spread",
        "reserve",
        "choose",
        "deploy",
        "count",
        "private",
        "trigger",
        "event",
        "wound",
        "end",
        "centre",
    ]
    subject: str
    target: str = ""
    cause: str = ""
    number: int = 0


@dataclass(frozen=True)
class Remark:
    """For the log, where the referee has no event: mostly something that the players have said or done."""

    what: str
    subject: str = ""
    detail: str = ""
    value: int = 0
    rolls: tuple[Roll, ...] = ()


@dataclass(frozen=True)
class Topic:
    """What a question or a counter of the goals is about.

    `what` is present, seen, held, visited or figure, of the table now; or order, move or wait, of the turn gone by;
    or, for a counter, tallied or scored. `names` are units, an object or a goal, and `number` is a square or a side.
    """

    what: str
    condition: Condition | None = None
    place: NamedPlace | None = None
    names: tuple[str, ...] = ()
    number: int = 0


@dataclass(frozen=True)
class Question:
    """`key` names a field of the step; or, for a `fact` or who is `caught`, what is in that field."""

    kind: Literal["choice", "count", "inches", "fact", "caught"]
    key: str
    answer: str | float
    least: float = 0.0
    most: float = 0.0
    options: tuple[str, ...] = ()
    places: tuple[NamedPlace, ...] = ()  # that the options stand for, if they do
    topic: Topic | None = None


class OutOfOrder(Exception):
    """Something else is due first."""


class Answers:
    """Reads the answers in a step. It notes what the `newest` is asked, and holds it to the limits if `strict`."""

    def __init__(self, newest: PlayerStep | None, strict: bool) -> None:
        self.newest = newest
        self.strict = strict
        self.step = PlayerStep("")
        self.questions: dict[str, Question] = {}

    def _note(self, question: Question) -> None:
        if self.step is self.newest:
            self.questions[question.key] = question

    @property
    def _exact(self) -> bool:
        return self.strict and self.step is self.newest

    def choice(self, key: str, options: list[str], usual: str | None = None) -> str:
        given: str | None = getattr(self.step, key)
        if given is not None and given not in options and self._exact:
            raise InputError(key, given, options)
        answer = given if given is not None and given in options else options[0] if usual is None else usual
        self._note(Question("choice", key, answer, options=tuple(options)))
        return answer

    def place(self, key: str, places: list[NamedPlace]) -> NamedPlace:
        named: dict[str, NamedPlace] = {}
        for place in places:
            name = place.id or place.edge
            named[name if named.get(name, place).span == place.span else f"{name}:{place.span}"] = place
        answer = self.choice(key, list(named))
        self._note(Question("choice", key, answer, options=tuple(named), places=tuple(named.values())))
        return named[answer]

    def _number(self, given: int | None, least: int, most: int, usual: int) -> int:
        if given is not None and self._exact:
            if given > most:
                raise Refusal("2.5", "too_many", count=most)
            if given < least:
                raise InputError("count", str(given), [])
        return usual if given is None else max(least, min(most, given))

    def count(self, key: str, least: int, most: int, usual: int) -> int:
        answer = self._number(getattr(self.step, key), least, most, usual)
        self._note(Question("count", key, answer, least, most))
        return answer

    def caught(self, name: str, most: int, usual: int, topic: Topic | None = None) -> int:
        given = self.step.caught
        answer = self._number(None if given is None else given.get(name, 0), 0, most, usual)
        self._note(Question("caught", name, answer, 0.0, most, topic=topic))
        return answer

    def inches(self, most: float) -> float:
        given = self.step.inches
        answer = min(8.0, most / 2.0) if given is None else given if self._exact else min(given, most)
        self._note(Question("inches", "inches", answer, 0.0, most))
        return answer

    def ticked(self, key: str, usual: bool = False) -> bool:
        answer = usual if self.step.facts is None else key in self.step.facts
        self._note(Question("fact", key, int(answer)))
        return answer
