"""The state's notes: numbers that goals, triggers and choices must remember. A key says who may read its note."""

from typing import Final

Notes = dict[str, int]  # replaced, never altered

PUBLIC: Final = -1
NOBODY: Final = -2  # until the game is over

ENDED: Final = "ended"  # by a trigger, or by the side that is left
SET_UP_SHOWN: Final = "set_up_shown"


def kept_by(keeper: int, key: str) -> str:
    """`keeper` is a side's index, PUBLIC or NOBODY."""
    return key if keeper == PUBLIC else f"@{keeper}:{key}"


def keeper_of(key: str) -> int:
    return int(key[1 : key.index(":")]) if key.startswith("@") else PUBLIC


def may_read(sides: list[int], key: str) -> bool:
    keeper = keeper_of(key)
    return keeper == PUBLIC or keeper in sides
