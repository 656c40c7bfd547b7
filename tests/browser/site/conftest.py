import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from plain_host import PlainHost
from site_visitor import SiteVisitor

from powderhorn.cli.main import run

# Or "Go on" might press itself, and end the game, between a test's seeing it and clicking it.
NO_COUNTDOWN = """() => { localStorage["powderhorn.settings"] = '{"nextCard": "asked"}'; }"""


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, request):
    """Built once for all the test processes. Set POWDERHORN_SITE to a built one, to spare the minute."""
    if given := os.environ.get("POWDERHORN_SITE"):
        return Path(given)
    if not shutil.which("npm"):
        (pytest.fail if request.config.getoption("require_engines") else pytest.skip)(
            "To test the site, install Node.js"
        )
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with closing(sqlite3.connect(shared / "site.lock", timeout=900)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (shared / "site").exists():
            with pytest.raises(SystemExit, match="0"):
                run(["site", "--out", str(shared / "site")])
    return shared / "site"


@pytest.fixture
def site_folder(built_site, tmp_path):
    return shutil.copytree(built_site, tmp_path / "site")


@pytest.fixture
def host(site_folder):
    host = PlainHost(site_folder)
    yield host
    host.stop()


@pytest.fixture
def visitor(host, new_page, screen):
    visitor = SiteVisitor(new_page(**screen), host.address)
    visitor.open("/", "#home:not([inert])")
    visitor.page.evaluate(NO_COUNTDOWN)
    yield visitor
    assert [path for path in host.asked if not path.startswith("/club/powderhorn/") and "favicon" not in path] == []
    assert [error for error in visitor.page.errors if not any(each in error for each in visitor.forgiven)] == []
