"""The games in play. Every change is made on a copy, and counts only once it is stored."""

import asyncio
import json
import secrets
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache

from powderhorn.api import FileError, Game, Scenario, orders
from powderhorn.app.errors import RequestError, no_seat, stale
from powderhorn.app.games.listeners import Listeners
from powderhorn.app.games.match import Match
from powderhorn.app.limits import MOST_STEPS
from powderhorn.app.seats.seats import Seat, hiding_sides, is_linked, ready
from powderhorn.app.storage.store import Store
from powderhorn.formats.record.codec import Json, dumps
from powderhorn.formats.record.records import encode_entry, encode_setup, resume
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.referee.game import Entry
from powderhorn.wording.language import _

_KEPT_IN_MEMORY = 300


def _summary(game: Game, seats: list[Seat]) -> Json:
    """What the list of games shows, so that it need not load them."""
    texts, awaited = game.scenario.texts, list(ready(seats, game.state, game.disguises))
    return {
        "name": texts.get("name", {}),
        "names": {side.id: texts.get(f"{side.id}.name", {"en": side.id}) for side in game.scenario.sides},
        "turn": game.state.turn,
        "turns": game.scenario.turns,
        "over": game.verdict is not None,
        "steps": len(game.history),
        "awaited": awaited,
        "hiding": hiding_sides(game.state),
        "driven": is_linked(seats) and any(seats[number].bot for number in awaited),
    }


@lru_cache(maxsize=32)
def _shared_scenario(source: str) -> Scenario:
    return stored_scenario(json.loads(source))


def _check_length(game: Game) -> None:
    if len(game.history) > MOST_STEPS + (game.verdict is not None):  # it can always be ended
        raise RequestError(422, _("A game can have at most {count} orders.", count=MOST_STEPS))


class Matches:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.listeners = Listeners()
        self.on_bots_move: Callable[[str], None] = lambda _key: None  # of a game that is played by links
        self._open: OrderedDict[str, Match] = OrderedDict()
        self._lock = threading.Lock()

    def create(self, game: Game, seats: list[Seat], host: str) -> str:
        _check_length(game)
        key, summary = secrets.token_hex(6), _summary(game, seats)
        entries = [encode_entry(entry, brief=True) for entry in game.history]
        self.store.create(key, host, encode_setup(game), seats, entries, summary)
        if summary["driven"]:
            self.on_bots_move(key)
        return key

    @contextmanager
    def seated(self, key: str, player: str | None) -> Iterator[Match]:
        """The match, locked, for a browser that has a place at it; with None, for the server itself."""
        match = self._find(key, player)
        with match.lock:
            if player is not None and not match.admits(player):
                raise no_seat()
            yield match

    @contextmanager
    def at_hand(self, key: str, player: str, revision: int | None = None) -> Iterator[Match | None]:
        """As `seated`, for the event loop: None if it would have to load the game or wait for it, or would refuse."""
        with self._lock:
            match = self._open.get(key)
            if match is not None:
                self._open.move_to_end(key)
        if match is None or not match.lock.acquire(blocking=False):
            yield None
            return
        try:
            fit = match.is_small and match.admits(player) and revision in (None, match.revision)
            if fit:
                yield match
        finally:
            match.lock.release()
        if not fit:
            yield None

    def _find(self, key: str, player: str | None) -> Match:
        with self._lock:
            if key in self._open:
                self._open.move_to_end(key)
                return self._open[key]
        company = self.store.company(key)
        if company is None or not (player is None or company.admits(player)):
            raise no_seat()
        match = self._load(key)  # slow, so other games go on meanwhile
        with self._lock:
            match = self._open.setdefault(key, match)
            for old in list(self._open)[: max(len(self._open) - _KEPT_IN_MEMORY, 0)]:
                if not self._open[old].lock.locked():
                    del self._open[old]
        if not self.reseat(key):  # its seats may have changed while it was being loaded
            raise no_seat()
        return match

    def reseat(self, key: str) -> bool:
        """After its seats were changed in the store, by one who does not hold its lock. False if it is gone."""
        match = self._open.get(key)
        if match is None:
            return True
        with match.lock:
            return self.read_company(match)

    def read_company(self, match: Match) -> bool:
        company = self.store.company(match.id)
        if company is None:
            self.forget(match.id)
        else:
            match.company = company
        return company is not None

    def _load(self, key: str) -> Match:
        try:
            stored = self.store.load(key)
            if stored is None:
                raise no_seat()
            setup = stored.setup
            scenario = _shared_scenario(dumps({"scenario": setup["scenario"], "rulebook": setup["rulebook"]}))
            game = resume(scenario, setup, stored.entries)
        except (FileError, KeyError, IndexError, TypeError, ValueError):
            raise RequestError(410, _("This game is damaged in the database, and is left as it is.")) from None
        return Match(key, game, stored.company, stored.revision, stored.proposal)

    def note_seen(self, match: Match, player: str) -> None:
        with suppress(sqlite3.Error):  # on a full disk the game can still be looked at
            self.store.note_seen(match.id, player, len(match.game.history))

    def forget(self, key: str) -> None:
        with self._lock:
            self._open.pop(key, None)

    def played(self, match: Match, player: str, revision: int, order: orders.Order, pause: bool) -> Game:
        """A copy of the game after the order. By links there is no pause: one who had left would hold everyone up."""
        given, game = match.orders_for(player, revision, order), match.game.copy()
        game.apply(given[0], pause and not match.linked)
        for wait in given[1:]:
            if game.state.card is match.game.state.card and game.view(match.side_for(player)).allows(wait):
                game.apply(wait)  # unless a grenade has changed things meanwhile
        return game

    def undo(self, match: Match, player: str, revision: int) -> None:
        match.check_revision(revision)
        if not match.can_undo(player):
            raise RequestError(422, _("Only an order that rolled no die and revealed nothing can be taken back."))
        self.revise(match, match.game.back_to(match.game.history[-2]), player)

    def revise(self, match: Match, game: Game, by: str | None) -> list[Entry]:
        """Makes `game` the match's next revision. Returns the entries that it adds."""
        storing, finish = self._begin(match, game, by)
        return finish(storing.result())

    async def revise_from_loop(self, match: Match, game: Game, by: str) -> list[Entry]:
        storing, finish = self._begin(match, game, by)
        return finish(await asyncio.wrap_future(storing))

    def _begin(self, match: Match, game: Game, by: str | None) -> tuple[Future[bool], Callable[[bool], list[Entry]]]:
        """The write that is under way, and what to do with its outcome."""
        old, new = match.game.history, game.history
        kept = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b), min(len(old), len(new)))
        _check_length(game)
        summary = _summary(game, match.seats)

        def finish(stored: bool) -> list[Entry]:
            if not stored:
                self.forget(match.id)  # it was deleted
                raise stale()
            if kept < len(old):
                match.recent.clear()
                log = [replace(change, step=min(change.step, kept)) for change in match.company.log]
                match.company = replace(match.company, log=log)
            else:
                match.recent.append((match.revision, new[kept:]))
            match.game, match.revision, match.proposal = game, self.store.revision_after(match.revision), None
            self.listeners.tell(match.id, match.revision, by)
            if summary["driven"]:
                self.on_bots_move(match.id)
            return new[kept:]

        entries = [encode_entry(entry, brief=True) for entry in new[kept:]]
        return self.store.revise(match.id, match.revision, kept, entries, summary, by), finish
