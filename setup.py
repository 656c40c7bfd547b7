"""Compiles the core with mypyc, all or nothing: on any failure the package is installed as plain Python.

POWDERHORN_COMPILE=0 skips compiling, and =require makes a failure fatal. Editable installs never compile.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

CORE = ["geometry", "model", "rules", "referee", "planner", "bots", "companion"]
WANTED = os.environ.get("POWDERHORN_COMPILE", "1")


def give_up(cause: BaseException) -> None:
    if WANTED == "require":
        raise cause
    print(f"Powderhorn's core was not compiled, and will run as plain Python: {cause!r}", file=sys.stderr)


def try_the_compiler() -> None:
    """Raises at once if there is none, where mypyc would first work for a minute."""
    if sys.platform == "darwin" and "CC" not in os.environ:  # its stand-in for a compiler would open a dialog
        subprocess.run(["xcode-select", "--print-path"], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("trial.c").write_bytes(b"#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
        Distribution({"ext_modules": [Extension("trial", ["trial.c"])]}).run_command("build_ext")


def extensions() -> list[Extension]:
    if WANTED == "0" or not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    files = [path for package in CORE for path in sorted(Path("src/powderhorn", package).rglob("[!_]*.py"))]
    for name in ("referee/orders.py", "geometry/switching.py"):  # their docstrings say why
        files.remove(Path("src/powderhorn", name))
    try:
        try_the_compiler()
        from mypyc.build import mypycify

        # The libraries round the core are not installed while it is built, and it needs none of them.
        flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
        paths = [path.as_posix() for path in files]
        built = list(mypycify(flags + paths, opt_level="2", debug_level="0", group_name="powderhorn.core"))
        if sys.platform != "win32":
            # A fused multiply-add rounds differently, and games would no longer repeat from one processor to another.
            built[0].extra_compile_args += ["-ffp-contract=off", "-fno-math-errno", "--param=max-inline-insns-auto=40"]
            built[0].extra_compile_args += ["-Wno-error"]  # a newer compiler's new warning is no reason to give up
        return built
    except (Exception, SystemExit) as cause:
        give_up(cause)
        return []


class AllOrNothing(build_ext):  # type: ignore[misc]  # setuptools ships no types
    def run(self) -> None:
        try:
            super().run()
        except Exception as cause:
            for pattern in ("*.so", "*.pyd"):  # half a core would not import
                for built in Path(self.build_lib).rglob(pattern):
                    built.unlink()
            self.extensions: list[Extension] = []
            give_up(cause)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
