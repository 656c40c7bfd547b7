"""The laboratory's pages and HTTP API. docs/server.md describes it."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from powderhorn.app.battles import all_bundled, opening_table, scenario_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import SetupForm
from powderhorn.app.seats.seats import both_sides
from powderhorn.app.studies import runs
from powderhorn.app.studies.requests import RunForm, study_of
from powderhorn.app.studies.runs import Laboratory, Run
from powderhorn.app.studies.settings import offers_of
from powderhorn.bots.roster import BOTS
from powderhorn.formats.record.codec import Json
from powderhorn.formats.record.records import parse_record
from powderhorn.formats.scenario.loading import normal_form, only_document, scenario_from
from powderhorn.formats.text.reading import decode, parse_documents
from powderhorn.laboratory.findings import findings_of
from powderhorn.laboratory.variants import MOST_VALUES
from powderhorn.server.dependencies import AllMatches, Player, RawBody
from powderhorn.server.downloads import attachment
from powderhorn.server.lab.follow_ups import follow_up
from powderhorn.server.pages import render
from powderhorn.server.study_files import files_of, shown
from powderhorn.wording.laboratory import stopped_text
from powderhorn.wording.language import N_, _
from powderhorn.wording.settings import bot_name
from powderhorn.wording.terms import title_of

router = APIRouter()
_QUESTIONS = {
    "report": N_("Is it fair?"),
    "compare": N_("Does a change matter?"),
    "sweep": N_("What would make it even?"),
}


def _laboratory(request: Request) -> Laboratory:
    laboratory: Laboratory = request.app.state.laboratory
    return laboratory


Lab = Annotated[Laboratory, Depends(_laboratory)]


def _run(key: str, lab: Lab, player: Player) -> Run:
    return lab.find(key, player)


OwnRun = Annotated[Run, Depends(_run)]


def _progress(run: Run) -> Json:
    study = run.study
    return {
        "id": run.id,
        "state": run.state,
        "played": study.played,
        "planned": study.planned,
        "seconds": round(study.seconds if run.over else time.monotonic() - run.began, 1),
        "trouble": run.trouble,
    }


def _outcome(run: Run) -> str:
    if not run.over:
        return _("Playing")
    return findings_of(run.study)["headline"] if run.study.played else run.trouble or stopped_text(0, 0)


@router.get("/lab", include_in_schema=False)
def start_page(lab: Lab, player: Player) -> HTMLResponse:
    return render(
        "lab/start",
        title=_("The laboratory"),
        battles={key: title_of(battle) for key, battle in all_bundled().items()},
        bots={bot: bot_name(bot) for bot in BOTS},
        questions={key: _(text) for key, text in _QUESTIONS.items()},
        runs=[(run, title_of(run.study.scenario), _outcome(run)) for run in lab.runs_of(player)],
        limits=runs,
        most_values=MOST_VALUES,
    )


@router.get("/lab/runs/{key}", include_in_schema=False)
def run_page(run: OwnRun) -> HTMLResponse:
    study = run.study
    facts = {
        "run": run,
        "title": title_of(study.scenario),
        "question": _(_QUESTIONS[study.question]),
        "follow_up": partial(follow_up, run),
    }
    if run.over and study.played:
        return render("lab/results", 200, files=list(files_of(study)), **facts, **shown(study, whole_games=False))
    return render("lab/progress", 200, outcome=_outcome(run), **facts)


@router.post("/api/lab/files")
def read_file(raw: RawBody, name: str = "scenario") -> Json:
    """The body is a scenario's file. Its `name` is only for the messages."""
    document = only_document(parse_documents(decode(raw, name), name[:80] or "scenario"))
    scenario = scenario_from(document)
    return {"scenario": normal_form(scenario), "warnings": list(map(str, dict.fromkeys(document.report.warnings)))}


@router.post("/api/lab/settings")
def settings(form: SetupForm) -> Json:
    scenario = scenario_of(form.scenario)
    return {**opening_table(scenario), "settings": offers_of(scenario)}


@router.post("/api/lab/runs", status_code=201)
def start(form: RunForm, lab: Lab, player: Player) -> Json:
    return _progress(lab.start(study_of(form), player))


@router.get("/api/lab/runs/{key}")
def progress(run: OwnRun) -> Json:
    return _progress(run)


@router.get("/api/lab/runs/{key}/scenario")
def scenario_studied(run: OwnRun) -> Json:
    return {"scenario": normal_form(run.study.scenario), **opening_table(run.study.scenario)}


@router.post("/api/lab/runs/{key}/stop")
def stop(run: OwnRun) -> Json:
    if not run.stop.wishes:  # a second wish would cost it its typical games
        run.stop.ask()
    return _progress(run)


def _reportable(run: Run) -> None:
    if not run.over:
        raise RequestError(409, _("The run is still going. Wait for it, or stop it."))
    if not run.study.played:
        raise RequestError(409, _outcome(run))


@router.get("/api/lab/runs/{key}/files/{name}")
def download(run: OwnRun, name: str) -> Response:
    _reportable(run)
    write = files_of(run.study).get(name)
    if write is None:
        raise RequestError(404, _("There is no such file."))
    return attachment(f"{run.id[:4]}-{name}", write())


@router.post("/api/lab/runs/{key}/games/{place}", status_code=201)
def watch(run: OwnRun, place: int, matches: AllMatches, player: Player) -> Json:
    """Makes a typical game one of the player's own, to be replayed or taken over like any other."""
    _reportable(run)
    if not 1 <= place <= len(run.study.exhibits):
        raise RequestError(404, _("This run has no such game."))
    if place not in run.replays or matches.store.company(run.replays[place]) is None:
        game = parse_record(run.study.exhibits[place - 1].record)
        run.replays[place] = matches.create(game, both_sides(game.scenario, player), player)
    return {"id": run.replays[place]}
