"""Starting and opening a game, and all that is done at its table."""

from typing import NotRequired

from typing_extensions import TypedDict

from powderhorn.api import Game, Refusal, orders, start_game
from powderhorn.app.application import Caller
from powderhorn.app.battles import scenario_of
from powderhorn.app.display.models import Sightings
from powderhorn.app.display.scene import scene_of
from powderhorn.app.display.sight import after_move, sightings
from powderhorn.app.errors import RequestError
from powderhorn.app.games import proposals
from powderhorn.app.games.answers import OpenedGame, ShownGame, game_shown
from powderhorn.app.games.drags import DragPlanner
from powderhorn.app.games.match import TO_A_UNIT
from powderhorn.app.games.menus import Menu, UnitMenu
from powderhorn.app.games.offers import Offer
from powderhorn.app.games.viewpoint import Viewpoint
from powderhorn.app.limits import check_new_game
from powderhorn.app.requests import (
    AnswerForm,
    AtRevision,
    GiveForm,
    MenuForm,
    NewGameForm,
    PlanForm,
    ProposalForm,
    RulingForm,
    SightForm,
)
from powderhorn.app.seats.seats import Role, Seat, held_by, seats_for
from powderhorn.referee.checks import addressed
from powderhorn.wording.language import _


class SeatLink(TypedDict):
    seat: int
    role: Role
    side: str | None
    token: str


class StartedGame(TypedDict):
    id: str
    links: NotRequired[list[SeatLink]]


def start(caller: Caller, form: NewGameForm) -> StartedGame:
    """With `links`, the answer has each seat's token."""
    scenario, matches, player = scenario_of(form.scenario), caller.app.matches, caller.player
    check_new_game(caller, scenario)
    seats = seats_for(scenario, form.players)
    if not form.links:
        if form.umpire:
            raise RequestError("invalid", _("Only a game by links can have an umpire."))
        return {"id": matches.create(start_game(scenario), held_by(seats, player), player)}
    seats.append(Seat(len(seats), "spectator"))
    if form.umpire:
        seats.append(Seat(len(seats), "umpire"))
    seats = [seat if seat.bot else seat.with_new_link() for seat in seats]
    links = [SeatLink(seat=s.number, role=s.role, side=s.side, token=s.link) for s in seats if s.link]
    return {"id": matches.create(start_game(scenario), seats, player), "links": links}


def open_game(caller: Caller, key: str) -> OpenedGame:
    with caller.at(key) as me:
        me.matches.note_seen(me.match, me.player)
        return {**game_shown(me), "scene": scene_of(me.scenario)}


def changes(caller: Caller, key: str, since: int) -> ShownGame:
    """The orders after revision `since`; or the whole `log`, if that is long ago or the game has gone back."""
    with caller.at(key) as me:
        return game_shown(me, since)


def give_order(caller: Caller, key: str, form: GiveForm) -> ShownGame:
    with caller.at(key) as me:
        me.matches.revise(me.match, played(me, form.revision, form.order.order(), form.pause), me.player)
        return game_shown(me, form.revision)


def played(me: Viewpoint, revision: int, order: orders.Order, pause: bool) -> Game:
    """A copy of the game after the order."""
    given, game = _orders_for(me, revision, order), me.match.game.copy()
    game.apply(given[0], pause)
    for wait in given[1:]:
        if game.state.card is me.match.game.state.card and game.view(me.side).allows(wait):
            game.apply(wait)  # unless a grenade has changed things meanwhile
    return game


def _orders_for(me: Viewpoint, revision: int, order: orders.Order) -> list[orders.Order]:
    """What a seat's order comes to. To end a card that other commands share is only to let its own units wait."""
    me.match.check_revision(revision)
    if not me.sides:
        raise RequestError("forbidden", _("Only a player can give orders."))
    game = me.match.game
    if isinstance(order, TO_A_UNIT) and game.scenario.sides[game.state.unit(order.unit).spec.side].id == me.side:
        _check_command(me, order.unit)
        return [order]  # the referee checks it, and to do so twice is half the cost of a charge
    view = me.view_at(revision)
    view.check(order)
    own = me.units_to_order()
    if not isinstance(order, orders.EndCard) or len(own) == len(view.awaited.units):
        return [order]
    if not own:
        raise _not_yet(me)
    return [orders.Action(unit) for unit in own for _action in range(view.state.unit(unit).actions)]


def _check_command(me: Viewpoint, unit: str) -> None:
    """That no other command of its own side has this unit, or is to act first. The referee checks the rest."""
    match, game = me.match, me.match.game
    shown = addressed(game.state, game.secrets, unit)
    seat = match.commander_of(shown.spec)
    if me.player not in seat.holders:
        raise RequestError("forbidden", _("This unit is in another command: {command}.", command=match.name_of(seat)))
    if shown.id in game.awaited.units and seat.number not in match.ready():
        raise _not_yet(me)


def _not_yet(me: Viewpoint) -> RequestError:
    names = ", ".join(me.match.name_of(me.match.seats[number]) for number in me.match.ready())
    return RequestError("refused", _("Another command is to act first: {command}.", command=names), "2.2")


def undo(caller: Caller, key: str, form: AtRevision) -> ShownGame:
    with caller.at(key) as me:
        me.match.check_revision(form.revision)
        if why := me.why_no_undo():
            raise RequestError("refused", why)
        me.matches.revise(me.match, me.match.game.back_to(me.match.game.history[-2]), me.player)
        return game_shown(me)


def rule(caller: Caller, key: str, form: RulingForm) -> ShownGame:
    with caller.at(key) as me:
        if not me.is_umpire:
            raise RequestError("forbidden", _("Only the umpire can do that."))
        me.match.check_revision(form.revision)
        game = me.match.game.copy()
        game.rule(form.ruling())
        me.matches.revise(me.match, game, me.player)
        return game_shown(me, form.revision)


def propose(caller: Caller, key: str, form: ProposalForm) -> ShownGame:
    """It takes effect at once if nobody else has a say."""
    with caller.at(key) as me:
        proposals.propose(me, form)
        return game_shown(me, form.revision)


def answer_proposal(caller: Caller, key: str, form: AnswerForm) -> ShownGame:
    with caller.at(key) as me:
        proposals.answer(me, form)
        return game_shown(me, form.revision)


def menu(caller: Caller, key: str, form: MenuForm) -> UnitMenu:
    with caller.at(key) as me:
        return Menu(me.view_at(form.revision), form).data()


def plan(caller: Caller, key: str, form: PlanForm) -> Offer:
    with caller.at(key) as me:
        planner = DragPlanner(me.view_at(form.revision), form)
        _check_command(me, form.unit)
        return planner.plan(form)


def sight(caller: Caller, key: str, form: SightForm) -> Sightings:
    with caller.at(key) as me:
        view = me.view_at(form.revision)
        state, unit = view.state, view.state.unit(form.unit)
        if form.order is not None:
            order = form.order.order()
            if getattr(order, "unit", None) != unit.id:
                raise Refusal("2.2", "not_yours", unit=unit.id)
            facing = next((job.line for job in getattr(order, "jobs", ()) if isinstance(job, orders.Move)), None)
            state, unit = after_move(state, unit, view.preview(order), facing)
        if not unit.figures:
            raise Refusal("4.1", "not_on_table", unit=unit.id)
        return sightings(state, unit, form.field)
