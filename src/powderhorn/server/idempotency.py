"""A request that is sent again under the same `Idempotency-Key` makes nothing a second time."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from starlette.responses import Response

MOST_BYTES = 20_000_000  # of the answers that are remembered
_OVERHEAD = 1000  # bytes that it takes to remember even an empty answer


class FirstAnswers:
    def __init__(self) -> None:
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._bodies: OrderedDict[str, bytes] = OrderedDict()
        self._bytes = 0

    async def answer(self, asked: str, make: Callable[[], Awaitable[Response]]) -> Response:
        """A repeat waits for the first if need be. A refusal is raised, and so is not remembered."""
        async with self._turns.setdefault(asked, asyncio.Lock()):
            if (body := self._bodies.get(asked)) is None:
                body = self._bodies[asked] = bytes((await make()).body)
                self._bytes += _OVERHEAD + len(asked) + len(body)
                while self._bytes > MOST_BYTES:
                    self._bytes -= _OVERHEAD + sum(map(len, self._bodies.popitem(last=False)))
        return Response(body, 201, media_type="application/json")
