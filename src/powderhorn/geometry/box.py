"""A rectangle that may be turned."""

from powderhorn.geometry.plane import Bounds, Point, bounds_of, distance, heading, right_of
from powderhorn.geometry.spans import Span


class Box:
    """`width` runs east and `depth` south, before it is turned clockwise about its centre."""

    def __init__(self, centre: Point, width: float, depth: float, turn: float = 0.0) -> None:
        self.centre = centre
        self.width = width
        self.depth = depth
        self.turn = turn
        self._east = right_of(heading(turn))
        x, y = width / 2.0, depth / 2.0
        self.corners = [self.to_table(p) for p in [(-x, -y), (x, -y), (x, y), (-x, y)]]
        self.bounds: Bounds = bounds_of(self.corners)

    def to_local(self, p: Point) -> Point:
        """The point as seen from the centre of the unturned box."""
        dx = p[0] - self.centre[0]
        dy = p[1] - self.centre[1]
        cos, sin = self._east
        return dx * cos + dy * sin, dy * cos - dx * sin

    def to_table(self, p: Point) -> Point:
        cos, sin = self._east
        return self.centre[0] + p[0] * cos - p[1] * sin, self.centre[1] + p[0] * sin + p[1] * cos

    def inset(self, p: Point) -> float:
        """How far inside its nearest side the point lies; negative outside."""
        x, y = self.to_local(p)
        return min(self.width / 2.0 - abs(x), self.depth / 2.0 - abs(y))

    def nearest(self, p: Point, margin: float = 0.0) -> Point:
        """The nearest point that is at least `margin` inside."""
        x, y = self.to_local(p)
        east = max(self.width / 2.0 - margin, 0.0)
        south = max(self.depth / 2.0 - margin, 0.0)
        return self.to_table((max(-east, min(east, x)), max(-south, min(south, y))))

    def distance(self, p: Point) -> float:
        return distance(p, self.nearest(p))

    def span(self, a: Point, b: Point, margin: float = 0.0) -> Span | None:
        """The stretch of a-b that is at least `margin` inside."""
        ax, ay = self.to_local(a)
        bx, by = self.to_local(b)
        enter, leave = _between(ax, bx, self.width / 2.0 - margin)
        if enter > leave:
            return None
        enter_y, leave_y = _between(ay, by, self.depth / 2.0 - margin)
        enter, leave = max(enter, enter_y), min(leave, leave_y)
        if enter > leave:
            return None
        length = distance(a, b)
        return enter * length, leave * length


def _between(start: float, end: float, half: float) -> Span:
    """The share of the way from start to end that lies between -half and half; reversed if none does."""
    if (start > half and end > half) or (start < -half and end < -half):
        return 1.0, 0.0
    if abs(end - start) < 1e-12:
        return 0.0, 1.0
    low = (-half - start) / (end - start)
    high = (half - start) / (end - start)
    return max(min(low, high), 0.0), min(max(low, high), 1.0)
