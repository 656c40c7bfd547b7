"""A record: a game's scenario, rulebook data, orders, events and snapshots. No old order is ever run again."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from powderhorn.formats.problems import file_error
from powderhorn.formats.record.codec import Json, decode, dumps, encode
from powderhorn.formats.record.deals import encode_deal, with_deal
from powderhorn.formats.record.patches import patched
from powderhorn.formats.record.release_1 import is_by_position, with_names
from powderhorn.formats.record.snapshots import decode_snapshot, encode_changes, encode_snapshot
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.formats.text.reading import decode as decode_text
from powderhorn.formats.text.reading import read_bytes, without_fence
from powderhorn.formats.text.saving import save_text
from powderhorn.model.dice import commitment
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.referee.game import Entry, Game
from powderhorn.rules.seeing.hiding import disguised
from powderhorn.rules.seeing.markers import with_looks
from powderhorn.wording.language import _

FORMAT = 3
OLDEST_FORMAT = 2  # the first that was released
_KIND = "powderhorn record"
MOST_RECORD_BYTES = 200_000_000


def encode_setup(game: Game) -> Json:
    """What never changes in a game, its secrets included."""
    secrets = {"seed": game.dice.seed.hex(), "disguises": sorted(game.disguises.items())}
    return {**json.loads(game.scenario.source), "looks": game.scenario.looks, **encode_deal(game.scenario), **secrets}


def encode_entry(entry: Entry, brief: bool = False) -> Json:
    """A `brief` one has only the `changes` to the snapshot before it, so it can only be read after that."""
    told, before = {"order": encode(entry.order), "events": encode(entry.events)}, entry.before
    if brief and before is not None:
        return told | {"changes": encode_changes(before.state, before.dice, entry.state, entry.dice)}
    return told | {"after": encode_snapshot(entry.state, entry.dice)}


def resume(scenario: Scenario, setup: Json, entries: Iterable[Json]) -> Game:
    """The game as it stood after the last of these entries."""
    seed = bytes.fromhex(setup["seed"])
    scenario = with_looks(with_deal(scenario, setup), decode(setup.get("looks", [])))
    latest: Entry | None = None
    earlier: tuple[Json, State] | None = None
    for entry, snapshot in with_snapshots(entries):
        state, dice = decode_snapshot(snapshot, scenario, seed, earlier)
        earlier = snapshot, state
        latest = Entry(latest, decode(entry["order"]), list(decode(entry["events"])), state, dice)
    if latest is None:
        raise ValueError("a record has at least one entry")
    game = Game(latest.state.copy(), latest.dice.copy(), disguised(scenario, dict(map(tuple, setup["disguises"]))))
    game.latest = latest
    return game


def with_snapshots(entries: Iterable[Json]) -> Iterator[tuple[Json, Json]]:
    """Each with its whole snapshot, which shares with the one before it the units that did not change."""
    snapshot: Json = None
    rows: list[Json] = []
    for entry in entries:
        if "changes" in entry:
            snapshot = patched(snapshot, entry["changes"])
        elif is_by_position(after := entry["after"]):
            changed = [None if rows and row == rows[i] else row for i, row in enumerate(after["units"])]
            snapshot, rows = with_names(after | {"units": changed}, snapshot), after["units"]
        else:
            snapshot = after
        yield entry, snapshot


def _checksum(body: Json) -> str:
    """Of the values, however they are laid out: other JSON tools reorder keys, and write 4.0 as 4.

    It is that of the body as one text, but is taken entry by entry, so that a long game needs no second copy.
    """
    digest = hashlib.sha256(b"{")
    for i, key in enumerate(sorted(body)):
        digest.update(f"{', ' if i else ''}{json.dumps(key)}: ".encode())
        if key == "entries":
            digest.update(b"[")
            for j, entry in enumerate(body[key]):
                digest.update(b", " * (j > 0) + _canonical(entry))
            digest.update(b"]")
        else:
            digest.update(_canonical(body[key]))
    digest.update(b"}")
    return digest.hexdigest()


def _canonical(value: Json) -> bytes:
    return json.dumps(json.loads(dumps(value), parse_float=_number), sort_keys=True).encode()


def _number(typed: str) -> float:
    number = float(typed)
    return int(number) if number.is_integer() else number


def _parse(text: str) -> Json:
    """Format 2 repeats every unit in every snapshot, so a repeat is dropped for the first as soon as it is read."""
    latest: list[Json] = []

    def shared(found: Json) -> Json:
        if "rolled" in found and isinstance(found.get("units"), list):
            if len(latest) == len(found["units"]):
                found["units"] = [
                    was if was == unit else unit for was, unit in zip(latest, found["units"], strict=True)
                ]
            latest[:] = found["units"]
        return found

    return json.loads(text, parse_float=_number, object_hook=shared)


def _committed(body: Json) -> Json:
    return {**body, "commitment": commitment(bytes.fromhex(body["seed"]))}


def record_text(game: Game) -> str:
    entries = game.history
    if not game.recording:
        entries = [*entries, Entry(None, None, [], game.state, game.dice)]
    written = [encode_entry(entry, brief=True) for entry in entries]
    body = {"kind": _KIND, "format": FORMAT, **_committed(encode_setup(game)), "entries": written}
    return dumps({**body, "checksum": _checksum(body)})


def save_game(game: Game, path: str | Path) -> None:
    """Writes the whole record, secrets included. An earlier file is replaced only once the new one is whole."""
    save_text(path, record_text(game))


def load_game(path: str | Path) -> Game:
    """Raises FileError for a file that is not a record, is damaged, or is from a newer version."""
    return parse_record(decode_text(read_bytes(Path(path), MOST_RECORD_BYTES), str(path)), str(path))


def _unpacks_beyond(entries: Json, most: int) -> bool:
    """A few bytes of `changes` can ask for a copy of a long list, so the text's length does not bound the memory."""
    size = 0
    for (_entry, earlier), (entry, snapshot) in pairwise(with_snapshots(entries)):
        if "changes" in entry:
            changed = [unit for unit, was in zip(snapshot["units"], earlier["units"], strict=True) if unit is not was]
            size += len(snapshot["units"]) + len(dumps(snapshot | {"units": changed}))
            if size > most:
                return True
    return False


def parse_record(text: str, file: str = "", most_bytes: int = MOST_RECORD_BYTES) -> Game:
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
        if data.pop("checksum", None) != _checksum(data) or data["format"] < OLDEST_FORMAT or data != _committed(data):
            raise damaged
        for part in [data | {"entries": None}, *data["entries"]]:
            json.dumps(part, ensure_ascii=False, allow_nan=False).encode()  # or it could not be stored or sent again
        if _unpacks_beyond(data["entries"], most_bytes):
            size = most_bytes // 1_000_000
            raise file_error(file, _("This record is too large once unpacked: the limit is {size} MB.", size=size))
        return resume(stored_scenario(data), data, data["entries"])
    except (KeyError, IndexError, TypeError, ValueError, RecursionError, AttributeError, ArithmeticError):
        raise damaged from None
