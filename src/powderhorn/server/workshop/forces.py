"""The force builder's pages and routes. The browser holds no rule: it is told every cost and warning."""

from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from pydantic import Field

from powderhorn.app.drafts.rosters import offers, roster_of
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import MOST_FIGURES
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import Json
from powderhorn.server.dependencies import OwnDraft
from powderhorn.server.pages import render
from powderhorn.wording.language import _

router = APIRouter()


class ForceBody(Form):
    """A force's file, as data."""

    force: dict[str, object]


class EnlistingBody(ForceBody):
    """`side` is the place of one of the scenario's sides."""

    scenario: dict[str, object]
    side: Annotated[int, Field(ge=0, le=1)]


@router.get("/forces", include_in_schema=False)
def choose_nation() -> HTMLResponse:
    return render("forces/start", title=_("Build a force"), nations=offers()["nations"])


@router.get("/forces/{key}", include_in_schema=False)
def builder(draft: OwnDraft) -> Response:
    if draft.kind != "force":
        return RedirectResponse(f"/editor/{draft.id}")
    return render("forces/page", title=draft.name, key=draft.id)


@router.get("/api/forces/lists")
def lists() -> Json:
    """What each nation may field, the upgrades, and the words for a profile of one's own."""
    return offers()


@router.post("/api/forces/roster")
def roster(body: ForceBody) -> Json:
    """A force's points, each unit as it would fight, its cards, and the warnings."""
    return roster_of(load_force(body.force))


@router.post("/api/forces/enlist")
def enlist_force(body: EnlistingBody, request: Request) -> Json:
    """The scenario with this force in place of a side's units, and `notes` of what else had to change."""
    force = load_force(body.force)
    if request.state.visitor and force.figures > MOST_FIGURES:
        raise RequestError(413, _("Too many figures: the limit is {count}.", count=MOST_FIGURES))
    enlisted = substitute(force, body.scenario, body.side)
    return {"scenario": enlisted.scenario, "notes": enlisted.notes}
