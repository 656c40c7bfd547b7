"""Refuses goals and triggers that are too many or too intricate, by counting their raw data."""

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.words import by_plain_keys
from powderhorn.wording.language import _

MOST_GOALS = 100  # of a side
MOST_TRIGGERS = 200
MOST_EFFECTS = 50  # of a trigger
MOST_NAMED = 500  # each of places, groups and objects
MOST_PARTS = 200  # of one condition
DEEPEST = 12
_INNER = ("all", "any", "not", "ever", "at_end", "after")


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, (list, tuple)) else []


def _check_many(value: object, most: int, where: Where, report: Report) -> bool:
    too_many = isinstance(value, (list, tuple, dict)) and len(value) > most
    if too_many:
        report.add(where, _("Too many under '{key}': the limit is {count}.", key=where[-1], count=most), "too_large")
    return not too_many


def check_condition_size(condition: object, where: Where, report: Report) -> None:
    layer, parts = [condition], 0
    for _depth in range(DEEPEST):
        parts += len(layer)
        if parts > MOST_PARTS:
            report.add(
                where, _("This condition has too many parts: the limit is {count}.", count=MOST_PARTS), "too_large"
            )
            return
        inner = [[each] if _listed(each) else [by_plain_keys(each).get(key) for key in _INNER] for each in layer]
        layer = [part for values in inner for value in values if value for part in _listed(value) or [value]]
    if layer:
        report.add(
            where, _("This condition is nested too deeply: the limit is {count} levels.", count=DEEPEST), "too_large"
        )


def check_goal_counts(data: dict[str, object], report: Report) -> None:
    """`data` is a scenario, by its plain keys."""
    for key in ("places", "groups", "objects", "results"):
        _check_many(data.get(key), MOST_NAMED, (key,), report)
    holders: list[tuple[Where, object]] = []
    if _check_many(data.get("triggers"), MOST_TRIGGERS, ("triggers",), report):
        holders += [(("triggers", i), trigger) for i, trigger in enumerate(_listed(data.get("triggers")))]
    for i, side in enumerate(_listed(data.get("sides"))[:10]):
        goals = by_plain_keys(side).get("goals")
        if _check_many(goals, MOST_GOALS, ("sides", i, "goals"), report):
            holders += [(("sides", i, "goals", j), goal) for j, goal in enumerate(_listed(goals))]
    for where, holder in holders:
        keys = by_plain_keys(holder)
        _check_many(_listed(keys.get("then")), MOST_EFFECTS, (*where, "then"), report)
        for key in [key for key in ("if", "each") if key in keys]:
            check_condition_size(keys[key], (*where, key), report)
