"""Copies of a game that a seat may take away: a record, or a new game from one of its steps."""

import secrets

from fastapi import APIRouter, Response

from powderhorn.api import Game
from powderhorn.app.battles import with_briefings_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import BranchForm
from powderhorn.app.seats.seats import held_by, seats_for
from powderhorn.formats.record.codec import Json
from powderhorn.formats.record.records import record_text
from powderhorn.model.dice import Dice
from powderhorn.server.dependencies import AllMatches, OwnQuota, Player
from powderhorn.server.downloads import attachment
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")


def _unforeseen(game: Game, known_to: list[str], briefed: list[str]) -> Game:
    twin = game.with_new_secrets(Dice(secrets.token_bytes(16)), known_to)
    twin.state.scenario = with_briefings_of(game.scenario, briefed)
    return twin


@router.post("/games/{key}/branches", status_code=201)
def take_over(key: str, form: BranchForm, matches: AllMatches, player: Player, quota: OwnQuota) -> Json:
    """A new game that goes on from a step of this one's replay, with new dice."""
    with matches.seated(key, player) as match:
        history = match.game.history
        if form.step >= len(history) or history[form.step].state.verdict is not None:
            raise RequestError(400, _("The game can't be taken over at that step."))
        quota.check(match.game.scenario)
        seats = held_by(seats_for(match.game.scenario, form.players), player)
        known = [side for side in match.known_to(player) if form.players[side] == "human"]
        game = _unforeseen(match.game.back_to(history[form.step]), known, match.briefed(player))
    return {"id": matches.create(game, seats, player)}


@router.get("/games/{key}/record")
def record(key: str, matches: AllMatches, player: Player) -> Response:
    """It is made to be sent to others.

    So until the game is over it has other dice and markers, and no side's briefing.
    """
    with matches.seated(key, player) as match:
        game = match.game if match.game.verdict is not None else _unforeseen(match.game, [], [])
    return attachment(f"{key}.json", record_text(game))
