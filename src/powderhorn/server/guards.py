"""What every request passes through: Host and Origin checks, the rate limit, the caller's key, the language."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from powderhorn.app.application import Application
from powderhorn.routes.route import CONTENT_POLICY
from powderhorn.server.cookies import Cookies
from powderhorn.server.limits import RateLimit, refusal
from powderhorn.wording.language import _, best_language, speaking

_BY_PROXY = ("x-forwarded-for", "forwarded", "x-real-ip")
_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = _address(name)
    return name == "localhost" or (address is not None and address.is_loopback)


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def language_of(request: HTTPConnection) -> str:
    return best_language(
        [request.cookies.get("powderhorn_language", ""), *request.headers.get("accept-language", "").split(",")]
    )


def address_for_others(request: HTTPConnection) -> str:
    """The one that this browser came by, unless that is loopback. Empty if others can't reach the server."""
    public: str = request.app.state.address or ""
    if is_loopback(request.url.hostname or "") or urlsplit(public).netloc == request.url.netloc:
        return public
    return str(request.base_url).rstrip("/")


class Guards:
    def __init__(self, app: ASGIApp, host: str, public_url: str | None, application: Application) -> None:
        self.app = app
        self.application = application
        self.private = is_loopback(host)
        self.public = urlsplit(public_url) if public_url else None
        machine = socket.gethostname().lower()
        self.names = {host.lower(), machine, f"{machine}.local"}
        self.requests = RateLimit(1000.0, 100.0)

    def _is_ours(self, name: str) -> bool:
        """Another site's name that has been pointed at this machine must not get its games."""
        if is_loopback(name) or (self.public is not None and name == self.public.hostname):
            return True
        return not self.private and (name in self.names or _address(name) is not None)

    def _is_local(self, request: HTTPConnection) -> bool:
        """Whether it seems to come from the server's own machine. That lifts the limits, and opens nothing."""
        if self.public is not None or any(name in request.headers for name in _BY_PROXY):
            return False
        return self.private or (request.client is not None and is_loopback(request.client.host))

    def _is_secure(self, request: HTTPConnection) -> bool:
        """A browser would drop a secure cookie at a plain address."""
        if self.public is None or self.public.scheme != "https":
            return bool(request.scope["scheme"] == "https")
        return request.headers.get("host") == self.public.netloc or any(name in request.headers for name in _BY_PROXY)

    def _is_same_site(self, request: HTTPConnection) -> bool:
        origin = request.headers.get("origin")
        public = self.public is not None and origin == f"{self.public.scheme}://{self.public.netloc}"
        return origin is None or public or origin.partition("://")[2] == request.headers.get("host")

    def _objection(self, request: HTTPConnection) -> Response | None:
        headers, method = request.headers, request.scope.get("method", "")
        length = headers.get("content-length", "0")
        if not self._is_ours(_name_in(headers.get("host", ""))):
            return refusal(request, 400, _("This server does not answer to that host name."))
        if method != "GET" and not self._is_same_site(request):
            return refusal(request, 403, _("Requests from another site are refused."))
        if "transfer-encoding" in headers or not length.isdecimal():
            return refusal(request, 411, _("A request must state its length."))
        return self.requests.refusal(request)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # the server still knows, and leaves the body out
        request = HTTPConnection(scope)
        cookies = Cookies(request, self.application, self._is_secure(request))
        caller = request.state.caller = cookies.caller
        caller.visitor = not (caller.owner or self._is_local(request))
        request.state.address = "" if request.client is None else request.client.host

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                static = scope["path"].startswith("/static/")
                headers["Cache-Control"] = "no-cache" if static else "no-store"
                # A post from another site comes without the cookie, and must not replace it.
                if not static and message["status"] < 400:
                    for cookie in cookies.headers():
                        headers.append("Set-Cookie", cookie)
            await send(message)

        with speaking(language_of(request)):
            objection = self._objection(request)
            # StaticFiles fails on a WebSocket. One that is closed before it is accepted gets a 403, whatever the code.
            if scope["type"] == "websocket" and (objection is not None or scope["path"].startswith("/static/")):
                await WebSocketClose(1008)(scope, receive, send)
            else:
                await (objection or self.app)(scope, receive, send_guarded)
