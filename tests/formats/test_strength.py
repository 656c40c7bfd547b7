"""A force's measured strength."""

import pytest

from powderhorn.api import load_scenario
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.strength import strength_of_side

OFFICER = {"profile": "officer"}


def strength(*units):
    return load_force({"nation": "british", "units": list(units)}).strength


def troops(profile="regulars", **more):
    return {"profile": profile, "figures": 8, **more}


def test_a_regular_who_is_led_has_eight():
    assert strength(OFFICER, troops(), troops()) - strength(OFFICER, troops()) == pytest.approx(64, abs=1)


def test_it_follows_the_profile_and_not_the_price():
    militia = strength(troops("militia"))
    assert strength(troops("militia", points=30)) == militia
    assert strength(troops("militia", shoot=3)) > 1.2 * militia
    assert strength(troops("militia", weapons=[])) < strength(troops("militia", shoot=6))
    assert strength(troops("civilians")) == 0


def test_a_force_is_as_strong_in_a_battle_as_in_its_own_file():
    units = [
        OFFICER,
        troops("rangers", upgrades={"rifles": 2}),
        {"profile": "gunners", "figures": 4, "upgrades": ["light_gun"]},
    ]
    sides = [{"id": side, "units": [{"id": f"{side}{i}", **unit} for i, unit in enumerate(units)]} for side in "ab"]
    assert strength_of_side(load_scenario({"sides": sides}), 0) == strength(*units)
    assert strength(*units) > strength(*units[:2], {"profile": "gunners", "figures": 4})
