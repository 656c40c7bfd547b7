"""The folder of `simulate --record`. It holds the games of one run, and no game in it is ever lost."""

import os
import re
from pathlib import Path

from powderhorn.api import FileError, Game, load_game
from powderhorn.formats.problems import file_error, unwritable
from powderhorn.formats.record.records import parse_record
from powderhorn.formats.text.saving import save_new_text, save_text
from powderhorn.laboratory.games import Batch, start_numbered
from powderhorn.wording.language import _

_NAME = re.compile(r"game-([0-9]{4,})\.json")


def record_file(folder: Path, number: int) -> Path:
    return folder / f"game-{number + 1:04}.json"


def check_records(folder: Path, batch: Batch, games: int) -> None:
    """Refuses a folder with games that this run will not play again. Other bots show only in `keep_record`."""
    for name in filter(None, (_NAME.fullmatch(file.name) for file in sorted(folder.glob("game-*.json")))):
        file, number = folder / name[0], int(name[1]) - 1
        if not 0 <= number < games or _earlier(file).dice.seed != start_numbered(batch, number).dice.seed:
            raise _in_the_way(file)


def keep_record(folder: Path, number: int, record: str) -> Path:
    """An earlier record of the same game stays. One that stops short of this one's end is completed."""
    file = record_file(folder, number)
    if not os.path.lexists(file):
        save_new_text(file, record)
        return file
    earlier, game = _earlier(file), parse_record(record)
    before, now = ([(entry.order, entry.events) for entry in each.history] for each in (earlier, game))
    if earlier.scenario.source != game.scenario.source or before != now[: len(before)]:
        raise _in_the_way(file)
    if before != now:
        save_text(file, record)
    return file


def _earlier(file: Path) -> Game:
    if file.is_dir():
        raise unwritable(file, Exception(_("it is a folder")))
    try:
        return load_game(file)
    except FileError:
        raise _in_the_way(file) from None


def _in_the_way(file: Path) -> FileError:
    cause = _("This is not a game of this run, and was left as it is. Give --record a new folder, or empty this one.")
    return file_error(str(file), cause)
