"""A table as a file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from powderhorn.wording.language import decimal

Cell = str | float | None
Row = list[Cell]


def spreadsheet_text(heading: Row, rows: Iterable[Row]) -> str:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if "," in decimal(0.5) else ",")
    writer.writerows(map(_cell, [*row, *[None] * (len(heading) - len(row))]) for row in [heading, *rows])
    return "\ufeff" + text.getvalue()  # the mark tells Excel that it is UTF-8


def _cell(value: Cell) -> str:
    """What a spreadsheet would run as a formula gets an apostrophe, even after a mark that it might split at."""
    if not isinstance(value, str):
        return "" if value is None else decimal(value, ".10g")
    return re.sub(r"(^|[,;])(?=[ \"]*[=+@-])", r"\1'", " ".join(value.split()))
