"""The shape of a force's file. What its words refer to is checked as it is read."""

from typing import Annotated

from pydantic import Field

from powderhorn.formats.force.lists import Columns, Upgrade
from powderhorn.formats.forms import Form, Id, Text, Word, Words, whole
from powderhorn.formats.scenario.form import FORMAT, MOST_FIGURES

MOST_UNITS = 200


class ForceUnitForm(Columns):
    id: Id | None = None
    name: Text | None = None
    profile: Word
    figures: Annotated[int, whole(1, MOST_FIGURES)] | None = None
    gear: Words | None = None
    upgrades: Words | None = None


class ForceForm(Form):
    format: Annotated[int, whole(1, 1000)] = FORMAT
    name: Text | None = None
    nation: Word
    limit: Annotated[int, whole(1, 1_000_000)] | None = None
    profiles: dict[str, object] | None = None
    upgrades: dict[str, Upgrade] | None = None
    units: list[ForceUnitForm] = Field(default_factory=list)
