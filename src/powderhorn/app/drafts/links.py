"""Sharing a battle or a force as a link that holds it."""

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.drafts.drafts import Kind, own_draft, title_of
from powderhorn.app.drafts.files import opened
from powderhorn.app.limits import check_draft_size
from powderhorn.formats.forms import Form
from powderhorn.formats.links import fragment_of, text_in_link
from powderhorn.formats.text.reading import Data


class LinkForm(Form):
    link: str


class DraftsLink(TypedDict):
    fragment: str  # to follow the address of any Powderhorn


class LinkedDraft(TypedDict):
    kind: Kind
    name: str
    data: Data


def link_to(caller: Caller, key: str) -> DraftsLink:
    draft = own_draft(caller, key)
    return {"fragment": fragment_of(draft.kind, draft.data)}


def read_link(caller: Caller, form: LinkForm) -> LinkedDraft:
    """It keeps nothing, so that to follow a stranger's link changes nothing until the player agrees."""
    text = text_in_link(form.link)
    check_draft_size(caller, text)
    kind, data = opened(text, "")
    return {"kind": kind, "name": title_of(kind, data.get("name")), "data": data}
