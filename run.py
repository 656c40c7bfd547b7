#!/usr/bin/env python3
"""Runs Powderhorn from this folder, in a private environment that it makes the first time.

python3 run.py                 open the game in your browser
python3 run.py COMMAND ...     any `powderhorn` command: try --help
python3 run.py test [ARGS]     set up and run all the tests; ARGS go to pytest, and --quick leaves out the slow ones
python3 run.py compile         compile the core now, for faster simulations
"""

from __future__ import annotations  # so that an old Python gets as far as the message below

import hashlib
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def is_ours(folder: Path) -> bool:
    """Whether this script made it. Release 1.0.0 also marked one that it took over, but without `--clear`."""
    try:
        command = re.search(rb"^command = .*", (folder / "pyvenv.cfg").read_bytes(), re.MULTILINE)
    except OSError:
        command = None
    marked = os.path.isfile(folder / "made")  # noqa: PTH113 - never raises
    return marked and not folder.is_symlink() and (command is None or b" --clear " in command[0])


def find_home() -> Path:
    """`.venv`, unless that is somebody else's: nothing in it is then removed, installed or upgraded."""
    folders = (ROOT / (".venv" if number == 1 else f".venv-{number}") for number in count(1))
    made = next(filter(is_ours, [ROOT / ".venv", *sorted(ROOT.glob(".venv-[0-9]"))]), None)
    return made or next(folder for folder in folders if not os.path.lexists(folder))


HOME = find_home()
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BUILDS = HOME / "compiled"
PIP = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
RETRY_COMPILING_AFTER = 3600  # seconds
ON_WINDOWS = ("IDLE_PRIORITY_CLASS", "CREATE_NO_WINDOW")  # for `nice`, and to be out of the reach of Ctrl-C


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # standard output belongs to the command


def step(title: str, command: list[str], advice: str, env: dict[str, str] | None = None) -> None:
    """Runs one step of the set-up, with a dot for each second. Its output is shown only if it fails."""
    print(title, end=" ", file=sys.stderr, flush=True)
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.STDOUT, env=env)
        while True:
            try:
                process.wait(1)
                break
            except subprocess.TimeoutExpired:
                print(".", end="", file=sys.stderr, flush=True)
        say(" failed" if process.returncode else " done")
        if process.returncode:
            output.seek(0)
            say("\n".join(output.read().decode(errors="replace").splitlines()[-12:]))
            sys.exit(advice)


def digest(files: list[Path]) -> str:
    total = hashlib.sha256()
    for file in sorted(files):
        total.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return total.hexdigest()[:16]


def is_of_this_python() -> bool:
    """After the system's Python is upgraded, the libraries of the old one are no use."""
    settings = HOME / "pyvenv.cfg"
    found = settings.exists() and re.search(rb"^version\w* = (\d+)\.(\d+)", settings.read_bytes(), re.MULTILINE)
    return bool(found and (int(found[1]), int(found[2])) == sys.version_info[:2] and PYTHON.exists())


def make_environment() -> None:
    made = HOME / "made"
    if is_of_this_python() and made.exists() and made.read_bytes() == os.fsencode(ROOT):
        return
    say("Setting up Powderhorn. This happens once, and takes under a minute.")
    advice = "Python could not make a private environment. On Debian or Ubuntu, install python3-venv and try again."
    try:
        step("Making a private environment", [sys.executable, "-m", "venv", "--clear", str(HOME)], advice)
    finally:
        if HOME.is_dir():
            made.write_bytes(b"")  # half made is ours too, to make again
    made.write_bytes(os.fsencode(ROOT))


def install(group: str, title: str, *flags: str) -> None:
    pins = ROOT / "requirements" / f"{group}.txt"
    stamp = HOME / f"{group}-{digest([pins])}"
    if not stamp.exists():
        advice = "The libraries could not be fetched. Check the connection, and try again."
        step(title, [*PIP, *flags, "-r", str(pins)], advice)
        stamp.touch()


def build_folder() -> Path:
    """Named after the source, so that a stale build can never hide an edit."""
    source = [path for path in (ROOT / "src/powderhorn").rglob("[!.]*") if "__pycache__" not in path.parts]
    return BUILDS / digest([path for path in source if path.is_file()])


def needs_a_compiler() -> bool:
    """One that is fetched is no use without Python's own headers, nor on Windows, which needs Microsoft's."""
    if os.name == "nt" or "CC" in os.environ or not Path(sysconfig.get_path("include"), "Python.h").exists():
        return False
    if sys.platform == "darwin":  # it has a stand-in for the compiler, which would open a dialog
        return subprocess.run(["xcode-select", "--print-path"], capture_output=True, check=False).returncode != 0
    return not shutil.which(shlex.split(sysconfig.get_config_var("CC") or "cc")[0])


