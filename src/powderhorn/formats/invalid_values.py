"""What pydantic finds wrong with a request or a flag, in Powderhorn's words. Its own messages are never shown."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from powderhorn.formats.problems import Where, key_of, shown
from powderhorn.wording.language import N_, _

Finding = Mapping[str, Any]  # one of a ValidationError's `errors()`

_MOST_TOLD = 5
_WHOLE = N_("must be a whole number, not {value}")
_NUMBER = N_("must be a number, not {value}")
_FLAG = N_("must be true or false, not {value}")
_LIST = N_("must be a list, like [a, b]")
_KEYS = N_("must be keys and values, like {{key: value}}")
_OTHER = N_("can't be {value}")
# By pydantic's type of error. The limits are those of its context.
_CAUSES = {
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "finite_number": N_("must be a finite number, not {value}"),
    "bool_type": _FLAG,
    "bool_parsing": _FLAG,
    "string_type": N_("must be a text, not {value}"),
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _KEYS,
    "model_type": _KEYS,
    "model_attributes_type": _KEYS,
    "greater_than_equal": N_("must be {ge} or more, not {value}"),
    "greater_than": N_("must be more than {gt}, not {value}"),
    "less_than_equal": N_("must be {le} or less, not {value}"),
    "less_than": N_("must be less than {lt}, not {value}"),
    "string_too_long": N_("is too long: it takes at most {max_length} characters"),
    "string_too_short": N_("is too short: it takes at least {min_length} characters"),
    "too_long": N_("is too long a list: it takes at most {max_length}"),
    "too_short": N_("is too short a list: it takes at least {min_length}"),
    "literal_error": N_("must be one of {expected}, not {value}"),
}
# The keys that players fill in on a page. In English each is its own name.
_TYPED_ON_PAGES = {
    "points": N_("'points' {cause}."),
    "games": N_("'games' {cause}."),
    "seed": N_("'seed' {cause}."),
    "name": N_("'name' {cause}."),
    "remark": N_("'remark' {cause}."),
    "values": N_("'values' {cause}."),
}
_UNION_MEMBER = re.compile(r"str|int|float|bool|constrained-\w+|\w+Form|.*\[.*\]")


def cause_in(finding: Finding) -> str:
    """To follow the value's name, as a reader's "must be…" does."""
    context = finding.get("ctx", {})
    if finding["type"] == "value_error":
        return str(context["error"])
    limits = {key: shown(limit) for key, limit in context.items()}
    limits["expected"] = str(context.get("expected", "")).replace(" or ", ", ")
    return _(_CAUSES.get(finding["type"], _OTHER), **limits | {"value": shown(finding.get("input"))})


def _place(finding: Finding) -> Where:
    """Without FastAPI's `body` or `query`, or the names that pydantic gives to the members of a union."""
    return tuple(step for step in finding["loc"][1:] if not _UNION_MEMBER.fullmatch(str(step)))


def _sentence(finding: Finding, cause: str) -> str:
    kind, key = finding["type"], shown(key_of(_place(finding))) if key_of(_place(finding)) else ""
    if kind == "extra_forbidden":
        return _("The key '{key}' is not known here.", key=shown(finding["loc"][-1]))
    if kind == "missing" and key:
        return (
            _(_TYPED_ON_PAGES[key], cause=_("is missing"))
            if key in _TYPED_ON_PAGES
            else _("'{key}' is missing.", key=key)
        )
    if kind != "value_error" and not key:
        return _("The request must be JSON with keys and values, sent as application/json.")
    if cause.endswith("."):  # a rule about a whole form words its own sentence
        return cause
    if not key:
        return _("The request {cause}.", cause=cause)
    return _(_TYPED_ON_PAGES.get(key, "'{key}' {cause}."), key=key, cause=cause)


def request_text(findings: Iterable[Finding]) -> str:
    """A sentence for each wrong value. One that fits no member of a union is told once, by the nearest."""
    by_place: dict[Where, list[Finding]] = {}
    for finding in findings:
        by_place.setdefault(_place(finding), []).append(finding)
    holders = {place[:end] for place in by_place for end in range(len(place))}
    sentences = []
    for found in [found for place, found in by_place.items() if place not in holders][:_MOST_TOLD]:
        nearest = [each for each in found if not each["type"].endswith("_type")] or found
        is_clear = len(nearest) == 1 or not nearest[0]["type"].endswith("_type")
        cause = cause_in(nearest[0]) if is_clear else _(_OTHER, value=shown(nearest[0].get("input")))
        sentences.append(_sentence(nearest[0], cause))
    return " ".join(dict.fromkeys(sentences))
