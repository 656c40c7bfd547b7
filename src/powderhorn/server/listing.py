"""A browser's list of games: whose turn it is in each, and what has happened since it last looked."""

from contextlib import suppress

from powderhorn.files.codec import Json
from powderhorn.server.errors import RequestError
from powderhorn.server.matches import Matches
from powderhorn.server.proposals import undecided
from powderhorn.server.seats import is_linked, seat_name
from powderhorn.server.store import Listing
from powderhorn.wording.company import opponent_name
from powderhorn.wording.language import _, in_language, listed
from powderhorn.wording.summary import summarise

_TOLD_IN_FULL = 10  # games; each must be loaded


def games_of(matches: Matches, player: str) -> list[Json]:
    """Those that wait for this browser come first."""
    games = [_listed(listing, player) for listing in matches.store.games_of(player)]
    for game in [game for game in games if game["unseen"]][:_TOLD_IN_FULL]:
        with suppress(RequestError), matches.seated(game["id"], player) as match:
            happened = [event for entry in match.game.history[-game["unseen"] :] for event in entry.events]
            game["news"] = [line.text for line in summarise(happened, match.game.scenario)]
    return sorted(games, key=lambda game: not (game["yourTurn"] and game["linked"]))


def _listed(listing: Listing, player: str) -> Json:
    summary, seats = listing.summary, listing.seats
    # A game last played in the database's format 1 has no names or turn-taker on record.
    names = {side: in_language(name) for side, name in summary.get("names", {}).items()}
    awaited = [seats[number] for number in summary.get("awaited", [])]
    asked = listing.proposal is not None and any(player in seat.holders for seat in undecided(seats, listing.proposal))
    yours = asked or any(player in seat.holders for seat in awaited)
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
        "seats": own or [_("Host")],
        "others": [seat.name for seat in seats if seat.name and not seat.bot and player not in seat.holders],
        "bots": list(dict.fromkeys(opponent_name(seat.bot) for seat in seats if seat.bot)),
        "yourTurn": yours,
        "status": status,
        "unseen": 0 if listing.seen is None else max(summary.get("steps", 0) - listing.seen, 0),
        "news": [],
    }
