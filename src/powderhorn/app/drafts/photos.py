"""The photograph that a battle is traced from. It is only ever sent back as data, to those who may open the battle."""

import base64
import json
from typing import Annotated

from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.drafts.drafts import own_draft
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_new_photo
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import dumps
from powderhorn.geometry.plane import Point
from powderhorn.wording.language import _

_Share = Annotated[float, Field(ge=-10, le=10)]


class PhotoForm(Form):
    """The table's `corners` are shares of the picture's width and height. Without a `picture`, the old one stays."""

    corners: Annotated[list[tuple[_Share, _Share]], Field(min_length=4, max_length=4)]
    opacity: Annotated[float, Field(ge=0, le=1)]
    picture: Base64Bytes | None = None


class StoredPhoto(TypedDict):
    corners: list[Point]
    opacity: float
    picture: str  # in Base64


class DraftsPhoto(TypedDict):
    photo: StoredPhoto | None


def read_photo(caller: Caller, key: str) -> DraftsPhoto:
    query = "SELECT fit, picture FROM photos WHERE draft = ?"
    for fit, picture in caller.app.store.sql(query, (own_draft(caller, key).id,)):
        return {"photo": json.loads(fit) | {"picture": base64.b64encode(picture).decode()}}
    return {"photo": None}


def save_photo(caller: Caller, key: str, form: PhotoForm) -> None:
    before = caller.app.store.sql("SELECT picture FROM photos WHERE draft = ?", (own_draft(caller, key).id,))
    if not before:
        check_new_photo(caller)
        if not form.picture:
            raise RequestError("invalid", _("This battle has no photo."))
    fit = dumps({"corners": form.corners, "opacity": form.opacity})
    caller.app.store.sql("INSERT OR REPLACE INTO photos VALUES (?, ?, ?)", (key, fit, form.picture or before[0][0]))


def delete_photo(caller: Caller, key: str) -> None:
    caller.app.store.sql("DELETE FROM photos WHERE draft = ?", (own_draft(caller, key).id,))
