"""The photograph that a battle is traced from. It is only ever sent back as data, to those who may open the battle."""

import base64
import json
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Base64Bytes, Field

from powderhorn.app.errors import RequestError
from powderhorn.app.limits import MOST_PHOTOS
from powderhorn.app.storage.store import Store
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import Json, dumps
from powderhorn.server.dependencies import AllMatches, OwnDraft
from powderhorn.wording.language import _

router = APIRouter(prefix="/api/drafts/{key}")
Photo = tuple[str, bytes]  # how it is fitted, as JSON, and the picture
_Share = Annotated[float, Field(ge=-10, le=10)]


class PhotoForm(Form):
    """The table's `corners` are shares of the picture's width and height.

    Without a `picture`, it keeps the one it has.
    """

    corners: Annotated[
        list[Annotated[list[_Share], Field(min_length=2, max_length=2)]], Field(min_length=4, max_length=4)
    ]
    opacity: Annotated[float, Field(ge=0, le=1)]
    picture: Base64Bytes | None = None


def photo_of(store: Store, draft: str) -> Photo | None:
    with store.transaction() as db:
        row: Photo | None = db.execute("SELECT fit, picture FROM photos WHERE draft = ?", (draft,)).fetchone()
    return row


def keep(store: Store, draft: str, photo: Photo) -> None:
    with store.transaction() as db:
        db.execute("INSERT OR REPLACE INTO photos VALUES (?, ?, ?)", (draft, *photo))


def check_room(request: Request, store: Store, draft: str) -> None:
    with store.transaction() as db:
        (others,) = db.execute("SELECT count(*) FROM photos WHERE draft != ?", (draft,)).fetchone()
    if request.state.visitor and others >= MOST_PHOTOS:
        raise RequestError(429, _("This server keeps at most {count} photos, and it is full.", count=MOST_PHOTOS))


@router.get("/photo")
def read_photo(draft: OwnDraft, matches: AllMatches) -> Json:
    photo = photo_of(matches.store, draft.id)
    return {"photo": photo and {**json.loads(photo[0]), "picture": base64.b64encode(photo[1]).decode()}}


@router.put("/photo", status_code=204)
def save_photo(draft: OwnDraft, form: PhotoForm, request: Request, matches: AllMatches) -> None:
    check_room(request, matches.store, draft.id)
    picture = form.picture or (photo_of(matches.store, draft.id) or ("", b""))[1]
    if not picture:
        raise RequestError(400, _("This battle has no photo."))
    keep(matches.store, draft.id, (dumps({"corners": form.corners, "opacity": form.opacity}), picture))


@router.delete("/photo", status_code=204)
def delete_photo(draft: OwnDraft, matches: AllMatches) -> None:
    with matches.store.transaction() as db:
        db.execute("DELETE FROM photos WHERE draft = ?", (draft.id,))
