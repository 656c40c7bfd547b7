"""Whose things are whose. A player is the folder's owner, or a guest with one browser or several."""

import secrets
import sqlite3

from powderhorn.app.errors import RequestError
from powderhorn.app.games.matches import Matches
from powderhorn.app.seats.seats import OWNER, Seat, clash, hashed, is_linked, new_token
from powderhorn.app.storage.folder import owner_key
from powderhorn.app.storage.store import log_seat_change, seats_in
from powderhorn.wording.language import _

GAMES_OF = "SELECT game FROM lobbies WHERE host = :player UNION SELECT game FROM holders WHERE player = :player"


def _log_seats_of(db: sqlite3.Connection, games: dict[str, list[Seat]], player: str, what: str, by: str) -> None:
    for key, seats in games.items():
        for seat in seats:
            if player in seat.holders:
                log_seat_change(db, key, what, seat.number, by)


class Players:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self.store = matches.store
        self.owner_key = owner_key(self.store.folder)
        self._devices: dict[str, str] = dict(self.store.sql("SELECT browser, player FROM devices"))

    def is_owner_key(self, key: str) -> bool:
        return secrets.compare_digest(hashed(key), hashed(self.owner_key))

    def guest_at(self, browser: str) -> str:
        """A guest is known by the hash of their first browser's key."""
        return self._devices.get(browser, browser)

    def has_things(self, player: str) -> bool:
        query = f"""{GAMES_OF} UNION SELECT id FROM tallies WHERE player = :player
                    UNION SELECT id FROM drafts WHERE player = :player
                    UNION SELECT id FROM seasons WHERE player = :player
                    UNION SELECT season FROM season_members WHERE player = :player LIMIT 1"""
        return bool(self.store.sql(query, {"player": player}))

    def _seats_at_games_of(self, player: str) -> dict[str, list[Seat]]:
        with self.store.transaction() as db:
            return seats_in(db, [game for (game,) in db.execute(GAMES_OF, {"player": player}).fetchall()])

    def _announce(self, player: str, what: str, by: str, linked_only: bool = False) -> None:
        """In every game where they sit, since another browser may now see what those seats see."""
        games = {
            key: seats for key, seats in self._seats_at_games_of(player).items() if is_linked(seats) or not linked_only
        }
        with self.store.transaction() as db:
            _log_seats_of(db, games, player, what, by)
        for key in games:
            self.matches.seats_changed(key)

    def new_link(self, player: str, by: str) -> str:
        """The token that gives another browser a guest's things. It works once, and replaces any earlier one."""
        if by != player:
            self._announce(player, "handed", by)
        token = new_token()
        self.store.sql("INSERT OR REPLACE INTO device_links VALUES (?, ?)", (player, hashed(token)))
        return token

    def linked_by(self, token: str) -> str | None:
        rows = self.store.sql("SELECT player FROM device_links WHERE token = ?", (hashed(token),))
        return rows[0][0] if rows else None

    def join(self, browser: str, player: str) -> None:
        """The browser becomes one more of that guest's, and brings what it had."""
        earlier = self.guest_at(browser)
        if self._clashing(earlier, player):
            raise RequestError(
                "conflict", _("This browser sits on the other side of one of those games. Leave that game first.")
            )
        self._announce(player, "carried", player, linked_only=True)
        self.give_things(earlier, player)
        with self.store.transaction() as db:
            db.execute("DELETE FROM device_links WHERE player IN (?, ?)", (player, earlier))
            db.execute("UPDATE devices SET player = ? WHERE player = ?", (player, earlier))
            db.executemany("INSERT OR REPLACE INTO devices VALUES (?, ?)", [(browser, player), (earlier, player)])
            self._devices = dict(db.execute("SELECT browser, player FROM devices").fetchall())

    def _clashing(self, giver: str, taker: str) -> set[str]:
        games = self._seats_at_games_of(giver).items()
        return {key for key, seats in games for seat in seats if giver in seat.holders and clash(seats, seat, taker)}

    def give_things(self, giver: str, taker: str, openly: bool = False) -> None:
        """All but the games in which they are on different sides. `openly` is for when the giver was not asked."""
        clashing = self._clashing(giver, taker)
        games = {key: seats for key, seats in self._seats_at_games_of(giver).items() if key not in clashing}
        rows = [(taker, giver, key) for key in games]
        with self.store.transaction() as db:
            if openly:
                _log_seats_of(db, games, giver, "taken", taker)
            db.executemany("UPDATE lobbies SET host = ? WHERE host = ? AND game = ?", rows)
            db.executemany("UPDATE OR REPLACE holders SET player = ? WHERE +player = ? AND game = ?", rows)
            for table in ("tallies", "drafts", "seasons", "season_members"):
                db.execute(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", (taker, giver))
        for key in games:
            self.matches.seats_changed(key)

    def become_owner(self, browser: str) -> None:
        """What an owner with nothing yet has in his first browser, as under release 1.0.0, is his.

        Otherwise it may be a guest's browser that he has borrowed, and the home page asks.
        """
        guest = self.guest_at(browser)
        if self.has_things(OWNER) or guest in self._devices.values():
            return
        query = "SELECT 1 FROM holders JOIN lobbies USING (game) WHERE player = ? AND host != player"
        if not self.store.sql(query, (guest,)):
            self.give_things(guest, OWNER)
