"""A request that is sent again under the same `Idempotency-Key` makes nothing a second time."""

import asyncio
from collections import OrderedDict

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 20_000_000  # of the answers that are remembered
_OVERHEAD = 1000  # bytes that it takes to remember even an empty answer
_MADE = 201  # any other request does no harm if it is repeated
_Asked = tuple[str, str, str]  # the player, the path and the key


def _size(asked: _Asked, answer: list[Message]) -> int:
    return _OVERHEAD + sum(map(len, asked)) + sum(len(message.get("body", b"")) for message in answer)


class Repeats:
    """Gives such a request the first one's answer, and waits for it if need be. It must lie inside `Guards`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._running: dict[_Asked, asyncio.Event] = {}
        self._answers: OrderedDict[_Asked, list[Message]] = OrderedDict()
        self._bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = Headers(scope=scope).get("idempotency-key") if scope.get("method") == "POST" else None
        if key is None:
            return await self.app(scope, receive, send)
        asked = scope["state"]["player"], scope["path"], key
        while asked in self._running:
            await self._running[asked].wait()
        for message in self._answers.get(asked) or await self._answer(asked, scope, receive):
            # Guards adds its headers to the message that it is given.
            await send({**message, "headers": list(message["headers"])} if "headers" in message else message)

    async def _answer(self, asked: _Asked, scope: Scope, receive: Receive) -> list[Message]:
        answer: list[Message] = []

        async def collect(message: Message) -> None:
            answer.append(message)

        self._running[asked] = asyncio.Event()
        try:
            await self.app(scope, receive, collect)
        finally:
            self._running.pop(asked).set()
        if answer and answer[0]["status"] == _MADE:
            self._remember(asked, answer)
        return answer

    def _remember(self, asked: _Asked, answer: list[Message]) -> None:
        self._answers[asked] = answer
        self._bytes += _size(asked, answer)
        while self._bytes > MOST_BYTES:
            self._bytes -= _size(*self._answers.popitem(last=False))
