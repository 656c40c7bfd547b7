"""From YAML text to a tree of nodes, within limits. libyaml gives one event at a time, so too much is never built."""

import re
from dataclasses import dataclass

import yaml

from powderhorn.formats.problems import FileError, file_error, shown
from powderhorn.wording.language import _

MOST_BYTES = 2_000_000
MOST_VALUES = 200_000  # with aliases written out
MOST_DOCUMENTS = 1000
DEEPEST = 24

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # PyYAML's wheels have libyaml; a build from source may not
_NO_SPACE = re.compile(r" *(?:- +)?[A-Za-z_]+:[^\s/]")
_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    bare: bool  # with no quotes, so it may be a number
    tight: bool  # nothing but a comma lies between it and the value before


@dataclass(slots=True)
class Branch:
    line: int
    items: list["Scalar | Branch"]  # a mapping's keys and values take turns
    mapping: bool


Node = Scalar | Branch


def parse(text: str, file: str) -> list[Node]:
    """A node for each document."""
    raw = text.encode("utf-8", "surrogatepass")
    try:
        return _Tree(file).grow(raw)
    except yaml.MarkedYAMLError as error:
        if "Unicode" in str(error.problem) and _PAIR.search(text):  # JSON writes an emoji as two escapes
            return parse(_PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text), file)
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, ValueError) as error:
        line = raw.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise file_error(file, _("This is not a text file, or it holds a control character."), line) from None


def too_deep(file: str, line: int | None) -> FileError:
    return file_error(file, _("Values are nested too deeply: the limit is {depth}.", depth=DEEPEST), line)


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
    cause = _("This is not valid YAML: {cause}.", cause=error.problem)
    if "mapping values are not allowed" in str(error.problem):
        cause += " " + _("Check this line's indent, and put any text that holds a colon in quotes.")
    if str(error.context).endswith(("an anchor", "an alias")):
        cause += " " + _("A name after & or * takes Latin letters and digits. Put a text that begins so in quotes.")
    if error.context_mark is not None and error.context_mark.line + 1 < line:
        cause += " " + _("Look at what begins on line {line}.", line=error.context_mark.line + 1)
    return file_error(file, cause, line)


class _Tree:
    """An alias shares its anchor's node, but counts as all the values and letters that it stands for."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.values = 0
        self.letters = 0
        self.anchors: dict[str, tuple[Node, int, int] | None] = {}  # None until its end is reached

    def grow(self, raw: bytes) -> list[Node]:
        documents: list[Node] = []
        items, end = documents, (-1, -1)
        unfinished: list[tuple[Branch, str | None, int, int, list[Node]]] = []
        for event in yaml.parse(raw, _PARSER):
            assert event.start_mark is not None and event.end_mark is not None
            line = event.start_mark.line + 1
            if isinstance(event, yaml.ScalarEvent):
                tight = end == (line, event.start_mark.column - 1)
                end = (event.end_mark.line + 1, event.end_mark.column)
                items.append(Scalar(line, event.value, not event.style and not self._is_text(event.tag, line), tight))
                if event.anchor:
                    self.anchors[event.anchor] = (items[-1], 1, len(event.value))
                self._count(1, len(event.value), line)
            elif isinstance(event, yaml.CollectionStartEvent):
                branch = Branch(line, [], isinstance(event, yaml.MappingStartEvent))
                items.append(branch)
                unfinished.append((branch, event.anchor, self.values, self.letters, items))
                items = branch.items
                if event.anchor:
                    self.anchors[event.anchor] = None
                if len(unfinished) > DEEPEST:
                    raise too_deep(self.file, line)
                self._count(1, 0, line)
            elif isinstance(event, yaml.CollectionEndEvent):
                branch, anchor, values, letters, items = unfinished.pop()
                if anchor and self.anchors[anchor] is None:
                    self.anchors[anchor] = (branch, self.values - values, self.letters - letters)
            elif isinstance(event, yaml.AliasEvent):
                items.append(self._alias(str(event.anchor), line))
            elif len(documents) > MOST_DOCUMENTS:
                cause = _("Too many documents in one file: the limit is {count}.", count=MOST_DOCUMENTS)
                raise file_error(self.file, cause, documents[-1].line)
        return documents

    def _is_text(self, tag: str | None, line: int) -> bool:
        if tag is not None and not tag.startswith("tag:yaml.org,2002:"):
            raise file_error(self.file, _("Put a text that begins with '!' in quotes."), line)
        return tag is not None and tag.endswith(":str")

    def _alias(self, name: str, line: int) -> Node:
        if name not in self.anchors:
            raise file_error(self.file, _("There is no '&{name}' above for '*{name}' to copy.", name=shown(name)), line)
        if (anchored := self.anchors[name]) is None:
            raise too_deep(self.file, line)
        node, values, letters = anchored
        self._count(values, letters, line)
        return Scalar(line, node.text, node.bare, False) if isinstance(node, Scalar) else node

    def _count(self, values: int, letters: int, line: int) -> None:
        self.values += values
        self.letters += letters
        if self.values > MOST_VALUES:
            raise file_error(self.file, _("Too many values: the limit is {count}.", count=MOST_VALUES), line)
        if self.letters > MOST_BYTES:
            cause = _("The file is too large: the limit is {size} MB.", size=MOST_BYTES // 1_000_000)
            raise file_error(self.file, cause + " " + _("Each alias counts as all that it copies."), line)
