"""What the answers and pages of many parts are made of."""

import re
from datetime import datetime
from typing import NamedTuple

from babel.dates import format_datetime
from typing_extensions import TypedDict

from powderhorn.wording.language import language

PageData = dict[str, object]  # what a template is filled with
Words = list[tuple[str, str]]  # words of the rulebook, each with its name in the reader's language


class Created(TypedDict):
    id: str


class Download(NamedTuple):
    """A file for the player to save."""

    name: str
    text: str | bytes


def stem_of(title: str) -> str:
    """For a download's name. Empty if the title has no letters."""
    return "-".join(re.findall(r"\w+", title.lower()))[:60]


def time_text(timestamp: float) -> str:
    return format_datetime(datetime.fromtimestamp(timestamp), "d MMM, HH:mm", locale=language())
