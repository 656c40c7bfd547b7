"""The quick battle's page, and the route that makes one."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import Field

from powderhorn.api import load_scenario, quick_battle
from powderhorn.app.battles import opening_table
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import points_of
from powderhorn.generator.battle import LEAST_POINTS, MOST_POINTS, USUAL_NATIONS, USUAL_POINTS, nation_of
from powderhorn.server.pages import render
from powderhorn.wording.language import _, inches
from powderhorn.wording.terms import text_of

router = APIRouter()
LONGEST_SEED = 100


class QuickForm(Form):
    seed: Annotated[str, Field(max_length=LONGEST_SEED)]
    points: int = USUAL_POINTS
    nations: Annotated[tuple[str, ...], Field(max_length=10)] = USUAL_NATIONS


@router.get("/quick", include_in_schema=False)
def quick_page() -> HTMLResponse:
    return render(
        "quick/page",
        title=_("Quick battle"),
        nations=bundled_lists().nations,
        usual=USUAL_NATIONS,
        points={"min": LEAST_POINTS, "max": MOST_POINTS, "value": USUAL_POINTS},
        longest_seed=LONGEST_SEED,
    )


@router.post("/api/setups/quick")
def make_battle(form: QuickForm) -> Json:
    """The battle of this seed, size and nations, as `data` for a draft and as it is drawn. Nothing is kept."""
    data = quick_battle(form.seed, form.points, form.nations)
    scenario = load_scenario(data)
    table = scenario.table
    forces = [[spec for spec in scenario.units if spec.side == side.index] for side in scenario.sides]
    return {
        "data": data,
        "nations": [nation_of(word) for word in form.nations],
        **opening_table(scenario),
        "summary": text_of(scenario, "summary"),
        "facts": [
            _("Table: {width} × {depth}", width=inches(table.width), depth=inches(table.depth)),
            _("Turns: {turns}", turns=scenario.turns),
        ],
        "strengths": [
            _(
                "Figures: {figures}. Points: {points}.",
                figures=sum(spec.size for spec in force),
                points=points_of(scenario, side),
            )
            for side, force in enumerate(forces)
        ],
    }
