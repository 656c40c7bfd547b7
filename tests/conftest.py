import pytest
from thinkers import Gate

from powderhorn.api import make_bot, start_game
from powderhorn.app import lessons
from powderhorn.app.games import opponent, playing
from powderhorn.server import search_pool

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
    parser.addoption("--require-engines", action="store_true", help="fail, and don't skip, without Firefox or WebKit")


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path.stem in SLOW else None


@pytest.fixture
def seeded(monkeypatch):
    """A server's dice and bots repeat, so that a failure can be seen again."""
    for starter in (playing, lessons):
        monkeypatch.setattr(starter, "start_game", lambda scenario: start_game(scenario, "served"))
    monkeypatch.setattr(opponent, "make_bot", lambda name, seed: make_bot(name, seed.rpartition("/")[2]))


@pytest.fixture
def gate(monkeypatch, tmp_path):
    """The server's `search` thinks for as long as the test says."""
    gate = Gate(tmp_path)
    monkeypatch.setattr(search_pool, "search_bot", gate)
    monkeypatch.setattr(search_pool, "PATIENCE", 60.0)
    yield gate
    gate.allow(10_000)
