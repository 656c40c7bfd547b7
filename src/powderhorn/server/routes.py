"""The HTTP API that the browser plays through. docs/server.md describes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from powderhorn.api import InputError, Refusal, Scenario, View, bundled_scenarios, load_scenario, make_bot
from powderhorn.files.codec import Json
from powderhorn.files.records import encode_entry, encode_setup, record_text
from powderhorn.files.scenarios import BUNDLED, normal_form, tables_of
from powderhorn.rules.deployment import set_out
from powderhorn.server.agreements import agreement_terms
from powderhorn.server.frames import frame_of, log_of, step_of
from powderhorn.server.matches import Match, Matches, RequestError
from powderhorn.server.menus import Menu, choice
from powderhorn.server.requests import AtRevision, GiveForm, MenuForm, NewGameForm, PlanForm, SetupForm
from powderhorn.server.scene import scene_of
from powderhorn.server.store import Seat
from powderhorn.wording.language import _, catalogue, language
from powderhorn.wording.refusals import cause_of, unknown_text

router = APIRouter(prefix="/api")


def _player(request: Request) -> str:
    player: str = request.state.player
    return player


def _matches(request: Request) -> Matches:
    matches: Matches = request.app.state.matches
    return matches


Player = Annotated[str, Depends(_player)]
AllMatches = Annotated[Matches, Depends(_matches)]


@cache
def bundled(name: str) -> Scenario:
    """By id alone: a request never names a file."""
    if name not in bundled_scenarios():
        raise RequestError(404, unknown_text(InputError("scenario", name[:80], bundled_scenarios())))
    return load_scenario(BUNDLED / f"{name}.yaml")


def _scenario(form: SetupForm) -> Scenario:
    return bundled(form.scenario) if isinstance(form.scenario, str) else load_scenario(form.scenario)


@contextmanager
def _refereed(match: Match) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise RequestError(422, cause_of(refusal, match.game.scenario), refusal.rule) from None


def _now(match: Match, player: str) -> Json:
    return {"revision": match.revision, "frame": frame_of(match.game.view(match.side_for(player)))}


@router.get("/messages")
def messages() -> Json:
    return catalogue(language())


@router.get("/scenarios/{name}")
def table_of_scenario(name: str) -> Json:
    scenario = bundled(name)
    return {"scene": scene_of(scenario), "frame": frame_of(View(set_out(scenario), -1, {}))}


@router.post("/setups")
def setup(form: SetupForm) -> Json:
    """Checks a scenario with whatever the players have agreed, and shows it."""
    scenario = _scenario(form)
    tables = tables_of(scenario)
    return {
        "scene": scene_of(scenario),
        "frame": frame_of(View(set_out(scenario), -1, {})),
        "scenario": normal_form(scenario),
        "tables": tables,
        "terms": agreement_terms(scenario, tables),
    }


@router.post("/games", status_code=201)
def new_game(form: NewGameForm, matches: AllMatches, player: Player) -> Json:
    scenario = _scenario(form)
    sides = [side.id for side in scenario.sides]
    if sorted(form.players) != sorted(sides) or "human" not in form.players.values():
        raise RequestError(
            400, _("Name a player for each side ({sides}), at least one of them human.", sides=", ".join(sides))
        )
    seats = [Seat(s, None, player) if form.players[s] == "human" else Seat(s, form.players[s], None) for s in sides]
    return {"id": matches.create(scenario, seats)}


@router.get("/games/{key}")
def game(key: str, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match:
        scenario = match.game.scenario
        log = log_of(match.game.history, scenario)
        return {"scene": scene_of(scenario), "seats": match.sides_of(player), "log": log, **_now(match, player)}


@router.delete("/games/{key}", status_code=204)
def delete_game(key: str, matches: AllMatches, player: Player) -> None:
    with matches.seated(key, player):
        matches.store.delete(key)


@router.post("/games/{key}/menu")
def menu(key: str, form: MenuForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, _refereed(match):
        return Menu(match.view_at(player, form.revision), form).data()


@router.post("/games/{key}/plan")
def plan(key: str, form: PlanForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, _refereed(match):
        return Menu(match.view_at(player, form.revision), form).plan(form)


@router.post("/games/{key}/advice")
def advice(key: str, form: AtRevision, matches: AllMatches, player: Player) -> Json:
    """What the computer would do in this seat."""
    with matches.seated(key, player) as match, _refereed(match):
        view = match.view_at(player, form.revision)
        if view.awaited.side is None:
            raise Refusal("12.3", "game_over")
        return choice(view, _("The computer's choice"), make_bot("scripted", f"{key}/{form.revision}").choose(view))


@router.post("/games/{key}/orders")
def give_order(key: str, form: GiveForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, _refereed(match):
        entries = matches.give(match, player, form.revision, form.order.order())
        return {"steps": [step_of(entry) for entry in entries], **_now(match, player)}


@router.get("/games/{key}/record")
def record(key: str, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match:
        if match.game.verdict is None:
            raise RequestError(
                409, _("The record holds the dice and the secrets, so it is given once the game is over.")
            )
        text = record_text(encode_setup(match.game), [encode_entry(entry) for entry in match.game.history])
    saving = {"Content-Disposition": f'attachment; filename="powderhorn-{key}.json"'}
    return Response(text, media_type="application/json", headers=saving)
