"""How much a visitor may keep. docs/hosting.md states these."""

from powderhorn.api import Scenario
from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.formats.force.files import Force
from powderhorn.wording.language import _

MOST_RECORD_BYTES = 64_000_000  # enough for their largest battle in record format 2
MOST_FIGURES = 500
MOST_PIECES = 300
MOST_DRAFT_LETTERS = 200_000
MOST_OWN_GAMES, MOST_GAMES = 200, 5_000  # of one visitor, and on the whole server
MOST_OWN_DRAFTS, MOST_DRAFTS = 100, 2_000
MOST_PHOTOS = 500  # on the whole server
MOST_OWN_SEASONS, MOST_SEASONS = 20, 200
MOST_SEASON_BYTES, MOST_VISITORS_SEASON_BYTES = 64_000_000, 8_000_000


def check_battle_size(caller: Caller, scenario: Scenario) -> None:
    figures, table = sum(spec.size for spec in scenario.units), scenario.table
    if caller.visitor and (figures > MOST_FIGURES or len(table.pieces) + len(table.buildings) > MOST_PIECES):
        text = _(
            "A visitor's battle can have at most {figures} figures and {pieces} pieces of terrain.",
            figures=MOST_FIGURES,
            pieces=MOST_PIECES,
        )
        raise RequestError("too_large", text)


def check_force_size(caller: Caller, force: Force) -> None:
    if caller.visitor and force.figures > MOST_FIGURES:
        raise RequestError("too_large", _("Too many figures: the limit is {count}.", count=MOST_FIGURES))


def check_new_game(caller: Caller, scenario: Scenario) -> None:
    """The companion's games count too."""
    check_battle_size(caller, scenario)
    starters = "SELECT host AS player FROM lobbies UNION ALL SELECT player FROM tallies"
    if _is_full(caller, f"({starters}) WHERE player = :player", MOST_OWN_GAMES):
        text = _("A visitor can keep at most {count} games. Delete one first.", count=MOST_OWN_GAMES)
        raise RequestError("full", text)
    if _is_full(caller, f"({starters})", MOST_GAMES):
        raise RequestError("full", _("This server keeps at most {count} games, and it is full.", count=MOST_GAMES))


def check_draft_size(caller: Caller, text: str) -> None:
    if caller.visitor and len(text) > MOST_DRAFT_LETTERS:
        size = MOST_DRAFT_LETTERS // 1000
        raise RequestError("too_large", _("A visitor's battle or force can take at most {size} KB.", size=size))


def check_new_draft(caller: Caller) -> None:
    if _is_full(caller, "drafts WHERE player = :player", MOST_OWN_DRAFTS):
        text = _("A visitor can keep at most {count} battles and forces. Delete one first.", count=MOST_OWN_DRAFTS)
        raise RequestError("full", text)
    if _is_full(caller, "drafts", MOST_DRAFTS):
        text = _("This server keeps at most {count} battles and forces, and it is full.", count=MOST_DRAFTS)
        raise RequestError("full", text)


def check_new_photo(caller: Caller) -> None:
    if _is_full(caller, "photos", MOST_PHOTOS):
        raise RequestError("full", _("This server keeps at most {count} photos, and it is full.", count=MOST_PHOTOS))


def check_new_season(caller: Caller) -> None:
    if _is_full(caller, "seasons WHERE player = :player", MOST_OWN_SEASONS):
        text = _(
            "A visitor can keep at most {count} tournaments and campaigns. Delete one first.", count=MOST_OWN_SEASONS
        )
        raise RequestError("full", text)
    if _is_full(caller, "seasons", MOST_SEASONS):
        text = _("This server keeps at most {count} tournaments and campaigns, and it is full.", count=MOST_SEASONS)
        raise RequestError("full", text)


def most_season_bytes(caller: Caller) -> int:
    return MOST_VISITORS_SEASON_BYTES if caller.visitor else MOST_SEASON_BYTES


def check_season_size(caller: Caller, text: str) -> None:
    if len(text.encode()) > (most := most_season_bytes(caller)):
        raise RequestError(
            "too_large", _("A tournament or a campaign can take at most {size} MB.", size=most // 1_000_000)
        )


def _is_full(caller: Caller, rows: str, most: int) -> bool:
    query = f"SELECT count(*) FROM {rows}"
    return caller.visitor and caller.app.store.sql(query, {"player": caller.player})[0][0] >= most
