"""Small positions to sit down at."""

FAR_FOE = {"id": "foe", "profile": "militia", "figures": 4, "row": [[30, 3], [33, 3]]}
HOUSE = {
    "id": "house",
    "rect": [14, 14, 6, 6],
    "levels": 2,
    "openings": [{"kind": "door", "at": [17, 20]}, {"kind": "window", "at": [17, 14], "level": 1}],
}


def battle(*units, foe=FAR_FOE, objective="engagement", **rest):
    red = {"id": "red", "objective": objective, "units": list(units)}
    return {"table": [36, 36], "turns": 20, "sides": [red, {"id": "blue", "units": [foe]}], **rest}


def row(name, profile, start, count=4, **rest):
    return {"id": name, "profile": profile, "figures": count, "row": [start, [start[0] + count - 1, start[1]]], **rest}


def places(unit):
    return [figure["at"] for figure in unit["figures"]]
