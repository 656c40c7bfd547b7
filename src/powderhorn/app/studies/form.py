"""A question for the laboratory, as it is asked and stored."""

from typing import Annotated, Literal

from pydantic import Field

from powderhorn.api import InputError
from powderhorn.app.battles import scenario_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import SetupForm, Source
from powderhorn.bots.roster import BOTS
from powderhorn.laboratory import USUAL_GAMES
from powderhorn.laboratory.studies import ComparisonStudy, FairnessStudy, Study, StudySettings, SweepStudy
from powderhorn.laboratory.variants import read_values, vary
from powderhorn.wording.language import _

MOST_GAMES = 10_000  # of one variant
MOST_IN_ALL = 30_000
Typed = Annotated[str, Field(max_length=200)]


class RunForm(SetupForm):
    """To `compare`, give the `other` scenario, or `changes`, or both. To `sweep`, give a `setting` and its `values`.

    If the scenario is one of your own battles, name that `draft`, and the advice can be applied to it.
    """

    question: Literal["report", "compare", "sweep"] = "report"
    games: int | None = None
    bots: tuple[Typed, Typed] = ("scripted", "scripted")
    seed: Typed = "0"
    styles: bool = True
    other: Source | None = None
    changes: dict[Typed, Typed] = Field(default_factory=dict, max_length=20)
    setting: Typed = ""
    values: Typed = ""
    draft: Typed | None = None


def study_of(form: RunForm) -> Study:
    games = USUAL_GAMES if form.games is None else form.games
    if not 1 <= games <= MOST_GAMES:
        raise RequestError("invalid", _("The number of games must be from 1 to {most}.", most=MOST_GAMES))
    for bot in form.bots:
        if bot not in BOTS:  # a request must never name code to run
            raise InputError("bot", bot, list(BOTS))
    until_clear = form.question == "report" and form.games is None
    study = _asked(form, StudySettings(games, form.bots, form.seed, form.styles, until_clear))
    if study.planned > MOST_IN_ALL:
        cause = _("That is {games} games in all, and the limit is {most}.", games=study.planned, most=MOST_IN_ALL)
        raise RequestError("invalid", cause)
    return study


def _asked(form: RunForm, terms: StudySettings) -> Study:
    scenario = scenario_of(form.scenario)
    if form.question == "report":
        return FairnessStudy(scenario, terms)
    if form.question == "sweep":
        return SweepStudy(scenario, form.setting, read_values(form.values), terms)
    if form.other is None and not form.changes:
        raise RequestError("invalid", _("Choose a change, or a second scenario."))
    other = scenario if form.other is None else scenario_of(form.other)
    return ComparisonStudy(scenario, vary(other, form.changes), terms)
