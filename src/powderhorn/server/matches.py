"""A game with its seats: who may give which order, at which revision, and the computer's replies."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from powderhorn.api import Game, View, events, orders
from powderhorn.files.codec import Json
from powderhorn.files.records import encode_entry, encode_setup, resume, stored_scenario
from powderhorn.model.dice import Dice
from powderhorn.referee.game import Entry
from powderhorn.referee.view import awaited
from powderhorn.server.store import Seat, Store
from powderhorn.server.thinker import Question
from powderhorn.server.thinking import Thinkers, next_order
from powderhorn.wording.language import _

_KEPT_IN_MEMORY = 32


class RequestError(Exception):
    """A request that can't be met, with its HTTP status, and the rule if the referee refused it."""

    def __init__(self, status: int, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.rule = rule


def stale() -> RequestError:
    return RequestError(409, _("The game has moved on since this page last saw it. Nothing was done."))


class Match:
    def __init__(self, key: str, game: Game, seats: list[Seat], revision: int) -> None:
        self.id = key
        self.game = game
        self.seats = seats
        self.revision = revision  # it only rises, even when an order is undone
        self.lock = threading.Lock()
        self.thinking = threading.Lock()  # held throughout a search, which `lock` never is
        self.replied_to = -1  # the revision at which the computer last gave an order

    def sides_of(self, player: str) -> list[str]:
        return [seat.side for seat in self.seats if seat.player == player]

    def side_for(self, player: str) -> str:
        """Two friends at one screen hold both seats, and see by the one whose move it is."""
        sides, side = self.sides_of(player), self.game.awaited.side
        return side if side is not None and side in sides else sides[0]

    def view_at(self, player: str, revision: int) -> View:
        if revision != self.revision:
            raise stale()
        return self.game.view(self.side_for(player))

    def bot_awaited(self) -> str | None:
        return next((seat.bot for seat in self.seats if seat.side == self.game.awaited.side), None)

    def bot_at(self, revision: int) -> tuple[str, View]:
        """The bot whose move it is, and what its seat may know."""
        if revision != self.revision:
            raise stale()
        if (bot := self.bot_awaited()) is None:
            raise RequestError(422, _("It is not the computer's move."))
        return bot, self.game.view(self.game.awaited.side)

    def giver_of(self, entry: Entry) -> str | None:
        return None if entry.before is None else awaited(entry.before.state).side

    def can_undo(self, player: str) -> bool:
        latest = self.game.latest
        return latest is not None and latest.can_be_undone and self.giver_of(latest) == self.side_for(player)

    def since_last_order(self, player: str) -> list[events.Event]:
        """What has happened since the seat's own last order was carried out."""
        side = self.side_for(player)
        happened: list[events.Event] = []
        for entry in reversed(self.game.history):
            if self.giver_of(entry) == side:
                own = takewhile(lambda event: not isinstance(event, (events.CardDrawn, events.TurnBegan)), entry.events)
                return entry.events[len(list(own)) :] + happened
            happened = entry.events + happened
        return happened


def unforeseen(game: Game, known_to: list[str]) -> Game:
    return game.with_new_secrets(Dice(secrets.token_bytes(16)), known_to)


def _summary(game: Game, seats: list[Seat]) -> Json:
    """What the list of games shows, so that it need not load them."""
    texts = game.scenario.texts
    return {
        "name": texts.get("name", {}),
        "sides": [texts.get(f"{seat.side}.name", {"en": seat.side}) for seat in seats if seat.bot is None],
        "turn": game.state.turn,
        "turns": game.scenario.turns,
        "over": game.verdict is not None,
    }


class Matches:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self._open: OrderedDict[str, Match] = OrderedDict()
        self._lock = threading.Lock()

    def create(self, game: Game, seats: list[Seat]) -> str:
        key = secrets.token_hex(6)
        entries = [encode_entry(entry) for entry in game.history]
        self.store.create(key, encode_setup(game), seats, entries, _summary(game, seats))
        return key

    @contextmanager
    def seated(self, key: str, player: str) -> Iterator[Match]:
        """The match, locked, for one of its own players."""
        match = self._find(key)
        if match is None or not match.sides_of(player):
            raise RequestError(404, _("This browser has no seat in such a game."))
        with match.lock:
            yield match

    def _find(self, key: str) -> Match | None:
        with self._lock:
            revision = self.store.revision(key)
            match = self._open.pop(key, None)
            if revision is None:
                return None
            if match is None or (match.revision != revision and not match.lock.locked()):
                setup, seats, entries = self.store.load(key)
                match = Match(key, resume(stored_scenario(setup), setup, entries), seats, revision)
            self._open[key] = match
            if len(self._open) > _KEPT_IN_MEMORY:
                self._open.popitem(last=False)
            return match

    def give(self, match: Match, player: str, revision: int, order: orders.Order, pause: bool) -> list[Entry]:
        match.view_at(player, revision).check(order)
        return self._play(match, order, pause)

    @contextmanager
    def replied(self, key: str, player: str, revision: int) -> Iterator[Match]:
        """The match, locked, just after the computer's order at that revision. It is open to others meanwhile.

        Nothing of a thought is kept, so after a restart it is simply asked for again. Whoever asks twice, as a
        reloaded page does, waits for the first thought and gets the same order.
        """
        with self.seated(key, player) as match:
            thinking, seed = match.thinking, f"{key}/{revision}"
        with thinking:
            with self.seated(key, player) as match:
                if match.replied_to == revision == match.revision - 1:
                    yield match
                    return
                bot, view = match.bot_at(revision)
                searches = bot == "search" and view.awaited.kind != "end_card"
                question = Question.about(view, seed) if searches else None
            searched = None if question is None else self.thinkers.search(question)
            # Other bots take milliseconds, and think under the lock: a game's copies share what they have measured.
            with self.seated(key, player) as match:
                bot, view = match.bot_at(revision)
                self._play(match, next_order(bot, view, seed, searched), False)
                match.replied_to = revision
                yield match

    def _play(self, match: Match, order: orders.Order, pause: bool) -> list[Entry]:
        """On a copy, which counts only once it is stored."""
        game = match.game.copy()
        game.apply(order, pause)
        return self._revise(match, game, len(match.game.history))

    def undo(self, match: Match, player: str, revision: int) -> None:
        match.view_at(player, revision)
        if not match.can_undo(player):
            raise RequestError(422, _("Only an order that rolled no die and revealed nothing can be taken back."))
        history = match.game.history
        self._revise(match, match.game.back_to(history[-2]), len(history) - 1)

    def _revise(self, match: Match, game: Game, kept: int) -> list[Entry]:
        entries = game.history[kept:]
        encoded = [encode_entry(entry) for entry in entries]
        if not self.store.revise(match.id, match.revision, kept, encoded, _summary(game, match.seats)):
            raise stale()
        match.game, match.revision = game, match.revision + 1
        return entries
