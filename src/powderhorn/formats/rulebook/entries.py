"""What house rules may put in the rulebook's tables: new entries, and numbers within bounds."""

from dataclasses import asdict

from powderhorn.formats.rulebook.words import plain_key
from powderhorn.model import rulebook as rb

# The tables that take new entries, and what an entry has where it says nothing.
NEW_ENTRY: dict[str, object] = {
    "profiles": {
        **{"type": "regular", "reacts_as": "", "move": 4.0, "shoot": 5, "attack": 4, "defence": 4},
        **{"weapons": [], "traits": [], "points": 0},
    },
    "troop_types": {"cards": [1], "spotting": 0, "reactions": ["rout", "flight", "recoil", "recoil", "none"]},
    "terrain": {
        **{"shape": "area", "cover": "none", "going": "open", "blocks_sight": False},
        **{"covers_behind": True, "paved": False, "navigable": False, "high": False},
    },
    "weather": 0,
    "boats": {"holds": 6, "cover": "none", "move": 6.0, "rowers": 2, "material": "wood"},
    "weapons": {key: value for key, value in asdict(rb.Weapon("")).items() if key != "name"},
    "materials": {"cover": "dense", "bombard": 0, "actions_per_size": 2},
    "guns": {
        **{"range": 72.0, "lethality": 3, "markers": 1, "base": 1.0, "artillery": False},
        **{"bounce_dice": 0, "canister_dice": 0, "bombard": 0},
    },
}
_NEEDED = {
    "weapons": ["range", "lethality"],
    "profiles": ["type", "move", "shoot", "attack", "defence"],
    "guns": ["range", "lethality"],
    "terrain": ["cover", "going"],
    "boats": ["holds"],
    "materials": ["actions_per_size"],
    "troop_types": ["cards"],
}
KEPT = {"troop_types": ("forward", "morale"), "weapons": ("canister",), "profiles": ("marker",)}  # the referee's words
WORD_LISTS = {"weapons": "", "traits": ""}
# Divisors and sizes, which can't be nothing; and counts, which can't be less.
_LEAST = {
    **dict.fromkeys(["range_step", "width_per_figure", "foot", "rider", "marker", "base"], 0.1),
    **dict.fromkeys(["section", "scouting_square"], 1.0),
    **dict.fromkeys(["cards", "turns", "units_per_dummy", "holds", "rowers", "gunners", "actions_per_size"], 1),
    **dict.fromkeys(["collapse_factor", "per_enemy", "rounds", "ranks", "figures", "column", "forward_actions"], 1),
    **dict.fromkeys(["shoot", "attack", "defence", "lethality", "canister_lethality", "recoil", "flight"], 1),
    **dict.fromkeys(["markers", "carried", "bounce_dice", "canister_dice", "points", "outnumber"], 0),
}


def bounds(key: str, model: float) -> tuple[float, float]:
    """Of a number that replaces this one."""
    if isinstance(model, int):
        return _LEAST.get(key, -100), 1000 if key == "points" else 100
    return _LEAST.get(key, 0), 1 if key.endswith("share") else 1000


def lacking_keys(table: str, entry: object) -> set[str]:
    keys = {plain_key(str(key)) for key in entry} if isinstance(entry, dict) else set()
    return set() if table == "weapons" and keys & {"first_round", "outreaches"} else set(_NEEDED.get(table, [])) - keys
