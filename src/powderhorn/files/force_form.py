"""The shape of a force's file. What its words refer to is checked as it is read."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field, ValidationError

from powderhorn.files.forms import Form, Id, Text, Word, Words, fill, whole
from powderhorn.files.lists import Columns, Upgrade
from powderhorn.files.problems import FileError, Report
from powderhorn.files.reading import Data
from powderhorn.files.scenario_form import FORMAT, MOST_FIGURES
from powderhorn.files.words import plain_key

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


def plain_keys(data: object) -> Data:
    return {plain_key(str(key)): value for key, value in data.items()} if isinstance(data, dict) else {}


def fill_force(data: object, report: Report) -> ForceForm:
    """Problems of shape are left in the report, and the sound rest returned, so that its words are checked as well."""
    with suppress(FileError):
        return fill(ForceForm, data, report)
    top = plain_keys(data)
    if isinstance(units := top.get("units"), list):
        top["units"] = [_sound(ForceUnitForm, unit, profile="officer", figures=1) for unit in units[:MOST_UNITS]]
    if isinstance(upgrades := top.get("upgrades"), dict):
        top["upgrades"] = {key: _sound(Upgrade, upgrade) for key, upgrade in upgrades.items()}
    return ForceForm.model_validate(_sound(ForceForm, top, nation="british"))


def _sound(form: type[Form], data: object, **stand_ins: object) -> Data:
    """Those of its values that have the right shape. `stand_ins` take the place of any that it needs and lacks."""
    sound = dict(stand_ins)
    for key, value in plain_keys(data).items():
        with suppress(ValidationError):
            if key in form.model_fields and value is not None:
                form.model_validate({**stand_ins, key: value})
                sound[key] = value
    return sound
