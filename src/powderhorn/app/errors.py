"""A request that can't be met."""

from typing import Literal

from powderhorn.api import Refusal, Scenario
from powderhorn.app.edition import is_site
from powderhorn.wording.language import _
from powderhorn.wording.refusals import cause_of

Reason = Literal["invalid", "forbidden", "missing", "conflict", "damaged", "too_large", "refused", "full"]


class RequestError(Exception):
    """With a sentence for the player, and the rule if the referee refused it. Nothing was done."""

    def __init__(self, reason: Reason, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.rule = rule


def stale() -> RequestError:
    return RequestError("conflict", _("The game has moved on since this page last saw it. Nothing was done."))


def no_seat() -> RequestError:
    if is_site.get():
        return not_yours(_("This browser has no such game."))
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
    if is_site.get():
        way_back = _(
            "Everything stays in the browser that made it, until that browser's data is cleared. "
            "If you have saved it all as a file, open that from the home page."
        )
    return RequestError("missing", f"{refusal} {way_back}")


def needs_server() -> RequestError:
    text = _("Play between devices needs a server, and this edition has none. The home page says how to get one.")
    return RequestError("forbidden", text)


def refused(refusal: Refusal, scenario: Scenario) -> RequestError:
    return RequestError("refused", cause_of(refusal, scenario), refusal.rule)
