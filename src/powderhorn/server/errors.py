"""A request that can't be met."""

from pydantic import BaseModel

from powderhorn.api import Refusal, Scenario
from powderhorn.wording.language import _
from powderhorn.wording.refusals import cause_of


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


def no_seat() -> RequestError:
    return RequestError(404, _("This browser has no seat in such a game."))


def refused(refusal: Refusal, scenario: Scenario) -> RequestError:
    return RequestError(422, cause_of(refusal, scenario), refusal.rule)
