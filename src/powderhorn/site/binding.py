"""Matches a request to a route, and reads its function's arguments as FastAPI does for the server."""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from urllib.parse import unquote

from pydantic import BaseModel, TypeAdapter, ValidationError

from powderhorn.app.errors import RequestError
from powderhorn.formats.invalid_values import request_text
from powderhorn.routes.failures import UNREADABLE
from powderhorn.routes.route import Route, check_characters
from powderhorn.wording.language import _


class BoundRoute:
    """An argument whose type is among those `supplied` is not read from the request."""

    def __init__(self, route: Route, supplied: set[object]) -> None:
        self.route, self.status = route, route.status
        self._method, path = route.address.split()
        self._pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))
        self._parameters = list(inspect.signature(route.function).parameters.values())
        self._readers = {
            p.name: TypeAdapter[object](p.annotation) for p in self._parameters if p.annotation not in supplied
        }

    def names_in(self, method: str, path: str) -> dict[str, str] | None:
        """None if the request is for another route."""
        found = self._pattern.fullmatch(path) if method == self._method else None
        return found and {name: unquote(value) for name, value in found.groupdict().items()}

    def call(self, texts: Mapping[str, str], body: bytes, supply: Callable[[object], object]) -> object:
        """`texts` are those of the path and the query."""
        arguments: dict[str, object] = {}
        for parameter in self._parameters:
            name, kind = parameter.name, parameter.annotation
            if name not in self._readers:
                arguments[name] = supply(kind)
            elif inspect.isclass(kind) and issubclass(kind, BaseModel):
                arguments[name] = self._read(name, _data_in(body), ("body",))
            elif name in texts or parameter.default is parameter.empty:
                arguments[name] = self._read(name, texts.get(name), ("query", name))
        return self.route.function(**arguments)

    def _read(self, name: str, value: object, place: tuple[str, ...]) -> object:
        try:
            return self._readers[name].validate_python(value)
        except ValidationError as error:
            findings = [{**finding, "loc": (*place, *finding["loc"])} for finding in error.errors()]
            raise RequestError("invalid", request_text(findings)) from None


def _data_in(body: bytes) -> object:
    try:
        data: object = json.loads(body)
    except (ValueError, RecursionError):
        raise RequestError("invalid", _(UNREADABLE)) from None
    check_characters(data)
    return data
