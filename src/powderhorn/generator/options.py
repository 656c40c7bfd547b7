"""The options of a quick battle. All are off unless asked for."""

from collections.abc import Mapping

from powderhorn.formats.forms import read_flag
from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.rulebook.tables import FULL_GAME
from powderhorn.formats.text.reading import Data
from powderhorn.wording.language import _

ROLLED, EVERYTHING = "rolled_objectives", "full_game"
QUICK_OPTIONS = (*FULL_GAME, ROLLED)


def turned_on(options: Mapping[str, object]) -> list[str]:
    """The full game turns on each that is not itself named. Raises FileError."""
    flags: dict[str, bool] = {}
    for typed, value in options.items():
        key = str(typed).strip().lower().replace("-", "_")
        if key not in (*QUICK_OPTIONS, EVERYTHING):
            known = ", ".join([*QUICK_OPTIONS, EVERYTHING])
            raise file_error(
                "", _("A quick battle has no option {name}. It has: {known}.", name=shown(typed), known=known)
            )
        try:
            flags[key] = read_flag(value)
        except ValueError as error:
            raise file_error("", f"{key}: {error}") from None
    return [key for key in QUICK_OPTIONS if flags.get(key, flags.get(EVERYTHING))]


def rule_options(chosen: list[str]) -> Data:
    """Those that the scenario itself holds."""
    rules = tuple(key for key in chosen if key in FULL_GAME)
    return dict.fromkeys([EVERYTHING] if rules == FULL_GAME else rules, True)
