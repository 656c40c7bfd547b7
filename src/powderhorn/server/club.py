"""The HTTP and WebSocket API of a game by links: taking seats, hearing news, proposals and rulings."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from powderhorn.files.codec import Json
from powderhorn.server import proposals
from powderhorn.server.answers import after, as_json, changes_for, company
from powderhorn.server.depends import AllMatches, Player
from powderhorn.server.errors import RequestError
from powderhorn.server.limits import MOST_LISTENERS, MOST_TABS
from powderhorn.server.listing import games_of
from powderhorn.server.live import Listener
from powderhorn.server.match import Match, refereed
from powderhorn.server.matches import Matches
from powderhorn.server.requests import AnswerForm, ProposalForm, RulingForm, TokenForm
from powderhorn.server.seats import Seat, hashed, new_token
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")
_HEARTBEAT = 20.0  # seconds; by its absence a page knows that its connection has died
_UNWANTED, _FAULT, _NO_SEAT, _TOO_MANY = 1003, 1011, 4404, 4429  # why a connection is closed
_log = logging.getLogger(__name__)


@router.get("/games")
def my_games(matches: AllMatches, player: Player) -> Json:
    return games_of(matches, player)


def _check_fit(match: Match, seat: Seat, player: str) -> None:
    """One browser holds only seats that know the same secrets."""
    for held in match.seats_of(player):
        if "spectator" not in (held.role, seat.role) and held.side != seat.side:
            text = _(
                "This browser already sits at this game as: {held}. The link is for: {seat}. Send it to its player.",
                held=match.name_of(held),
                seat=match.name_of(seat),
            )
            raise RequestError(409, text)


@router.post("/seats")
def take_seat(form: TokenForm, matches: AllMatches, player: Player) -> Json:
    """Gives this browser the seat that a link's token is for. A link can be used again, on another device."""
    token = hashed(form.token)
    unknown = RequestError(404, _("This link is incomplete, or has been replaced, or its game was deleted."))
    found = matches.store.seat_by_token(token)
    if found is None:
        raise unknown
    with matches.seated(found[0], None) as match:
        seat = match.seats[found[1]]
        if seat.token != token:
            raise unknown
        _check_fit(match, seat, player)
        others = [held for held in match.seats_of(player) if held is not seat and held.role != "spectator"]
        if others and seat.role == "spectator":
            return {"id": match.id, "seat": others[0].number}
        if others and player not in seat.holders and not form.also:
            question = _(
                "You already play as: {held}. Take this command as well: {seat}?",
                held=match.name_of(others[0]),
                seat=match.name_of(seat),
            )
            return {"id": match.id, "seat": others[0].number, "question": question}
        matches.store.hold(match.id, seat.number, player, len(match.game.history))
        seat.holders.add(player)
        matches.listeners.tell(match.id)
        return {"id": match.id, "seat": seat.number}


@router.get("/games/{key}/seats")
def seats(key: str, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match:
        return company(matches, match, player)


@router.post("/games/{key}/seats/{number}/link")
def new_link(key: str, number: int, matches: AllMatches, player: Player) -> Json:
    """For the host. The old link stops working, and whoever holds the seat loses it."""
    with matches.seated(key, player) as match:
        if player != match.host:
            raise RequestError(403, _("Only the host can make a new link."))
        if not 0 <= number < len(match.seats) or match.seats[number].token is None:
            raise RequestError(404, _("No link leads to such a seat."))
        token = new_token()
        matches.store.relink(key, number, hashed(token))
        match.seats[number].token, match.seats[number].holders = hashed(token), set()
        matches.listeners.tell(key)
        return {"seat": number, "token": token}


@router.get("/games/{key}/moments")
def moments(key: str, matches: AllMatches, player: Player) -> Json:
    """Steps that the game might be rewound to."""
    with matches.seated(key, player) as match:
        return proposals.moments(match)


@router.post("/games/{key}/proposals")
def propose(key: str, form: ProposalForm, matches: AllMatches, player: Player) -> Response:
    """It takes effect at once if nobody else has a say."""
    with matches.seated(key, player) as match, refereed(match):
        proposals.propose(matches, match, player, form)
        return after(matches, match, player, match.entries_since(form.revision))


@router.post("/games/{key}/answers")
def answer(key: str, form: AnswerForm, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match, refereed(match):
        proposals.answer(matches, match, player, form)
        return after(matches, match, player, match.entries_since(form.revision))


@router.post("/games/{key}/rulings")
def rule(key: str, form: RulingForm, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match, refereed(match):
        if not match.is_umpire(player):
            raise RequestError(403, _("Only the umpire can do that."))
        match.check_revision(form.revision)
        game = match.game.copy()
        game.rule(form.ruling())
        return after(matches, match, player, matches.revise(match, game, player))


def _revision(matches: Matches, key: str, player: str, leaving: bool = False) -> int | None:
    """None if the browser has no place at the game, or has it no more."""
    with suppress(RequestError), matches.seated(key, player) as match:
        if leaving:
            matches.note_seen(match, player)
        return match.revision
    return None


def _changes(matches: Matches, key: str, player: str, since: int, revision: int) -> Json:
    """What the page would ask for next, which saves a busy server a request. Nothing, unless it is quick to say."""
    with matches.at_hand(key, player, revision) as match:
        if match is not None and (entries := match.entries_since(since)):
            return {"since": since, "changes": changes_for(matches, match, player, entries)}
    return {}


async def _close(socket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone first
        await socket.close(code)


async def _send_news(socket: WebSocket, listener: Listener, matches: Matches, key: str) -> None:
    told = -1
    try:
        while True:
            news = await listener.next_news(_HEARTBEAT)
            by_others = news.pop("by", listener.player) != listener.player
            if "seats" in news:
                news["revision"] = await run_in_threadpool(_revision, matches, key, listener.player)
                if news["revision"] is None:
                    return await _close(socket, _NO_SEAT)
            elif by_others:
                news |= _changes(matches, key, listener.player, told, news["revision"])
            told = news.get("revision", told)
            with suppress(WebSocketDisconnect, RuntimeError):  # `live` hears of that too, and ends this
                await socket.send_text(as_json(news).decode())
    except Exception:
        _log.exception("The news of game %s could not be sent", key)
        await _close(socket, _FAULT)  # or the page would think itself up to date


@router.websocket("/games/{key}/live")
async def live(key: str, socket: WebSocket, matches: AllMatches, player: Player) -> None:
    """Sends each new revision, mostly with its `changes`, and `seats` when the company changes. It takes no message."""
    listeners, state = matches.listeners, socket.state
    await socket.accept()
    if await run_in_threadpool(_revision, matches, key, player) is None:
        return await _close(socket, _NO_SEAT)
    own = sum(listener.player == player for listener in listeners.of(key))
    if own >= MOST_TABS or (not state.owner and listeners.count_from(state.address) >= MOST_LISTENERS):
        return await _close(socket, _TOO_MANY)
    listener = Listener(player, state.address)
    with listeners.listening(key, listener):
        sending = asyncio.create_task(_send_news(socket, listener, matches, key))
        try:
            if (await socket.receive())["type"] == "websocket.receive":
                await _close(socket, _UNWANTED)
        finally:
            sending.cancel()
    await run_in_threadpool(_revision, matches, key, player, True)
