"""How much may be asked of the server. docs/hosting.md states these."""

import math
import time
from collections import OrderedDict

from starlette.requests import HTTPConnection
from starlette.responses import Response

from powderhorn.routes.failures import failure
from powderhorn.wording.language import _

MOST_THREADS = 1_000  # at work or waiting for their game; so many that one slow game leaves plenty for the rest
MOST_TABS = 10  # live connections from one browser to one game
MOST_LISTENERS = 100  # live connections from one visitor's address
_ADDRESSES = 10_000  # that are remembered


def refusal(request: HTTPConnection, status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    sent = failure(status, message, "text/html" in request.headers.get("accept", ""))  # a browser would show the JSON
    return Response(sent.body, status, sent.headers | (headers or {}))


class RateLimit:
    """For each visitor's address: `burst` at once, and then `rate` a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self.burst = burst
        self.rate = rate
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()  # how much, and as of when

    def wait_for(self, address: str, cost: float) -> int:
        """The seconds until it may have so much more. If none, it has had it."""
        now = time.monotonic()
        left, then = self._left.pop(address, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.rate)
        self._left[address] = (left - cost if left >= cost else left), now
        if len(self._left) > _ADDRESSES:
            self._left.popitem(last=False)
        return 0 if left >= cost else math.ceil((cost - left) / self.rate)

    def refusal(self, request: HTTPConnection, cost: float = 1.0) -> Response | None:
        if request.state.caller.visitor and (wait := self.wait_for(request.state.address, cost)):
            text = _("Too many requests from this address. Try again in {seconds} s.", seconds=wait)
            return refusal(request, 429, text, {"Retry-After": str(wait)})
        return None
