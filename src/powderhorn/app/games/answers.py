"""What one player is told of a game as it stands."""

from typing import NotRequired

from typing_extensions import TypedDict

from powderhorn.api import View, tell
from powderhorn.app.display.frames import frame_of, from_seat, log_of, recap_of, step_of
from powderhorn.app.display.goals import objectives_of
from powderhorn.app.display.models import Frame, Recap, Scene, SharedScreen, ShownStep
from powderhorn.app.display.places import places_of, zones_of
from powderhorn.app.games.proposals import ShownProposal, proposal_shown
from powderhorn.app.games.viewpoint import Viewpoint
from powderhorn.app.seats.seats import Role
from powderhorn.referee.game import Entry
from powderhorn.wording.company import opponent_name, seat_line
from powderhorn.wording.language import language
from powderhorn.wording.lines import Line


class ShownSeat(TypedDict):
    number: int
    role: Role
    side: str | None
    name: str
    bot: str | None
    holders: int
    present: int  # browsers that have the game open
    yours: bool
    awaited: bool


class ShownCompany(TypedDict):
    """Who sits where, and whose move it is."""

    linked: bool
    host: bool
    umpire: bool
    seats: list[ShownSeat]
    commanders: dict[str, int]
    logged: int  # lines in the seats' log
    proposal: ShownProposal | None


class ShownDice(TypedDict):
    commitment: str
    seed: str | None


class ShownGame(TypedDict):
    """The game now, with the `steps` that led here, or else its whole `log`."""

    steps: list[ShownStep]
    log: NotRequired[list[Line]]
    revision: int
    frame: Frame
    seats: list[str]  # the player's sides
    company: ShownCompany
    dice: ShownDice
    thinking: bool  # the computer's reply is to be asked for
    canUndo: bool
    whyNoUndo: str
    since: Recap  # the player's last order


class OpenedGame(ShownGame):
    scene: Scene


def company_shown(me: Viewpoint) -> ShownCompany:
    match, listening = me.match, {listener.player for listener in me.matches.listeners.of(me.match.id)}
    awaited = me.seen_among(list(match.ready()))
    present = me.seen_among([seat.number for seat in match.seats if seat.holders & listening])
    crowded = [seat.number for seat in match.seats if len(seat.holders & listening) > 1]
    told_apart = [number for number in crowded if me.seen_among([number]) == [number]]
    seats: list[ShownSeat] = [
        {
            "number": seat.number,
            "role": seat.role,
            "side": seat.side,
            "name": match.name_of(seat),
            "bot": seat.bot and opponent_name(seat.bot),
            "holders": len(seat.holders),
            "present": len(seat.holders & listening)
            if seat.number in told_apart
            else int(seat.number in present and bool(seat.holders)),
            "yours": me.player in seat.holders,
            "awaited": seat.number in awaited,
        }
        for seat in match.seats
    ]
    return {
        "linked": match.linked,
        "host": me.is_host,
        "umpire": me.is_umpire,
        "seats": seats,
        "commanders": me.commanders(),
        "logged": len(match.company.log),
        "proposal": proposal_shown(me),
    }


def _step(me: Viewpoint, entry: Entry) -> ShownStep:
    """Everyone at the table is about to ask for the same one, unless the scenario has secrets."""
    match = me.match
    if match.game.scenario.has_secrets:
        return step_of(entry, knows=me.on_screen(None).knows)
    if match.told is None or match.told[:2] != (entry, language()):
        follows = match.told is not None and match.told[0] is entry.before
        match.told = entry, language(), step_of(entry, match.told[2]["frame"] if match.told and follows else None)
    return match.told[2]


def _frame(me: Viewpoint) -> Frame:
    view = me.on_screen(me.side)
    if not me.match.game.scenario.has_secrets:
        return from_seat(_step(me, me.latest())["frame"], view, me.is_umpire)
    frame = frame_of(view, umpire=me.is_umpire)
    if me.shares_screen and view.state.verdict is None:
        frame["shared"] = _shared_screen(me, view)
    return frame


def _shared_screen(me: Viewpoint, own: View) -> SharedScreen:
    public, scenario = me.on_screen(None), own.state.scenario
    chooses = any(place.secret and place.chooser == own.side for place in scenario.places)
    return {
        "objectives": objectives_of(public),
        "places": places_of(public.state),
        "zones": zones_of(public.state),
        "curtain": own.state.phase == "deploy" and (chooses or scenario.sides[own.side].secret_setup),
        "rolls": tell(me.secret_events(), scenario),
    }


def _whole_log(me: Viewpoint) -> list[Line]:
    """The game's own, with the seats' log in its places."""
    match, history, done = me.match, me.history(), 0
    lines: list[Line] = []
    for change in match.company.log:
        lines += log_of(history[done : change.step], me.scenario)
        lines.append(seat_line(change.what, match.name_of(match.seats[change.seat]), change.who))
        done = change.step
    return lines + log_of(history[done:], me.scenario)


def game_shown(me: Viewpoint, since: int | None = None) -> ShownGame:
    """With the steps since that revision; or with the whole log, if there is none or they can't be told."""
    match, entries = me.match, None if since is None else me.entries_since(since)
    steps = [_step(me, entry) for entry in entries or ()]
    frame = _frame(me)
    if frame["seat"] is not None and frame["seat"] == frame["awaited"]["side"]:
        frame["awaited"]["units"] = me.units_to_order()
    (commitment, seed), why_no_undo = me.seed(), me.why_no_undo()
    shown: ShownGame = {
        "steps": steps,
        "revision": match.revision,
        "frame": frame,
        "seats": me.sides,
        "company": company_shown(me),
        "dice": {"commitment": commitment, "seed": seed},
        "thinking": not (match.linked and me.matches.on_bots_move) and match.bot_awaited() is not None,
        "canUndo": not why_no_undo,
        "whyNoUndo": why_no_undo,
        "since": recap_of(*me.since_last_order(), me.scenario),
    }
    if entries is None:
        shown["log"] = _whole_log(me)
    return shown
