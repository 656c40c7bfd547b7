"""From the bytes of a YAML or JSON file to plain data, with the line of every value."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from powderhorn.formats.problems import Report, Where, file_error
from powderhorn.formats.text.decimal_commas import is_split, marked
from powderhorn.formats.text.parsing import DEEPEST as DEEPEST
from powderhorn.formats.text.parsing import MOST_BYTES as MOST_BYTES
from powderhorn.formats.text.parsing import Node, Scalar, parse, too_deep
from powderhorn.wording.language import _

Data = dict[str, object]

_TEXTS = {"name", "summary", "briefing"}
_CONSTANTS: dict[str, object] = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_DECIMAL = re.compile(r"[-+]?(?:(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|[0-9]+e[-+]?[0-9]+|\.inf|\.nan)")


@dataclass
class Document:
    data: object
    report: Report


def is_too_deep(value: object, room: int = DEEPEST) -> bool:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, (list, tuple)) else ()
    return any(room == 0 or is_too_deep(item, room - 1) for item in items)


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
        raise file_error(str(path), _("The file can't be read: {cause}.", cause=error.strerror)) from None
    if len(raw) > most:
        raise file_error(str(path), _("The file is too large: the limit is {size} MB.", size=most // 1_000_000))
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
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")
    text = without_fence(text.removeprefix("\ufeff"))
    if "\t" in text:
        text = "\n".join(line.rstrip("\t ") for line in text.split("\n"))
    documents = [_Reader(file).read(node) for node in parse(text, file)]
    documents = [document for document in documents if document.data is not None]
    if not documents:
        raise file_error(file, _("The file is empty."), 1)
    return documents


def without_fence(text: str) -> str:
    """Text copied from a forum or a chat may come in a Markdown code fence. Its lines keep their numbers."""
    lines = text.rstrip().split("\n")
    first = next((i for i, line in enumerate(lines) if line.strip()), 0)
    if first < len(lines) - 1 and lines[first].startswith("```") and lines[-1] == "```":
        return "\n" * (first + 1) + "\n".join(lines[first + 1 : -1]) + "\n"
    return text


def _is_wordy(where: Where) -> bool:
    """In a text, or a drill's `rules`, a number stays as typed: 7.10 is not 7.1."""
    return bool(where) and (str(where[0]).lower() == "rules" or any(str(key).lower() in _TEXTS for key in where[-2:]))


def _bare_value(text: str) -> object:
    """As YAML 1.2 reads it, but that 007 and 0x10 stay as typed."""
    if _INTEGER.fullmatch(text):
        return int(text)
    word = text.lower()
    if _DECIMAL.fullmatch(word):
        return float(word.replace(".inf", "inf").replace(".nan", "nan"))
    return _CONSTANTS.get(word, text)


class _Reader:
    """Turns one document's nodes into data."""

    def __init__(self, file: str) -> None:
        self.report = Report(file)

    def read(self, node: Node) -> Document:
        return Document(self._value(node, ()), self.report)

    def _value(self, node: Node, where: Where) -> object:
        line = self.report.lines.setdefault(where, node.line)
        if len(where) > DEEPEST:
            raise too_deep(self.report.file, line)
        if isinstance(node, Scalar):
            value = _bare_value(node.text) if node.bare else node.text
            typed = isinstance(value, str) or (value is not None and _is_wordy(where))
            return self._text(node.text, where) if typed else value
        if node.mapping:
            return self._mapping(_pairs(node.items), where)
        if all(isinstance(item, Scalar) and item.bare and item.line == line for item in node.items):
            numbers = [_bare_value(item.text) for item in node.items if isinstance(item, Scalar)]
            if all(type(number) in (int, float) for number in numbers) and not _is_wordy((*where, 0)):
                return marked(numbers, node.items)  # most of a large file is points, whose numbers need no lines
        return marked([self._value(item, (*where, i)) for i, item in enumerate(node.items)], node.items)

    def _text(self, text: str, where: Where) -> str:
        if text.isprintable():
            return text
        text = text.replace("\xa0", " ")
        if re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text):
            raise file_error(
                self.report.file, _("This text holds a control character."), self.report.at(where, "").line
            )
        return re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text)

    def _mapping(self, pairs: list[tuple[Node, Node]], where: Where) -> Data:
        data: Data = {}
        inherited: Data = {}
        for key_node, value in pairs:
            key = self._text(key_node.text, where).strip() if isinstance(key_node, Scalar) else "?"
            self.report.lines[(*where, key)] = key_node.line
            if key == "<<":
                merged = self._value(value, (*where, key))
                for source in merged if isinstance(merged, list) else [merged]:
                    if isinstance(source, dict):
                        inherited.update({name: item for name, item in source.items() if name not in inherited})
                    else:
                        self.report.add((*where, key), _("'<<' copies keys and values, as in '<<: *name'."))
                continue
            if key in data:
                self.report.twice((*where, key))
            data[key] = self._value(value, (*where, key))
        return {**inherited, **data}


def _pairs(items: list[Node]) -> list[tuple[Node, Node]]:
    """To YAML, `{width: 1,5}` has a key 5 with no value."""
    pairs: list[tuple[Node, Node]] = []
    for key, value in zip(items[::2], items[1::2], strict=True):
        last = pairs[-1][1] if pairs else value
        if isinstance(value, Scalar) and not value.text and isinstance(last, Scalar) and is_split(last, key):
            assert isinstance(key, Scalar)
            pairs[-1] = (pairs[-1][0], Scalar(last.line, f"{last.text},{key.text}", True, False))
        else:
            pairs.append((key, value))
    return pairs
