"""A draft from a file, and a file from a draft."""

from contextlib import suppress

from powderhorn.app.drafts.drafts import Draft, Kind
from powderhorn.formats.force.files import is_force, only_force, tidied_force
from powderhorn.formats.problems import FileError
from powderhorn.formats.scenario.loading import only_document, unexamined
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import Data, parse_documents
from powderhorn.formats.text.writing import with_comments, yaml_text


def opened(text: str, name: str) -> tuple[Kind, Data]:
    """A battle of the wrong shape is refused with all of its problems, as `powderhorn check` tells them."""
    documents = parse_documents(text, name)
    if is_force(documents[0].data):
        return "force", tidied_force(only_force(documents))
    try:
        return "battle", tidied(only_document(documents))
    except FileError:
        unexamined(only_document(parse_documents(text, name)))  # afresh, as a document keeps its problems
        raise


def file_text(draft: Draft) -> str:
    """One that was opened from a file keeps its comments; and, until it is changed, the way that it was typed."""
    if draft.original is not None:
        with suppress(FileError):
            was = opened(draft.original, "")[1]
            if was == draft.data:
                return draft.original
            return with_comments(yaml_text(draft.data), draft.data, draft.original, was)
    return yaml_text(draft.data)
