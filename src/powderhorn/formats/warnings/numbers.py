"""Warns of numbers so far from the rulebook's that they are probably slips: `move: 60`."""

from collections.abc import Iterator
from functools import cache

from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import NEW_ENTRY, Tables, bundled_tables
from powderhorn.wording.language import _, digits

Found = Iterator[tuple[Where, str]]
COLUMNS = ("move", "shoot", "attack", "defence", "points")
_SCORES = ("shoot", "attack", "defence", "lethality", "canister_lethality", "recoil", "flight")
_HIGHEST_SCORE = 7  # one past the die may be meant, for "only with a bonus"
_TIMES = {"move": 2, "points": 10}  # as much as the rulebook's most
_USUAL_TIMES = 4
_NEVER_TINY = ("move", "range", "canister_range", "limbered")  # the others may be 0, to switch a rule off
_LEAST_SHARE = 0.25

_book = cache(bundled_tables)  # only read


def _numbers(value: object) -> list[float]:
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, (int, float)) and not isinstance(each, bool)]


def _is_far(key: str, value: float, usual: list[float]) -> bool:
    if key in _SCORES:
        return value > _HIGHEST_SCORE
    if key in _NEVER_TINY and value < _LEAST_SHARE * min(usual):
        return True
    most = _TIMES.get(key, _USUAL_TIMES) * max(map(abs, usual))
    if isinstance(usual[0], float):
        return value > max(most, 3.0)
    wrong_sign = all(value * each < 0 and abs(value - each) >= 4 for each in usual)
    return abs(value) > max(most, 6) or wrong_sign


def _far(where: Where, typed: object, usual: list[float]) -> Found:
    key = str(where[-1])
    value = next((each for each in _numbers(typed) if usual and _is_far(key, each, usual)), None)
    if value is not None:
        low, high = digits(min(usual)), digits(max(usual))
        name = ": ".join(map(str, where[1:])) if where[0] == "house_rules" else key
        facts = {"key": name, "value": digits(value)}
        if low == high:
            yield where, _("'{key}' is {value}, far from the rulebook's {usual}.", usual=low, **facts)
        else:
            yield (
                where,
                _("'{key}' is {value}, far outside the rulebook's {low} to {high}.", low=low, high=high, **facts),
            )


def _in_all(table: str, key: str) -> list[float]:
    """Of every entry of a table. A length of 0 stands for none."""
    values = [each for entry in _book()[table].values() for each in _numbers(entry.get(key))]
    return [each for each in values if each or isinstance(each, int)]


def odd_columns(typed: Tables, where: Where = ()) -> Found:
    """Of a profile, or of a unit that changes its profile."""
    for key in COLUMNS:
        if key in typed:
            yield from _far((*where, key), typed[key], _in_all("profiles", key))


def _odd_entries(table: str, entries: Tables, where: Where) -> Found:
    book = _book()[table]
    for name, entry in entries.items():
        if not isinstance(entry, dict):
            yield from _far((*where, name), entry, _numbers(book.get(name) or list(book.values())))
            continue
        for key, typed in entry.items():
            own = _numbers(book.get(name, {}).get(key)) if key == "range" else []
            if typed or key != "range" or any(own):  # a weapon for melee has no range
                yield from _far((*where, name, key), typed, own if any(own) else _in_all(table, key))


def _odd_rules(typed: Tables, book: Tables, where: Where) -> Found:
    for key, value in typed.items():
        if isinstance(value, dict):
            yield from _odd_rules(value, book[key], (*where, key))
        elif key != "turns":
            usual = _numbers(book.get(key))
            yield from _far((*where, key), value, usual if any(usual) or not usual else _numbers(list(book.values())))


def _odd_numbers(scenario: Tables) -> Found:
    book = _book()
    for table, typed in scenario.get("house_rules", {}).items():
        where: Where = ("house_rules", table)
        yield from _odd_entries(table, typed, where) if table in NEW_ENTRY else _odd_rules(typed, book[table], where)
    of_buildings = book["buildings"] | {key: _in_all("materials", key) for key in book["materials"]["wood"]}
    for i, building in enumerate(scenario["buildings"]):
        yield from _odd_rules(building.get("rules", {}), of_buildings, ("buildings", i, "rules"))
    for i, side in enumerate(scenario["sides"]):
        for j, unit in enumerate(side["units"]):
            where = ("sides", i, "units", j)
            size = _far((*where, "figures"), unit["figures"], list(bundled_lists().sizes))
            for here, cause in [*odd_columns(unit, where), *size]:
                yield here, _("Unit '{id}': {problem}", id=unit["id"], problem=cause)


def warn_of_numbers(scenario: Tables, report: Report) -> None:
    """The scenario is in its normal form."""
    for where, cause in _odd_numbers(scenario):
        report.warn(where, cause)
