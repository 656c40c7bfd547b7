"""The battles and forces that one player keeps in the database, whether they are valid yet or not."""

import json
import secrets
import time
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from powderhorn.api import Scenario, load_scenario
from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError, not_yours
from powderhorn.app.limits import check_draft_size, check_new_draft, check_new_photo
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import dumps
from powderhorn.formats.text.parsing import DEEPEST, is_too_deep
from powderhorn.formats.text.reading import Data
from powderhorn.wording.language import _, in_language, languages, speaking

Kind = Literal["battle", "force"]


def _storable(data: Data) -> Data:
    if is_too_deep(data):
        raise ValueError(_("Values are nested too deeply: the limit is {depth}.", depth=DEEPEST))
    json.dumps(data, allow_nan=False)  # raises for a number that no page could read back
    return data


class NewDraftForm(Form):
    """`data` is what the battle's or the force's file would hold. It need not be valid yet.

    A `copy_of` one of this browser's drafts is named as a copy, and keeps that one's photo and its file's comments.
    """

    kind: Kind
    data: Annotated[Data, AfterValidator(_storable)]
    copy_of: Annotated[str, Field(pattern="^[0-9a-f]{1,40}$")] | None = None


class SaveForm(Form):
    revision: Annotated[int, Field(ge=0, lt=2**53)]
    data: Annotated[Data, AfterValidator(_storable)]


class SavedDraft(TypedDict):
    revision: int


class ShownDraft(SavedDraft):
    id: str
    kind: Kind
    data: Data


class ListedDraft(TypedDict):
    id: str
    kind: Kind
    name: str
    updated: float
    yours: bool


@dataclass(frozen=True)
class Draft:
    id: str
    kind: Kind
    revision: int
    data: Data
    original: str | None  # the file that it was opened from, for its comments

    @property
    def name(self) -> str:
        return title_of(self.kind, self.data.get("name"))

    def battle(self) -> Scenario:
        if self.kind != "battle":
            raise RequestError("missing", _("This is a force. Choose a battle, and bring it to that."))
        return load_scenario(self.data)


def title_of(kind: Kind, name: object) -> str:
    texts = name if isinstance(name, dict) else {"en": name}
    title = in_language({code: text for code, text in texts.items() if isinstance(text, str)}).strip()
    return title or (_("Unnamed battle") if kind == "battle" else _("Unnamed force"))


def named_as_copy(kind: Kind, data: Data) -> Data:
    """So that the two can be told apart in a list. Each of its name's languages says so in its own word."""
    name = data.get("name")
    if not isinstance(name, dict):
        return {**data, "name": _("{name} (copy)", name=title_of(kind, name))}
    names = {}
    for code, text in name.items():
        with speaking(code if code in languages() else "en"):
            names[code] = _("{name} (copy)", name=text)
    return {**data, "name": names}


def _find(caller: Caller, key: str) -> Draft | None:
    query = "SELECT kind, revision, data, original FROM drafts WHERE id = ? AND (player = ? OR ?)"
    for kind, revision, data, original in caller.app.store.sql(query, (key, caller.player, caller.owner)):
        return Draft(key, kind, revision, json.loads(data), original)
    return None


def own_draft(caller: Caller, key: str) -> Draft:
    if (draft := _find(caller, key)) is None:
        raise not_yours(_("This browser has no such battle or force."))
    return draft


def list_drafts(caller: Caller, kind: Kind | None = None) -> list[ListedDraft]:
    """The latest changed first. The owner has everyone else's after his own."""
    whose = "" if caller.owner else "WHERE player = :player"
    query = f"SELECT id, kind, name, updated, player = :player AS own FROM drafts {whose}"
    rows = caller.app.store.sql(f"{query} ORDER BY own DESC, updated DESC", {"player": caller.player})
    return [
        {"id": key, "kind": found, "name": title_of(found, json.loads(name)), "updated": updated, "yours": bool(own)}
        for key, found, name, updated, own in rows
        if kind in (None, found)
    ]


def keep(caller: Caller, kind: Kind, data: Data, original: str | None = None) -> ShownDraft:
    key, text = secrets.token_hex(6), dumps(data)
    check_draft_size(caller, text)
    check_new_draft(caller)
    row = key, caller.player, kind, time.time(), dumps(data.get("name")), text, original
    caller.app.store.sql("INSERT INTO drafts VALUES (?, ?, ?, 0, ?, ?, ?, ?)", row)
    return {"id": key, "kind": kind, "revision": 0, "data": data}


def new_draft(caller: Caller, form: NewDraftForm) -> ShownDraft:
    source, store = _find(caller, form.copy_of) if form.copy_of else None, caller.app.store
    if source is None:
        return keep(caller, form.kind, form.data)
    if store.sql("SELECT 1 FROM photos WHERE draft = ?", (source.id,)):
        check_new_photo(caller)
    copy = keep(caller, form.kind, named_as_copy(form.kind, form.data), source.original)
    store.sql("INSERT INTO photos SELECT ?, fit, picture FROM photos WHERE draft = ?", (copy["id"], source.id))
    return copy


def read_draft(caller: Caller, key: str) -> ShownDraft:
    draft = own_draft(caller, key)
    return {"id": key, "kind": draft.kind, "revision": draft.revision, "data": draft.data}


def save_draft(caller: Caller, key: str, form: SaveForm) -> SavedDraft:
    """To save the very same again is no conflict, so a lost answer can be asked for twice."""
    draft, store, text = own_draft(caller, key), caller.app.store, dumps(form.data)
    check_draft_size(caller, text)
    if draft.data == form.data and form.revision != draft.revision:
        return {"revision": draft.revision}
    following, name = store.revision_after(form.revision), dumps(form.data.get("name"))
    query = "UPDATE drafts SET revision = ?, updated = ?, name = ?, data = ? WHERE id = ? AND revision = ?"
    with store.transaction() as db:
        if not db.execute(query, (following, time.time(), name, text, key, form.revision)).rowcount:
            raise RequestError("conflict", _("This has been changed in another tab since you opened it."))
    return {"revision": following}


def delete_draft(caller: Caller, key: str) -> None:
    caller.app.store.sql("DELETE FROM drafts WHERE id = ?", (own_draft(caller, key).id,))
