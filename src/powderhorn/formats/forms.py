"""Forms, and the kinds of value that they hold, read as people type them."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, model_validator

from powderhorn.formats.problems import Where, shown
from powderhorn.formats.rulebook.words import plain, plain_key
from powderhorn.formats.text.decimal_commas import Unsure, ambiguity, fitted
from powderhorn.wording.language import _, digits

LONGEST = 1000.0  # inches: past any table, and far short of where sums lose their precision
_YES = ("true", "yes", "on", "да", "вкл", "истина")
_NO = ("false", "no", "off", "нет", "выкл", "ложь")
_UNIT = r"""(?:\+|["″”“]|['’′]{2}|in\.?|inch|inches|дюйм(?:а|ов)?|дюйм\.|°|pts\.?|points?|очк(?:о|а|ов)|очк\.)?"""
_NUMBER = re.compile(rf"([-+−]?\d{{1,9}})(?:([.,])(\d+))? ?{_UNIT}")
_FRACTION = re.compile(rf"(?:(\d{{1,3}}) )?([1-9])[/⁄]([248]) ?{_UNIT}")
_COUNTED = re.compile(
    r"(?P<count>\d{1,9})(?: ?[xх×*])? (?P<word>\D{1,80})"
    r"|(?P<first>\D{1,80}?)(?:(?: [xх]| ?[×*]) ?(?P<last>\d{1,9})| \((?P<inside>\d{1,9})\))",
    re.IGNORECASE,
)


def read_number(value: object, low: float = -LONGEST, high: float = LONGEST) -> float:
    """Also `12"`, `4+` and `1,5`."""
    number = math.nan
    if isinstance(value, str):
        number = _typed_number(value)
    elif isinstance(value, (int, float)) and not isinstance(value, bool):
        number = float(max(min(value, 1e300), -1e300)) if isinstance(value, int) else value
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(_("must be a finite number, not {value}", value=shown(value)))
    if math.isnan(number):
        raise ValueError(_("must be a number, not {value}", value=shown(value)))
    if not low <= number <= high:
        facts = {"low": digits(low), "high": digits(high), "value": shown(value)}
        raise ValueError(_("must be from {low} to {high}, not {value}", **facts))
    return number


def _typed_number(text: str) -> float:
    """Not a number, if it is none."""
    text = " ".join(re.sub("(?=[¼½¾])", " ", text).lower().split())
    if typed := _NUMBER.fullmatch(text):
        if re.fullmatch(r"[1-9]\d{0,2},\d\d0", text[: typed.end(3)]):  # 1,500 is a round number to some
            raise ambiguity(text)
        return float(f"{typed[1].replace('−', '-')}.{typed[3] or 0}")
    typed = _FRACTION.fullmatch(unicodedata.normalize("NFKC", text))
    return int(typed[1] or 0) + int(typed[2]) / int(typed[3]) if typed and typed[2] < typed[3] else math.nan


def read_share(value: object, low: float = 0.0) -> float:
    """Also `2/3` and `50%`."""
    typed = re.fullmatch(r"\s*(\d{1,3})\s*(?:%|/\s*([1-9]\d?))\s*", value) if isinstance(value, str) else None
    return read_number(int(typed[1]) / int(typed[2] or 100) if typed else value, low, 1.0)


def read_whole(value: object, low: int, high: int) -> int:
    number = read_number(value, low, high)
    if number != int(number):
        raise ValueError(_("must be a whole number, not {value}", value=shown(value)))
    return int(number)


def read_flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in _YES + _NO:
        raise ValueError(_("must be true or false, not {value}", value=shown(value)))
    return word in _YES


def read_word(value: object) -> str:
    """One of the rulebook's words, in any letter case, with spaces or hyphens for underscores."""
    if not isinstance(value, str) or not value.strip():
        raise ValueError(_("must be a word, not {value}", value=shown(value)))
    return plain(value)


def read_name(value: object) -> str:
    """A reference to an id, or to a figure."""
    if isinstance(value, bool) or not isinstance(value, (str, int)) or not re.fullmatch(".{1,80}", str(value).strip()):
        raise ValueError(_("must be a short name, not {value}", value=shown(value)))
    return str(value).strip()


def read_id(value: object) -> str:
    if "." in read_name(value):
        raise ValueError(_("can't hold a full stop, which is kept for figure numbers: {value}", value=shown(value)))
    return read_name(value)


def read_text(value: object) -> str | dict[str, str]:
    if isinstance(value, dict) and value and all(isinstance(text, (str, int, float)) for text in value.values()):
        texts = {str(code).lower(): str(text).strip() for code, text in value.items()}
        if len(texts) == len(value) and all(re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]+)*", code) for code in texts):
            return texts
    if isinstance(value, (str, int, float)):
        return str(value).strip()
    raise ValueError(_("must be a text, or texts by language like {{en: ..., ru: ...}}"))


def _numbers(value: object, count: int, example: str) -> list[float]:
    value = fitted(value, count)
    if not isinstance(value, (list, tuple)) or len(value) != count:
        raise ValueError(_("must look like {example}, not {value}", example=example, value=shown(value)))
    return [read_number(item) for item in value]


def read_point(value: object) -> tuple[float, float]:
    x, y = _numbers(value, 2, "[x, y]")
    return x, y


def read_size(value: object) -> tuple[float, float]:
    """Also `48 x 36`, with a Latin or a Russian letter or the sign."""
    if isinstance(value, str) and len(halves := re.split("[xх×*]", value.lower())) == 2:
        value = halves
    width, depth = _numbers(value, 2, _("[width, depth]"))
    return width, depth


def as_points(value: object) -> object:
    """One point may stand without the outer brackets."""
    if not isinstance(value, (list, tuple)) or any(isinstance(item, (list, tuple)) for item in value):
        return value
    if isinstance(value, Unsure) and value.halves == [1, 3] and len(value) == 4:  # one point, or two
        raise ambiguity(value)
    if (value := fitted(value, 2)) and isinstance(value, (list, tuple)) and len(value) != 2:
        raise ValueError(_("must look like {example}, not {value}", example="[[x, y], [x, y]]", value=shown(value)))
    return [value] if value else []


def read_rect(value: object) -> tuple[float, float, float, float]:
    x, y, width, depth = _numbers(value, 4, _("[x, y, width, depth]"))
    if min(width, depth) < 0.1:
        raise ValueError(_("must have a width and a depth above 0"))
    return x, y, width, depth


@dataclass(frozen=True)
class Among:
    """Marks a key that takes the rulebook's words: those that `choices_for` gives by this name."""

    name: str


@dataclass(frozen=True)
class IdOf:
    """Marks a key that refers to some of the scenario's `units`, `boats` or `buildings`."""

    things: str


def whole(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(partial(read_whole, low=low, high=high))


def between(low: float, high: float) -> BeforeValidator:
    return BeforeValidator(partial(read_number, low=low, high=high))


def as_words(value: object) -> Sequence[object]:
    """A list of words may be typed without its brackets."""
    return value.split(",") if isinstance(value, str) else as_list(value)


def as_list(value: object) -> Sequence[object]:
    """One item may stand without its brackets."""
    return value if isinstance(value, (list, tuple)) else [value]


def as_counted(value: object) -> object:
    """Words, some with a count: `{musket: 7, rifle: 1}`, `[7 muskets, rifle x1]` or `[thrown, {rifle: 1}]`.

    With no count at all they stay a list. Otherwise a word that has none, or `all`, gets None.
    """
    pairs: list[tuple[object, object]] = []
    for item in as_words(value):
        typed = _COUNTED.fullmatch(item.strip()) if isinstance(item, str) else None
        if typed:
            pairs.append((typed["word"] or typed["first"], typed["count"] or typed["last"] or typed["inside"]))
        else:
            pairs += item.items() if isinstance(item, dict) else [(item, None)]
    if all(count is None for _word, count in pairs):
        return [read_word(word) for word, _count in pairs]
    counts: dict[str, int | None] = {}
    for word, count in pairs:
        if read_word(word) in counts:
            raise ValueError(_("names {value} twice", value=shown(word)))
        everyone = count is None or str(count).lower() in ("all", "все")
        counts[read_word(word)] = None if everyone else read_whole(count, 1, 2000)
    return counts


ONE_OR_MORE = BeforeValidator(as_list)
Number = Annotated[float, between(-LONGEST, LONGEST)]
Length = Annotated[float, between(0.1, LONGEST)]
Level = Annotated[int, whole(0, 9)]
Flag = Annotated[bool, BeforeValidator(read_flag)]
Word = Annotated[str, BeforeValidator(read_word)]
Words = Annotated[list[Word], BeforeValidator(as_words)]
CountedWords = Annotated[list[str] | dict[str, int | None], BeforeValidator(as_counted)]
Id = Annotated[str, BeforeValidator(read_id)]
Name = Annotated[str, BeforeValidator(read_name)]
Names = Annotated[list[Name], ONE_OR_MORE]
Text = Annotated[str | dict[str, str], PlainValidator(read_text)]
Spot = Annotated[tuple[float, float], BeforeValidator(read_point)]
Size = Annotated[tuple[float, float], BeforeValidator(read_size)]
Spots = Annotated[list[Spot], BeforeValidator(as_points)]
Share = Annotated[float, BeforeValidator(partial(read_share, low=0.01))]
Rect = Annotated[tuple[float, float, float, float], BeforeValidator(read_rect)]


class Form(BaseModel):
    """Unknown keys are errors. Keys may be in any letter case, and an empty value is as good as none."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, data: object) -> object:
        return cls.tidy_keys(data) if isinstance(data, dict) else data

    @classmethod
    def tidy_keys(cls, data: dict[Any, Any]) -> dict[Any, Any]:
        if data.keys() <= cls.__pydantic_fields__.keys() and None not in data.values():
            return data
        tidy: dict[object, object] = {}
        for key, value in data.items():
            word = plain_key(str(key))
            known = word in cls.model_fields and (word == key or (word not in data and word not in tidy))
            if (value is not None or not known) and word != "$schema":
                tidy[word if known else key] = value
        return tidy


F = TypeVar("F", bound=Form)


def _flattened(kind: object) -> list[object]:
    return [get_origin(kind) or kind, *(each for inner in get_args(kind) for each in _flattened(inner))]


@cache
def declared(form: type[Form]) -> dict[str, list[object]]:
    """By key: every type and mark in its annotation."""
    return {key: _flattened(field.rebuild_annotation()) for key, field in form.model_fields.items()}


@cache
def inner_forms(form: type[Form]) -> dict[str, type[Form]]:
    """By the key that holds it, alone or in a list or a dict."""
    kinds = [(key, kind) for key, each in declared(form).items() for kind in each]
    return {key: kind for key, kind in kinds if isinstance(kind, type) and issubclass(kind, Form)}


@cache
def marked_keys(form: type[Form]) -> dict[str, Among | IdOf]:
    return {key: mark for key, each in declared(form).items() for mark in each if isinstance(mark, (Among, IdOf))}


def with_parts(form: Form, where: Where = ()) -> Iterator[tuple[Where, Form]]:
    """This form and all those inside it, each with its place."""
    yield where, form
    for key in inner_forms(type(form)):
        value = getattr(form, key)
        if isinstance(value, Form):
            yield from with_parts(value, (*where, key))
        for step, part in value.items() if isinstance(value, dict) else enumerate(value if type(value) is list else []):
            yield from with_parts(part, (*where, key, step))
