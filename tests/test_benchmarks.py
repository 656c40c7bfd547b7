"""The benchmarks measure what they say. How quick the engine is, is for them to tell."""

import itertools
from collections import Counter

import pytest
from contenders import timed
from engine import Contender, Sample, report_scale, report_speed
from tiling import benchmark, tiled


def test_the_tiled_table_is_ten_times_the_battle():
    one, ten = benchmark(), tiled()

    def sizes(scenario):
        table = scenario.table
        figures = sum(unit.size for unit in scenario.units)
        return figures, len(table.pieces), len(table.buildings), len(table.openings), table.width * table.depth

    assert sizes(ten) == tuple(10 * size for size in sizes(one))
    assert len({piece.bounds for piece in ten.table.pieces}) == len(ten.table.pieces)
    assert set(Counter((unit.side, unit.zone) for unit in ten.units).values()) == {len(one.units) // 2}


def test_no_tile_deploys_back_to_back_with_an_enemy():
    def gap(scenario):
        red, blue = ({unit.zone for unit in scenario.units if unit.side == side} for side in (0, 1))
        return min(max(a[1] - b[3], b[1] - a[3]) for a in red for b in blue)

    assert gap(tiled()) == gap(benchmark()) > 0


def test_a_turn_counts_whole_pieces_and_goes_on_from_the_last():
    numbers = itertools.count()
    first, second = (timed(lambda number: number, numbers, 0.0, 3) for _ in range(2))
    assert (first["pieces"], first["count"], second["count"]) == (3, 0 + 1 + 2, 3 + 4 + 5)


def measured(title, samples):
    contender = Contender.__new__(Contender)
    contender.title = title
    contender.samples = {trial: [Sample(*sample, 1.0)] for trial, sample in samples.items()}
    return contender


@pytest.mark.parametrize(
    ("games", "actions", "copies", "tiled_actions", "verdict"),
    [(10, 2000, 300, 1000, "target met"), (9, 1999, 299, 999, "target NOT MET")],
)
def test_each_target_is_judged_at_its_line(capsys, games, actions, copies, tiled_actions, verdict):
    peer = measured("Catanatron", {"random": (10, 1000), "copy": (1, 100)})
    trials = {"scripted": (games, actions), "random": (1, actions), "copy": (1, copies)}
    for bot in ("scripted", "random"):
        trials |= {f"{bot} alone": (1, 2000), f"{bot} tiled": (1, tiled_actions)}
    ours = measured("Ours", trials)
    report_speed([ours], [peer])
    report_scale([ours])
    assert capsys.readouterr().out.count(verdict) == 5
