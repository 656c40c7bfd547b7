"""The WebSocket by which a page hears of each change to its game."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.games.answers import ShownGame, game_shown
from powderhorn.routes.route import as_json
from powderhorn.server.limits import MOST_LISTENERS, MOST_TABS
from powderhorn.server.quick_path import at_hand

_HEARTBEAT = 20.0  # seconds; by its absence a page knows that its connection has died
_UNWANTED, _FAULT, _NO_SEAT, _TOO_MANY = 1003, 1011, 4404, 4429  # why a connection is closed
_log = logging.getLogger(__name__)


class LiveNews(TypedDict, total=False):
    """Empty for a heartbeat."""

    revision: int
    seats: bool  # the company has changed
    since: int
    changes: ShownGame  # what the page would ask for next, which saves a busy server a request


class _SocketListener:
    """Only its latest news is kept, so a slow connection costs no memory."""

    def __init__(self, player: str) -> None:
        self.player = player
        self._loop = asyncio.get_running_loop()
        self._news: LiveNews = {}
        self._by_another = False
        self._woken = asyncio.Event()

    def hear(self, revision: int | None, by: str | None) -> None:
        with suppress(RuntimeError):  # its loop has closed
            self._loop.call_soon_threadsafe(self._note, revision, by)

    def _note(self, revision: int | None, by: str | None) -> None:
        if revision is None:
            self._news["seats"] = True
        else:
            self._news["revision"], self._by_another = revision, by != self.player
        self._woken.set()

    async def next_news(self) -> tuple[LiveNews, bool]:
        """And whether its revision is another player's doing."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_HEARTBEAT):
                await self._woken.wait()
        self._woken.clear()
        news, self._news = self._news, {}
        return news, self._by_another and "revision" in news


def _revision(caller: Caller, key: str, leaving: bool = False) -> int | None:
    """None if the browser has no place at the game, or has it no more."""
    with suppress(RequestError), caller.at(key) as me:
        if leaving:
            me.matches.note_seen(me.match, me.player)
        return me.match.revision
    return None


async def _close(socket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone first
        await socket.close(code)


async def _send_news(socket: WebSocket, listener: _SocketListener, caller: Caller, key: str) -> None:
    told = -1
    try:
        while True:
            news, by_another = await listener.next_news()
            if "seats" in news:
                if (revision := await run_in_threadpool(_revision, caller, key)) is None:
                    return await _close(socket, _NO_SEAT)
                news["revision"] = revision
            elif by_another:
                with at_hand(caller, key) as me:
                    if me is not None and me.match.revision == news["revision"] and me.entries_since(told):
                        news |= {"since": told, "changes": game_shown(me, told)}
            told = news.get("revision", told)
            with suppress(WebSocketDisconnect, RuntimeError):  # `live` hears of that too, and ends this
                await socket.send_text(as_json(news).decode())
    except Exception:
        _log.exception("The news of game %s could not be sent", key)
        await _close(socket, _FAULT)  # or the page would think itself up to date


async def live(socket: WebSocket) -> None:
    """It takes no message."""
    key, caller, address = socket.path_params["key"], socket.state.caller, socket.state.address
    connected: Counter[str] = socket.app.state.connected  # by address
    listeners, listener = caller.app.matches.listeners, _SocketListener(caller.player)
    await socket.accept()
    if await run_in_threadpool(_revision, caller, key) is None:
        return await _close(socket, _NO_SEAT)
    own = sum(other.player == listener.player for other in listeners.of(key))
    if own >= MOST_TABS or (caller.visitor and connected[address] >= MOST_LISTENERS):
        return await _close(socket, _TOO_MANY)
    with listeners.listening(key, listener):
        connected[address] += 1
        sending = asyncio.create_task(_send_news(socket, listener, caller, key))
        try:
            if (await socket.receive())["type"] == "websocket.receive":
                await _close(socket, _UNWANTED)
        finally:
            sending.cancel()
            connected -= Counter([address])  # which forgets an address that has none left
    await run_in_threadpool(_revision, caller, key, True)
