"""Terrain pieces and buildings. They never change: fire, damage and doors are in the state."""

import math
from dataclasses import dataclass

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import (
    TOLERANCE,
    Bounds,
    Point,
    ahead,
    beyond,
    distance,
    distance_to_segment,
    full_steps,
    right_of,
    shifted,
    within,
)
from powderhorn.geometry.seams import HAIR, LAP
from powderhorn.geometry.shapes import Polygon, Polyline
from powderhorn.model.rulebook import BuildingRules, TerrainKind


class Opening:
    """A door or window of a building, or a gate or loophole of a palisade."""

    def __init__(
        self, index: int, kind: str, at: Point, outward: Point, width: float, level: int, rules: BuildingRules
    ) -> None:
        self.index = index  # among all the table's openings
        self.kind = kind
        self.at = at
        self.outward = outward
        self.width = width
        self.level = level
        self.rules = rules
        self.jambs = (shifted(at, right_of(outward), -width / 2.0), shifted(at, right_of(outward), width / 2.0))
        self.admits = level == 0 and kind != "loophole"  # 7.2
        self.hinged = kind in ("door", "gate")
        self.room = full_steps(width, rules.width_per_figure)  # 7.6, 8.2
        self.building = -1
        self.section = -1
        self.twin: Opening | None = None  # the same doorway, as one of the building that touches this one (7.2)
        self.drawn = True  # false if only its twin was

    def distance(self, p: Point) -> float:
        return distance_to_segment(p, self.jambs[0], self.jambs[1])

    def spans(self, p: Point) -> bool:
        """Between its jambs, and within a hair of its line."""
        aside = abs(ahead(self.at, right_of(self.outward), p))
        return aside <= self.width / 2.0 + 2.0 * TOLERANCE and within(abs(ahead(self.at, self.outward, p)), HAIR + LAP)

    def is_met_end_on(self, a: Point, b: Point) -> bool:
        return abs(ahead(a, self.outward, b)) > 0.8 * distance(a, b)

    @property
    def is_passage(self) -> bool:
        """7.2: upstairs, only one that leads into the next house is."""
        return self.admits or self.twin is not None


class Piece:
    """A line or an area of terrain, with whatever was agreed for it (3.2)."""

    def __init__(self, name: str, kind: str, agreed: TerrainKind, outline: Polyline, area: Polygon | None) -> None:
        self.id = name
        self.kind = kind
        self.agreed = agreed
        self.cover = agreed.cover
        self.going = agreed.going
        self.blocks_sight = agreed.blocks_sight
        self.covers_behind = agreed.covers_behind
        # 3.3: a figure on a bridge is not in the stream, as one on a road is in the wood.
        self.bridged = kind == "stream" or not agreed.covers_behind
        self.paved = agreed.paved
        self.navigable = agreed.navigable
        self.high = agreed.high
        self.outline = outline
        self.area = area
        self.bounds: Bounds = outline.bounds
        self.is_crossed = self.going == "obstacle" or (area is None and self.going != "open")  # paid for at its line
        self.openings: list[Opening] = []
        self.course: Polyline | None = None  # of a strip that was drawn as a line with a width
        self.breadth = 0.0
        # These three are set when the table is welded (3.6).
        self.whole = [self]  # it and the like pieces that touch it: one wood, one wall
        self.joins: list[Piece] = []  # of a patch: the two whose gap it closes
        self.sections: list[int] = []  # of a patch: those of buildings that it lies against

    def distance(self, p: Point) -> float:
        return self.outline.distance(p) if self.area is None else self.area.distance(p)

    def is_in(self, p: Point) -> bool:
        """In it, or in any other part of its whole."""
        return any(part.area is not None and part.area.contains(p) for part in self.whole)

    def gate_at(self, p: Point) -> Opening | None:
        """It may have been drawn in another stroke that lies along this one (3.6)."""
        for gate in self.openings:
            if gate.admits and gate.spans(p) and (self.joins or not self._runs_into(gate, p)):
                return gate
        return None

    def _runs_into(self, gate: Opening, p: Point) -> bool:
        """Whether the point is on a stretch that meets the gateway end on, and so is no part of it."""
        on = [(a, b) for a, b in self.outline.segments if distance_to_segment(p, a, b) <= TOLERANCE]
        return bool(on) and all(gate.is_met_end_on(a, b) for a, b in on)


def passage_at(openings: list[Opening], p: Point, level: int) -> Opening | None:
    """The opening that admits a figure at this point of a building's wall."""
    for opening in openings:
        if opening.level == level and opening.is_passage and opening.distance(p) <= 2.0 * TOLERANCE:
            return opening
    return None


@dataclass(frozen=True)
class Section:
    index: int  # among all the table's sections
    number: int
    box: Box


class Building:
    def __init__(self, index: int, name: str, box: Box, material: str, rules: BuildingRules) -> None:
        self.index = index
        self.id = name
        self.box = box
        self.material = material
        self.rules = rules
        self.size = usual_size(rules, max(box.width, box.depth))
        self.levels = 1
        self.stairs: Point | None = None
        self.openings: list[Opening] = []
        self.sections: list[Section] = []
        self.columns = 1  # of sections

    @property
    def lights_at(self) -> int:
        return lights_at(self.rules, self.size)

    @property
    def falls_at(self) -> int:
        return falls_at(self.rules, self.size)

    @property
    def only_stairs(self) -> Point | None:
        """7.3: the one place to climb, if there is one. Read as free, stairs serve the whole building."""
        return self.stairs if self.rules.stairs == "place" else None

    def divide(self, first_index: int) -> None:
        """7.9: equal sections, as few as will do, west to east and then north to south."""
        box = self.box
        columns = math.ceil((box.width - TOLERANCE) / self.rules.section)
        self.columns = columns
        rows = math.ceil((box.depth - TOLERANCE) / self.rules.section)
        width, depth = box.width / columns, box.depth / rows
        for i in range(columns * rows):
            centre = ((i % columns + 0.5) * width - box.width / 2.0, (i // columns + 0.5) * depth - box.depth / 2.0)
            self.sections.append(Section(first_index + i, i + 1, Box(box.to_table(centre), width, depth, box.turn)))

    def section_at(self, p: Point) -> Section:
        return max(self.sections, key=lambda section: section.box.inset(p))

    def beside(self, section: Section) -> list[Section]:
        """Those that share a side with it."""
        row, column = divmod(section.number - 1, self.columns)
        rows = len(self.sections) // self.columns
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return [self.sections[r * self.columns + c] for r, c in around if 0 <= r < rows and 0 <= c < self.columns]

    def add_opening(self, opening: Opening) -> None:
        opening.building = self.index
        opening.section = self.section_at(opening.at).index
        self.openings.append(opening)


def usual_size(rules: BuildingRules, length: float) -> int:
    """9.2"""
    if within(length, rules.small_up_to):
        return 1
    return 3 if beyond(length, rules.large_over) else 2


def lights_at(rules: BuildingRules, size: int) -> int:
    """9.3"""
    return size * rules.actions_per_size


def falls_at(rules: BuildingRules, size: int) -> int:
    """9.5"""
    return lights_at(rules, size) * rules.collapse_factor
