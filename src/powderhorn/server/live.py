"""The HTTP and WebSocket API of a game by links: hearing news, proposals and rulings."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from powderhorn.app.errors import RequestError
from powderhorn.app.games import proposals
from powderhorn.app.games.listeners import Listener
from powderhorn.app.games.match import refereed
from powderhorn.app.games.matches import Matches
from powderhorn.app.limits import MOST_LISTENERS, MOST_TABS
from powderhorn.app.requests import AnswerForm, ProposalForm, RulingForm
from powderhorn.formats.record.codec import Json
from powderhorn.server.answers import after, as_json, changes_for
from powderhorn.server.dependencies import AllMatches, Player
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")
_HEARTBEAT = 20.0  # seconds; by its absence a page knows that its connection has died
_UNWANTED, _FAULT, _NO_SEAT, _TOO_MANY = 1003, 1011, 4404, 4429  # why a connection is closed
_log = logging.getLogger(__name__)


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
    if own >= MOST_TABS or (state.visitor and listeners.count_from(state.address) >= MOST_LISTENERS):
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
