"""A bot of the user's own, named as `path/to/file.py:Class` or `package.module:Class`. Loading one runs its code."""

import hashlib
import importlib.util
import inspect
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from powderhorn.bots.bot import Bot
from powderhorn.formats.bot_modules import SourceLoader, import_own, is_library, loaded
from powderhorn.formats.problems import FileError, file_error
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion


def is_own_bot(name: str) -> bool:
    """No bundled name looks like this."""
    return ":" in name or _is_file(name)


def _is_file(source: str) -> bool:
    return source.lower().endswith(".py") or "/" in source or "\\" in source


def split_name(name: str) -> tuple[str, str]:
    """The file or module, and the class. Only the last colon divides them: a Windows path has one of its own."""
    source, _colon, wanted = (part.strip() for part in name.rpartition(":"))
    if not source or not wanted.isidentifier():
        raise file_error(name, _("Name a bot of your own as FILE.py:Class or package.module:Class."))
    return source, wanted


def load_bot(name: str, seed: int | str) -> Bot:
    """Raises FileError. The bot is made from its source as it is now."""
    loaded.forget_if_edited()
    return load_bot_as_imported(name, seed)


def load_bot_as_imported(name: str, seed: int | str) -> Bot:
    """An edit is not noticed, so that all the games of a batch have the same bot."""
    source, wanted = split_name(name)
    try:
        module = _from_file(source) if _is_file(source) else import_own(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, FileError) and own_line(error, name) is None:
            raise
        # What is missing may instead be something that the module itself imports.
        if (
            isinstance(error, ModuleNotFoundError)
            and not _is_file(source)
            and f"{source}.".startswith(f"{error.name}.")
        ):
            raise file_error(source, _("There is no such module, installed or in this folder.")) from None
        raise _failure(name, _("It could not be imported: {error}", error=_described(error)), error) from error
    kind = getattr(module, wanted, None)
    if not isinstance(kind, type):
        bots = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        cause = _("There is no class '{name}' here.", name=wanted)
        raise file_error(source, f"{cause} {suggestion(wanted, bots)}".strip())
    try:
        bot = _construct(kind, seed)
    except (Exception, SystemExit) as error:
        cause = _("'{name}' could not be made: {error}", name=wanted, error=_described(error))
        raise _failure(name, cause, error) from error
    if not _chooses(bot):
        raise file_error(source, _("'{name}' has no method choose(self, view).", name=wanted))
    return bot


def _from_file(source: str) -> ModuleType:
    try:
        path = Path(source).expanduser().resolve()
        found = path.is_file()
    except (OSError, ValueError, RuntimeError):
        found = False
    if not found:
        raise file_error(source, _("There is no such file."))
    # A name of its own, so that two files called bot.py can meet, and one called random.py hides nothing.
    key = f"powderhorn_bot_{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}"
    if key in sys.modules:
        return sys.modules[key]
    spec = importlib.util.spec_from_file_location(key, path, loader=SourceLoader(key, str(path)))
    if spec is None or spec.loader is None or path.suffix.lower() != ".py":
        raise file_error(source, _("Name a bot of your own as FILE.py:Class or package.module:Class."))
    module = sys.modules[key] = importlib.util.module_from_spec(spec)
    try:
        with loaded.importing(path.parent):
            spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[key]
        raise
    return module


def _construct(kind: Callable[..., Bot], seed: int | str) -> Bot:
    try:
        parameter = inspect.signature(kind).parameters.get("seed")
    except ValueError:  # a class written in C need not say what it takes
        parameter = None
    if parameter is None:
        return kind()
    return kind(seed) if parameter.kind is parameter.POSITIONAL_ONLY else kind(seed=seed)


def _chooses(bot: Bot) -> bool:
    try:
        inspect.signature(bot.choose).bind("a view")
    except (AttributeError, TypeError):
        return False
    except ValueError:  # written in C, as above
        pass
    return True


def _described(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def own_line(error: BaseException, bot: str) -> tuple[str, int] | None:
    """The innermost file and line of the user's own code that was running. It may be a module that the bot imports."""
    package = split_name(bot)[0].partition(".")[0]
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not is_library(str(frame.f_globals.get("__name__")), frame.f_code.co_filename, package)
    ]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    for name, line in reversed(places):
        if not name.startswith("<"):
            file, here = Path(name), Path.cwd()
            return str(file.relative_to(here) if file.is_relative_to(here) else file), line
    return None


def _failure(bot: str, cause: str, error: BaseException) -> FileError:
    file, line = own_line(error, bot) or (split_name(bot)[0], None)
    return file_error(file, cause, line)
