"""A route that reads its own few arguments, since FastAPI's general way costs a tenth of an order."""

from collections.abc import Callable, Coroutine

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from powderhorn.app.requests import GiveForm


class DirectRoute(APIRoute):
    """For `orders` and `changes`. Anything unusual is left to FastAPI, so refusals and the schema are its own."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[object, object, Response]]:
        general = super().get_route_handler()

        async def handle(request: Request) -> Response:
            argument = await (_order(request) if request.method == "POST" else _since(request))
            if argument is None:
                return await general(request)
            response: Response = await self.endpoint(request.path_params["key"], argument, request)
            return response

        return handle


async def _order(request: Request) -> GiveForm | None:
    if request.headers.get("content-type") != "application/json":
        return None
    try:
        return GiveForm.model_validate_json(await request.body())
    except ValueError:
        return None
    except ClientDisconnect:
        raise HTTPException(400) from None


async def _since(request: Request) -> int | None:
    name, _equals, digits = request.scope["query_string"].partition(b"=")
    return int(digits) if name == b"since" and digits.isdigit() and len(digits) < 10 else None
