import json
from pathlib import Path

import pytest
from quick_battles import volleys

from powderhorn.cli.main import run


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    """Runs a command in a folder that has `volleys.json`, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "en")
    Path("volleys.json").write_text(json.dumps(volleys()))

    def call(line):
        with pytest.raises(SystemExit) as stop:
            run(line.split())
        return stop.value.code, *capfd.readouterr()

    return call


@pytest.fixture
def answer(command):
    def call(line):
        status, out, err = command(f"{line} --json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return call
