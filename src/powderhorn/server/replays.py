"""The HTTP API for looking back: replays, uploaded records, and the rules examples."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from powderhorn.api import InputError
from powderhorn.app.display.frames import replay_steps
from powderhorn.app.display.scene import scene_of
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import MOST_VISITORS_RECORD_BYTES
from powderhorn.app.reference.examples import find_example, watch
from powderhorn.app.seats.seats import both_sides
from powderhorn.formats.record.codec import Json, dumps
from powderhorn.formats.record.records import MOST_RECORD_BYTES, parse_record
from powderhorn.formats.text.reading import decode
from powderhorn.server.answers import as_json
from powderhorn.server.dependencies import AllMatches, OwnQuota, Player, RawBody
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")


@router.get("/games/{key}/replay")
def replay(key: str, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match:
        game = match.game
    answer = {"scene": scene_of(game.scenario), "steps": list(replay_steps(game.history))}
    return Response(as_json(answer), media_type="application/json")


async def _most_bytes(request: Request) -> int:
    """It refuses a longer body before that is read."""
    most = MOST_VISITORS_RECORD_BYTES if request.state.visitor else MOST_RECORD_BYTES
    if int(request.headers.get("content-length", 0)) > most:
        raise RequestError(413, _("The request is too large: the limit is {size} MB.", size=most // 1_000_000))
    return most


MostBytes = Annotated[int, Depends(_most_bytes)]


@router.post("/records", status_code=201)
def import_record(most: MostBytes, raw: RawBody, matches: AllMatches, player: Player, quota: OwnQuota) -> Json:
    """The body is a record's file. Whoever sends it holds both seats."""
    game = parse_record(decode(raw), most_bytes=most)
    quota.check(game.scenario)
    try:  # anyone can work out a checksum, and a game that can't be shown must not be kept
        for step in replay_steps(game.history):
            dumps(step)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError, InputError):
        raise RequestError(400, _("This record is damaged: it has changed since it was saved.")) from None
    return {"id": matches.create(game, both_sides(game.scenario, player), player)}


@router.get("/examples/{topic}/{number}")
def example(topic: str, number: int) -> Json:
    return watch(find_example(topic, number))
