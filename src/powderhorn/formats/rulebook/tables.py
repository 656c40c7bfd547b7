"""The rulebook's data, and the `Rulebook` that is built from it."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from powderhorn.formats.text.reading import read_documents
from powderhorn.model import rulebook as rb
from powderhorn.model.goals.conditions import HOW, MOMENTS
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.goals.plots import PLOTS
from powderhorn.model.goals.story import RANDOM
from powderhorn.model.table import EDGES
from powderhorn.model.traits import TALENTS, TRAITS

Tables = dict[str, Any]  # checked against the bundled file's shape, and not by the type checker
T = TypeVar("T")

DATA = Path(__file__).parents[2] / "data"
BUILDING_OPTIONS = ("scouts_pass_openings", "stairs", "building_damage")
FULL_GAME = ("side_plots", "talents", "events", "random_weather", "random_end")  # the options that it turns on
OPTION_CHOICES = {
    "one_use": ["figure", "unit"],
    "grenade_fuse": ["next_activation", "next_action"],
    "grenade_blast": ["stopped", "through_walls"],
    "stairs": ["place", "free"],
    "building_damage": ["next_shot", "cumulative"],
}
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
# The keys whose words name the entries of a table, and those whose words are fixed.
_TABLE_OF = {"profile": "profiles", "type": "troop_types", "reacts_as": "troop_types", "material": "materials"}
_FIXED_WORDS = {
    **OPTION_CHOICES,
    **{"going": rb.GOINGS, "traits": tuple(TRAITS), "reactions": rb.REACTIONS, "edge": EDGES, "gear": ["torches"]},
    **{"shape": ["line", "area", "strip"], "in_house": ["door", "window"], "in_palisade": ["gate", "loophole"]},
    **{"objective": tuple(OBJECTIVES), "plot": (*PLOTS, RANDOM), "talents": (*TALENTS, RANDOM)},
    **{"when": MOMENTS, "how": tuple(HOW)},
}


@cache
def _bundled() -> Tables:
    data = read_documents(DATA / "rulebook.yaml")[0].data
    assert isinstance(data, dict)
    for table, blank in NEW_ENTRY.items():
        if isinstance(blank, dict):
            data[table] = {name: {**blank, **entry} for name, entry in data[table].items()}
    return data


def bundled_tables() -> Tables:
    return deepcopy(_bundled())


def lay_over(base: Tables, changes: Tables, blank: object = None) -> Tables:
    """Changes `base`, with no check, and returns what it laid. `blank` is a new entry, if `base` takes any."""
    laid: Tables = {}
    for key, value in changes.items():
        if key not in base and blank is not None:
            base[key] = deepcopy(blank)
        if isinstance(base.get(key), dict):
            laid[key] = lay_over(base[key], value, NEW_ENTRY.get(key))
        elif key in base:
            laid[key] = base[key] = _as_kind_of(base[key], value)
    return laid


def _as_kind_of(model: object, value: Any) -> object:  # noqa: ANN401 - JSON, which may not tell 4.0 from 4
    if isinstance(model, list):
        return [_as_kind_of(model[0] if model else "", item) for item in value]
    return float(value) if isinstance(model, float) else value


def choices_for(tables: Tables, key: str) -> list[str]:
    """The words that a key may have. A table's name gives those of its entries."""
    if key.endswith("cover"):
        return list(rb.COVERS)
    if key == "artillery":
        return [kind for kind, gun in tables["guns"].items() if gun["artillery"]]
    return list(_FIXED_WORDS.get(key) or tables[_TABLE_OF.get(key, key)])


def building_table(tables: Tables, material: str) -> Tables:
    """All that one building's `rules` may change (7.1)."""
    options = {key: tables["options"][key] for key in BUILDING_OPTIONS}
    return {**tables["buildings"], **tables["materials"][material], **options}


def _frozen(entry: Tables) -> Tables:
    return {k: tuple(v) if isinstance(v, list) else _frozen(v) if isinstance(v, dict) else v for k, v in entry.items()}


def _each(kind: Callable[..., T], entries: Tables) -> dict[str, T]:
    return {name: kind(**entry) for name, entry in entries.items()}


def _gun(name: str, entry: Tables, artillery: rb.ArtilleryRules) -> rb.GunKind:
    step = artillery.range_step if entry["artillery"] else 0.0
    shot = rb.Weapon(name, entry["range"], entry["lethality"], True, entry["markers"], range_step=step)
    canister = rb.Weapon(
        "canister", artillery.canister_range, artillery.canister_lethality, to_hit=artillery.canister_to_hit
    )
    rest = {key: entry[key] for key in ("base", "artillery", "bounce_dice", "canister_dice", "bombard")}
    return rb.GunKind(shot, canister, **rest)


def _weapon(name: str, entry: Tables) -> rb.Weapon:
    """Black powder always leaves a marker (6.4), and a weapon with a blast is always carried."""
    least = {"markers": int(entry["black_powder"]), "carried": int(entry["blast"] > 0)}
    return rb.Weapon(name, **{**entry, **{key: max(entry[key], value) for key, value in least.items()}})


def _options(chosen: Tables) -> rb.Options:
    own = {key: value for key, value in chosen.items() if key != "full_game"}
    own.update(dict.fromkeys(FULL_GAME if chosen["full_game"] else (), True))
    return rb.Options(**own)


def build_rulebook(tables: Tables) -> rb.Rulebook:
    frozen = _frozen(tables)
    artillery = rb.ArtilleryRules(**frozen["artillery"])
    return rb.Rulebook(
        options=_options(frozen["options"]),
        bases=rb.Bases(**frozen["bases"]),
        troop_types=_each(rb.TroopType, frozen["troop_types"]),
        deck=rb.DeckRules(**frozen["deck"]),
        terrain=_each(rb.TerrainKind, frozen["terrain"]),
        cover=rb.CoverRules(**frozen["cover"]),
        spotting=rb.SpottingRules(**frozen["spotting"]),
        weather=frozen["weather"],
        moving=rb.MovingRules(**frozen["moving"]),
        firing_line=rb.FiringLineRules(**frozen["firing_line"]),
        boats=_each(rb.BoatKind, frozen["boats"]),
        shooting=rb.ShootingRules(**frozen["shooting"]),
        weapons={name: _weapon(name, entry) for name, entry in frozen["weapons"].items()},
        buildings={name: rb.BuildingRules(**building_table(frozen, name)) for name in frozen["materials"]},
        melee=rb.MeleeRules(**frozen["melee"]),
        guns={name: _gun(name, entry, artillery) for name, entry in frozen["guns"].items()},
        artillery=artillery,
        reaction=rb.ReactionRules(**frozen["reaction"]),
        winning=rb.WinningRules(**frozen["winning"]),
    )
