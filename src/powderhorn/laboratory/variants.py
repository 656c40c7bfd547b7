"""A scenario with one of its settings changed, such as `rangers.figures=8`, and the values that a sweep tries."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from powderhorn.api import FileError, Scenario, load_scenario
from powderhorn.formats.force.points import without_worked_out_points
from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.record.codec import Json
from powderhorn.formats.rulebook.words import meaning, plain
from powderhorn.formats.scenario.loading import normal_form, tables_of
from powderhorn.laboratory.paths import OWN_PARTS, PARTS, as_typed, setting_at
from powderhorn.wording.language import _, decimal
from powderhorn.wording.terms import suggestion

MOST_VALUES = 20
_OWN = ("turns", "weather")
_TABLES = ("options", "house_rules")
_OF_A_RESERVE = ("from_turn", "need")
_OF_A_PROFILE = ("move", "shoot", "attack", "defence")
_OF_A_UNIT = ("figures", "profile", "deploy", *_OF_A_PROFILE, "reserve", *_OF_A_RESERVE)
_BETWEEN_VALUES = re.compile(r",(?![^\[{]*[\]}])")  # a comma, but not one in brackets
_DECIMAL_RANGE = re.compile(r"\d+,\d+\s*(?:\.\.\.?|…|–|-)\s*\d+,\d+")
_RANGE = re.compile(r"(-?\d{1,6})\s*(?:\.\.\.?|…|–|-)\s*(-?\d{1,6})(?:\s*:\s*(\d{1,6}))?")


@dataclass(frozen=True)
class Variant:
    base: Scenario  # before the changes
    scenario: Scenario
    changes: Mapping[str, str]  # by setting, as they were typed
    already: tuple[str, ...] = ()  # the settings that had those values before


def read_setting(typed: str) -> tuple[str, str]:
    key, equals, value = typed.rpartition("=")
    if not (equals and key.strip() and value.strip()):
        raise file_error("", _("Write a setting as NAME=VALUE, like turns=6, not '{typed}'.", typed=shown(typed)))
    return key.strip(), value.strip()


def read_values(typed: str) -> list[str]:
    """A list such as `4,6,8`, in which an item may be a range: `4..10`, or `4..10:2` for every other.

    With semicolons between the items, a comma is a decimal one.
    """
    values: list[str] = []
    items = [item.strip() for item in (typed.split(";") if ";" in typed else _BETWEEN_VALUES.split(typed))]
    numbers = [item for item in items if item.isdecimal()]
    if ";" not in typed and (len(set(numbers)) < len(numbers) or _DECIMAL_RANGE.fullmatch(typed.strip())):
        cause = _(
            "The commas in '{typed}' may be decimal commas. Put semicolons between such values, like 6,5; 7,5.",
            typed=shown(typed),
        )
        raise file_error("", cause)
    for item in filter(None, items):
        if found := _RANGE.fullmatch(item):
            low, high = sorted([int(found[1]), int(found[2])])
            values += map(str, range(low, high + 1, int(found[3] or 1) or 1)[: MOST_VALUES + 1])
        else:
            values.append(item)
    values = list(dict.fromkeys(values))
    if not values:
        raise file_error("", _("Give at least two values to try, like 4..8 or 4,6,8."))
    if not 2 <= len(values) <= MOST_VALUES:
        cause = _(
            "A sweep needs from 2 to {most} values, like 4..8 or 4,6,8, not '{typed}'.",
            most=MOST_VALUES,
            typed=shown(typed),
        )
        raise file_error("", cause)
    return sorted(values, key=int) if all(re.fullmatch(r"-?\d{1,6}", value) for value in values) else values


def with_id(scenario: Scenario, key: str) -> str:
    """A report shows names, so a unit or a side may be called by its name, in any letter case, if it alone has it."""
    owner, dot, rest = key.partition(".")
    ids = [spec.id for spec in scenario.units if not spec.marker] + [side.id for side in scenario.sides]
    names = {each: [each, *scenario.texts.get(f"{each}.name", {}).values()] for each in ids}
    meant = [each for each in ids if owner.strip().casefold() in map(str.casefold, names[each])]
    return f"{meant[0]}.{rest}" if dot and owner not in ids and len(meant) == 1 else key


def vary(scenario: Scenario, changes: Mapping[str, str]) -> Variant:
    """Raises FileError for a setting that the scenario does not have, or a value that makes it invalid."""
    if not changes:
        return Variant(scenario, scenario, {})
    data = without_worked_out_points(scenario)
    changes = {with_id(scenario, key): value for key, value in changes.items()}
    for key, value in changes.items():
        if (setting := setting_at(data, key)) is not None:
            setting.put(value)
        for holder, name in _places(data, key) if setting is None else []:
            _put(holder, name, value)
    advice = _lengthen_rows(scenario, data)
    try:
        changed = load_scenario(data)
    except FileError as error:
        typed = ", ".join(f"{shown(key)}={shown(value)}" for key, value in changes.items())
        cause = _("With {change} the scenario is not valid: {cause}", change=typed, cause=error.problems[0].cause)
        raise file_error("", " ".join([cause, *advice])) from None
    return Variant(scenario, changed, changes, tuple(key for key in changes if _is_same(scenario, changed, key)))


def _is_same(before: Scenario, after: Scenario, key: str) -> bool:
    try:
        value = present_value(before, key)
        return value is not None and value == present_value(after, key)
    except FileError:  # a setting of a reserve that only one of them has
        return False


def _lengthen_rows(scenario: Scenario, data: Json) -> list[str]:
    """A `row` too short for its unit grows about its middle. Gives the advice for when there is no room for that."""
    specs = {spec.id: spec for spec in scenario.units}
    advice = []
    for unit in (unit for side in data["sides"] for unit in side["units"] if unit.get("row")):
        spec = specs[unit["id"]]
        figures = str(unit.get("figures", spec.size))
        if not re.fullmatch(r"\d{1,3}", figures):
            continue
        radius = _radius(scenario, unit)
        (ax, ay), (bx, by) = unit["row"]
        length, gaps = math.hypot(bx - ax, by - ay), int(figures) - 1
        if length >= gaps * 2 * radius or (gaps < spec.size and radius <= spec.profile.radius):
            continue
        needed = gaps * (2 * radius + 0.02)  # a hair more, since places are rounded
        dx, dy = ((bx - ax) / length, (by - ay) / length) if length else (1.0, 0.0)
        unit["row"] = [
            [round((ax + bx + way * needed * dx) / 2, 3), round((ay + by + way * needed * dy) / 2, 3)]
            for way in (-1, 1)
        ]
        advice.append(
            _(
                "The row of '{unit}' had to grow to {inches}″ about its middle. If there is no room for that, "
                "try fewer figures, move the 'row' in the file, or remove it so that the bots place the unit.",
                unit=spec.id,
                inches=decimal(needed, ".1f"),
            )
        )
    return advice


def _radius(scenario: Scenario, unit: Json) -> float:
    """Of its bases, by the profile that it now has."""
    profiles, bases = tables_of(scenario)["profiles"], scenario.book.bases
    columns = profiles.get(meaning(plain(unit["profile"]), profiles), {}) | unit
    return (bases.rider if "cavalry" in columns.get("traits", []) else bases.foot) / 2


def present_value(scenario: Scenario, key: str) -> str | None:
    """The setting as the scenario has it; None if it leaves it to a default, or its units differ."""
    data: Json = normal_form(scenario)
    if (setting := setting_at(data, key)) is not None:
        return setting.value()
    tables = tables_of(scenario)
    specs = {spec.id: spec for spec in scenario.units}
    for unit in (unit for side in data["sides"] for unit in side["units"]):
        spec = specs[unit["id"]]
        unit |= {"figures": spec.size, "reserve": unit.get("reserve", False)}
        unit |= {name: getattr(spec.profile, name) for name in _OF_A_PROFILE}
    places = _places(data | {"options": tables["options"], "house_rules": tables}, key)
    values = [holder.get(name) for holder, name in places]
    found = {None if value is None else as_typed(isinstance(value, dict) or value) for value in values}  # a reserve
    return found.pop() if len(found) == 1 else None


def _put(holder: Json, name: str, value: str) -> None:
    if name == "figures" and "at" in holder and value.isdecimal() and len(value) < 6:
        holder["at"] = holder["at"][: int(value)]  # a smaller unit keeps the first of its places
    if name == "reserve" and value.lower() in ("yes", "true", "on"):
        for key in ("at", "row", "aboard", "level"):
            holder.pop(key, None)
        holder.setdefault(name, {})
    else:
        holder[name] = value


def _places(data: Json, key: str) -> list[tuple[Json, str]]:
    """Where in a scenario's normal form a setting is kept."""
    owner, *path = [part.strip() for part in key.split(".")]
    path = [part.lower() for part in path]
    units = {unit["id"]: unit for side in data["sides"] for unit in side["units"]}
    sides = {side["id"]: side["units"] for side in data["sides"]}
    if not path:
        if owner.lower() in _OWN:
            return [(data, owner.lower())]
        example = f"{owner if owner in units else next(iter(units))}.figures"
        cause = _(
            "There is no setting '{name}'. Try turns, weather, or a unit's, like {example}.",
            name=shown(key),
            example=example,
        )
        raise file_error("", cause)
    if owner not in units | sides and owner.lower() in _TABLES:
        holder = data
        for part in [owner.lower(), *path[:-1]]:
            if not isinstance(holder.get(part), dict):
                holder[part] = {}
            holder = holder[part]
        return [(holder, path[-1])]
    if owner not in units | sides and owner.lower() in PARTS:
        example = {"places": "within", "objects": "x", "goals": "points", "triggers": "turn"}[owner.lower()]
        example = f"{shown(key)}.{example}"
        raise file_error("", _("Say what to change in it, like {example}.", example=example))
    if owner not in units | sides:
        cause = _("There is no unit '{name}'.", name=shown(owner))
        raise file_error("", f"{cause} {suggestion(owner[:80], list(units))}")
    name = ".".join(path).removeprefix("reserve.")
    known = _OF_A_UNIT if owner in units else _OF_A_RESERVE
    if name not in known:
        cause = _("'{owner}' has no setting '{name}'.", owner=owner, name=shown(name))
        raise file_error("", f"{cause} {suggestion(name[:80], list(known) + list(OWN_PARTS) * (owner in sides))}")
    if name not in _OF_A_RESERVE:
        return [(units[owner], name)]
    reserves = [unit.get("reserve") for unit in sides.get(owner) or [units[owner]]]
    waiting = [reserve for reserve in reserves if isinstance(reserve, dict)]
    if not waiting:
        raise file_error("", _("'{owner}' has nobody in reserve, so it has no '{name}'.", owner=owner, name=name))
    if all(reserve.get("called") for reserve in waiting):
        cause = _(
            "The reserves of '{owner}' wait for a trigger, so they have no '{name}'. Change the trigger's own "
            "settings.",
            owner=owner,
            name=name,
        )
        raise file_error("", cause)
    return [(reserve, name) for reserve in waiting if not reserve.get("called")]
