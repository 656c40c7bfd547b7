"""Tallies in the database. Each step is stored with the tally after it, so undo is dropping the last."""

import json
import secrets
import sqlite3
import time
from dataclasses import asdict, replace
from functools import lru_cache

from powderhorn.app.errors import RequestError, not_yours, stale
from powderhorn.app.seats.seats import OWNER
from powderhorn.app.storage.store import Store
from powderhorn.companion.tally import Notes, Remark, Step, Tally
from powderhorn.formats.record.codec import Json, decode, dumps, encode
from powderhorn.formats.record.release_1 import is_by_position, with_names
from powderhorn.formats.record.snapshots import decode_snapshot, encode_snapshot
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.model.events import Event
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _

LOG_STEPS = 60


@lru_cache(maxsize=32)
def _opened(setup: str) -> tuple[Scenario, bytes]:
    data = json.loads(setup)
    return stored_scenario(data), bytes.fromhex(data["seed"])


def _summary(tally: Tally) -> str:
    state = tally.state
    texts = state.scenario.texts
    sides = [texts.get(f"{side.id}.name", {"en": side.id}) for side in state.scenario.sides]
    return dumps({"name": texts.get("name", {}), "sides": sides, "turn": state.turn, "turns": state.scenario.turns})


def _append(db: sqlite3.Connection, key: str, step: int, tally: Tally) -> None:
    remarks = [{**asdict(replace(remark, rolls=())), "rolls": encode(remark.rolls)} for remark in tally.remarks]
    told = {"remarks": remarks, "events": encode(tally.play.events)}
    after = {"state": encode_snapshot(tally.state, tally.cup.dice), "notes": asdict(tally.notes)}
    db.execute("INSERT INTO tally_entries VALUES (?, ?, ?, ?)", (key, step, dumps(told), dumps(after)))


def create(store: Store, player: str, tally: Tally) -> str:
    key = secrets.token_hex(6)
    setup = dumps({**json.loads(tally.state.scenario.source), "seed": tally.cup.dice.seed.hex()})
    with store.transaction() as db:
        db.execute("INSERT INTO tallies VALUES (?, ?, 0, ?, ?, ?)", (key, player, time.time(), setup, _summary(tally)))
        _append(db, key, 0, tally)
    return key


def tallies_of(store: Store, player: str) -> list[Json]:
    """The owner has everyone else's after his own."""
    whose = "" if player == OWNER else "WHERE player = :player"
    query = f"SELECT id, updated, summary FROM tallies {whose} ORDER BY player != :player, updated DESC"
    with store.transaction() as db:
        rows = db.execute(query, {"player": player}).fetchall()
    return [{"id": key, "updated": updated, **json.loads(summary)} for key, updated, summary in rows]


class Kept:
    """One player's tally as it is stored, at `revision` if one is named."""

    def __init__(self, store: Store, key: str, player: str, revision: int | None = None) -> None:
        self.store, self.key = store, key
        with store.transaction() as db:
            row = db.execute(
                "SELECT revision, setup FROM tallies WHERE id = ? AND ? IN (player, ?)", (key, player, OWNER)
            ).fetchone()
            query = "SELECT step, {} FROM tally_entries WHERE tally = ? ORDER BY step DESC LIMIT ?"
            self._latest = db.execute(query.format("after"), (key, 2)).fetchall()
            self._told = db.execute(query.format("told"), (key, LOG_STEPS)).fetchall()
        if row is None:
            raise not_yours(_("This browser has no such game."))
        if revision not in (None, row[0]):
            raise stale()
        self.revision: int = row[0]
        self.steps: int = self._latest[0][0]
        self.scenario, self._seed = _opened(row[1])

    def tally(self, typed: list[int] | None = None, back: int = 0) -> Tally:
        """A fresh copy."""
        after = json.loads(self._latest[back][1])
        state, dice = decode_snapshot(
            with_names(after["state"]) if is_by_position(after["state"]) else after["state"], self.scenario, self._seed
        )
        due = [Step(**{**step, "facts": tuple(step["facts"])}) for step in after["notes"]["due"]]
        return Tally(state, Notes(**{**after["notes"], "due": due}), dice, typed)

    def history(self) -> list[tuple[list[Remark], list[Event]]]:
        """What the last steps told, the latest first."""
        return [
            ([Remark(**{**each, "rolls": decode(each["rolls"])}) for each in told["remarks"]], decode(told["events"]))
            for told in [json.loads(row[1]) for row in self._told]
        ]

    def _revise(self, db: sqlite3.Connection, tally: Tally) -> None:
        update = "UPDATE tallies SET revision = ?, updated = ?, summary = ? WHERE id = ? AND revision = ?"
        following = self.store.revision_after(self.revision)
        if not db.execute(update, (following, time.time(), _summary(tally), self.key, self.revision)).rowcount:
            raise stale()

    def add(self, tally: Tally) -> None:
        with self.store.transaction() as db:
            self._revise(db, tally)
            _append(db, self.key, self.steps + 1, tally)

    def undo(self) -> None:
        if not self.steps:
            raise RequestError("refused", _("There is nothing to undo."))
        before = self.tally(back=1)
        with self.store.transaction() as db:
            self._revise(db, before)
            db.execute("DELETE FROM tally_entries WHERE tally = ? AND step = ?", (self.key, self.steps))

    def delete(self) -> None:
        with self.store.transaction() as db:
            db.execute("DELETE FROM tallies WHERE id = ?", (self.key,))
