"""One run lists every independent problem, and nothing that only follows from another."""

from pathlib import Path

import pytest

from powderhorn import FileError, load_scenario
from powderhorn.formats.drills import load_drills
from powderhorn.formats.scenario import checks
from powderhorn.formats.scenario.loading import scenario_from
from powderhorn.formats.text.reading import parse_documents

SOUND = """\
table: [72, 48]
options: {hidden_movement: true}
house_rules: {weapons: {club: {first_round: 1}}, terrain: {hedge: {shape: line, cover: dense, going: obstacle}}}
terrain:
  - {kind: water, line: [[0, 24], [72, 24]], width: 8}
  - {kind: bridge, line: [[40, 18], [40, 30]], width: 3}
  - {kind: hedge, line: [[2, 12], [9, 12]]}
  - {kind: woods, area: [[2, 32], [8, 32], [8, 38], [2, 38]]}
buildings:
  - id: mill
    rect: [60, 10, 6, 4]
    levels: 2
    material: stone
    openings:
      - {kind: window, at: [63, 14], level: 1}
boats: [{id: barge, kind: bateau, at: [10, 24], facing: 90}]
guns:
  - {id: bow, kind: swivel, boat: barge}
  - {id: piece, kind: light, at: [30, 10], crew: crew}
sides:
  - id: red
    edge: south
    objective: {kind: raid, buildings: [mill]}
    units:
      - {id: party, profile: rangers, gear: [torches], weapons: [club], hidden: true, at: [[40, 24]]}
      - {id: rowers, profile: marines, figures: 4, aboard: barge}
  - id: blue
    objective: {any: [{kind: engagement, units: [party]}, {kind: breakthrough, figures: 1, edge: south}]}
    units:
      - {id: watch, profile: officer, level: 1, at: [[62, 12]]}
      - {id: below, profile: chief, at: [[62, 12]]}
      - {id: crew, profile: gunners, figures: 2, row: [[29, 8], [31, 8]]}
"""


def problems(*changes):
    text = SOUND
    for right, wrong in changes:
        assert right in text
        text = text.replace(right, wrong, 1)
    with pytest.raises(FileError) as caught:
        scenario_from(parse_documents(text, "battle.yaml")[0])
    return caught.value.problems


def test_problems_of_shape_meaning_objectives_and_placement_come_together():
    found = problems(
        ("options:", "colour: red\nOptions:"),
        ("[8, 32], [8, 38]", "[8, 38], [8, 32]"),
        ("levels: 2", "levels: 2\n    levels: 2\n    size: .inf"),
        ("openings:", "Openigs:"),
        ("[63, 14]", "[63, 12]"),
        ("gear: [torches], ", ""),
        ("profile: chief, at: [[62, 12]]", "profile: cheif, at: [[99, 12]]"),
    )
    assert [(problem.line, problem.where, problem.cause.split(".")[0]) for problem in found] == [
        (2, ("colour",), "The key 'colour' is not known here"),
        (9, ("terrain", 3, "area"), "This area crosses itself, or is flat"),
        (14, ("buildings", 0, "levels"), "The key 'levels' is given twice"),
        (15, ("buildings", 0, "size"), "'size' must be a finite number, not inf"),
        (17, ("buildings", 0, "Openigs"), "The key 'Openigs' is not known here"),
        (18, ("buildings", 0, "openings", 0), "This window is not on a wall: [63, 12]"),
        (26, ("sides", 0, "objective"), "A raid needs torches or artillery"),
        (34, ("sides", 1, "units", 1, "profile"), "'cheif' is not a known value for 'profile'"),
        (34, ("sides", 1, "units", 1), "'below"),
    ]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("table: [72, 48]", "table: 72 by 48"),
        ("table: [72, 48]", "table: [720, 48]"),
        ("table:", "board:"),
        ("hidden_movement: true", "hidden_movement: maybe"),
        ("hidden_movement:", "hiden_movement:"),
        ("house_rules:", "house_ruels:"),
        ("house_rules:", "changes:"),
        ("weapons: {club", "wepons: {club"),
        ("shape: line", "shape: lnie"),
        ("\nterrain:", "\nscenery:"),
        ("kind: water", "kind: watr"),
        ("width: 8", "width: wide"),
        ("kind: bridge, ", ""),
        ("{kind: bridge, line: [[40, 18], [40, 30]], width: 3}", "bridge"),
        ("\nbuildings:", "\nhouses:"),
        ("id: mill", "name: mill"),
        ("[60, 10, 6, 4]", "[60, 10]"),
        ("levels: 2", "levels: two"),
        ("levels: 2", "floors: 2"),
        ("stone", "straw"),
        ("[63, 14]", "[63]"),
        ("kind: bateau", "kind: yacht"),
        ("at: [10, 24]", "at: here"),
        ("boat: barge", "boat: brage"),
        ("at: [30, 10]", "at: [30, .nan]"),
        ("edge: south", "edge: up"),
        ("id: red", "name: red"),
        ("kind: raid", "knid: raid"),
        ("gear: [torches]", "gear: {torches: 1}"),
        ("gear: [torches]", "gaer: [torches]"),
        ("profile: rangers", "profile: rangres"),
        ("figures: 4", "figures:4"),
        ("figures: 4", "count: 4"),
        ("figures: 1", "figures: one"),
        ("level: 1, at", "level: top, at"),
        ("id: watch", "id: below"),
        ("figures: 2", "figures: 2.5"),
        ("  - id: blue", "  - {id: green, units: [{id: g, profile: chief}]}\n  - id: blue"),
    ],
)
def test_one_mistake_is_told_once(right, wrong):
    found = problems((right, wrong))
    assert len(found) == 1, found


def test_keys_in_capitals_keep_their_lines():
    [problem] = problems((SOUND, SOUND.upper()), ("[63, 14]", "[63, 12]"))
    assert (problem.line, problem.where) == (15, ("buildings", 0, "openings", 0))


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"terrain": [{}] * 2001}, "Too many pieces"),
        ({"Sides": [{"units": [{"figures": "2001"}]}]}, "Too many figures"),
        ({"sides": [{"units": [{"at": [[1, 1]] * 2001}]}]}, "Too many figures"),
        ({"terrain": [{"area": [[1, 1]] * 201}]}, "to 200 different points"),
        ({"buildings": [{"openings": [{}] * 201}]}, "Too many openings"),
    ],
)
def test_counts_are_refused_before_anything_is_validated(more, cause, monkeypatch):
    monkeypatch.setattr(checks, "collect", None)
    with pytest.raises(FileError, match=cause) as caught:
        load_scenario(more)
    assert len(caught.value.problems) == 1


def test_a_flood_of_problems_is_cut_short():
    with pytest.raises(FileError) as caught:
        load_scenario({f"key{i}": 1 for i in range(500)})
    assert (len(caught.value.problems), caught.value.problems[-1].cause[:23]) == (101, "There are more problems")


def test_a_force_is_named_as_one():
    with pytest.raises(FileError, match="This is a force"):
        load_scenario({"nation": "french", "units": []})


def test_every_drill_of_a_file_is_checked_with_its_script(tmp_path: Path):
    drill = SOUND.replace("stone", "straw") + "dice: {hti: 6}\nscript:\n  - {unit: party}\n  - card: red\n"
    (tmp_path / "d.yaml").write_text(f"{drill}---\n{drill}", encoding="utf-8")
    with pytest.raises(FileError) as caught:
        load_drills(tmp_path / "d.yaml")
    assert [problem.line for problem in caught.value.problems] == [13, 33, 35, 36, 50, 70, 72, 73]
