"""What the laboratory's pages say."""

from functools import partial
from urllib.parse import urlencode

from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled
from powderhorn.app.results import PageData
from powderhorn.app.studies import runs
from powderhorn.app.studies.runs import StudyRun
from powderhorn.app.studies.studies import outcome_text
from powderhorn.bots.roster import BOTS
from powderhorn.laboratory.studies import ComparisonStudy, SweepStudy
from powderhorn.laboratory.variants import MOST_VALUES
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
        "battles": {key: title_of(battle) for key, battle in all_bundled().items()},
        "bots": {bot: bot_name(bot) for bot in BOTS},
        "questions": {key: _(text) for key, text in _QUESTIONS.items()},
        "runs": [(run, title_of(run.study.scenario), outcome_text(run)) for run in caller.app.runs.of(caller.player)],
        "limits": runs,
        "most_values": MOST_VALUES,
    }


def run_page(run: StudyRun) -> PageData:
    title, question = title_of(run.study.scenario), _(_QUESTIONS[run.study.question])
    return {"run": run, "title": title, "question": question, "follow_up": partial(_follow_up, run)}


def _follow_up(run: StudyRun, question: str) -> str:
    """The address of the laboratory's form, filled in as the run left it. The keys are the names of its fields."""
    study, terms = run.study, run.study.terms
    picks = [("run", run.id), ("question", question), ("seed", terms.seed), *(("bot", bot) for bot in terms.bots)]
    changes: dict[str, str] = {}
    if isinstance(study, SweepStudy):
        picks += [("setting", study.setting), *(("values", value) for value in study.values)]
        changes = {study.setting: study.nearest_value}
    elif isinstance(study, ComparisonStudy):
        changes = dict(study.other.changes)
        picks += [("setting", key) for key in list(changes)[:1]]
    if question == study.question:
        picks.append(("games", str(terms.games)))
    for key, value in changes.items():
        picks += [("change", key), ("value", value)]
    return f"/lab?{urlencode(picks)}"
