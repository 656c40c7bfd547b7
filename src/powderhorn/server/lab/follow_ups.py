"""The address of the laboratory's form, filled in as a run left it."""

from urllib.parse import urlencode

from powderhorn.app.studies.runs import Run
from powderhorn.laboratory.studies import ComparisonStudy, SweepStudy


def follow_up(run: Run, question: str) -> str:
    """The keys are the names of the form's fields."""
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
