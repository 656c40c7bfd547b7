"""The ways in, and what differs on Windows."""

import ctypes
import errno
import importlib.util
import re
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from powderhorn.cli import main, output

ROOT = Path(__file__).parent.parent
THIS_PYTHON = "{}.{}.0".format(*sys.version_info)


def test_the_pinned_libraries_are_within_the_declared_bounds():
    pins = "".join((ROOT / f"requirements/{group}.txt").read_text(encoding="utf-8") for group in ("run", "test"))
    pinned = dict(re.findall(r"^([\w-]+)==([\w.]+)", pins.lower(), re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for group in [project["dependencies"], *project["optional-dependencies"].values()]:
        for wanted in map(Requirement, group):
            assert pinned[wanted.name] in wanted.specifier, wanted


@pytest.mark.parametrize(
    ("version", "made_in", "cleared"),
    [
        (THIS_PYTHON, ROOT, []),
        (THIS_PYTHON, None, [False]),
        (THIS_PYTHON, "elsewhere", [True]),
        ("3.9.1", ROOT, [True]),
    ],
    ids=["ready", "the user's own", "moved", "of an older Python"],
)
def test_run_py_clears_an_environment_only_if_it_is_no_use(tmp_path, version, made_in, cleared):
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    commands = []
    run.HOME, run.PYTHON, run.step = tmp_path, Path(sys.executable), lambda _title, command, _: commands.append(command)
    (tmp_path / "pyvenv.cfg").write_text(f"version = {version}\n", encoding="utf-8")
    if made_in:
        (tmp_path / "made").write_bytes(bytes(Path(made_in).resolve()))
    run.make_environment()
    assert ["--clear" in command for command in commands] == cleared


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
