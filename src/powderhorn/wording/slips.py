"""Tells a slip of the hand from another word, so that 'ridge' is never taken for 'bridge'."""

import re
from collections.abc import Iterable, Mapping
from itertools import combinations

_KEYBOARDS = (("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"))
_SOUND_ALIKE = ("sz", "ck", "iy", "ао", "еи", "её", "еэ", "ий", "ьъ")
_SHORTEST = 3  # letters: one change makes another word of any that is shorter
_ANY_LETTER_FROM = 6  # a shorter word with one letter changed is mostly another word, as 'well' is to 'wall'
_TWO_SLIPS_FROM = 8
_LONGEST = 80
# Words of the hobby in their own right, though one slip would make each of them out of one of ours.
_NO_SLIPS = re.compile(
    "attach|barrens?|builders|colonials|colonies|corps|craters?|den|grenades?|highlands|horde|hulls?|lanes?|marches"
    "|mariners?|office|paints|patch|protector|range|steam|trails|trains|walk"
)
_VOWELS = ("aeiouy", "аеёиоуыэюя")

_NEIGHBOURS = {
    frozenset((letter, other))
    for rows in _KEYBOARDS
    for row, below in zip(rows, [*rows[1:], ""], strict=True)
    for i, letter in enumerate(row)
    for other in row[i + 1 : i + 2] + below[max(i - 1, 0) : i + 1]
} | set(map(frozenset, _SOUND_ALIKE))
_NEIGHBOURS_OR_VOWELS = _NEIGHBOURS | {frozenset(pair) for vowels in _VOWELS for pair in combinations(vowels, 2)}


def slipped_from(typed: str, meanings: Mapping[str, str]) -> str | None:
    """The spelling that `typed` is a slip for. None if there is none, or if it is as near to two meanings."""
    parts = _parts(typed)
    slips = {spelling: count for spelling in meanings if (count := _slips(parts, _parts(spelling))) is not None}
    fewest = min(slips.values(), default=0)
    nearest = [spelling for spelling, count in slips.items() if count == fewest]
    return nearest[0] if len({meanings[spelling] for spelling in nearest}) == 1 else None


def _parts(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", text[:_LONGEST].casefold())


def _slips(typed: list[str], meant: list[str]) -> int | None:
    """Part by part, as 'east-gate' is no slip for 'west-gate', nor 'band-c' for 'band-a'."""
    if not typed or list(filter(str.isdecimal, typed)) != list(filter(str.isdecimal, meant)):
        return None
    if len(typed) != len(meant) or "".join(typed) == "".join(meant):
        if "".join(typed) != "".join(meant) and any(len(part) == 1 for part in typed):
            return None
        typed, meant = ["".join(typed)], ["".join(meant)]
    total = 0
    for one, other in zip(typed, meant, strict=True):
        count = _slips_in_word(one, other)
        if count is None or (total := total + count) > 2:
            return None
    return total


def _slips_in_word(typed: str, meant: str) -> int | None:
    if typed == meant:
        return 0
    shorter, longer = sorted((len(typed), len(meant)))
    begins_right = typed[:1] == meant[:1] or typed[:2] == meant[1::-1]  # a wrong first letter is seldom overlooked
    if longer < _SHORTEST or not begins_right or (_NO_SLIPS.fullmatch(typed) and not _is_plural(typed, meant)):
        return None
    if _within(typed, meant, 1, None if shorter >= _ANY_LETTER_FROM else _NEIGHBOURS):
        return 1
    return 2 if shorter >= _TWO_SLIPS_FROM and _within(typed, meant, 2, _NEIGHBOURS_OR_VOWELS) else None


def _is_plural(one: str, other: str) -> bool:
    return one.removesuffix("s") == other.removesuffix("s")


def _within(typed: str, meant: str, slips: int, changes: set[frozenset[str]] | None) -> bool:
    """A slip is a letter added, dropped or changed, or two letters swapped.

    `changes` limits which letters for which.
    """
    if typed == meant or not slips or abs(len(typed) - len(meant)) > slips:
        return typed == meant
    while typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    rests = [(typed[1:], meant), (typed, meant[1:])]
    if changes is None or frozenset(typed[:1] + meant[:1]) in changes:
        rests.append((typed[1:], meant[1:]))
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return any(_within(one, other, slips - 1, changes) for one, other in rests)


def slip_for(typed: str, known: Iterable[str]) -> str | None:
    """The same, among words that each have a meaning of their own."""
    return slipped_from(typed, {word: word for word in known})
