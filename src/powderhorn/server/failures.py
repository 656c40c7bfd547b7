"""Answers every error plainly, FastAPI's own too."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from powderhorn.formats.invalid_values import request_text
from powderhorn.routes.failures import FORESEEN, NO_PAGE, UNREADABLE, failure, status_and_message
from powderhorn.server.guards import language_of
from powderhorn.wording.language import N_, _, speaking

_BY_STATUS = {404: NO_PAGE, 405: N_("This address does not take that kind of request.")}
_FAULT = N_("Something went wrong in Powderhorn itself. The window in which it runs says more.")
# An upload that breaks off is worth no traceback. For any other `Exception` the server still logs one.
_ERRORS = (*FORESEEN, RequestValidationError, HTTPException, ClientDisconnect)


def _worded(error: Exception) -> tuple[int, str]:
    match error:
        case RequestValidationError():
            return 400, request_text(error.errors())
        case HTTPException():
            return error.status_code, _(_BY_STATUS.get(error.status_code, UNREADABLE))
        case ClientDisconnect():
            return 400, _(UNREADABLE)
    return status_and_message(error) if isinstance(error, FORESEEN) else (500, _(_FAULT))


async def _answer(request: Request, error: Exception) -> Response:
    with speaking(language_of(request)):  # an unforeseen error is answered from outside the guards
        sent = failure(*_worded(error), not request.url.path.startswith("/api/"), getattr(error, "rule", None))
    return Response(sent.body, sent.status, sent.headers)


def answer_failures(app: FastAPI) -> None:
    for error in (*_ERRORS, Exception):
        app.add_exception_handler(error, _answer)
