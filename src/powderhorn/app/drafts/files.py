"""A draft from a file, and a file from a draft."""

from contextlib import suppress

from powderhorn.app.application import Caller
from powderhorn.app.drafts.drafts import Draft, Kind, ShownDraft, keep, own_draft
from powderhorn.app.limits import check_draft_size
from powderhorn.app.requests import FileName
from powderhorn.app.results import Download, stem_of
from powderhorn.app.seasons.wrong_files import refuse_saved_season
from powderhorn.formats.force.files import force_from
from powderhorn.formats.kinds import kind_of, only_document
from powderhorn.formats.problems import FileError
from powderhorn.formats.scenario.loading import scenario_from
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import Data, decode, parse_documents
from powderhorn.formats.text.writing import with_comments, yaml_text


def opened(text: str, name: str) -> tuple[Kind, Data]:
    """A battle of the wrong shape is refused with all of its problems, as `powderhorn check` tells them."""
    document = only_document(parse_documents(text, name))
    if kind_of(document) == "force":
        return "force", force_from(document).data
    try:
        return "battle", tidied(document)
    except FileError:
        scenario_from(parse_documents(text, name)[0])  # afresh, as a document keeps its problems
        raise


def _file_text(draft: Draft) -> str:
    """One that was opened from a file keeps its comments; and, until it is changed, the way that it was typed."""
    if draft.original is not None:
        with suppress(FileError):
            was = opened(draft.original, "")[1]
            if was == draft.data:
                return draft.original
            return with_comments(yaml_text(draft.data), draft.data, draft.original, was)
    return yaml_text(draft.data)


def open_file(caller: Caller, file: bytes, name: FileName = "") -> ShownDraft:
    """A battle's or a force's file. One whose shape is right is taken, so that its other problems can be mended."""
    text = decode(file, name)
    refuse_saved_season(text, name)
    check_draft_size(caller, text)
    return keep(caller, *opened(text, name), text)


def download(caller: Caller, key: str) -> Download:
    draft = own_draft(caller, key)
    return Download(f"{stem_of(draft.name) or draft.kind}.yaml", _file_text(draft))
