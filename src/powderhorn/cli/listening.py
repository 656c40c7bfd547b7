"""The server's socket, and uvicorn as Powderhorn needs it."""

import asyncio
import errno
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from powderhorn.formats.problems import file_error
from powderhorn.formats.system_errors import system_cause
from powderhorn.wording.language import _

USUAL_PORTS = range(1757, 1777)
MOST_HEAD_BYTES = 65_536
_LAST_WORDS = 2.0  # seconds that a connection has to finish, after Ctrl-C
_OPEN_FILES = 10_240  # the most that macOS grants
# On Windows one reset connection stops the default loop from listening (CPython's gh-93821). The other watches at most
# 512.
_LOOP, _MOST_CONNECTIONS = ("asyncio:SelectorEventLoop", 500) if sys.platform == "win32" else ("auto", None)
# Only Linux sees that these clash. Elsewhere the second server would start, and take some of the first one's visitors.
_RIVALS = {} if sys.platform == "linux" else {"127.0.0.1": "0.0.0.0", "0.0.0.0": "127.0.0.1"}


def _is_taken(error: OSError) -> bool:
    """Windows denies access to a port that it has reserved, or that a program holds for itself alone."""
    return error.errno == errno.EADDRINUSE or (sys.platform == "win32" and error.errno == errno.EACCES)


def _bind(host: str, port: int) -> socket.socket:
    host = host if host.isascii() else host.encode("idna").decode()
    if port and host in _RIVALS:
        with socket.socket() as trial:
            if sys.platform != "win32":  # there it would mean "even if it is in use"
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((_RIVALS[host], port))
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # asyncio does this only for sockets of its own making. Without it every answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen(host: str, port: int | None) -> socket.socket:
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return _bind(host, candidate)
        except (OSError, UnicodeError) as error:  # the second is for a name that can't be encoded
            if not (isinstance(error, OSError) and _is_taken(error)):
                cause = system_cause(error)
                raise file_error("", _("Can't listen on {host}: {cause}.", host=host, cause=cause)) from None
    raise file_error("", _("Port {port} is in use. Choose another with --port.", port=port or USUAL_PORTS[0]))


def _allow_many_connections() -> None:
    """macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < _OPEN_FILES else _OPEN_FILES, hard))


class _Http(HttpToolsProtocol):
    """httptools would keep a request's headers however long they grew, before any guard had seen them."""

    _head: int | None = 0  # bytes so far; None while a body is coming

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]  # as uvicorn's own
        super().connection_made(transport)
        if _MOST_CONNECTIONS is not None and len(self.connections) > _MOST_CONNECTIONS:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            self._head += len(data)
        super().data_received(data)
        if (self._head or 0) > MOST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, halt: Callable[[], None]) -> None:
        super().__init__(config)
        self._halt = halt

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn would wait for ever for a phone that went to sleep in the middle of a request."""
        asyncio.get_running_loop().call_later(_LAST_WORDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """On a second Ctrl-C uvicorn would skip the app's shutdown, and then wait for the threads that it ends."""
        if self.should_exit and sig == signal.SIGINT:
            self._halt()
            os._exit(130)  # every answered order is on disk, and the workers end with their parent
        super().handle_exit(sig, frame)


def _stop_in_order_however_asked() -> None:
    """uvicorn hears only of Ctrl-C and SIGTERM. A signal that is ignored, as under nohup, stays so."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        for number in (signal.SIGHUP, signal.SIGQUIT):
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_heard: signal.raise_signal(signal.SIGTERM))


def serve(app: ASGIApp, listener: socket.socket, halt: Callable[[], None] = lambda: None) -> None:
    """`halt` is called before a sudden exit."""
    _stop_in_order_however_asked()
    _allow_many_connections()
    # A page sends nothing over its WebSocket. To compress what it gets would cost more than to make it.
    config = uvicorn.Config(
        app,
        log_level="warning",
        server_header=False,
        workers=1,  # whatever WEB_CONCURRENCY says
        loop=_LOOP,
        http=_Http,
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_per_message_deflate=False,
    )
    _Server(config, halt).run([listener])
