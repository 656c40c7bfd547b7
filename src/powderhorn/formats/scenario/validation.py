"""Fills a scenario's form in spite of problems of shape, so that its problems of meaning are found in the same run.

Each wrong value is reported, taken out, and marked as spoilt in the report, which then says no more about it.
"""

from difflib import get_close_matches

from pydantic import ValidationError

from powderhorn.formats.forms import F, keys_at, report_errors
from powderhorn.formats.problems import STAND_IN, Report, Where
from powderhorn.formats.rulebook.words import plain_key
from powderhorn.formats.scenario.limits import check_counts
from powderhorn.formats.text.decimal_commas import Unsure

_ROUNDS = 12  # each uncovers what lay under a misspelt key
_THINGS = ("terrain", "buildings", "guns", "boats", "sides", "units", "openings")
_STAND_INS: dict[object, object] = {"rect": [0, 0, 1, 1], "at": [0, 0], "sides": [], "script": []}

Holder = dict[object, object]


def salvage(form: type[F], data: object, report: Report) -> F:
    """Leaves its problems in the report. Raises FileError only if there is too much, or nothing to go on with."""
    check_counts(data, report)
    for attempt in range(_ROUNDS):
        try:
            return form.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False, include_input=False)
        report_errors(form, errors, report)
        data = data if attempt else _copied(data)
        if not isinstance(data, dict) or report.overflows():
            break
        for error in sorted(errors, key=lambda error: error["type"] != "extra_forbidden"):
            _mend(form, data, error["loc"], error["type"], report)
        check_counts(data, report)
    raise report.error()


def _copied(data: object) -> object:
    if isinstance(data, dict):
        return {key: _copied(value) for key, value in data.items()}
    return (
        [_copied(item) for item in data] if isinstance(data, (list, tuple)) and not isinstance(data, Unsure) else data
    )


def _mend(form: type[F], data: Holder, where: Where, fault: str, report: Report) -> None:
    things = _reached(data, where[:-1])
    if where[:1] == ("script",) and where[1:]:  # a step is right or wrong as a whole
        _replace(_reached(data, where[:1]), where[:2], {"turn": "next"}, report)
    elif fault == "missing":
        if isinstance(things, dict) and things.get(key := _key_in(things, where[-1]) or where[-1]) is None:
            things[key] = _STAND_INS.get(where[-1], STAND_IN)
            report.spoil(where)
    elif fault == "extra_forbidden":
        if isinstance(things, dict) and where[-1] in things:
            _stray(things, where, keys_at(form, where[:-1]), report)
    elif where[1:] and where[-2] in _THINGS and "objective" not in where:
        _replace(things, where, {}, report)
    else:
        _take_out(data, where, report)


def _replace(things: object, where: Where, stand_in: object, report: Report) -> None:
    if isinstance(things, list) and isinstance(where[-1], int):
        report.excuse({"id": things[where[-1]]})
        things[where[-1]] = stand_in
        report.spoil(where)


def _take_out(data: Holder, where: Where, report: Report) -> None:
    """The innermost key on the way to the wrong value."""
    while where and not isinstance(_reached(data, where[:-1]), dict):
        where = where[:-1]
    holder = _reached(data, where[:-1])
    if where and isinstance(holder, dict):
        report.excuse({where[-1]: holder.pop(_key_in(holder, where[-1]), None)})
        report.spoil(where)


def _stray(holder: Holder, where: Where, known: list[str], report: Report) -> None:
    """A slip of the hand is read as the key that was meant. Any other key casts doubt on those that it might be."""
    value, word = holder.pop(where[-1]), plain_key(str(where[-1])[:80])
    given = {plain_key(str(key)) for key, item in holder.items() if item is not None}
    absent = [key for key in known if key not in given]
    meant = [key for key in get_close_matches(word.partition(":")[0], known, n=1, cutoff=0.75) if key in absent]
    if meant and value is not None:
        holder[_key_in(holder, meant[0]) or meant[0]] = value
        report.rename(where, meant[0])
        return
    report.excuse(value)
    for key in {*meant, *_might_be(value)}.intersection(absent):
        report.doubt((*where[:-1], key))


def _might_be(value: object) -> list[str]:
    if isinstance(value, list) and value:
        pair = len(value) == 2 and type(value[0]) in (int, float)
        return list(_THINGS) if isinstance(value[0], dict) else ["table", "at"] if pair else []
    if isinstance(value, dict):
        return ["house_rules", "options"]
    return ["figures", "levels", "level", "width"] if type(value) in (int, float) else []


def _key_in(holder: Holder, step: str | int) -> object:
    """As it was typed."""
    return step if step in holder else next((key for key in holder if plain_key(str(key)) == step), None)


def _reached(data: object, where: Where) -> object:
    for step in where:
        if isinstance(data, dict):
            data = data.get(_key_in(data, step))
        else:
            data = data[step] if isinstance(data, list) and isinstance(step, int) and step < len(data) else None
    return data
