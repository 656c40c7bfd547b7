import os
import signal

import pytest
from hypothesis import settings
from seeding import seed_chance
from thinkers import Gate

from powderhorn.server import search_pool

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# What starts a browser or another process, or plays many games.
SLOW = [
    "browser",
    "envs",
    "test_candidates",
    "test_cluster",
    "test_companion_http",
    "test_crashes",
    "test_fuzz",
    "test_generated_battles",
    "test_lab_commands",
    "test_lab_http",
    "test_looking_back",
    "test_no_500",
    "test_processes",
    "test_restoring",
    "test_serving",
    "test_stopping",
    "test_thinking",
]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow files")
    parser.addoption("--seed", default="served", help="of the application's dice and lots, to play other games")
    parser.addoption("--require-engines", action="store_true", help="fail, and don't skip, without Firefox or WebKit")


def pytest_configure():
    """A background job or nohup ignores signals that tests send. Children inherit "ignore", but not a handler."""
    if os.name == "posix":
        for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_IGN:
                signal.signal(number, lambda *_heard: None)


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path.stem in SLOW else None


@pytest.fixture(autouse=True)
def seeded(monkeypatch, pytestconfig):
    seed_chance(pytestconfig.getoption("seed"), monkeypatch.setattr)


@pytest.fixture
def gate(monkeypatch, tmp_path):
    """The server's `search` thinks for as long as the test says."""
    gate = Gate(tmp_path)
    monkeypatch.setattr(search_pool, "search_bot", gate)
    monkeypatch.setattr(search_pool, "PATIENCE", 60.0)
    yield gate
    gate.allow(10_000)
