"""Says where a file belongs when it is opened by another kind's button."""

from contextlib import suppress

from pydantic import BaseModel, ValidationError

from powderhorn.api import FileError
from powderhorn.formats.kinds import kind_of
from powderhorn.formats.problems import file_error
from powderhorn.formats.rulebook.words import by_plain_keys
from powderhorn.formats.text.reading import Document, parse_documents
from powderhorn.wording.language import _

_LONGEST_TYPED = 2_000_000  # letters; a longer file is not worth reading only to name its kind


class Heading(BaseModel):
    """What any season's file says of itself, in any format."""

    season: str
    format: int


def refuse_saved_season(text: str, name: str) -> None:
    with suppress(ValidationError):
        Heading.model_validate_json(text)
        raise file_error(name, _("This is a saved tournament or campaign. Choose “Open a saved one” on the home page."))


def refuse_battle(document: Document, name: str) -> None:
    """Or a force."""
    kind = kind_of(document)
    if kind == "force" or (kind == "scenario" and "table" in by_plain_keys(document.data)):
        raise file_error(name, _("This is a battle or a force. Choose “Open a battle or a force” on the home page."))


def refuse_typed_file(text: str, name: str) -> None:
    """A battle, a force, or the campaign that a game master has written."""
    try:
        documents = parse_documents(text, name)[:1] if len(text) <= _LONGEST_TYPED else []
    except FileError:
        return
    for document in documents:
        refuse_battle(document, name)
        if kind_of(document) == "campaign" and "sides" in by_plain_keys(document.data):  # a tournament has none
            cause = _(
                "This campaign has not been started. Choose “Start a campaign” on the home page, and open it there."
            )
            raise file_error(name, cause)
