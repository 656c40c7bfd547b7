"""Lays a campaign's map out on a sheet, for `web/shared/frontier/map.html` to draw."""

import math
import textwrap
from itertools import pairwise
from typing import NamedTuple

from powderhorn.app.results import PageData
from powderhorn.app.seasons.campaign_scenery import Box, Symbol, cells_of_area, cells_of_box, cells_of_line, scenery
from powderhorn.season.campaign.frontier import Frontier, FrontierShape, Spot

WIDTH, MARGIN = 1000, 18
_LEAST_DEPTH, _DIAGRAM_ROW = 420, 105
_PLACE_TYPE, _MINOR_TYPE = 32, 27  # the sizes that map.css gives them on a phone, where they are largest
_LETTER = 0.5  # a letter's width, as a share of its size
# Past these a map is too crowded to gain by the work, which would hold up its page.
_MOST_TO_AVOID, _MOST_POINTS_FOR_SCENERY = 120, 3000
_MARKS_AT_A_PLACE = 3  # the latest battles


class Label(NamedTuple):
    lines: list[str]
    x: int
    y: int  # of its middle
    anchor: str
    look: str
    turn: float = 0

    @property
    def box(self) -> Box:
        size = _PLACE_TYPE if self.look == "place" else _MINOR_TYPE
        wide, deep = max(map(len, self.lines)) * size * _LETTER, float(len(self.lines) * size)
        along, across = abs(math.cos(math.radians(self.turn))), abs(math.sin(math.radians(self.turn)))
        wide, deep = wide * along + deep * across, wide * across + deep * along
        left = self.x - wide * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return Box(left, self.y - deep / 2, left + wide, self.y + deep / 2)


def _text(point: Spot) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def _curve(points: list[Spot], closed: bool = False) -> str:
    """A smooth path through the points."""
    if len(points) < 2:
        return ""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    parts = [f"M{_text(points[0])}"]
    for before, a, b, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        first = a[0] + (b[0] - before[0]) / 6, a[1] + (b[1] - before[1]) / 6
        second = b[0] - (after[0] - a[0]) / 6, b[1] - (after[1] - a[1]) / 6
        parts.append(f"C{_text(first)} {_text(second)} {_text(b)}")
    return "".join(parts) + "Z" * closed


def _march(a: Spot, b: Spot) -> str:
    """It bends, so that it neither hides a road nor lies on the way back, and stops short of both places."""
    length, (east, south) = math.dist(a, b), (b[0] - a[0], b[1] - a[1])
    bend = (a[0] + b[0]) / 2 + south * 0.2, (a[1] + b[1]) / 2 - east * 0.2

    def short_of(end: Spot) -> Spot:
        share = min(30, length / 3) / math.dist(end, bend)
        return end[0] + (bend[0] - end[0]) * share, end[1] + (bend[1] - end[1]) * share

    return f"M{_text(short_of(a))}Q{_text(bend)} {_text(short_of(b))}"


class _Sheet:
    def __init__(self, frontier: Frontier, is_diagram: bool) -> None:
        (width, depth), room = frontier.size, WIDTH - 2 * MARGIN
        scale = room / max(width, depth)
        rows = len({place.at[1] for place in frontier.places}) + 1
        self.size = frontier.size
        self.scales = scale, max(rows * _DIAGRAM_ROW, _LEAST_DEPTH) / depth if is_diagram else scale
        self.depth = round(max(depth * self.scales[1], _LEAST_DEPTH)) + 2 * MARGIN
        self.frame = Box(MARGIN, MARGIN, WIDTH - MARGIN, self.depth - MARGIN)
        self.taken: list[Box] = []
        self.labels: list[Label] = []

    def spot(self, at: Spot) -> Spot:
        x, y = ((min(max(at[i], 0), self.size[i]) - self.size[i] / 2) * self.scales[i] for i in (0, 1))
        return round(x + WIDTH / 2), round(y + self.depth / 2)

    def spots(self, shapes: list[FrontierShape]) -> list[list[Spot]]:
        return [[self.spot(point) for point in shape.points] for shape in shapes]

    def clash(self, box: Box) -> float:
        """To run off the sheet is worse than to touch another thing."""
        return round(3 * (box.area - box.overlap(self.frame)) + sum(box.overlap(other) for other in self.taken))

    def write(self, text: str, near: list[Spot], look: str, gap: int, turn: float = 0) -> None:
        """Where it covers least: at or beside one of those spots, on one line or more."""
        if not text.strip():
            return
        choices = []
        for letters in (26, 12):
            lines = textwrap.wrap(text, letters, max_lines=3, placeholder="…", break_long_words=letters > 12)
            down = gap + len(lines) * _PLACE_TYPE // 2
            ways = [(0, down, "middle"), (gap + 4, 0, "start"), (-gap - 4, 0, "end"), (0, -down, "middle")]
            ways += [(-10, down, "start"), (10, down, "end"), (-10, -down, "start"), (10, -down, "end")]
            choices += [
                Label(lines, round(x + east), round(y + south), anchor, look, turn)
                for x, y in near
                for east, south, anchor in [(0, 0, "middle")] * (look in ("region", "hills")) + ways
            ]
        is_crowded = len(self.taken) > _MOST_TO_AVOID
        self.labels.append(best := choices[0] if is_crowded else min(choices, key=lambda label: self.clash(label.box)))
        self.taken.append(best.box)

    def compass(self, water: list[list[Spot]]) -> Spot | None:
        """In a corner that is free."""
        frame, points = self.frame, [point for line in water for point in line]
        corners = [(x, y) for y in (frame.bottom - 66, frame.top + 84) for x in (frame.right - 66, frame.left + 66)]
        for corner in corners:
            if not self.clash(box := Box.round(corner, 56)) and all(math.dist(corner, each) > 60 for each in points):
                self.taken.append(box._replace(top=box.top - 20))
                return corner
        return None


