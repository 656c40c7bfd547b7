"""Small, crowded tables with a random share of everything that the rules know."""

from powderhorn.api import FileError, load_scenario
from powderhorn.formats.rulebook.tables import OPTION_CHOICES

SIZE = 24
AREAS = ["bushes", "orchard", "woods", "rocks", "crops", "marsh", "hill", "stream"]
OBSTACLES = ["fence", "earthwork", "crates", "wall", "redoubt"]
TROOPS = [
    {"profile": "regulars", "figures": 4},
    {"profile": "provincials", "figures": 5},
    {"profile": "grenadiers", "weapons": ["grenade", "musket"]},
    {"profile": "marines", "weapons": ["grenade", "pistol"]},
    {"profile": "rangers", "gear": ["torches"]},
    {"profile": "warriors", "weapons": ["bow", "thrown"], "gear": ["torches"]},
    {"profile": "riflemen", "traits": ["scouts", "sharpshooters"]},
    {"profile": "light_infantry", "figures": 4, "upgrades": {"rifles": 1, "grenades": 1, "tomahawks": 1}},
    {"profile": "militia", "gear": ["torches"]},
    {"profile": "dragoons"},
    {"profile": "dragoons", "weapons": ["lance", "pistol"]},
    {"profile": "officer", "figures": 1},
    {"profile": "chief", "figures": 1},
    {"profile": "civilians"},
]


def random_scenario(rng):
    return first_that_loads(random_data, rng)


def first_that_loads(draw, rng):
    while True:
        try:
            return load_scenario(draw(rng))
        except FileError:  # say, a gun inside a wall
            continue


def random_data(rng):
    data = {
        "table": [SIZE, SIZE],
        "turns": rng.choice([1, 1, 2, 2]),
        "weather": rng.choice(["clear", "clear", "rain", "night", "fog"]),
        "options": {name: rng.choice(choices) for name, choices in OPTION_CHOICES.items()}
        | {"hidden_movement": rng.random() < 0.3, "scouts_pass_openings": rng.random() < 0.5},
        "terrain": [_piece(rng) for _ in range(rng.randrange(5))],
        "buildings": [_building(rng, f"house{i}", x) for i, x in enumerate([7, 15]) if rng.random() < 0.6],
        "guns": [],
        "boats": [],
        "sides": [_side(rng, "red", 11), _side(rng, "blue", 3)],
    }
    for chance, add in [(0.25, _add_river), (0.25, _add_palisade), (0.3, _add_artillery), (0.2, _add_swivel)]:
        if rng.random() < chance:
            add(rng, data)
    for side, enemy in zip(data["sides"], data["sides"][::-1], strict=True):
        side["objective"] = _objective(rng, data, side, enemy)
    return data


def _point(rng, low=0, high=SIZE):
    """Half are on whole inches, where lines graze corners and bases just touch."""
    return [rng.randint(low, high) if rng.random() < 0.5 else round(rng.uniform(low, high), 2) for _ in "xy"]


def _piece(rng):
    (x, y), luck = _point(rng, 2, SIZE - 6), rng.random()
    if luck < 0.5:
        width, depth = rng.randint(2, 8), rng.randint(2, 8)
        notch = [[x + width / 2, y + depth / 2]] if rng.random() < 0.4 else []
        corners = [[x, y], [x + width, y], [x + width, y + depth], *notch, [x, y + depth]]
        return {"kind": rng.choice(AREAS), "area": corners}
    if luck < 0.6:
        return {"kind": "road", "line": [[x, 0], [y, SIZE]], "width": 2}
    agreed = rng.choice([{}, {}, {}, {"going": "impassable"}, {"cover": "none"}, {"blocks_sight": True}])
    return {"kind": rng.choice(OBSTACLES), "line": [_point(rng) for _ in range(rng.randint(2, 3))], **agreed}


