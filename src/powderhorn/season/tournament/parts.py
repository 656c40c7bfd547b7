"""What a tournament stores: its scoring, its battles, its entrants and its rounds."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from powderhorn.formats.text.reading import Data
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import Count, Stored, Texts

MOST_ENTRANTS, MOST_IN_ALL_PLAY_ALL = 1000, 64
MOST_SWISS_ROUNDS = 20
MOST_NAME_LETTERS = 60
Worth = Annotated[int, Field(ge=0, le=100)]


class Scoring(Stored):
    """The defaults are those that a convention used."""

    objective: Worth = 3
    plot: Worth = 2
    denial: Worth = 1  # if the enemy fails at his objective
    win: Worth = 0
    draw: Worth = 0

    @property
    def bye(self) -> int:
        """As for a game that is won with no side plot. A walkover is worth the same."""
        return self.objective + self.denial + self.win

    def parts(self, sheet: ResultSheet, side: str) -> dict[str, int]:
        """The points that it earned, by the names of the fields above."""
        if sheet.resigned and sheet.winner != side:
            return {}  # or a side plot that is safe so far could be made sure of
        own, enemy = sheet.side(side), sheet.enemy_of(side)
        earned = {"objective": own.objective, "plot": own.plot, "denial": not enemy.objective}
        earned |= {"win": sheet.winner == side, "draw": sheet.winner is None}
        return {key: worth for key, worth in self if worth and earned[key]}

    def points(self, sheet: ResultSheet, side: str) -> int:
        return sum(self.parts(sheet, side).values())


class Battle(Stored):
    name: Texts
    sides: tuple[str, str]  # their ids
    side_names: tuple[Texts, Texts]
    scenario: Data


class HandedIn(Stored):
    """A force, and the verdict on it when it was handed in."""

    force: Data
    name: Texts
    points: Count
    faults: Texts  # why it is not legal, a reason to a line
    allowed: bool = False  # by the organiser, in spite of them

    @property
    def is_legal(self) -> bool:
        return not any(self.faults.values())

    @property
    def is_admitted(self) -> bool:
        return self.is_legal or self.allowed


class Entrant(Stored):
    name: Annotated[str, Field(min_length=1, max_length=MOST_NAME_LETTERS)]
    handed_in: HandedIn | None = None
    dropped: bool = False


class Pairing(Stored):
    entrants: tuple[str, str]  # in the order of the battle's sides
    sheet: ResultSheet | None = None
    absent: list[str] = Field(default_factory=list)  # the other has a walkover

    @property
    def is_settled(self) -> bool:
        return bool(self.sheet or self.absent)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not set(self.absent) <= set(self.entrants) or (self.sheet and self.absent):
            raise ValueError("who is absent")
        return self


class Round(Stored):
    battle: Count  # its place among the tournament's
    pairings: list[Pairing]
    byes: list[str]

    @property
    def entrants(self) -> Sequence[str]:
        return [*(key for pairing in self.pairings for key in pairing.entrants), *self.byes]

    @property
    def is_settled(self) -> bool:
        return all(pairing.is_settled for pairing in self.pairings)
