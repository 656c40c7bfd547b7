"""The companion's pages and routes. docs/server.md describes them."""

from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled
from powderhorn.app.companion import playing
from powderhorn.app.companion.stored import tallies_of
from powderhorn.app.drafts.drafts import list_drafts
from powderhorn.app.seasons.results import season_of
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.routes.route import Route
from powderhorn.routes.templates import manual_page, render
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of, text_of


def _start_page(caller: Caller) -> str:
    battles = [
        {"id": key, "name": text_of(battle, "name"), "sides": [name_of(battle, side.id) for side in battle.sides]}
        for key, battle in all_bundled().items()
    ]
    own = {"games": tallies_of(caller.app.store, caller.player), "drafts": list_drafts(caller, "battle")}
    return render("companion/start", title=_("Companion"), battles=battles, **own)


def _page(key: str, caller: Caller) -> str:
    title = text_of(playing.own_tally(caller, key).scenario, "name")
    return render("companion/page", key=key, title=title or _("Companion"), season=season_of(caller, key))


def _rules(key: str, caller: Caller) -> str:
    return manual_page(tables_of(playing.own_tally(caller, key).scenario))


def _print(key: str, caller: Caller) -> str:
    return render("print/page", game=f"/companion/{key}", **playing.tally_printout(caller, key))


ROUTES = [
    Route("GET /companion", _start_page),
    Route("GET /companion/{key}", _page),
    Route("GET /companion/{key}/rules", _rules),
    Route("GET /companion/{key}/print", _print, weight=1),
    Route("GET /api/companion", playing.force_words, internal=True),
    Route("POST /api/companion", playing.start_tally, internal=True, creates=True, weight=1),
    Route("POST /api/companion/files", playing.start_from_file, internal=True, creates=True, weight=1),
    Route("GET /api/companion/{key}", playing.show_tally, internal=True),
    Route("GET /api/companion/{key}/secrets", playing.show_secrets, internal=True),
    Route("DELETE /api/companion/{key}", playing.delete_tally, internal=True),
    Route("POST /api/companion/{key}/walk", playing.walk, internal=True),
    Route("POST /api/companion/{key}/steps", playing.take_step, internal=True),
    Route("POST /api/companion/{key}/undo", playing.undo_step, internal=True),
    Route("GET /api/companion/{key}/undone", playing.show_undone, internal=True),
    Route("POST /api/companion/{key}/redo", playing.redo_step, internal=True),
]
