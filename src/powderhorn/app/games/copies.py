"""A game as a whole: its replay, its record, and new games from either."""

from pydantic_core import PydanticSerializationError, to_json

from powderhorn.api import FileError, Game, InputError
from powderhorn.app import limits
from powderhorn.app.application import Caller
from powderhorn.app.display.frames import replay_steps
from powderhorn.app.display.models import Replay
from powderhorn.app.display.scene import scene_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import BranchForm
from powderhorn.app.results import Created, Download
from powderhorn.app.seasons.wrong_files import refuse_saved_season
from powderhorn.app.seats.seats import held_by, seats_for
from powderhorn.formats.record.records import MOST_RECORD_BYTES, parse_record, record_text
from powderhorn.formats.text.reading import decode
from powderhorn.wording.language import _

_NONSENSE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError, InputError)


def replay(caller: Caller, key: str) -> Replay:
    with caller.at(key) as me:
        scenario, history, knows = me.scenario, me.history(), me.on_screen(None).knows
    return {"scene": scene_of(scenario), "steps": list(replay_steps(history, knows))}


def take_over(caller: Caller, key: str, form: BranchForm) -> Created:
    """A new game that goes on from a step of this one's replay, with new dice."""
    with caller.at(key) as me:
        history = me.history()
        if form.step >= len(history) or history[form.step].state.verdict is not None:
            raise RequestError("invalid", _("The game can't be taken over at that step."))
        limits.check_new_game(caller, me.scenario)
        seats = held_by(seats_for(me.scenario, form.players), me.player)
        game = me.branch(history[form.step], [side for side, player in form.players.items() if player == "human"])
    return {"id": me.matches.create(game, seats, me.player)}


def record(caller: Caller, key: str) -> Download:
    """Until the game is over it has other dice and markers, and no side's briefing."""
    with caller.at(key) as me:
        game = me.public_copy()
    return Download(f"powderhorn-{key}.json", record_text(game))


def most_record_bytes(caller: Caller) -> int:
    return limits.MOST_RECORD_BYTES if caller.visitor else MOST_RECORD_BYTES


def import_record(caller: Caller, file: bytes) -> Created:
    """The body is a record's file. Whoever sends it holds both seats."""
    text = decode(file)
    try:
        game = parse_record(text, most_bytes=most_record_bytes(caller))
    except FileError:
        refuse_saved_season(text, "")
        raise
    limits.check_new_game(caller, game.scenario)
    try:  # anyone can work out a checksum, and a game that can't be shown must not be kept
        for step in replay_steps(game.history):
            to_json(step)
    except (*_NONSENSE, NotImplementedError, PydanticSerializationError):
        raise RequestError("invalid", _("This record is damaged: it has changed since it was saved.")) from None
    return {"id": keep_as_own(caller, game)}


def keep_as_own(caller: Caller, game: Game) -> str:
    """With both seats."""
    seats = seats_for(game.scenario, {side.id: "human" for side in game.scenario.sides})
    return caller.app.matches.create(game, held_by(seats, caller.player), caller.player)
