import os
import shutil
import socket
import threading

import pytest
import uvicorn
from hosting import Server
from player import Finger, Player
from playwright.sync_api import sync_playwright

from powderhorn.app.storage.folder import owner_key
from powderhorn.server.app import create_app

# The headless shell opens a page in a third of the time.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def browser():
    names = [os.environ.get("POWDERHORN_CHROMIUM", ""), *BROWSERS]
    path = next((found for name in names if name and (found := shutil.which(name))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def address(tmp_path, seeded):
    """A real server on loopback."""
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(uvicorn.Config(create_app(tmp_path), log_level="warning"))
    thread = threading.Thread(target=server.run, args=[[listener]])
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    thread.join()


@pytest.fixture
def screen():
    """A test may give another: more arguments for the browser's context."""
    return {}


@pytest.fixture
def page(browser, screen, address, tmp_path):
    """The owner's. It fails the test on any console error, unless the test takes it out of `page.errors`."""
    # It asks for `address` so that it closes before the server, with no request left hanging.
    desk = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB", "reduced_motion": "reduce"}
    context = browser.new_context(**{**desk, **screen})
    context.add_init_script("""localStorage["powderhorn.settings"] ??= '{"nextCard": "at_once"}'""")
    context.request.get(f"{address}/?key={owner_key(tmp_path)}")
    page = context.new_page()
    page.set_default_timeout(30_000)
    page.errors = []
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    yield page
    context.close()
    assert page.errors == []


@pytest.fixture
def player(page, address, screen):
    return (Finger if screen.get("has_touch") else Player)(page, address)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    contexts, faults = [], []

    def visit(link, **screen):
        desk = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB", "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**{**desk, **screen}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(link)
        return Player(page, server.address)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
