"""The clubs' battles at the table: places, objects, choices, goals and their secrets."""

from pathlib import Path

import yaml
from playwright.sync_api import expect

CLUBS = Path(__file__).parents[1] / "clubs"


def club(name, **options):
    scenario = yaml.safe_load((CLUBS / f"{name}.yaml").read_text(encoding="utf-8"))
    return scenario | {"options": options}


def test_places_and_objects_are_drawn_with_their_names(player, page):
    scenario = club("supply-column")
    scenario["places"] |= {
        "yard": {"around": "house-a", "within": 3},
        "stores": {"around": ["powder", "flour"], "within": 8},
    }
    player.sit_at(scenario)
    player.snap("places")
    expect(page.locator(".as-option")).to_have_count(2)
    expect(page.locator("[data-place=yard], [data-place=stores]")).to_have_count(2)
    expect(page.locator(".object.lying")).to_have_count(3)
    expect(page.locator(".map-text.ground")).to_contain_text(["Powder", "Flour", "Blankets", "Yard"])
