"""What a reader must know of the scenarios that a study played: their options, and what they were warned of."""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache

from powderhorn.api import Scenario
from powderhorn.formats.problems import Report
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form, scenario_from, tables_of
from powderhorn.formats.text.reading import Document
from powderhorn.laboratory.paths import as_typed
from powderhorn.wording.language import _, language
from powderhorn.wording.settings import change_name


def conditions_of(variants: list[tuple[str, Scenario]], swept: str = "") -> Json:
    """Each variant comes with its label. An option that is `swept` has no one value."""

    def options(scenario: Scenario) -> dict[str, str]:
        played = tables_of(scenario)["options"]
        data: Json = normal_form(scenario)
        keys = [key for key in data.get("options") or {} if f"options.{key}" != swept.lower()]
        return {key: as_typed(played[key]) for key in keys}

    def named(scenario: Scenario) -> list[str]:
        return [change_name(scenario, f"options.{key}", value) for key, value in options(scenario).items()]

    chosen = _gathered(variants, named)
    warnings = _gathered(variants, lambda scenario: _warnings(scenario.source, language()))
    told = [_("Options played: {options}.", options="; ".join(chosen))] if chosen else []
    return {
        "options": options(variants[0][1]),
        "warnings": warnings,
        "conditions": [*told, *(_("Warning: {problem}", problem=warning) for warning in warnings)],
    }


def _gathered(variants: list[tuple[str, Scenario]], read: Callable[[Scenario], Iterable[str]]) -> list[str]:
    """What is true of only some of the variants says of which."""
    labels: dict[str, list[str]] = {}
    for label, scenario in variants:
        for text in read(scenario):
            labels.setdefault(text, []).append(label)
    return [text if len(of) == len(variants) else f"{text} ({'; '.join(of)})" for text, of in labels.items()]


@lru_cache(maxsize=256)
def _warnings(source: str, _language: str) -> tuple[str, ...]:
    """A scenario does not keep them, so it is read again."""
    document = Document(json.loads(source)["scenario"], Report(""))
    scenario_from(document)
    return tuple(dict.fromkeys(warning.cause for warning in document.report.warnings))
