"""What only a real process shows: workers, pipes, signals and imports."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import powderhorn

SAMPLE = str(Path(__file__).parent.parent / "formats" / "samples" / "everything.yaml")
posix = pytest.mark.skipif(os.name != "posix", reason="signals and pipes differ")


def start(*arguments, python=(), stdout=subprocess.PIPE, **variables):
    source = str(Path(powderhorn.__file__).parent.parent)
    return subprocess.Popen(
        [sys.executable, *python, "-m", "powderhorn", *arguments],
        env={**os.environ, "PYTHONPATH": source, "POWDERHORN_LANGUAGE": "en", **variables},
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )


def test_the_checksum_depends_on_neither_jobs_nor_hashing():
    runs = [start("simulate", SAMPLE, "--games=4", f"--jobs={n}", "--json", PYTHONHASHSEED=n) for n in "12"]
    first, second = (json.loads(run.communicate()[0]) for run in runs)
    assert {**first, "seconds": 0} == {**second, "seconds": 0}


def test_help_loads_nothing_heavy():
    out, imports = start("--help", python=["-X", "importtime"]).communicate()
    assert "simulate" in out
    assert "typer" in imports
    assert [name for name in ("yaml", "fastapi", "jinja2", "powderhorn.model") if name in imports] == []


def test_help_in_russian_does_not_compile_the_catalogue():
    out, imports = start("serve", "--help", python=["-X", "importtime"], POWDERHORN_LANGUAGE="ru").communicate()
    assert ("Usage" in out, "по умолчанию" in out.lower(), "mofile" in imports) == (False, True, False)


def test_russian_is_printed_whatever_the_console():
    out, _err = start("check", SAMPLE, "--json", PYTHONIOENCODING="ascii").communicate()
    assert json.loads(out)["name"]["ru"] == "Высадка"


@posix
def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    run = start("check", SAMPLE, stdout=writer)
    os.close(writer)
    assert (run.communicate()[1], run.returncode) == ("", 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", [("check", SAMPLE, "--json"), ("odds", "burn")])
def test_a_full_disk_is_said_plainly(command):
    with Path("/dev/full").open("wb") as full:
        run = start(*command, stdout=full)
    assert (run.communicate()[1], run.returncode) == ("The output can't be written: No space left on device.\n", 2)


@posix
def test_ctrl_c_while_workers_start(tmp_path):
    run = start("simulate", SAMPLE, "--games=5000", "--jobs=2", "--record", str(tmp_path / "records"))
    while run.poll() is None and not (tmp_path / "records").exists():
        time.sleep(0.01)
    time.sleep(0.3)  # any moment must do; this one most often finds the workers still importing
    os.killpg(run.pid, signal.SIGINT)
    assert (run.communicate(timeout=60)[1].split()[0], run.returncode) == ("Stopped", 130)
