"""The HTTP API for looking back: replays, uploaded records, and the rules examples."""

from fastapi import APIRouter

from powderhorn.api import InputError
from powderhorn.files.codec import Json, dumps
from powderhorn.files.reading import decode
from powderhorn.files.records import parse_record
from powderhorn.server.depends import AllMatches, OwnQuota, Player, RawBody
from powderhorn.server.errors import RequestError
from powderhorn.server.examples import find_example, watch
from powderhorn.server.frames import step_of
from powderhorn.server.scene import scene_of
from powderhorn.server.seats import both_sides
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")


@router.get("/games/{key}/replay")
def replay(key: str, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match:
        return {"scene": scene_of(match.game.scenario), "steps": [step_of(entry) for entry in match.game.history]}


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