def _building(rng, name, x):
    y, width, depth, levels = rng.randint(6, 12), rng.randint(3, 6), rng.choice([3, 4, 6, 9]), rng.choice([1, 1, 2, 3])
    walls = [[x + width / 2, y], [x + width, y + depth / 2], [x + width / 2, y + depth], [x, y + depth / 2]]
    openings = [
        {"kind": rng.choice(["door", "window"]), "at": at, "level": level, "width": rng.choice([0.5, 1, 2])}
        | {"open": rng.random() < 0.8}
        for at in walls
        for level in range(levels)
        if rng.random() < 0.6
    ]
    building = {"id": name, "rect": [x, y, width, depth], "levels": levels, "openings": openings, "size": 1}
    building |= {"turn": rng.choice([0, 0, 17.5, 45]), "material": rng.choice(["wood", "wood", "reinforced"])}
    return building | ({"stairs": [x + 1, y + 1]} if levels > 1 and rng.random() < 0.5 else {})


def _side(rng, name, north):
    units = [{"id": f"{name}{i}", "figures": rng.randint(1, 4), **rng.choice(TROOPS)} for i in range(rng.randint(1, 3))]
    if len(units) > 1 and rng.random() < 0.2:
        units[-1]["reserve"] = {"need": 2, "edge": rng.choice(["north", "east", "south", "west"])}
    return {"id": name, "deploy": [6, north, 15, 10], "units": units}


def _add_river(rng, data):
    data["terrain"].append({"kind": "water", "area": [[0, 0], [6, 0], [6, SIZE], [0, SIZE]]})
    if rng.random() < 0.5:
        data["terrain"].append({"kind": "bridge", "line": [[0, 12], [7, 12]], "width": 2})
    for side, y in zip(data["sides"], [18, 6], strict=True):
        name = f"{side['id']}boat"
        data["boats"].append({"id": name, "kind": rng.choice(["canoe", "bateau"]), "at": [rng.choice([3, 4.9]), y]})
        if rng.random() < 0.6 and side["units"][0]["profile"] != "dragoons":
            side["units"][0]["aboard"] = name
        if rng.random() < 0.4:
            data["guns"].append({"id": f"{name}gun", "kind": "swivel", "boat": name})


def _add_palisade(rng, data):
    y = rng.choice([5, 12, 19])
    gate = {"kind": "gate", "at": [14, y], "width": 2, "open": rng.random() < 0.5}
    loopholes = [{"kind": "loophole", "at": [x, y], "width": 0.5} for x in (9, 17)]
    data["terrain"].append({"kind": "palisade", "line": [[6, y], [21, y], [23, 15]], "openings": [gate, *loopholes]})


def _add_artillery(rng, data):
    x = rng.randint(9, 20)
    gun = {"id": "piece", "kind": rng.choice(["light", "heavy"]), "at": [x, 21.5], "crew": "crew"}
    data["guns"].append(gun | {"limbered": rng.random() < 0.2})
    posts = [[x - 1.5, 21.5], [x + 1.5, 21.5], [x, 23]]
    data["sides"][0]["units"].append({"id": "crew", "profile": "gunners", "at": posts})


def _add_swivel(rng, data):
    x = rng.randint(8, 20)
    data["guns"].append({"id": "swivel", "kind": "swivel", "at": [x, 3]})
    data["sides"][1]["units"].append({"id": "watch", "profile": "militia", "at": [[x, 2], [x + 1, 3]]})


def _objective(rng, data, side, enemy):
    choices = ["engagement", "scouting", "deny", {"kind": "breakthrough", "figures": 1, "edge": "east"}]
    if data["buildings"]:
        choices += ["defence"] + ["raid"] * any("gear" in unit for unit in side["units"])
    for kind, owner in [("pillage", enemy), ("protection", side)]:
        choices += [kind] * any(unit["profile"] == "civilians" for unit in owner["units"])
    return rng.choice(choices) if rng.random() < 0.8 else {rng.choice(["any", "all"]): rng.sample(choices, 2)}
