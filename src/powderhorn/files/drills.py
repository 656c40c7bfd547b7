"""The shape of a drill: a scenario with loaded dice, a script, and what must come of it."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from powderhorn.files.forms import Form, Name, Word, as_list, fill, read_flag, read_name, read_number, whole
from powderhorn.files.order_form import ActionForm, Jobs
from powderhorn.files.problems import Report, Where
from powderhorn.files.reading import Document, read_documents
from powderhorn.files.rulebook import DATA
from powderhorn.files.scenario_form import ScenarioForm
from powderhorn.files.scenarios import build_scenario, check_kind
from powderhorn.model.dice import PURPOSES
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _

_LARGEST = 1e6

BUNDLED_DRILLS = DATA / "drills"

LoadedDice = dict[str, Annotated[list[Annotated[int, whole(1, 6)]], BeforeValidator(as_list)]]


def _read_expected(value: object) -> object:
    """`no` and `4+` are read as they are elsewhere; other words stand."""
    if isinstance(value, list):
        return [_read_expected(item) for item in value]
    if isinstance(value, dict):
        raise ValueError(_("must be one value or a list. Write each key in full, like 'unit.figures'"))
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        read_number(value, -_LARGEST, _LARGEST)
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        return read_flag(value)
    with suppress(ValueError):
        number = read_number(value)
        return int(number) if number.is_integer() else number
    return value


class StepForm(Form):
    card: Name | None = None
    turn: Word | None = None
    unit: Name | None = None
    do: Jobs | None = None
    refused: ActionForm | None = None
    dice: LoadedDice | None = None
    expect: dict[str, Annotated[object, BeforeValidator(_read_expected)]] | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        given = [key for key, value in self if value is not None]
        if given != ["unit", "do"] and (len(given) != 1 or given[0] in ("unit", "do")):
            raise ValueError(_("takes steps that are each one of: card, turn, unit with do, refused, dice, expect"))
        return self


class DrillForm(ScenarioForm):
    rules: Annotated[list[Annotated[str, BeforeValidator(read_name)]], BeforeValidator(as_list)] = Field(
        default_factory=list
    )
    dice: LoadedDice = Field(default_factory=dict)
    script: list[StepForm]


@dataclass
class Drill:
    form: DrillForm
    scenario: Scenario
    report: Report


def is_drill(document: Document) -> bool:
    return isinstance(document.data, dict) and "script" in [str(key).lower() for key in document.data]


def build_drill(document: Document) -> Drill:
    report = document.report
    check_kind(document, drill=True)
    form = fill(DrillForm, document.data, report)
    scenario = build_scenario(form, report, drill=True)
    _check_dice(form.dice, ("dice",), scenario, report)
    for i, step in enumerate(form.script):
        _check_dice(step.dice or {}, ("script", i, "dice"), scenario, report)
        if step.card is not None:
            step.card = _card(step.card, ("script", i, "card"), scenario, report)
        if step.turn is not None:
            report.known(("script", i, "turn"), step.turn, ["next"])
    report.stop_if_any()
    return Drill(form, scenario, report)


def load_drills(path: Path) -> list[Drill]:
    return [build_drill(document) for document in read_documents(path)]


def _card(typed: str, where: Where, scenario: Scenario, report: Report) -> str:
    """With the side's id spelt as the scenario has it."""
    side, _space, kind = typed.rpartition(" ")
    if not side:
        report.add(where, _("A card is a side and a troop type, like '{side} regular'.", side=scenario.sides[0].id))
    ids = [known.id for known in scenario.sides]
    alike = [known for known in ids if known.lower() == side.strip().lower()]
    return f"{alike[0]} {kind}" if len(alike) == 1 else typed


def _check_dice(dice: dict[str, list[int]], where: Where, scenario: Scenario, report: Report) -> None:
    owners = [spec.id for spec in scenario.units] + [building.id for building in scenario.table.buildings]
    for key, faces in dice.items():
        owner, _dot, purpose = key.rpartition(".")
        if purpose not in PURPOSES or (owner and owner not in owners):
            report.unknown_key(
                (*where, key), [*PURPOSES, *(f"{name}.{purpose}" for name in owners if purpose in PURPOSES)]
            )
        if not faces:
            report.add((*where, key), _("'{key}' needs at least one die.", key=key))
