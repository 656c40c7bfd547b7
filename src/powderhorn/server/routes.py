"""The routes as the server has them: with a quicker way for two, and with those that need to know the request."""

from collections.abc import Callable
from dataclasses import replace

import segno
from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.games import playing
from powderhorn.app.players import devices
from powderhorn.app.seasons import keeping
from powderhorn.routes import api, companion, pages, seasons
from powderhorn.routes.route import Route
from powderhorn.server import quick_path
from powderhorn.server.guards import address_for_others
from powderhorn.server.routing import FunctionRoute
from powderhorn.wording.language import languages


class DeviceLink(TypedDict):
    link: str
    code: list[list[int]]  # the rows of its QR code


def _device_link(request: Request, token: str, page: str = "enter") -> DeviceLink:
    """The token follows the `#`, so that it is in no log."""
    link = f"{address_for_others(request) or str(request.base_url).rstrip('/')}/{page}#{token}"
    return {"link": link, "code": [list(row) for row in segno.make_qr(link).matrix]}


def own_link(caller: Caller, request: Request) -> DeviceLink:
    return _device_link(request, devices.own_token(caller))


def guests_link(caller: Caller, request: Request, guest: str) -> DeviceLink:
    return _device_link(request, devices.guests_token(caller, guest))


def seasons_link(caller: Caller, request: Request, key: str, form: keeping.LinkForm) -> DeviceLink:
    return _device_link(request, keeping.link_token(caller, key, form), "invitation")


def _choose_language(request: Request, code: str) -> Response:
    """Goes back to the page that it was chosen on."""
    back, ours = request.headers.get("referer", ""), (str(request.base_url), f"{request.app.state.address}/")
    response = RedirectResponse(back if back.startswith(ours) else "/", 303)
    if code in languages():
        response.set_cookie("powderhorn_language", code, max_age=400 * 24 * 3600, samesite="lax")
    return response


_QUICKER: dict[object, Callable[..., object]] = {
    playing.give_order: quick_path.give_order,
    playing.changes: quick_path.changes,
}
_OWN = [
    Route("POST /api/devices/links", own_link, internal=True, weight=1),
    Route("POST /api/guests/{guest}/link", guests_link, internal=True),
    Route("POST /api/seasons/{key}/link", seasons_link, internal=True),
    Route("GET /language/{code}", _choose_language),
]
ROUTES = [
    FunctionRoute(replace(route, function=_QUICKER.get(route.function, route.function)))
    for route in [*api.ROUTES, *companion.ROUTES, *pages.ROUTES, *seasons.ROUTES, *_OWN]
]
