"""Who is listening to which game. A listener is told only that there is news, and its own view is made from that."""

import asyncio
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from powderhorn.formats.record.codec import Json


class Listener:
    """Only its latest news is kept, so a slow connection costs no memory."""

    def __init__(self, player: str, address: str) -> None:
        self.player = player
        self.address = address
        self._loop = asyncio.get_running_loop()
        self._thread = threading.get_ident()
        self._news: Json = {}
        self._woken = asyncio.Event()

    def tell(self, news: Json) -> None:
        """From any thread."""
        if threading.get_ident() == self._thread:
            self._note(news)
        else:
            with suppress(RuntimeError):  # its loop has closed
                self._loop.call_soon_threadsafe(self._note, news)

    def _note(self, news: Json) -> None:
        self._news.update(news)
        self._woken.set()

    async def next_news(self, patience: float) -> Json:
        """Empty if there was none in that many seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._woken.wait()
        self._woken.clear()
        news, self._news = self._news, {}
        return news


class Listeners:
    def __init__(self) -> None:
        self._by_game: dict[str, list[Listener]] = {}
        self._by_address: Counter[str] = Counter()
        self._lock = threading.Lock()

    def of(self, key: str) -> list[Listener]:
        with self._lock:
            return list(self._by_game.get(key, ()))

    def count_from(self, address: str) -> int:
        with self._lock:
            return self._by_address[address]

    def tell(self, key: str, revision: int | None = None, by: str | None = None) -> None:
        """Without a revision: the seats, who is there, or a proposal has changed."""
        for listener in self.of(key):
            listener.tell({"seats": True} if revision is None else {"revision": revision, "by": by})

    @contextmanager
    def listening(self, key: str, listener: Listener) -> Iterator[None]:
        with self._lock:
            self._by_game.setdefault(key, []).append(listener)
            self._by_address[listener.address] += 1
        self.tell(key)
        try:
            yield
        finally:
            with self._lock:
                self._by_game[key].remove(listener)
                if not self._by_game[key]:
                    del self._by_game[key]
                self._by_address -= Counter([listener.address])
            self.tell(key)
