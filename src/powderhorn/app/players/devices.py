"""Carrying one's things to another browser, and the owner's view of everything in the folder."""

import json
from collections import defaultdict

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.drafts.drafts import title_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import TokenForm
from powderhorn.app.results import PageData, time_text
from powderhorn.app.seats.seats import OWNER, is_linked, seat_name
from powderhorn.app.storage.store import seats_in
from powderhorn.wording.language import N_, _, in_language, listed
from powderhorn.wording.seasons import KIND_NAMES

_THINGS = """
SELECT player, 'game', game, summary, updated
    FROM (SELECT game, player FROM holders UNION SELECT game, host FROM lobbies) JOIN lobbies USING (game)
UNION ALL SELECT player, 'companion', id, summary, updated FROM tallies
UNION ALL SELECT player, kind, id, json_object('name', json(name)), updated FROM drafts
UNION ALL SELECT who.player, json_extract(summary, '$.kind'), id, summary, updated FROM seasons JOIN (
    SELECT id, player FROM seasons UNION SELECT season, player FROM season_members) AS who USING (id)
ORDER BY updated DESC"""
_KINDS = {
    "game": (N_("Game"), "games"),
    "companion": (N_("Companion"), "companion"),
    "battle": (N_("Battle"), "editor"),
    "force": (N_("Force"), "forces"),
    **{kind: (name, "seasons") for kind, name in KIND_NAMES.items()},
}


class Entering(TypedDict, total=False):
    """With a `question`, nothing is done until it is asked for again with `also`."""

    question: str


class Claimed(TypedDict):
    left: bool  # some things were, since a game has the owner on its other side


def own_token(caller: Caller) -> str:
    """It gives another browser this one's things."""
    players = caller.app.players
    return players.owner_key if caller.owner else players.new_link(caller.player, caller.player)


def try_owner_key(caller: Caller, key: str) -> bool:
    """If it is that key, the caller is now the owner."""
    if fits := caller.app.players.is_owner_key(key):
        caller.app.players.become_owner(caller.browser)
        caller.owner = True
    return fits


def enter(caller: Caller, form: TokenForm) -> Entering:
    """Without `also`, a browser that has things of its own gets a `question`: the link's maker will have them too."""
    players = caller.app.players
    if try_owner_key(caller, form.token):
        return {}
    guest = players.linked_by(form.token)
    if guest is None:
        text = _("This link is incomplete, or has been used or replaced. Make another where it came from.")
        raise RequestError("missing", text)
    if caller.owner:
        text = _("This link is for a guest. As the owner, you find their things under “Everything in the folder”.")
        raise RequestError("conflict", text)
    if guest == caller.player:
        return {}
    if players.has_things(caller.player) and not form.also:
        question = _(
            "This browser has games or battles of its own, and whoever made this link will have them too. Go on "
            "only if that was you."
        )
        return {"question": question}
    players.join(caller.browser, guest)
    return {}


def stop_being_owner(caller: Caller) -> None:
    caller.owner = False


def guests_things(caller: Caller) -> dict[str, list[PageData]]:
    """For the owner: by guest, the latest first."""
    caller.check_owner()
    with caller.app.store.transaction() as db:
        rows = [row for row in db.execute(_THINGS).fetchall() if row[0] != OWNER]
        seats = seats_in(db, [row[2] for row in rows if row[1] == "game"])
        hosts = dict(db.execute("SELECT game, host FROM lobbies").fetchall())
    guests: defaultdict[str, list[PageData]] = defaultdict(list)
    for player, kind, key, written, updated in rows:
        (label, page), summary = _KINDS[kind], json.loads(written)
        parts = [_(label)]
        if kind == "game":  # or two opponents would look the same
            names = {side: in_language(name) for side, name in summary["names"].items()}
            parts = [seat_name(seats[key], seat, names) for seat in seats[key] if player in seat.holders]
            parts += [_("Host")] * (hosts[key] == player and is_linked(seats[key]))
        name, when = title_of("force" if kind == "force" else "battle", summary["name"]), time_text(updated)
        guests[player].append({"name": name, "kind": listed(parts), "href": f"/{page}/{key}", "when": when})
    return guests


def _check_guest(caller: Caller, guest: str) -> None:
    caller.check_owner()
    if guest == OWNER or not caller.app.players.has_things(guest):
        raise RequestError("missing", _("There is no such guest."))


def guests_token(caller: Caller, guest: str) -> str:
    """For a guest who has lost their browser's key. Their games' logs say that it was made."""
    _check_guest(caller, guest)
    return caller.app.players.new_link(guest, OWNER)


def claim(caller: Caller, guest: str) -> Claimed:
    """For what the owner himself kept under another key."""
    _check_guest(caller, guest)
    caller.app.players.give_things(guest, OWNER, openly=True)
    return {"left": caller.app.players.has_things(guest)}
