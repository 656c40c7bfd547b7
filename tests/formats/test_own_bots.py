"""A bot of the user's own, by its file or its module."""

import multiprocessing
import os
import py_compile
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import powderhorn as ph
from powderhorn.formats.bot_modules import loaded
from powderhorn.formats.own_bots import split_name

PLAIN = """
import powderhorn as ph

class Mine:
    def choose(self, view):
        return ph.candidates(view)[-1]
"""
CHOOSES = "\n    def choose(self, view): ...\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    others = str(tmp_path.parent)  # loading a bot leaves its folder on the path
    monkeypatch.setattr(sys, "path", [p for p in sys.path if p not in ("", ".") and not p.startswith(others)])
    yield
    loaded.forget()


def write(name, text=PLAIN):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def first_order(name):
    game = ph.start_game(ph.load_scenario("the-ford"), 1)
    view = game.view(game.awaited.side)
    return ph.make_bot(name, 1).choose(view) == ph.candidates(view)[-1] != ph.candidates(view)[0]


@pytest.mark.parametrize("name", ["my bots/Mine.py:Mine", "shelf.mine:Mine"])
def test_a_class_with_only_choose_plays_here_and_in_a_spawned_worker(name):
    for file in ("my bots/Mine.py", "shelf/__init__.py", "shelf/mine.py"):
        write(file)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(first_order, name).result()
    assert first_order(name)


@pytest.mark.parametrize(
    ("parameters", "given"),
    [("seed", "s"), ("seed, /", "s"), ("*, seed=0", "s"), ("depth=3, seed=0", "s"), ("depth=3", None)],
)
def test_it_gets_the_seed_if_it_asks(parameters, given):
    write("mine.py", f"class Mine:\n    def __init__(self, {parameters}): self.given = locals(){CHOOSES}")
    bot = ph.make_bot("mine.py:Mine", "s")
    assert (bot.given.get("seed"), bot.given.get("depth", 3)) == (given, 3)


def test_a_dataclass_that_imports_its_neighbour():
    write("bots/its_neighbour.py", "DEPTH = 4")
    head = "from __future__ import annotations\nfrom dataclasses import dataclass\nfrom its_neighbour import DEPTH\n"
    path = write("bots/mine.py", f"{head}@dataclass\nclass Mine:\n    seed: int\n    depth: int = DEPTH{CHOOSES}")
    assert vars(ph.make_bot(f"{path.resolve()}:Mine", 7)) == {"seed": 7, "depth": 4}


def test_a_file_runs_once_and_hides_nothing_of_the_same_name():
    write("one/random.py"), write("two/random.py")
    one, again, two = (ph.make_bot(f"{folder}/random.py:Mine") for folder in ("one", "./one", "two"))
    assert one is not again and type(one) is type(again) is not type(two)
    assert sys.modules["random"] is random


@pytest.mark.parametrize("path", [r"C:\my bots\mine.py", "C:/bots/mine.py", r"\\host\share\mine.py", "C:mine.py"])
def test_a_windows_path_keeps_its_colon(path):
    assert split_name(f"{path}:Mine") == (path, "Mine")
    with pytest.raises(ph.FileError, match=r"FILE\.py:Class"):
        ph.make_bot(path)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("other.py:Mine", PLAIN, "other.py: There is no such file."),
        ("mine.other:Mine", PLAIN, "mine.other: There is no such module"),
        ("nowhere.mine:Mine", PLAIN, "nowhere.mine: There is no such module"),
        ("mine.py:mine", PLAIN, "mine.py: There is no class 'mine' here. Did you mean 'Mine'?"),
        ("mine.py:ph", PLAIN, "There is no class 'ph' here. Choose from: Mine."),
        ("mine.py:", PLAIN, "FILE.py:Class"),
        (":Mine", PLAIN, "FILE.py:Class"),
        ("mine.py:Mine", "class Mine: ...", "mine.py: 'Mine' has no method choose(self, view)."),
        ("mine.py:Mine", "class Mine:\n    def choose(view): ...", "has no method choose(self, view)."),
        ("mine.py:Mine", "class Mine:\n    choose = 3", "has no method choose(self, view)."),
        ("mine.py:Mine", "\n1 / 0", "mine.py:2: It could not be imported: ZeroDivisionError: division by zero"),
        ("mine.py:Mine", "\n\nclass Mine(", "mine.py:3: It could not be imported: SyntaxError"),
        ("mine.py:Mine", "raise SystemExit", "mine.py:1: It could not be imported: SystemExit"),
        ("mine:Mine", "\nimport absent", "mine.py:2: It could not be imported: ModuleNotFoundError: No module named"),
        ("mine.py:Mine", "class Mine:\n    def __init__(self): {}['k']", "mine.py:2: 'Mine' could not be made: Key"),
        ("mine.py:Mine", "class Mine:\n    def __init__(self, depth): ...", "argument: 'depth'"),
    ],
)
def test_each_failure_names_its_cause(name, text, message):
    write("mine.py", text)
    with pytest.raises(ph.FileError) as failure:
        ph.make_bot(name)
    assert message in str(failure.value)


