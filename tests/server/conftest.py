import pytest
from fastapi.testclient import TestClient
from linked import COMMANDS, SKIRMISH, Table
from served import HOME, as_owner

from powderhorn.server.app import create_app


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        yield client


@pytest.fixture
def owner(client):
    """Another browser, which has opened the owner's link."""
    return as_owner(TestClient(client.app, base_url=HOME))


@pytest.fixture
def table(client):
    """Ann and Bob command red, and their card is up."""
    table = Table(client, SKIRMISH, COMMANDS)
    table.pass_until("ann", "bob")
    return table
