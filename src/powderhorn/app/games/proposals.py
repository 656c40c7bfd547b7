"""Resigning and rewinding: each needs the word of every person whom it touches."""

import secrets
from itertools import takewhile

from powderhorn.api import Refusal, events, orders, tell
from powderhorn.app.errors import RequestError, stale
from powderhorn.app.games.match import Match
from powderhorn.app.games.matches import Matches
from powderhorn.app.requests import AnswerForm, ProposalForm
from powderhorn.app.seats.seats import Seat
from powderhorn.formats.record.codec import Json
from powderhorn.referee.game import Entry
from powderhorn.wording.language import _, listed
from powderhorn.wording.terms import name_of

_MOMENTS = 30


def _label(match: Match, step: int) -> str:
    """In the log's own words: the card that had just been turned, or else what came next."""
    history, scenario = match.game.history, match.game.scenario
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


def moments(match: Match) -> Json:
    """Where to offer to go back to, the latest first: before the last order, each recent card, and the start."""
    history = match.game.history[:-1]
    cards = [i for i, entry in enumerate(history) if any(isinstance(e, events.CardDrawn) for e in entry.events)]
    steps = sorted({0, len(history) - 1, *cards[-_MOMENTS:]}, reverse=True) if history else []
    return [{"step": step, "label": _label(match, step)} for step in steps]


def voters(seats: list[Seat], proposal: Json) -> list[Seat]:
    """For a resignation, the people who sit on that side. A rewinding waits for every person's seat, even if empty."""
    people = [seat for seat in seats if seat.is_person]
    return people if proposal["side"] is None else [s for s in people if s.holders and s.side == proposal["side"]]


def undecided(seats: list[Seat], proposal: Json) -> list[Seat]:
    return [seat for seat in voters(seats, proposal) if seat.number not in proposal["agreed"]]


def propose(matches: Matches, match: Match, player: str, form: ProposalForm) -> None:
    match.check_revision(form.revision)
    side, rewinds = match.side_for(player), form.kind == "rewind"
    if match.game.verdict is not None:
        raise Refusal("12.3", "game_over")
    if side is None and not (rewinds and match.is_umpire(player)):
        raise RequestError(403, _("Only a player can do that."))
    if rewinds and form.step >= len(match.game.history) - 1:
        raise RequestError(400, _("The game can't be rewound to that step."))
    own = [seat.number for seat in match.seats_of(player) if seat.role != "spectator"]
    proposal = {
        "id": secrets.token_hex(4),
        "side": None if rewinds else side,
        "step": form.step,
        "remark": form.remark,
        "by": own[0],
        "name": match.name_of(match.seats[own[0]]) if match.linked else "",  # for the log, as the asker knows it
        "agreed": [seat.number for seat in match.seats] if side is None else own,  # an umpire needs nobody's word
    }
    _settle(matches, match, player, proposal)


def answer(matches: Matches, match: Match, player: str, form: AnswerForm) -> None:
    match.check_revision(form.revision)
    proposal = match.proposal
    if proposal is None or proposal["id"] != form.proposal:
        raise stale()
    own = [seat.number for seat in voters(match.seats, proposal) if player in seat.holders]
    if not own:
        raise RequestError(403, _("Only a player can do that."))
    _settle(matches, match, player, {**proposal, "agreed": proposal["agreed"] + own} if form.agree else None)


def _settle(matches: Matches, match: Match, player: str, proposal: Json) -> None:
    if proposal is None or undecided(match.seats, proposal):
        matches.store.propose(match.id, proposal)
        match.proposal = proposal
        matches.listeners.tell(match.id)
    elif proposal["side"] is None:
        remark = ": ".join(part for part in (proposal["name"], proposal["remark"]) if part)
        matches.revise(match, match.game.rewound(match.game.history[proposal["step"]], remark), player)
    else:
        game = match.game.copy()
        game.rule(orders.Resign(proposal["side"]))
        matches.revise(match, game, player)


def shown(match: Match, player: str) -> Json:
    """Only to those who have a say in it, and the umpire."""
    proposal = match.proposal
    has_say = proposal is not None and any(player in seat.holders for seat in voters(match.seats, proposal))
    if proposal is None or not (has_say or match.is_umpire(player)):
        return None
    by, waiting = match.name_of(match.seats[proposal["by"]]), undecided(match.seats, proposal)
    if proposal["side"] is None:
        text = _("{player} asks to rewind the game to: {moment}.", player=by, moment=_label(match, proposal["step"]))
    else:
        text = _(
            "{player} proposes to resign for: {side}.", player=by, side=name_of(match.game.scenario, proposal["side"])
        )
    return {
        "id": proposal["id"],
        "text": text,
        "remark": proposal["remark"],
        "waiting": listed([match.name_of(seat) for seat in waiting]),
        "yours": any(player in seat.holders for seat in waiting),
        "mayDecline": has_say,
    }
