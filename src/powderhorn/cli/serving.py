"""The `serve` and `backup` commands."""

import gc
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from powderhorn.cli.listening import listen, serve
from powderhorn.cli.network import invite_phones, network_addresses, own_addresses
from powderhorn.files.problems import file_error
from powderhorn.server.app import create_app
from powderhorn.server.database import back_up
from powderhorn.wording.language import _


def _folder(data: Path | None) -> Path:
    return data or user_data_path("powderhorn", appauthor=False)


def _origin(url: str) -> str:
    """As a browser would write it."""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", url.strip().lower())
    if found is None:
        text = _("Write an address such as https://games.example.org, with no path, not '{url}'.", url=url)
        raise file_error("--public-url", text)
    usual = {"http": ":80", "https": ":443"}[found[1]]
    return f"{found[1]}://{found[2]}{'' if found[3] in (None, usual) else found[3]}"


def run_backup(data: Path | None, file: Path) -> None:
    back_up(_folder(data), file)
    print(_("The games are copied to {file}.", file=file))


def run_server(
    host: str, port: int | None, data: Path | None, open_browser: bool, public_url: str | None = None
) -> None:
    folder, public = _folder(data), None if public_url is None else _origin(public_url)
    app = create_app(folder, host, public)
    listener = listen(host, port)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{shown}:{listener.getsockname()[1]}/"
    print(_("Powderhorn is at {address}", address=address))
    invite_phones(host, listener.getsockname()[1], own_addresses)
    app.state.address = public or next(iter(network_addresses(host, listener.getsockname()[1], own_addresses)), None)
    print(_("Games are kept in {folder}. Press Ctrl-C to stop.", folder=folder), flush=True)
    if open_browser:  # the socket already listens, so the first request simply waits for the server
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    # A search for cycles stalls everyone. So new objects are searched a few at a time, and the lasting millions seldom.
    gc.freeze()
    gc.set_threshold(700, 10_000, 1)
    # While a thread works out a charge, the event loop waits this long after each of its reads and writes.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        serve(app, listener)
