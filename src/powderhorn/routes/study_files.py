"""A study's report as a page, and as files. The HTML file carries its styles, scripts and games inside it."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Callable

from markupsafe import Markup

from powderhorn.app.application import Caller
from powderhorn.app.battles import opening_table
from powderhorn.app.display.frames import replay_steps
from powderhorn.app.display.scene import colours_of
from powderhorn.app.errors import RequestError
from powderhorn.app.results import Download, PageData
from powderhorn.app.studies.studies import finished_report
from powderhorn.formats.record.records import parse_record
from powderhorn.laboratory.reports.exports import csv_text, json_text, scenario_text
from powderhorn.laboratory.reports.report import StudyReport
from powderhorn.routes.templates import WEB, render
from powderhorn.wording import laboratory
from powderhorn.wording.language import _, catalogue, language

_STYLES = ("shared/layout/base.css", "shared/map/map.css", "shared/layout/pages.css", "lab/lab.css")
_ENTRY = "lab/file.js"
_IMPORT = re.compile(r'^(import [^;]*? from ")(\.[^"]+)(";)', re.MULTILINE)


def files_of(report: StudyReport) -> dict[str, Callable[[], str]]:
    """By name, a way to make each file's text."""
    files = {
        "report.html": lambda: _html_text(report),
        "report.json": lambda: json_text(report.found),
        "report.csv": lambda: csv_text(report.found),
    }
    if (variant := report.variant) is not None:
        files["variant.yaml"] = lambda: scenario_text(variant)
    return files


def shown(report: StudyReport, whole_games: bool) -> PageData:
    """What lab/findings.html needs. Without `whole_games`, only the end of each typical game is drawn."""
    found = report.found
    colours = dict(zip([side["id"] for side in found["sides"]], colours_of(report.scenario), strict=True))
    tables = []
    for scenario, trial in zip(report.surveyed, found["trials"], strict=True):
        table = opening_table(scenario)
        for side in table["scene"]["sides"]:  # a variant may list them the other way round
            side["colour"] = colours[side["id"]]
        tables.append({**table, "falls": trial["falls"], "games": trial["games"]})
    games = [_steps(record, whole_games) for record in report.records]
    return {"found": found, "colours": colours, "say": laboratory, "drawn": {"tables": tables, "games": games}}


def _steps(record: str, whole: bool) -> list[PageData]:
    history = parse_record(record).history
    steps = replay_steps(history if whole else history[-1:])
    return [{**step, "outcome": [], "log": [line.text for line in step["log"]]} for step in steps]  # it shows no slips


def _modules(entry: str) -> dict[str, str]:
    """A script and all that it imports, by path. Each import is rewritten to that path, for an import map to find."""
    sources: dict[str, str] = {}

    def take(path: str) -> str:
        def rewrite(found: re.Match[str]) -> str:
            return found[1] + take(posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))) + found[3]

        if path not in sources:
            sources[path] = _IMPORT.sub(rewrite, (WEB / path).read_text(encoding="utf-8"))
        return path

    take(entry)
    return sources


def _address(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8;base64,{base64.b64encode(text.encode()).decode()}"


def _html_text(report: StudyReport) -> str:
    sources = _modules(_ENTRY)
    addresses = {path: _address("text/javascript", source) for path, source in sources.items()}
    entry = addresses.pop(_ENTRY)
    imports = json.dumps({"imports": addresses})
    code = "".join(sources.values())
    return render(
        "lab/file",
        styles=Markup("".join((WEB / name).read_text(encoding="utf-8") for name in _STYLES)),
        icon=_address("image/svg+xml", (WEB / "shared/layout/icon.svg").read_text(encoding="utf-8")),
        imports=Markup(imports),
        imports_hash=base64.b64encode(hashlib.sha256(imports.encode()).digest()).decode(),
        entry=entry,
        messages={text: ours for text, ours in catalogue(language()).items() if f'"{text}"' in code},
        **shown(report, whole_games=True),
    )


def download(caller: Caller, key: str, name: str) -> Download:
    write = files_of(finished_report(caller, key)).get(name)
    if write is None:
        raise RequestError("missing", _("There is no such file."))
    return Download(f"powderhorn-{key[:4]}-{name}", write())
