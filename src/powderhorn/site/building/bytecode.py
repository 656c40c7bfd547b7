"""Run under Pyodide. Proves that the package loads there, and compiles it, which spares a phone most of a minute."""

import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

from powderhorn.site.preparing import STEPS

_FILES = Path("/app")
_NEVER_USED = ("pydoc_data/", "_pyrepl/", "unittest/", "xml/", "xmlrpc/", "wsgiref/", "pydoc.", "doctest.", "pdb.")


def _bytecode(source: bytes, name: str) -> bytes:
    """Its header is blank, since there will be no source to compare it with. Libraries lose their docstrings."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith("powderhorn/") else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _repack_standard_library(loaded: set[str | None]) -> None:
    """What is loaded at the start is compiled. The archive is not compressed, since its pack will be."""
    archive = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(archive) as old, ZipFile(_FILES / "python_stdlib.zip", "w") as new:
        for entry in [each for each in old.infolist() if not each.filename.startswith(_NEVER_USED)]:
            content = old.read(entry)
            entry.compress_type = 0
            if f"{archive}/{entry.filename}" in loaded:
                entry.filename, content = f"{entry.filename}c", _bytecode(content, entry.filename)
            new.writestr(entry, content)


def main() -> None:
    for step in STEPS:
        step()
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    _repack_standard_library(loaded)
    at_start = [f"{path.relative_to(_FILES).as_posix()}c" for path in _FILES.rglob("*.py") if str(path) in loaded]
    (_FILES / "loaded.json").write_text(json.dumps(at_start), "ascii")
    for path in list(_FILES.rglob("*.py")):
        path.with_suffix(".pyc").write_bytes(_bytecode(path.read_bytes(), path.relative_to(_FILES).as_posix()))
        path.unlink()


if __name__ == "__main__":
    main()
