"""One address, and what its function may take and give.

An argument of type `Caller`, `Query` or `GuestsAddress` is supplied, and one of type `bytes` is the body as it came.
A form is read from the JSON body, and any other argument from the path or the query.
"""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, NewType
from urllib.parse import quote

from pydantic_core import to_json

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.results import Download
from powderhorn.wording.language import _

MOST_BYTES = 2_000_000
MOST_PHOTO_BYTES = 10_000_000
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)
Query = NewType("Query", dict[str, str])
GuestsAddress = NewType("GuestsAddress", str)  # where others reach this Powderhorn; empty if they can't
_FILE_TYPES = {
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "yaml": "application/yaml",
    "sqlite3": "application/vnd.sqlite3",
}


class Redirect(NamedTuple):
    path: str


Page = str | Redirect


@dataclass(frozen=True)
class Route:
    address: str  # a method and a path
    function: Callable[..., object]
    creates: bool = False  # any other request does no harm if it is repeated
    internal: bool = False  # it serves only Powderhorn's own pages, and may change with them
    owner: bool = False  # nobody else may ask
    hosted: bool = False  # it is for a second machine, and so needs a server
    weight: float = 0.0  # against a visitor's rate: 1 if it reads a scenario or works through a whole game
    most_bytes: Callable[[Caller], int] = lambda _caller: MOST_BYTES

    @property
    def status(self) -> int:
        return 201 if self.creates else 204 if inspect.signature(self.function).return_annotation is None else 200


internal = partial(Route, internal=True)


class Sent(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


def as_json(answer: object) -> bytes:
    """FastAPI's own encoder would take longer over it than all the rest of an order. Even `json` is slow."""
    return to_json(answer, inf_nan_mode="null")


def sent_as(result: object, status: int) -> Sent:
    match result:
        case None:
            return Sent(status, {}, b"")
        case str():
            return Sent(status, {"Content-Type": _FILE_TYPES["html"]}, result.encode())
        case Redirect(path):
            return Sent(307, {"Location": path}, b"")
        case Download(name, content):
            saving = f"attachment; filename=\"{quote(name)}\"; filename*=UTF-8''{quote(name)}"
            headers = {"Content-Disposition": saving, "Content-Type": _FILE_TYPES[name.rpartition(".")[2]]}
            return Sent(status, headers, content.encode() if isinstance(content, str) else content)
    return Sent(status, {"Content-Type": _FILE_TYPES["json"]}, as_json(result))


def too_large_text(most: int) -> str:
    return _("The request is too large: the limit is {size} MB.", size=most // 1_000_000)


def check_characters(data: object) -> None:
    """JSON can spell half of a surrogate pair, which could be neither stored nor quoted in an answer."""
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise RequestError("invalid", _("The request holds text that is not valid Unicode.")) from None
