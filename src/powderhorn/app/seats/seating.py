"""Taking and leaving seats, and new links to them. Each goes into the seats' log, for all to see."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from powderhorn.app.errors import RequestError, no_seat
from powderhorn.app.games.match import Match
from powderhorn.app.games.matches import Matches
from powderhorn.app.seats.seats import OWNER, Seat, clash, hashed
from powderhorn.app.storage.store import add_seat
from powderhorn.wording.language import _


def log_change(db: sqlite3.Connection, game: str, what: str, seat: int, by: str) -> None:
    query = """INSERT INTO seat_log
               SELECT game, (SELECT count(*) FROM entries WHERE game = :game), :what, :seat,
                      CASE :by WHEN host THEN 'host' WHEN :owner THEN 'owner' ELSE 'guest' END
               FROM lobbies WHERE game = :game"""
    db.execute(query, {"game": game, "what": what, "seat": seat, "by": by, "owner": OWNER})


@contextmanager
def _changing(matches: Matches, match: Match) -> Iterator[sqlite3.Connection]:
    with matches.store.transaction() as db:
        yield db
    matches.read_company(match)
    matches.listeners.tell(match.id)


def check_fit(match: Match, seat: Seat, player: str) -> None:
    if (held := clash(match.seats, seat, player)) is not None:
        text = _(
            "This browser already sits at this game as: {held}. The link is for: {seat}. Send it to its player.",
            held=match.name_of(held),
            seat=match.name_of(seat),
        )
        raise RequestError(409, text)


def take(matches: Matches, match: Match, seat: Seat, player: str) -> None:
    """At one screen the people's seats go together."""
    check_fit(match, seat, player)
    seats = [seat] if match.linked else [each for each in match.seats if each.is_person]
    with _changing(matches, match) as db:
        for each in seats:
            if player not in each.holders:
                row = match.id, each.number, player, len(match.game.history)
                db.execute("INSERT INTO holders VALUES (?, ?, ?, ?)", row)
                shared = each.holders and each.role != "spectator"
                log_change(db, match.id, "shared" if shared else "taken", each.number, player)


def relink(matches: Matches, match: Match, seat: Seat, by: str) -> Seat:
    """The old link stops working, and whoever holds the seat loses it. A seat that is new is added."""
    linked = seat.with_new_link()
    with _changing(matches, match) as db:
        add_seat(db, match.id, linked)
        db.execute("DELETE FROM holders WHERE game = ? AND seat = ?", (match.id, seat.number))
        log_change(db, match.id, "relinked", seat.number, by)
    return linked


def keep_links(matches: Matches, match: Match, tokens: list[str]) -> None:
    """Release 1.0.0 kept them only in the host's browser."""
    with _changing(matches, match) as db:
        rows = [(token, match.id, hashed(token)) for token in tokens]
        db.executemany("UPDATE seats SET link = ? WHERE game = ? AND token = ?", rows)


def leave_or_delete(matches: Matches, key: str, player: str) -> None:
    """Its host deletes it, even if it is damaged, and so does the owner if he has no seat.

    Others give up their seats.
    """
    company = matches.store.company(key)
    if company is None or not company.admits(player):
        raise no_seat()
    held = [seat.number for seat in company.seats if player in seat.holders]
    if player == company.host or not held:
        matches.store.delete(key)
    else:
        with matches.store.transaction() as db:
            db.execute("DELETE FROM holders WHERE game = ? AND player = ?", (key, player))
            for number in held:
                log_change(db, key, "left", number, player)
    matches.reseat(key)
    matches.listeners.tell(key)
