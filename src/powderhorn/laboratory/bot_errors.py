"""Where in a user's own code an error arose."""

import traceback
from pathlib import Path
from types import FrameType

from powderhorn.formats.bot_modules import is_library


def own_line(error: BaseException, bot: str) -> str | None:
    """The innermost, as `file.py:12`. It may be in a module that the bot imports."""
    package = bot.rpartition(":")[0].strip().partition(".")[0]
    places = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if _is_own(frame, package)]
    if not places:
        return None
    frame, line = places[-1]
    file, here = Path(frame.f_code.co_filename), Path.cwd()
    return f"{file.relative_to(here) if file.is_relative_to(here) else file}:{line}"


def _is_own(frame: FrameType, package: str) -> bool:
    file = frame.f_code.co_filename
    return not file.startswith("<") and not is_library(str(frame.f_globals.get("__name__")), file, package)
