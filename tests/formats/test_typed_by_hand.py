"""What a game master types on a first evening."""

import pytest
from typed_battles import meaning

from powderhorn.formats.force.files import load_force
from powderhorn.formats.problems import FileError
from powderhorn.wording.language import speaking

SIDES = """sides:
  - {id: red, units: [{id: lads, profile: militia, figures: 4}]}
  - {id: blue, units: [{id: foe, profile: militia, figures: 4}]}
"""


def problem_of(text):
    with pytest.raises(FileError) as refused:
        meaning(text)
    (problem,) = refused.value.problems
    return problem


@pytest.mark.parametrize("typed", ["48 x 36,5", "48X36.5", '48" × 36 1/2"', "48 х 36,5", "[48, 36.5]"])
def test_a_table_is_so_much_by_so_much(typed):
    assert meaning(f"table: {typed}\n{SIDES}")["table"] == [48, 36.5]


def test_a_table_has_two_measures():
    assert "must look like [width, depth]" in problem_of(f"table: 48 x 36 x 2\n{SIDES}").cause


@pytest.mark.parametrize(("text", "line"), [("name:Mill\n\nturns: 4\n", 1), ("turns: 4\nname:Mill\n", 2)])
def test_a_colon_with_no_space_is_found_on_its_own_line(text, line):
    problem = problem_of(text + SIDES)
    assert (problem.line, problem.cause) == (line, "Put a space after the colon.")


def test_a_door_is_named_in_the_readers_language():
    with speaking("ru"):
        barn = "buildings: [{id: barn, rect: [9, 20, 4, 4], openings: [{kind: door, at: [11, 22]}]}]\n"
        assert "дверь" in problem_of(barn + SIDES).cause


def test_a_force_has_a_cannon_and_a_limit_in_points():
    crew = {"profile": "артиллеристы", "figures": 3, "upgrades": ["легкая пушка"]}
    force = load_force({"nation": "Англичане", "limit": "250 очков", "units": [crew]})
    assert (force.form.limit, force.units[0].fielded.gun) == (250, "light")
