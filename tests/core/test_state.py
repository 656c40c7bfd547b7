"""A field of the state is declared once, and copies and snapshots follow."""

from itertools import pairwise

import write_state

from powderhorn.api import load_scenario, make_bot, play, start_game
from powderhorn.formats.record.patches import patched
from powderhorn.formats.record.snapshots import decode_snapshot, encode_changes, encode_snapshot
from powderhorn.model.state import FIELDS

SOURCE = write_state.TARGET.read_text(encoding="utf-8")


def played():
    game = start_game(load_scenario("river-post"), 3)
    for _ in zip(range(40), play(game, {side.id: make_bot("scripted") for side in game.scenario.sides}), strict=False):
        pass
    return game


def test_the_written_part_is_up_to_date():
    assert write_state.written(SOURCE) == SOURCE, "run scripts/write_state.py"


def test_one_line_adds_a_field_to_copies_and_comparisons():
    names = {}
    exec(write_state.written(SOURCE.replace("self.fuse = 0", "self.wounds = 0\n        self.fuse = 0")), names)
    figure = names["Figure"](None, 1, None, 0)
    figure.wounds = 2
    twin = names["_copy_figure"](figure)
    assert (twin.wounds, names["_same_figure"](twin, figure), "wounds" in names["FIELDS"]["Figure"]) == (2, True, True)
    twin.wounds = 1
    assert not names["_same_figure"](twin, figure)


def test_a_snapshot_names_every_field_and_comes_back_the_same():
    game = played()
    snapshot = encode_snapshot(game.state, game.dice)
    assert set(snapshot) == {*FIELDS["State"].split(), "rolled"}
    assert encode_snapshot(*decode_snapshot(snapshot, game.scenario, game.dice.seed)) == snapshot


def test_a_field_that_a_stored_game_lacks_gets_its_first_value():
    game = played()
    snapshot = encode_snapshot(game.state, game.dice)
    for unit in snapshot["units"]:
        del unit["fleeing"]
    state, _dice = decode_snapshot(snapshot, game.scenario, b"")
    assert {unit.fleeing for unit in state.units} == {False}


def test_the_changes_lead_from_each_snapshot_to_the_next():
    for old, new in pairwise(played().history):
        changes = encode_changes(old.state, old.dice, new.state, new.dice)
        assert patched(encode_snapshot(old.state, old.dice), changes) == encode_snapshot(new.state, new.dice)
