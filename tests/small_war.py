"""A campaign of two or three battles, with no map, that no change to the bundled ones can upset."""

import json


def _battle(name):
    sides = [
        {"id": "red", "units": [{"id": "line", "profile": "regulars", "figures": 6, "row": [[2, 17], [18, 17]]}]},
        {"id": "blue", "units": [{"id": "foe", "profile": "regulars", "figures": 6, "row": [[2, 7], [18, 7]]}]},
    ]
    return {
        "id": name.lower(),
        "allowance": 120,
        "scenario": {"name": name, "table": [24, 24], "turns": 2, "sides": sides},
    }


def _side(key, officer):
    pool = [
        {"id": f"{key}-captain", "name": officer, "profile": "officer"},
        {"id": f"{key}-line", "name": f"Line of {key}", "profile": "regulars", "figures": 8},
        {"id": f"{key}-militia", "name": f"Militia of {key}", "profile": "militia", "figures": 8, "points": 6},
    ]
    return {"id": key, "name": f"The {key}s", "briefing": f"Secret of {key}", "income": 40, "pool": pool}


def small_war(**more):
    """Red goes straight to the fort if it wins at the ford. No lost figure returns, and a battle earns a talent."""
    ford = _battle("Ford") | {"next": [{"if": {"won": "red"}, "to": "fort", "say": "The way is open."}, "farm"]}
    return {
        "name": "A small war",
        "briefing": "It began at a ford.",
        "rules": {"back": 7, "wounded": 7, "levy": 0, "experience": 1},
        "sides": [_side("red", "Captain Hale"), _side("blue", "Captain Roy")],
        "battles": [ford, _battle("Farm"), _battle("Fort")],
        **more,
    }


def small_war_file(**more):
    return json.dumps(small_war(**more), indent=1).encode()
