"""The site's two downloads. They are compressed here, since a plain host may compress nothing."""

import gzip
import hashlib
import json
import shutil
from pathlib import Path

from typing_extensions import TypedDict

from powderhorn.wording.language import languages

Files = dict[str, bytes]  # by path
_PACKAGE = Path(__file__).parent.parent.parent
_NOT_IN_A_BROWSER = ("server", "cli", "envs", "building", "__pycache__", "*.so", "*.pyd")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


class Pack(TypedDict):
    """A gzip of some files, one after another."""

    name: str  # it changes with what it holds
    size: int
    files: list[tuple[str, int]]


def _keep_only_matching(networkx: Path) -> None:
    """The whole library would add 1.5 MB. Its other packages are left empty, since it imports them all."""
    matching = (networkx / "algorithms/matching.py").read_bytes()
    for folder in ("algorithms", "drawing", "generators", "linalg", "readwrite"):
        shutil.rmtree(networkx / folder)
        (networkx / folder).mkdir()
        (networkx / folder / "__init__.py").touch()
    (networkx / "algorithms/matching.py").write_bytes(matching)
    for folder in ("tests", "classes/tests", "utils/tests"):
        shutil.rmtree(networkx / folder)


def gather_sources(libraries: Path) -> None:
    """Adds Powderhorn to the libraries, and takes from them what no page needs."""
    shutil.copytree(_PACKAGE, libraries / "powderhorn", ignore=shutil.ignore_patterns(*_NOT_IN_A_BROWSER))
    for folder in ("bin", "pydantic/v1", "markdown_it/cli"):
        shutil.rmtree(libraries / folder, ignore_errors=True)
    _keep_only_matching(libraries / "networkx")
    locales = [path for path in libraries.glob("babel/locale-data/*.dat") if path.stem not in ("root", *languages())]
    for path in [*locales, *libraries.rglob("*.pyd"), *libraries.rglob("*.pyi"), libraries / "pydantic/mypy.py"]:
        path.unlink()


def files_in(folder: Path, pattern: str = "*") -> Files:
    found = sorted(path for path in folder.rglob(pattern) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def _sizes(files: Files) -> list[tuple[str, int]]:
    return [(path, len(content)) for path, content in files.items()]


def runtime_files(pyodide: Path, python: Files) -> Files:
    """Pyodide, its standard library, and the one compiled library. Those two are taken out of `python`."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}  # so that none is ever fetched
    [library] = [path for path in python if path.endswith(".so")]
    files = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    files |= {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": python.pop("python_stdlib.zip")}
    files["pydantic_core.wasm"], python[library] = python[library], b""
    return {f"python/{name}": content for name, content in files.items()}


def python_files(python: Files) -> Files:
    """In two bundles, each a file and its index. A start from a snapshot needs no module that the snapshot holds."""
    loaded = set(json.loads(python.pop("loaded.json")))
    files = {}
    for name in ("first", "always"):
        bundle = {path: content for path, content in python.items() if (path in loaded) == (name == "first")}
        files[f"python/{name}.json"] = json.dumps(_sizes(bundle)).encode()
        files[f"python/{name}.bin"] = b"".join(bundle.values())
    return files


def write_pack(folder: Path, stem: str, files: Files) -> Pack:
    """It is not named `.gz`, which some hosts would unpack on the way."""
    whole = b"".join(files.values())
    digest = hashlib.sha256(json.dumps(_sizes(files)).encode() + whole).hexdigest()[:16]
    size = (folder / f"{stem}-{digest}.pack").write_bytes(gzip.compress(whole, mtime=0))
    return {"name": f"{stem}-{digest}.pack", "size": size, "files": _sizes(files)}
