"""The games in play. Every change is made on a copy, and counts only once it is stored."""

import json
import secrets
import sqlite3
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict

from powderhorn.api import FileError, Game, Scenario
from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError, no_seat, stale
from powderhorn.app.games.listeners import Listeners
from powderhorn.app.games.match import Match
from powderhorn.app.seats.seats import Company, Seat, hiding_sides, is_linked, ready
from powderhorn.app.storage.store import Revision, Store
from powderhorn.formats.record.codec import dumps
from powderhorn.formats.record.records import encode_entry, encode_setup, resume
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.wording.language import _

MOST_STEPS = 20_000  # orders in a game
_KEPT_IN_MEMORY = 300


class GameSummary(TypedDict):
    """What the list of games shows, so that it need not load them. Names are by language."""

    name: dict[str, str]
    names: dict[str, dict[str, str]]  # by side
    turn: int
    turns: int
    over: bool
    steps: int
    awaited: list[int]
    hiding: list[str]
    driven: bool  # it is by links, and awaits the computer or the end of a pause
    winner: NotRequired[str | None]  # release 1.0.0 did not say


def _summary(game: Game, seats: list[Seat], steps: int) -> GameSummary:
    texts, awaited = game.scenario.texts, list(ready(seats, game.state, game.disguises))
    if steps > MOST_STEPS + (game.verdict is not None):  # it can always be ended
        raise RequestError("refused", _("A game can have at most {count} orders.", count=MOST_STEPS))
    return {
        "name": texts.get("name", {}),
        "names": {side.id: texts.get(f"{side.id}.name", {"en": side.id}) for side in game.scenario.sides},
        "turn": game.state.turn,
        "turns": game.scenario.turns,
        "over": game.verdict is not None,
        "steps": steps,
        "awaited": awaited,
        "hiding": hiding_sides(game.state),
        "driven": is_linked(seats) and (game.state.paused >= 0 or any(seats[number].bot for number in awaited)),
        "winner": game.verdict.winner if game.verdict else None,
    }


@lru_cache(maxsize=32)
def shared_scenario(source: str) -> Scenario:
    """Games of one scenario share its table, and all that has been measured on it."""
    return stored_scenario(json.loads(source))


