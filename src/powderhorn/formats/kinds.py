"""Tells the kinds of file apart, so that one of the wrong kind gets one sentence, and not one for each of its keys."""

import math
from contextlib import suppress
from typing import Literal

from powderhorn.formats.forms import read_number
from powderhorn.formats.problems import shown
from powderhorn.formats.rulebook.words import by_plain_keys
from powderhorn.formats.text.reading import Document
from powderhorn.wording.language import N_, _

FORMAT = 1  # of scenarios, drills, forces and campaigns
REPORT_KIND = "powderhorn findings"  # the `kind` of a laboratory's report
FileKind = Literal["scenario", "drill", "force", "campaign", "record", "report"]
_NOT_A_SCENARIO = {
    "drill": N_("With a 'script', this is a drill. Use 'powderhorn drill' for it."),
    "force": N_("This is a force, not a scenario. Open it in the force builder."),
    "campaign": N_("With 'battles', this is a campaign. Start it from the page of campaigns."),
    "record": N_("This is a game's record. Use 'powderhorn replay' for it."),
    "report": N_("This is a laboratory's report, not a scenario. To read it, open the report.html that came with it."),
}


def kind_of(document: Document) -> FileKind:
    keys = by_plain_keys(document.data)
    if "battles" in keys or _has_pools(keys.get("sides")):
        return "campaign"
    if "sides" not in keys and ("nation" in keys or "units" in keys):
        return "force"
    if "entries" in keys and "checksum" in keys:
        return "record"
    return "report" if keys.get("kind") == REPORT_KIND else "drill" if "script" in keys else "scenario"


def _has_pools(sides: object) -> bool:
    return isinstance(sides, list) and bool(sides) and all("pool" in by_plain_keys(side) for side in sides[:2])


def check_kind(document: Document, wanted: FileKind) -> None:
    """Raises FileError for another kind of file, or a newer one. A drill with no script is left for its form."""
    keys, report, kind = by_plain_keys(document.data), document.report, kind_of(document)
    if wanted == "campaign" and kind != wanted:
        raise report.refusal((), _("This is not a campaign: it has no 'battles'."))
    if kind == "campaign" != wanted:
        raise report.refusal((), _(_NOT_A_SCENARIO[kind]))
    if wanted == "force" and "sides" in keys:
        raise report.refusal(("sides",), _("With 'sides', this is a scenario and not a force."))
    if wanted != "force" and kind not in (wanted, "scenario"):
        raise report.refusal(("script",) if kind == "drill" else (), _(_NOT_A_SCENARIO[kind]))
    with suppress(ValueError):  # its form will tell of that
        if read_number(keys.get("format"), 1, math.inf) >= FORMAT + 1:
            cause = _("This file is in format {found}, which needs a newer Powderhorn.", found=shown(keys["format"]))
            raise report.refusal(("format",), cause)


def only_document(documents: list[Document]) -> Document:
    """Only drills may share a file."""
    if len(documents) > 1 and kind_of(documents[0]) == "force":
        raise documents[1].report.refusal((), _("A force's file holds one force. A second begins here."))
    if len(documents) > 1 and kind_of(documents[0]) == "campaign":
        raise documents[1].report.refusal((), _("A campaign's file holds one campaign. A second begins here."))
    if len(documents) > 1:
        raise documents[1].report.refusal((), _("A scenario file holds one scenario. A second begins here."))
    return documents[0]
