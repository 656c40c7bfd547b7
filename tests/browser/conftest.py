import os
import shutil
import socket
import threading
from contextlib import ExitStack, closing

import pytest
import uvicorn
from engines import SESSIONS, DrivenBrowser
from hosting import SeededServer
from player import Finger, Player, forgive
from playwright.sync_api import sync_playwright

from powderhorn.app.storage.folder import owner_key
from powderhorn.server.app import create_app

# The headless shell opens a page in a third of the time.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

DESK = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB", "reduced_motion": "reduce"}
NO_PAUSES = """localStorage["powderhorn.settings"] ??= '{"nextCard": "at_once"}'"""


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("every_engine"):
        metafunc.parametrize("engine", ["chromium", *SESSIONS])


@pytest.fixture
def engine():
    """A test that is marked `every_engine` is given each in turn."""
    return "chromium"


@pytest.fixture(scope="session")
def chromium():
    names = [os.environ.get("POWDERHORN_CHROMIUM", ""), *BROWSERS]
    path = next((found for name in names if name and (found := shutil.which(name))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def browser(engine, request):
    if engine == "chromium":
        return request.getfixturevalue("chromium")
    if missing := SESSIONS[engine].missing():
        give_up = pytest.fail if request.config.getoption("require_engines") else pytest.skip
        give_up(f"To test in {engine}, install {', '.join(missing)}: see Checks in docs/architecture.md")
    return DrivenBrowser(SESSIONS[engine])


@pytest.fixture
def address(tmp_path):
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
def new_page(browser, engine):
    """Makes a blank page, for any address, in a browser of its own. `page.errors` gathers its console's errors."""

    def new_page(**screen):
        page = contexts.enter_context(closing(browser.new_context(**{**DESK, **screen}))).new_page()
        if engine == "chromium":
            page.errors = []
            page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
            page.on("pageerror", lambda error: page.errors.append(str(error)))
        return page

    with ExitStack() as contexts:
        yield new_page


@pytest.fixture
def page(address, new_page, engine, screen, tmp_path):
    """The owner's. It fails the test on any console error, unless the test takes it out of `page.errors`."""
    # It asks for `address` first so that it closes before the server, with no request left hanging.
    page = new_page(**screen)
    if engine == "chromium":
        page.context.add_init_script(NO_PAUSES)
    else:  # their storage and cookies can be reached only from one of the server's own addresses
        page.goto(f"{address}/static/shared/layout/icon.svg")
        page.evaluate(NO_PAUSES)
    page.request.get(f"{address}/?key={owner_key(tmp_path)}")
    yield page
    page.context.close()
    assert page.errors == []


@pytest.fixture
def player(page, address, screen):
    return (Finger if screen.get("has_touch") else Player)(page, address)


@pytest.fixture
def server(tmp_path, pytestconfig):
    with SeededServer(tmp_path, pytestconfig.getoption("seed")) as server:
        yield server


@pytest.fixture
def visit(server, new_page, engine):
    """Opens a link in a stranger's browser. Its requests may be refused or cut off, but its scripts may not fail."""
    pages = []

    def visit(link, **screen):
        pages.append(new_page(**screen))
        if engine == "chromium":
            pages[-1].context.add_init_script(NO_PAUSES)
        pages[-1].goto(link)
        return Player(pages[-1], server.address)

    yield visit
    for page in pages:
        page.context.close()
        forgive(page, "Failed to load resource", "WebSocket connection to", "establish a connection", "was interrupted")
        assert page.errors == []
