"""Starting a run of the laboratory, and following it. Only the owner may."""

import time
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from powderhorn.api import InputError
from powderhorn.app.application import Caller
from powderhorn.app.battles import opening_table, scenario_of
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.errors import RequestError
from powderhorn.app.games.copies import keep_as_own
from powderhorn.app.requests import SetupForm, Source
from powderhorn.app.results import Created
from powderhorn.app.studies.runs import MOST_GAMES, RunState, StudyRun
from powderhorn.bots.roster import BOTS
from powderhorn.formats.kinds import only_document
from powderhorn.formats.record.records import parse_record
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.text.reading import Data, decode, parse_documents
from powderhorn.laboratory.findings import findings_of
from powderhorn.laboratory.studies import USUAL_GAMES, ComparisonStudy, FairnessStudy, Study, StudySettings, SweepStudy
from powderhorn.laboratory.variants import read_values, vary
from powderhorn.wording.laboratory import stopped_text
from powderhorn.wording.language import _

Typed = Annotated[str, Field(max_length=200)]


class RunForm(SetupForm):
    """To `compare`, give the `other` scenario, or `changes`, or both. To `sweep`, give a `setting` and its `values`."""

    question: Literal["report", "compare", "sweep"] = "report"
    games: int | None = None
    bots: tuple[Typed, Typed] = ("scripted", "scripted")
    seed: Typed = "0"
    styles: bool = True
    other: Source | None = None
    changes: dict[Typed, Typed] = Field(default_factory=dict, max_length=20)
    setting: Typed = ""
    values: Typed = ""


class RunProgress(TypedDict):
    id: str
    state: RunState
    played: int
    planned: int
    seconds: float
    trouble: str | None


class StudiedScenario(OpeningTable):
    scenario: Data


class OpenedScenario(TypedDict):
    scenario: Data
    warnings: list[str]


def _study_of(form: RunForm) -> Study:
    games = USUAL_GAMES if form.games is None else form.games
    if not 1 <= games <= MOST_GAMES:
        raise RequestError("invalid", _("The number of games must be from 1 to {most}.", most=MOST_GAMES))
    for bot in form.bots:
        if bot not in BOTS:  # a request must never name code to run
            raise InputError("bot", bot, list(BOTS))
    scenario = scenario_of(form.scenario)
    terms = StudySettings(games, form.bots, form.seed, form.styles, form.question == "report" and form.games is None)
    if form.question == "report":
        return FairnessStudy(scenario, terms)
    if form.question == "sweep":
        return SweepStudy(scenario, form.setting, read_values(form.values), terms)
    if form.other is None and not form.changes:
        raise RequestError("invalid", _("Choose a change, or a second scenario."))
    other = scenario if form.other is None else scenario_of(form.other)
    return ComparisonStudy(scenario, vary(other, form.changes), terms)


def open_file(file: bytes, name: str = "scenario") -> OpenedScenario:
    """The body is a scenario's file. Its `name` is only for the messages."""
    document = only_document(parse_documents(decode(file, name), name[:80] or "scenario"))
    scenario = scenario_from(document)
    return {"scenario": normal_form(scenario), "warnings": list(map(str, dict.fromkeys(document.report.warnings)))}


def start(caller: Caller, form: RunForm) -> RunProgress:
    caller.check_owner()
    return progress(caller, caller.app.runs.start(_study_of(form), caller.player).id)


def own_run(caller: Caller, key: str) -> StudyRun:
    for run in caller.app.runs.of(caller.player):
        if run.id == key:
            return run
    raise RequestError("missing", _("This browser has no such run. Runs are kept only until the server stops."))


def finished_run(caller: Caller, key: str) -> StudyRun:
    run = own_run(caller, key)
    if not run.over:
        raise RequestError("conflict", _("The run is still going. Wait for it, or stop it."))
    if not run.study.played:
        raise RequestError("conflict", outcome_text(run))
    return run


def outcome_text(run: StudyRun) -> str:
    if not run.over:
        return _("Playing")
    return findings_of(run.study)["headline"] if run.study.played else run.trouble or stopped_text(0, 0)


def progress(caller: Caller, key: str) -> RunProgress:
    run = own_run(caller, key)
    return {
        "id": run.id,
        "state": run.state,
        "played": run.study.played,
        "planned": run.study.planned,
        "seconds": round(run.study.seconds if run.over else time.monotonic() - run.stop.began, 1),
        "trouble": run.trouble,
    }


def stop(caller: Caller, key: str) -> RunProgress:
    run = own_run(caller, key)
    if not run.stop.wishes:  # a second wish would cost it its typical games
        run.stop.ask()
    return progress(caller, key)


def scenario_studied(caller: Caller, key: str) -> StudiedScenario:
    scenario = own_run(caller, key).study.scenario
    return {"scenario": normal_form(scenario), **opening_table(scenario)}


def watch(caller: Caller, key: str, place: int) -> Created:
    """Makes a typical game one of the player's own, to be replayed or taken over like any other."""
    run = finished_run(caller, key)
    if not 1 <= place <= len(run.study.exhibits):
        raise RequestError("missing", _("This run has no such game."))
    if place not in run.replays or caller.app.store.company(run.replays[place]) is None:
        run.replays[place] = keep_as_own(caller, parse_record(run.study.exhibits[place - 1].record))
    return {"id": run.replays[place]}
