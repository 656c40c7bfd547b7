"""One game with its seats: what each browser may see of it, and which orders it may give."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from powderhorn.api import Game, Refusal, View, events, orders
from powderhorn.app.errors import RequestError, refused, stale
from powderhorn.app.seats.seats import OWNER, Seat, commander, commanding, is_linked, ready, seat_name
from powderhorn.app.storage.store import Company
from powderhorn.formats.record.codec import Json
from powderhorn.model.scenario import UnitSpec
from powderhorn.referee.checks import addressed
from powderhorn.referee.game import Entry
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of

_RECENT = 30  # revisions that a page may be behind, and still be shown each order
_SMALL = 250  # figures, pieces and buildings, with which an answer is made in milliseconds
_FEW_CORNERS = 100
_TO_A_UNIT = (orders.Action, orders.Deploy, orders.Reveal)


class Match:
    def __init__(self, key: str, game: Game, company: Company, revision: int, proposal: Json) -> None:
        self.id = key
        self.game = game
        self.company = company
        self.revision = revision  # it only rises, even when an order is undone
        self.proposal = proposal  # to resign or rewind, until it is answered or the game moves on
        self.recent: deque[tuple[int, list[Entry]]] = deque(maxlen=_RECENT)  # the last revisions, and what followed
        scenario = game.scenario
        self.is_small = (
            sum(spec.size for spec in scenario.units) + len(scenario.table.pieces) + len(scenario.table.buildings)
            <= _SMALL
        )
        barriers = [piece for piece in scenario.table.pieces if piece.going == "impassable"]
        self.has_few_barriers = sum(len(piece.outline.points) for piece in barriers) <= _FEW_CORNERS
        self.told: tuple[Entry, str, Json] | None = None  # the last step that was worded, and in what language
        self.lock = threading.Lock()
        self.thinking = threading.Lock()  # held throughout a search, which `lock` never is
        self.replied = (-1, -1)  # the revisions before and after the computer's last order

    @property
    def seats(self) -> list[Seat]:
        return self.company.seats

    @property
    def linked(self) -> bool:
        return is_linked(self.seats)

    def seats_of(self, player: str) -> list[Seat]:
        return [seat for seat in self.seats if player in seat.holders]

    def admits(self, player: str) -> bool:
        return self.company.admits(player)

    def is_run_by(self, player: str) -> bool:
        return player in (self.company.host, OWNER)

    def is_umpire(self, player: str) -> bool:
        return any(seat.role == "umpire" for seat in self.seats_of(player))

    def sides_of(self, player: str) -> list[str]:
        return list(dict.fromkeys(seat.side for seat in self.seats_of(player) if seat.side is not None))

    def known_to(self, player: str) -> list[str]:
        """The sides whose secrets it may know."""
        return [side.id for side in self.game.scenario.sides] if self.is_umpire(player) else self.sides_of(player)

    def briefed(self, player: str) -> list[str]:
        """The sides whose briefings it may read. The end shows every secret."""
        return [side.id for side in self.game.scenario.sides] if self.game.verdict else self.known_to(player)

    def side_for(self, player: str) -> str | None:
        """Two friends at one screen hold both sides, and see by the one whose move it is."""
        sides, side = self.sides_of(player), self.game.awaited.side
        return side if side in sides else next(iter(sides), None)

    def view_of(self, player: str) -> View:
        view = self.game.view(self.side_for(player))
        return View(view.state, view.side, self.game.disguises) if self.is_umpire(player) else view

    def check_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise stale()

    def view_at(self, player: str, revision: int) -> View:
        self.check_revision(revision)
        return self.game.view(self.side_for(player))

    def ready(self) -> dict[int, list[str]]:
        return ready(self.seats, self.game.state, self.game.disguises)

    def commander_of(self, spec: UnitSpec) -> Seat:
        return commander(self.seats, self.game.scenario, spec, self.game.disguises)

    def units_of(self, player: str) -> list[str]:
        """Those that it may give an order to now."""
        return [
            unit for number, units in self.ready().items() if player in self.seats[number].holders for unit in units
        ]

    def bot_awaited(self) -> Seat | None:
        return next((self.seats[number] for number in self.ready() if self.seats[number].bot), None)

    def bot_at(self, revision: int) -> tuple[str, View]:
        """The bot whose move it is, and what its seat may know."""
        self.check_revision(revision)
        seat = self.bot_awaited()
        if seat is None or seat.bot is None:
            raise RequestError(422, _("It is not the computer's move."))
        return seat.bot, commanding(self.game.view(seat.side), self.ready()[seat.number])

    def name_of(self, seat: Seat) -> str:
        scenario = self.game.scenario
        return seat_name(self.seats, seat, {side.id: name_of(scenario, side.id) for side in scenario.sides})

    def _is_own(self, player: str, unit: str) -> bool:
        return self.game.scenario.sides[self.game.state.unit(unit).spec.side].id == self.side_for(player)

    def _check_command(self, player: str, unit: str) -> None:
        """That no other command of its own side has this unit, or is to act first. The referee checks the rest."""
        game = self.game
        shown = addressed(game.state, game.disguises, unit)
        seat = self.commander_of(shown.spec)
        if player not in seat.holders:
            raise RequestError(403, _("This unit is in another command: {command}.", command=self.name_of(seat)))
        if shown.id in game.awaited.units and seat.number not in self.ready():
            raise self._not_yet()

    def _not_yet(self) -> RequestError:
        names = ", ".join(self.name_of(self.seats[number]) for number in self.ready())
        return RequestError(422, _("Another command is to act first: {command}.", command=names), "2.2")

    def orders_for(self, player: str, revision: int, order: orders.Order) -> list[orders.Order]:
        """What a seat's order comes to. To end a card that other commands share is only to let its own units wait."""
        self.check_revision(revision)
        if not self.sides_of(player):
            raise RequestError(403, _("Only a player can give orders."))
        if isinstance(order, _TO_A_UNIT) and self._is_own(player, order.unit):
            self._check_command(player, order.unit)
            return [order]  # the referee checks it, and to do so twice is half the cost of a charge
        view = self.view_at(player, revision)
        view.check(order)
        own = self.units_of(player)
        if not isinstance(order, orders.EndCard) or len(own) == len(view.awaited.units):
            return [order]
        if not own:
            raise self._not_yet()
        return [orders.Action(unit) for unit in own for _action in range(view.state.unit(unit).actions)]

    def givers_of(self, entry: Entry) -> list[Seat]:
        """The seat that gave an entry's order, if one did."""
        order, before = entry.order, entry.before
        if before is None or order is None or isinstance(order, orders.Ruling):
            return []
        if isinstance(order, _TO_A_UNIT):
            return [self.commander_of(before.state.unit(order.unit).spec)]
        return [self.seats[number] for number in ready(self.seats, before.state, self.game.disguises)]

    def _gave(self, player: str, side: str | None, entry: Entry) -> bool:
        return any(player in seat.holders and seat.side == side for seat in self.givers_of(entry))

    def can_undo(self, player: str) -> bool:
        latest = self.game.latest
        return latest is not None and latest.can_be_undone and self._gave(player, self.side_for(player), latest)

    def since_last_order(self, player: str) -> list[events.Event]:
        """What has happened since the seat's own last order was carried out. For one who only watches, nothing."""
        side, entry = self.side_for(player), self.game.latest
        happened: list[events.Event] = []
        while entry is not None and side is not None:
            if self._gave(player, side, entry):
                own = takewhile(lambda event: not isinstance(event, (events.CardDrawn, events.TurnBegan)), entry.events)
                return entry.events[len(list(own)) :] + happened
            happened, entry = entry.events + happened, entry.before
        return happened

    def entries_since(self, revision: int) -> list[Entry] | None:
        """None if that is too long ago, or the game has gone back since."""
        if revision != self.revision and all(revision != earlier for earlier, _added in self.recent):
            return None
        return [entry for earlier, added in self.recent if earlier >= revision for entry in added]


@contextmanager
def refereed(match: Match) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refused(refusal, match.game.scenario) from None
