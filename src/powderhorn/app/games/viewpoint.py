"""All that one player may know of a game. Whatever an answer says of a game, it has from here."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from powderhorn.api import Game, Refusal, Scenario, View, events, orders
from powderhorn.app.errors import refused
from powderhorn.app.games.match import Match
from powderhorn.app.games.matches import Matches
from powderhorn.app.seats.seats import OWNER, hiding_sides, seen_together
from powderhorn.model.dice import Dice, commitment
from powderhorn.model.secrets import may_know
from powderhorn.referee.game import Entry
from powderhorn.wording.language import _


@contextmanager
def refereed(match: Match) -> Iterator[None]:
    """Puts a refusal into words."""
    try:
        yield
    except Refusal as refusal:
        raise refused(refusal, match.game.scenario) from None


class Viewpoint:
    """It is good only while the match is locked."""

    def __init__(self, matches: Matches, match: Match, player: str) -> None:
        self.matches = matches
        self.match = match
        self.player = player
        self.seats = [seat for seat in match.seats if player in seat.holders]
        self.sides = list(dict.fromkeys(seat.side for seat in self.seats if seat.side is not None))
        self.is_umpire = any(seat.role == "umpire" for seat in self.seats)
        self.is_host = player in (match.company.host, OWNER)
        self.shares_screen = len(self.sides) > 1 and not self.is_umpire
        self._seen: tuple[Entry | None, View] | None = None

    @property
    def scenario(self) -> Scenario:
        return self.view().state.scenario

    @property
    def side(self) -> str | None:
        """Two friends at one screen hold both sides, and see by the one whose move it is."""
        side = self.match.game.awaited.side if len(self.sides) > 1 else None
        return side if side in self.sides else next(iter(self.sides), None)

    def known_sides(self) -> list[str]:
        """Those whose secrets the player may know."""
        return [side.id for side in self.match.game.scenario.sides] if self.is_umpire else self.sides

    def view(self) -> View:
        game = self.match.game
        if self._seen is None or self._seen[0] is not game.latest:
            self._seen = game.latest, game.view(self.side, tuple(self.known_sides()))
        return self._seen[1]

    def _told(self, entries: list[Entry]) -> list[Entry]:
        view = self.on_screen(None)
        return [entry.as_told_in(view) for entry in entries]

    def on_screen(self, side: str | None) -> View:
        """Two friends at one screen are shown only the secrets of `side`.

        What stays on it, such as the log, has none.
        """
        return self.match.game.view(side) if self.shares_screen else self.view()

    def view_at(self, revision: int) -> View:
        """The view to give an order from."""
        self.match.check_revision(revision)
        return self.match.game.view(self.side)

    def history(self) -> list[Entry]:
        return self._told(self.match.game.history)

    def latest(self) -> Entry:
        assert self.match.game.latest is not None
        return self._told([self.match.game.latest])[0]

    def entries_since(self, revision: int) -> list[Entry] | None:
        """None if that is too long ago, or the game has gone back since."""
        recent = self.match.recent
        if revision != self.match.revision and all(revision != earlier for earlier, _added in recent):
            return None
        return self._told([entry for earlier, added in recent if earlier >= revision for entry in added])

    def since_last_order(self) -> tuple[list[events.Event], list[events.Event]]:
        """What came of the seat's own last order, and what has happened since. For one who only watches, nothing."""
        side, entry = self.side, self.match.game.latest
        own: list[events.Event] = []
        happened: list[events.Event] = []
        while entry is not None and side is not None:
            if self._gave(side, entry):
                own = list(takewhile(lambda e: not isinstance(e, (events.CardDrawn, events.TurnBegan)), entry.events))
                happened = entry.events[len(own) :] + happened
                break
            happened, entry = entry.events + happened, entry.before
        view = self.on_screen(side)
        return view.told(own), view.told(happened)

    def secret_events(self) -> list[events.Event]:
        """Those of this turn and the last that only the side on the screen is told of."""
        game, found = self.match.game, list[events.Event]()
        entry = game.latest
        while entry is not None and entry.state.turn >= game.state.turn - 1:
            found, entry = [event for event in entry.events if not may_know((), event.seen_by())] + found, entry.before
        return self.on_screen(self.side).told(found)

    def _gave(self, side: str | None, entry: Entry) -> bool:
        return any(self.player in seat.holders and seat.side == side for seat in self.match.givers_of(entry))

    def why_no_undo(self) -> str:
        """Empty if the player may take back the latest order."""
        latest = self.match.game.latest
        if not self.sides:
            return _("Only a player can do that.")
        if self.match.game.verdict is not None:
            return _("The battle is over, so no order can be taken back.")
        if latest is None or latest.order is None:
            return _("There is no order to take back.")
        if latest.can_be_undone and self._gave(self.side, latest):
            return ""
        if not any(self._gave(side, latest) for side in self.sides):
            why = _("Only the latest order can be taken back, and it was not yours.")
        elif any(isinstance(event, events.CardDrawn) for event in latest.events):
            why = _("The next card has been turned, so the order stands.")
        elif latest.can_be_undone or isinstance(latest.order, orders.EndCard):
            why = _("The move has passed on, so the order stands.")
        else:
            why = _("Only an order that rolled no die and revealed nothing can be taken back.")
        return why + " " + _("To go back all the same, choose Rewind in Options.")

    def units_to_order(self) -> list[str]:
        ready = self.match.ready()
        return [unit for number in ready if self.player in self.match.seats[number].holders for unit in ready[number]]

    def seen_among(self, numbers: list[int]) -> list[int]:
        """Those seats, as far as the player can tell them from others."""
        return seen_together(self.match.seats, numbers, hiding_sides(self.match.game.state), self.player)

    def commanders(self) -> dict[str, int]:
        """Each unit's seat, if a side is split.

        Whose a marker is would tell what it may hide, and so would which hidden units go together. The host chose that.
        """
        match, known = self.match, self.known_sides()
        return {
            unit.id: match.commander_of(unit.spec).number
            for unit in (match.game.state.units if any(seat.units for seat in match.seats) else ())
            if self.scenario.sides[unit.spec.side].id in known
            or not (unit.spec.marker or (unit.status == "hidden" and self.player != match.company.host))
        }

    def seed(self) -> tuple[str, str | None]:
        """The commitment to the dice's seed; and, once the game is over, the seed."""
        game = self.match.game
        return commitment(game.dice.seed), None if game.verdict is None else game.dice.seed.hex()

    def branch(self, entry: Entry, playing: list[str]) -> Game:
        """A game to go on with from there. It has no goal that the player did not know.

        It keeps the markers only of sides that he knew, and will play.
        """
        earlier, known = self.match.game.back_to(entry), tuple(side for side in self.known_sides() if side in playing)
        view = earlier.view(None, self.view().knows)
        view.secrets = view.secrets.known_to(known)
        return earlier.as_seen_in(view, Dice(secrets.token_bytes(16)))

    def public_copy(self) -> Game:
        """It is made to be sent to others. So until the end it is an onlooker's, with other dice and markers."""
        game = self.match.game
        return game if game.verdict is not None else game.as_seen_in(game.view(None), Dice(secrets.token_bytes(16)))
