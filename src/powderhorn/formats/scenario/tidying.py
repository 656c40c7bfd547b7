"""A scenario as its author meant it, in clean data that the editor can change and write back."""

import json

from powderhorn.formats.forms import fill
from powderhorn.formats.problems import Report
from powderhorn.formats.rulebook.tables import Overlay, building_table, bundled_tables
from powderhorn.formats.scenario.form import ScenarioForm
from powderhorn.formats.scenario.limits import check_counts
from powderhorn.formats.scenario.loading import check_kind, lay_rules
from powderhorn.formats.scenario.spelling import respell
from powderhorn.formats.text.reading import Data, Document


def tidied(document: Document) -> Data:
    """The scenario as it was typed, with no default added, but in the rulebook's own keys, words and numbers.

    Raises FileError only for problems of shape or size: a door may be off its wall.
    """
    check_kind(document)
    report = document.report
    check_counts(document.data, report)
    form = fill(ScenarioForm, document.data, report)
    tables = bundled_tables()
    overlay = Overlay(tables, report)
    lay_rules(form, overlay)
    for i, building in enumerate(form.buildings):
        if building.rules is not None:
            building.rules = overlay.lay(building_table(tables, "wood"), building.rules, ("buildings", i, "rules"))
    report.stop_if_any()
    overlay.report = Report("")  # a word that means nothing is kept, for its author to mend
    overlay.check_words()
    respell(form, tables)
    text = form.model_dump_json(exclude_unset=True, exclude_none=True)
    data: Data = json.loads(text, object_hook=_brief, parse_float=whole_if_whole)
    return data


def whole_if_whole(typed: str) -> float:
    return int(number) if (number := float(typed)).is_integer() else number


def _brief(data: Data) -> Data:
    if "profile" in data and data.get("reserve") == {}:
        data["reserve"] = True
    if isinstance(objective := data.get("objective"), dict) and list(objective) == ["kind"]:
        data["objective"] = objective["kind"]
    return data
