"""Puts the server together, and turns each kind of error into a plain answer."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from anyio.to_thread import current_default_thread_limiter
from fastapi import Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from powderhorn import __version__
from powderhorn.api import FileError, InputError
from powderhorn.app.errors import Failure, RequestError
from powderhorn.app.games.matches import Matches
from powderhorn.app.limits import MOST_THREADS
from powderhorn.app.players import Players
from powderhorn.app.storage.store import Store
from powderhorn.app.studies.runs import Laboratory
from powderhorn.server import (
    companion,
    copies,
    game_routes,
    live,
    odds_page,
    pages,
    player_routes,
    replays,
    routes,
    seat_routes,
)
from powderhorn.server.assets import Assets
from powderhorn.server.dependencies import owner_only, whole_characters
from powderhorn.server.description import DescribedApp
from powderhorn.server.guards import Guards
from powderhorn.server.idempotency import Repeats
from powderhorn.server.lab import routes as lab
from powderhorn.server.opponent import Opponent
from powderhorn.server.printing import routes as printing
from powderhorn.server.workshop import editor, forces, photos, quick
from powderhorn.server.workshop import routes as drafts
from powderhorn.wording.language import _
from powderhorn.wording.refusals import unknown_text

# To name 4XX also keeps FastAPI from describing a 422 of its own, which is never sent.
_FAILURES: dict[int | str, dict[str, object]] = {
    "4XX": {"model": Failure, "description": "Refused. Nothing was done."},
    503: {"model": Failure, "description": "The database could not be written or read. Nothing was done."},
}


def create_app(folder: Path, host: str = "127.0.0.1", public_url: str | None = None) -> FastAPI:
    """`public_url` is where a reverse proxy offers it."""
    store = Store(folder)
    matches = Matches(store)
    players = Players(matches, folder)
    opponent = Opponent(matches)
    laboratory = Laboratory()

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = MOST_THREADS
        opponent.resume()
        yield
        await run_in_threadpool(opponent.close)
        await run_in_threadpool(laboratory.close)
        store.close()

    app = DescribedApp(
        title="Powderhorn",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses=_FAILURES,
        dependencies=[Depends(whole_characters)],
    )
    app.state.matches = matches
    app.state.players = players
    app.state.opponent = opponent
    app.state.address = public_url  # where others reach it, for the links to seats
    app.state.laboratory = laboratory
    app.add_middleware(Repeats)
    app.add_middleware(Guards, host=host, public_url=public_url, players=players)
    app.include_router(routes.busy)
    app.include_router(routes.router)
    app.include_router(game_routes.router)
    app.include_router(seat_routes.router)
    app.include_router(player_routes.router)
    app.include_router(live.router)
    app.include_router(copies.router)
    app.include_router(replays.router)
    app.include_router(odds_page.router)
    app.include_router(pages.router)
    app.include_router(printing.router)
    app.include_router(companion.router)
    for workshop in (editor, forces, quick, drafts, photos):
        app.include_router(workshop.router)
    app.include_router(lab.router, dependencies=[Depends(owner_only)])
    app.mount("/static", Assets(pages.WEB))
    for error in (RequestError, InputError, FileError, RequestValidationError, HTTPException, sqlite3.Error):
        app.add_exception_handler(error, _answer)
    app.add_exception_handler(ClientDisconnect, _answer)  # an upload that breaks off is worth no traceback
    return app


def _status_and_message(error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestError):
        return error.status, str(error)
    if isinstance(error, InputError):
        return 400, unknown_text(error)
    if isinstance(error, RequestValidationError):
        causes = [f"{'.'.join(map(str, e['loc']))}: {e['msg'].removeprefix('Value error, ')}" for e in error.errors()]
        return 400, _("The request is malformed. {causes}", causes="; ".join(causes[:5]))
    if isinstance(error, HTTPException):
        return error.status_code, _("There is no such page.") if error.status_code == 404 else error.detail
    if isinstance(error, sqlite3.Error):
        return 503, _("The game could not be saved or read, so nothing was done: {cause}.", cause=error)
    return 400, str(error)


async def _answer(request: Request, error: Exception) -> Response:
    status, message = _status_and_message(error)
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message, "rule": getattr(error, "rule", None)}, status)
    return pages.render("shared/error", status, title="Powderhorn", message=message)
