"""The battles and forces that one browser keeps in the database, whether they are valid yet or not."""

import json
import secrets
import time
from dataclasses import dataclass
from typing import Literal

from powderhorn.app.errors import RequestError
from powderhorn.app.seats.seats import OWNER
from powderhorn.app.storage.store import Store
from powderhorn.formats.record.codec import Json, dumps
from powderhorn.formats.text.reading import Data
from powderhorn.wording.language import _, in_language, languages, speaking

Kind = Literal["battle", "force"]


@dataclass(frozen=True)
class Draft:
    id: str
    kind: Kind
    revision: int
    data: Data
    original: str | None  # the file that it was opened from, for its comments

    @property
    def name(self) -> str:
        return title_of(self.kind, self.data.get("name"))


def title_of(kind: Kind, name: Json) -> str:
    texts = name if isinstance(name, dict) else {"en": name}
    title = in_language({code: text for code, text in texts.items() if isinstance(text, str)}).strip()
    return title or (_("Unnamed battle") if kind == "battle" else _("Unnamed force"))


def named_as_copy(kind: Kind, data: Data) -> Data:
    """So that the two can be told apart in a list. Each of its name's languages says so in its own word."""
    name = data.get("name")
    if not isinstance(name, dict):
        return {**data, "name": _("{name} (copy)", name=title_of(kind, name))}
    names = {}
    for code, text in name.items():
        with speaking(code if code in languages() else "en"):
            names[code] = _("{name} (copy)", name=text)
    return {**data, "name": names}


def create(store: Store, player: str, kind: Kind, data: Data, original: str | None = None) -> Draft:
    draft = Draft(secrets.token_hex(6), kind, 0, data, original)
    with store.transaction() as db:
        row = draft.id, player, kind, time.time(), dumps(data.get("name")), dumps(data), original
        db.execute("INSERT INTO drafts VALUES (?, ?, ?, 0, ?, ?, ?, ?)", row)
    return draft


def revise(store: Store, draft: Draft, revision: int, data: Data) -> int:
    """Returns the new revision. To save the very same again is no conflict, so a lost answer can be asked for twice."""
    if draft.data == data and revision != draft.revision:
        return draft.revision
    following = store.revision_after(revision)
    query = "UPDATE drafts SET revision = ?, updated = ?, name = ?, data = ? WHERE id = ? AND revision = ?"
    with store.transaction() as db:
        if not db.execute(
            query, (following, time.time(), dumps(data.get("name")), dumps(data), draft.id, revision)
        ).rowcount:
            raise RequestError(409, _("This has been changed in another tab since you opened it."))
    return following


def delete(store: Store, draft: Draft) -> None:
    with store.transaction() as db:
        db.execute("DELETE FROM drafts WHERE id = ?", (draft.id,))


def drafts_of(store: Store, player: str) -> list[Json]:
    """The latest changed first. The owner has everyone else's after his own."""
    whose = "" if player == OWNER else "WHERE player = :player"
    query = (
        f"SELECT id, kind, name, updated, player = :player AS own FROM drafts {whose} ORDER BY own DESC, updated DESC"
    )
    with store.transaction() as db:
        rows = db.execute(query, {"player": player}).fetchall()
    return [
        {"id": key, "kind": kind, "name": title_of(kind, json.loads(name)), "updated": updated, "yours": bool(own)}
        for key, kind, name, updated, own in rows
    ]


def count(store: Store, player: str) -> tuple[int, int]:
    """Of this browser's, and of all."""
    with store.transaction() as db:
        own, in_all = db.execute("SELECT total(player = ?), count(*) FROM drafts", (player,)).fetchone()
    return int(own), in_all


def find(store: Store, player: str, key: str) -> Draft | None:
    query = "SELECT kind, revision, data, original FROM drafts WHERE id = ? AND ? IN (player, ?)"
    with store.transaction() as db:
        row = db.execute(query, (key, player, OWNER)).fetchone()
    return None if row is None else Draft(key, row[0], row[1], json.loads(row[2]), row[3])
