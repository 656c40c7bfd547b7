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

from powderhorn.api import Scenario
from powderhorn.cli.batches import Crew, make_folder, play_games, read_bots, read_seed, signals_to
from powderhorn.cli.output import print_json, say
from powderhorn.files.codec import Json
from powderhorn.files.problems import file_error, unwritable
from powderhorn.lab.earlier import exhibit_file, extras_in
from powderhorn.lab.findings import findings_of
from powderhorn.lab.studies import Study, Terms
from powderhorn.lab.variants import Variant, read_setting, vary
from powderhorn.lab.workers import Stop
from powderhorn.wording.laboratory import labelled_trials, percent, span, stopped_text
from powderhorn.wording.language import _


@dataclass(frozen=True)
class Delivery:
    source: str
    folder: Path | None
    show: bool
    as_json: bool
    other: str | None = None  # a second source


def read_terms(games: int, bots: str, seed: str, styles: bool = False) -> Terms:
    return Terms(games, read_bots(bots), read_seed(seed), styles)


def read_variant(scenario: Scenario, other: Scenario | None, typed: list[str]) -> Variant:
    if other is None and not typed:
        raise file_error("", _("Name a second scenario, or a change such as --change turns=8."))
    changes: dict[str, str] = {}
    for key, value in map(read_setting, typed):
        if changes.setdefault(key, value) != value:
            raise file_error("--change", _("The key '{key}' is given twice.", key=key))
    return vary(other or scenario, changes)


def conduct(study: Study, crew: Crew, delivery: Delivery) -> None:
    folder = delivery.folder or _new_folder(f"{Path(delivery.source).stem}-{study.question}")
    new = not os.path.lexists(folder)
    make_folder(folder)
    try:
        ending = play_games(study.run, study.planned, crew)
        if study.played:
            with signals_to(Stop()):  # an impatient second Ctrl-C must not cost the report
                _deliver(study, folder, delivery)
            if delivery.show:
                webbrowser.open((folder / "report.html").resolve().as_uri())
        elif ending.breakdown is None:
            print(stopped_text(0, study.planned), file=sys.stderr)
    finally:
        if new:
            with suppress(OSError):
                folder.rmdir()  # only if nothing came of it
    ending.tell()


def _new_folder(name: str) -> Path:
    """An earlier report is never written over unless it is named."""
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return Path(next(name for name in names if not os.path.lexists(name)))


def _deliver(study: Study, folder: Path, delivery: Delivery) -> None:
    from powderhorn.server.lab.documents import files_of  # only now, so that no worker is started with it

    found = findings_of(study)
    if delivery.as_json:
        print_json(found)
    else:
        _print_findings(found)
    _clear_earlier(folder, delivery)
    records = {exhibit_file(place): exhibit.record for place, exhibit in enumerate(study.exhibits, 1)}
    for name, text in ({name: write() for name, write in files_of(study).items()} | records).items():
        try:
            (folder / name).write_text(text, encoding="utf-8", errors="replace", newline="")
        except OSError as error:
            raise unwritable(folder / name, error) from None
    if not delivery.as_json:
        say(_("The whole report, with maps and games to watch: {file}", file=folder / "report.html"))


def _clear_earlier(folder: Path, delivery: Delivery) -> None:
    """Its files would pass for this report's. A variant that is itself being studied stays."""
    sources = [os.path.realpath(source) for source in (delivery.source, delivery.other) if source]
    for file in extras_in(folder):
        if os.path.realpath(file) not in sources:
            with suppress(OSError):
                file.unlink()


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
