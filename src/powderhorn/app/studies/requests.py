"""The body that starts a run, and the study that it asks for."""

from typing import Annotated, Literal

from pydantic import Field

from powderhorn.api import InputError
from powderhorn.app.battles import scenario_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import SetupForm, Source
from powderhorn.app.studies.runs import MOST_GAMES
from powderhorn.bots.roster import BOTS
from powderhorn.laboratory.studies import ComparisonStudy, FairnessStudy, Study, StudySettings, SweepStudy
from powderhorn.laboratory.variants import read_values, vary
from powderhorn.wording.language import _

Typed = Annotated[str, Field(max_length=200)]


class RunForm(SetupForm):
    """To `compare`, give the `other` scenario, or `changes`, or both. To `sweep`, give a `setting` and its `values`."""

    question: Literal["report", "compare", "sweep"] = "report"
    games: int = 400
    bots: tuple[Typed, Typed] = ("scripted", "scripted")
    seed: Typed = "0"
    styles: bool = True
    other: Source | None = None
    changes: dict[Typed, Typed] = Field(default_factory=dict, max_length=20)
    setting: Typed = ""
    values: Typed = ""


def study_of(form: RunForm) -> Study:
    if not 1 <= form.games <= MOST_GAMES:
        raise RequestError(400, _("The number of games must be from 1 to {most}.", most=MOST_GAMES))
    for bot in form.bots:
        if bot not in BOTS:  # a request must never name code to run
            raise InputError("bot", bot, list(BOTS))
    scenario = scenario_of(form.scenario)
    terms = StudySettings(form.games, form.bots, form.seed, form.styles)
    if form.question == "report":
        return FairnessStudy(scenario, terms)
    if form.question == "sweep":
        return SweepStudy(scenario, form.setting, read_values(form.values), terms)
    if form.other is None and not form.changes:
        raise RequestError(400, _("Choose a change, or a second scenario."))
    return ComparisonStudy(
        scenario, vary(scenario if form.other is None else scenario_of(form.other), form.changes), terms
    )
