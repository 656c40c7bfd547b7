"""Uses an installed Powderhorn as a player would: its commands, its pages, and a whole game against its server.

Run it with the Python that Powderhorn is installed for, and name the build that it should be:
python scripts/try_install.py compiled|interpreted
"""

import json
import os
import re
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.metadata import distribution
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from powderhorn.formats.record.codec import Json

SOURCE = Path(__file__).resolve().parent.parent / "src"
COMMAND = str(Path(sysconfig.get_path("scripts"), "powderhorn"))
PAGES = "/ /rules /rules/unclear /examples /odds /print /companion /lab"
PAGES += " /devices /folder /editor /forces /quick /tournaments /campaigns /scenarios/watchtower"
# The least helpful locale, in which any file that is opened with no encoding is an error.
HARSH = {
    "LC_ALL": "C",
    "PYTHONUTF8": "0" if sys.prefix.isascii() else "1",  # or a newer Python could load no extension module
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "error::EncodingWarning",
    "POWDERHORN_LANGUAGE": "en",
}


def run(*arguments: str, **variables: str) -> str:
    env = {**os.environ, **HARSH, **variables}
    ran = subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", env=env)
    assert ran.returncode == 0, (arguments, ran.stdout, ran.stderr)
    return ran.stdout


def is_russian(text: str) -> bool:
    return len(re.findall("[а-я]", text)) > 20


def try_files() -> None:
    installed = Path(str(distribution("powderhorn").locate_file("")))
    assert installed != SOURCE, "this is the source, and no install"
    files = [path.relative_to(SOURCE) for path in (SOURCE / "powderhorn").rglob("[!.]*") if path.is_file()]
    missing = [file for file in files if file.suffix != ".pyc" and not (installed / file).exists()]
    assert files and not missing, missing


def try_commands(build: str) -> None:
    assert f"({build})" in run("--version")
    assert is_russian(run("--help", POWDERHORN_LANGUAGE="ru"))
    run("quick", "--seed", "7", "--points", "150", "--out", "мой бой.yaml")
    assert is_russian(run("check", "мой бой.yaml", POWDERHORN_LANGUAGE="ru"))
    played = run("simulate", "мой бой.yaml", "--games", "2", "--jobs", "2", "--record", "мои игры", "--json")
    assert json.loads(played)["games"] == 2
    assert run("replay", str(min(Path("мои игры").iterdir())))
    run("report", "мой бой.yaml", "--games", "2", "--no-styles", "--out", "мой отчёт")
    assert Path("мой отчёт/report.html").stat().st_size


class Browser:
    def __init__(self, owners_link: str) -> None:
        self.address = owners_link.partition("/?")[0]
        self._opener = build_opener(ProxyHandler({}))
        with self._opener.open(owners_link, timeout=120) as answer:
            cookies = [text.partition(";")[0] for text in answer.headers.get_all("Set-Cookie")]
        self.known = {"Cookie": "; ".join(cookies)}

    def text(self, path: str, body: Json = None, language: str = "en") -> str:
        headers = {**self.known, "Content-Type": "application/json", "Accept-Language": language}
        request = Request(self.address + path, None if body is None else json.dumps(body).encode(), headers)
        with self._opener.open(request, timeout=120) as answer:
            assert not path.endswith(".js") or answer.headers.get_content_type() == "text/javascript"
            return str(answer.read().decode())

    def ask(self, path: str, body: Json = None) -> Json:
        return json.loads(self.text(path, body))


@contextmanager
def served() -> Iterator[Browser]:
    """It must have nothing to complain of, and stop at Ctrl-C."""
    command = [COMMAND, "serve", "--port", "0", "--no-browser", "--data", "мои данные #1"]
    group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, env={**os.environ, **HARSH}, creationflags=group
        ) as server,
    ):
        try:
            assert server.stdout is not None
            yield Browser(server.stdout.readline().split()[-1].decode())
        finally:
            server.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))  # Windows can aim only a Break
            try:
                server.wait(60)
            finally:
                server.kill()
                errors.seek(0)
                sys.stderr.buffer.write(said := errors.read())
        assert not said
        assert server.returncode == 0 or sys.platform == "win32"


def try_pages(browser: Browser) -> None:
    for page in PAGES.split():
        assert "<html" in browser.text(page)
        assert is_russian(browser.text(page, language="ru")), page
    web = SOURCE / "powderhorn/web"
    for file in (file for kind in ("js", "css", "svg") for file in web.rglob(f"*.{kind}")):
        assert browser.text(f"/static/{file.relative_to(web).as_posix()}") == file.read_bytes().decode(), file


def start(browser: Browser, bot: str) -> str:
    new = {"scenario": "watchtower", "players": {"british": "human", "french": bot}}
    return f"/api/games/{browser.ask('/api/games', new)['id']}"


def play_on(browser: Browser, game: str, now: Json) -> Json:
    at = {"revision": now["revision"]}
    if now["thinking"]:
        return browser.ask(f"{game}/replies", at)
    return browser.ask(f"{game}/orders", {**at, "order": browser.ask(f"{game}/advice", at)["order"]})


def try_a_game(browser: Browser) -> str:
    game = start(browser, "scripted")
    now = browser.ask(game)
    while not now["frame"]["verdict"]:
        now = play_on(browser, game, now)
    with connect(f"ws{browser.address[4:]}{game}/live", additional_headers=browser.known, proxy=None) as live:
        assert json.loads(live.recv(60))["revision"] == now["revision"]
    for page in ("", "/replay", "/report", "/print"):
        assert "<html" in browser.text(game.removeprefix("/api") + page)
    return f"{now['revision']} orders. {now['frame']['verdict']['text']}"


def try_spawned_workers(browser: Browser) -> None:
    game = start(browser, "search")
    now = browser.ask(game)
    while not now["thinking"]:
        now = play_on(browser, game, now)
    play_on(browser, game, now)  # a search that fails is logged, which `served` notices
    study = browser.ask("/api/lab/runs", {"scenario": "watchtower", "games": 2, "styles": False})
    while (state := browser.ask(f"/api/lab/runs/{study['id']}")["state"]) == "running":
        time.sleep(0.2)
    assert state == "finished"


def main(build: str) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on "ignore"
    try_files()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try_commands(build)
        with served() as browser:
            try_pages(browser)
            outcome = try_a_game(browser)
            try_spawned_workers(browser)
            run("backup", "моя копия.sqlite3", "--data", "мои данные #1")
    print(f"The {build} install works. Its game took {outcome}")


if __name__ == "__main__":
    main(*sys.argv[1:])
