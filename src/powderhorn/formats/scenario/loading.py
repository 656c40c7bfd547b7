"""Loading a scenario: from a file, from the bundled ones, or from data."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from powderhorn.formats.forms import read_number
from powderhorn.formats.problems import Report, file_error, shown
from powderhorn.formats.rulebook.tables import DATA, Tables
from powderhorn.formats.rulebook.words import by_plain_keys
from powderhorn.formats.scenario.checks import checked_scenario, read_form
from powderhorn.formats.scenario.form import FORMAT, ScenarioForm
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.formats.warnings.numbers import warn_of_numbers
from powderhorn.formats.warnings.unreachable import warn_of_ways
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion

BUNDLED = DATA / "scenarios"
REPORT_KIND = "powderhorn findings"  # the `kind` of a laboratory's report
_UNFINISHED = ("no_units", "no_torches", "no_building")  # problems that leave all that is there as it was meant


def bundled_scenarios() -> list[str]:
    """Their ids, in the order that a newcomer should meet them."""
    return (BUNDLED / "order.txt").read_text(encoding="utf-8").split()


def find_scenario(source: str | Path) -> Path:
    """A file, or else a bundled scenario of that name."""
    if not str(source).strip():
        raise file_error(
            "", _("Name a scenario's file, or a bundled scenario.") + " " + suggestion("", bundled_scenarios())
        )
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


def only_document(documents: list[Document]) -> Document:
    if len(documents) > 1:
        second = documents[1].report
        raise file_error(second.file, _("A scenario file holds one scenario. A second begins here."), second.lines[()])
    return documents[0]


def check_kind(document: Document, drill: bool = False) -> None:
    """Says once that this is another kind of file, or a newer one, before its keys are each found unknown."""
    data, report = by_plain_keys(document.data), document.report
    if "units" in data and "nation" in data and "sides" not in data:
        raise report.refusal((), _("This is a force, not a scenario. Open it in the force builder."))
    if "entries" in data and "checksum" in data:
        raise report.refusal((), _("This is a game's record. Use 'powderhorn replay' for it."))
    if data.get("kind") == REPORT_KIND:
        cause = _("This is a laboratory's report, not a scenario. To read it, open the report.html that came with it.")
        raise file_error(report.file, cause)
    if "script" in data and not drill:
        raise report.refusal(("script",), _("With a 'script', this is a drill. Use 'powderhorn drill' for it."))
    check_format(document)


def check_format(document: Document) -> None:
    found = by_plain_keys(document.data).get("format")
    with suppress(ValueError):  # its form will tell of that
        if read_number(found, 1, math.inf) >= FORMAT + 1:
            cause = _("This file is in format {found}, which needs a newer Powderhorn.", found=shown(found))
            raise document.report.refusal(("format",), cause)


def load_scenario(source: str | Path | Mapping[str, object], options: Mapping[str, object] | None = None) -> Scenario:
    """A bundled scenario's id, a file, or the same data as a dict. `options` are laid over the scenario's own.

    Raises FileError, with every problem found.
    """
    document = document_of(source) if isinstance(source, Mapping) else read_scenario(source)
    return unexamined(document, options)


def scenario_from(document: Document, options: Mapping[str, object] | None = None) -> Scenario:
    """All its warnings are left in the document's report."""
    scenario = unexamined(document, options)
    examine(scenario, document.report)
    return scenario


def examine(scenario: Scenario, report: Report) -> None:
    """Adds the warnings that take work to find. Only a caller that shows them should pay for them."""
    warn_of_numbers(normal_form(scenario), report)
    if all(problem.kind in _UNFINISHED for problem in report.problems):  # or a way may lack only a misspelt bridge
        warn_of_ways(scenario, report)


def unexamined(document: Document, options: Mapping[str, object] | None = None) -> Scenario:
    scenario = sound_part(document, options)
    document.report.stop_if_any()
    return scenario


def sound_part(document: Document, options: Mapping[str, object] | None = None) -> Scenario:
    """As much as can be built, to be drawn. Its problems are left in the report; FileError means that nothing can."""
    check_kind(document)
    return checked_scenario(read_form(ScenarioForm, document), document.report, options)


def normal_form(scenario: Scenario) -> Data:
    """The scenario as data, with its defaults written out. It is itself a valid scenario."""
    data: Data = json.loads(scenario.source)["scenario"]
    return data


def tables_of(scenario: Scenario) -> Tables:
    """The rulebook's data as this scenario plays it."""
    tables: Tables = json.loads(scenario.source)["rulebook"]
    return tables


def points_of(scenario: Scenario, side: int) -> int:
    """Of its figures, and of the guns that its own crews work."""
    units = {spec.id: spec for spec in scenario.units if spec.side == side}
    guns = json.loads(scenario.source)["scenario"]["guns"]
    for_guns: int = sum(gun.get("points", 0) for gun in guns if gun.get("crew") in units)
    return for_guns + sum(spec.size * spec.profile.points for spec in units.values())
