"""A record: a game's scenario, rulebook data, orders, events and snapshots. No old order is ever run again."""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from powderhorn.files.codec import Json, decode, decode_snapshot, dumps, encode, encode_snapshot
from powderhorn.files.forms import fill
from powderhorn.files.problems import Report, file_error, unwritable
from powderhorn.files.reading import decode as decode_text
from powderhorn.files.reading import read_bytes, without_fence
from powderhorn.files.scenario_form import ScenarioForm
from powderhorn.files.scenarios import build_scenario
from powderhorn.model.dice import commitment
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.referee.game import Entry, Game
from powderhorn.wording.language import _

FORMAT = 2
_KIND = "powderhorn record"
_MOST_BYTES = 200_000_000


def encode_setup(game: Game) -> Json:
    """What never changes in a game, its secrets included."""
    secrets = {"seed": game.dice.seed.hex(), "disguises": sorted(game.disguises.items())}
    return {**json.loads(game.scenario.source), **secrets}


def encode_entry(entry: Entry, brief: bool = False) -> Json:
    """A `brief` one leaves out the units that its order did not change, so it can only be read after the one before."""
    earlier = entry.before.state if brief and entry.before is not None else None
    return {
        "order": encode(entry.order),
        "events": encode(entry.events),
        "after": encode_snapshot(entry.state, entry.dice, earlier),
    }


def stored_scenario(setup: Json, file: str = "") -> Scenario:
    report = Report(file)
    return build_scenario(fill(ScenarioForm, setup["scenario"], report), report, setup["rulebook"])


def resume(scenario: Scenario, setup: Json, entries: Iterable[Json]) -> Game:
    """The game as it stood after the last of these entries."""
    seed = bytes.fromhex(setup["seed"])
    latest: Entry | None = None
    earlier: tuple[Json, State] | None = None
    for entry in entries:
        state, dice = decode_snapshot(entry["after"], scenario, seed, earlier)
        earlier = entry["after"], state
        latest = Entry(latest, decode(entry["order"]), list(decode(entry["events"])), state, dice)
    if latest is None:
        raise ValueError("a record has at least one entry")
    game = Game(latest.state.copy(), latest.dice.copy(), dict(map(tuple, setup["disguises"])))
    game.latest = latest
    return game


def _checksum(body: Json) -> str:
    """Of the values, however they are laid out: other JSON tools reorder keys, and write 4.0 as 4."""
    return hashlib.sha256(json.dumps(_parse(dumps(body)), sort_keys=True).encode()).hexdigest()


def _parse(text: str) -> Json:
    return json.loads(text, parse_float=lambda typed: int(n) if (n := float(typed)).is_integer() else n)


def _committed(body: Json) -> Json:
    return {**body, "commitment": commitment(bytes.fromhex(body["seed"]))}


_UPGRADES = {1: _committed}  # from each format to the next


def record_text(game: Game) -> str:
    entries = game.history
    if not game.recording:
        entries = [*entries, Entry(None, None, [], game.state, game.dice)]
    body = {"kind": _KIND, "format": FORMAT, **_committed(encode_setup(game)), "entries": [*map(encode_entry, entries)]}
    return dumps({**body, "checksum": _checksum(body)})


def save_game(game: Game, path: str | Path) -> None:
    """Writes the whole record, secrets included. An earlier file is replaced only once the new one is whole."""
    try:
        _replace(Path(path), record_text(game))
    except OSError as error:
        raise unwritable(path, error) from None


def _replace(target: Path, text: str) -> None:
    draft = Path(f"{target}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def load_game(path: str | Path) -> Game:
    """Raises FileError for a file that is not a record, is damaged, or is from a newer version."""
    return parse_record(decode_text(read_bytes(Path(path), _MOST_BYTES)), str(path))


def parse_record(text: str, file: str = "") -> Game:
    try:
        data = _parse(without_fence(text))
    except (ValueError, RecursionError) as error:
        raise file_error(
            file, _("This is not a Powderhorn record, or it is cut short."), getattr(error, "lineno", 1)
        ) from None
    if not isinstance(data, dict) or data.get("kind") != _KIND or not isinstance(data.get("format"), int):
        raise file_error(file, _("This is not a Powderhorn record."), 1)
    if data["format"] > FORMAT:
        raise file_error(
            file, _("This file is in format {found}, which needs a newer Powderhorn.", found=data["format"]), 1
        )
    damaged = file_error(file, _("This record is damaged: it has changed since it was saved."), 1)
    try:
        if data.pop("checksum", None) != _checksum(data):
            raise damaged
        for older in range(data["format"], FORMAT):
            data = _UPGRADES[older](data)
        if data != _committed(data):
            raise damaged
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # or it could not be stored or sent again
        return resume(stored_scenario(data, file), data, data["entries"])
    except (KeyError, IndexError, TypeError, ValueError, RecursionError, AttributeError, OverflowError):
        raise damaged from None
