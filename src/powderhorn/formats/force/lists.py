"""The nations' lists: what each may field, with which upgrades, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import Field

from powderhorn.formats.forms import Among, Flag, Form, Name, Text, Word, Words, whole
from powderhorn.formats.rulebook.tables import DATA, Tables
from powderhorn.formats.scenario.form import MOST_FIGURE_POINTS, Gear, Move, Traits, TroopsForm, Weapons
from powderhorn.formats.text.reading import Data, read_documents
from powderhorn.formats.validation import fill

KIT = ("weapons", "traits", "gear")  # the lists that an upgrade adds to


class Upgrade(Form):
    name: Text | None = None
    cost: Annotated[int, whole(-100, 100)] = 0  # for each figure
    unit_cost: Annotated[int, whole(0, MOST_FIGURE_POINTS)] = 0  # once
    weapons: Weapons = Field(default_factory=list)
    replaces: Weapons = Field(default_factory=list)
    traits: Traits = Field(default_factory=list)
    gear: Gear = Field(default_factory=list)
    move: Move | None = None
    gun: Annotated[Word, Among("artillery")] | None = None

    def is_of_weapons_alone(self) -> bool:
        """Only such a one can be for some of a unit's figures (6.10)."""
        return not (self.traits or self.gear or self.gun or self.unit_cost) and self.move is None

    def undoes(self, other: "Upgrade") -> bool:
        return bool(self.gun and other.gun) or not set(other.weapons).isdisjoint(self.replaces)


class ListedUpgrade(Upgrade):
    rule: Name
    aliases: Words = Field(default_factory=list)


class ListEntry(TroopsForm):
    name: dict[str, str]
    rare: Flag = False
    usual_size: tuple[int, int]  # in figures, from least to most
    upgrades: Words = Field(default_factory=list)
    comes_with: Words = Field(default_factory=list)


class Nation(Form):
    name: dict[str, str]
    aliases: Words = Field(default_factory=list)
    entries: dict[str, ListEntry]


class Lists(Form):
    sizes: tuple[int, int]
    crews: tuple[int, int]
    upgrades: dict[str, ListedUpgrade]
    nations: dict[str, Nation]


@dataclass(frozen=True)
class Fielded:
    """A unit with its upgrades."""

    unit: Data  # a scenario's unit, but for its id. Its `points` are for one figure
    columns: Tables  # every column, whether the profile's or not
    gun: str | None  # the kind of artillery that it works
    points: int  # for all of its figures, and its gun
    unit_cost: int = 0  # the part of that which is paid once


@cache
def bundled_lists() -> Lists:
    document = read_documents(DATA / "lists.yaml")[0]
    return fill(Lists, document.data, document.report)


def upgraded(columns: Tables, upgrades: Sequence[Upgrade]) -> Tables:
    """A figure's columns and `gear`, with what the upgrades give. Its points are left to `points.py`."""
    columns = {"gear": [], **columns}
    for upgrade in upgrades:
        kept = [weapon for weapon in columns["weapons"] if weapon not in upgrade.replaces]
        columns["weapons"] = [*upgrade.weapons, *kept] if upgrade.replaces else [*kept, *upgrade.weapons]
        columns["traits"] = [*columns["traits"], *upgrade.traits]
        columns["gear"] = [*columns["gear"], *upgrade.gear]
        columns["move"] = columns["move"] if upgrade.move is None else upgrade.move
    return columns | {key: list(dict.fromkeys(columns[key])) for key in KIT}


def armings(fielded: Fielded) -> list[Tables]:
    """The `figures`, `weapons` and `points` of each lot of its figures that has any."""
    unit: Tables = fielded.unit
    mixed: list[Tables] = unit.get("mixed", [])
    rest = unit["figures"] - sum(each["figures"] for each in mixed)
    return [fielded.columns | {"figures": rest}] * bool(rest) + mixed
