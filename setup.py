"""Compiles the core with mypyc, all or nothing: on any failure the package is installed as plain Python.

POWDERHORN_COMPILE=0 skips compiling, and =require makes a failure fatal. Editable installs never compile.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CORE = ["geometry", "model", "rules", "referee", "planner", "bots"]
WANTED = os.environ.get("POWDERHORN_COMPILE", "1")


def give_up(cause: BaseException) -> None:
    if WANTED == "require":
        raise cause
    print(f"Powderhorn's core was not compiled, and will run as plain Python: {cause!r}", file=sys.stderr)


def extensions() -> list[Extension]:
    if WANTED == "0" or not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    files = [path for package in CORE for path in sorted(Path("src/powderhorn", package).glob("[!_]*.py"))]
    files.remove(Path("src/powderhorn/model/orders.py"))  # its docstring says why
    try:
        from mypyc.build import mypycify

        # The libraries round the core are not installed while it is built, and it needs none of them.
        flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
        paths = [path.as_posix() for path in files]
        built = list(mypycify(flags + paths, opt_level="2", debug_level="0", group_name="powderhorn.core"))
        if sys.platform != "win32":
            # A fused multiply-add rounds differently, and games would no longer repeat from one processor to another.
            built[0].extra_compile_args += ["-ffp-contract=off", "-fno-math-errno", "--param=max-inline-insns-auto=40"]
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
