"""Fills a form from typed data, and goes on past each problem, so that one run finds them all.

pydantic validates each part by itself. A wrong value is reported and left out, and nothing more is said about it.
"""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from powderhorn.formats.forms import ONE_OR_MORE, F, Form, declared, inner_forms
from powderhorn.formats.problems import STAND_IN, Report, Where, key_of, must
from powderhorn.formats.rulebook.words import key_meant, plain_key
from powderhorn.wording.language import N_, _

_WRONG_KIND = N_("'{key}' has a value of the wrong kind.")
_SHAPES = {
    "missing": N_("'{key}' is missing."),
    "list_type": N_("'{key}' must be a list, like [a, b]."),
    "dict_type": N_("'{key}' must be a set of keys and values, like {{key: value}}."),
    "model_type": N_("Keys and values are expected for '{key}', like {{key: value}}."),
}
_STAND_INS = {
    "rect": (0.0, 0.0, 1.0, 1.0),
    "at": (0.0, 0.0),
    "plot": "random",
    "sides": [],
    "script": [],
}  # where "?" won't do


def fill(form: type[F], data: object, report: Report | None = None) -> F:
    """Raises FileError, with every problem of shape that the data has."""
    report = report or Report("")
    filled = collect(form, data, report)
    report.stop_if_any()
    return filled


def collect(form: type[F], data: object, report: Report, where: Where = ()) -> F:
    """Leaves its problems in the report. Raises FileError only if there are too many, or nothing to go on with."""
    told, faulty = len(report.problems), {}
    if isinstance(data, dict):
        data = _known_keys(form, form.tidy_keys(data), report, where)
        for key in [key for key in data if key in inner_forms(form)]:
            data[key] = _parts(form, key, data[key], report, (*where, key))
            if isinstance(data[key], list) and list in declared(form)[key] and report.doubtful((*where, key)):
                faulty[key], data[key] = data[key], []  # or pydantic would judge its stand-ins
    elif not where:
        raise report.refusal((), _("Keys and values are expected here, like {{key: value}}."))
    for _attempt in range(2):
        if report.overflows():
            raise report.error()
        try:
            filled = form.model_validate(data)
            return filled.model_copy(update=faulty) if faulty else filled
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False, include_input=False)
        for error in errors:
            if error["loc"] or len(report.problems) == told:  # a rule about the whole may fail for want of a part
                report.add((*where, *error["loc"]), _sentence(error, (*where, *error["loc"])))
        if not isinstance(data, dict) or not errors[0]["loc"]:
            report.spoil(where, {"id": data})
            data = {}
        for error in errors:
            _leave_out(data, error["loc"], report, where)
        data = _stand_ins(form) | data
    return form.model_construct(**_stand_ins(form))


def _stand_ins(form: type[Form]) -> dict[str, Any]:
    return {key: _STAND_INS.get(key, STAND_IN) for key, field in form.model_fields.items() if field.is_required()}


def _parts(form: type[Form], key: str, value: object, report: Report, where: Where) -> object:
    """The forms that a key holds. A value of another shape is left for pydantic to judge."""
    part, kinds = inner_forms(form)[key], declared(form)[key]
    if ONE_OR_MORE in kinds and isinstance(value, dict):
        value = [value]
    if list in kinds and isinstance(value, (list, tuple)):
        return [collect(part, item, report, (*where, i)) for i, item in enumerate(value)]
    if dict in kinds and isinstance(value, dict):
        return {name: collect(part, item, report, (*where, name)) for name, item in value.items()}
    return collect(part, value, report, where) if list not in kinds and isinstance(value, dict) else value


def _sentence(error: ErrorDetails, where: Where) -> str:
    if error["type"] == "value_error":
        return must(where, error["ctx"]["error"])
    return _(_SHAPES.get(error["type"], _WRONG_KIND), key=key_of(where))


def _leave_out(data: dict[Any, Any], path: Where, report: Report, where: Where) -> None:
    """The innermost key on the path to a wrong value."""
    if len(path) > 1 and isinstance(inner := data.get(path[0]), dict) and path[1] in inner:
        data[path[0]] = inner = dict(inner)
        _leave_out(inner, path[1:], report, (*where, path[0]))
    elif path:
        report.spoil((*where, path[0]), {path[0]: data.pop(path[0], None)})


def _known_keys(form: type[Form], data: dict[Any, Any], report: Report, where: Where) -> dict[Any, Any]:
    """A slip of the hand is read as the key that was meant. Any other key casts doubt on those that it might be."""
    known = form.model_fields
    kept = {key: value for key, value in data.items() if key in known}
    for typed, value in data.items():
        if typed in known or report.overflows():
            continue
        here, word = (*where, str(typed)), plain_key(str(typed)[:80])
        if word in known:
            report.twice(here)
            continue
        report.unknown_key(here, list(known))
        word, absent = word.partition(":")[0], [key for key in known if key not in kept]
        slip = meant if (meant := key_meant(word, known)) in absent else None
        if slip and value is not None:
            kept[slip] = value
            report.rename(here, slip)
            continue
        report.excuse(value)
        for key in {slip, *_might_be(value)}.intersection(absent):
            report.doubt((*where, str(key)))
        if slip and known[slip].is_required():
            report.spoil((*where, slip))
    return kept


def _might_be(value: object) -> list[str]:
    """The keys of a scenario that take such a value, and that other checks depend on."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return ["terrain", "buildings", "guns", "boats", "sides", "units", "openings"]
    if isinstance(value, list):
        return ["table", "at"] if len(value) == 2 and type(value[0]) in (int, float) else []
    if isinstance(value, dict):
        return ["house_rules", "options"]
    return ["figures", "levels", "level", "width"] if type(value) in (int, float) else []
