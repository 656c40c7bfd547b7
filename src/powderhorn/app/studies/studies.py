"""Starting a run of the laboratory, and following it. Only the owner may."""

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.battles import opening_table
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.drafts.drafts import own_draft
from powderhorn.app.errors import RequestError
from powderhorn.app.games.copies import keep_as_own
from powderhorn.app.results import Created
from powderhorn.app.studies.form import RunForm, study_of
from powderhorn.app.studies.stored import KEPT, RunState, StudyRun
from powderhorn.formats.kinds import only_document
from powderhorn.formats.record.records import parse_record
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.text.reading import Data, decode, parse_documents
from powderhorn.laboratory.reports.report import StudyReport
from powderhorn.wording.laboratory import stopped_text
from powderhorn.wording.language import _


class RunProgress(TypedDict):
    id: str
    state: RunState
    played: int
    planned: int
    seconds: float
    trouble: str | None


class StudiedScenario(OpeningTable):
    scenario: Data
    draft: str | None  # the owner's own battle that its advice is for


class OpenedScenario(TypedDict):
    scenario: Data
    warnings: list[str]


def open_file(file: bytes, name: str = "scenario") -> OpenedScenario:
    """The body is a scenario's file. Its `name` is only for the messages."""
    document = only_document(parse_documents(decode(file, name), name[:80] or "scenario"))
    scenario = scenario_from(document)
    return {"scenario": normal_form(scenario), "warnings": list(map(str, dict.fromkeys(document.report.warnings)))}


def start(caller: Caller, form: RunForm) -> RunProgress:
    caller.check_owner()
    if form.draft is not None:
        own_draft(caller, form.draft)
    return progress(caller, caller.app.runs.start(form, study_of(form)))


def own_run(caller: Caller, key: str) -> StudyRun:
    caller.check_owner()
    for run in caller.app.runs.all():
        if run.id == key:
            return run
    raise RequestError("missing", _("There is no such run. Only the last {kept} are kept.", kept=KEPT))


def finished_report(caller: Caller, key: str) -> StudyReport:
    run = own_run(caller, key)
    if not run.over:
        raise RequestError("conflict", _("The run is still going. Wait for it, or stop it."))
    if run.headline is None:
        raise RequestError("conflict", outcome_text(run))
    return caller.app.runs.stored.report(key)


def outcome_text(run: StudyRun) -> str:
    return run.headline or run.trouble or stopped_text(0, 0) if run.over else _("Playing")


def progress(caller: Caller, key: str) -> RunProgress:
    run = own_run(caller, key)
    return {
        "id": run.id,
        "state": run.state,
        "played": run.played,
        "planned": run.planned,
        "seconds": round(run.seconds, 1),
        "trouble": run.trouble,
    }


def stop(caller: Caller, key: str) -> RunProgress:
    caller.app.runs.stop(own_run(caller, key).id)
    return progress(caller, key)


def scenario_studied(caller: Caller, key: str) -> StudiedScenario:
    run = own_run(caller, key)
    scenario = caller.app.runs.stored.scenario(run.id)
    return {"scenario": normal_form(scenario), "draft": run.draft, **opening_table(scenario)}


def watch(caller: Caller, key: str, place: int) -> Created:
    """Makes a typical game one of the player's own, to be replayed or taken over like any other."""
    records, stored = finished_report(caller, key).records, caller.app.runs.stored
    if not 1 <= place <= len(records):
        raise RequestError("missing", _("This run has no such game."))
    if (game := stored.replay(key, place)) is None:
        game = keep_as_own(caller, parse_record(records[place - 1]))
        stored.note_replay(key, place, game)
    return {"id": game}
