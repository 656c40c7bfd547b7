"""12.5, 12.6: what a name stands for, and the named places of a table."""

from dataclasses import dataclass, field
from typing import Final

from powderhorn.geometry.plane import Bounds, Point
from powderhorn.geometry.shapes import Polygon


@dataclass(frozen=True, eq=False)
class Things:
    """All that some names stand for, by index."""

    names: tuple[str, ...] = ()
    units: tuple[int, ...] = ()
    figure: int = 0  # the number of the only figure meant, if not the whole unit
    buildings: tuple[int, ...] = ()
    guns: tuple[int, ...] = ()
    boats: tuple[int, ...] = ()
    objects: tuple[int, ...] = ()
    places: "tuple[NamedPlace, ...]" = ()
    squares: int = 0  # of the whole table, as scouts count them


NOTHING: Final = Things()


@dataclass(frozen=True, eq=False)
class NamedPlace:
    """An area, a stretch of an edge, a building, the ground round a point or some things, or a choice of others."""

    id: str  # empty for one that is written where it is used
    bounds: Bounds  # as the game begins
    area: Polygon | None = field(default=None, repr=False)
    edge: str = ""  # that it lies along, with its area as the strip inside
    span: tuple[float, float] = (0.0, 0.0)  # from where to where along that edge
    building: int = -1
    point: Point | None = None
    around: Things = NOTHING
    within: float = 0.0
    standing: bool = False  # it is round only what still stands of a building
    options: "tuple[NamedPlace, ...]" = ()
    chooser: int = -1
    secret: bool = False

    @property
    def middle(self) -> Point:
        west, north, east, south = self.bounds
        return (west + east) / 2.0, (north + south) / 2.0


@dataclass(frozen=True, eq=False)
class ObjectSpec:
    """12.9. With neither a point nor a place, it is off the table until a trigger gives it to somebody."""

    index: int
    id: str
    count: int = 1
    point: Point | None = None
    place: NamedPlace | None = None
    carried: tuple[tuple[int, float], ...] = ()  # for each number of bearers, their share of Move
    hauled: float = 0.0
