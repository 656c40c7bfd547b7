"""The HTTP API that the browser plays through. docs/server.md describes it."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from powderhorn.api import Refusal, orders, start_game
from powderhorn.bots.roster import make_bot
from powderhorn.files.codec import Json
from powderhorn.files.scenarios import normal_form, tables_of
from powderhorn.server.agreements import agreement_terms
from powderhorn.server.answers import after
from powderhorn.server.battles import bundled, opening_table, scenario_of
from powderhorn.server.depends import AllMatches, OwnQuota, Player
from powderhorn.server.direct import DirectRoute
from powderhorn.server.match import refereed
from powderhorn.server.matches import Matches
from powderhorn.server.menus import Menu, choice
from powderhorn.server.requests import AtRevision, GiveForm, MenuForm, NewGameForm, PlanForm, SetupForm, SightForm
from powderhorn.server.scene import scene_of
from powderhorn.server.seats import Seat, commanding, hashed, held_by, new_token, seats_for
from powderhorn.server.sight import after_move, field_of_view, sightings
from powderhorn.wording.language import _, catalogue, language

router = APIRouter(prefix="/api")
busy = APIRouter(prefix="/api", route_class=DirectRoute)


def _jobs_of(order: orders.Order) -> tuple[orders.Job, ...]:
    return order.jobs if isinstance(order, orders.Action) else ()


# These two are most of a busy server's requests. So they are matched first and have no dependencies, and what is
# sure to be quick is done on the event loop: to hand it to a thread would cost as much again.


@busy.post("/games/{key}/orders")
async def give_order(key: str, form: GiveForm, request: Request) -> Response:
    matches: Matches = request.app.state.matches
    player, order = request.state.player, form.order.order()
    if not any(isinstance(job, orders.Charge) for job in _jobs_of(order)):  # it searches for many paths
        with matches.at_hand(key, player, form.revision) as match:
            if match is not None:
                with refereed(match):
                    game = matches.played(match, player, form.revision, order, form.pause)
                return after(matches, match, player, await matches.revise_from_loop(match, game, player))

    def give() -> Response:
        with matches.seated(key, player) as match, refereed(match):
            game = matches.played(match, player, form.revision, order, form.pause)
            return after(matches, match, player, matches.revise(match, game, player))

    return await run_in_threadpool(give)


@busy.get("/games/{key}/changes")
async def changes(key: str, since: int, request: Request) -> Response:
    """The orders after revision `since`; or the whole `log`, if that is long ago or the game has gone back."""
    matches: Matches = request.app.state.matches
    player = request.state.player
    with matches.at_hand(key, player) as match:
        if match is not None and (entries := match.entries_since(since)) is not None:
            return after(matches, match, player, entries)

    def tell() -> Response:
        with matches.seated(key, player) as match:
            return after(matches, match, player, match.entries_since(since))

    return await run_in_threadpool(tell)


@router.get("/messages")
def messages() -> Json:
    return catalogue(language())


@router.get("/scenarios/{name}")
def table_of_scenario(name: str) -> Json:
    return opening_table(bundled(name))


@router.post("/setups")
def setup(form: SetupForm) -> Json:
    """Checks a scenario with whatever the players have agreed, and shows it."""
    scenario = scenario_of(form.scenario)
    tables = tables_of(scenario)
    return {
        **opening_table(scenario),
        "scenario": normal_form(scenario),
        "tables": tables,
        "terms": agreement_terms(scenario, tables),
    }


@router.post("/games", status_code=201)
def new_game(form: NewGameForm, matches: AllMatches, player: Player, quota: OwnQuota) -> Json:
    """With `links`, the answer has each seat's token. They are stored hashed, so it is the only one that has."""
    scenario = scenario_of(form.scenario)
    quota.check(scenario)
    seats = seats_for(scenario, form.players)
    if not form.links:
        return {"id": matches.create(start_game(scenario), held_by(seats, player), player)}
    seats += [Seat(len(seats), "spectator"), Seat(len(seats) + 1, "umpire")]
    tokens = {seat.number: new_token() for seat in seats if seat.bot is None}
    for number, token in tokens.items():
        seats[number].token = hashed(token)
    links = [{"seat": n, "role": seats[n].role, "side": seats[n].side, "token": token} for n, token in tokens.items()]
    return {"id": matches.create(start_game(scenario), seats, player), "links": links}


@router.get("/games/{key}")
def game(key: str, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match:
        matches.note_seen(match, player)
        return after(matches, match, player, None, scene=scene_of(match.game.scenario))


@router.delete("/games/{key}", status_code=204)
def delete_game(key: str, matches: AllMatches, player: Player) -> None:
    """Its host deletes it. Anyone else only gives up their seats."""
    matches.remove(key, player)


@router.post("/games/{key}/menu")
def menu(key: str, form: MenuForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, refereed(match):
        return Menu(match.view_at(player, form.revision), form).data()


@router.post("/games/{key}/plan")
def plan(key: str, form: PlanForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, refereed(match):
        return Menu(match.view_at(player, form.revision), form).plan(form)


@router.post("/games/{key}/advice")
def advice(key: str, form: AtRevision, matches: AllMatches, player: Player) -> Json:
    """What the computer would do in this seat."""
    with matches.seated(key, player) as match, refereed(match):
        view = match.view_at(player, form.revision)
        if view.awaited.side is None:
            raise Refusal("12.3", "game_over")
        if not any(player in match.seats[number].holders for number in match.ready()):
            raise Refusal("2.2", "other_side", side=view.awaited.side)
        if view.awaited.kind == "end_card":
            order: orders.Order = orders.EndCard()
        else:
            order = make_bot("scripted", f"{key}/{form.revision}").choose(commanding(view, match.units_of(player)))
        return choice(view, _("The computer's choice"), order)


@router.post("/games/{key}/replies")
async def reply(key: str, form: AtRevision, request: Request, matches: AllMatches, player: Player) -> Response:
    """The computer's next order, for as long as the game is `thinking`."""

    def think() -> Response:
        with request.app.state.opponent.replied(key, player, form.revision) as match:
            return after(matches, match, player, match.game.history[-1:])

    # asyncio's threads are not those of the other routes, so any number of waits leaves those free.
    return await asyncio.to_thread(think)


@router.post("/games/{key}/undo")
def undo(key: str, form: AtRevision, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match:
        matches.undo(match, player, form.revision)
        return after(matches, match, player, None)


@router.post("/games/{key}/sight")
def sight(key: str, form: SightForm, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match, refereed(match):
        view = match.view_at(player, form.revision)
        state, unit = view.state, view.state.unit(form.unit)
        if form.order is not None:
            order = form.order.order()
            if getattr(order, "unit", None) != unit.id:
                raise Refusal("2.2", "not_yours", unit=unit.id)
            facing = next((job.line for job in _jobs_of(order) if isinstance(job, orders.Move)), None)
            state, unit = after_move(state, unit, view.preview(order), facing)
        if not unit.figures:
            raise Refusal("4.1", "not_on_table", unit=unit.id)
        return {**sightings(state, unit), "field": field_of_view(state, unit) if form.field else None}
