"""The HTTP API that the browser plays through. docs/server.md describes it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request

from powderhorn.api import (
    InputError,
    Refusal,
    Scenario,
    View,
    bundled_scenarios,
    load_scenario,
    orders,
    start_game,
)
from powderhorn.bots.roster import BOTS, make_bot
from powderhorn.files.codec import Json
from powderhorn.files.scenarios import BUNDLED, normal_form, tables_of
from powderhorn.rules.deployment import set_out
from powderhorn.server.agreements import agreement_terms
from powderhorn.server.frames import frame_of, log_of, news_of, step_of
from powderhorn.server.matches import Match, Matches, RequestError
from powderhorn.server.menus import Menu, choice
from powderhorn.server.requests import AtRevision, GiveForm, MenuForm, NewGameForm, PlanForm, SetupForm, SightForm
from powderhorn.server.scene import scene_of
from powderhorn.server.sight import after_move, field_of_view, sightings
from powderhorn.server.store import Seat
from powderhorn.wording.language import _, catalogue, language
from powderhorn.wording.refusals import cause_of, unknown_text


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.matches.thinkers.close()


router = APIRouter(prefix="/api", lifespan=_lifespan)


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
    return {
        "revision": match.revision,
        "frame": frame_of(match.game.view(match.side_for(player))),
        "thinking": match.bot_awaited() is not None,
        "canUndo": match.can_undo(player),
        "since": news_of(match.since_last_order(player), match.game.scenario),
    }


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


def seats_for(scenario: Scenario, players: dict[str, str], player: str) -> list[Seat]:
    sides = [side.id for side in scenario.sides]
    if sorted(players) != sorted(sides) or "human" not in players.values():
        message = _("Name a player for each side ({sides}), at least one of them human.", sides=", ".join(sides))
        raise RequestError(400, message)
    for name in players.values():
        if name not in ("human", *BOTS):  # bundled ones only: a request never names code to run
            raise InputError("bot", name[:80], list(BOTS))
    return [Seat(s, None, player) if players[s] == "human" else Seat(s, players[s], None) for s in sides]


@router.post("/games", status_code=201)
def new_game(form: NewGameForm, matches: AllMatches, player: Player) -> Json:
    scenario = _scenario(form)
    return {"id": matches.create(start_game(scenario), seats_for(scenario, form.players, player))}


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
        if match.bot_awaited() is not None:
            raise Refusal("2.2", "other_side", side=view.awaited.side)
        if view.awaited.kind == "end_card":
            return choice(view, _("The computer's choice"), orders.EndCard())
        return choice(view, _("The computer's choice"), make_bot("scripted", f"{key}/{form.revision}").choose(view))


@router.post("/games/{key}/orders")
def give_order(key: str, form: GiveForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, _refereed(match):
        entries = matches.give(match, player, form.revision, form.order.order(), form.pause)
        return {"steps": [step_of(entry) for entry in entries], **_now(match, player)}


@router.post("/games/{key}/replies")
async def reply(key: str, form: AtRevision, matches: AllMatches, player: Player) -> Json:
    """The computer's next order, for as long as the game is `thinking`."""

    def think() -> Json:
        with matches.replied(key, player, form.revision) as match:
            return {"steps": [step_of(match.game.history[-1])], **_now(match, player)}

    # asyncio's threads are not those of the other routes, so any number of waits leaves those free.
    return await asyncio.to_thread(think)


@router.post("/games/{key}/undo")
def undo(key: str, form: AtRevision, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match:
        matches.undo(match, player, form.revision)
        return {"log": log_of(match.game.history, match.game.scenario), **_now(match, player)}


@router.post("/games/{key}/sight")
def sight(key: str, form: SightForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, _refereed(match):
        view = match.view_at(player, form.revision)
        state, unit = view.state, view.state.unit(form.unit)
        if form.order is not None:
            order = form.order.order()
            if getattr(order, "unit", None) != unit.id:
                raise Refusal("2.2", "not_yours", unit=unit.id)
            facing = next((job.line for job in getattr(order, "jobs", ()) if isinstance(job, orders.Move)), None)
            state, unit = after_move(state, unit, view.preview(order), facing)
        if not unit.figures:
            raise Refusal("4.1", "not_on_table", unit=unit.id)
        return {**sightings(state, unit), "field": field_of_view(state, unit) if form.field else None}
