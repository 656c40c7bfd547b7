"""The routes of drafts: keeping them, taking them to and from files, and playing them."""

import json
import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import AfterValidator, Field

from powderhorn.api import Scenario, load_scenario
from powderhorn.app.drafts import drafts
from powderhorn.app.drafts.drafts import Draft, Kind
from powderhorn.app.drafts.files import file_text, opened
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_draft_room, check_draft_size
from powderhorn.app.storage.store import Store
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import Json, dumps
from powderhorn.formats.text.reading import DEEPEST, Data, decode, is_too_deep
from powderhorn.server.dependencies import AllMatches, OwnDraft, Player, RawBody
from powderhorn.server.pages import render
from powderhorn.server.printing.routes import print_page
from powderhorn.server.workshop import photos
from powderhorn.wording.language import _

router = APIRouter()


def _storable(data: Data) -> Data:
    if is_too_deep(data):
        raise ValueError(_("Values are nested too deeply: the limit is {depth}.", depth=DEEPEST))
    json.dumps(data, allow_nan=False)  # raises for a number that no page could read back
    return data


Content = Annotated[Data, AfterValidator(_storable)]


class NewDraftForm(Form):
    """`data` is what the battle's or the force's file would hold. It need not be valid yet.

    A `copy_of` one of this browser's drafts is named as a copy, and keeps that one's photo and its file's comments.
    """

    kind: Kind
    data: Content
    copy_of: Annotated[str, Field(pattern="^[0-9a-f]{1,40}$")] | None = None


class SaveForm(Form):
    revision: Annotated[int, Field(ge=0, lt=2**53)]
    data: Content


def _shown(draft: Draft) -> Json:
    return {"id": draft.id, "kind": draft.kind, "revision": draft.revision, "data": draft.data}


def _create(request: Request, store: Store, kind: Kind, data: Data, original: str | None = None) -> Json:
    if request.state.visitor:
        check_draft_size(dumps(data))
        check_draft_room(*drafts.count(store, request.state.player))
    return _shown(drafts.create(store, request.state.player, kind, data, original))


@router.get("/api/drafts")
def my_drafts(matches: AllMatches, player: Player, kind: Kind | None = None) -> Json:
    return [draft for draft in drafts.drafts_of(matches.store, player) if kind in (None, draft["kind"])]


@router.post("/api/drafts", status_code=201)
def new_draft(form: NewDraftForm, request: Request, matches: AllMatches) -> Json:
    source = drafts.find(matches.store, request.state.player, form.copy_of) if form.copy_of else None
    if source is None:
        return _create(request, matches.store, form.kind, form.data)
    photo = photos.photo_of(matches.store, source.id)
    if photo is not None:
        photos.check_room(request, matches.store, "")
    copy = _create(request, matches.store, form.kind, drafts.named_as_copy(form.kind, form.data), source.original)
    if photo is not None:
        photos.keep(matches.store, copy["id"], photo)
    return copy


@router.post("/api/drafts/files", status_code=201)
def open_file(
    raw: RawBody, request: Request, matches: AllMatches, name: Annotated[str, Query(max_length=300)] = ""
) -> Json:
    """A battle's or a force's file. One whose shape is right is taken, so that its other problems can be mended."""
    text = decode(raw, name)
    if request.state.visitor:
        check_draft_size(text)
    return _create(request, matches.store, *opened(text, name), text)


@router.get("/api/drafts/{key}")
def read(draft: OwnDraft) -> Json:
    return _shown(draft)


@router.put("/api/drafts/{key}")
def save(draft: OwnDraft, form: SaveForm, request: Request, matches: AllMatches) -> Json:
    if request.state.visitor:
        check_draft_size(dumps(form.data))
    return {"revision": drafts.revise(matches.store, draft, form.revision, form.data)}


@router.delete("/api/drafts/{key}", status_code=204)
def delete(draft: OwnDraft, matches: AllMatches) -> None:
    drafts.delete(matches.store, draft)


@router.get("/api/drafts/{key}/file", response_class=Response, responses={200: {"content": {"application/yaml": {}}}})
def download(draft: OwnDraft) -> Response:
    stem = "-".join(re.findall(r"\w+", draft.name.lower()))[:60] or draft.kind
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.yaml"}
    return Response(file_text(draft), media_type="application/yaml", headers=headers)


def _battle(draft: Draft) -> Scenario:
    if draft.kind != "battle":
        raise RequestError(404, _("This is a force. Choose a battle, and bring it to that."))
    return load_scenario(draft.data)


@router.get("/drafts/{key}/play", include_in_schema=False)
def set_up(draft: OwnDraft, request: Request) -> HTMLResponse:
    _battle(draft)
    return render("setup/page", draft=draft.id, title=draft.name, owner=request.state.owner)


@router.get("/drafts/{key}/print", include_in_schema=False)
def print_out(draft: OwnDraft) -> HTMLResponse:
    return print_page(_battle(draft))
