"""The shape of places, objects, conditions, goals and triggers.

Keys such as `if` and `in` are Python's own words, so the forms that have them are made by `create_model`.
"""

import re
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, create_model, model_validator

from powderhorn.formats.forms import (
    ONE_OR_MORE,
    Among,
    Flag,
    Form,
    Id,
    IdOf,
    Length,
    Name,
    Names,
    Rect,
    Share,
    Spots,
    Text,
    Word,
    Words,
    as_list,
    between,
    read_flag,
    read_name,
    read_point,
    read_rect,
    read_share,
    read_text,
    read_whole,
    read_word,
    whole,
)
from powderhorn.formats.problems import shown
from powderhorn.model.goals.conditions import COUNTS, EFFECTS
from powderhorn.wording.language import _

MOST_COUNTED = 4000
MOST_POINTS = 1000
_ALL = ("all", "все")


def _share_text(share: float) -> str:
    """A third stays a third, which no percentage is."""
    percent = round(share * 100, 6)
    return f"{share:.0%}" if percent == int(percent) else str(Fraction(share).limit_denominator(99) or "1/99")


def read_bound(value: object) -> int | str:
    """A whole number; or a share, as `2/3`, `50%` or `all`."""
    text = "".join(str(value).lower().split())
    if text in _ALL:
        return "all"
    if text in ("half", "половина"):
        return "1/2"
    if re.fullmatch(r"0[.,]\d+", text):
        return _share_text(read_share(text))
    share = re.fullmatch(r"(\d{1,3})(?:%|/([1-9]\d?))", text)
    if share and int(share[1]) <= int(share[2] or 100):
        return text
    if not re.fullmatch(r"\d+([.,]0+)?", text):
        raise ValueError(
            _("must be a whole number, a share like 2/3 or 50%, or 'all', not {value}", value=shown(value))
        )
    return read_whole(value, 0, MOST_COUNTED)


def _by_number(value: dict[Any, Any], most: int) -> dict[str, Any]:
    """JSON's keys are texts, so these are too."""
    table = {str(read_whole(key, 1, most)): each for key, each in value.items()}
    if len(table) < len(value) or not table:
        raise ValueError(_("must have each number once, and at least one"))
    return table


def read_roll(value: object) -> int | dict[str, int]:
    if isinstance(value, dict):
        return {turn: read_whole(need, 1, 18) for turn, need in _by_number(value, 100).items()}
    return read_whole(value, 1, 18)


def read_carried(value: object) -> dict[str, int | str] | None:
    if not isinstance(value, dict):
        if str(value).strip().isdecimal():
            return {str(read_whole(value, 1, 20)): 1}
        return {"1": 1} if read_flag(value) else None
    shares = {bearers: read_share(share, 0.05) for bearers, share in _by_number(value, 20).items()}
    return {bearers: 1 if share == 1 else _share_text(share) for bearers, share in shares.items()}


def read_results(value: object) -> dict[str, str | dict[str, str]]:
    if not isinstance(value, dict):
        raise ValueError(_("must look like {example}, not {value}", example="{1: ..., 4: ...}", value=shown(value)))
    return {margin: read_text(text) for margin, text in _by_number(value, MOST_POINTS).items()}


def _is_numbers(value: object) -> bool:
    return isinstance(value, (list, tuple)) and bool(value) and all(re.match(r"\s*[-+−]?\d", str(n)) for n in value)


def read_point_or_name(value: object) -> tuple[float, float] | str:
    return read_point(value) if isinstance(value, (list, tuple)) else read_name(value)


def read_rect_or_name(value: object) -> tuple[float, float, float, float] | str:
    return read_rect(value) if isinstance(value, (list, tuple, dict)) else read_name(value)


def read_point_or_names(value: object) -> tuple[float, float] | list[str]:
    return read_point(value) if _is_numbers(value) else [read_name(name) for name in as_list(value)]


def read_where(value: object) -> list[str] | dict[str, object]:
    """The names of places, or one place written out."""
    if isinstance(value, dict):
        return PlaceForm.model_validate(value).model_dump(mode="json", exclude_none=True)
    return [read_name(name) for name in as_list(value)]


ANY_NAME = IdOf("names")
AnyName = Annotated[Name, ANY_NAME]
AnyNames = Annotated[Names, ANY_NAME]
SideId = Annotated[Name, IdOf("sides")]
Edge = Annotated[Word, Among("edge")]
Weather = Annotated[Word, Among("weather")]
Zone = Annotated[tuple[float, float, float, float] | str, BeforeValidator(read_rect_or_name), ANY_NAME]
Bound = Annotated[int | str, BeforeValidator(read_bound)]
Whither = Annotated[list[str] | dict[str, object], BeforeValidator(read_where), ANY_NAME]
Results = Annotated[dict[str, str | dict[str, str]], BeforeValidator(read_results)]
Points = Annotated[int, whole(-MOST_POINTS, MOST_POINTS)]


class ObjectiveKeys(Form):
    buildings: Annotated[Names, IdOf("buildings")] | None = None
    units: Annotated[Names, IdOf("units")] | None = None
    count: Annotated[int, whole(1, 2000)] | None = None
    figures: Annotated[int, whole(1, 2000)] | None = None
    share: Share | None = None
    edge: Edge | None = None


