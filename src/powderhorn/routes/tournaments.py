"""A tournament's pages and routes. docs/server.md describes them."""

from powderhorn.app.application import Caller
from powderhorn.app.seasons import tournament_pages as pages
from powderhorn.app.seasons import tournaments
from powderhorn.routes.route import Route, internal
from powderhorn.routes.templates import render
from powderhorn.wording.language import _


def season_page(caller: Caller, key: str, address: str) -> str:
    return render("seasons/tournament/page", address=address, **pages.tournament_page(caller, key))


def _start_page(caller: Caller) -> str:
    return render("seasons/tournament/start", title=_("Run a tournament"), **pages.start_page(caller))


def _standings_page(caller: Caller, key: str) -> str:
    return render("seasons/tournament/standings", **pages.standings_page(caller, key))


def _force_page(caller: Caller, key: str, entrant: str) -> str:
    return render("seasons/tournament/force", **pages.force_page(caller, key, entrant))


ROUTES = [
    Route("GET /tournaments", _start_page),
    Route("GET /seasons/{key}/standings", _standings_page),
    Route("GET /seasons/{key}/forces/{entrant}", _force_page),
    internal("POST /api/tournaments", tournaments.start, creates=True, weight=1),
    internal("POST /api/tournaments/{key}/battles", tournaments.set_battles, weight=1),
    internal("POST /api/tournaments/{key}/rounds", tournaments.change_round, weight=1),
    internal("POST /api/tournaments/{key}/entrants", tournaments.enter, creates=True, weight=1),
    internal("POST /api/tournaments/{key}/entrants/{entrant}", tournaments.change_entrant),
    internal("POST /api/tournaments/{key}/entrants/{entrant}/force", tournaments.hand_in, weight=1),
    internal("POST /api/tournaments/{key}/entrants/{entrant}/file", tournaments.hand_in_file, weight=1),
    internal("POST /api/tournaments/{key}/absences/{name}", tournaments.mark_absent),
    internal("GET /api/tournaments/{key}/standings", pages.standings_file),
]
