"""The nations' lists: what each may field, with which upgrades, and what that costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import Field

from powderhorn.formats.forms import Among, Flag, Form, Name, Text, Word, Words, whole
from powderhorn.formats.rulebook.tables import DATA, Tables, bundled_tables
from powderhorn.formats.scenario.form import MOST_FIGURE_POINTS, Gear, Move, Traits, TroopsForm, Weapons
from powderhorn.formats.text.reading import Data, read_documents
from powderhorn.formats.validation import fill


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


@cache
def _profiles() -> Mapping[str, Tables]:
    profiles: Tables = bundled_tables()["profiles"]
    return profiles


def field_entry(entry: ListEntry, figures: int, upgrades: Sequence[str] | None = None) -> Fielded:
    """With no `upgrades` given, it has those that it comes with."""
    taken = [bundled_lists().upgrades[key] for key in (entry.comes_with if upgrades is None else upgrades)]
    unit: Tables = {"name": dict(entry.name), "profile": entry.profile, "figures": figures, **entry.columns()}
    return field_unit(unit, _profiles()[entry.profile], taken)


def field_unit(unit: Tables, profile: Tables, upgrades: Sequence[Upgrade]) -> Fielded:
    """`unit` is a scenario's unit, with its `figures`, before any upgrade; `profile` is its profile's columns.

    It is armed alike throughout: `troops.field_troops` sees to one that mixes weapons.
    """
    columns = {**profile, **{key: value for key, value in unit.items() if key in profile}}
    gear = list(unit.get("gear", []))
    for upgrade in upgrades:
        kept = [weapon for weapon in columns["weapons"] if weapon not in upgrade.replaces]
        columns["weapons"] = [*upgrade.weapons, *kept] if upgrade.replaces else [*kept, *upgrade.weapons]
        columns["traits"] = [*columns["traits"], *upgrade.traits]
        columns["move"] = columns["move"] if upgrade.move is None else upgrade.move
        gear += upgrade.gear
    columns |= {key: list(dict.fromkeys(columns[key])) for key in ("weapons", "traits")}
    columns["points"] = min(max(columns["points"] + sum(upgrade.cost for upgrade in upgrades), 0), MOST_FIGURE_POINTS)
    changed = {key: value for key, value in columns.items() if value != profile[key] or key in unit or key == "points"}
    return Fielded(
        unit={**unit, **changed, **({"gear": list(dict.fromkeys(gear))} if gear else {})},
        columns=columns,
        gun=next((upgrade.gun for upgrade in reversed(upgrades) if upgrade.gun), None),
        points=columns["points"] * unit["figures"] + sum(upgrade.unit_cost for upgrade in upgrades),
        unit_cost=sum(upgrade.unit_cost for upgrade in upgrades),
    )
