"""6.10: bots use every weapon of a unit that mixes them."""

import pytest

import powderhorn as ph
from powderhorn.model.events import Fired


def duel():
    kinds = {"rifles": 1, "pistols": 1, "grenades": 1, "tomahawks": 1}
    units = [
        [{"id": name, "profile": "marines", "figures": 8, "upgrades": kinds, "row": [[8, y], [16, y]]}]
        for name, y in (("a", 17), ("b", 8))
    ]
    return ph.load_scenario(
        {"table": [24, 24], "sides": [{"id": "red", "units": units[0]}, {"id": "blue", "units": units[1]}]}
    )


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_bots_fire_muskets_and_rifle_in_one_action(bot):
    together = 0
    for seed in range(6):
        game = ph.start_game(duel(), seed)
        for events in ph.play(game, {side: ph.make_bot(bot, seed) for side in ("red", "blue")}):
            shots = {event.weapon: len(event.hits) for event in events if isinstance(event, Fired)}
            assert all(count == 1 for weapon, count in shots.items() if weapon != "musket")
            together += shots.keys() >= {"musket", "rifle"}
    assert together
