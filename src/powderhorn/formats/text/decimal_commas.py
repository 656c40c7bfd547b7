"""A decimal comma inside brackets, where YAML takes it for the end of a value: `[10,5, 20]` and `{width: 1,5}`."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from yaml import ScalarEvent

from powderhorn.formats.problems import shown
from powderhorn.wording.language import _

_WHOLE = re.compile(r"[-+−]?\d{1,9}")
_FRACTION = re.compile(r"\d+[^\d.]*")
_MOST_TRIED = 16  # commas in one list


class Unsure(list[object]):
    """A list as YAML read it. The comma before each item of `halves` may have been a decimal one."""

    def __init__(self, items: Sequence[object], typed: list[str], halves: list[int]) -> None:
        super().__init__(items)
        self.typed = typed
        self.halves = halves

    def __str__(self) -> str:
        return "[" + "".join(("," if i in self.halves else ", ") * (i > 0) + t for i, t in enumerate(self.typed)) + "]"


def ambiguity(typed: object) -> ValueError:
    return ValueError(_("is ambiguous: {value}. Write each fraction with a point, like 1.5", value=shown(typed)))


def is_bare(event: ScalarEvent) -> bool:
    """With no quotes, so that it may be a number."""
    return not event.style and not (event.tag and event.tag.endswith(":str"))


def is_split(whole: object, fraction: object) -> bool:
    """Whether these two of the parser's events may be the halves of one number: only a comma lies between them."""
    if not (isinstance(whole, ScalarEvent) and isinstance(fraction, ScalarEvent)):
        return False
    assert whole.end_mark and fraction.start_mark
    tight = (whole.end_mark.line, whole.end_mark.column + 1) == (fraction.start_mark.line, fraction.start_mark.column)
    digits = tight and _WHOLE.fullmatch(whole.value.split(";")[-1].strip())
    return bool(
        digits and _FRACTION.fullmatch(fraction.value.partition(";")[0]) and is_bare(whole) and is_bare(fraction)
    )


def marked(values: list[object], events: list[ScalarEvent]) -> list[object]:
    """Semicolons between numbers settle it at once: `[10,5; 20]`."""
    if not all(map(is_bare, events)):
        return values
    typed = [event.value for event in events]
    halves = [i for i in range(1, len(events)) if is_split(events[i - 1], events[i])]
    if any(";" in text for text in typed):
        parts = ",".join(text if i in halves else f" {text}" for i, text in enumerate(typed)).split(";")
        if all(re.fullmatch(r"\s*[-+−]?\d+([.,]\d+)?[^\d,]*", part) for part in parts):
            return [part.strip() for part in parts]
    return Unsure(values, typed, halves) if halves else values


def fitted(value: object, count: int) -> object:
    """The one reading that has `count` numbers, or else the value as it was. Raises ValueError if there are several."""
    if not isinstance(value, Unsure) or len(value) <= count or len(value.halves) > _MOST_TRIED:
        return value
    ways = [way for way in combinations(value.halves, len(value) - count) if all(b > a + 1 for a, b in pairwise(way))]
    if len(ways) > 1:
        raise ambiguity(value)
    if not ways:
        return value
    typed = value.typed
    return [f"{text},{typed[i + 1]}" if i + 1 in ways[0] else text for i, text in enumerate(typed) if i not in ways[0]]
