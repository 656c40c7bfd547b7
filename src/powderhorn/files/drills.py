"""The shape of a drill: a scenario with loaded dice, a script, and what must come of it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from powderhorn.files.forms import Form, Name, Word, as_list, fill, whole
from powderhorn.files.order_form import ActionForm, Jobs
from powderhorn.files.problems import Report, Where
from powderhorn.files.reading import Document, read_documents
from powderhorn.files.scenario_form import ScenarioForm
from powderhorn.files.scenarios import build_scenario
from powderhorn.model.dice import PURPOSES
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _

LoadedDice = dict[str, Annotated[list[Annotated[int, whole(1, 6)]], BeforeValidator(as_list)]]


class StepForm(Form):
    card: Name | None = None
    turn: Word | None = None
    unit: Name | None = None
    do: Jobs | None = None
    refused: ActionForm | None = None
    dice: LoadedDice | None = None
    expect: dict[str, object] | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        given = [key for key, value in self if value is not None]
        if given != ["unit", "do"] and (len(given) != 1 or given[0] in ("unit", "do")):
            raise ValueError(_("takes steps that are each one of: card, turn, unit with do, refused, dice, expect"))
        return self


class DrillForm(ScenarioForm):
    rules: Annotated[list[Annotated[str, BeforeValidator(str)]], BeforeValidator(as_list)] = Field(default_factory=list)
    dice: LoadedDice = Field(default_factory=dict)
    script: list[StepForm]


@dataclass
class Drill:
    form: DrillForm
    scenario: Scenario
    report: Report


def is_drill(document: Document) -> bool:
    return isinstance(document.data, dict) and "script" in document.data


def build_drill(document: Document) -> Drill:
    report = document.report
    form = fill(DrillForm, document.data, report)
    scenario = build_scenario(form, report)
    _check_dice(form.dice, ("dice",), scenario, report)
    for i, step in enumerate(form.script):
        _check_dice(step.dice or {}, ("script", i, "dice"), scenario, report)
        if step.turn is not None:
            report.known(("script", i, "turn"), step.turn, ["next"])
    report.stop_if_any()
    return Drill(form, scenario, report)


def load_drills(path: Path) -> list[Drill]:
    return [build_drill(document) for document in read_documents(path)]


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
