"""Loading a scenario: from a file, from the bundled ones, or from data."""

import json
from collections.abc import Mapping
from pathlib import Path

from powderhorn.formats.problems import STAND_IN, FileError, Problem, Report, file_error, shown
from powderhorn.formats.rulebook.tables import DATA, Overlay, Tables, build_rulebook, bundled_tables
from powderhorn.formats.rulebook.words import by_plain_keys, meaning, plain_key
from powderhorn.formats.scenario.form import (
    FORMAT,
    MOST_FIGURES,
    MOST_PIECES,
    WIDEST,
    ScenarioForm,
    SideForm,
)
from powderhorn.formats.scenario.ids import check_ids, texts_of
from powderhorn.formats.scenario.objectives import ObjectiveBuilder
from powderhorn.formats.scenario.placement import check_setting_out
from powderhorn.formats.scenario.sides import ForceBuilder
from powderhorn.formats.scenario.spelling import respell
from powderhorn.formats.scenario.table import TableBuilder
from powderhorn.formats.scenario.validation import salvage
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.formats.warnings.numbers import warn_of_numbers
from powderhorn.formats.warnings.unreachable import warn_of_ways
from powderhorn.model.scenario import Scenario, Side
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
        raise FileError([report.at((), _("This is a force, not a scenario. Open it in the force builder."))])
    if "entries" in data and "checksum" in data:
        raise FileError([report.at((), _("This is a game's record. Use 'powderhorn replay' for it."))])
    if data.get("kind") == REPORT_KIND:
        cause = _("This is a laboratory's report, not a scenario. To read it, open the report.html that came with it.")
        raise file_error(report.file, cause)
    if "script" in data and not drill:
        raise FileError([report.at(("script",), _("With a 'script', this is a drill. Use 'powderhorn drill' for it."))])
    if isinstance(found := data.get("format"), int) and found > FORMAT:
        raise FileError([too_new(found, report)])


def too_new(found: int, report: Report) -> Problem:
    cause = _("This file is in format {found}, which needs a newer Powderhorn.", found=shown(found))
    return report.at(("format",), cause)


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
    check_kind(document)
    form = salvage(ScenarioForm, document.data, document.report)
    if options:
        tables, report = bundled_tables(), Report("")
        overlay = Overlay(tables, report)
        laid = overlay.lay(tables["options"], dict(options), ("options",))
        overlay.check_words()
        own = (form.options or {}).items()
        form.options = {
            key: value for key, value in own if meaning(plain_key(key), tables["options"]) not in laid
        } | laid
        report.stop_if_any()
    return build_scenario(form, document.report)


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


def build_scenario(form: ScenarioForm, report: Report, stored: Tables | None = None, drill: bool = False) -> Scenario:
    """`stored` is the rulebook data of a record, which stands in for today's. A `drill` need not be winnable.

    Raises FileError, with the problems that the report had already and all that are found here.
    """
    _check_limits(form, report)
    check_ids(form, report)
    tables = _tables(form, report, stored or {})
    respell(form, tables)
    book = build_rulebook(tables)
    report.known(("weather",), form.weather, list(book.weather))
    form.turns = form.turns or book.deck.turns
    scenery = TableBuilder(form, tables, book, report)
    table = scenery.build()
    forces = ForceBuilder(form, tables, book, report)
    forces.build()
    for i, side in enumerate(form.sides):
        if not side.units and not drill and not report.doubtful(("sides", i, "units")):
            report.add(("sides", i, "units"), _("Side '{id}' has no units.", id=side.id), "no_units")
    sides = []
    for i, side in enumerate(form.sides):
        objective = ObjectiveBuilder(i, table, forces.units, forces.guns, report, drill).build(
            side.objective, ("sides", i, "objective")
        )
        sides.append(Side(i, side.id, side.edge or "", objective))
    normal = form.model_dump(mode="json", exclude_none=True, include=set(ScenarioForm.model_fields))
    scenario = Scenario(
        book=book,
        table=table,
        sides=tuple(sides),
        units=tuple(forces.units),
        guns=tuple(forces.guns),
        boats=tuple(forces.boats),
        turns=form.turns,
        weather=form.weather,
        shut=frozenset(scenery.shut),
        texts=texts_of(form),
        source=json.dumps({"scenario": normal, "rulebook": tables}, ensure_ascii=False),
    )
    check_setting_out(scenario, forces.places, report)
    return scenario


def _tables(form: ScenarioForm, report: Report, stored: Tables) -> Tables:
    tables = bundled_tables()
    overlay = Overlay(tables, report, exact=bool(stored))
    overlay.lay(tables, stored, ())
    lay_rules(form, overlay)
    overlay.check_spotting()
    overlay.check_words()
    return tables


def lay_rules(form: ScenarioForm, overlay: Overlay) -> None:
    if form.house_rules is not None:
        form.house_rules = overlay.lay(overlay.tables, form.house_rules, ("house_rules",))
    if form.options is not None:
        form.options = overlay.lay(overlay.tables["options"], form.options, ("options",))


def _check_limits(form: ScenarioForm, report: Report) -> None:
    """Too much stops the work. A wrong table or number of sides gets a stand-in, and the rest is still checked."""
    before = len(report.problems)
    if form.format > FORMAT:
        report.problems.append(too_new(form.format, report))
    if sum(unit.figures or len(unit.at or [0]) for side in form.sides for unit in side.units) > MOST_FIGURES:
        report.add(("sides",), _("Too many figures: the limit is {count}.", count=MOST_FIGURES), "too_large")
    if len(form.terrain) + len(form.buildings) + len(form.guns) + len(form.boats) > MOST_PIECES:
        report.add(
            ("terrain",), _("Too many pieces on the table: the limit is {count}.", count=MOST_PIECES), "too_large"
        )
    hopeless = len(report.problems) > before
    if len(form.sides) != 2:
        report.add(("sides",), _("A scenario has exactly two sides. This one has {count}.", count=len(form.sides)))
    if not all(4 <= length <= WIDEST for length in form.table):
        report.add(("table",), _("The table must be from 4 to {most} inches each way.", most=WIDEST))
        report.spoil(("table",))
        form.table = (WIDEST, WIDEST)
    if hopeless or report.overflows():
        report.stop_if_any()
    report.excuse([side.model_dump() for side in form.sides[2:]])
    for i in range(len(form.sides), 2):
        report.spoil(("sides", i))
    form.sides = [*form.sides, SideForm(id=STAND_IN), SideForm(id=STAND_IN)][:2]
