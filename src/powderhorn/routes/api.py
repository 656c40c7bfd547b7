"""The HTTP API, which docs/server.md describes. Each route is a function of the application."""

from powderhorn.app import home, lessons, setups
from powderhorn.app.drafts import drafts, editor, files, links, photos, quick, rosters, sight_tool
from powderhorn.app.games import copies, listing, opponent, playing, proposals
from powderhorn.app.players import devices
from powderhorn.app.reference import examples
from powderhorn.app.seats import seating
from powderhorn.app.studies import mending, settings, studies
from powderhorn.routes import study_files
from powderhorn.routes.route import MOST_PHOTO_BYTES, Route, internal
from powderhorn.wording.language import catalogue, language


def messages() -> dict[str, str]:
    return catalogue(language())


public = Route
_SKETCHING = 0.125  # the weight of what is asked throughout a drag

ROUTES = [
    # These two are most of a busy server's requests, so they are matched first.
    public("POST /api/games/{key}/orders", playing.give_order),
    public("GET /api/games/{key}/changes", playing.changes),
    # Playing
    public("POST /api/games", playing.start, creates=True, weight=1),
    public("GET /api/games", listing.list_games),
    public("GET /api/games/{key}", playing.open_game),
    public("DELETE /api/games/{key}", seating.leave_or_delete),
    internal("POST /api/games/{key}/menu", playing.menu),
    internal("POST /api/games/{key}/plan", playing.plan),
    internal("POST /api/games/{key}/sight", playing.sight),
    public("POST /api/games/{key}/advice", opponent.advice),
    public("POST /api/games/{key}/replies", opponent.reply),
    public("POST /api/games/{key}/undo", playing.undo),
    internal("GET /api/games/{key}/moments", proposals.moments),
    public("POST /api/games/{key}/proposals", playing.propose),
    public("POST /api/games/{key}/answers", playing.answer_proposal),
    public("POST /api/games/{key}/rulings", playing.rule),
    internal("GET /api/messages", messages),
    internal("POST /api/lessons/{name}", lessons.start_lesson, creates=True, weight=1),
    # The home page's pictures
    internal("GET /api/lessons/{name}", lessons.lesson_table),
    internal("GET /api/games/{key}/picture", home.game_picture, weight=_SKETCHING),
    internal("GET /api/drafts/{key}/picture", home.draft_picture, weight=_SKETCHING),
    # Looking back
    internal("GET /api/games/{key}/replay", copies.replay, weight=1),
    public("POST /api/games/{key}/branches", copies.take_over, creates=True, weight=1),
    public("GET /api/games/{key}/record", copies.record, weight=1),
    public("POST /api/records", copies.import_record, creates=True, weight=1, most_bytes=copies.most_record_bytes),
    internal("GET /api/examples/{topic}/{number}", examples.watch),
    # Seats and players
    public("POST /api/seats", seating.take_by_link, hosted=True),
    public("GET /api/games/{key}/seats", seating.company),
    public("POST /api/games/{key}/seats/{number}", seating.sit_down),
    public("POST /api/games/{key}/seats/{number}/link", seating.new_link),
    public("POST /api/games/{key}/umpire", seating.add_umpire),
    internal("GET /api/games/{key}/links", seating.links),
    internal("POST /api/games/{key}/links", seating.keep_links),
    internal("POST /api/devices", devices.enter, hosted=True, weight=1),
    internal("DELETE /api/devices/owner", devices.stop_being_owner),
    internal("POST /api/guests/{guest}/claim", devices.claim),
    # Making battles
    internal("GET /api/scenarios/{name}", setups.bundled_table),
    internal("POST /api/setups", setups.set_up, weight=1),
    internal("POST /api/setups/quick", quick.make_battle, weight=1),
    public("GET /api/drafts", drafts.list_drafts),
    public("POST /api/drafts", drafts.new_draft, creates=True, weight=1),
    public("POST /api/drafts/files", files.open_file, creates=True, weight=1),
    internal("POST /api/drafts/links", links.read_link, weight=1),
    internal("GET /api/drafts/{key}/link", links.link_to, weight=1),
    public("GET /api/drafts/{key}", drafts.read_draft),
    public("PUT /api/drafts/{key}", drafts.save_draft),
    public("DELETE /api/drafts/{key}", drafts.delete_draft),
    public("GET /api/drafts/{key}/file", files.download, weight=1),
    internal("GET /api/drafts/{key}/photo", photos.read_photo, weight=1),
    internal("PUT /api/drafts/{key}/photo", photos.save_photo, weight=1, most_bytes=lambda _caller: MOST_PHOTO_BYTES),
    internal("DELETE /api/drafts/{key}/photo", photos.delete_photo, weight=1),
    internal("POST /api/editor/sketches", editor.sketch, weight=_SKETCHING),
    internal("POST /api/editor/buildings", editor.building, weight=_SKETCHING),
    internal("POST /api/editor/sights", sight_tool.sight, weight=_SKETCHING),
    internal("GET /api/forces/lists", rosters.offers),
    internal("POST /api/forces/roster", rosters.roster, weight=_SKETCHING),
    internal("POST /api/forces/enlist", rosters.enlist, weight=1),
    # The laboratory
    public("POST /api/lab/files", studies.open_file, owner=True),
    internal("POST /api/lab/settings", settings.offer_settings, owner=True),
    public("POST /api/lab/runs", studies.start, creates=True, owner=True),
    public("GET /api/lab/runs/{key}", studies.progress, owner=True),
    public("GET /api/lab/runs/{key}/scenario", studies.scenario_studied, owner=True),
    public("POST /api/lab/runs/{key}/stop", studies.stop, owner=True),
    internal("POST /api/lab/runs/{key}/battle", mending.mend, owner=True),
    public("GET /api/lab/runs/{key}/files/{name}", study_files.download, owner=True),
    public("POST /api/lab/runs/{key}/games/{place}", studies.watch, creates=True, owner=True),
]
