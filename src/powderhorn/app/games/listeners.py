"""Who is listening to which game. A listener is told only that there is news, and its own view is made from that."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Protocol


class Listener(Protocol):
    player: str

    def hear(self, revision: int | None, by: str | None) -> None:
        """Without a revision: the seats, who is there, or a proposal has changed. It must not wait."""


class Listeners:
    def __init__(self) -> None:
        self._by_game: dict[str, list[Listener]] = {}
        self._lock = Lock()

    def of(self, key: str) -> list[Listener]:
        with self._lock:
            return list(self._by_game.get(key, ()))

    def tell(self, key: str, revision: int | None = None, by: str | None = None) -> None:
        for listener in self.of(key):
            listener.hear(revision, by)

    @contextmanager
    def listening(self, key: str, listener: Listener) -> Iterator[None]:
        with self._lock:
            self._by_game.setdefault(key, []).append(listener)
        self.tell(key)
        try:
            yield
        finally:
            with self._lock:
                self._by_game[key].remove(listener)
                if not self._by_game[key]:
                    del self._by_game[key]
            self.tell(key)
