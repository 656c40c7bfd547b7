"""The settings that the laboratory's page offers to change, each with values worth trying."""

from collections.abc import Iterator
from contextlib import suppress

from typing_extensions import TypedDict

from powderhorn.api import FileError, Scenario
from powderhorn.app.battles import opening_table, scenario_of
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.requests import SetupForm
from powderhorn.app.results import Words
from powderhorn.formats.rulebook.tables import OPTION_CHOICES, Tables
from powderhorn.formats.scenario.loading import normal_form, tables_of
from powderhorn.laboratory.paths import settings_in
from powderhorn.laboratory.variants import present_value, vary
from powderhorn.model.scenario import UnitSpec
from powderhorn.wording.settings import setting_name, value_name

_YES_OR_NO = ["no", "yes"]
_LEAST_ZONE = 3  # inches deep: two ranks, or a gun and its crew


class OfferedSetting(TypedDict):
    key: str
    name: str
    side: int | None  # None if it is the whole game's
    present: str
    values: list[str]
    choices: Words | None  # unless it is a number


class OfferedSettings(OpeningTable):
    settings: list[OfferedSetting]


def offer_settings(form: SetupForm) -> OfferedSettings:
    scenario = scenario_of(form.scenario)
    return {**opening_table(scenario), "settings": offers_of(scenario)}


def offers_of(scenario: Scenario) -> list[OfferedSetting]:
    tables = tables_of(scenario)
    data: Tables = normal_form(scenario)
    rows = {unit["id"] for side in data["sides"] for unit in side["units"] if unit.get("row")}
    effects = [effect for trigger in scenario.triggers for effect in trigger.effects]
    summoned = {index for effect in effects if effect.kind == "arrive" for index in effect.of.units}
    offers: list[OfferedSetting] = []

    def offer(key: str, side: int | None, now: object, values: list[int] | list[str]) -> None:
        present = _YES_OR_NO[now] if isinstance(now, bool) else str(now)
        words = [value for value in values if isinstance(value, str)]
        offers.append(
            {
                "key": key,
                "name": setting_name(scenario, key),
                "side": side,
                "present": present,
                "values": list(map(str, values)),
                "choices": [(word, value_name(key, word)) for word in words] or None,
            }
        )

    for side in scenario.sides:
        units = [spec for spec in scenario.units if spec.side == side.index and not spec.marker]
        for spec in units:
            if not spec.profile.officer:
                sizes = _sizes_in_a_row(scenario, spec) if spec.id in rows else _sizes(spec)
                offer(f"{spec.id}.figures", side.index, spec.size, sizes)
        if reserves := [spec.reserve for spec in units if spec.reserve and not spec.reserve.called]:
            first = min(reserve.from_turn for reserve in reserves)
            turns = [turn for turn in _around(first, 1) if turn <= scenario.turns]
            offer(f"{side.id}.from_turn", side.index, first, turns)
            offer(f"{side.id}.need", side.index, reserves[0].need or "", [2, 3, 4, 5, 6])
        for spec in [spec for spec in units if spec.index not in summoned]:
            offer(f"{spec.id}.reserve", side.index, spec.reserve is not None, _YES_OR_NO)
    points = {f"{side.id}.goals.{goal.id}.points": str(goal.points) for side in scenario.sides for goal in side.goals}
    for key, owner, step in _measured(data):
        with suppress(FileError):  # a zone that no unit deploys in
            present = points.get(key) or present_value(scenario, key) or ""
            if present.isdecimal() and int(present):
                offer(key, owner, present, _measures_around(key, int(present), step))
    offer("turns", None, scenario.turns, _around(scenario.turns, 1))
    offer("weather", None, scenario.weather, list(tables["weather"]))
    for option, value in tables["options"].items():
        offer(f"options.{option}", None, value, OPTION_CHOICES.get(option, _YES_OR_NO))
    return offers


def _measured(data: Tables) -> Iterator[tuple[str, int | None, int]]:
    """The numbers of zones, goals, places and triggers, each with its side and the step between values."""
    for index, side in enumerate(data["sides"]):
        if isinstance(side.get("deploy"), list):
            yield f"{side['id']}.deploy.{'width' if side['edge'] in ('east', 'west') else 'depth'}", index, 2
        for goal in [goal for goal in side.get("goals", []) if "id" in goal]:
            path = f"{side['id']}.goals.{goal['id']}"
            yield f"{path}.points", index, 1
            yield from ((key, index, 1) for key in settings_in(goal, path) if key.endswith(".at_least"))
    yield from ((f"places.{key}.within", None, 2) for key, place in data.get("places", {}).items() if "within" in place)
    for key in settings_in(data.get("triggers"), "triggers"):
        yield from [(key, None, 1)] if key.endswith((".turn", ".at_least")) or ".roll" in key else []


def _around(now: int, step: int, least: int = 1) -> list[int]:
    below = min(2, max(now - least, 0) // step)
    return [now + step * each for each in range(-below, 5 - below)]


def _measures_around(key: str, now: int, step: int) -> list[int]:
    if ".roll" in key:
        return [need for need in _around(now, step) if 1 < need < 7]
    return _around(now, step, _LEAST_ZONE if ".deploy." in key else 1)


def _sizes_around(spec: UnitSpec) -> list[int]:
    return _around(spec.size, max(1, round(spec.size / 5)))


def _sizes_in_a_row(scenario: Scenario, spec: UnitSpec) -> list[int]:
    """A row lengthens, as far as there is room."""
    sizes = _sizes_around(spec)
    while sizes[-1] > spec.size:
        try:
            vary(scenario, {f"{spec.id}.figures": str(sizes[-1])})
        except FileError:
            sizes.pop()
        else:
            return sizes
    return _sizes(spec)


def _sizes(spec: UnitSpec) -> list[int]:
    """A unit that the scenario puts in its place may have no room to grow."""
    if spec.at or spec.aboard >= 0:
        return list(range(max(spec.size - 4, 1), spec.size + 1))
    return _sizes_around(spec)
