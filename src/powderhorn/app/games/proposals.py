"""Resigning and rewinding: each needs the word of every person whom it touches."""

import secrets
from itertools import takewhile

from typing_extensions import TypedDict

from powderhorn.api import Refusal, Scenario, events, orders, tell
from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError, stale
from powderhorn.app.games.match import Proposal
from powderhorn.app.games.viewpoint import Viewpoint
from powderhorn.app.requests import AnswerForm, ProposalForm
from powderhorn.app.seats.seats import Seat
from powderhorn.formats.record.codec import dumps
from powderhorn.referee.game import Entry
from powderhorn.wording.language import _, listed
from powderhorn.wording.terms import name_of

_MOMENTS = 30


class Moment(TypedDict):
    step: int
    label: str


class ShownProposal(TypedDict):
    id: str
    text: str
    remark: str
    waiting: str  # for whom
    yours: bool  # to answer
    mayDecline: bool


def _label(history: list[Entry], scenario: Scenario, step: int) -> str:
    """In the log's own words: the card that had just been turned, or else what came next."""
    entry = history[step]
    if step == 0:
        return _("The start of the game")
    cards = [event for event in entry.events if isinstance(event, events.CardDrawn)]
    after = tell(history[step + 1].events, scenario)
    if cards:
        what = tell(cards[-1:], scenario)[0].text
    else:
        what = _("before “{line}”", line=after[0].text.rstrip(".")) if after else _("before a card was ended")
    if entry.state.phase == "deploy":
        return f"{_('Deployment')}: {what}"
    number = _cards_this_turn(history[: step + 1])
    return _("Turn {turn}, draw {number}: {what}", turn=entry.state.turn, number=number, what=what)


def _cards_this_turn(history: list[Entry]) -> int:
    """It tells like cards apart."""
    latest_first = (event for entry in reversed(history) for event in reversed(entry.events))
    this_turn = takewhile(lambda event: not isinstance(event, events.TurnBegan), latest_first)
    return sum(isinstance(event, events.CardDrawn) for event in this_turn)


def moments(caller: Caller, key: str) -> list[Moment]:
    """Where to offer to go back to, the latest first: before the last order, each recent card, and the start."""
    with caller.at(key) as me:
        history = me.history()
    cards = [i for i, entry in enumerate(history[:-1]) if any(isinstance(e, events.CardDrawn) for e in entry.events)]
    steps = sorted({0, len(history) - 2, *cards[-_MOMENTS:]}, reverse=True) if history[1:] else []
    return [{"step": step, "label": _label(history, me.scenario, step)} for step in steps]


def voters(seats: list[Seat], proposal: Proposal) -> list[Seat]:
    """For a resignation, the people who sit on that side. A rewinding waits for every person's seat, even if empty."""
    people = [seat for seat in seats if seat.is_person]
    return people if proposal["side"] is None else [s for s in people if s.holders and s.side == proposal["side"]]


def undecided(seats: list[Seat], proposal: Proposal) -> list[Seat]:
    return [seat for seat in voters(seats, proposal) if seat.number not in proposal["agreed"]]


def propose(me: Viewpoint, form: ProposalForm) -> None:
    me.match.check_revision(form.revision)
    match, side, rewinds = me.match, me.side, form.kind == "rewind"
    if match.game.verdict is not None:
        raise Refusal("12.3", "game_over")
    if side is None and not (rewinds and me.is_umpire):
        raise RequestError("forbidden", _("Only a player can do that."))
    if rewinds and form.step >= len(match.game.history) - 1:
        raise RequestError("invalid", _("The game can't be rewound to that step."))
    own = [seat.number for seat in me.seats if seat.role != "spectator"]
    proposal: Proposal = {
        "id": secrets.token_hex(4),
        "side": None if rewinds else side,
        "step": form.step,
        "remark": form.remark,
        "by": own[0],
        "name": match.name_of(match.seats[own[0]]) if match.linked else "",
        "agreed": [seat.number for seat in match.seats] if side is None else own,  # an umpire needs nobody's word
    }
    _settle(me, proposal)


def answer(me: Viewpoint, form: AnswerForm) -> None:
    me.match.check_revision(form.revision)
    match, proposal = me.match, me.match.proposal
    if proposal is None or proposal["id"] != form.proposal:
        raise stale()
    own = [seat.number for seat in voters(match.seats, proposal) if me.player in seat.holders]
    if not own:
        raise RequestError("forbidden", _("Only a player can do that."))
    _settle(me, {**proposal, "agreed": proposal["agreed"] + own} if form.agree else None)


def _settle(me: Viewpoint, proposal: Proposal | None) -> None:
    match = me.match
    if proposal is None or undecided(match.seats, proposal):
        me.matches.store.sql("UPDATE lobbies SET proposal = ? WHERE game = ?", (proposal and dumps(proposal), match.id))
        match.proposal = proposal
        me.matches.listeners.tell(match.id)
    elif proposal["side"] is None:
        remark = ": ".join(part for part in (proposal["name"], proposal["remark"]) if part)
        me.matches.revise(match, match.game.rewound(match.game.history[proposal["step"]], remark), me.player)
    else:
        game = match.game.copy()
        game.rule(orders.Resign(proposal["side"]))
        me.matches.revise(match, game, me.player)


def proposal_shown(me: Viewpoint) -> ShownProposal | None:
    """Only to those who have a say in it, and the umpire."""
    match, proposal = me.match, me.match.proposal
    has_say = proposal is not None and any(me.player in seat.holders for seat in voters(match.seats, proposal))
    if proposal is None or not (has_say or me.is_umpire):
        return None
    by, waiting = match.name_of(match.seats[proposal["by"]]), undecided(match.seats, proposal)
    if proposal["side"] is None:
        moment = _label(me.history(), me.scenario, proposal["step"])
        text = _("{player} asks to rewind the game to: {moment}.", player=by, moment=moment)
    else:
        text = _("{player} proposes to resign for: {side}.", player=by, side=name_of(me.scenario, proposal["side"]))
    return {
        "id": proposal["id"],
        "text": text,
        "remark": proposal["remark"],
        "waiting": listed([match.name_of(seat) for seat in waiting]),
        "yours": any(me.player in seat.holders for seat in waiting),
        "mayDecline": has_say,
    }