def _middle(points: list[Spot]) -> Spot:
    return sum(x for x, _y in points) / len(points), sum(y for _x, y in points) / len(points)


def _write_names(sheet: _Sheet, frontier: Frontier) -> None:
    """Places choose first."""
    next_at = [step.place for step in frontier.path if not step.is_fought]
    for place in frontier.places:
        sheet.write(place.name, [sheet.spot(place.at)], "place", 30 if place.id in next_at else 24)
    for label in frontier.labels:
        sheet.write(label.text, [sheet.spot(label.at)], "region", 6, label.turn)
    kinds = {"water": frontier.lakes + frontier.rivers, "hills": frontier.hills, "road": frontier.routes}
    for look, shapes in kinds.items():
        for shape, points in zip(shapes, sheet.spots(shapes), strict=True):
            inner = points[1 : -1 : len(points) // 8 + 1]
            is_area = shape in frontier.lakes or shape in frontier.hills
            near = [_middle(points)] * (is_area or not inner) + inner if points else []
            sheet.write(shape.name if near else "", near, look, 10)


def _scenery(sheet: _Sheet, lines: list[list[Spot]], lakes: list[list[Spot]], hills: list[list[Spot]]) -> list[Symbol]:
    if sum(map(len, lines + lakes + hills)) > _MOST_POINTS_FOR_SCENERY:
        return []
    covered = [*map(cells_of_box, sheet.taken), *map(cells_of_line, lines + lakes), *map(cells_of_area, lakes)]
    return scenery(sheet.frame, set().union(*covered), set().union(*map(cells_of_area, hills)))


def chart_of(frontier: Frontier, is_diagram: bool) -> PageData:
    sheet = _Sheet(frontier, is_diagram)
    rivers, routes = sheet.spots(frontier.rivers), sheet.spots(frontier.routes)
    lakes, hills = sheet.spots(frontier.lakes), sheet.spots(frontier.hills)
    places, marks = [], []
    for place in frontier.places:
        x, y = sheet.spot(place.at)
        places.append({"kind": place.kind, "x": x, "y": y})
        steps = [step for step in frontier.path if step.place == place.id][-_MARKS_AT_A_PLACE:]
        # A fort is still to be seen under its battle's number.
        up = 0 if place.kind == "place" else 34 if y > 80 else -34
        marks += [{"step": step, "x": x - 30 * (len(steps) - i), "y": y - up} for i, step in enumerate(steps, 1)]
        sheet.taken += [Box.round((x, y), 22), *[Box.round((x, y - up), 22)] * bool(steps and up)]
    _write_names(sheet, frontier)
    compass = sheet.compass(rivers + lakes + routes)
    return {
        "width": WIDTH,
        "depth": sheet.depth,
        "margin": MARGIN,
        "rivers": [_curve(line) for line in rivers],
        "routes": [_curve(line) for line in routes],
        "lakes": [_curve(area, closed=True) for area in lakes],
        "hills": [_curve(area, closed=True) for area in hills],
        "scenery": _scenery(sheet, rivers + routes, lakes, hills),
        "places": places,
        "labels": sheet.labels,
        "marches": [_march(a, b) for a, b in pairwise(sheet.spot(step.at) for step in frontier.path) if a != b],
        "marks": marks,
        "compass": compass,
    }