def test_a_file_that_failed_is_read_again():
    write("mine.py", "1 / 0")
    with pytest.raises(ph.FileError):
        ph.make_bot("mine.py:Mine")
    write("mine.py")
    assert first_order("mine.py:Mine")


EAGER = "from tactics import DEPTH\nclass Mine:\n    def choose(self, view): return 1, DEPTH\n"
LAZY = "class Mine:\n    def choose(self, view):\n        from tactics import DEPTH\n        return 1, DEPTH\n"


def edit_unseen(name, old, new):
    """Within the second and to the same size, so that Python would trust its .pyc."""
    py_compile.compile(name)
    before = Path(name).stat()
    write(name, Path(name).read_text().replace(old, new))
    os.utime(name, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("text", [EAGER, LAZY], ids=["at the top", "as it plays"])
@pytest.mark.parametrize("name", ["mine.py:Mine", "mine:Mine"])
def test_a_bot_is_made_as_it_is_now(name, text):
    write("mine.py", text), write("tactics.py", "DEPTH = 4")
    assert ph.make_bot(name).choose(None) == (1, 4)
    edit_unseen("tactics.py", "4", "5")
    assert ph.make_bot(name).choose(None) == (1, 5)
    edit_unseen("mine.py", "1", "2")
    assert ph.make_bot(name).choose(None) == (2, 5)


@pytest.mark.parametrize("module", ["tactics", "tactics/__init__", "tactics/deep"])
def test_two_versions_of_a_bot_each_have_their_own_modules(module):
    for depth in (4, 5):
        write(f"v{depth}/mine.py", EAGER.replace("tactics", module.removesuffix("/__init__").replace("/", ".")))
        write(f"v{depth}/{module}.py", f"DEPTH = {depth}")
    assert [ph.make_bot(f"v{depth}/mine.py:Mine").choose(None)[1] for depth in (4, 5, 4)] == [4, 5, 4]


def test_the_module_beside_a_bot_comes_before_one_in_the_current_folder(tmp_path):
    sys.path.insert(0, str(tmp_path))  # as `python -m` does
    write("tactics.py", "DEPTH = 4"), write("new/tactics.py", "DEPTH = 5"), write("new/mine.py", EAGER)
    assert ph.make_bot("new/mine.py:Mine").choose(None) == (1, 5)


def test_a_late_import_of_a_package_is_not_taken_for_an_edit():
    write("mine.py", "import shelf\n" + LAZY), write("shelf/__init__.py", "")
    write("tactics/__init__.py", "from .mine import DEPTH"), write("tactics/mine.py", "DEPTH = 4")
    bot, code = ph.make_bot("mine.py:Mine"), loaded.code()
    assert (bot.choose(None), loaded.differing(code)) == ((1, 4), None)


def test_a_late_import_never_gets_the_other_versions_module():
    write("old/mine.py", LAZY), write("new/mine.py", EAGER)
    write("old/tactics.py", "DEPTH = 4"), write("new/tactics.py", "DEPTH = 5")
    old, _new = ph.make_bot("old/mine.py:Mine"), ph.make_bot("new/mine.py:Mine")
    with pytest.raises(ImportError, match="Two bots each have a module 'tactics'"):
        old.choose(None)


def test_an_unknown_bundled_name_is_still_that():
    with pytest.raises(ph.InputError):
        ph.make_bot("scriptd")
