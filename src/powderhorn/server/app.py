"""Puts the server together, and turns each kind of error into a plain answer."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute

from powderhorn import __version__
from powderhorn.app.application import Application
from powderhorn.app.storage.store import Store
from powderhorn.routes.templates import WEB
from powderhorn.server import routes
from powderhorn.server.assets import Assets
from powderhorn.server.failures import answer_failures
from powderhorn.server.guards import Guards
from powderhorn.server.idempotency import FirstAnswers
from powderhorn.server.limits import MOST_THREADS, RateLimit
from powderhorn.server.live import live
from powderhorn.server.threads import BotThreads, ThreadedBackground


def create_app(folder: Path, host: str = "127.0.0.1", public_url: str | None = None) -> FastAPI:
    """`public_url` is where a reverse proxy offers it."""
    store = Store(folder)
    background = ThreadedBackground(store)
    application = Application(store, background)
    bots = BotThreads(application.matches, background.closing)
    application.matches.on_bots_move = bots.prompt
    application.matches.on_pause = bots.prompt_after_pause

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
    app.routes.extend([*routes.ROUTES, WebSocketRoute("/api/games/{key}/live", live)])
    app.mount("/static", Assets(WEB))
    app.state.application = application
    app.state.background = background
    app.state.address = public_url  # where others reach it, for the links to seats
    app.state.heavy_requests = RateLimit(60.0, 1.0)
    app.state.first_answers = FirstAnswers()
    app.state.connected = Counter()
    app.add_middleware(Guards, host=host, public_url=public_url, application=application)
    answer_failures(app)
    return app