class Matches:
    def __init__(self, store: Store, background: Background) -> None:
        self.store = store
        self.background = background
        self.listeners = Listeners()
        # Whoever gives the computer's orders in games by links sets this. Without one, they are asked for.
        self.on_bots_move: Callable[[str], None] | None = None
        self.on_pause: Callable[[str], None] | None = None  # likewise, to end it after `LONGEST_PAUSE`
        self._open: OrderedDict[str, Match] = OrderedDict()
        self._lock = Lock()

    def create(self, game: Game, seats: list[Seat], host: str) -> str:
        key, summary = secrets.token_hex(6), _summary(game, seats, len(game.history))
        entries = [dumps(encode_entry(entry, brief=True)) for entry in game.history]
        self.store.create(key, host, dumps(encode_setup(game)), seats, entries, dumps(summary))
        if summary["driven"] and self.on_bots_move:
            self.on_bots_move(key)
        return key

    def awaiting_bots(self) -> list[str]:
        return [key for (key,) in self.store.sql("SELECT game FROM lobbies WHERE json_extract(summary, '$.driven')")]

    @contextmanager
    def seated(self, key: str, player: str | None) -> Iterator[Match]:
        """The match, locked, for a player who has a place at it; with None, for the application itself."""
        match = self.in_memory(key) or self._open_stored(key, player)
        with match.lock:
            if player is not None and not match.company.admits(player):
                raise no_seat()
            yield match

    def in_memory(self, key: str) -> Match | None:
        with self._lock:
            if key in self._open:
                self._open.move_to_end(key)
            return self._open.get(key)

    def _open_stored(self, key: str, player: str | None) -> Match:
        company = self.store.company(key)
        if company is None or not (player is None or company.admits(player)):
            raise no_seat()
        match = self._load(key, company)  # slow, so other games go on meanwhile
        with self._lock:
            match = self._open.setdefault(key, match)
            for old in list(self._open)[: max(len(self._open) - _KEPT_IN_MEMORY, 0)]:
                if not self._open[old].lock.locked():
                    del self._open[old]
        with match.lock:
            if not self.read_company(match):  # its seats may have changed while it was being loaded
                raise no_seat()
        return match

    def _load(self, key: str, company: Company) -> Match:
        query = "SELECT revision, proposal, setup FROM lobbies JOIN games ON id = game WHERE id = ?"
        with self.store.transaction() as db:
            row = db.execute(query, (key,)).fetchone()
            entries = db.execute("SELECT entry FROM entries WHERE game = ? ORDER BY step", (key,)).fetchall()
        if row is None:
            raise no_seat()
        try:
            setup = json.loads(row[2])
            scenario = shared_scenario(dumps({"scenario": setup["scenario"], "rulebook": setup["rulebook"]}))
            game = resume(scenario, setup, [json.loads(text) for (text,) in entries])
            return Match(key, game, company, row[0], row[1] and json.loads(row[1]))
        except (FileError, KeyError, IndexError, TypeError, ValueError):
            raise RequestError("damaged", _("This game is damaged in the database, and is left as it is.")) from None

    def seats_changed(self, key: str) -> None:
        """After they were changed in the store, by one who does not hold the match's lock."""
        if match := self.in_memory(key):
            with match.lock:
                self.read_company(match)
        self.listeners.tell(key)

    def read_company(self, match: Match) -> bool:
        """False if the game is gone."""
        company = self.store.company(match.id)
        if company is None:
            self.forget(match.id)
        else:
            match.company = company
        return company is not None

    def note_seen(self, match: Match, player: str) -> None:
        query = "UPDATE holders SET seen = :steps WHERE game = :game AND player = :player AND seen < :steps"
        with suppress(sqlite3.Error):  # on a full disk the game can still be looked at
            self.store.sql(query, {"steps": len(match.game.history), "game": match.id, "player": player})

    def summarise_anew(self, match: Match) -> GameSummary:
        summary = _summary(match.game, match.seats, len(match.game.history))
        with suppress(sqlite3.Error):
            self.store.sql("UPDATE lobbies SET summary = ? WHERE game = ?", (dumps(summary), match.id))
        return summary

    def forget(self, key: str) -> None:
        with self._lock:
            self._open.pop(key, None)

    def revise(self, match: Match, game: Game, by: str | None) -> None:
        """Makes `game` the match's next revision. One who can't wait for the disk takes these three steps itself."""
        revision = self.next_revision(match, game, by)
        self.adopt(match, game, revision, self.background.write(revision))

    def next_revision(self, match: Match, game: Game, by: str | None) -> Revision:
        old, new = match.game.history, game.history
        summary = dumps(_summary(game, match.seats, len(new)))
        kept = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b), min(len(old), len(new)))
        entries = to_json([encode_entry(entry, brief=True) for entry in new[kept:]], inf_nan_mode="null").decode()
        following = self.store.revision_after(match.revision)
        return Revision(match.id, match.revision, following, kept, entries, summary, by, time.time())

    def adopt(self, match: Match, game: Game, revision: Revision, stored: bool) -> None:
        if not stored:
            self.forget(match.id)  # it was deleted
            raise stale()
        history = game.history
        if history[revision.kept - 1] is match.game.latest:
            match.recent.append((match.revision, history[revision.kept :]))
        else:  # it has gone back
            match.recent.clear()
            log = [replace(change, step=min(change.step, revision.kept)) for change in match.company.log]
            match.company = replace(match.company, log=log)
        match.game, match.revision, match.proposal = game, revision.after, None
        match.revised_at = monotonic()
        self.listeners.tell(match.id, match.revision, revision.giver)
        if self.on_bots_move and match.linked and match.bot_awaited():
            self.on_bots_move(match.id)
        elif self.on_pause and match.linked and game.state.paused >= 0:
            self.on_pause(match.id)
