"""The routes as the site has them: without those for a second machine, and with its own for what the browser keeps."""

from dataclasses import replace
from typing import NewType

from powderhorn.app.application import Caller
from powderhorn.app.errors import needs_server
from powderhorn.app.games import playing
from powderhorn.app.requests import NewGameForm
from powderhorn.app.results import Download
from powderhorn.routes import api, companion, pages, seasons
from powderhorn.routes.route import Redirect, Route
from powderhorn.routes.templates import render
from powderhorn.site.folder import BrowsersFolder
from powderhorn.site.laboratory import take_news
from powderhorn.wording.language import _, languages

Referrer = NewType("Referrer", str)  # the path of the page that asks, within the site
MOST_BACKUP_BYTES = 300_000_000


def _server_page() -> str:
    return render("site/server", title=_("This needs a server"))


def _refuse_without_server() -> None:
    raise needs_server()


def _start_game(caller: Caller, form: NewGameForm) -> playing.StartedGame:
    if form.links:
        _refuse_without_server()
    return playing.start(caller, form)


def _choose_language(folder: BrowsersFolder, referrer: Referrer, code: str) -> Redirect:
    if code in languages():
        folder.choose_language(code)
    return Redirect(referrer)


def _storage_page(folder: BrowsersFolder) -> str:
    earlier = [file.name for file in folder.earlier_files()]
    return render("site/storage", title=_("What this browser keeps"), earlier=earlier)


def _backup(folder: BrowsersFolder) -> Download:
    return folder.backup()


def _restore(folder: BrowsersFolder, file: bytes, name: str = "") -> None:
    folder.restore(file, name)


def _download_earlier(folder: BrowsersFolder, name: str) -> Download:
    return Download(name, folder.earlier_file(name).read_bytes())


def _delete_earlier(folder: BrowsersFolder, name: str) -> None:
    folder.earlier_file(name).unlink()


def _in_site(route: Route) -> Route:
    if route.hosted:
        return Route(route.address, _refuse_without_server if "/api/" in route.address else _server_page)
    return replace(route, function=_start_game) if route.function is playing.start else route


ROUTES = [
    *map(_in_site, [*api.ROUTES, *companion.ROUTES, *pages.ROUTES, *seasons.ROUTES]),
    Route("GET /language/{code}", _choose_language),
    Route("GET /server", _server_page),
    Route("GET /storage", _storage_page),
    Route("GET /api/backup", _backup),
    Route("POST /api/backup", _restore, most_bytes=lambda _caller: MOST_BACKUP_BYTES),
    Route("GET /api/backup/{name}", _download_earlier),
    Route("DELETE /api/backup/{name}", _delete_earlier),
    Route("POST /api/lab/runs/{key}/news", take_news, most_bytes=lambda _caller: MOST_BACKUP_BYTES),
]
