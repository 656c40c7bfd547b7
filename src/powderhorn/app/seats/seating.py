"""Taking and leaving seats, and new links to them. Each goes into the seats' log, for all to see."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NotRequired

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError, no_seat
from powderhorn.app.games.answers import ShownCompany, company_shown
from powderhorn.app.games.viewpoint import Viewpoint
from powderhorn.app.requests import LinksForm, TokenForm
from powderhorn.app.seasons.stored import before_deleting
from powderhorn.app.seats.seats import Seat, clash, hashed
from powderhorn.app.storage.store import add_seat, log_seat_change
from powderhorn.wording.language import _


class TakenSeat(TypedDict):
    """With a `question`, nothing is taken until it is asked for again with `also`."""

    id: str
    seat: int
    question: NotRequired[str]


class SeatToken(TypedDict):
    seat: int
    token: str | None


def company(caller: Caller, key: str) -> ShownCompany:
    with caller.at(key) as me:
        return company_shown(me)


def take_by_link(caller: Caller, form: TokenForm) -> TakenSeat:
    """Gives this browser the seat that a link's token is for. A link can be used again, on another device."""
    token, matches = hashed(form.token), caller.app.matches
    for key, number in caller.app.store.sql("SELECT game, number FROM seats WHERE token = ?", (token,)):
        with matches.seated(key, None) as match:
            if match.seats[number].token == token:  # it may have been replaced while this waited
                return _take_linked(Viewpoint(matches, match, caller.player), match.seats[number], form.also)
    text = _("This link is incomplete, or has been replaced, or its game was deleted. Ask the host for a new one.")
    raise RequestError("missing", text)


def _take_linked(me: Viewpoint, seat: Seat, also: bool) -> TakenSeat:
    _check_fit(me, seat)
    match, others = me.match, [held for held in me.seats if held is not seat and held.role != "spectator"]
    if others and seat.role == "spectator":
        return {"id": match.id, "seat": others[0].number}
    if others and me.player not in seat.holders and not also:
        held, wanted = match.name_of(others[0]), match.name_of(seat)
        question = _("You already play as: {held}. Take this command as well: {seat}?", held=held, seat=wanted)
        return {"id": match.id, "seat": others[0].number, "question": question}
    return _take(me, seat)


def sit_down(caller: Caller, key: str, number: int) -> TakenSeat:
    """For the host and the server's owner, who need no link. It is logged like any other taking of a seat."""
    with _as_host(caller, key) as me:
        seat = _seat(me, number, linked=False)
        _check_fit(me, seat)
        return _take(me, seat)


def new_link(caller: Caller, key: str, number: int) -> SeatToken:
    """For the host. The old link stops working, and whoever holds the seat loses it."""
    with _as_host(caller, key) as me:
        return _relink(me, _seat(me, number, linked=True))


def add_umpire(caller: Caller, key: str) -> SeatToken:
    """For the host. If the game has an umpire's seat already, the answer is that one."""
    with _as_host(caller, key) as me:
        if not me.match.linked:
            raise RequestError("invalid", _("Only a game by links can have an umpire."))
        seat = next((seat for seat in me.match.seats if seat.role == "umpire"), None)
        return {"seat": seat.number, "token": seat.link} if seat else _relink(me, Seat(len(me.match.seats), "umpire"))


def links(caller: Caller, key: str) -> dict[int, str]:
    """For the host: each seat's token, by its number."""
    with _as_host(caller, key) as me:
        return {seat.number: seat.link for seat in me.match.seats if seat.link}


def keep_links(caller: Caller, key: str, form: LinksForm) -> None:
    """Release 1.0.0 kept tokens only in the host's browser. Those that are still this game's are now kept with it."""
    with caller.at(key) as me, _changing(me) as db:
        rows = [(token, key, hashed(token)) for token in form.tokens]
        db.executemany("UPDATE seats SET link = ? WHERE game = ? AND token = ?", rows)


def leave_or_delete(caller: Caller, key: str) -> None:
    """Its host deletes a game, even if it is damaged, and so does the owner if he has no seat. Others leave it."""
    store, player = caller.app.store, caller.player
    company = store.company(key)
    if company is None or not company.admits(player):
        raise no_seat()
    held = [seat.number for seat in company.seats if player in seat.holders]
    if deletes := player == company.host or not held:
        before_deleting(caller, key)
    with store.transaction() as db:
        if deletes:
            db.execute("DELETE FROM games WHERE id = ?", (key,))
        else:
            db.execute("DELETE FROM holders WHERE game = ? AND player = ?", (key, player))
            for number in held:
                log_seat_change(db, key, "left", number, player)
    caller.app.matches.seats_changed(key)


@contextmanager
def _as_host(caller: Caller, key: str) -> Iterator[Viewpoint]:
    with caller.at(key) as me:
        if not me.is_host:
            raise RequestError("forbidden", _("Only the host can do that."))
        yield me


@contextmanager
def _changing(me: Viewpoint) -> Iterator[sqlite3.Connection]:
    with me.matches.store.transaction() as db:
        yield db
    me.matches.read_company(me.match)
    me.matches.listeners.tell(me.match.id)


def _seat(me: Viewpoint, number: int, linked: bool) -> Seat:
    seats = me.match.seats
    if not 0 <= number < len(seats) or seats[number].bot or (linked and not me.match.linked):
        raise RequestError("missing", _("No link leads to such a seat."))
    return seats[number]


def _check_fit(me: Viewpoint, seat: Seat) -> None:
    if (held := clash(me.match.seats, seat, me.player)) is not None:
        text = _(
            "This browser already sits at this game as: {held}. The link is for: {seat}. Send it to its player.",
            held=me.match.name_of(held),
            seat=me.match.name_of(seat),
        )
        raise RequestError("conflict", text)


def _take(me: Viewpoint, seat: Seat) -> TakenSeat:
    """At one screen the people's seats go together."""
    match = me.match
    with _changing(me) as db:
        for each in [seat] if match.linked else [each for each in match.seats if each.is_person]:
            if me.player not in each.holders:
                row = match.id, each.number, me.player, len(me.history())
                db.execute("INSERT INTO holders VALUES (?, ?, ?, ?)", row)
                shared = each.holders and each.role != "spectator"
                log_seat_change(db, match.id, "shared" if shared else "taken", each.number, me.player)
    return {"id": match.id, "seat": seat.number}


def _relink(me: Viewpoint, seat: Seat) -> SeatToken:
    """A seat that is new is added."""
    linked = seat.with_new_link()
    with _changing(me) as db:
        add_seat(db, me.match.id, linked)
        db.execute("DELETE FROM holders WHERE game = ? AND seat = ?", (me.match.id, seat.number))
        log_seat_change(db, me.match.id, "relinked", seat.number, me.player)
    return {"seat": seat.number, "token": linked.link}
