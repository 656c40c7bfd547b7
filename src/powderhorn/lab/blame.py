"""Where in a user's own code an error arose."""

import sys
import traceback
from pathlib import Path
from types import FrameType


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
    """An installed package is a library, unless it is the bot's."""
    top, file = str(frame.f_globals.get("__name__")).partition(".")[0], frame.f_code.co_filename
    if top == "powderhorn" or top in sys.stdlib_module_names or file.startswith("<"):
        return False
    return top == package or {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)
