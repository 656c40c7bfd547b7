from pathlib import Path

import pytest

from powderhorn.files.drills import load_drills
from powderhorn.lab.drill import run_drill

FILES = sorted((Path(__file__).parent / "drills").glob("*.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_drill_passes(file):
    outcomes = [run_drill(drill) for drill in load_drills(file)]
    assert outcomes
    assert [f"{outcome.name}: {failure}" for outcome in outcomes for failure in outcome.failures] == []
