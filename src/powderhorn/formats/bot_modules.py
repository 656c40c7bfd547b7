"""The modules of users' own bots: run from their source as it is now, and forgotten when asked.

Python keeps a module for the life of a process, and trusts a .pyc if its source has the same size and second.
Either would play a bot as it was before an edit. Installed libraries are left to Python.
"""

import hashlib
import importlib
import inspect
import os
import secrets
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from powderhorn.wording.language import _


@dataclass(frozen=True)
class BotCode:
    """The bots' source as a command found it, for its workers to check theirs against."""

    run: str  # differs from one command to the next
    digests: frozenset[tuple[str, str]]  # of each module, with its name


def is_library(module: str, file: str, package: str) -> bool:
    """An installed package is one, unless it is the bot's `package`."""
    top = module.partition(".")[0]
    if top == "powderhorn" or top in sys.stdlib_module_names:
        return True
    return top != package and not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def _digest(source: bytes) -> str:
    return hashlib.sha256(source.replace(b"\r\n", b"\n")).hexdigest()  # git changes line ends between systems


def _digest_of(file: str | Path) -> str:
    try:
        return _digest(Path(file).read_bytes())
    except OSError:
        return ""


def _package(module: str, file: str) -> str:
    """What comes before the names of the modules in this one's folder."""
    package = module if Path(file).stem == "__init__" else module.rpartition(".")[0]
    return package and f"{package}."


def _portable(module: str, file: str) -> str:
    """A name that is the same on every machine, as that of a bot's own module is not."""
    return _package(module, file) + Path(file).stem


class SourceLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        loaded.note(fullname, os.fspath(self.path), _digest(source))
        return compile(source, self.path, "exec", dont_inherit=True)


class BotModules:
    """It is also the finder, on `sys.meta_path`, of whatever a bot imports."""

    def __init__(self) -> None:
        self._lock = threading.RLock()  # a Dask worker has threads
        self._run = secrets.token_hex(8)
        self._files: dict[str, tuple[str, str]] = {}  # by path: the module's name, and the digest of what was run
        self._folders: list[str] = []  # of the bots that were named by their files
        self._packages: set[str] = set()  # of those that were named by their modules
        self._added: list[str] = []  # to sys.path, here or by a bot
        self._loading: str | None = None  # the folder of the bot that is being imported

    def note(self, module: str, file: str, digest: str) -> None:
        self._files[file] = module, digest

    def forget(self) -> None:
        """The next bot to be made is read afresh. Those already made keep their code."""
        with self._lock:
            self._drop({module.partition(".")[0] for module, _digest in self._files.values()})
            sys.path[:] = [entry for entry in sys.path if entry not in self._added]
            self._files, self._folders, self._packages, self._added = {}, [], set(), []
            self._run = secrets.token_hex(8)
            importlib.invalidate_caches()

    def forget_if_edited(self) -> None:
        if any(_digest_of(file) != digest for file, (_module, digest) in self._files.copy().items()):
            self.forget()

    def _drop(self, tops: set[str]) -> None:
        """With them go the packages that have no __init__.py, which remember their folders."""
        ours = {module for module, _digest in self._files.values()}
        for name, module in sys.modules.copy().items():
            if name.partition(".")[0] in tops and (name in ours or getattr(module, "__file__", "") is None):
                sys.modules.pop(name, None)

    def code(self) -> BotCode:
        """With the files beside each bot, which it may import only once it plays."""
        digests = {(_portable(module, file), digest) for file, (module, digest) in self._files.items()}
        for folder, package in {
            (Path(file).parent, _package(name, file)) for file, (name, _sum) in self._files.items()
        }:
            with suppress(OSError):
                others = [file for file in folder.glob("*.py") if str(file) not in self._files]
                digests.update((package + file.stem, _digest_of(file)) for file in others)
        return BotCode(self._run, frozenset(digests))

    @contextmanager
    def following(self, code: BotCode | None) -> Iterator[None]:
        """The bots made inside this were read no earlier than the command that `code` is from."""
        with self._lock:
            if code is not None and code.run != self._run:
                self.forget()
                self._run = code.run
            yield

    def differing(self, code: BotCode) -> str | None:
        """A file that was run here, and is not as the command found it."""
        for file, (module, digest) in self._files.copy().items():
            name = _portable(module, file)
            if (name, digest) not in code.digests and any(name == known for known, _digest in code.digests):
                return file
        return None

    @contextmanager
    def importing(self, folder: Path, package: str | None = None) -> Iterator[None]:
        """For a bot's file in `folder`, or for its `package`, which may be there."""
        with self._lock:
            if self not in sys.meta_path:
                sys.meta_path.insert(0, self)
            before = list(sys.path)
            if str(folder) not in sys.path:
                sys.path.append(str(folder))  # last of all, so that nothing there can stand in for a library
            if package is not None:
                self._packages.add(package)
            elif str(folder) not in self._folders:
                self._folders.append(str(folder))
            outer, self._loading = self._loading, str(folder)
            self._drop_namesakes()
            try:
                yield
            finally:
                self._drop_namesakes()
                self._loading = outer
                self._added += [entry for entry in sys.path if entry not in before]

    def _drop_namesakes(self) -> None:
        """Two versions of a bot, each in its folder, must not share the first one's modules."""
        tops = {module.partition(".")[0] for module, _digest in self._files.values()}
        self._drop(set(filter(self._has_namesake, tops)))

    def _has_namesake(self, module: str) -> bool:
        return sum(PathFinder.find_spec(module, [folder]) is not None for folder in self._folders) > 1

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not self._is_bot_importing():
            return None
        finders = [finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        top = name.partition(".")[0]
        if spec is None or is_library(name, spec.origin or "", top if top in self._packages else ""):
            return spec
        if path is None and self._loading in self._folders:  # what is beside the bot, before the current folder's
            beside = PathFinder.find_spec(name, [self._loading])
            spec = beside if beside is not None and (beside.origin or not spec.origin) else spec
        elif path is None and self._has_namesake(name):
            cause = _("Two bots each have a module '{name}'. Import it at the top of each bot's file.", name=name)
            raise ImportError(cause)
        if type(spec.loader) is SourceFileLoader:
            spec.loader = SourceLoader(name, spec.loader.path)
        return spec

    def _is_bot_importing(self) -> bool:
        frame = inspect.currentframe()
        while frame is not None:
            if isinstance(frame.f_globals.get("__loader__"), SourceLoader) or frame.f_code is import_own.__code__:
                return True
            frame = frame.f_back
        return False


def import_own(module: str) -> ModuleType:
    """A bot's module: installed, or else in the current folder."""
    if module in sys.modules:
        return importlib.import_module(module)
    with loaded.importing(Path.cwd(), module.partition(".")[0]):
        return importlib.import_module(module)


loaded = BotModules()
