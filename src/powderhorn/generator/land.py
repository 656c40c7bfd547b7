"""A table in the making: what stands on it, and where there is still room."""

from dataclasses import dataclass
from itertools import pairwise

from powderhorn.formats.text.reading import Data
from powderhorn.generator.chance import Chance
from powderhorn.generator.outlines import partway
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Bounds, Point, distance
from powderhorn.geometry.shapes import Polygon, Polyline

ROOMY = 9.0  # nothing asks for more room than this


@dataclass(frozen=True)
class House:
    id: str
    box: Box
    minor: bool  # an outbuilding, which no objective names


@dataclass(frozen=True)
class Shore:
    kind: str  # lake or river
    side: int  # the west flank (-1) or the east (1)
    breadth: float  # of its water, at most
    head: float  # how far north it reaches


class Land:
    """It is always laid out with the attacker in the south. If `reversed`, it is written the other way round."""

    def __init__(self, chance: Chance, width: int, depth: int, native: bool, reversed_: bool) -> None:
        self.chance = chance
        self.width = width
        self.depth = depth
        self.native = native  # whose homes these are
        self.reversed = reversed_
        self.site: Point = (width * chance.between(0.42, 0.58), depth * chance.between(0.3, 0.36))  # what is defended
        self.terrain: list[Data] = []
        self.buildings: list[Data] = []
        self.guns: list[Data] = []
        self.boats: list[Data] = []
        self.shore: Shore | None = None
        self.highway: list[Point] = []  # from the attacker's edge to the defender's
        self.loopholes: list[tuple[Point, float]] = []  # each with the way that it looks out
        self.pieces: list[tuple[str, Polygon | Polyline]] = []  # the terrain, by kind
        self.houses: list[House] = []
        self.taken: list[Polygon | Polyline] = []

    def scaled(self, count: float) -> int:
        """So many on a table of 48″ each way."""
        return int(count * self.width * self.depth / (48 * 48) + self.chance.between(0, 1))

    def from_flank(self, side: int, inches: float) -> float:
        """The x that is so far from the west edge (-1) or the east (1)."""
        return inches if side < 0 else self.width - inches

    @property
    def dry(self) -> tuple[float, float]:
        """From west to east, the ground that is clear of the shore all the way."""
        if self.shore is None:
            return 0, self.width
        bank = self.from_flank(self.shore.side, self.shore.breadth)
        return (bank, self.width) if self.shore.side < 0 else (0, bank)

    def inland(self, side: int) -> int:
        """This flank, unless the other is the only dry one."""
        return side if self.shore is None else -self.shore.side

    def turned(self, degrees: int) -> int:
        """A direction, as it is written."""
        return (degrees + 180 * self.reversed) % 360

    def edge(self, attackers: bool) -> str:
        """The attacker's own or the defender's, as it is written."""
        return "south" if attackers != self.reversed else "north"

    def written(self, p: Point, parts: int = 10) -> list[float]:
        x, y = (self.width - p[0], self.depth - p[1]) if self.reversed else p
        return [tidy(x, parts), tidy(y, parts)]

    def written_zone(self, zone: Bounds) -> list[float]:
        """In whole inches, and cut to the table and the shore."""
        least, most = self.dry if self.shore is not None and zone[3] > self.shore.head else (0, self.width)
        west, north = round(max(zone[0], least)), max(round(zone[1]), 0)
        east, south = round(min(zone[2], most)), min(round(zone[3]), self.depth)
        return [*self.written((east, south) if self.reversed else (west, north)), east - west, south - north]

    def area(self, kind: str, corners: list[Point], **more: object) -> None:
        self.terrain.append({"kind": kind, "area": [self.written(p) for p in corners], **more})
        self._take(kind, Polygon(corners))

    def line(self, kind: str, points: list[Point], **more: object) -> None:
        self.terrain.append({"kind": kind, "line": [self.written(p) for p in points], **more})
        self._take(kind, Polyline(points))

    def strip(self, kind: str, points: list[Point], width: float, beneath: bool = False) -> None:
        """A side road is drawn `beneath` the one that it joins."""
        piece: Data = {"kind": kind, "line": [self.written(p) for p in points], "width": width}
        self.terrain.insert(0 if beneath else len(self.terrain), piece)
        self._take(kind, Polyline(points).widened(width))

    def _take(self, kind: str, shape: Polygon | Polyline) -> None:
        self.pieces.append((kind, shape))
        self.taken.append(shape)

    def keep_open(self, corners: list[Point]) -> None:
        """A yard or a clearing."""
        self.taken.append(Polygon(corners))

    def room(self, p: Point, enough: float = ROOMY) -> float:
        """How far the nearest thing is, up to `enough`."""
        for shape in self.taken:
            west, north, east, south = shape.bounds
            if west - enough < p[0] < east + enough and north - enough < p[1] < south + enough:
                enough = min(enough, shape.distance(p))
        return enough

    def margin(self, p: Point) -> float:
        """How far inside the table a point is."""
        return min(p[0], p[1], self.width - p[0], self.depth - p[1])

    def fits(self, corners: list[Point], gap: float, margin: float = 1.0) -> bool:
        """Whether this shape is `gap` from everything, and `margin` from the table's edges."""
        if any(self.margin(p) < margin for p in corners) or any(self.room(p, gap) < gap for p in corners):
            return False
        for a, b in pairwise([*corners, corners[0]]):
            steps = int(distance(a, b) / gap) + 1
            if any(self.room(partway(a, b, i / steps), gap) < gap for i in range(1, steps)):
                return False
        shape = Polygon(corners)
        return not any(shape.encloses(other.points[0]) for other in self.taken)

    def anywhere(self, margin: float = 2.0) -> Point:
        return self.chance.between(margin, self.width - margin), self.chance.between(margin, self.depth - margin)


def tidy(inches: float, parts: int = 10) -> float:
    """To so many parts of an inch. Whole numbers stay whole, for a file that people read."""
    count = round(inches * parts)
    return count / parts if count % parts else count // parts
