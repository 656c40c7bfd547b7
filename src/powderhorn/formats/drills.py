"""The shape of a drill: a scenario with loaded dice, a script, and what must come of it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from powderhorn.formats.forms import Form, Name, Names, Word, as_list, read_flag, read_number, whole
from powderhorn.formats.kinds import check_kind
from powderhorn.formats.order_form import ActionForm, JobForm, Jobs
from powderhorn.formats.problems import FileError, Report, Where
from powderhorn.formats.rulebook.tables import DATA
from powderhorn.formats.rulebook.words import id_meant, meaning, plain
from powderhorn.formats.scenario.checks import checked_scenario, read_form
from powderhorn.formats.scenario.form import ScenarioForm
from powderhorn.formats.text.decimal_commas import fitted
from powderhorn.formats.text.reading import Document, read_documents
from powderhorn.model.dice import PURPOSES, PURPOSES_OF_GOALS
from powderhorn.model.rulebook import COVERS, REACTIONS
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
    if type(value) in (int, float) or (isinstance(value, str) and value.isdecimal()):  # too long a number stays a text
        read_number(value, -_LARGEST, _LARGEST)
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        return read_flag(value)
    with suppress(ValueError):
        number = read_number(value)
        return int(number) if number.is_integer() else number
    return value


_LOADED = (*PURPOSES, *PURPOSES_OF_GOALS)


class DrillStepForm(Form):
    card: Name | None = None
    turn: Word | None = None
    unit: Name | None = None
    do: Jobs | None = None
    refused: ActionForm | None = None
    dice: LoadedDice | None = None
    expect: dict[str, Annotated[object, BeforeValidator(_read_expected)]] | None = None

    @field_validator("expect", mode="before")
    @classmethod
    def _points(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: fitted(value, 2) if str(key).lower().endswith(".at") else value for key, value in data.items()}

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        given = [key for key, value in self if value is not None]
        if given != ["unit", "do"] and (len(given) != 1 or given[0] in ("unit", "do")):
            raise ValueError(_("takes steps that are each one of: card, turn, unit with do, refused, dice, expect"))
        return self


class DrillForm(ScenarioForm):
    rules: Names = Field(default_factory=list)
    dice: LoadedDice = Field(default_factory=dict)
    script: list[DrillStepForm]


@dataclass
class Drill:
    form: DrillForm
    scenario: Scenario
    report: Report


def build_drill(document: Document) -> Drill:
    report = document.report
    check_kind(document, "drill")
    form = read_form(DrillForm, document)
    script = _Script(form, report)
    form.dice = script.dice(form.dice, ("dice",))
    for i, step in enumerate(form.script):
        script.check(step, ("script", i))
    scenario = checked_scenario(form, report, drill=True)
    report.stop_if_any()
    for step in form.script:
        script.respell(step, scenario)
    return Drill(form, scenario, report)


def load_drills(path: Path) -> list[Drill]:
    """Raises FileError, with the problems of them all."""
    drills, problems = [], []
    for document in read_documents(path):
        try:
            drills.append(build_drill(document))
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(problems)
    return drills


class _Script:
    """Puts a script's words as the rulebook spells them, and its ids as the scenario does."""

    def __init__(self, form: DrillForm, report: Report) -> None:
        self.report = report
        self.sides = [side.id for side in form.sides]
        self.rollers = [thing.id for side in form.sides for thing in side.units] + [b.id for b in form.buildings]
        self.ids = {*self.sides, *self.rollers, *(gun.id for gun in form.guns), *(boat.id for boat in form.boats)}

    def check(self, step: DrillStepForm, where: Where) -> None:
        if step.dice is not None:
            step.dice = self.dice(step.dice, (*where, "dice"))
        step.card = step.card and meaning(step.card, ["event"])
        if step.card is not None and len(step.card.split()) < 2 and self.sides and step.card != "event":
            cause = _("A card is a side and a troop type, like '{side} regular'.", side=self.sides[0])
            self.report.add((*where, "card"), cause)
        if step.turn is not None:
            step.turn = meaning(step.turn, ["next"])
            self.report.known((*where, "turn"), step.turn, ["next"])
        if step.expect is not None:
            step.expect = self._expected(step.expect, (*where, "expect"))

    def dice(self, typed: dict[str, list[int]], where: Where) -> dict[str, list[int]]:
        dice: dict[str, list[int]] = {}
        for key, faces in typed.items():
            owner, dot, purpose = (part.strip() for part in key.rpartition("."))
            owner, purpose = id_meant(owner, self.rollers), meaning(purpose, _LOADED)
            marker = any(re.fullmatch(rf"{re.escape(side)}-marker-\d+", owner) for side in self.sides)
            if purpose not in _LOADED or (owner and owner not in self.rollers and not marker):
                if not owner or not self.report.doubtful(("sides",)):
                    known = [*_LOADED, *(f"{name}.{purpose}" for name in self.rollers if purpose in PURPOSES)]
                    self.report.unknown_key((*where, key), known)
            if not faces:
                self.report.add((*where, key), _("'{key}' needs at least one die.", key=key))
            if owner + dot + purpose in dice:
                self.report.twice((*where, key))
            dice[owner + dot + purpose] = faces
        return dice

    def _expected(self, typed: dict[str, object], where: Where) -> dict[str, object]:
        expected: dict[str, object] = {}
        for raw, value in typed.items():
            parts = re.split(r" (spots|cover from|range to) ", " ".join(raw.split()), maxsplit=1, flags=re.IGNORECASE)
            key = " ".join(part.lower() if i == 1 else self._path(part) for i, part in enumerate(parts))
            words = COVERS if " cover from " in key else REACTIONS if key.endswith(".reaction") else None
            if key in expected:
                self.report.twice((*where, raw))
            expected[key] = meaning(value, words) if words and isinstance(value, str) else value
            if words and value is False:
                expected[key] = "none"
        return expected

    def _path(self, typed: str) -> str:
        """An id, and what follows it: `watch`, `watch.2` or `watch.needs.hit`."""
        owner, *rest = typed.split(".")
        return ".".join([id_meant(owner.strip(), self.ids), *(meaning(plain(part), PURPOSES) for part in rest)])

    def respell(self, step: DrillStepForm, scenario: Scenario) -> None:
        book = scenario.book
        self.ids.update(spec.id for spec in scenario.units)
        if step.card is not None and step.card != "event":
            step.card = self._card(step.card, [*book.troop_types, "forward", "morale"])
        for action in filter(None, [step, step.refused]):
            assert isinstance(action, (DrillStepForm, ActionForm))
            action.unit = action.unit and self._path(action.unit)
            for job in action.do or []:
                self._job(job, [*book.weapons, "canister"])

    def _job(self, job: JobForm, weapons: list[str]) -> None:
        for key, value in job:
            if isinstance(value, str):
                setattr(job, key, meaning(value, weapons) if key == "weapon" else self._path(value))

    def _card(self, typed: str, kinds: list[str]) -> str:
        """A side's id and a troop type's name may each be several words."""
        for gap in re.finditer(r"\s+", typed):
            side, kind = id_meant(typed[: gap.start()], self.sides), meaning(typed[gap.end() :], kinds)
            if side in self.sides and kind in kinds:
                return f"{side} {kind}"
        side, kind = typed.rsplit(maxsplit=1)
        return f"{id_meant(side, self.sides)} {kind}"
