"""A request that can't be met."""

from powderhorn.wording.language import _


class RequestError(Exception):
    """With its HTTP status, and the rule if the referee refused it."""

    def __init__(self, status: int, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.rule = rule


def stale() -> RequestError:
    return RequestError(409, _("The game has moved on since this page last saw it. Nothing was done."))
