"""Games that release 1.0.0 stored with something due, and what came of each when it was settled there."""

import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest

from powderhorn.companion.steps import PlayerStep
from powderhorn.companion.tally import Run, present
from powderhorn.formats.record.tallies import decode_tally, encode_tally
from powderhorn.formats.scenario.stored import stored_scenario

STORED = json.loads(gzip.decompress((Path(__file__).parents[1] / "formats/stored/tallies-3.json.gz").read_bytes()))


def opened(then, data):
    return decode_tally(data, stored_scenario(then["setup"]), bytes.fromhex(then["seed"]))


@pytest.mark.parametrize("name", STORED)
def test_what_was_due_is_settled_as_it_would_have_been(name):
    then, settled = STORED[name], []
    run = present(opened(then, then["after"]))
    while run.due is not None:
        settled.append(run.due.kind)
        run = Run(run.after, PlayerStep(run.due.kind, due=0, caught={"foe": 2})).go()
        run = present(opened(then, json.loads(json.dumps(encode_tally(run.after)))))
    assert (settled, [unit.lost for unit in run.state.units]) == (then["settled"], then["lost"])


def test_a_step_that_the_rules_no_longer_ask_for_does_not_lock_the_game():
    tally = opened(STORED["test"], STORED["test"]["after"])
    assert present(replace(tally, steps=(PlayerStep("blast", due=0),))).due.kind == "test"
