import pytest
from thinkers import Gate

from powderhorn.api import make_bot, start_game
from powderhorn.server import routes, thinking


@pytest.fixture
def seeded(monkeypatch):
    """A server's dice and bots repeat, so that a failure can be seen again."""
    monkeypatch.setattr(routes, "start_game", lambda scenario: start_game(scenario, "served"))
    for module in (thinking, routes):
        monkeypatch.setattr(module, "make_bot", lambda name, seed: make_bot(name, seed.rpartition("/")[2]))


@pytest.fixture
def gate(monkeypatch, tmp_path):
    """The server's `search` thinks for as long as the test says."""
    gate = Gate(tmp_path)
    monkeypatch.setattr(thinking, "search_bot", gate)
    monkeypatch.setattr(thinking, "PATIENCE", 60.0)
    yield gate
    gate.allow(10_000)
