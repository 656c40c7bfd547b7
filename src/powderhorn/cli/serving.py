"""The `serve`, `backup` and `restore` commands."""

import gc
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from powderhorn.app.storage.backups import back_up, restore
from powderhorn.app.storage.folder import FolderInUse, locked, note_address, owner_key
from powderhorn.cli.listening import listen, serve
from powderhorn.cli.network import invite_phones, network_addresses, own_addresses
from powderhorn.formats.problems import file_error
from powderhorn.server.app import create_app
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


def run_restore(data: Path | None, file: Path) -> None:
    folder = _folder(data)
    try:
        kept = restore(folder, file)
    except FolderInUse:
        raise file_error(str(folder), _("Powderhorn is running with this folder. Stop it, and then restore.")) from None
    print(_("The games in {folder} are now those of {file}.", folder=folder, file=file))
    if kept is not None:
        print(_("Those that were there are kept in {file}, which can be restored too.", file=kept))


def _owners_link(folder: Path, address: str) -> str:
    return f"{address}/?key={owner_key(folder)}"


def run_server(
    host: str, port: int | None, data: Path | None, open_browser: bool, public_url: str | None = None
) -> None:
    folder, public = _folder(data), None if public_url is None else _origin(public_url)
    try:
        with locked(folder):
            _serve_folder(folder, host, port, open_browser, public)
    except FolderInUse as other:
        text = _("Powderhorn is already running with this folder. Use that one, or choose another folder with --data.")
        if other.address:
            text += "\n" + _("Powderhorn is at {address}", address=_owners_link(folder, other.address))
            if open_browser:
                webbrowser.open(_owners_link(folder, other.address))
        raise file_error(str(folder), text) from None


def _serve_folder(folder: Path, host: str, port: int | None, open_browser: bool, public: str | None) -> None:
    listener = listen(host, port)
    app = create_app(folder, host, public)
    port = int(listener.getsockname()[1])
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    note_address(folder, f"http://{shown}:{port}")
    link = _owners_link(folder, f"http://{shown}:{port}")
    print(_("Powderhorn is at {address}", address=link))
    print(_("That link is yours alone: whoever opens it can reach every game that is kept here."))
    app.state.address = public or next(iter(network_addresses(host, port, own_addresses)), None)
    if app.state.address:
        print(_("Guests come in at {address}", address=app.state.address))
    invite_phones(host, port, own_addresses)
    print(_("Games are kept in {folder}. Press Ctrl-C to stop.", folder=folder), flush=True)
    if open_browser:  # the socket already listens, so the first request simply waits for the server
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    # A search for cycles stalls everyone. So new objects are searched a few at a time, and the lasting millions seldom.
    gc.freeze()
    gc.set_threshold(700, 10_000, 1)
    # While a thread works out a charge, the event loop waits this long after each of its reads and writes.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        serve(app, listener, app.state.application.store.halt)
