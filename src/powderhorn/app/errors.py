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
    return not_yours(
        _(
            "This browser has no seat in such a game. If it is a game by links, open your link again, or ask its host"
            " for a new one."
        )
    )


def not_yours(refusal: str) -> RequestError:
    """It is the same whether there is such a thing or not."""
    way_back = _(
        "If you had it in another browser, choose “Use another device” on the home page there, "
        "or ask whoever runs Powderhorn to give you your things back. "
        "If you run it yourself, open the first link that it printed when it started."
    )
    return RequestError(404, f"{refusal} {way_back}")


def refused(refusal: Refusal, scenario: Scenario) -> RequestError:
    return RequestError(422, cause_of(refusal, scenario), refusal.rule)
