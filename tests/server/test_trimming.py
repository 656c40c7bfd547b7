"""Printed measurements stop at the table's edge."""

import re

import pytest

from powderhorn import load_scenario, quick_battle
from powderhorn.app.printing.layout import layout_of
from powderhorn.app.printing.trimming import trimmed_area, trimmed_line
from powderhorn.rules.turn.deployment import set_out


@pytest.mark.parametrize(
    ("line", "stretches"),
    [
        ([(1, 1), (10, 1)], [[(1, 1), (10, 1)]]),
        ([(-2, 4), (12, 4)], [[(0, 4), (10, 4)]]),
        ([(1, 1), (3, -1), (5, 1)], [[(1, 1), (2, 0)], [(4, 0), (5, 1)]]),
        ([(-1, 1), (-1, 5)], [[(-1, 1), (-1, 5)]]),
    ],
)
def test_a_line_is_cut_into_its_stretches_on_the_table(line, stretches):
    assert trimmed_line(line, 10, 8) == stretches


@pytest.mark.parametrize("first", range(4))
def test_an_area_over_a_corner_gains_that_corner(first):
    square = [(8, -2), (12, -2), (12, 2), (8, 2)]
    assert sorted(trimmed_area(square[first:] + square[:first], 10, 8)) == [(8, 0), (8, 2), (10, 0), (10, 2)]


def test_a_quick_battles_points_all_lie_on_its_table():
    battle = quick_battle(2, 200, ["native", "british"])
    assert min(x for piece in battle["terrain"] for x, _y in piece.get("line", [])) < 0
    text = " ".join(piece["points"] for piece in layout_of(set_out(load_scenario(battle)))["pieces"])
    numbers = [float(number.replace("−", "-")) for number in re.findall(r"−?[\d.]+", text)]
    assert (min(numbers), max(numbers)) == (0, max(battle["table"]))
