"""Loading a scenario: from a file, from the bundled ones, or from data."""

import json
from collections.abc import Mapping
from pathlib import Path

from powderhorn.formats.kinds import check_kind, only_document
from powderhorn.formats.problems import Report, file_error
from powderhorn.formats.rulebook.tables import DATA, Tables
from powderhorn.formats.scenario.checks import checked_scenario, read_form
from powderhorn.formats.scenario.form import ScenarioForm
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.formats.warnings.numbers import warn_of_numbers
from powderhorn.formats.warnings.unreachable import warn_of_ways
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion

BUNDLED = DATA / "scenarios"
_UNFINISHED = ("no_units", "no_torches", "no_building")  # problems that leave all that is there as it was meant


def bundled_scenarios() -> list[str]:
    """Their ids, in the order that a newcomer should meet them."""
    return (BUNDLED / "order.txt").read_text(encoding="utf-8").split()


def find_scenario(source: str | Path) -> Path:
    """A file, or else a bundled scenario of that name."""
    if not str(source).strip():
        cause = _("Name a scenario's file, or a bundled scenario.")
        raise file_error("", f"{cause} {suggestion('', bundled_scenarios())}")
    path = Path(source)
    name = str(source).strip().lower()
    try:
        exists = path.is_file() or (path.exists() and name not in bundled_scenarios())
    except (OSError, ValueError):
        exists = False
    if exists:
        return path
    if name in bundled_scenarios():
        return BUNDLED / f"{name}.yaml"
    cause = _("There is no such file, and no bundled scenario of that name.")
    raise file_error(str(source), f"{cause} {suggestion(name, bundled_scenarios())}")


def read_scenario(source: str | Path) -> Document:
    return only_document(read_documents(find_scenario(source)))


def load_scenario(source: str | Path | Mapping[str, object], options: Mapping[str, object] | None = None) -> Scenario:
    """A bundled scenario's id, a file, or the same data as a dict. `options` are laid over the scenario's own.

    Raises FileError, with every problem found.
    """
    document = document_of(source) if isinstance(source, Mapping) else read_scenario(source)
    scenario = sound_part(document, options)
    document.report.stop_if_any()
    return scenario


def scenario_from(document: Document, options: Mapping[str, object] | None = None) -> Scenario:
    """As `load_scenario`, but all its warnings are then in the document's report."""
    scenario = sound_part(document, options)
    document.report.stop_if_any()
    search_for_warnings(scenario, document.report)
    return scenario


def sound_part(document: Document, options: Mapping[str, object] | None = None) -> Scenario:
    """As much as can be built, to be drawn. Its problems are left in the report; FileError means that nothing can."""
    check_kind(document, "scenario")
    return checked_scenario(read_form(ScenarioForm, document), document.report, options)


def search_for_warnings(scenario: Scenario, report: Report) -> None:
    """Adds the warnings that take work to find. Only a caller that shows them should pay for them."""
    warn_of_numbers(normal_form(scenario), report)
    if all(problem.kind in _UNFINISHED for problem in report.problems):  # or a way may lack only a misspelt bridge
        warn_of_ways(scenario, report)


def normal_form(scenario: Scenario) -> Data:
    """The scenario as data, with its defaults written out. It is itself a valid scenario."""
    data: Data = json.loads(scenario.source)["scenario"]
    return data


def tables_of(scenario: Scenario) -> Tables:
    """The rulebook's data as this scenario plays it."""
    tables: Tables = json.loads(scenario.source)["rulebook"]
    return tables
