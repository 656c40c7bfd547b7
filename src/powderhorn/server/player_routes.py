"""Carrying one's things to another device, and the owner's view of everything in the folder."""

import json
from collections import defaultdict

import segno
from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from powderhorn.app.drafts.drafts import title_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import TokenForm
from powderhorn.app.seats.seats import OWNER, is_linked, seat_name
from powderhorn.app.storage.store import seats_in
from powderhorn.formats.record.codec import Json
from powderhorn.server.dependencies import AllMatches, AllPlayers, Player, owner_only
from powderhorn.server.pages import address_for_others, render, time_text
from powderhorn.wording.language import N_, _, in_language, listed

router = APIRouter()
_OWNER_ONLY = [Depends(owner_only)]
_THINGS = """
SELECT player, 'game', game, summary, updated
    FROM (SELECT game, player FROM holders UNION SELECT game, host FROM lobbies) JOIN lobbies USING (game)
UNION ALL SELECT player, 'companion', id, summary, updated FROM tallies
UNION ALL SELECT player, kind, id, json_object('name', json(name)), updated FROM drafts
ORDER BY updated DESC"""
_KINDS = {
    "game": (N_("Game"), "games"),
    "companion": (N_("Companion"), "companion"),
    "battle": (N_("Battle"), "editor"),
    "force": (N_("Force"), "forces"),
}


def _link(request: Request, token: str) -> Json:
    """The token follows the `#`, so that it is in no log. `code` is the rows of its QR code."""
    link = f"{address_for_others(request) or str(request.base_url).rstrip('/')}/enter#{token}"
    return {"link": link, "code": [list(row) for row in segno.make_qr(link).matrix]}


@router.get("/devices", include_in_schema=False)
def devices_page(request: Request) -> HTMLResponse:
    local = not address_for_others(request)
    return render("players/devices", title=_("Use another device"), owner=request.state.owner, local=local)


@router.post("/api/devices/links")
def own_link(request: Request, players: AllPlayers, player: Player) -> Json:
    return _link(request, players.owner_key if player == OWNER else players.new_link(player, player))


@router.get("/enter", include_in_schema=False)
def enter_page() -> HTMLResponse:
    return render("shared/join", title=_("Bringing your things here"), script="players/enter")


@router.post("/api/devices")
def enter(form: TokenForm, request: Request, players: AllPlayers, player: Player) -> Json:
    """Without `also`, a browser that has things of its own gets a `question`: the link's maker will have them too."""
    cookies = request.state.cookies
    if players.is_owner_key(form.token):
        players.become_owner(cookies.browser)
        cookies.owner = True
        return {}
    guest = players.linked_by(form.token)
    if guest is None:
        raise RequestError(
            404, _("This link is incomplete, or has been used or replaced. Make another where it came from.")
        )
    if player == OWNER:
        raise RequestError(
            409, _("This link is for a guest. As the owner, you find their things under “Everything in the folder”.")
        )
    if guest == player:
        return {}
    if players.has_things(player) and not form.also:
        return {
            "question": _(
                "This browser has games or battles of its own, and whoever made this link will have them too. Go on "
                "only if that was you."
            )
        }
    players.join(cookies.browser, guest)
    return {}


@router.delete("/api/devices/owner", status_code=204)
def stop_being_owner(request: Request) -> None:
    request.state.cookies.owner = False


@router.get("/folder", include_in_schema=False, dependencies=_OWNER_ONLY)
def folder_page(request: Request, matches: AllMatches, players: AllPlayers) -> HTMLResponse:
    with matches.store.transaction() as db:
        rows = [row for row in db.execute(_THINGS).fetchall() if row[0] != OWNER]
        seats = seats_in(db, [row[2] for row in rows if row[1] == "game"])
        hosts = dict(db.execute("SELECT game, host FROM lobbies").fetchall())
    guests: defaultdict[str, list[Json]] = defaultdict(list)
    for player, kind, key, written, updated in rows:
        (label, page), summary = _KINDS[kind], json.loads(written)
        parts = [_(label)]
        if kind == "game":  # or two opponents would look the same
            names = {side: in_language(name) for side, name in summary["names"].items()}
            parts = [seat_name(seats[key], seat, names) for seat in seats[key] if player in seat.holders]
            parts += [_("Host")] * (hosts[key] == player and is_linked(seats[key]))
        title = title_of("force" if kind == "force" else "battle", summary["name"])
        guests[player].append(
            {"name": title, "kind": listed(parts), "href": f"/{page}/{key}", "when": time_text(updated)}
        )
    values = {"guests": guests, "this_browser": players.guest_at(request.state.cookies.browser)}
    return render(
        "players/folder", 200, title=_("Everything in the folder"), local=not address_for_others(request), **values
    )


def _check_guest(players: AllPlayers, guest: str) -> None:
    if guest == OWNER or not players.has_things(guest):
        raise RequestError(404, _("There is no such guest."))


@router.post("/api/guests/{guest}/link", dependencies=_OWNER_ONLY)
def guest_link(guest: str, request: Request, players: AllPlayers) -> Json:
    """For a guest who has lost their browser's key. Their games' logs say that it was made."""
    _check_guest(players, guest)
    return _link(request, players.new_link(guest, OWNER))


@router.post("/api/guests/{guest}/claim", dependencies=_OWNER_ONLY)
def claim(guest: str, players: AllPlayers) -> Json:
    """For what the owner himself kept under another key. `left` is true if a game has him on its other side."""
    _check_guest(players, guest)
    players.give_things(guest, OWNER, openly=True)
    return {"left": players.has_things(guest)}
