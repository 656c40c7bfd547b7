"""Writes the site into a folder."""

import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from powderhorn.formats.problems import file_error, unwritable
from powderhorn.routes.templates import WEB, render
from powderhorn.site.building.fetching import PYODIDE, fetch_libraries, fetch_packages, find_node, run
from powderhorn.site.building.packing import Files, files_in, gather_sources, python_files, runtime_files, write_pack
from powderhorn.wording.language import _, languages, speaking

_LISTING = "powderhorn-site.json"  # the files of the last build, which the next may replace
_SERVED = ("*.js", "*.css", "*.svg", "*.png")
# These are needed before the service worker has unpacked anything.
_FIRST_NEEDED = (
    "static/site/shell/main.js",
    "static/site/shell/shell.css",
    "static/site/icons/",
    "static/shared/layout/base.css",
    "static/shared/layout/icon.svg",
)
# Each is joined with all that it imports, since a phone spends a second on fetching a game's 70 files.
_JOINED = ("site/shell/main.js", "site/workers/answering.js", "home/main.js", "game/main.js")
_MANIFEST = {
    "name": "Powderhorn",
    "short_name": "Powderhorn",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#f7f0dc",
    "theme_color": "#33402e",
    "icons": [
        {"src": f"static/site/icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def _earlier_build(out: Path) -> list[str]:
    """Its files. A folder with anything else in it is refused, but for such as `.git` and a host's `CNAME`."""
    if out.exists() and not out.is_dir():
        raise file_error(str(out), _("A file of that name is in the way"))
    ours = json.loads((out / _LISTING).read_bytes()) if (out / _LISTING).is_file() else []
    found = [path.relative_to(out).as_posix() for path in out.glob("[!.]*") if path.name != "CNAME"]
    found = [name for name in found if (out / name).is_file()] + [
        path.relative_to(out).as_posix() for name in found for path in (out / name).rglob("[!.]*") if path.is_file()
    ]
    if others := [name for name in found if name not in ours]:
        text = _("This folder holds other files, such as {name}. Choose a new or empty one.", name=others[0])
        raise file_error(str(out), text)
    return found


def _joined(node: str, packages: Path, folder: Path) -> Files:
    command = [node, str(packages / "esbuild/bin/esbuild"), *(str(WEB / name) for name in _JOINED)]
    command += ["--bundle", "--format=esm", "--minify-whitespace", f"--outbase={WEB}", f"--outdir={folder / 'static'}"]
    run(command, _("The site's scripts could not be joined."))
    return files_in(folder)


def _pages() -> Files:
    """The scripts and styles of every page, and the one page that starts them."""
    files = {f"static/{path}": content for kind in _SERVED for path, content in files_in(WEB, kind).items()}
    waiting = {}
    for code in languages():
        with speaking(code):
            waiting[code] = render("site/shell/words")
    return files | {
        "index.html": render("site/shell/page", waiting=waiting).encode(),
        "manifest.json": json.dumps(_MANIFEST).encode(),
    }


def _licences(python: Files) -> bytes:
    texts = [f"Pyodide {PYODIDE}: Mozilla Public License 2.0. Python: the Python Software Foundation License.".encode()]
    texts += [path.encode() + b"\n\n" + text for path, text in python.items() if "LICENSE" in path.upper()]
    return b"\n\n\n".join(texts)


def _write_site(folder: Path, pyodide: Path, python: Files, pages: Files) -> None:
    licences = _licences(python)
    python = {path: content for path, content in python.items() if ".dist-info/" not in path}
    packs = [
        write_pack(folder, "python", runtime_files(pyodide, python)),
        write_pack(folder, "powderhorn", python_files(python) | pages),
    ]
    worker = f"const PACKS = {json.dumps(packs)};\n".encode() + pages["static/site/service/service-worker.js"]
    plain = {path: content for path, content in pages.items() if "/" not in path or path.startswith(_FIRST_NEEDED)}
    plain["404.html"] = render("site/shell/missing", listing=_LISTING).encode()
    for path, content in (plain | {"service-worker.js": worker, "licences.txt": licences}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    (folder / _LISTING).write_text(json.dumps([*files_in(folder), _LISTING]), "ascii")


def build_site(out: Path, say: Callable[[str], None]) -> int:
    """Returns its size in bytes. An earlier build in the folder is replaced, once this one is whole."""
    earlier, (node, npm) = _earlier_build(out), find_node()
    with tempfile.TemporaryDirectory() as scratch:
        sources, site = Path(scratch, "sources"), Path(scratch, "site")
        say(_("Fetching Pyodide and the libraries…"))
        packages = fetch_packages(npm, Path(scratch))
        pyodide = packages / "pyodide"
        fetch_libraries(sources)
        gather_sources(sources)
        say(_("Compiling for the browser…"))
        command = [node, str(Path(__file__).with_name("compile.mjs")), str(pyodide), str(sources)]
        run(command, _("Powderhorn could not be loaded under Pyodide. That needs Node.js 20 or newer."))
        site.mkdir()
        _write_site(site, pyodide, files_in(sources), _pages() | _joined(node, packages, Path(scratch, "joined")))
        built = files_in(site)
        try:
            shutil.copytree(site, out, dirs_exist_ok=True)
            for name in set(earlier) - set(built):
                (out / name).unlink()
        except OSError as error:
            raise unwritable(out, error) from None
    return sum(map(len, built.values()))
