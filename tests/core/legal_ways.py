"""Whether each figure had a way to where he is, judged by shapely from the scenery as it was drawn."""

from functools import lru_cache

import shapely
from shapely import LineString, Point, Polygon, box, union_all

from powderhorn.model import events as ev

THIN = 0.002  # half the thickness that a line is given
CLOSED = 0.04  # half the widest gap that must be closed; the referee closes a little more
LEEWAY = 0.15  # to each side of a path, which is reported by its very corners


def _closed(shapes):
    """With the gaps between them filled."""
    whole = union_all(shapes)
    return union_all([whole, whole.buffer(CLOSED, quad_segs=2).buffer(-CLOSED, quad_segs=2)])


def _wall(points, openings, depth):
    gaps = [LineString(o.jambs).buffer(depth, cap_style="flat") for o in openings if o.admits and o.drawn]
    return LineString(points).buffer(THIN, quad_segs=1).difference(union_all(gaps))


class Barriers:
    def __init__(self, table, ruins):
        fallen = [Polygon(s.box.corners) for b in table.buildings for s in b.sections if s.index in ruins]
        doors = [opening for building in table.buildings for opening in building.openings]
        impassable = [piece for piece in table.pieces if piece.going == "impassable"]
        houses = [Polygon(building.box.corners) for building in table.buildings]
        gates = [opening for piece in impassable for opening in piece.openings]
        palisades = [_wall(p.outline.points, gates, 0.11) for p in impassable if p.area is None]
        solid = fallen + [
            palisade.difference(union_all([house.buffer(-0.05) for house in houses])) for palisade in palisades
        ]
        broken = [house for house in houses if any(house.intersects(ruin.centroid) for ruin in fallen)]
        sound = [house for house in houses if not any(house.distance(other) < 0.2 for other in broken)]  # or breached
        solid += [_wall(house.exterior.coords, doors, 0.15) for house in sound]
        dry = [Polygon(p.area.points).buffer(0).buffer(0.11) for p in table.pieces if p.paved]
        dry += [house.buffer(0.11) for house in houses]
        water = [Polygon(p.area.points).buffer(0).difference(union_all(dry)) for p in impassable if p.area is not None]
        self.table = box(0, 0, table.width, table.depth)
        self._solid, self._water, self._made = solid, water, {}

    def _barriers(self, afloat, off_the_table):
        if (afloat, off_the_table) not in self._made:
            frame = [] if off_the_table else [self.table.buffer(1).difference(self.table)]
            self._made[afloat, off_the_table] = _closed(self._solid + ([] if afloat else self._water) + frame)
            shapely.prepare(self._made[afloat, off_the_table])
        return self._made[afloat, off_the_table]

    def allow(self, path, afloat=False, leeway=LEEWAY):
        """Whether its ends are joined by open ground that keeps so near it."""
        barriers = self._barriers(afloat, not all(self.table.contains(Point(p)) for p in (path[0], path[-1])))
        line = LineString(path)
        if not barriers.intersects(line):
            return True
        parts = shapely.get_parts(line.buffer(leeway, quad_segs=3).difference(barriers))
        ends = [Point(path[0]), Point(path[-1])]
        slack = [CLOSED * 3 if barriers.intersects(end) else 0.0 for end in ends]  # he stands on the very bank
        return any(all(part.distance(end) <= near for end, near in zip(ends, slack, strict=True)) for part in parts)


barriers_of = lru_cache(maxsize=8)(Barriers)


def whereabouts(state):
    return {(f.spec.id, f.number): (f.place.at, f.boat) for f in state.figures()}, state.layout.ruins


def _from_off_the_table(table, p):
    x, y = p
    return x + 0.05 * ((x >= table.width) - (x <= 0)), y + 0.05 * ((y >= table.depth) - (y <= 0))


def check_ways(before, state, events):
    """`before` is the `whereabouts` before the order. Nobody is anywhere else than his moves have brought him."""
    known, ruins = dict(before[0]), before[1]
    fell = state.layout.ruins != ruins
    layouts = [barriers_of(state.table, each) for each in {ruins, state.layout.ruins}]
    now, sailed, origins = whereabouts(state)[0], False, {}

    def allowed(path, **how):
        return any(barriers.allow(path, **how) for barriers in layouts)

    for event in events:
        sailed = sailed or isinstance(event, ev.Shifted)
        if isinstance(event, ev.Deployed):
            known |= {(event.unit, number): (at, -1) for number, at in enumerate(event.at, 1)}
        elif isinstance(event, ev.Revealed):
            origins[event.unit] = known[event.marker, 1][0]
        elif isinstance(event, ev.Moved):
            for step in event.steps:
                key, path = (event.unit, step.figure), list(step.path)
                at, boat = known.get(key, (path[0], -1))
                assert at == path[0] or boat >= 0, f"{key} set off from where he was not"
                start = _from_off_the_table(state.table, at) if event.how == "enter" else at
                afloat = boat >= 0 or event.how == "board"
                assert allowed([start, *path], afloat=afloat), f"{key} had no way for his {event.how}: {path}"
                known[key] = path[-1], 0 if event.how == "board" else boat if path[-1] == at else -1
    for key, (at, boat) in now.items():
        if key not in known:
            assert allowed([origins[key[0]], at], leeway=30) or fell, f"{key} was set down out of his marker's reach"
        elif known[key][0] != at:
            assert sailed and boat >= 0, f"{key} is at {at} with no move"
            rows = sum(isinstance(event, ev.Shifted) for event in events)
            assert rows > 1 or allowed([known[key][0], at], afloat=True), f"{key} was rowed through a barrier"
