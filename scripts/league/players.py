"""Everyone who can play in the league, by name."""

import importlib
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from league.habits import Rusher, Skulker, Squatter, Still, Walker
from league.short_bot import ShortBot
from powderhorn.api import Bot, make_bot

ROOT = Path(__file__).parents[2]
HABITS = {"still": Still, "walker": Walker, "squatter": Squatter, "rusher": Rusher, "skulker": Skulker}
RULES_OF_THUMB = "scripted@2b1544c"  # the bot as it was before it weighed its orders
OWN = HABITS | {"short": ShortBot}


@cache
def _package_of(commit: str) -> str:
    """The bots of a commit, as a package of another name. They play on today's rules, and are not compiled."""
    name, source = "bots_" + re.sub(r"\W", "_", commit), "src/powderhorn/bots"
    archive = subprocess.run(["git", "archive", f"{commit}:{source}"], cwd=ROOT, capture_output=True, check=True)
    folder = _kept_folder() / name
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    for path in folder.rglob("*.py"):
        path.write_text(path.read_text(encoding="utf-8").replace("powderhorn.bots", name), encoding="utf-8")
    importlib.invalidate_caches()
    return name


@cache
def _kept() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="powderhorn-league-")


@cache
def _kept_folder() -> Path:
    sys.path.append(_kept().name)
    return Path(_kept().name)


def player(name: str, seed: int | str) -> Bot:
    """One of the league's own; any that `make_bot` knows; or a bundled bot as it was, like `scripted@COMMIT`."""
    if name in OWN:
        return OWN[name](seed)
    bot, _at, commit = name.partition("@")
    if not commit:
        return make_bot(name, seed)
    old: Bot = importlib.import_module(f"{_package_of(commit)}.roster").make_bot(bot, seed)
    return old
