import pytest
from fastapi.testclient import TestClient
from served import HOME

from powderhorn.server.app import create_app


@pytest.fixture
def client(tmp_path, seeded):
    with TestClient(create_app(tmp_path), base_url=HOME) as client:
        yield client
