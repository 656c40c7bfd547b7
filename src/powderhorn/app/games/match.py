"""One game with its seats. It holds every secret, so answers read it only through a `Viewpoint`."""

from collections import deque
from math import inf
from threading import Lock

from typing_extensions import TypedDict

from powderhorn.api import Game, View, orders
from powderhorn.app.display.models import ShownStep
from powderhorn.app.errors import RequestError, stale
from powderhorn.app.seats.seats import Company, Seat, commander, commanding, is_linked, ready, seat_name
from powderhorn.model.scenario import UnitSpec
from powderhorn.referee.game import Entry
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of

TO_A_UNIT = (orders.Action, orders.Deploy, orders.Reveal)
LONGEST_PAUSE = 20.0  # seconds for an undo by links, so that one who has left holds nobody up
_RECENT = 30  # revisions that a page may be behind, and still be shown each order


class Proposal(TypedDict):
    id: str
    side: str | None  # that would resign; None for a rewinding
    step: int
    remark: str
    by: int
    name: str  # for the log, as the asker knows it
    agreed: list[int]


class Match:
    def __init__(self, key: str, game: Game, company: Company, revision: int, proposal: Proposal | None) -> None:
        self.id = key
        self.game = game
        self.company = company
        self.revision = revision  # it only rises, even when an order is undone
        self.proposal = proposal  # to resign or rewind, until it is answered or the game moves on
        self.recent: deque[tuple[int, list[Entry]]] = deque(maxlen=_RECENT)  # the last revisions, and what followed
        self.told: tuple[Entry, str, ShownStep] | None = None  # the last step that was worded, and in what language
        self.lock = Lock()
        self.searching = Lock()  # held throughout a search, which `lock` never is
        self.revised_at = -inf  # by the monotonic clock
        self.replied = (-1, -1)  # the revisions before and after the computer's last order
        # An answer's time grows with the first, and a path's with the second.
        units, table = game.scenario.units, game.scenario.table
        self.size = sum(spec.size for spec in units) + len(table.pieces) + len(table.buildings)
        self.barrier_corners = sum(len(piece.outline.points) for piece in table.pieces if piece.going == "impassable")

    @property
    def seats(self) -> list[Seat]:
        return self.company.seats

    @property
    def linked(self) -> bool:
        return is_linked(self.seats)

    def check_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise stale()

    def ready(self) -> dict[int, list[str]]:
        """In a pause, it is for whoever gave the last order to undo it or go on."""
        game = self.game
        givers = self.givers_of(game.latest) if game.latest is not None and game.state.paused >= 0 else []
        return {givers[0].number: []} if givers else ready(self.seats, game.state, game.disguises)

    def commander_of(self, spec: UnitSpec) -> Seat:
        return commander(self.seats, self.game.scenario, spec, self.game.disguises)

    def bot_awaited(self) -> Seat | None:
        bots = [seat for seat in self.seats if seat.bot]
        return next((self.seats[number] for number in self.ready() if self.seats[number].bot), None) if bots else None

    def bot_at(self, revision: int) -> tuple[str, View]:
        """The bot whose move it is, and what its seat may know."""
        self.check_revision(revision)
        seat = self.bot_awaited()
        if seat is None or seat.bot is None:
            raise RequestError("refused", _("It is not the computer's move."))
        return seat.bot, commanding(self.game.view(seat.side), self.ready()[seat.number])

    def name_of(self, seat: Seat) -> str:
        scenario = self.game.scenario
        return seat_name(self.seats, seat, {side.id: name_of(scenario, side.id) for side in scenario.sides})

    def givers_of(self, entry: Entry) -> list[Seat]:
        """The seat that gave an entry's order, if one did."""
        order, before = entry.order, entry.before
        if before is None or order is None or isinstance(order, orders.Ruling):
            return []
        if isinstance(order, TO_A_UNIT):
            return [self.commander_of(before.state.unit(order.unit).spec)]
        if before.state.paused >= 0 and (givers := self.givers_of(before)):
            return givers
        return [self.seats[number] for number in ready(self.seats, before.state, self.game.disguises)]
