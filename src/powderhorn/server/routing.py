"""Serves a plain function over HTTP.

An argument of type `Caller` is whoever asks, and one of type `bytes` is the body as it came. FastAPI reads the others
from the path, the query and the JSON body. A function that is not a coroutine is called in a thread.
"""

import inspect
import json
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.routing import APIRoute
from pydantic_core import to_json
from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.results import Download
from powderhorn.server.idempotency import FirstAnswers
from powderhorn.server.limits import MOST_BYTES, RateLimit, refusal
from powderhorn.wording.language import _

_FILE_TYPES = {"html": "text/html", "json": "application/json", "csv": "text/csv", "yaml": "application/yaml"}


class Failure(TypedDict):
    """A sentence for the player, and the rule's number if the referee refused. A malformed request is a 400."""

    error: str
    rule: str | None


# To name 4XX also keeps FastAPI from describing a 422 of its own, which is never sent.
_FAILURES: dict[int | str, dict[str, object]] = {
    "4XX": {"model": Failure, "description": "Refused. Nothing was done."},
    503: {"model": Failure, "description": "The database could not be written or read. Nothing was done."},
}


def as_json(answer: object) -> bytes:
    """FastAPI's own encoder would take longer over it than all the rest of an order. Even `json` is slow."""
    return to_json(answer, inf_nan_mode="null")


def _response(result: object, status: int) -> Response:
    match result:
        case Response():
            return result
        case None:
            return Response(status_code=status)
        case str():
            return HTMLResponse(result)
        case Download(name, text):
            saving = f"attachment; filename=\"{quote(name)}\"; filename*=UTF-8''{quote(name)}"
            return Response(text, status, {"Content-Disposition": saving}, _FILE_TYPES[name.rpartition(".")[2]])
    return Response(as_json(result), status, media_type="application/json")


def _endpoint(function: Callable[..., object], status: int) -> Callable[..., Awaitable[Response]]:
    """The function as FastAPI is to see it. Its `Depends` would do the same, for a tenth of an order's time."""
    parameters = inspect.signature(function).parameters.values()
    supplied = {p.name: p.annotation for p in parameters if p.annotation in (Caller, Request, bytes)}

    async def endpoint(request: Request, **arguments: object) -> Response:
        at_hand = {Caller: request.state.caller, Request: request}
        for name, kind in supplied.items():
            arguments[name] = await request.body() if kind is bytes else at_hand[kind]
        if inspect.iscoroutinefunction(function):
            return _response(await function(**arguments), status)
        return await run_in_threadpool(lambda: _response(function(**arguments), status))

    first = inspect.Parameter("request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    signature = inspect.Signature([first, *(p for p in parameters if p.name not in supplied)])
    vars(endpoint).update(__signature__=signature)
    return endpoint


async def _check_characters(request: Request) -> None:
    """JSON can spell half of a surrogate pair, which could be neither stored nor quoted in an answer."""
    body = await request.body()
    if body.isascii() and b"\\" not in body:  # as an order is
        return
    with suppress(ValueError, RecursionError):  # the form refuses what is not JSON at all
        try:
            json.dumps(await request.json(), ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise RequestError("invalid", _("The request holds text that is not valid Unicode.")) from None


class FunctionRoute(APIRoute):
    """`address` is a method and a path. Those under `/api` are described in OpenAPI."""

    def __init__(
        self,
        address: str,
        function: Callable[..., object],
        creates: bool = False,  # any other request does no harm if it is repeated
        internal: bool = False,  # it serves only Powderhorn's own pages, and may change with them
        owner: bool = False,  # nobody else may ask
        weight: float = 0.0,  # against a visitor's rate: 1 if it reads a scenario or works through a whole game
        most_bytes: Callable[[Caller], int] = lambda _caller: MOST_BYTES,
    ) -> None:
        self.creates, self.owner, self.weight, self.most_bytes = creates, owner, weight, most_bytes
        (method, path), result = address.split(), inspect.signature(function).return_annotation
        status = 201 if creates else 204 if result is None else 200
        is_json = result not in (None, str, Download, Response)
        super().__init__(
            path,
            _endpoint(function, status),
            methods=[method],
            name=function.__name__,
            description=inspect.getdoc(function),
            status_code=status,
            response_model=result if is_json else None,
            response_class=JSONResponse if is_json else Response,
            responses=_FAILURES,
            include_in_schema=path.startswith("/api/"),
            openapi_extra={"x-internal": internal},
        )

    def get_route_handler(self) -> Callable[[Request], Coroutine[object, object, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            """What can be refused before the body is read, is."""
            heavy: RateLimit = request.app.state.heavy_requests
            first_answers: FirstAnswers = request.app.state.first_answers
            caller, length = request.state.caller, request.headers.get("content-length", "0")
            if len(length) > 12 or int(length) > self.most_bytes(caller):
                size = self.most_bytes(caller) // 1_000_000
                return refusal(request, 413, _("The request is too large: the limit is {size} MB.", size=size))
            if self.weight and (too_many := heavy.refusal(request, self.weight)):
                return too_many
            if self.owner:
                caller.check_owner()
            if self.body_field is not None:
                await _check_characters(request)
            if self.creates and (key := request.headers.get("idempotency-key")) is not None:
                asked = f"{caller.player} {request.url.path} {key}"
                return await first_answers.answer(asked, lambda: handle(request))
            return await handle(request)

        return guarded
