"""Positions on tables as users draw them."""

from pathlib import Path

import pytest

from powderhorn.formats.drills import load_drills
from powderhorn.laboratory.drill import run_drill

DRILLS = [drill for file in sorted((Path(__file__).parent / "drills").glob("*.yaml")) for drill in load_drills(file)]


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.scenario.texts["name"]["en"][:60])
def test_it_is_refereed_rightly(drill):
    assert run_drill(drill).failures == []