class _Kind(Form):
    kind: Annotated[Word, Among("objective")] | None = None


class ObjectiveForm(ObjectiveKeys, _Kind):
    any: "list[ObjectiveForm] | None" = None
    all: "list[ObjectiveForm] | None" = None

    @model_validator(mode="before")
    @classmethod
    def _from_its_kind_alone(cls, data: object) -> object:
        return {"kind": data} if isinstance(data, str) else data


class ObjectForm(Form):
    id: Id
    name: Text | None = None
    count: Annotated[int, whole(1, 50)] | None = None
    at: Annotated[tuple[float, float] | str, BeforeValidator(read_point_or_name), ANY_NAME] | None = None
    carried: Annotated[dict[str, int | str] | None, BeforeValidator(read_carried)] = None
    hauled: Annotated[float, between(0.5, 100)] | None = None


class PlotForm(Form):
    plot: Annotated[Word, Among("plot")]
    about: AnyName | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_its_name_alone(cls, data: object) -> object:
        return {"plot": data} if isinstance(data, str) else data


class _WithConditions(Form):
    @classmethod
    def tidy_keys(cls, data: dict[Any, Any]) -> dict[Any, Any]:
        """A bare list is `all`."""
        tidy = super().tidy_keys(data)
        single = ("if", "not", "ever", "at_end", "after")
        lists = [key for key in single if isinstance(tidy.get(key), (list, tuple)) and key in cls.model_fields]
        tidy = tidy | {key: {"all": tidy[key]} for key in lists}
        for key in [key for key in ("all", "any") if isinstance(tidy.get(key), (list, tuple))]:
            tidy[key] = [{"all": part} if isinstance(part, (list, tuple)) else part for part in tidy[key]]
        return tidy


class _Effect(Form):
    @model_validator(mode="before")
    @classmethod
    def _from_its_word_alone(cls, data: object) -> object:
        if isinstance(data, str) and read_word(data) not in ("end", "конец"):
            raise ValueError(_("must be 'end', or an effect like {{arrive: UNIT}}, not {value}", value=shown(data)))
        return {"end": True} if isinstance(data, str) else data


class _Goal(ObjectiveKeys, _WithConditions):
    pass


def _form(name: str, base: type[Form], keys: dict[str, Any], required: tuple[str, ...] = ()) -> type[Form]:
    fields: dict[str, Any] = {
        key: (kind, ...) if key in required else (kind if isinstance(kind, str) else kind | None, None)
        for key, kind in keys.items()
    }
    return create_model(name, __base__=base, __module__=__name__, **fields)


if TYPE_CHECKING:
    PlaceForm = Form
    ConditionForm = Form
    EffectForm = Form
    TriggerForm = Form

    class GoalForm(ObjectiveKeys):
        id: str | None
        objective: ObjectiveForm | None

else:
    PlaceForm = _form(
        "PlaceForm",
        Form,
        {
            "name": Text,
            "around": Annotated[tuple[float, float] | list[str], BeforeValidator(read_point_or_names), ANY_NAME],
            **{"within": Annotated[float, between(0, 1000)], "standing": Flag, "rect": Rect, "area": Spots},
            **{"edge": Edge, "from": Annotated[float, between(0, 1000)], "to": Length},
            **{"choose": AnyNames, "by": SideId, "secret": Flag},
        },
    )
    ConditionForm = _form(
        "ConditionForm",
        _WithConditions,
        {
            **dict.fromkeys(COUNTS, AnyNames),
            **{"tally": Name, "at_least": Bound, "at_most": Bound, "by": AnyNames, "in": Whither, "through": Whither},
            **{"how": Annotated[Words, Among("how")], "melee_counts": Annotated[int, whole(1, 10)], "formed": Flag},
            **dict.fromkeys(["all", "any"], "list[ConditionForm] | None"),
            **dict.fromkeys(["not", "ever", "at_end", "after"], "ConditionForm | None"),
            "turn": Annotated[int, whole(1, 100)],
            "roll": Annotated[int | dict[str, int], BeforeValidator(read_roll)],
            **{"dice": Annotated[int, whole(1, 3)], "plus": Name, "done": Annotated[Name, IdOf("goals")]},
            **{"scored": SideId, "plot_met": SideId, "weather": Weather},
        },
    )
    ConditionForm.model_rebuild()
    EffectForm = _form(
        "EffectForm",
        _Effect,
        {
            **dict.fromkeys([*EFFECTS, "by", "to"], AnyNames),
            **{"weather": Weather, "score": Points, "for": SideId, "end": Flag, "tally": Name, "through": AnyName},
            "need": Annotated[int, whole(1, 6)],
        },
    )
    TriggerForm = _form(
        "TriggerForm",
        _WithConditions,
        {
            **{"when": Annotated[Word, Among("when")], "who": AnyNames, "if": ConditionForm},
            **{"then": Annotated[list[EffectForm], ONE_OR_MORE], "say": Text, "repeat": Flag},
        },
        required=("when",),
    )
    GoalForm = _form(
        "GoalForm",
        _Goal,
        {
            **{"id": Id, "name": Text, "objective": ObjectiveForm, "if": ConditionForm, "each": ConditionForm},
            **{"points": Points, "every_turn": Flag, "ends_game": Flag, "secret": Flag},
        },
    )
