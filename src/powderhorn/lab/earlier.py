"""An earlier report: knowing its report.json, and which other files it wrote."""

import json
from pathlib import Path

from powderhorn.files.scenarios import REPORT_KIND


def exhibit_file(place: int) -> str:
    """Raises for anything but a number, so an edited report.json can name no other file."""
    return f"typical-{place:d}.json"


def extras_in(folder: Path) -> list[Path]:
    """The variant and the records that the folder's report wrote; none if it has no report that can be read."""
    try:
        found = json.loads((folder / "report.json").read_text(encoding="utf-8"))
        if found["kind"] != REPORT_KIND:
            return []
        names = [exhibit_file(game["exhibit"]) for trial in found["trials"] for game in trial["typical"]]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return []
    if "sweep" in found or found.get("changes"):
        names.append("variant.yaml")
    return [folder / name for name in names]
