"""How much may be asked of the server. docs/hosting.md states these."""

import math
import time
from collections import OrderedDict

from powderhorn.api import Scenario
from powderhorn.app.errors import RequestError
from powderhorn.formats.record.records import MOST_RECORD_BYTES
from powderhorn.wording.language import _

MOST_BYTES = 2_000_000
MOST_PHOTO_BYTES = 10_000_000
MOST_STEPS = 20_000  # orders in a game
MOST_COMMANDS = 8  # on a side
MOST_THREADS = 1_000  # at work or waiting for their game; so many that one slow game leaves plenty for the rest
MOST_TABS = 10  # live connections from one browser to one game

# The rest are for visitors: whoever is neither the owner nor at the server's own machine.
MOST_VISITORS_RECORD_BYTES = 64_000_000  # enough for their largest battle in record format 2
MOST_LISTENERS = 100  # live connections from one address
MOST_OWN_GAMES = 200
MOST_GAMES = 5_000  # on the whole server
MOST_FIGURES = 500
MOST_PIECES = 300
MOST_OWN_DRAFTS = 100
MOST_DRAFTS = 2_000  # on the whole server
MOST_DRAFT_LETTERS = 200_000
MOST_PHOTOS = 500  # on the whole server
_ADDRESSES = 10_000  # that are remembered


class RateLimit:
    """For each address: `burst` at once, and then `rate` a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self.burst = burst
        self.rate = rate
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()  # how much, and as of when

    def wait_for(self, address: str, cost: float = 1.0) -> int:
        """The seconds until it may have so much more. If none, it has had it."""
        now = time.monotonic()
        left, then = self._left.pop(address, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.rate)
        self._left[address] = (left - cost if left >= cost else left), now
        if len(self._left) > _ADDRESSES:
            self._left.popitem(last=False)
        return 0 if left >= cost else math.ceil((cost - left) / self.rate)


_READING = ("/api/setups", "/api/records", "/api/lab", "/api/drafts", "/api/forces/enlist", "/api/devices", "/print")
_STARTING = ("/api/games", "/api/companion")
_WHOLE = ("/branches", "/record", "/replay", "/report", "/odds", "/file", "/play", "/print", "/photo")
_SKETCHING = ("/api/editor", "/api/forces/roster")


def most_bytes(path: str) -> int:
    return MOST_RECORD_BYTES if path == "/api/records" else MOST_PHOTO_BYTES if path.endswith("/photo") else MOST_BYTES


def weight_of(method: str, path: str) -> float:
    """1 if it reads a scenario or a record, or works through a whole game. Less for what is asked throughout a drag."""
    if path.endswith(_WHOLE) or (method == "POST" and (path.startswith(_READING) or path in _STARTING)):
        return 1.0
    return 0.125 if path.startswith(_SKETCHING) else 0.0


def check_size(scenario: Scenario) -> None:
    table = scenario.table
    if (
        sum(spec.size for spec in scenario.units) > MOST_FIGURES
        or len(table.pieces) + len(table.buildings) > MOST_PIECES
    ):
        text = _(
            "A visitor's battle can have at most {figures} figures and {pieces} pieces of terrain.",
            figures=MOST_FIGURES,
            pieces=MOST_PIECES,
        )
        raise RequestError(413, text)


def check_room(own: int, in_all: int) -> None:
    if own >= MOST_OWN_GAMES:
        raise RequestError(429, _("A visitor can keep at most {count} games. Delete one first.", count=MOST_OWN_GAMES))
    if in_all >= MOST_GAMES:
        raise RequestError(429, _("This server keeps at most {count} games, and it is full.", count=MOST_GAMES))


def check_draft_size(text: str) -> None:
    if len(text) > MOST_DRAFT_LETTERS:
        size = MOST_DRAFT_LETTERS // 1000
        raise RequestError(413, _("A visitor's battle or force can take at most {size} KB.", size=size))


def check_draft_room(own: int, in_all: int) -> None:
    if own >= MOST_OWN_DRAFTS:
        text = _("A visitor can keep at most {count} battles and forces. Delete one first.", count=MOST_OWN_DRAFTS)
        raise RequestError(429, text)
    if in_all >= MOST_DRAFTS:
        text = _("This server keeps at most {count} battles and forces, and it is full.", count=MOST_DRAFTS)
        raise RequestError(429, text)
