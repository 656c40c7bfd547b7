"""The battles and forces that one browser keeps in the database, whether they are valid yet or not."""

import json
import secrets
import time
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends

from powderhorn.files.codec import Json, dumps
from powderhorn.files.reading import Data
from powderhorn.server.depends import AllMatches, Player
from powderhorn.server.errors import RequestError
from powderhorn.server.store import Store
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
        return _title(self.kind, self.data.get("name"))


def _title(kind: Kind, name: Json) -> str:
    texts = name if isinstance(name, dict) else {"en": name}
    title = in_language({code: text for code, text in texts.items() if isinstance(text, str)}).strip()
    return title or (_("Unnamed battle") if kind == "battle" else _("Unnamed force"))


def named_as_copy(kind: Kind, data: Data) -> Data:
    """So that the two can be told apart in a list. Each of its name's languages says so in its own word."""
    name = data.get("name")
    if not isinstance(name, dict):
        return {**data, "name": _("{name} (copy)", name=_title(kind, name))}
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
    query = "UPDATE drafts SET revision = revision + 1, updated = ?, name = ?, data = ? WHERE id = ? AND revision = ?"
    with store.transaction() as db:
        if not db.execute(query, (time.time(), dumps(data.get("name")), dumps(data), draft.id, revision)).rowcount:
            raise RequestError(409, _("This has been changed in another tab since you opened it."))
    return revision + 1


def delete(store: Store, draft: Draft) -> None:
    with store.transaction() as db:
        db.execute("DELETE FROM drafts WHERE id = ?", (draft.id,))


def drafts_of(store: Store, player: str) -> list[Json]:
    """The latest changed first."""
    query = "SELECT id, kind, name, updated FROM drafts WHERE player = ? ORDER BY updated DESC"
    with store.transaction() as db:
        rows = db.execute(query, (player,)).fetchall()
    return [
        {"id": key, "kind": kind, "name": _title(kind, json.loads(name)), "updated": updated}
        for key, kind, name, updated in rows
    ]


def count(store: Store, player: str) -> tuple[int, int]:
    """Of this browser's, and of all."""
    with store.transaction() as db:
        own, in_all = db.execute("SELECT total(player = ?), count(*) FROM drafts", (player,)).fetchone()
    return int(own), in_all


def find(store: Store, player: str, key: str) -> Draft | None:
    query = "SELECT kind, revision, data, original FROM drafts WHERE id = ? AND player = ?"
    with store.transaction() as db:
        row = db.execute(query, (key, player)).fetchone()
    return None if row is None else Draft(key, row[0], row[1], json.loads(row[2]), row[3])


def _own_draft(key: str, matches: AllMatches, player: Player) -> Draft:
    if (draft := find(matches.store, player, key)) is None:
        raise RequestError(404, _("This browser has no such battle or force."))
    return draft


OwnDraft = Annotated[Draft, Depends(_own_draft)]
