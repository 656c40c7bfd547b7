"""Turns the lists and ints that a program may put in an order into the tuples and floats that compiled code needs."""

from typing import Final, TypeVar

_Class = TypeVar("_Class")
_IDS: Final = frozenset({"unit", "target", "weapon", "gun", "boat", "building", "side"})


def tidy(values: dict[str, object]) -> None:
    for key, value in values.items():
        if key in _IDS and not (value is None or isinstance(value, str)):
            raise TypeError(f"an order's {key} is an id, such as unit.id, not a {type(value).__name__}")
        measured = key in ("to", "at", "line", "facing")
        if not _is_tidy(value, measured):
            values[key] = _tidied(value, measured)


def _is_tidy(value: object, measured: bool) -> bool:
    if isinstance(value, tuple):
        return all(_is_tidy(item, measured) for item in value)
    return not (isinstance(value, list) or (measured and isinstance(value, int)))


def _tidied(value: object, measured: bool) -> object:
    if isinstance(value, (list, tuple)):
        return tuple([_tidied(item, measured) for item in value])
    return float(value) if measured and isinstance(value, int) else value


def loosely_typed(kind: type[_Class]) -> type[_Class]:
    """mypyc leaves the fields of a class with this decorator unchecked, so that `tidy` can see to them."""
    return kind
