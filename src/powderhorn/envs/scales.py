"""What the features are measured against, to bring them between −1 and 1. Anything beyond that is clipped."""

import math
from statistics import fmean

from powderhorn.geometry.plane import Point
from powderhorn.model.state import State
from powderhorn.model.table import Place

Row = dict[str, float]  # a feature that is left out is 0

FIGURES = 20
MOVE = 12.0  # inches
FOOTING = ("x", "y", "spread", "level", "indoors", "at_opening", "cover")
_COVERS = {"none": 0.0, "light": 1 / 3, "dense": 2 / 3, "heavy": 1.0}


def centre_of(points: list[Point]) -> Point:
    return fmean([x for x, _y in points]), fmean([y for _x, y in points])


def position(state: State, at: Point, prefix: str = "") -> Row:
    return {f"{prefix}x": at[0] / state.table.width, f"{prefix}y": at[1] / state.table.depth}


def across(state: State, inches: float) -> float:
    """As a share of the table's diagonal."""
    return inches / math.hypot(state.table.width, state.table.depth)


def facing(degrees: float) -> Row:
    return {"facing_x": math.sin(math.radians(degrees)), "facing_y": -math.cos(math.radians(degrees))}


def cover(name: str) -> float:
    return _COVERS[name]


def footing(state: State, places: list[Place]) -> Row:
    """Where some figures stand. `cover` is that of the ground itself, whoever is looking."""
    if not places:
        return {}
    centre = centre_of([place.at for place in places])
    return {
        **position(state, centre),
        "spread": max(math.dist(place.at, centre) for place in places) / MOVE,
        "level": fmean([place.level for place in places]) / 3,
        "indoors": fmean([place.building is not None for place in places]),
        "at_opening": fmean([bool(place.openings) for place in places]),
        "cover": fmean([max([0.0] + [cover(area.cover) for area in place.areas]) for place in places]),
    }
