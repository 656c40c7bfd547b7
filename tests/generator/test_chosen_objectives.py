"""A quick battle with the objectives that a player asks for."""

import json
import shlex
from itertools import product

import pytest
from attainable import unattainable

from powderhorn.api import FileError, quick_battle
from powderhorn.cli.main import run
from powderhorn.formats.scenario.loading import scenario_from
from powderhorn.formats.text.reading import document_of
from powderhorn.generator.rolling import OBJECTIVE_ROLL
from powderhorn.model.goals.objectives import OBJECTIVES

CLASHES = {*product(["raid", "pillage"], repeat=2), *product(["defence", "protection", "deny"], repeat=2)}


def kinds_of(battle):
    return tuple(side["objective"]["kind"] for side in battle["sides"])


@pytest.fixture
def quick(capsys):
    def call(line):
        with pytest.raises(SystemExit) as stop:
            run(["quick", *shlex.split(line)])
        return stop.value.code, *capsys.readouterr()

    return call


@pytest.mark.parametrize("pair", sorted(set(product(OBJECTIVES, repeat=2)) - CLASHES), ids=",".join)
def test_each_side_gets_its_objective_and_can_meet_it(pair):
    document = document_of(quick_battle(" ".join(pair), 150, objectives=pair))
    assert kinds_of(document.data) == pair
    assert unattainable(scenario_from(document)) == []
    assert document.report.warnings == []


@pytest.mark.parametrize("pair", sorted(CLASHES), ids=",".join)
def test_a_pair_that_makes_no_battle_is_refused(pair):
    with pytest.raises(FileError, match="don't go together"):
        quick_battle(1, objectives=pair)


@pytest.mark.parametrize(
    ("chosen", "pairs"),
    [
        (["raid"], {("raid", "defence")}),
        (["protection", "any"], {("protection", "pillage")}),
        (["any", "deny"], {("breakthrough", "deny"), ("scouting", "deny")}),
    ],
)
def test_a_side_left_to_the_seed_gets_the_usual_answer(chosen, pairs):
    assert {kinds_of(quick_battle(seed, 100, objectives=chosen)) for seed in range(8)} == pairs


def test_with_rolled_objectives_only_the_other_side_rolls():
    battles = [quick_battle(seed, 100, ("british", "native"), {"full_game": True}, ["deny"]) for seed in range(10)]
    first, second = map(set, zip(*map(kinds_of, battles), strict=True))
    assert first == {"deny"}
    assert len(second) > 1
    assert second <= {*OBJECTIVE_ROLL["warrior"]} - {"protection"}


def test_to_choose_neither_changes_nothing():
    assert quick_battle(5, 100, objectives=("any", "any")) == quick_battle(5, 100)


@pytest.mark.parametrize(
    "flags",
    [
        "--objectives defence,raid",
        "--objectives 'Defense, RAID'",
        "--objectives 'Defence of buildings,набег'",
        "--objective defence --objective raid",
        "--objective french=raid --objective british=defence",
        "--objectives french=raid,defence",
        "--objective французы=raid",
        "--objectives ,raid",
        "--objective defence",
    ],
)
def test_the_command_takes_them_as_people_type_them(quick, flags):
    status, out, _err = quick(f"--seed 3 --points 100 {flags} --json")
    assert (status, kinds_of(json.loads(out))) == (0, ("defence", "raid"))


def test_the_first_line_makes_the_battle_again(quick):
    made = quick("--points 100 --objective french=scouting")
    line = made[1].splitlines()[0].removeprefix("# powderhorn quick ")
    assert line.endswith("--objectives any,scouting")
    assert quick(line) == made


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--objectives riad", "No objective is called 'riad'. Did you mean 'raid'?"),
        ("--objectives raid,defence,deny", "at most two objectives"),
        ("--objectives raid,pillage", "a table has one settlement"),
        ("--objectives deny,deny", "neither side would have a reason to attack"),
        ("--objectives french=raid,french=deny", "The side 'french' is given two objectives."),
        ("--objectives native=raid", "'native' names neither side, or both"),
        ("--nations french,french --objectives french=raid", "'french' names neither side, or both"),
    ],
)
def test_a_bad_choice_is_named(quick, flags, cause):
    status, out, err = quick(flags)
    assert (status, out) == (2, "")
    assert cause in err
