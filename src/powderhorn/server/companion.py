"""The companion's pages and HTTP API. docs/server.md describes them."""

import secrets
from dataclasses import asdict

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from powderhorn.api import Refusal
from powderhorn.app.battles import all_bundled, bundled
from powderhorn.app.companion import stored
from powderhorn.app.companion.requests import MOST_IN_UNIT, Asking, NewTally, Taking
from powderhorn.app.companion.stored import Kept
from powderhorn.app.companion.view import view_of
from powderhorn.app.companion.walks import walk_through
from powderhorn.app.errors import RequestError, refused
from powderhorn.app.requests import AtRevision
from powderhorn.companion.cup import DieWanted
from powderhorn.companion.steps import OutOfOrder, take
from powderhorn.companion.tally import muster
from powderhorn.companion.turns import begin_turn
from powderhorn.formats.record.codec import Json
from powderhorn.formats.rulebook.tables import OPTION_CHOICES, bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.model.dice import Dice
from powderhorn.server.dependencies import AllMatches, OwnQuota, Player
from powderhorn.server.pages import manual_page, render, time_text
from powderhorn.wording.agreements import OPTIONS, choice_name
from powderhorn.wording.companion import wanted_line
from powderhorn.wording.language import _
from powderhorn.wording.terms import name_of, term, text_of

router = APIRouter()

_OPTIONS = ("one_use", "grenade_fuse", "grenade_blast", "building_damage")  # the rest bear only on a map


def new_dice() -> Dice:
    return Dice(secrets.token_bytes(16))


@router.get("/companion", include_in_schema=False)
def start_page(matches: AllMatches, player: Player) -> HTMLResponse:
    games = stored.tallies_of(matches.store, player)
    for game in games:
        game["when"] = time_text(game["updated"])
    battles = [
        {"id": key, "name": text_of(battle, "name"), "sides": [name_of(battle, side.id) for side in battle.sides]}
        for key, battle in all_bundled().items()
    ]
    return render("companion/start", title=_("Companion"), games=games, battles=battles)


@router.get("/companion/{key}", include_in_schema=False)
def page(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    return render(
        "companion/page", key=key, title=text_of(Kept(matches.store, key, player).scenario, "name") or _("Companion")
    )


@router.get("/companion/{key}/rules", include_in_schema=False)
def rules(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    return manual_page(tables_of(Kept(matches.store, key, player).scenario))


@router.get("/api/companion")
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


@router.post("/api/companion", status_code=201)
def start(form: NewTally, matches: AllMatches, player: Player, quota: OwnQuota) -> Json:
    tally = muster(form.typed() if form.scenario is None else bundled(form.scenario), new_dice())
    quota.check(tally.state.scenario)
    begin_turn(tally)
    return {"id": stored.create(matches.store, player, tally)}


@router.get("/api/companion/{key}")
def show(key: str, matches: AllMatches, player: Player) -> Json:
    return view_of(Kept(matches.store, key, player))


@router.delete("/api/companion/{key}", status_code=204)
def delete(key: str, matches: AllMatches, player: Player) -> None:
    Kept(matches.store, key, player).delete()


@router.post("/api/companion/{key}/walk")
def walk(key: str, form: Asking, matches: AllMatches, player: Player) -> Json:
    return walk_through(Kept(matches.store, key, player, form.revision).tally(), form.step)


@router.post("/api/companion/{key}/steps")
def take_step(key: str, form: Taking, matches: AllMatches, player: Player) -> Json:
    kept = Kept(matches.store, key, player, form.revision)
    tally = kept.tally(form.dice)
    try:
        take(tally, form.step.step())
    except DieWanted as wanted:
        return {"wanted": asdict(wanted_line(kept.scenario, wanted))}
    except Refusal as refusal:
        raise refused(refusal, kept.scenario) from None
    except OutOfOrder:
        raise RequestError(422, _("Something else is due first. Settle it, or skip it.")) from None
    kept.add(tally)
    return show(key, matches, player)


@router.post("/api/companion/{key}/undo")
def undo(key: str, form: AtRevision, matches: AllMatches, player: Player) -> Json:
    Kept(matches.store, key, player, form.revision).undo()
    return show(key, matches, player)