def fetch_compiler(folder: Path) -> dict[str, str]:
    """Returns the variables that put it to use."""
    advice = "A compiler could not be fetched. Powderhorn works without one, more slowly."
    step("Fetching a compiler", [*PIP, "--target", str(folder), "-r", str(ROOT / "requirements/compiler.txt")], advice)
    compiler = shlex.join([str(folder / "ziglang/zig"), "cc"])
    linker = f"{compiler} -shared" + " -undefined dynamic_lookup" * (sys.platform == "darwin")
    caches = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(folder / "cache"))
    return {"CC": compiler, "LDSHARED": linker, **caches}


def compile_core() -> None:
    target = build_folder()
    if target.exists():
        return
    BUILDS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILDS, prefix="work-") as work:
        copy, built = Path(work, "source"), Path(work, "built")
        shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, copy)
        compiler = fetch_compiler(Path(work, "compiler")) if needs_a_compiler() else {}
        step(
            "Compiling the core (a few minutes)",
            [*PIP, "--no-deps", "--target", str(built), str(copy)],
            "The core could not be compiled; that needs a C compiler and Python's headers. Powderhorn works without "
            "it, more slowly.",
            {**os.environ, **compiler, "POWDERHORN_COMPILE": "require"},
        )
        trial = [str(PYTHON), "-P", "-m", "powderhorn", "simulate", "watchtower", "--games", "2"]
        step("Trying it", trial, "The compiled core does not work here.", {**os.environ, "PYTHONPATH": str(built)})
        if not target.exists():
            built.rename(target)
    for old in BUILDS.iterdir():
        if old != target and time.time() - old.stat().st_mtime > 24 * 3600:
            shutil.rmtree(old, ignore_errors=True) if old.is_dir() else old.unlink()


def compile_in_background() -> None:
    """For the next run. This one does not wait for it, and it gives way to the game."""
    BUILDS.mkdir(exist_ok=True)
    log = BUILDS / "compile.log"
    if log.exists() and time.time() - log.stat().st_mtime < RETRY_COMPILING_AFTER:
        return
    with log.open("wb") as output:
        subprocess.Popen(
            [*(["nice", "-n", "19"] if shutil.which("nice") else []), sys.executable, __file__, "compile"],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            creationflags=sum(getattr(subprocess, flag, 0) for flag in ON_WINDOWS),
        )


def install_browser() -> None:
    """The tests use the machine's Chromium or Chrome, or else Playwright's own."""
    shell = "chromium-headless-shell"
    names = [os.environ.get("POWDERHORN_CHROMIUM", ""), shell, "chromium", "chromium-browser", "google-chrome"]
    if any(name and shutil.which(name) for name in names):
        return
    advice = "Install Chromium, or set POWDERHORN_CHROMIUM to its path, and try again."
    if sys.platform == "linux" and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        step("Updating the package lists", ["apt-get", "update"], advice)
        step("Installing Chromium", ["apt-get", "install", "-y", shell, "fonts-dejavu-core"], advice)
    else:
        step("Fetching Chromium", [str(PYTHON), "-m", "playwright", "install", "chromium"], advice)


def hand_over(arguments: list[str], package: Path) -> int:
    command = [str(PYTHON), "-P", "-m", *arguments]
    env = {**os.environ, "PYTHONPATH": str(package)}
    if os.name != "nt":
        os.execve(command[0], command, env)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command too, which may have a report to finish
    return subprocess.call(command, env=env)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this file must also run on the Pythons that it turns away
        sys.exit(f"Powderhorn needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    make_environment()
    install("run", "Installing libraries")
    if arguments[:1] == ["test"]:
        install("test", "Installing the test tools", "--ignore-requires-python")  # PettingZoo stops short of 3.15
        install_browser()
        os.chdir(ROOT)
        os.environ.setdefault("PYTHONUTF8", "1")  # the tests' own files and pipes, on Windows too
        return hand_over(["pytest", "-n", "2", "--dist", "worksteal", "-rfEs", *arguments[1:]], ROOT / "src")
    if arguments == ["compile"]:
        compile_core()
        say("The compiled core is ready.")
        return 0
    wanted = os.environ.get("POWDERHORN_COMPILE") != "0"
    build = build_folder()
    if wanted and not build.exists() and arguments[:1] in ([], ["serve"]) and "--help" not in arguments:
        compile_in_background()
    return hand_over(["powderhorn", *arguments], build if wanted and build.exists() else ROOT / "src")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Powderhorn could not be set up in {ROOT}: {error}")
