"""The result sheets of stored games, on the map or in the companion."""

import json

from typing_extensions import TypedDict

from powderhorn.app.application import Application, Caller
from powderhorn.app.companion.stored import StoredTally
from powderhorn.app.results import PageData
from powderhorn.app.seats.seats import OWNER
from powderhorn.companion.tally import present
from powderhorn.season.sheets import ResultSheet, sheet_of, sheet_of_game
from powderhorn.wording.language import _, in_language
from powderhorn.wording.seasons import KIND_NAMES


class NamedSeason(TypedDict):
    id: str
    name: str
    kind: str
    kind_name: str
    status: str


def named(key: str, written: str) -> NamedSeason:
    """From its stored summary."""
    summary = json.loads(written)
    name, status = in_language(summary["name"]), in_language(summary["status"])
    kind = summary["kind"]
    return {"id": key, "name": name, "kind": kind, "kind_name": _(KIND_NAMES[kind]), "status": status}


def _of_tally(stored: StoredTally) -> ResultSheet | None:
    state = present(stored.tally()).state
    return sheet_of(state, state.verdict, stored.events()) if state.verdict else None


def finished_sheet(app: Application, game: str | None, tally: str | None) -> tuple[int, ResultSheet | None]:
    """Of one or the other, with its revision. There is no sheet until it is over."""
    if tally:
        stored = StoredTally(app.store, tally, OWNER)
        return stored.revision, _of_tally(stored)
    with app.matches.seated(game or "", None) as match:
        return match.revision, sheet_of_game(match.game) if match.game.verdict else None


def _page(sheet: ResultSheet | None, back: str, season: NamedSeason | None) -> PageData:
    return {
        "sheet": sheet,
        "title": in_language(sheet.battle) if sheet else _("Result sheet"),
        "back": back,
        "season": season,
    }


def season_of(caller: Caller, key: str) -> NamedSeason | None:
    """The one that a game or a tally belongs to, if the caller is in it."""
    query = """SELECT id, summary FROM seasons JOIN season_games ON season = id WHERE :key IN (game, tally)
        AND (:player IN (player, :owner) OR id IN (SELECT season FROM season_members WHERE player = :player))"""
    rows = caller.app.store.sql(query, {"key": key, "player": caller.player, "owner": OWNER})
    return named(*rows[0]) if rows else None


def game_sheet_page(caller: Caller, key: str) -> PageData:
    with caller.at(key) as me:
        sheet = sheet_of_game(me.match.game) if me.match.game.verdict else None
    return _page(sheet, f"/games/{key}", season_of(caller, key))


def tally_sheet_page(caller: Caller, key: str) -> PageData:
    sheet = _of_tally(StoredTally(caller.app.store, key, caller.player))
    return _page(sheet, f"/companion/{key}", season_of(caller, key))
