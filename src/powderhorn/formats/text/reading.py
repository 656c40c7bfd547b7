"""From a YAML or JSON file, or a program's data, to documents."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from powderhorn.formats.problems import Report, file_error
from powderhorn.formats.system_errors import system_cause
from powderhorn.formats.text.parsing import MOST_BYTES, is_too_deep, parse, too_deep, too_large
from powderhorn.formats.text.parsing import Document as Document
from powderhorn.wording.language import _

Data = dict[str, object]


def document_of(data: Mapping[str, object], report: Report | None = None) -> Document:
    """Of data that came from a program or a page, and so has no lines."""
    if is_too_deep(data):
        raise too_deep("", None)
    return Document(dict(data), report or Report(""))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except FileNotFoundError:
        raise file_error(str(path), _("There is no such file.")) from None
    except ValueError:
        raise file_error(repr(str(path)), _("There is no such file.")) from None
    except OSError as error:
        if isinstance(error, (IsADirectoryError, PermissionError)) and os.path.isdir(path):  # noqa: PTH112 - never raises
            raise file_error(str(path), _("This is a folder. Name a file in it.")) from None
        raise file_error(str(path), _("The file can't be read: {cause}.", cause=system_cause(error))) from None
    if len(raw) > most:
        raise file_error(str(path), too_large(most))
    return raw


def decode(raw: bytes, file: str = "") -> str:
    """Unicode, as YAML and JSON specify. Nothing is guessed: a wrong guess would change a user's text in silence."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = len(re.split(r"\r\n?|\n", error.object[: error.start].decode(error.encoding)))
        cause = _(
            "This is not a text file in UTF-8 or UTF-16: see line {line}. Save the file as UTF-8: "
            "in Notepad, choose File, Save As, and UTF-8 under Encoding.",
            line=line,
        )
        raise file_error(file, cause, line if file else None) from None


def read_documents(path: Path) -> list[Document]:
    return parse_documents(decode(read_bytes(path), str(path)), str(path))


def parse_documents(text: str, file: str) -> list[Document]:
    """Every document of a file that is not empty."""
    documents = [document for document in parse(plain_text(text), file) if document.data is not None]
    if not documents:
        raise file_error(file, _("The file is empty."), 1)
    return documents


def plain_text(text: str) -> str:
    """Without what editors and forums add, and YAML would stumble on. Its lines keep their numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")
    text = without_fence(text.removeprefix("\ufeff"))
    return "\n".join(line.rstrip("\t ") for line in text.split("\n")) if "\t" in text else text


def without_fence(text: str) -> str:
    """Text copied from a forum or a chat may come in a Markdown code fence. Its lines keep their numbers."""
    lines = text.rstrip().split("\n")
    first = next((i for i, line in enumerate(lines) if line.strip()), 0)
    if first < len(lines) - 1 and lines[first].startswith("```") and lines[-1] == "```":
        return "\n" * (first + 1) + "\n".join(lines[first + 1 : -1]) + "\n"
    return text
