"""Knowing the files of a report that has no list of them, as those of Powderhorn 1.0.0 have none."""

import json
from contextlib import suppress
from pathlib import Path

from powderhorn.api import FileError, load_game
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import REPORT_KIND
from powderhorn.laboratory.exports import csv_text, json_text, scenario_text
from powderhorn.wording.language import languages, speaking

_WRITING_SECONDS = 2  # a report's files were written within this of each other
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, FileError)


def exhibit_file(place: int) -> str:
    """Raises for anything but a number, so an edited report.json can name no other file."""
    return f"typical-{place:d}.json"


def untouched_without_list(folder: Path) -> list[str]:
    """The names of the files that agree with the folder's report.json, and were written when it was."""
    names: list[str] = []
    with suppress(*_UNREADABLE):
        found = json.loads(_text(folder / "report.json"))
        if found["kind"] != REPORT_KIND:
            return []
        written = (folder / "report.json").stat().st_mtime
        records = [exhibit_file(game["exhibit"]) for trial in found["trials"] for game in trial["typical"]]
        for name in ["report.html", "report.json", "report.csv", "variant.yaml", *records]:
            with suppress(*_UNREADABLE):
                later = (folder / name).stat().st_mtime - written
                # The page can't be made again to compare, but it was written first.
                if -_WRITING_SECONDS <= later <= (0 if name == "report.html" else _WRITING_SECONDS):
                    names += [name] if _agrees(folder / name, found) else []
    return names if "report.csv" in names or "report.html" in names else []  # or nothing vouches for the JSON


def _agrees(file: Path, found: Json) -> bool:
    text = _text(file)
    match file.name:
        case "report.html":
            return text.startswith("<!doctype html>") and "· Powderhorn</title>" in text and text.endswith("</html>")
        case "report.json":
            return text == json_text(found)
        case "report.csv":
            return any(text == _csv_in(code, found) for code in languages())
        case "variant.yaml":
            game = load_game(file.with_name(exhibit_file(found["trials"][-1]["typical"][0]["exhibit"])))
            return bool("sweep" in found or found.get("changes")) and text == scenario_text(game.scenario)
    return load_game(file).verdict is not None  # a record has its own checksum


def _csv_in(code: str, found: Json) -> str:
    with speaking(code):
        return csv_text(found)


def _text(file: Path) -> str:
    return file.read_bytes().decode()
