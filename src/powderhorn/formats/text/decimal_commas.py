"""A decimal comma inside brackets, where YAML takes it for the end of a value: `[10,5, 20]` and `{width: 1,5}`."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from powderhorn.formats.problems import shown
from powderhorn.formats.text.parsing import Node, Scalar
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


def is_split(whole: Node, fraction: Node) -> bool:
    """Whether these two may be the halves of one number."""
    return (
        isinstance(whole, Scalar)
        and isinstance(fraction, Scalar)
        and fraction.tight
        and whole.bare
        and fraction.bare
        and bool(
            _WHOLE.fullmatch(whole.text.split(";")[-1].strip()) and _FRACTION.fullmatch(fraction.text.partition(";")[0])
        )
    )


def marked(values: list[object], nodes: list[Node]) -> list[object]:
    """Semicolons between numbers settle it at once: `[10,5; 20]`."""
    if not any(isinstance(node, Scalar) and (node.tight or ";" in node.text) for node in nodes):
        return values
    typed = [node.text for node in nodes if isinstance(node, Scalar) and node.bare]
    if len(typed) < len(nodes):
        return values
    halves = [i for i in range(1, len(nodes)) if is_split(nodes[i - 1], nodes[i])]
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
