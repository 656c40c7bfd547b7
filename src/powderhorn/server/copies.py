"""Copies of a game that a seat may take away: a record, or a new game from one of its steps."""

from fastapi import APIRouter, Response

from powderhorn.files.codec import Json
from powderhorn.files.records import record_text
from powderhorn.server.depends import AllMatches, OwnQuota, Player
from powderhorn.server.downloads import attachment
from powderhorn.server.errors import RequestError
from powderhorn.server.matches import unforeseen
from powderhorn.server.requests import BranchForm
from powderhorn.server.seats import held_by, seats_for
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")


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
        game = unforeseen(match.game.back_to(history[form.step]), known)
    return {"id": matches.create(game, seats, player)}


@router.get("/games/{key}/record")
def record(key: str, matches: AllMatches, player: Player) -> Response:
    """Until the game is over, its own seed and the enemy's disguises are left out, and others put in."""
    with matches.seated(key, player) as match:
        game = match.game if match.game.verdict is not None else unforeseen(match.game, match.known_to(player))
    return attachment(f"{key}.json", record_text(game))
