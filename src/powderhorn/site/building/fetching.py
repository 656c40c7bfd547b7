"""Gets Pyodide and esbuild through npm, and the libraries through pip."""

import shutil
import subprocess
import sys
from pathlib import Path

from powderhorn.formats.problems import file_error
from powderhorn.wording.language import _

PYODIDE, _ESBUILD = "314.0.8", "0.28.2"
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
_PINS = Path(__file__).with_name("libraries.txt")
# These have no wheel for the browser. They do without their compiled parts, so any other wheel will serve.
_ELSEWHERE, _OTHER_PLATFORM = ("MarkupSafe", "PyYAML"), "win_amd64"


def find_node() -> tuple[str, str]:
    """The paths of `node` and `npm`."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        text = _("Building the site needs Node.js, with npm. Install it, and try again. Players will not need it.")
        raise file_error("", text)
    return node, npm


def run(command: list[str], failure: str) -> None:
    """The tool's own last words are shown only if it fails."""
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        last_words = [line[:300] for line in (done.stdout + done.stderr).splitlines()[-12:]]
        raise file_error("", "\n".join([failure, *last_words]))


def fetch_packages(npm: str, work: Path) -> Path:
    """Returns the folder that holds them."""
    command = [
        npm,
        "install",
        "--prefix",
        str(work),
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        f"pyodide@{PYODIDE}",
        f"esbuild@{_ESBUILD}",
    ]
    run(command, _("Pyodide could not be fetched. Check the connection, and try again."))
    return work / "node_modules"


def fetch_libraries(target: Path) -> None:
    pins = [line for line in _PINS.read_text("ascii").splitlines() if not line.startswith("#")]
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-input",
        "--no-deps",
        "--no-compile",
    ]
    pip += ["--only-binary", ":all:", "--python-version", _PYTHON, "--target", str(target)]
    for platform in (_PLATFORM, _OTHER_PLATFORM):
        wanted = [pin for pin in pins if pin.startswith(_ELSEWHERE) == (platform == _OTHER_PLATFORM)]
        failure = _("The libraries could not be fetched. Check the connection, and try again.")
        run([*pip, "--platform", platform, *wanted], failure)
