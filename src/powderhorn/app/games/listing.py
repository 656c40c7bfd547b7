"""A browser's list of games: whose turn it is in each, and what has happened since it last looked."""

import json
from contextlib import suppress
from dataclasses import dataclass

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.games.match import Proposal
from powderhorn.app.games.matches import GameSummary
from powderhorn.app.games.proposals import undecided
from powderhorn.app.players.players import GAMES_OF
from powderhorn.app.seats.seats import Seat, is_linked, seat_name, seen_together
from powderhorn.app.storage.store import seats_in
from powderhorn.wording.company import opponent_name
from powderhorn.wording.language import _, in_language, listed
from powderhorn.wording.summary import summarise

_TOLD_IN_FULL = 10  # games; each must be loaded


class ListedGame(TypedDict):
    id: str
    name: str
    updated: float
    turn: int
    turns: int
    over: bool
    linked: bool
    host: bool
    seats: list[str]  # the player's own
    yours: bool
    others: list[str]
    bots: list[str]
    yourTurn: bool
    status: str
    result: str  # who has won, in words
    unseen: int  # orders
    news: list[str]


@dataclass(frozen=True)
class _Lobby:
    """What is known of a game without loading it."""

    id: str
    updated: float
    summary: GameSummary
    hosted: bool
    seats: list[Seat]
    seen: int | None  # how many of its entries; None without a seat
    proposal: Proposal | None

    def asks(self, player: str) -> bool:
        return self.proposal is not None and any(player in s.holders for s in undecided(self.seats, self.proposal))

    def awaits(self, player: str) -> bool:
        return self.asks(player) or any(player in self.seats[number].holders for number in self.summary["awaited"])


def _lobbies(caller: Caller, own: bool = True, most: int = -1) -> list[_Lobby]:
    """The latest played first."""
    # With the plus, SQLite goes by the game. By the player, each game would cost a search of all the rest.
    query = f"""SELECT game, updated, summary, host = :player, proposal,
                       (SELECT max(seen) FROM holders WHERE holders.game = lobbies.game AND +player = :player)
                FROM lobbies WHERE game {"" if own else "NOT"} IN ({GAMES_OF}) ORDER BY updated DESC LIMIT :most"""
    with caller.app.store.transaction() as db:
        rows = db.execute(query, {"player": caller.player, "most": most}).fetchall()
        seats = seats_in(db, [row[0] for row in rows])
    return [
        _Lobby(game, updated, json.loads(summary), bool(hosted), seats[game], seen, proposal and json.loads(proposal))
        for game, updated, summary, hosted, proposal, seen in rows
    ]


def list_games(caller: Caller) -> list[ListedGame]:
    return own_games(caller) + others_games(caller)


def own_games(caller: Caller, most: int | None = None) -> list[ListedGame]:
    """Those that wait for this player come first, and those that are over last."""
    player = caller.player
    lobbies = sorted(
        _lobbies(caller),
        key=lambda lobby: (lobby.summary["over"], not (is_linked(lobby.seats) and lobby.awaits(player))),
    )
    untold = [lobby for lobby in lobbies[:most] if lobby.summary["over"] and "winner" not in lobby.summary]
    for lobby in untold[:_TOLD_IN_FULL]:
        with suppress(RequestError), caller.at(lobby.id) as me:
            lobby.summary.update(me.matches.summarise_anew(me.match))
    games = [_listed(lobby, player) for lobby in lobbies[:most]]
    for game in [game for game in games if game["unseen"]][:_TOLD_IN_FULL]:
        with suppress(RequestError), caller.at(game["id"]) as me:
            happened = [event for entry in me.history()[-game["unseen"] :] for event in entry.events]
            game["news"] = [line.text for line in summarise(happened, me.scenario)]
    return games


def others_games(caller: Caller, most: int = -1) -> list[ListedGame]:
    """For the owner: those that he neither started nor sits at."""
    return [_listed(lobby, caller.player) for lobby in _lobbies(caller, False, most)] if caller.owner else []


def _result(lobby: _Lobby, names: dict[str, str], player: str) -> str:
    if not lobby.summary["over"] or "winner" not in lobby.summary:
        return ""
    winner, own = lobby.summary["winner"], {seat.side for seat in lobby.seats if player in seat.holders} - {None}
    if winner is None:
        return _("A draw")
    text = _("Winner: {side}", side=names[winner][:1].upper() + names[winner][1:])
    return text + " · " + (_("You have won") if winner in own else _("You have lost")) if len(own) == 1 else text


def _listed(lobby: _Lobby, player: str) -> ListedGame:
    summary, seats = lobby.summary, lobby.seats
    names = {side: in_language(name) for side, name in summary["names"].items()}
    hiding = summary.get("hiding", names)  # release 1.0.0 did not say
    awaited = [seats[number] for number in seen_together(seats, summary["awaited"], hiding, player)]
    asked, yours = lobby.asks(player), lobby.awaits(player)
    if summary["over"] or not awaited:
        status = _("Finished") if summary["over"] else ""
    elif yours:
        status = _("Your answer is awaited") if asked else _("Your move")
    else:
        status = _("Waiting for: {players}", players=listed([seat_name(seats, seat, names) for seat in awaited]))
    own = [seat_name(seats, seat, names) for seat in seats if player in seat.holders]
    return {
        "id": lobby.id,
        "name": in_language(summary["name"]) or _("Unnamed battle"),
        "updated": lobby.updated,
        "turn": summary["turn"],
        "turns": summary["turns"],
        "over": summary["over"],
        "linked": is_linked(seats),
        "host": lobby.hosted,
        "seats": own or ([_("Host")] if lobby.hosted else []),
        "yours": lobby.hosted or bool(own),
        "others": [seat.name for seat in seats if seat.name and not seat.bot and player not in seat.holders],
        "bots": list(dict.fromkeys(opponent_name(seat.bot) for seat in seats if seat.bot)),
        "yourTurn": yours,
        "status": status,
        "result": _result(lobby, names, player),
        "unseen": 0 if lobby.seen is None else max(summary["steps"] - lobby.seen, 0),
        "news": [],
    }
