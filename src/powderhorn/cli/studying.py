"""The work of `report`, `compare` and `sweep`: play a study, write its files, and tell what it found."""

import os
import shutil
import sys
import textwrap
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from powderhorn.api import FileError
from powderhorn.cli.batches import BatchFlags, make_folder, play_games, signals_to
from powderhorn.cli.brought_forces import BroughtForce, read_forces, with_forces
from powderhorn.cli.output import print_json, say
from powderhorn.formats.problems import file_error
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import find_scenario
from powderhorn.laboratory.reports.folder import REPORT_FILES, VARIANT, ReportFolder, exhibit_files
from powderhorn.laboratory.reports.report import report_of
from powderhorn.laboratory.studies import ComparisonStudy, FairnessStudy, Study, StudySettings, SweepStudy
from powderhorn.laboratory.variants import read_setting, read_values, vary
from powderhorn.laboratory.workers import Stop
from powderhorn.wording.laboratory import labelled_trials, percent, span, stopped_text
from powderhorn.wording.language import _


@dataclass(frozen=True)
class StudyFlags(BatchFlags):
    out: str | None
    show: bool
    no_styles: bool = False
    other: str | None = None
    change: Sequence[str] | None = None
    setting: str = ""
    until_clear: bool = False


def _study_of(question: str, flags: StudyFlags, forces: list[BroughtForce]) -> Study:
    as_written = flags.scenario(flags.source)
    scenario = with_forces(as_written, forces)
    settings = StudySettings(flags.games, flags.bot_names(), flags.seed_text(), not flags.no_styles, flags.until_clear)
    if question == "report":
        return FairnessStudy(scenario, settings)
    if question == "sweep":
        key, values = read_setting(flags.setting)
        return SweepStudy(scenario, key, read_values(values), settings)
    if flags.other is None and not flags.change:
        if forces:  # nothing else could differ
            return ComparisonStudy(as_written, vary(scenario, {}), settings)
        raise file_error("", _("Name a second scenario, or a change such as --change turns=8."))
    changes: dict[str, str] = {}
    for key, value in map(read_setting, flags.change or []):
        if changes.setdefault(key, value) != value:
            raise file_error("--change", _("The key '{key}' is given twice.", key=key))
    other = scenario if flags.other is None else with_forces(flags.scenario(flags.other), forces)
    return ComparisonStudy(scenario, vary(other, changes), settings)


def run_study(question: str, flags: StudyFlags) -> None:
    forces = read_forces(flags.force)
    study = _study_of(question, flags, forces)
    path = _new_folder(f"{Path(flags.source).stem}-{question}") if flags.out is None else Path(flags.out)
    sources = [find_scenario(source) for source in (flags.source, flags.other) if source]
    folder = ReportFolder(path, [*sources, *(brought.path for brought in forces)])
    new = not os.path.lexists(path)
    make_folder(path)
    try:
        varied = question == "sweep" or bool(flags.change)
        folder.check([*REPORT_FILES, *[VARIANT] * varied, *exhibit_files(2 if question == "compare" else 1)])
        cut_short = play_games(study.run, study.planned, flags)
        if study.played:
            with signals_to(Stop()):  # an impatient second Ctrl-C must not cost the report
                page = _deliver(study, folder, flags.as_json)
            if flags.show:
                webbrowser.open(page.resolve().as_uri())
        elif not isinstance(cut_short, FileError):
            print(stopped_text(0, study.planned), file=sys.stderr)
    finally:
        if new:
            with suppress(OSError):
                path.rmdir()  # only if nothing came of it
    if cut_short is not None:
        raise cut_short


def _new_folder(name: str) -> Path:
    """An earlier report is never written over unless it is named."""
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return Path(next(name for name in names if not os.path.lexists(name)))


def _deliver(study: Study, folder: ReportFolder, as_json: bool) -> Path:
    """Returns the report's page."""
    from powderhorn.routes.study_files import files_of  # only now, so that no worker is started with it

    report = report_of(study)
    if as_json:
        print_json(report.found)
    else:
        _print_findings(report.found)
    texts = {name: write() for name, write in files_of(report).items()}
    texts |= dict(zip(exhibit_files(2), report.records, strict=False))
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
    advice = [_("Advice: {advice}", advice=found["advice"]["text"])] if found["advice"] else []
    for paragraph in [*found["summary"], *advice, *found["conditions"], found["caveat"]]:
        say(textwrap.fill(paragraph, width) + "\n")
    table = [["", _("Games"), *(side["name"] for side in found["sides"]), _("Drawn")]]
    for label, trial in labelled_trials(found):
        shares = [*trial["wins"].values(), trial["draws"]]
        table.append([label, str(trial["games"]), *(f"{percent(each['share'])} ({span(each)})" for each in shares)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for label, *cells in table:
        say("  ".join([label.ljust(widths[0]), *(c.rjust(w) for c, w in zip(cells, widths[1:], strict=True))]))
    say("")
