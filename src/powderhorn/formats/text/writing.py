"""From plain data to a YAML file that people can read and edit, with the comments of the file that it came from."""

import re
from bisect import bisect_left
from itertools import pairwise
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from powderhorn.formats.problems import FileError, Where
from powderhorn.formats.text.reading import Data, parse_documents, plain_text

_WIDTH = 10**9  # no text is broken over lines, where a comment could not be put back
_ROW = 90  # letters; a thing in a list that takes no more is written on one line


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """A list is indented under its key."""
        super().increase_indent(flow, False)


def plain_data(value: Any) -> Any:  # noqa: ANN401 - of the same shape
    """Tuples become lists, and 12.0 becomes 12."""
    if isinstance(value, dict):
        return {key: plain_data(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain_data(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _lay_out(node: Node, depth: int = 0) -> float:
    """Chooses its style. Returns its length on one line, which is endless if it can't be on one."""
    if isinstance(node, ScalarNode):
        if "\n" in node.value:
            node.style = "|" if node.value.replace("\n", "").isprintable() else '"'
        elif node.tag.endswith(":str") and not re.fullmatch(r"[^\W\d][^;?]*", node.value):
            node.style = '"'  # or it might be read as a number, or as several
        return float("inf") if "\n" in node.value else len(node.value)
    parts = [part for pair in node.value for part in pair] if isinstance(node, MappingNode) else node.value
    length = sum(_lay_out(part, depth + 1) + 2 for part in parts)
    plain_list = isinstance(node, SequenceNode) and not any(isinstance(part, MappingNode) for part in parts)
    if isinstance(node, (MappingNode, SequenceNode)):
        rows = isinstance(node, SequenceNode) and not plain_list and (len(parts) > 1 or depth < 4)
        node.flow_style = depth > 0 and not rows and length <= (1e9 if plain_list else _ROW)
        return length if node.flow_style else float("inf")
    return length


def yaml_text(data: Data) -> str:
    node = yaml.representer.SafeRepresenter(sort_keys=False).represent_data(plain_data(data))
    _lay_out(node)
    text: str = yaml.serialize(node, Dumper=_Dumper, width=_WIDTH, allow_unicode=True)
    return text


def with_comments(text: str, data: Data, original: str, was: Data) -> str:
    """`text`, which holds `data`, with every comment of the `original` that held `was`.

    Each stands above or beside what it stood at; or, if that is gone, what held it.
    """
    try:
        comments = _comments(plain_text(original).replace("\t", " "))
        (old,), (new,) = parse_documents(original, ""), parse_documents(text, "")
    except (FileError, ValueError, yaml.YAMLError):
        return text
    rows, owners = text.split("\n"), _owners(old.report.lines)
    starts, above = sorted(owners), [""] * len(rows)
    for line, comment in comments:
        following = bisect_left(starts, line)
        where = _followed(owners[starts[following]], was, data) if following < len(starts) else None
        row = len(rows) - 1 if where is None else (new.report.at(where, "").line or 1) - 1
        if line in owners:
            rows[row] += f"  {comment}"
        else:
            row = row if following else 0
            above[row] += f"{' ' * (len(rows[row]) - len(rows[row].lstrip()))}{comment}\n"
    merged = "\n".join(comment + row for comment, row in zip(above, rows, strict=True))
    try:
        if parse_documents(merged, "")[0].data == new.data:
            return merged
    except FileError:
        pass
    return "".join(f"{comment}\n" for _line, comment in comments) + text  # one fell inside a text


def _comments(text: str) -> list[tuple[int, str]]:
    """With their lines. They are what lies between the tokens."""
    if "#" not in text:
        return []
    found = []
    for before, after in pairwise(yaml.scan(text, yaml.SafeLoader)):
        gap = text[before.end_mark.index : after.start_mark.index].split("\n")
        found += [(before.end_mark.line + i + 1, row[row.index("#") :]) for i, row in enumerate(gap) if "#" in row]
    return found


def _owners(lines: dict[Where, int]) -> dict[int, Where]:
    """For each line, the outermost value that begins on it."""
    owners: dict[int, Where] = {}
    for where in sorted(lines, key=len):
        if where:
            owners.setdefault(lines[where], where)
    return owners


def _followed(where: Where, was: object, now: object) -> Where:
    """Where a value is now, or the nearest thing that held it. In a list it is known by its id, value or place."""
    if not where:
        return ()
    key, rest = where[0], where[1:]
    if isinstance(was, dict) and isinstance(now, dict) and key in was and key in now:
        return (key, *_followed(rest, was[key], now[key]))
    if isinstance(was, list) and isinstance(now, list) and isinstance(key, int) and key < len(was):
        item = was[key]
        name = item.get("id") if isinstance(item, dict) else None
        same = [i for i, other in enumerate(now) if other == item or (name and _id_of(other) == name)]
        if same or len(now) == len(was):
            index = min(same or [key], key=lambda i: abs(i - key))
            return (index, *_followed(rest, item, now[index]))
    return ()


def _id_of(item: object) -> object:
    return item.get("id") if isinstance(item, dict) else None
