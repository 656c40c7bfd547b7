"""What the home page lists, and its pictures of tables."""

from collections.abc import Sequence
from contextlib import suppress

from powderhorn.api import FileError, Scenario
from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled, opening_table
from powderhorn.app.display.frames import frame_of
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.display.scene import scene_of
from powderhorn.app.drafts.drafts import ListedDraft, list_drafts, own_draft
from powderhorn.app.drafts.sketch import sketch_of
from powderhorn.app.games.listing import ListedGame, others_games, own_games
from powderhorn.app.lessons import LESSONS, lesson
from powderhorn.app.limits import check_battle_size
from powderhorn.app.players.devices import try_owner_key
from powderhorn.app.results import PageData, time_text
from powderhorn.app.seasons.campaign_offers import campaign_cards
from powderhorn.app.seasons.campaign_pages import card_under_way
from powderhorn.app.seasons.keeping import list_seasons
from powderhorn.formats.force.files import load_force
from powderhorn.wording.language import _, inches, listed, ngettext
from powderhorn.wording.terms import text_of

_GAMES_AT_FIRST, _OTHERS = 50, 10
_DESCRIBED = 12  # of the latest drafts; each must be read
_SECONDS = 15  # that a player takes over one unit's card, or watches it


class DraftPicture(OpeningTable):
    facts: str


def _dated(things: Sequence[ListedGame | ListedDraft]) -> list[PageData]:
    return [{**thing, "when": time_text(thing["updated"])} for thing in things]


def _facts(scenario: Scenario) -> str:
    """Its size and length. The time is a guess: each unit has about two cards a turn."""
    troops = [spec for spec in scenario.units if not spec.marker]
    figures, minutes = sum(spec.size for spec in troops), 2 * len(troops) * scenario.turns * _SECONDS / 60
    table, rounded = scenario.table, max(5, 5 * round(minutes / 5))
    parts = [
        f"{inches(table.width)} × {inches(table.depth)}",
        ngettext("{n} figure", "{n} figures", figures),
        ngettext("{n} turn", "{n} turns", scenario.turns),
        _("about {minutes} min", minutes=rounded),
    ]
    return " · ".join(part.replace(" ", "\u00a0") for part in parts[: 4 if troops else 1])


def _card(name: str, scenario: Scenario) -> PageData:
    return {"id": name, "facts": _facts(scenario), **{key: text_of(scenario, key) for key in ("name", "summary")}}


def _force_summary(caller: Caller, key: str) -> PageData:
    with suppress(FileError):
        force = load_force(own_draft(caller, key).data)
        figures = ngettext("{n} figure", "{n} figures", force.figures)
        points = ngettext("{points} point", "{points} points", force.points, points=force.points)
        units = [f"{unit.name} ({unit.figures})" for unit in force.units]
        return {"summary": listed(units) if units else "", "facts": f"{figures} · {points}"}
    return {"facts": _("Unfinished")}


def _seasons(caller: Caller) -> PageData:
    """The latest campaign has a card while it goes on. One who has none is offered the bundled ones."""
    seasons = list_seasons(caller)
    latest = next((season["id"] for season in seasons if season["kind"] == "campaign"), None)
    under_way = card_under_way(caller, latest) if latest else None
    return {"seasons": seasons, "under_way": under_way, "campaigns": [] if latest else campaign_cards()}


def home(caller: Caller, key: str, every: bool) -> PageData:
    """The link that `serve` prints has the owner's `key`."""
    try_owner_key(caller, key)
    games, drafts = own_games(caller, None if every else _GAMES_AT_FIRST + 1), list_drafts(caller)
    more = not every and len(games) > _GAMES_AT_FIRST
    games, own = games[:-1] if more else games, _dated([draft for draft in drafts if draft["yours"]])
    for draft in own[:_DESCRIBED]:
        draft |= _force_summary(caller, str(draft["id"])) if draft["kind"] == "force" else {"pictured": True}
    return {
        "going": _dated([game for game in games if not game["over"]]),
        "finished": _dated([game for game in games if game["over"]]),
        "more": more,
        **_seasons(caller),
        "drafts": own,
        "others": _dated(others_games(caller, _OTHERS)) + _dated([d for d in drafts if not d["yours"]][:_OTHERS]),
        "battles": [_card(name, scenario) for name, scenario in all_bundled().items()],
        "lessons": [_card(name, lesson(name)) for name in LESSONS],
        "earlier": caller.guest if caller.owner and caller.app.players.has_things(caller.guest) else None,
        "owner": caller.owner,
        "wrong_key": bool(key) and not caller.owner,
    }


def game_picture(caller: Caller, key: str) -> OpeningTable:
    """As it stands, with no more than may stay on the player's screen. To see it is not to have read its news."""
    with caller.at(key) as me:
        view = me.on_screen(None)
        return {"scene": scene_of(view.state.scenario), "frame": frame_of(view)}


def draft_picture(caller: Caller, key: str) -> DraftPicture:
    made = sketch_of(own_draft(caller, key).data)
    check_battle_size(caller, made.scenario)
    return {**opening_table(made.scenario), "facts": _("Unfinished") if made.problems else _facts(made.scenario)}
