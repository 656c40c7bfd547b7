"""A scenario as its author meant it, in clean data that the editor can change and write back."""

from powderhorn.formats.force.troops import respell_upgrades
from powderhorn.formats.kinds import check_kind
from powderhorn.formats.rulebook.house_rules import lay_typed
from powderhorn.formats.rulebook.tables import Tables, building_table
from powderhorn.formats.scenario.checks import read_form, tables_for
from powderhorn.formats.scenario.form import ScenarioForm
from powderhorn.formats.scenario.spelling import respell
from powderhorn.formats.scenario.upgrading import spell_out_units, units_of
from powderhorn.formats.text.reading import Data, Document
from powderhorn.formats.text.writing import plain_data


def tidied(document: Document) -> Data:
    """The scenario as it was typed, with no default added, but in the rulebook's own keys, words and numbers.

    Raises FileError only for problems of shape or size: a door may be off its wall.
    """
    check_kind(document, "scenario")
    form, report = read_form(ScenarioForm, document), document.report
    tables = tables_for(form, report)
    for i, building in enumerate(form.buildings):
        if building.rules is not None:
            rules = building_table(tables, "wood")
            building.rules = lay_typed(tables, rules, building.rules, ("buildings", i, "rules"), report)
    spell_out_units(form, tables, report)
    # A word that means nothing is kept, for its author to mend.
    if report.overflows() or any(problem.kind != "unknown_word" for problem in report.problems):
        raise report.error()
    respell(form, tables)
    for _where, unit in units_of(form):
        respell_upgrades(unit)
    data: Tables = plain_data(form.model_dump(exclude_unset=True, exclude_none=True))
    for side in data["sides"]:
        if list(side.get("objective", [])) == ["kind"]:
            side["objective"] = side["objective"]["kind"]
        for unit in [unit for unit in side.get("units", []) if unit.get("reserve") == {}]:
            unit["reserve"] = True
        _shorten_goals(side)
    for trigger in data.get("triggers", []):
        effects = ["end" if effect == {"end": True} else effect for effect in trigger.get("then", [])]
        trigger |= {"then": effects[0] if len(effects) == 1 else effects} if effects else {}
    return data


def _shorten_goals(side: Tables) -> None:
    """Back to the short ways of writing them."""
    for goal in [goal for goal in side.get("goals", []) if list(goal.get("objective", [])) == ["kind"]]:
        goal["objective"] = goal["objective"]["kind"]
    for unit in side.get("units", []):
        if list(unit.get("side_plot", [])) == ["plot"]:
            unit["side_plot"] = unit["side_plot"]["plot"]
        if unit.get("reserve") == {"called": True}:
            unit["reserve"] = "called"
