"""A request that can't be met."""

from pydantic import BaseModel

from powderhorn.wording.language import _


class Failure(BaseModel):
    """A sentence for the player, and the rule's number if the referee refused. A malformed request is a 400."""

    error: str
    rule: str | None


class RequestError(Exception):
    """With its HTTP status, and the rule if the referee refused it."""

    def __init__(self, status: int, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.rule = rule


def stale() -> RequestError:
    return RequestError(409, _("The game has moved on since this page last saw it. Nothing was done."))
