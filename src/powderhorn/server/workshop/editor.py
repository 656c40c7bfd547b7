"""The table editor's page and routes. They keep nothing: a draft is saved by the routes of drafts."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from powderhorn.api import Scenario
from powderhorn.app.agreements import agreement_terms
from powderhorn.app.battles import opening_table
from powderhorn.app.display.scene import scene_of
from powderhorn.app.drafts.remarks import remarks_on
from powderhorn.app.drafts.sight_tool import StandForm, sighting, with_two_figures
from powderhorn.app.drafts.sketch import sketch_of
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_size
from powderhorn.formats.forms import Flag, Form
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form, points_of, tables_of
from powderhorn.formats.scenario.objectives import KINDS
from powderhorn.formats.text.reading import Data
from powderhorn.model.table import EDGES
from powderhorn.server.dependencies import OwnDraft
from powderhorn.server.pages import render
from powderhorn.wording.language import N_, _
from powderhorn.wording.terms import term

router = APIRouter()

_OBJECTIVES = {
    "engagement": N_("Engagement"),
    "raid": N_("Raid"),
    "scouting": N_("Scouting"),
    "pillage": N_("Pillage"),
    "breakthrough": N_("Breakthrough"),
    "defence": N_("Defence of buildings"),
    "protection": N_("Protection"),
    "deny": N_("Deny the enemy"),
}


class SketchForm(Form):
    """A scenario as data. It may be unfinished, or wrong."""

    scenario: dict[str, object]


class BuildingSketchForm(SketchForm):
    """One building, to be measured by the scenario's house rules."""

    building: dict[str, object]


class SketchSightForm(SketchForm):
    """With `shade`, the answer also has all that the looker can't see."""

    looker: StandForm
    target: StandForm
    shade: Flag = False


def _page(request: Request, key: str, title: str) -> HTMLResponse:
    blank: Data = {
        "name": _("Tonight's battle"),
        "table": [48, 48],
        "sides": [
            {"id": "british", "name": _("British"), "units": []},
            {"id": "french", "name": _("French"), "units": []},
        ],
    }
    return render("editor/page", key=key, title=title, blank=blank, owner=request.state.owner)


@router.get("/editor", include_in_schema=False)
def new_table(request: Request) -> HTMLResponse:
    return _page(request, "", _("Table editor"))


@router.get("/editor/{key}", include_in_schema=False)
def saved_table(request: Request, draft: OwnDraft) -> HTMLResponse:
    if draft.kind != "battle":
        raise RequestError(404, _("This is a force, not a battle. Open it in the force builder."))
    return _page(request, draft.id, draft.name)


def _allowed(request: Request, scenario: Scenario) -> Scenario:
    if request.state.visitor:
        check_size(scenario)
    return scenario


@router.post("/api/editor/sketches")
def sketch(form: SketchForm, request: Request) -> Json:
    """All of a draft that can be drawn, every problem and warning with its place, and the words to choose from."""
    made = sketch_of(form.scenario)
    scenario = _allowed(request, made.scenario)
    tables = tables_of(scenario)
    named = {"terrain": "terrain", "guns": "weapon", "boats": "boat"}
    words = {table: [[key, term(kind, key)] for key in tables[table]] for table, kind in named.items()}
    words["edge"] = [[edge, term("edge", edge)] for edge in EDGES]
    words["objective"] = [[kind, _(_OBJECTIVES[kind])] for kind in KINDS]
    return {
        **opening_table(scenario),
        "scenario": normal_form(scenario),
        "tables": tables,
        "terms": agreement_terms(scenario, tables),
        "words": words,
        "objectiveKeys": KINDS,
        "pieceKeys": [piece.id for piece in scenario.table.pieces],
        "points": [points_of(scenario, side.index) for side in scenario.sides],
        "playable": not made.problems,
        "remarks": remarks_on(made),
    }


@router.post("/api/editor/buildings")
def building(form: BuildingSketchForm) -> Json:
    """Its size and sections, or null if it can't be built. Quick enough to ask while it is dragged."""
    rules: Data = {key: value for key, value in form.scenario.items() if key in ("options", "house_rules")}
    built = scene_of(sketch_of({**rules, "buildings": [form.building]}).scenario)["buildings"]
    return {"building": built[0] if built else None}


@router.post("/api/editor/sights")
def sight(form: SketchSightForm, request: Request) -> Json:
    """Range, line of sight, cover, spotting distance and the need to hit, between two points of a draft."""
    return sighting(_allowed(request, with_two_figures(form.scenario, form.looker, form.target)), form.shade)
