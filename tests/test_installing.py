"""The ways in, and what differs on Windows."""

import ctypes
import errno
import importlib.metadata
import importlib.util
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from powderhorn.cli import main, output

ROOT = Path(__file__).parent.parent


def test_the_pinned_libraries_are_within_the_declared_bounds():
    pins = "".join((ROOT / f"requirements/{group}.txt").read_text(encoding="utf-8") for group in ("run", "test"))
    pinned = dict(re.findall(r"^([\w-]+)==([\w.]+)", pins.lower(), re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for group in [project["dependencies"], *project["optional-dependencies"].values()]:
        for wanted in map(Requirement, group):
            assert pinned[wanted.name] in wanted.specifier, wanted


@pytest.mark.parametrize("groups", [["run"], ["run", "test"]], ids=["run", "test"])
@pytest.mark.parametrize(
    "system", [("win32", "Windows", "nt"), ("darwin", "Darwin", "posix"), ("linux", "Linux", "posix")], ids=str
)
def test_what_the_pinned_libraries_need_is_pinned_on_every_system(groups, system):
    def wanted(lines):
        there = dict(zip(("sys_platform", "platform_system", "os_name"), system, strict=True), extra="")
        needs = map(Requirement, lines)
        return {canonicalize_name(need.name) for need in needs if not need.marker or need.marker.evaluate(there)}

    pins = "".join((ROOT / f"requirements/{group}.txt").read_text(encoding="utf-8") for group in groups)
    pinned = wanted(line for line in pins.splitlines() if not line.startswith("#"))
    installed = [each for each in importlib.metadata.distributions() if canonicalize_name(each.name) in pinned]
    assert len(installed) > 20
    assert wanted(need for each in installed for need in each.requires or []) - pinned == set()


def set_up(folder, fails=False):
    """Has a copy of run.py make its environment, without the wait for pip. Gives that folder's name."""

    def step(_title, command, advice):
        subprocess.run([*command, "--without-pip"], check=True)
        if fails:
            sys.exit(advice)

    spec = importlib.util.spec_from_file_location("run", shutil.copy(ROOT / "run.py", folder))
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.step = step
    run.make_environment()
    assert run.PYTHON.exists()
    return run.HOME.name


@pytest.mark.parametrize("kind", ["an environment", "of an older Python", "taken over by 1.0.0", "a folder"])
def test_run_py_leaves_alone_a_venv_that_it_did_not_make(tmp_path, kind):
    theirs = tmp_path / ".venv"
    theirs.mkdir()
    if kind != "a folder":
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", theirs], check=True)
    if kind == "of an older Python":
        (theirs / "pyvenv.cfg").write_text("version = 3.9.1\n")
    if kind == "taken over by 1.0.0":
        (theirs / "made").write_text("elsewhere")
    (theirs / "notes.txt").write_text("mine")
    before = {path: path.lstat().st_mtime_ns for path in theirs.rglob("*")}
    assert [set_up(tmp_path), set_up(tmp_path)] == [".venv-2", ".venv-2"]
    assert {path: path.lstat().st_mtime_ns for path in theirs.rglob("*")} == before


def test_run_py_makes_its_own_environment_again_only_if_it_is_no_use(tmp_path):
    (tmp_path / "here").mkdir()
    with pytest.raises(SystemExit):
        set_up(tmp_path / "here", fails=True)
    assert set_up(tmp_path / "here") == ".venv"
    (tmp_path / "here/.venv/library").touch()
    assert (set_up(tmp_path / "here"), (tmp_path / "here/.venv/library").exists()) == (".venv", True)
    (tmp_path / "here").rename(tmp_path / "there")
    assert (set_up(tmp_path / "there"), (tmp_path / "there/.venv/library").exists()) == (".venv", False)


def test_on_windows_the_language_is_the_desktops(monkeypatch):
    russian = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0419))
    monkeypatch.setattr(ctypes, "windll", russian, raising=False)
    monkeypatch.setattr(main, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(main, "os", SimpleNamespace(environ={}))
    assert main._language() == "ru"
    main.os.environ["POWDERHORN_LANGUAGE"] = "en"
    assert main._language() == "en"


def test_on_windows_a_closed_pipe_is_no_error(monkeypatch, tmp_path):
    def closed(*_text, **_how):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "out").open("wb", buffering=0) as out:
        monkeypatch.setattr(output, "sys", SimpleNamespace(platform="win32", stdout=out))
        monkeypatch.setattr(output, "print", closed, raising=False)
        output.say("more than the reader wanted")
        out.write(b"and more")
    assert (tmp_path / "out").read_bytes() == b""
