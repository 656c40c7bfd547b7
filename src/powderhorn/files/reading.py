"""From the bytes of a YAML or JSON file to plain data, with the line of every value."""

import codecs
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from powderhorn.files.problems import Report, Where, file_error
from powderhorn.wording.language import _

Data = dict[str, object]

MOST_BYTES = 2_000_000
MOST_VALUES = 200_000  # with aliases written out
DEEPEST = 24
_TEXTS = {"name", "summary", "briefing"}


@dataclass
class Document:
    data: object
    report: Report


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


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16, or what Windows saves: Russian if its high bytes run together as words, else Western."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[:1] == b"\0" else "utf-16-le", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        russian = any(min(raw[i : i + 3]) >= 0xC0 for i in range(len(raw) - 2))
        return raw.decode("cp1251" if russian else "cp1252", errors="replace")


def read_documents(path: Path) -> list[Document]:
    return parse_documents(decode(read_bytes(path)), str(path))


def parse_documents(text: str, file: str) -> list[Document]:
    """Every document of a file that is not empty."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")
    _check_bulk(text, file)
    yaml = YAML(typ="safe", pure=True)
    yaml.composer.warn_double_anchors = False  # YAML allows an anchor's name to be used again
    try:
        nodes = list(yaml.compose_all(_without_json_tabs(without_fence(text))))
    except MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except RecursionError:
        raise _too_deep(file, 1) from None
    except (ValueError, OverflowError, AssertionError):  # how the parser meets a bad escape or %YAML line
        line = next((i for i, row in enumerate(text.split("\n"), 1) if "\\U" in row or row.startswith("%")), 1)
        raise file_error(file, _("This is not valid YAML."), line) from None
    except YAMLError as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise file_error(file, _("This is not a text file, or it holds a control character."), line) from None
    reader = _Reader(yaml)
    documents = [reader.read(node, file) for node in nodes]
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


def _check_bulk(text: str, file: str) -> None:
    """Refuses at a glance what the parser would take many seconds to find too much."""
    if brackets := re.search(r"(?:[\[{]\s*){100}", text):
        raise _too_deep(file, text.count("\n", 0, brackets.start()) + 1)
    if max(map(text.count, [",", ":", "- "])) > MOST_VALUES:
        raise _too_many(file, 1)


def _too_many(file: str, line: int) -> Exception:
    return file_error(file, _("Too many values: the limit is {count}.", count=MOST_VALUES), line)


def _too_deep(file: str, line: int) -> Exception:
    return file_error(file, _("Values are nested too deeply: the limit is {depth}.", depth=DEEPEST), line)


def _without_json_tabs(text: str) -> str:
    """JSON may be indented with tabs, which YAML forbids."""
    if "\t" not in text:
        return text
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return "\n".join(line.rstrip("\t ") for line in text.split("\n"))
    return text.replace("\t", " ")


def _syntax_error(error: MarkedYAMLError, text: str, file: str) -> Exception:
    mark = error.problem_mark or error.context_mark
    line = min(mark.line + 1, text.rstrip("\n").count("\n") + 1) if mark else 1
    if "'\\t'" in str(error.problem):
        return file_error(file, _("A tab is used here. YAML allows only spaces."), line)
    cause = _("This is not valid YAML: {cause}.", cause=error.problem)
    if "mapping values are not allowed" in str(error.problem):
        cause += " " + _("Check this line's indent, and put any text that holds a colon in quotes.")
    if error.context_mark is not None and error.context_mark.line + 1 < line:
        cause += " " + _("Look at what begins on line {line}.", line=error.context_mark.line + 1)
    return file_error(file, cause, line)


def _is_wordy(where: Where) -> bool:
    """In a text, or a drill's `rules`, a number stays as typed: 7.10 is not 7.1."""
    return where[:1] == ("rules",) or not _TEXTS.isdisjoint(where[-2:])


class _Reader:
    """Turns nodes into data, within limits, so that a few aliases can't grow into a huge value."""

    def __init__(self, yaml: YAML) -> None:
        self.yaml = yaml
        self.values = 0
        self.report = Report("")

    def read(self, node: Node, file: str) -> Document:
        self.report = Report(file)
        return Document(self._value(node, ()), self.report)

    def _value(self, node: Node, where: Where) -> object:
        line = self.report.lines.setdefault(where, node.start_mark.line + 1)
        self.values += 1
        if self.values > MOST_VALUES:
            raise _too_many(self.report.file, line)
        if len(where) > DEEPEST:
            raise _too_deep(self.report.file, line)
        if isinstance(node, SequenceNode):
            return [self._value(item, (*where, i)) for i, item in enumerate(node.value)]
        if isinstance(node, MappingNode):
            return self._mapping(node, where)
        tag = str(node.tag).rpartition(":")[2]
        if tag not in ("int", "float", "bool", "null") or (tag != "null" and _is_wordy(where)):
            return self._text(node.value, where)
        try:
            return self.yaml.constructor.construct_object(node)
        except (ValueError, KeyError, IndexError, YAMLError):
            return node.value

    def _text(self, text: str, where: Where) -> str:
        """JSON writes an emoji as two escapes, which YAML leaves apart."""
        if text.isprintable():
            return text
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\xa0", " ")
        if re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text):
            raise file_error(
                self.report.file, _("This text holds a control character."), self.report.at(where, "").line
            )
        return re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text)

    def _mapping(self, node: MappingNode, where: Where) -> Data:
        data: Data = {}
        inherited: Data = {}
        for key_node, value in node.value:
            key = self._text(key_node.value, where).strip() if isinstance(key_node, ScalarNode) else "?"
            self.report.lines[(*where, key)] = key_node.start_mark.line + 1
            if key == "<<":
                merged = self._value(value, (*where, key))
                for source in merged if isinstance(merged, list) else [merged]:
                    if isinstance(source, dict):
                        inherited = {**source, **inherited}
                    else:
                        self.report.add((*where, key), _("'<<' copies keys and values, as in '<<: *name'."))
                continue
            if key in data:
                self.report.twice((*where, key))
            data[key] = self._value(value, (*where, key))
        return {**inherited, **data}
