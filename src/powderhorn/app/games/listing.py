"""A browser's list of games: whose turn it is in each, and what has happened since it last looked."""

import json
from contextlib import suppress
from dataclasses import dataclass

from powderhorn.app.errors import RequestError
from powderhorn.app.games.matches import Matches
from powderhorn.app.games.proposals import undecided
from powderhorn.app.players import GAMES_OF
from powderhorn.app.seats.seats import OWNER, Seat, is_linked, seat_name, seen_together
from powderhorn.app.storage.store import Store, parsed, seats_in
from powderhorn.formats.record.codec import Json
from powderhorn.wording.company import opponent_name
from powderhorn.wording.language import _, in_language, listed
from powderhorn.wording.summary import summarise

_TOLD_IN_FULL = 10  # games; each must be loaded


@dataclass(frozen=True)
class Listing:
    """A game as one player's list shows it."""

    id: str
    updated: float
    summary: Json
    hosted: bool
    seats: list[Seat]
    seen: int | None  # how many of its entries; None without a seat
    proposal: Json

    def asks(self, player: str) -> bool:
        return self.proposal is not None and any(player in s.holders for s in undecided(self.seats, self.proposal))

    def awaits(self, player: str) -> bool:
        return self.asks(player) or any(player in self.seats[number].holders for number in self.summary["awaited"])


def _listings(store: Store, player: str, own: bool = True, most: int = -1) -> list[Listing]:
    """The latest played first."""
    # With the plus, SQLite goes by the game. By the player, each game would cost a search of all the rest.
    query = f"""SELECT game, updated, summary, host = :player, proposal,
                       (SELECT max(seen) FROM holders WHERE holders.game = lobbies.game AND +player = :player)
                FROM lobbies WHERE game {"" if own else "NOT"} IN ({GAMES_OF}) ORDER BY updated DESC LIMIT :most"""
    with store.transaction() as db:
        rows = db.execute(query, {"player": player, "most": most}).fetchall()
        seats = seats_in(db, [row[0] for row in rows])
    return [
        Listing(game, updated, json.loads(summary), bool(hosted), seats[game], seen, parsed(proposal))
        for game, updated, summary, hosted, proposal, seen in rows
    ]


def games_of(matches: Matches, player: str, most: int | None = None) -> list[Json]:
    """Those that wait for this player come first."""
    listings = _listings(matches.store, player)
    listings.sort(key=lambda listing: not (is_linked(listing.seats) and listing.awaits(player)))
    games = [_listed(listing, player) for listing in listings[:most]]
    for game in [game for game in games if game["unseen"]][:_TOLD_IN_FULL]:
        with suppress(RequestError), matches.seated(game["id"], player) as match:
            happened = [event for entry in match.game.history[-game["unseen"] :] for event in entry.events]
            game["news"] = [line.text for line in summarise(happened, match.game.scenario)]
    return games


def others_games(matches: Matches, player: str, most: int = -1) -> list[Json]:
    """For the owner: those that he neither started nor sits at."""
    listings = _listings(matches.store, player, False, most) if player == OWNER else []
    return [_listed(listing, player) for listing in listings]


def _listed(listing: Listing, player: str) -> Json:
    summary, seats = listing.summary, listing.seats
    names = {side: in_language(name) for side, name in summary["names"].items()}
    hiding = summary.get("hiding", names)  # release 1.0.0 did not say
    awaited = [seats[number] for number in seen_together(seats, summary["awaited"], hiding, player)]
    asked, yours = listing.asks(player), listing.awaits(player)
    if summary["over"] or not awaited:
        status = _("Finished") if summary["over"] else ""
    elif yours:
        status = _("Your answer is awaited") if asked else _("Your move")
    else:
        status = _("Waiting for: {players}", players=listed([seat_name(seats, seat, names) for seat in awaited]))
    own = [seat_name(seats, seat, names) for seat in seats if player in seat.holders]
    return {
        "id": listing.id,
        "name": in_language(summary["name"]) or _("Unnamed battle"),
        "updated": listing.updated,
        "turn": summary["turn"],
        "turns": summary["turns"],
        "over": summary["over"],
        "linked": is_linked(seats),
        "host": listing.hosted,
        "seats": own or ([_("Host")] if listing.hosted else []),
        "yours": listing.hosted or bool(own),
        "others": [seat.name for seat in seats if seat.name and not seat.bot and player not in seat.holders],
        "bots": list(dict.fromkeys(opponent_name(seat.bot) for seat in seats if seat.bot)),
        "yourTurn": yours,
        "status": status,
        "unseen": 0 if listing.seen is None else max(summary["steps"] - listing.seen, 0),
        "news": [],
    }
