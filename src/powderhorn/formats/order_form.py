"""Jobs as drills and the HTTP API write them: `{shoot: foe, weapon: thrown, figures: [1]}`."""

from dataclasses import MISSING, fields
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import BeforeValidator, PlainValidator, create_model, model_validator

from powderhorn.formats.forms import (
    Flag,
    Form,
    Level,
    Name,
    Number,
    Spot,
    Spots,
    Word,
    as_list,
    read_flag,
    read_name,
    whole,
)
from powderhorn.formats.text.reading import Data
from powderhorn.referee import orders
from powderhorn.wording.language import _


def _read_flag_or_name(value: object) -> bool | str:
    try:
        return read_flag(value)
    except ValueError:
        return read_name(value)


FlagOrName = Annotated[bool | str, PlainValidator(_read_flag_or_name)]
Numeral = Annotated[int, whole(1, 2000)]


# What each field of a job holds, when it is written under its own name.
_KEYS: dict[str, object] = {
    **{"level": Level, "line": Number, "facing": Number, "to": Spot, "throw": FlagOrName},
    **{"weapon": Word, "gun": Name, "section": Numeral, "bearers": Numeral},
}


class _Spelling:
    """One word for a job. The job's first field is the word's value, and the rest are keys beside it."""

    def __init__(self, kind: type[orders.Job], fixed: dict[str, bool]) -> None:
        self.kind, self.fixed = kind, fixed
        own = [field for field in fields(kind) if not field.kw_only and field.name not in fixed]
        self.first = own[0].name if own else None
        self.keys = [field.name for field in own[1:]]
        self.required = [field.name for field in own[1:] if field.default is MISSING]
        self.flags = [field.name for field in own if field.default is False]
        named = Spots if self.first == "to" else Name
        self.holds: object = Flag if not own else named if own[0].default is MISSING else FlagOrName


SPELLINGS = {word: _Spelling(kind, fixed) for kind in orders.JOBS for word, fixed in kind.words().items()}


class _JobForm(Form):
    figures: Annotated[list[Numeral], BeforeValidator(as_list)] | None = None

    def _given(self) -> dict[str, object]:
        return {key: value for key, value in self if value is not None and value is not False and key != "figures"}

    @model_validator(mode="after")
    def _one_job(self) -> Self:
        given = self._given()
        words = [key for key in given if key in SPELLINGS]
        if len(words) != 1:
            raise ValueError(_("must name exactly one job of: {jobs}", jobs=", ".join(SPELLINGS)))
        word = words[0]
        for key in given:
            if key != word and key not in SPELLINGS[word].keys:
                raise ValueError(_("can't have '{key}' with '{job}'", key=key, job=word))
        for key in SPELLINGS[word].required:
            if key not in given:
                raise ValueError(_("needs '{key}' with '{job}'", key=key, job=word))
        if word == "move" and given.get("throw") is True:
            raise ValueError(_("needs the target's id after 'throw'"))
        if word == "charge" and given.get("throw", True) not in (True, given[word]):
            raise ValueError(_("can throw only at the unit that it charges"))
        if self.figures == []:
            raise ValueError(_("needs at least one number in 'figures'"))
        return self

    def job(self) -> orders.Job:
        given = self._given()
        word = next(key for key in given if key in SPELLINGS)
        spelling, value = SPELLINGS[word], given.pop(word)
        values: Data = given | spelling.fixed | {flag: flag in given for flag in spelling.flags}
        if spelling.first is not None and value is not True:
            values[spelling.first] = value
        return spelling.kind(**values, figures=None if self.figures is None else tuple(self.figures))


if TYPE_CHECKING:
    JobForm = _JobForm
else:
    _HOLDS = {word: spelling.holds for word, spelling in SPELLINGS.items()}
    _HOLDS |= {key: _KEYS[key] for spelling in SPELLINGS.values() for key in spelling.keys}
    JobForm = create_model("JobForm", __base__=_JobForm, **{key: (kind | None, None) for key, kind in _HOLDS.items()})

Jobs = Annotated[list[JobForm], BeforeValidator(as_list)]


class ActionForm(Form):
    unit: Name
    do: Jobs

    def action(self) -> orders.Action:
        return orders.Action(self.unit, tuple(form.job() for form in self.do))


def job_data(job: orders.Job) -> Data:
    """The reverse of `JobForm.job`."""
    word = job.word()
    spelling = SPELLINGS[word]
    value = getattr(job, spelling.first or "", None)
    data = {word: True if value is None else value} | {key: getattr(job, key) for key in [*spelling.keys, "figures"]}
    return {key: _listed(each) for key, each in data.items() if each is not None and each is not False}


def _listed(value: object) -> object:
    return [_listed(each) for each in value] if isinstance(value, tuple) else value
