"""Making up a battle from a seed."""

from typing import Annotated

from pydantic import Field

from powderhorn.api import load_scenario, quick_battle
from powderhorn.app.battles import opening_table
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.results import PageData
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.points import points_of
from powderhorn.formats.force.strength import strength_of_side
from powderhorn.formats.forms import Form
from powderhorn.formats.text.reading import Data
from powderhorn.generator.battle import LEAST_POINTS, MOST_POINTS, USUAL_NATIONS, USUAL_POINTS, nation_of
from powderhorn.generator.chosen_objectives import ANY, objective_name, read_objectives
from powderhorn.generator.options import QUICK_OPTIONS, turned_on
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.wording.language import _, inches
from powderhorn.wording.quick.goals import option_name
from powderhorn.wording.terms import strength_text, text_of

LONGEST_SEED = 100


class QuickForm(Form):
    seed: Annotated[str, Field(max_length=LONGEST_SEED)]
    points: int = USUAL_POINTS
    nations: Annotated[tuple[str, ...], Field(max_length=10)] = USUAL_NATIONS
    options: Annotated[tuple[str, ...], Field(max_length=10)] = ()
    objectives: Annotated[tuple[str, ...], Field(max_length=10)] = ()


class QuickBattle(OpeningTable):
    data: Data
    nations: list[str]
    options: list[str]  # those that are on
    objectives: list[str]  # as they were chosen
    summary: str
    facts: list[str]
    strengths: list[str]


def quick_page() -> PageData:
    points = {"min": LEAST_POINTS, "max": MOST_POINTS, "value": USUAL_POINTS}
    return {
        "nations": bundled_lists().nations,
        "usual": USUAL_NATIONS,
        "points": points,
        "longest_seed": LONGEST_SEED,
        "options": {key: option_name(key) for key in QUICK_OPTIONS},
        "objectives": {ANY: _("Any")} | {kind: objective_name(kind) for kind in OBJECTIVES},
    }


def make_battle(form: QuickForm) -> QuickBattle:
    """The battle of these choices, as `data` for a draft and as it is drawn. Nothing is kept."""
    options = dict.fromkeys(form.options, True)
    data = quick_battle(form.seed, form.points, form.nations, options, form.objectives)
    scenario = load_scenario(data)
    table = scenario.table
    sizes = [sum(spec.size for spec in scenario.units if spec.side == side.index) for side in scenario.sides]
    return {
        "data": data,
        "nations": [nation_of(word) for word in form.nations],
        "options": turned_on(options),
        "objectives": read_objectives(form.objectives),
        **opening_table(scenario),
        "summary": text_of(scenario, "summary"),
        "facts": [
            _("Table: {width} × {depth}", width=inches(table.width), depth=inches(table.depth)),
            _("Turns: {turns}", turns=scenario.turns),
        ],
        "strengths": [
            _("Figures: {figures}. Points: {points}.", figures=figures, points=points_of(scenario, side))
            + " "
            + strength_text(strength_of_side(scenario, side))
            for side, figures in enumerate(sizes)
        ],
    }
