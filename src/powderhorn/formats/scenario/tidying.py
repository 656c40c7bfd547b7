"""A scenario as its author meant it, in clean data that the editor can change and write back."""

import json

from powderhorn.formats.rulebook.house_rules import lay_typed
from powderhorn.formats.rulebook.tables import building_table
from powderhorn.formats.scenario.checks import read_form, tables_for
from powderhorn.formats.scenario.form import ScenarioForm
from powderhorn.formats.scenario.loading import check_kind
from powderhorn.formats.scenario.spelling import respell
from powderhorn.formats.text.reading import Data, Document


def tidied(document: Document) -> Data:
    """The scenario as it was typed, with no default added, but in the rulebook's own keys, words and numbers.

    Raises FileError only for problems of shape or size: a door may be off its wall.
    """
    check_kind(document)
    form, report = read_form(ScenarioForm, document), document.report
    tables = tables_for(form, report)
    for i, building in enumerate(form.buildings):
        if building.rules is not None:
            rules = building_table(tables, "wood")
            building.rules = lay_typed(tables, rules, building.rules, ("buildings", i, "rules"), report)
    # A word that means nothing is kept, for its author to mend.
    if report.overflows() or any(problem.kind != "unknown_word" for problem in report.problems):
        raise report.error()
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
