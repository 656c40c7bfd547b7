"""The companion's pages and HTTP API. docs/server.md describes them."""

import secrets
from dataclasses import asdict

from powderhorn.api import Refusal
from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled, bundled
from powderhorn.app.companion import stored
from powderhorn.app.companion.requests import MOST_IN_UNIT, Asking, NewTally, Taking
from powderhorn.app.companion.stored import Kept
from powderhorn.app.companion.view import view_of
from powderhorn.app.companion.walks import walk_through
from powderhorn.app.errors import RequestError, refused
from powderhorn.app.limits import check_new_game
from powderhorn.app.requests import AtRevision
from powderhorn.app.results import time_text
from powderhorn.companion.cup import DieWanted
from powderhorn.companion.steps import OutOfOrder, take
from powderhorn.companion.tally import muster
from powderhorn.companion.turns import begin_turn
from powderhorn.formats.record.codec import Json
from powderhorn.formats.rulebook.tables import OPTION_CHOICES, bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.model.dice import Dice
from powderhorn.server.routing import FunctionRoute
from powderhorn.server.templates import manual_page, render
from powderhorn.wording.agreements import OPTIONS, choice_name
from powderhorn.wording.companion import wanted_line
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of, term, text_of

_OPTIONS = ("one_use", "grenade_fuse", "grenade_blast", "building_damage")  # the rest bear only on a map


def new_dice() -> Dice:
    return Dice(secrets.token_bytes(16))


def start_page(caller: Caller) -> str:
    games = stored.tallies_of(caller.app.store, caller.player)
    for game in games:
        game["when"] = time_text(game["updated"])
    battles = [
        {"id": key, "name": text_of(battle, "name"), "sides": [name_of(battle, side.id) for side in battle.sides]}
        for key, battle in all_bundled().items()
    ]
    return render("companion/start", title=_("Companion"), games=games, battles=battles)


def page(key: str, caller: Caller) -> str:
    return render(
        "companion/page",
        key=key,
        title=text_of(Kept(caller.app.store, key, caller.player).scenario, "name") or _("Companion"),
    )


def rules(key: str, caller: Caller) -> str:
    return manual_page(tables_of(Kept(caller.app.store, key, caller.player).scenario))


def words() -> Json:
    """What a typed force may be made of."""
    tables = bundled_tables()
    kinds = {
        "profiles": "profile",
        "troop_types": "card",
        "weapons": "weapon",
        "materials": "material",
        "guns": "weapon",
    }
    named = {table: {key: term(kind, key) for key in tables[table]} for table, kind in kinds.items()}
    usual = {
        key: {"weapons": row["weapons"], "type": row["type"], "officer": "officer" in row["traits"]}
        for key, row in tables["profiles"].items()
    }
    options = {
        key: [_(OPTIONS[key][0]), {word: choice_name(key, word) for word in OPTION_CHOICES[key]}] for key in _OPTIONS
    }
    return {**named, "usual": usual, "options": options, "turns": tables["deck"]["turns"], "most": MOST_IN_UNIT}


def start(form: NewTally, caller: Caller) -> Json:
    tally = muster(form.typed() if form.scenario is None else bundled(form.scenario), new_dice())
    check_new_game(caller, tally.state.scenario)
    begin_turn(tally)
    return {"id": stored.create(caller.app.store, caller.player, tally)}


def show(key: str, caller: Caller) -> Json:
    return view_of(Kept(caller.app.store, key, caller.player))


def delete(key: str, caller: Caller) -> None:
    Kept(caller.app.store, key, caller.player).delete()


def walk(key: str, form: Asking, caller: Caller) -> Json:
    return walk_through(Kept(caller.app.store, key, caller.player, form.revision).tally(), form.step)


def take_step(key: str, form: Taking, caller: Caller) -> Json:
    kept = Kept(caller.app.store, key, caller.player, form.revision)
    tally = kept.tally(form.dice)
    try:
        take(tally, form.step.step())
    except DieWanted as wanted:
        return {"wanted": asdict(wanted_line(kept.scenario, wanted))}
    except Refusal as refusal:
        raise refused(refusal, kept.scenario) from None
    except OutOfOrder:
        raise RequestError("refused", _("Something else is due first. Settle it, or skip it.")) from None
    kept.add(tally)
    return show(key, caller)


def undo(key: str, form: AtRevision, caller: Caller) -> Json:
    Kept(caller.app.store, key, caller.player, form.revision).undo()
    return show(key, caller)


ROUTES = [
    FunctionRoute("GET /companion", start_page),
    FunctionRoute("GET /companion/{key}", page),
    FunctionRoute("GET /companion/{key}/rules", rules),
    FunctionRoute("GET /api/companion", words, internal=True),
    FunctionRoute("POST /api/companion", start, internal=True, creates=True, weight=1),
    FunctionRoute("GET /api/companion/{key}", show, internal=True),
    FunctionRoute("DELETE /api/companion/{key}", delete, internal=True),
    FunctionRoute("POST /api/companion/{key}/walk", walk, internal=True),
    FunctionRoute("POST /api/companion/{key}/steps", take_step, internal=True),
    FunctionRoute("POST /api/companion/{key}/undo", undo, internal=True),
]
