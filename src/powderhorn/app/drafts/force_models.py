"""What the force builder sends, and what it is told."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from powderhorn.app.drafts.officers import OfficerChoices
from powderhorn.app.results import Words
from powderhorn.formats.forms import Form
from powderhorn.formats.text.reading import Data


class RosterForm(Form):
    """A force's file, as data."""

    force: Data


class EnlistingForm(RosterForm):
    """`side` is the place of one of the scenario's sides."""

    scenario: Data
    side: Annotated[int, Field(ge=0, le=1)]


class EnlistedForce(TypedDict):
    scenario: Data
    notes: list[str]  # what else had to change


class OfferedUnit(TypedDict):
    name: str
    rare: bool
    officer: bool
    figures: int
    points: int
    kit: str
    unit: Data  # as the force's file would have it


class OfferedNation(TypedDict):
    name: str
    entries: list[OfferedUnit]


class OfferedProfile(TypedDict):
    name: str
    columns: Data


class OfferedLists(TypedDict):
    nations: dict[str, OfferedNation]
    upgrades: dict[str, Data]
    profiles: dict[str, OfferedProfile]
    figures: int
    names: dict[str, str]
    choices: dict[str, Words]
    officers: OfficerChoices


class RosterUpgrade(TypedDict):
    key: str
    name: str
    cost: str
    offered: bool
    gives: str
    forSome: bool  # whether only some of the unit's figures may take it


class RosterUnit(TypedDict):
    name: str
    profile: str
    card: str
    each: int  # points for a figure
    points: int
    officer: bool
    stats: list[tuple[str, str]]
    kit: str
    traits: str
    upgrades: list[RosterUpgrade]


class RosterCard(TypedDict):
    name: str
    actions: tuple[int, ...]
    units: str


class RosterWarning(TypedDict):
    unit: int | None
    text: str
    rule: str | None


class Roster(TypedDict):
    name: str
    nation: str
    points: int
    strength: int  # as measured
    limit: int | None
    size: str
    units: list[RosterUnit]
    profiles: list[str]
    cards: list[RosterCard]
    warnings: list[RosterWarning]
    whyIllegal: list[str]  # empty if it is legal by the lists
