"""What every request passes through: Host and Origin checks, a size limit, the player's key, the language."""

import hashlib
import ipaddress
import secrets
import socket
from urllib.parse import urlsplit

from babel import negotiate_locale
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from powderhorn.wording.language import _, languages, speaking

MOST_BYTES = 2_000_000
MOST_RECORD_BYTES = 30_000_000
_KEY_COOKIE = "powderhorn_player"
_KEY_LIFE = 400 * 24 * 3600  # the longest that browsers allow; each page renews it
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return name == "localhost" or (address is not None and address.is_loopback)


def _language_of(request: Request) -> str:
    accepted = [part.partition(";")[0].strip()[:2] for part in request.headers.get("accept-language", "").split(",")]
    return negotiate_locale([request.cookies.get("powderhorn_language", ""), *accepted], languages()) or "en"


class Guards:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app = app
        self.private = _is_loopback(host)
        machine = socket.gethostname().lower()
        self.names = {host.lower(), machine, f"{machine}.local"}

    def _is_ours(self, host: str) -> bool:
        """Another site's name that has been pointed at this machine must not get its games."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return _is_loopback(name) or (not self.private and (name in self.names or _address(name) is not None))

    def _objection(self, request: Request) -> tuple[int, str] | None:
        headers = request.headers
        host, origin, length = headers.get("host", ""), headers.get("origin"), headers.get("content-length", "0")
        if not self._is_ours(host):
            return 400, _("This server does not answer to that host name.")
        if request.method not in ("GET", "HEAD") and origin is not None and origin.partition("://")[2] != host:
            return 403, _("Requests from another site are refused.")
        if "transfer-encoding" in headers or not length.isdecimal():
            return 411, _("A request must state its length.")
        most = MOST_RECORD_BYTES if request.scope["path"] == "/api/records" else MOST_BYTES
        if int(length) > most:
            return 413, _("The request is too large: the limit is {size} MB.", size=most // 1_000_000)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        key = request.cookies.get(_KEY_COOKIE, "")
        if not (len(key) == 32 and key.isascii() and key.isalnum()):
            key = secrets.token_hex(16)
        request.state.player = hashlib.sha256(key.encode()).hexdigest()

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # A post from another site comes without the cookie, and must not replace it.
                if not scope["path"].startswith("/static/") and message["status"] < 400:
                    headers.append(
                        "Set-Cookie", f"{_KEY_COOKIE}={key}; Max-Age={_KEY_LIFE}; Path=/; HttpOnly; SameSite=Lax"
                    )
            await send(message)

        with speaking(_language_of(request)):
            objection = self._objection(request)
            app = self.app if objection is None else JSONResponse({"error": objection[1]}, objection[0])
            await app(scope, receive, send_guarded)
