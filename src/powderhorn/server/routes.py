"""The HTTP API that the browser plays through. docs/server.md describes it."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from powderhorn.api import Refusal, orders
from powderhorn.app.display.sight import after_move, field_of_view, sightings
from powderhorn.app.games.match import Match, refereed
from powderhorn.app.games.matches import Matches
from powderhorn.app.games.menus import Menu, choice
from powderhorn.app.requests import AtRevision, GiveForm, MenuForm, PlanForm, SightForm
from powderhorn.app.seats.seats import commanding
from powderhorn.bots.roster import make_bot
from powderhorn.formats.record.codec import Json
from powderhorn.referee.checks import addressed
from powderhorn.server.answers import after
from powderhorn.server.dependencies import AllMatches, Player
from powderhorn.server.direct import DirectRoute
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")
busy = APIRouter(prefix="/api", route_class=DirectRoute)
_STANDING = (orders.Shoot, orders.Reload, orders.Wait)
_FEW_BENDS = 40  # within a figure's move


def _jobs_of(order: orders.Order) -> tuple[orders.Job, ...]:
    return order.jobs if isinstance(order, orders.Action) else ()


def _is_quick(match: Match, order: orders.Order) -> bool:
    """A thread costs a fifth of an order. A search for paths is long only in a charge, or among many corners."""
    jobs = _jobs_of(order)
    if not match.has_few_barriers or any(isinstance(job, orders.Charge) for job in jobs):
        return False
    if not isinstance(order, orders.Action) or all(isinstance(job, _STANDING) for job in jobs):
        return True
    unit = addressed(match.game.state, match.game.disguises, order.unit)
    bends, move = match.game.state.table.slow_bends, unit.spec.profile.move
    return bool(unit.figures) and all(len(bends.near(f.place.at, f.place.at, move)) <= _FEW_BENDS for f in unit.figures)


# These two are most of a busy server's requests. So they are matched first and have no dependencies, and what is
# sure to be quick is done on the event loop. Any other order gets a thread.


@busy.post("/games/{key}/orders")
async def give_order(key: str, form: GiveForm, request: Request) -> Response:
    matches: Matches = request.app.state.matches
    player, order = request.state.player, form.order.order()
    with matches.at_hand(key, player, form.revision) as match:
        if match is not None:
            with refereed(match):
                play = partial(matches.played, match, player, form.revision, order, form.pause)
                game = play() if _is_quick(match, order) else await run_in_threadpool(play)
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
def reply(key: str, form: AtRevision, request: Request, matches: AllMatches, player: Player) -> Response:
    """The computer's next order, for as long as the game is `thinking`."""
    with request.app.state.opponent.replied(key, player, form.revision) as match:
        return after(matches, match, player, match.game.history[-1:])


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
