"""7.10: what is left of a building when some of it has fallen."""

from powderhorn.geometry.plane import Point, within
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import State


def standing_part(state: State, building: Building, section: Section) -> list[Section]:
    """The sections that can be walked to from this one, indoors."""
    part, reached = [section], {section.index}
    for known in part:
        for other in building.beside(known):
            if other.index not in state.layout.ruins and other.index not in reached:
                reached.add(other.index)
                part.append(other)
    return part


def in_one_part(state: State, building: Building, a: Point, b: Point) -> bool:
    ruins = state.layout.ruins
    if not ruins or len(building.sections) == 1:
        return True
    one, other = building.section_at(a), building.section_at(b)
    return one.index not in ruins and any(other is section for section in standing_part(state, building, one))


def stairs_are_gone(state: State, building: Building, p: Point) -> bool:
    """They have fallen, or are beyond the ruins from here."""
    return building.stairs is not None and not in_one_part(state, building, p, building.stairs)


def is_breached(state: State, building: Building, p: Point) -> bool:
    """Whether the wall at this point can be passed: a fall has left the part behind it with no way out."""
    layout = state.layout
    if not layout.ruins:
        return False
    if layout.breached is None:
        layout.breached = _breached_sections(state)
    breached = layout.breached
    return any(s.index in breached and within(s.box.distance(p), 0.0) for s in building.sections)


def _breached_sections(state: State) -> frozenset[int]:
    breached: set[int] = set()
    seen = set(state.layout.ruins)
    for building in state.table.buildings:
        for section in building.sections:
            if section.index not in seen:
                rooms, walled_in = _rooms_with(state, building, section)
                seen |= rooms
                if walled_in:
                    breached |= rooms
    return frozenset(breached)


def _rooms_with(state: State, first: Building, start: Section) -> tuple[set[int], bool]:
    """All that is joined to a section, by shared doors too; and whether ruins have taken its last way out."""
    layout = state.layout
    rooms, queue = {start.index}, [(first, start)]
    way_out = by_ruins = False
    for building, section in queue:
        onward = [(building, other) for other in building.beside(section)]
        for opening in building.openings:
            twin = opening.twin
            if opening.admits and opening.section == section.index:
                way_out = way_out or twin is None
                if twin is not None:
                    neighbour = state.table.buildings[twin.building]
                    onward.append((neighbour, neighbour.section_at(twin.at)))
        for house, other in onward:
            if other.index in layout.ruins:
                by_ruins = True
            elif other.index not in rooms:
                rooms.add(other.index)
                queue.append((house, other))
    return rooms, by_ruins and not way_out


def surrounded_by_ruins(state: State, building: Building) -> list[Section]:
    """Those that no longer lead to any outer wall. They fall with the last of their neighbours."""
    standing = [section for section in building.sections if section.index not in state.layout.ruins]
    held: set[int] = set()
    for section in standing:
        if section.index not in held and len(building.beside(section)) < 4:
            held.update([each.index for each in standing_part(state, building, section)])
    return [section for section in standing if section.index not in held]
