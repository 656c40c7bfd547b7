"""The HTTP API for looking back: replays, taking over, records out and in, and the rules examples."""

from fastapi import APIRouter, Response

from powderhorn.api import InputError
from powderhorn.files.codec import Json, dumps
from powderhorn.files.reading import decode
from powderhorn.files.records import parse_record, record_text
from powderhorn.server.depends import AllMatches, OwnQuota, Player, RawBody
from powderhorn.server.downloads import attachment
from powderhorn.server.errors import RequestError
from powderhorn.server.examples import find_example, watch
from powderhorn.server.frames import step_of
from powderhorn.server.matches import unforeseen
from powderhorn.server.requests import BranchForm
from powderhorn.server.scene import scene_of
from powderhorn.server.seats import both_sides, held_by, seats_for
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")


@router.get("/games/{key}/replay")
def replay(key: str, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match:
        return {"scene": scene_of(match.game.scenario), "steps": [step_of(entry) for entry in match.game.history]}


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


@router.post("/records", status_code=201)
def import_record(raw: RawBody, matches: AllMatches, player: Player, quota: OwnQuota) -> Json:
    """The body is a record's file. Whoever sends it holds both seats."""
    game = parse_record(decode(raw))
    quota.check(game.scenario)
    try:  # anyone can work out a checksum, and a game that can't be shown must not be kept
        for entry in game.history:
            dumps(step_of(entry))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError, InputError):
        raise RequestError(400, _("This record is damaged: it has changed since it was saved.")) from None
    return {"id": matches.create(game, both_sides(game.scenario, player), player)}


@router.get("/examples/{topic}/{number}")
def example(topic: str, number: int) -> Json:
    return watch(find_example(topic, number))
