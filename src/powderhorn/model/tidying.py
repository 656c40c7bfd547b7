"""Turns the lists and ints that a program may put in an order into the tuples and floats that compiled code needs."""


def tidy(values: dict[str, object]) -> None:
    for key, value in values.items():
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
