"""What the laboratory's pages say."""

from functools import partial
from urllib.parse import urlencode

from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled
from powderhorn.app.drafts.drafts import list_drafts, own_draft
from powderhorn.app.results import PageData, time_text
from powderhorn.app.studies.form import MOST_GAMES, MOST_IN_ALL, RunForm
from powderhorn.app.studies.mending import has_changes
from powderhorn.app.studies.runs import MOST_MINUTES
from powderhorn.app.studies.stored import KEPT, StudyRun
from powderhorn.app.studies.studies import outcome_text
from powderhorn.bots.roster import BOTS
from powderhorn.formats.record.codec import Json
from powderhorn.laboratory import USUAL_GAMES, USUAL_GAMES_OF_A_VALUE
from powderhorn.laboratory.variants import MOST_VALUES, read_values
from powderhorn.wording.language import N_, _
from powderhorn.wording.settings import bot_name
from powderhorn.wording.terms import title_of

_QUESTIONS = {
    "report": N_("Is it fair?"),
    "compare": N_("Does a change matter?"),
    "sweep": N_("What would make it even?"),
}


def start_page(caller: Caller) -> PageData:
    return {
        "own": [draft for draft in list_drafts(caller, "battle") if draft["yours"]],
        "battles": {key: title_of(battle) for key, battle in all_bundled().items()},
        "bots": {bot: bot_name(bot) for bot in BOTS},
        "questions": {key: _(text) for key, text in _QUESTIONS.items()},
        "usual_games": {"report": USUAL_GAMES, "compare": USUAL_GAMES, "sweep": USUAL_GAMES_OF_A_VALUE},
        "runs": [(run, outcome_text(run), time_text(run.started)) for run in caller.app.runs.all()],
        "limits": {
            "games": MOST_GAMES,
            "all": MOST_IN_ALL,
            "values": MOST_VALUES,
            "minutes": MOST_MINUTES,
            "kept": KEPT,
        },
    }


def run_page(caller: Caller, run: StudyRun, found: Json | None = None) -> PageData:
    """With its findings, once it has any."""
    form, advice = caller.app.runs.stored.form(run.id), (found or {}).get("advice")
    draft = own_draft(caller, run.draft) if run.draft else None
    applied = bool(draft and advice and advice["changes"] and has_changes(draft, advice["changes"]))
    return {
        "run": run,
        "title": run.title,
        "asked": form.question,
        "question": _(_QUESTIONS[form.question]),
        "follow_up": partial(_follow_up, run, form, found or {}),
        "draft": draft,
        "applied": applied,
        "bundled": form.scenario if isinstance(form.scenario, str) else "",
    }


def _follow_up(run: StudyRun, form: RunForm, found: Json, question: str) -> str:
    """The address of the laboratory's form, filled in as the run left it, or as it advises.

    The keys are the names of the form's fields.
    """
    picks = [("run", run.id), ("question", question), ("seed", form.seed), *(("bot", bot) for bot in form.bots)]
    changes: dict[str, str] = found.get("changes", form.changes)
    if suggested := (found.get("advice") or {}).get("sweep"):
        picks += [("setting", suggested["setting"]), *(("values", value) for value in suggested["values"])]
        changes = {suggested["setting"]: suggested["values"][len(suggested["values"]) // 2]}
    elif form.question == "sweep":
        setting = found["sweep"]["setting"] if found else form.setting
        picks += [("setting", setting), *(("values", value) for value in read_values(form.values))]
        changes = {setting: found["sweep"]["nearest"]} if found else {}
    else:
        picks += [("setting", key) for key in list(changes)[:1]]
    if question == form.question and form.games is not None:
        picks.append(("games", str(form.games)))
    for key, value in changes.items():
        picks += [("change", key), ("value", value)]
    return f"/lab?{urlencode(picks)}"
