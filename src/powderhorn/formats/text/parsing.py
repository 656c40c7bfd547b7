"""From YAML text to plain data, with the line of every value, and within limits.

The data is read straight from libyaml's events. Its own nodes, or ruamel.yaml's, would all be built before a limit
could be checked: on the files of benchmarks/file_limits.py, those take up to 8 and 30 times as long.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from powderhorn.formats.problems import FileError, Report, Where, file_error, shown
from powderhorn.formats.text.decimal_commas import is_bare, is_split, marked
from powderhorn.wording.language import N_, _

Event = Any  # PyYAML's, whose stubs say that it may have no position
MOST_BYTES = 2_000_000
MOST_VALUES = 200_000  # with aliases written out
MOST_DOCUMENTS = 1000
DEEPEST = 24

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # PyYAML's wheels have libyaml; a build from source may not
_NO_SPACE = re.compile(r" *(?:- +)?[A-Za-z_]+:[^\s/]")
_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_TEXTS = {"name", "summary", "briefing"}
_CONSTANTS: dict[str, object] = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_DECIMAL = re.compile(r"[-+]?(?:(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|[0-9]+e[-+]?[0-9]+|\.inf|\.nan)")
# By what libyaml says, or PyYAML's own parser. Their words are for programmers, and only in English.
_ADVICE = {
    "mapping values are not": N_("Check this line's indent, and put any text that holds a colon in quotes."),
    "an anchor|an alias": N_(
        "A name after & or * takes Latin letters and digits. Put a text that begins so in quotes."
    ),
    r"expected ',' or '\]'": N_("A list in [ ] lacks a comma, or its closing bracket."),
    "expected ',' or '}'": N_("What is in {{ }} lacks a comma, or its closing bracket."),
    "expected ':'": N_("A key lacks its colon."),
    "escape|hexa?decimal": N_("Between double quotes, a backslash begins a code. Use single quotes."),
    "quoted scalar": N_("A quotation mark is opened, and never closed."),
    "cannot start any token|block scalar|directive": N_("Put a text that begins with a sign in quotes."),
    "node content": N_("A value is missing, or there is a comma or a bracket too many."),
    "block mapping|block collection|sequence entries": N_(
        "Check this line's indent, and that nothing follows a closing quote or bracket."
    ),
}
_GENERAL_ADVICE = N_("Check this line's indent, brackets and quotes.")


@dataclass
class Document:
    data: object
    report: Report


def parse(text: str, file: str) -> list[Document]:
    raw = text.encode("utf-8", "surrogatepass")
    try:
        return _Reader(yaml.parse(raw, _PARSER), file).documents()
    except yaml.MarkedYAMLError as error:
        if "Unicode" in str(error.problem) and _PAIR.search(text):  # JSON writes an emoji as two escapes
            return parse(_PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text), file)
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, ValueError) as error:
        line = raw.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise file_error(file, _("This is not a text file, or it holds a control character."), line) from None


def is_too_deep(value: object, room: int = DEEPEST) -> bool:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, (list, tuple)) else ()
    return any(room == 0 or is_too_deep(item, room - 1) for item in items)


def too_deep(file: str, line: int | None) -> FileError:
    return file_error(file, _("Values are nested too deeply: the limit is {depth}.", depth=DEEPEST), line)


def too_large(most: int = MOST_BYTES) -> str:
    return _("The file is too large: the limit is {size} MB.", size=most // 1_000_000)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> FileError:
    mark, rows = error.problem_mark or error.context_mark, text.rstrip("\n").split("\n")
    line = min(mark.line + 1, len(rows)) if mark else 1
    if "nesting depth" in str(error.problem):
        return too_deep(file, line)
    if re.match(r" *\t", rows[line - 1]):
        return file_error(file, _("A tab is used here. YAML allows only spaces."), line)
    for number in (line - 1, line):
        if number and rows[number - 1].lstrip().startswith("//"):
            return file_error(file, _("A comment begins with #, not with //."), number)
    if "mapping values are not allowed" in str(error.problem) or "expected ':'" in str(error.problem):
        before = next((number for number in range(line - 1, 0, -1) if rows[number - 1].strip()), 0)
        if before and _NO_SPACE.match(rows[before - 1]):
            return file_error(file, _("Put a space after the colon."), before)
    said = f"{error.context}: {error.problem}"
    advice = next((advice for sign, advice in _ADVICE.items() if re.search(sign, said)), _GENERAL_ADVICE)
    cause = _("This is not valid YAML.") + " " + _(advice)
    if error.context_mark is not None and error.context_mark.line + 1 < line:
        cause += " " + _("Look at what begins on line {line}.", line=error.context_mark.line + 1)
    return file_error(file, cause, line)


def _bare_value(text: str) -> object:
    """As YAML 1.2 reads it, but that 007 and 0x10 stay as typed."""
    if _INTEGER.fullmatch(text):
        return int(text)
    word = text.lower()
    if _DECIMAL.fullmatch(word):
        return float(word.replace(".inf", "inf").replace(".nan", "nan"))
    return _CONSTANTS.get(word, text)


def _line(event: Event) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    """An alias shares its anchor's data, but counts as all the values and letters that it stands for."""

    def __init__(self, events: Iterator[Event], file: str) -> None:
        self.events = events
        self.report = Report(file)
        self.values = self.letters = 0
        self.anchors: dict[str, tuple[object, int, int] | None] = {}  # None until its end is reached

    def documents(self) -> list[Document]:
        documents: list[Document] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if len(documents) == MOST_DOCUMENTS:
                    raise self._error(
                        _("Too many documents in one file: the limit is {count}.", count=MOST_DOCUMENTS), event
                    )
                self.report = Report(self.report.file, {(): _line(event)})
                documents.append(Document(self._value(event, (), False), self.report))
                if self.anchors and is_too_deep(documents[-1].data):
                    raise too_deep(self.report.file, _line(event))
        return documents

    def _error(self, cause: str, event: Event) -> FileError:
        return file_error(self.report.file, cause, _line(event))

    def _count(self, values: int, letters: int, event: Event) -> None:
        self.values += values
        self.letters += letters
        if self.values > MOST_VALUES:
            raise self._error(_("Too many values: the limit is {count}.", count=MOST_VALUES), event)
        if self.letters > MOST_BYTES:
            raise self._error(too_large() + " " + _("Each alias counts as all that it copies."), event)

    def _value(self, event: Event, where: Where, as_typed: bool) -> object:
        """In a text, or a drill's `rules`, a number stays `as_typed`: 7.10 is not 7.1."""
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        values, letters = self.values, self.letters
        if event.anchor:
            self.anchors[event.anchor] = None
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, as_typed)
        elif len(where) >= DEEPEST:
            raise too_deep(self.report.file, _line(event))
        else:
            self._count(1, 0, event)
            value = (
                self._mapping(where) if type(event) is yaml.MappingStartEvent else self._list(event, where, as_typed)
            )
        if event.anchor and self.anchors[event.anchor] is None:
            self.anchors[event.anchor] = (value, self.values - values, self.letters - letters)
        return value

    def _alias(self, event: Event) -> object:
        if event.anchor not in self.anchors:
            raise self._error(_("There is no '&{name}' above for '*{name}' to copy.", name=shown(event.anchor)), event)
        if (anchored := self.anchors[event.anchor]) is None:
            raise too_deep(self.report.file, _line(event))
        self._count(*anchored[1:], event)
        return anchored[0]

    def _scalar(self, event: Event, as_typed: bool) -> object:
        text: str = event.value
        self._count(1, len(text), event)
        if event.tag and not event.style and not event.tag.startswith("tag:yaml.org,2002:"):
            raise self._error(_("Put a text that begins with '!' in quotes."), event)
        value = _bare_value(text) if is_bare(event) else text
        if value is None or not (as_typed or isinstance(value, str)):
            return value
        if text.isprintable():
            return text
        if re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text):
            raise self._error(_("This text holds a control character."), event)
        return re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text.replace("\xa0", " "))

    def _list(self, start: Event, where: Where, as_typed: bool) -> list[object]:
        items: list[object] = []
        scalars: list[Event] = []
        for event in self.events:
            if type(event) is yaml.SequenceEndEvent:
                break
            here, line = (*where, len(items)), event.start_mark.line
            if (
                not start.flow_style or line != start.start_mark.line
            ):  # most of a large file is points, on one line each
                self.report.lines[here] = line + 1
            if start.flow_style and type(event) is yaml.ScalarEvent:
                scalars.append(event)
            items.append(self._value(event, here, as_typed))
        return marked(items, scalars) if scalars and len(scalars) == len(items) else items

    def _mapping(self, where: Where) -> dict[str, object]:
        data: dict[str, object] = {}
        inherited: dict[str, object] = {}
        key, last = "", None  # of the pair before
        of_texts = bool(where) and str(where[-1]).lower() in _TEXTS
        while not isinstance(key_event := next(self.events), yaml.MappingEndEvent):
            typed, event = self._value(key_event, (*where, "?"), True), next(self.events)
            if last and getattr(event, "value", None) == "" and is_split(last, key_event):  # `{width: 1,5}` has a key 5
                data[key], last = f"{last.value},{typed}", None
                continue
            key, last = typed.strip() if isinstance(typed, str) else getattr(key_event, "value", "?"), event
            here = (*where, key)
            self.report.lines[here] = _line(key_event)
            if key in data:
                self.report.twice(here)
            value = self._value(
                event, here, of_texts or key.lower() in _TEXTS or (not where and key.lower() == "rules")
            )
            if key != "<<":
                data[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if isinstance(source, dict):
                    inherited |= {name: item for name, item in source.items() if name not in inherited}
                else:
                    self.report.add(here, _("'<<' copies keys and values, as in '<<: *name'."))
        return inherited | data
