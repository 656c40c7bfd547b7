import pytest

from powderhorn.api import make_bot, start_game
from powderhorn.server import matches, routes


@pytest.fixture
def seeded(monkeypatch):
    """A server's dice and bots repeat, so that a failure can be seen again."""
    monkeypatch.setattr(routes, "start_game", lambda scenario: start_game(scenario, "served"))
    for module in (matches, routes):
        monkeypatch.setattr(module, "make_bot", lambda name, seed: make_bot(name, seed.rpartition("/")[2]))
