"""4.6, by statistics: what the enemy can see of a marker tells no more than the counts of units and dummies."""

from collections import Counter, defaultdict

import pytest
from core.tables import scenario, unit

from powderhorn import api

GAMES = 600


def guesses(battle, feature):
    """For each value of something that an onlooker can see of a marker: how often it hid what."""
    found = defaultdict(Counter)
    for seed in range(GAMES):
        game = api.start_game(battle, seed)
        for marker in [each for each in game.view(None).state.units if each.spec.marker]:
            hidden = game.disguises.get(marker.spec.index)
            found[feature(marker.spec)][None if hidden is None else battle.units[hidden].id] += 1
    return found


def look(spec):
    return spec.profile.troop_type, spec.profile.move, spec.profile.can("answer_forward")


def is_near(counts, wanted):
    """Within four standard deviations, for each outcome."""
    total = counts.total()
    return set(counts) == set(wanted) and all(
        abs(counts[key] - total * share) <= 4 * (total * share * (1 - share)) ** 0.5 for key, share in wanted.items()
    )


@pytest.mark.parametrize("name", ["two-cabins", "the-heights", "jumonville-glen"])
def test_neither_number_nor_look_tells_what_a_marker_hides(name):
    battle = api.load_scenario(name)
    units, markers = [s.id for s in battle.units if s.hidden], [s for s in battle.units if s.marker]
    even = {**dict.fromkeys(units, 1 / len(markers)), None: 1 - len(units) / len(markers)}
    by_number = guesses(battle, lambda spec: spec.id)
    assert [number for number, counts in by_number.items() if not is_near(counts, even)] == []
    for counts in guesses(battle, lambda spec: (spec.id, look(spec))).values():
        alike = [key for key in counts if key]
        assert is_near(counts, {**dict.fromkeys(alike, 2 / 3 / len(alike)), None: 1 / 3})


def test_with_too_few_dummies_each_look_has_its_turn():
    scouts = [unit("quick", "rangers", figures=4), unit("slow", "riflemen", figures=4)]
    battle = scenario([unit("line", "regulars", figures=4)], scouts, options={"hidden_movement": True})
    found = guesses(battle, look)
    assert len(found) == 2
    assert all(abs(counts[None] - GAMES / 2) < 50 for counts in found.values())


def test_a_saved_game_keeps_its_markers(tmp_path):
    game = api.start_game(api.load_scenario("two-cabins"), 3)
    api.save_game(game, tmp_path / "game.json")
    again = api.load_game(tmp_path / "game.json")
    assert [(look(s), s.may_be) for s in again.scenario.units] == [(look(s), s.may_be) for s in game.scenario.units]
    assert all(hidden in again.scenario.units[marker].may_be for marker, hidden in again.disguises.items())
