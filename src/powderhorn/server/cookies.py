"""The cookies by which a browser is known: its own random key, and the owner's key if it has been given that."""

import secrets
from functools import cache

from starlette.requests import HTTPConnection

from powderhorn.app.application import Application, Caller
from powderhorn.app.seats.seats import hashed

_BROWSER = "powderhorn_player"
_LIFE = 400 * 24 * 3600  # the longest that browsers allow; each page renews it


@cache
def _owners_cookie(key: str) -> str:
    """Servers on one machine share a browser's cookies, whatever their ports, so each folder has a name of its own."""
    return f"powderhorn_owner_{hashed(key)[:8]}"


class Cookies:
    def __init__(self, request: HTTPConnection, app: Application, secure: bool) -> None:
        self._players, self._secure = app.players, secure
        key = request.cookies.get(_BROWSER, "")
        self._key = key if len(key) == 32 and key.isascii() and key.isalnum() else secrets.token_hex(16)
        self._owner_name = _owners_cookie(app.players.owner_key)
        self._sent_as_owner = request.cookies.get(self._owner_name, "")
        owner = bool(self._sent_as_owner) and app.players.is_owner_key(self._sent_as_owner)
        self.caller = Caller(app, hashed(self._key), owner)

    def headers(self) -> list[str]:
        """The values of Set-Cookie."""
        cookies = [(_BROWSER, self._key, _LIFE)]
        if self.caller.owner:
            cookies.append((self._owner_name, self._players.owner_key, _LIFE))
        elif self._sent_as_owner:
            cookies.append((self._owner_name, "", 0))
        ending = f"Path=/; HttpOnly; SameSite=Lax{'; Secure' if self._secure else ''}"
        return [f"{name}={value}; Max-Age={life}; {ending}" for name, value, life in cookies]
