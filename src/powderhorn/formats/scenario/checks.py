"""All the checks of a scenario, in their order. Each goes on past a problem, and what is sound is then built."""

import json
from collections import Counter
from collections.abc import Mapping

from powderhorn.formats.forms import F
from powderhorn.formats.goals.checks import GoalChecks
from powderhorn.formats.problems import STAND_IN, Report
from powderhorn.formats.rulebook.house_rules import check_spotting, lay_typed
from powderhorn.formats.rulebook.tables import Tables, bundled_tables
from powderhorn.formats.scenario.builder import build_scenario
from powderhorn.formats.scenario.emplacing import emplace
from powderhorn.formats.scenario.form import WIDEST, ScenarioForm, SideForm, with_ids
from powderhorn.formats.scenario.limits import check_counts
from powderhorn.formats.scenario.objectives import ObjectiveChecks, objectives_of
from powderhorn.formats.scenario.placement import check_placement
from powderhorn.formats.scenario.side_checks import SideChecks
from powderhorn.formats.scenario.spelling import check_words, respell
from powderhorn.formats.scenario.table_checks import TableChecks
from powderhorn.formats.scenario.upgrading import apply_upgrades, spell_out_units
from powderhorn.formats.text.reading import Document
from powderhorn.formats.validation import collect
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _


def read_form(form: type[F], document: Document) -> F:
    """Leaves its problems of shape in the report. Raises FileError if there is too much in it."""
    check_counts(document.data, document.report)
    filled = collect(form, document.data, document.report)
    if document.report.problems:  # what lay under a misspelt key has not been counted
        check_counts(filled.model_dump(exclude_unset=True, warnings=False), document.report)
    return filled


def checked_scenario(
    form: ScenarioForm, report: Report, options: Mapping[str, object] | None = None, drill: bool = False
) -> Scenario:
    """Fit to play only if the report then has no problems. A `drill` need not be winnable."""
    _check_outline(form, report)
    _check_ids(form, report)
    tables = tables_for(form, report)
    if options:
        given = Report("")  # they are not in the file
        form.options = (form.options or {}) | lay_typed(tables, tables["options"], dict(options), ("options",), given)
        given.stop_if_any()
    check_spotting(tables, report)
    spell_out_units(form, tables, report)
    respell(form, tables)
    check_words(form, tables, report)
    bought = apply_upgrades(form, tables, report)
    TableChecks(form, tables, report).run()
    SideChecks(form, tables, report).run(drill)
    if bought:
        emplace(bought, form, build_scenario(form, tables, report.left_out))
    scenario = build_scenario(form, tables, report.left_out)
    for i, side in enumerate(form.sides):
        for where, objective in objectives_of(side):
            ObjectiveChecks(scenario, i, report, drill).run(objective, ("sides", i, *where))
    GoalChecks(scenario, json.loads(scenario.source)["scenario"], report, drill).run()
    check_placement(scenario, {vars(part).get("id", ""): where for where, part in with_ids(form)}, report)
    return scenario


def tables_for(form: ScenarioForm, report: Report) -> Tables:
    """The rulebook's data with the form's house rules and options, which are left in their normal form."""
    tables = bundled_tables()
    if form.house_rules is not None:
        form.house_rules = lay_typed(tables, tables, form.house_rules, ("house_rules",), report)
    if form.options is not None:
        form.options = lay_typed(tables, tables["options"], form.options, ("options",), report)
    return tables


def _check_outline(form: ScenarioForm, report: Report) -> None:
    """A wrong table or number of sides gets a stand-in, so that the rest can still be checked."""
    if len(form.sides) != 2:
        report.add(("sides",), _("A scenario has exactly two sides. This one has {count}.", count=len(form.sides)))
    if not all(4 <= length <= WIDEST for length in form.table):
        report.add(("table",), _("The table must be from 4 to {most} inches each way.", most=WIDEST))
        report.spoil(("table",))
        form.table = (WIDEST, WIDEST)
    report.excuse([side.model_dump() for side in form.sides[2:]])
    for i in range(len(form.sides), 2):
        report.spoil(("sides", i))
    form.sides = [*form.sides, SideForm(id=STAND_IN), SideForm(id=STAND_IN)][:2]


def _check_ids(form: ScenarioForm, report: Report) -> None:
    """An id that is used again is numbered, so that later problems can tell the two apart."""
    seen: Counter[str] = Counter()
    for where, part in sorted(with_ids(form), key=lambda each: len(each[0])):
        key = vars(part)["id"]
        seen[key] += 1
        if seen[key] > 1:
            report.add((*where, "id"), _("The id '{id}' is used twice. All ids share one namespace.", id=key))
            report.excuse({"id": key})
            vars(part)["id"] = f"{key} ({seen[key]})"
        if any(key.startswith(f"{side.id}-marker-") for side in form.sides):
            report.add((*where, "id"), _("The id '{id}' is kept for a hidden marker.", id=key))
    seen.subtract(piece.id or "" for piece in form.terrain)  # a place may be named after its terrain
    for holder, keys in (("places", form.places), ("groups", form.groups)):
        for key in keys or ():
            seen[key] += 1
            if seen[key] > 1:
                report.add((holder, key), _("The id '{id}' is used twice. All ids share one namespace.", id=key))
