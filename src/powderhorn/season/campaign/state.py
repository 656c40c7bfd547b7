"""How a campaign stands. Each stage keeps both armies as they were, so no later rule changes the past."""

from typing import Annotated, Literal

from pydantic import Field

from powderhorn.formats.text.reading import Data
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import Count, Stored, Texts

Scar = Literal["lame", "one_eye", "stiff_arm", "weak_chest", "marked_face"]
Muster = dict[str, Count]  # figures, by their unit's id


class Officer(Stored):
    name: Texts
    is_successor: bool = False
    experience: Count = 0
    earned: Count = 0  # talents that his experience has brought
    talents: list[str] = Field(default_factory=list)
    offers: list[str] = Field(default_factory=list)  # he is due one of these
    scars: list[Scar] = Field(default_factory=list)
    history: list[Texts] = Field(default_factory=list)


class Troops(Stored):
    """A unit of the pool."""

    fit: Count
    wounded: Count = 0  # they miss one battle
    bought: Count = 0  # of the fit, since the last battle
    officer: Officer | None = None


class Army(Stored):
    purse: Annotated[int, Field(ge=0, le=100_000_000)]
    points: Count = 0
    units: dict[str, Troops]
    fallen: list[Officer] = Field(default_factory=list)
    allowance: Count = 0
    muster: Muster | None = None


class Line(Stored):
    side: str | None  # that it is about
    text: Texts


class Stage(Stored):
    """One battle, from its muster to its aftermath; or the ending."""

    at: str  # the battle's or the ending's id
    armies: dict[str, Army]
    scenario: Data | None = None  # with both musters in it, for as long as it may be given a result
    fielded: dict[str, str] = Field(default_factory=dict)  # each unit's id in the battle, by its id in the pool
    sheet: ResultSheet | None = None
    winner: str | None = None
    aftermath: list[Line] = Field(default_factory=list)
    told: Texts = Field(default_factory=dict)  # by the route that was taken

    @property
    def is_mustered(self) -> bool:
        return all(army.muster is not None for army in self.armies.values())

    @property
    def leader(self) -> str | None:
        behind, ahead = sorted(self.armies, key=lambda side: self.armies[side].points)
        return ahead if self.armies[ahead].points > self.armies[behind].points else None
