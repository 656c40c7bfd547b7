"""The cookies by which a browser is known: its own random key, and the owner's key if it has been given that."""

import secrets
from functools import cache

from starlette.requests import HTTPConnection

from powderhorn.app.players import Players
from powderhorn.app.seats.seats import OWNER, hashed
from powderhorn.app.storage.folder import KEY

_BROWSER = "powderhorn_player"
_LIFE = 400 * 24 * 3600  # the longest that browsers allow; each page renews it


@cache
def _owners_cookie(key: str) -> str:
    """Servers on one machine share a browser's cookies, whatever their ports, so each folder has a name of its own."""
    return f"powderhorn_owner_{hashed(key)[:8]}"


class Cookies:
    def __init__(self, request: HTTPConnection, players: Players, secure: bool) -> None:
        self._players, self._secure = players, secure
        key = request.cookies.get(_BROWSER, "")
        self._key = key if len(key) == 32 and key.isascii() and key.isalnum() else secrets.token_hex(16)
        self.browser = hashed(self._key)
        self._owner_name = _owners_cookie(players.owner_key)
        self._sent_as_owner = request.cookies.get(self._owner_name, "")
        self.owner = bool(KEY.fullmatch(self._sent_as_owner)) and players.is_owner_key(self._sent_as_owner)

    @property
    def player(self) -> str:
        return OWNER if self.owner else self._players.guest_at(self.browser)

    def headers(self) -> list[str]:
        """The values of Set-Cookie."""
        cookies = [(_BROWSER, self._key, _LIFE)]
        if self.owner:
            cookies.append((self._owner_name, self._players.owner_key, _LIFE))
        elif self._sent_as_owner:
            cookies.append((self._owner_name, "", 0))
        ending = f"Path=/; HttpOnly; SameSite=Lax{'; Secure' if self._secure else ''}"
        return [f"{name}={value}; Max-Age={life}; {ending}" for name, value, life in cookies]
