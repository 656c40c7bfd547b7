"""Puts the server together, and turns each kind of error into a plain answer."""

import sqlite3
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import WebSocketRoute

from powderhorn import __version__
from powderhorn.api import FileError, InputError
from powderhorn.app.application import Application
from powderhorn.app.errors import Reason, RequestError
from powderhorn.app.storage.store import Store
from powderhorn.server import companion, pages, routes
from powderhorn.server.assets import Assets
from powderhorn.server.guards import Guards
from powderhorn.server.idempotency import FirstAnswers
from powderhorn.server.limits import MOST_THREADS, RateLimit
from powderhorn.server.live import live
from powderhorn.server.templates import WEB, render
from powderhorn.server.threads import BotThreads, ThreadedBackground
from powderhorn.wording.language import _
from powderhorn.wording.refusals import unknown_text

_STATUSES: dict[Reason, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "conflict": 409,
    "damaged": 410,
    "too_large": 413,
    "refused": 422,
    "full": 429,
}


def create_app(folder: Path, host: str = "127.0.0.1", public_url: str | None = None) -> FastAPI:
    """`public_url` is where a reverse proxy offers it."""
    store = Store(folder)
    background = ThreadedBackground(store)
    application = Application(store, background)
    bots = BotThreads(application.matches, background.closing)
    application.matches.on_bots_move = bots.prompt

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = MOST_THREADS
        for key in application.matches.awaiting_bots():
            bots.prompt(key)
        application.runs.resume()
        yield
        for close in (application.runs.suspend, bots.close, background.close, store.close):
            await run_in_threadpool(close)

    app = FastAPI(title="Powderhorn", version=__version__, docs_url=None, redoc_url=None, lifespan=lifespan)
    app.routes.extend([*routes.ROUTES, *companion.ROUTES, *pages.ROUTES, WebSocketRoute("/api/games/{key}/live", live)])
    app.mount("/static", Assets(WEB))
    app.state.application = application
    app.state.background = background
    app.state.address = public_url  # where others reach it, for the links to seats
    app.state.heavy_requests = RateLimit(60.0, 1.0)
    app.state.first_answers = FirstAnswers()
    app.state.connected = Counter()
    app.add_middleware(Guards, host=host, public_url=public_url, application=application)
    for error in (RequestError, InputError, FileError, RequestValidationError, HTTPException, sqlite3.Error):
        app.add_exception_handler(error, _answer)
    app.add_exception_handler(ClientDisconnect, _answer)  # an upload that breaks off is worth no traceback
    return app


def _status_and_message(error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestError):
        return _STATUSES[error.reason], str(error)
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
    return HTMLResponse(render("shared/layout/error", title="Powderhorn", message=message), status)
