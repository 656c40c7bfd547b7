from functools import cache

import pytest
from cited_rules import rules_cited

from powderhorn.formats.drills import BUNDLED_DRILLS, load_drills
from powderhorn.laboratory.drill import run_drill
from powderhorn.model.rulebook import RULE_IDS

FILES = sorted(BUNDLED_DRILLS.glob("*.yaml"))


@cache
def runs(file):
    return [(drill, run_drill(drill)) for drill in load_drills(file)]


@cache
def citations():
    return [(set(drill.form.rules), rules_cited(drill)) for file in FILES for drill in load_drills(file)]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_drill_passes(file):
    assert runs(file)
    assert [f"{outcome.name}: {failure}" for _, outcome in runs(file) for failure in outcome.failures] == []


def test_every_rule_is_cited_by_the_run_of_a_drill_that_is_about_it():
    shown = {rule for about, cited in citations() for rule in about & cited}
    assert [rule for rule in RULE_IDS if rule not in shown] == []


def test_no_drill_names_or_cites_a_rule_that_does_not_exist():
    named = {rule for about, cited in citations() for rule in about | cited}
    assert named <= set(RULE_IDS)
