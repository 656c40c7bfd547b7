"""The pages and routes that tournaments and campaigns share. docs/server.md describes them."""

from collections.abc import Callable

from powderhorn.app.application import Caller
from powderhorn.app.limits import most_season_bytes
from powderhorn.app.seasons import fixtures, keeping, results, typed_results
from powderhorn.routes import campaigns, tournaments
from powderhorn.routes.route import GuestsAddress, Route, internal
from powderhorn.routes.templates import render
from powderhorn.wording.language import _

_PAGES: dict[str, Callable[[Caller, str, str], str]] = {
    "tournament": tournaments.season_page,
    "campaign": campaigns.season_page,
}


def _join_page() -> str:
    return render("shared/layout/join", title=_("Joining"))


def _season_page(caller: Caller, address: GuestsAddress, key: str) -> str:
    return _PAGES[keeping.kind_of_season(caller, key)](caller, key, address)


def _result_page(caller: Caller, key: str, name: str) -> str:
    return render("seasons/result", **typed_results.result_page(caller, key, name))


def _print(caller: Caller, key: str, name: str) -> str:
    return render("print/page", **fixtures.fixture_printout(caller, key, name))


def _game_sheet(caller: Caller, key: str) -> str:
    return render("seasons/result", **results.game_sheet_page(caller, key))


def _tally_sheet(caller: Caller, key: str) -> str:
    return render("seasons/result", **results.tally_sheet_page(caller, key))


ROUTES = [
    Route("GET /games/{key}/result", _game_sheet, weight=1),
    Route("GET /companion/{key}/result", _tally_sheet, weight=1),
    Route("GET /invitation", _join_page, hosted=True),
    Route("GET /seasons/{key}", _season_page),
    Route("GET /seasons/{key}/results/{name}", _result_page, weight=1),
    Route("GET /seasons/{key}/print/{name}", _print, weight=1),
    internal("POST /api/seasons/links", keeping.follow_link, hosted=True),
    internal("POST /api/seasons/files", keeping.open_file, creates=True, weight=1, most_bytes=most_season_bytes),
    internal("GET /api/seasons/{key}", keeping.revision),
    internal("DELETE /api/seasons/{key}", keeping.leave_or_delete),
    internal("GET /api/seasons/{key}/file", keeping.download, weight=1),
    internal("POST /api/seasons/{key}/games/{name}", fixtures.play, weight=1),
    internal("DELETE /api/seasons/{key}/games/{name}", fixtures.set_aside),
    internal("POST /api/seasons/{key}/results/{name}", typed_results.type_result, creates=True, weight=1),
    *tournaments.ROUTES,
    *campaigns.ROUTES,
]
