"""Turns each kind of error into a plain answer: JSON for a program, and a page for a reader."""

import sqlite3

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from powderhorn.api import FileError, InputError
from powderhorn.app.errors import Reason, RequestError
from powderhorn.formats.invalid_values import request_text
from powderhorn.formats.system_errors import system_cause
from powderhorn.server.guards import language_of
from powderhorn.server.templates import error_page
from powderhorn.wording.language import N_, _, speaking
from powderhorn.wording.refusals import unknown_text

_STATUSES: dict[Reason, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "conflict": 409,
    "damaged": 410,
    "too_large": 413,
    "refused": 422,
    "full": 429,
}
_UNREADABLE = N_("The request could not be read.")
_BY_STATUS = {404: N_("There is no such page."), 405: N_("This address does not take that kind of request.")}
_FAULT = N_("Something went wrong in Powderhorn itself. The window in which it runs says more.")
# An upload that breaks off is worth no traceback. For any other `Exception` the server still logs one.
_ERRORS = (RequestError, InputError, FileError, RequestValidationError, HTTPException, sqlite3.Error, ClientDisconnect)


def _status_and_message(error: Exception) -> tuple[int, str]:
    match error:
        case RequestError():
            return _STATUSES[error.reason], str(error)
        case FileError():
            return 400, str(error)
        case InputError():
            return 400, unknown_text(error)
        case RequestValidationError():
            return 400, request_text(error.errors())
        case HTTPException():
            return error.status_code, _(_BY_STATUS.get(error.status_code, _UNREADABLE))
        case ClientDisconnect():
            return 400, _(_UNREADABLE)
        case sqlite3.Error():
            cause = system_cause(error)
            return 503, _("The game could not be saved or read, so nothing was done: {cause}.", cause=cause)
    return 500, _(_FAULT)


async def _answer(request: Request, error: Exception) -> Response:
    with speaking(language_of(request)):  # an unforeseen error is answered from outside the guards
        status, message = _status_and_message(error)
        if request.url.path.startswith("/api/"):
            return JSONResponse({"error": message, "rule": getattr(error, "rule", None)}, status)
        return error_page(status, message)


def answer_failures(app: FastAPI) -> None:
    for error in (*_ERRORS, Exception):
        app.add_exception_handler(error, _answer)
