"""Serves a route by FastAPI. A function that is not a coroutine is called in a thread."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.results import Download
from powderhorn.routes.route import GuestsAddress, Page, Query, Route, check_characters, sent_as, too_large_text
from powderhorn.server.guards import address_for_others
from powderhorn.server.idempotency import FirstAnswers
from powderhorn.server.limits import RateLimit, refusal

_SUPPLIED: dict[object, Callable[[Request], object]] = {
    Caller: lambda request: request.state.caller,
    Request: lambda request: request,
    Query: lambda request: dict(request.query_params),
    GuestsAddress: address_for_others,
}


class Failure(TypedDict):
    """A sentence for the player, and the rule's number if the referee refused. A malformed request is a 400."""

    error: str
    rule: str | None


# To name 4XX also keeps FastAPI from describing a 422 of its own, which is never sent.
_FAILURES: dict[int | str, dict[str, object]] = {
    "4XX": {"model": Failure, "description": "Refused. Nothing was done."},
    503: {"model": Failure, "description": "The database could not be written or read. Nothing was done."},
}


def _response(result: object, status: int) -> Response:
    if isinstance(result, Response):
        return result
    sent = sent_as(result, status)
    return Response(sent.body, sent.status, sent.headers)


def _endpoint(function: Callable[..., object], status: int) -> Callable[..., Awaitable[Response]]:
    """The function as FastAPI is to see it. Its `Depends` would do the same, for a tenth of an order's time."""
    parameters = inspect.signature(function).parameters.values()
    supplied = {p.name: p.annotation for p in parameters if p.annotation in (*_SUPPLIED, bytes)}

    async def endpoint(request: Request, **arguments: object) -> Response:
        for name, kind in supplied.items():
            arguments[name] = await request.body() if kind is bytes else _SUPPLIED[kind](request)
        if inspect.iscoroutinefunction(function):
            return _response(await function(**arguments), status)
        return await run_in_threadpool(lambda: _response(function(**arguments), status))

    first = inspect.Parameter("request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    signature = inspect.Signature([first, *(p for p in parameters if p.name not in supplied)])
    vars(endpoint).update(__signature__=signature)
    return endpoint


async def _check_characters(request: Request) -> None:
    body = await request.body()
    if body.isascii() and b"\\" not in body:  # as an order is
        return
    with suppress(ValueError, RecursionError):  # the form refuses what is not JSON at all
        check_characters(await request.json())


class FunctionRoute(APIRoute):
    """Those under `/api` are described in OpenAPI."""

    def __init__(self, route: Route) -> None:
        self.route, function, status = route, route.function, route.status
        (method, path), result = route.address.split(), inspect.signature(function).return_annotation
        is_json = result not in (None, str, Page, Download, Response)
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
            openapi_extra={"x-internal": route.internal},
        )

    def get_route_handler(self) -> Callable[[Request], Coroutine[object, object, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            """What can be refused before the body is read, is."""
            heavy: RateLimit = request.app.state.heavy_requests
            first_answers: FirstAnswers = request.app.state.first_answers
            caller, length = request.state.caller, request.headers.get("content-length", "0")
            if len(length) > 12 or int(length) > self.route.most_bytes(caller):
                return refusal(request, 413, too_large_text(self.route.most_bytes(caller)))
            if self.route.weight and (too_many := heavy.refusal(request, self.route.weight)):
                return too_many
            if self.route.owner:
                caller.check_owner()
            if self.body_field is not None:
                await _check_characters(request)
            if self.route.creates and (key := request.headers.get("idempotency-key")) is not None:
                asked = f"{caller.player} {request.url.path} {key}"
                return await first_answers.answer(asked, lambda: handle(request))
            return await handle(request)

        return guarded
