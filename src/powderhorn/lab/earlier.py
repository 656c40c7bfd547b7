"""An earlier report: knowing its report.json, and which other files it wrote."""

import json
from pathlib import Path

from powderhorn.files.problems import file_error
from powderhorn.files.reading import Document
from powderhorn.wording.language import _

KIND = "powderhorn findings"


def refuse_a_report(document: Document) -> None:
    """Says so once, before each of its keys is found unknown to a scenario."""
    if isinstance(document.data, dict) and document.data.get("kind") == KIND:
        cause = _("This is a laboratory's report, not a scenario. To read it, open the report.html that came with it.")
        raise file_error(document.report.file, cause)


def extras_in(folder: Path) -> list[Path]:
    """The variant and the records that the folder's report wrote; none if it has no report that can be read."""
    try:
        found = json.loads((folder / "report.json").read_text(encoding="utf-8"))
        if found["kind"] != KIND:
            return []
        names = [f"typical-{game['exhibit']:d}.json" for trial in found["trials"] for game in trial["typical"]]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return []
    if "sweep" in found or found.get("changes"):
        names.append("variant.yaml")
    return [folder / name for name in names]
