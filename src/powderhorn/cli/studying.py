"""The work of `report`, `compare` and `sweep`: play a study, write its files, and tell what it found."""

import os
import shutil
import sys
import textwrap
import webbrowser
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from powderhorn.api import FileError, Scenario
from powderhorn.cli.batches import Crew, make_folder, play_games, read_bots, read_seed, signals_to
from powderhorn.cli.output import print_json, say
from powderhorn.formats.problems import file_error
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import find_scenario
from powderhorn.laboratory.findings import findings_of
from powderhorn.laboratory.report_folder import ReportFolder, exhibit_files
from powderhorn.laboratory.studies import ComparisonStudy, Study, StudySettings, SweepStudy
from powderhorn.laboratory.unlisted_reports import exhibit_file
from powderhorn.laboratory.variants import Variant, read_setting, vary
from powderhorn.laboratory.workers import Stop
from powderhorn.wording.laboratory import labelled_trials, percent, span, stopped_text
from powderhorn.wording.language import _


@dataclass(frozen=True)
class Delivery:
    source: str
    folder: Path | None
    show: bool
    as_json: bool
    other: str | None = None  # a second source


def read_terms(games: int, bots: str, seed: str, styles: bool = False) -> StudySettings:
    return StudySettings(games, read_bots(bots), read_seed(seed), styles)


def read_variant(scenario: Scenario, other: Scenario | None, typed: list[str]) -> Variant:
    if other is None and not typed:
        raise file_error("", _("Name a second scenario, or a change such as --change turns=8."))
    changes: dict[str, str] = {}
    for key, value in map(read_setting, typed):
        if changes.setdefault(key, value) != value:
            raise file_error("--change", _("The key '{key}' is given twice.", key=key))
    return vary(other or scenario, changes)


def conduct(study: Study, crew: Crew, delivery: Delivery) -> None:
    path = delivery.folder or _new_folder(f"{Path(delivery.source).stem}-{study.question}")
    folder = ReportFolder(path, [find_scenario(source) for source in (delivery.source, delivery.other) if source])
    new = not os.path.lexists(path)
    make_folder(path)
    try:
        folder.check(_possible_files(study))
        ending = play_games(study.run, study.planned, crew)
        if study.played:
            with signals_to(Stop()):  # an impatient second Ctrl-C must not cost the report
                page = _deliver(study, folder, delivery.as_json)
            if delivery.show:
                webbrowser.open(page.resolve().as_uri())
        elif ending.breakdown is None:
            print(stopped_text(0, study.planned), file=sys.stderr)
    finally:
        if new:
            with suppress(OSError):
                path.rmdir()  # only if nothing came of it
    ending.tell()


def _new_folder(name: str) -> Path:
    """An earlier report is never written over unless it is named."""
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return Path(next(name for name in names if not os.path.lexists(name)))


def _possible_files(study: Study) -> list[str]:
    varied = isinstance(study, SweepStudy) or (isinstance(study, ComparisonStudy) and bool(study.other.changes))
    trials = 2 if isinstance(study, ComparisonStudy) else 1
    return ["report.html", "report.json", "report.csv", *["variant.yaml"] * varied, *exhibit_files(trials)]


def _deliver(study: Study, folder: ReportFolder, as_json: bool) -> Path:
    """Returns the report's page."""
    from powderhorn.server.study_files import files_of  # only now, so that no worker is started with it

    found = findings_of(study)
    if as_json:
        print_json(found)
    else:
        _print_findings(found)
    texts = {name: write() for name, write in files_of(study).items()}
    texts |= {exhibit_file(place): exhibit.record for place, exhibit in enumerate(study.exhibits, 1)}
    try:
        folder.check(list(texts))
    except FileError:  # neither the user's file nor the games are to be lost
        folder = ReportFolder(_new_folder(str(folder.path / study.question)), [])
        make_folder(folder.path)
        said = _("A file in the folder changed while the games ran, so the report goes to {folder}", folder=folder.path)
        print(said, file=sys.stderr)
    # A file's name, in a warning, may hold bytes that are no text.
    folder.write({name: text.encode(errors="replace").decode() for name, text in texts.items()})
    page = folder.path / "report.html"
    if not as_json:
        say(_("The whole report, with maps and games to watch: {file}", file=page))
    return page


def _print_findings(found: Json) -> None:
    width = min(shutil.get_terminal_size().columns, 110)
    say(f"{found['scenario']}. {found['headline']}\n")
    for paragraph in [*found["summary"], *found["conditions"], found["caveat"]]:
        say(textwrap.fill(paragraph, width) + "\n")
    table = [["", _("Games"), *(side["name"] for side in found["sides"]), _("Drawn")]]
    for label, trial in labelled_trials(found):
        shares = [*trial["wins"].values(), trial["draws"]]
        table.append([label, str(trial["games"]), *(f"{percent(each['share'])} ({span(each)})" for each in shares)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for label, *cells in table:
        say("  ".join([label.ljust(widths[0]), *(c.rjust(w) for c, w in zip(cells, widths[1:], strict=True))]))
    say("")
