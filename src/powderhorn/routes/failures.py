"""Each kind of error as a status and a plain sentence."""

import sqlite3

from powderhorn.api import FileError, InputError
from powderhorn.app.errors import Reason, RequestError
from powderhorn.formats.system_errors import system_cause
from powderhorn.routes.route import Sent, sent_as
from powderhorn.routes.templates import error_page
from powderhorn.wording.language import N_, _
from powderhorn.wording.refusals import unknown_text

FORESEEN = (RequestError, InputError, FileError, sqlite3.Error)
NO_PAGE = N_("There is no such page.")
UNREADABLE = N_("The request could not be read.")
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


def status_and_message(error: Exception) -> tuple[int, str]:
    """Of one of the `FORESEEN`."""
    match error:
        case RequestError():
            return _STATUSES[error.reason], str(error)
        case InputError():
            return 400, unknown_text(error)
        case sqlite3.Error():
            cause = system_cause(error)
            return 503, _("The game could not be saved or read, so nothing was done: {cause}.", cause=cause)
    return 400, str(error)


def failure(status: int, message: str, for_reader: bool, rule: str | None = None) -> Sent:
    """A page for a reader, and JSON for a program."""
    return sent_as(error_page(message) if for_reader else {"error": message, "rule": rule}, status)
