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


@pytest.mark.parametrize("card", ["event", "Event", "EVENT"])
def test_an_event_card_is_drawn_only_from_a_deck_that_has_one(tmp_path, card):
    sides = [
        {"id": side, "units": [{"id": f"{side}s", "profile": "militia", "figures": 4}]} for side in ("red", "blue")
    ]
    for events, failures in [("true", []), ("false", ["The deck holds no event card. (Rule 13.3)"])]:
        text = f"sides: {sides}\noptions: {{events: {events}}}\ndice: {{event: 1}}\nscript: [{{card: {card}}}]"
        (file := tmp_path / "drill.yaml").write_text(text, "utf-8")
        (drill,) = load_drills(file)
        assert [str(each).partition("Refused: ")[2] for each in run_drill(drill).failures] == failures
