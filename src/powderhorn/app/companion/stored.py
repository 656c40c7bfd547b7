"""Tallies in the database.

Each step is stored with the tally after it. One that is undone keeps its row, under the negative of its number, until
a new step is taken. So redo runs no rule and rolls no die.
"""

import json
import secrets
import sqlite3
import time
from functools import lru_cache

from typing_extensions import TypedDict

from powderhorn.app.errors import RequestError, not_yours, stale
from powderhorn.app.results import time_text
from powderhorn.app.seats.seats import OWNER
from powderhorn.app.storage.store import Store
from powderhorn.companion.tally import Run, Tally, present
from powderhorn.formats.record.codec import dumps
from powderhorn.formats.record.deals import encode_deal, with_deal
from powderhorn.formats.record.tallies import Told, decode_tally, decode_told, encode_tally, encode_told
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.model.events import Event
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.wording.language import _, in_language

LOG_STEPS = 60


class ListedTally(TypedDict):
    id: str
    name: str
    turn: int
    turns: int
    when: str


@lru_cache(maxsize=32)
def _opened(setup: str) -> tuple[Scenario, bytes]:
    data = json.loads(setup)
    return with_deal(stored_scenario(data), data), bytes.fromhex(data["seed"])


def _summary(state: State) -> str:
    texts = state.scenario.texts
    sides = [texts.get(f"{side.id}.name", {"en": side.id}) for side in state.scenario.sides]
    progress = {"turn": state.turn, "turns": state.scenario.turns, "over": state.verdict is not None}
    return dumps({"name": texts.get("name", {}), "sides": sides, **progress})


def _append(db: sqlite3.Connection, key: str, step: int, run: Run) -> None:
    row = key, step, dumps(encode_told(run.told)), dumps(encode_tally(run.after))
    db.execute("INSERT INTO tally_entries VALUES (?, ?, ?, ?)", row)


def create(store: Store, player: str, run: Run) -> str:
    key = secrets.token_hex(6)
    scenario = run.state.scenario
    setup = dumps({**json.loads(scenario.source), **encode_deal(scenario), "seed": run.dice.seed.hex()})
    with store.transaction() as db:
        db.execute(
            "INSERT INTO tallies VALUES (?, ?, 0, ?, ?, ?)", (key, player, time.time(), setup, _summary(run.state))
        )
        _append(db, key, 0, run)
    return key


def _listed(key: str, updated: float, written: str) -> ListedTally:
    summary = json.loads(written)
    name = in_language(summary["name"]) or " – ".join(map(in_language, summary["sides"]))
    return {"id": key, "name": name, "turn": summary["turn"], "turns": summary["turns"], "when": time_text(updated)}


def tallies_of(store: Store, player: str) -> list[ListedTally]:
    """The owner has everyone else's after his own."""
    whose = "" if player == OWNER else "WHERE player = :player"
    query = f"SELECT id, updated, summary FROM tallies {whose} ORDER BY player != :player, updated DESC"
    with store.transaction() as db:
        rows = db.execute(query, {"player": player}).fetchall()
    return [_listed(*row) for row in rows]


class StoredTally:
    """One player's tally as it is stored, at `revision` if one is named."""

    def __init__(self, store: Store, key: str, player: str, revision: int | None = None) -> None:
        self.store, self.key = store, key
        with store.transaction() as db:
            row = db.execute(
                "SELECT revision, setup FROM tallies WHERE id = ? AND ? IN (player, ?)", (key, player, OWNER)
            ).fetchone()
            query = "SELECT step, {} FROM tally_entries WHERE tally = ? AND step >= 0 ORDER BY step DESC LIMIT ?"
            self._latest = db.execute(query.format("after"), (key, 2)).fetchall()
            self._told = db.execute(query.format("told"), (key, LOG_STEPS)).fetchall()
        if row is None:
            raise not_yours(_("This browser has no such game."))
        if revision not in (None, row[0]):
            raise stale()
        self.revision: int = row[0]
        self.steps: int = self._latest[0][0]
        self.scenario, self._seed = _opened(row[1])

    def tally(self, back: int = 0) -> Tally:
        return decode_tally(json.loads(self._latest[back][1]), self.scenario, self._seed)

    def history(self) -> list[Told]:
        """What the last steps told, the latest first."""
        return [decode_told(json.loads(row[1])) for row in self._told]

    def events(self) -> list[Event]:
        """Of the whole game, in order."""
        query = "SELECT told FROM tally_entries WHERE tally = ? AND step >= 0 ORDER BY step"
        return [event for (told,) in self.store.sql(query, (self.key,)) for event in decode_told(json.loads(told))[1]]

    def _revise(self, db: sqlite3.Connection, run: Run) -> None:
        update = "UPDATE tallies SET revision = ?, updated = ?, summary = ? WHERE id = ? AND revision = ?"
        following = self.store.revision_after(self.revision)
        if not db.execute(update, (following, time.time(), _summary(run.state), self.key, self.revision)).rowcount:
            raise stale()

    def add(self, run: Run) -> None:
        with self.store.transaction() as db:
            self._revise(db, run)
            db.execute("DELETE FROM tally_entries WHERE tally = ? AND step < 0", (self.key,))
            _append(db, self.key, self.steps + 1, run)

    def undone(self) -> tuple[Told, Tally] | None:
        """The step that was last taken back: what it told, and the tally after it."""
        query = "SELECT told, after FROM tally_entries WHERE tally = ? AND step = ?"
        for told, after in self.store.sql(query, (self.key, -self.steps - 1)):
            return decode_told(json.loads(told)), decode_tally(json.loads(after), self.scenario, self._seed)
        return None

    def _turn_over(self, step: int, then: Tally) -> None:
        run = present(then)
        with self.store.transaction() as db:
            self._revise(db, run)
            db.execute("UPDATE tally_entries SET step = -step WHERE tally = ? AND step = ?", (self.key, step))

    def undo(self) -> None:
        if not self.steps:
            raise RequestError("refused", _("There is nothing to undo."))
        self._turn_over(self.steps, self.tally(back=1))

    def redo(self) -> None:
        undone = self.undone()
        if undone is None:
            raise RequestError("refused", _("There is nothing to redo."))
        self._turn_over(-self.steps - 1, undone[1])

    def delete(self) -> None:
        with self.store.transaction() as db:
            db.execute("DELETE FROM tallies WHERE id = ?", (self.key,))
