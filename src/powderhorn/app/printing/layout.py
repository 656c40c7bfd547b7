"""The measurements that lay a scenario out on a real table, and the labels that tie them to its map."""

from dataclasses import asdict
from itertools import pairwise
from math import dist
from typing import cast

from powderhorn.api import View
from powderhorn.app.display.frames import frame_of
from powderhorn.app.display.models import ScenePiece
from powderhorn.app.display.scene import scene_of
from powderhorn.app.printing.sheet import changes
from powderhorn.app.printing.trimming import trimmed_area, trimmed_line
from powderhorn.app.results import PageData
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.geometry.plane import Bounds, Point, bounds_of
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.state import State
from powderhorn.wording.language import N_, _, decimal, inches, listed
from powderhorn.wording.terms import name_of, term

_ROOM = 2.5  # inches
_OPENINGS = {"door": N_("door"), "window": N_("window"), "gate": N_("gate"), "loophole": N_("loophole")}


def zones_of(state: State) -> dict[tuple[int, Bounds], str]:
    """A name for each side's zones that some unit has to deploy in."""
    zones = dict.fromkeys((unit.spec.side, unit.spec.zone) for unit in state.units if unit.status == "unplaced")
    return {zone: chr(ord("A") + i % 26) * (i // 26 + 1) for i, zone in enumerate(zones)}


def layout_of(state: State) -> PageData:
    scenario = state.scenario
    scene = scene_of(scenario)
    forms = cast(list[Tables], normal_form(scenario).get("terrain", []))
    pieces = [_piece(scenario, i, form, scene["pieces"][i]) for i, form in enumerate(forms)]
    zones = [
        {
            "label": label,
            "name": scene["sides"][side]["name"],
            "colour": scene["sides"][side]["colour"],
            "bounds": zone,
            "where": _extent(zone),
        }
        for (side, zone), label in zones_of(state).items()
    ]
    drawn = {"scene": scene, "frame": frame_of(View(state)), "zones": zones}
    return {
        "map": drawn | {"labels": _labels(state)},
        "zones": zones,
        "pieces": pieces,
        "buildings": [_building(scenario, b, scene["buildings"][b.index]["about"]) for b in scenario.table.buildings],
        "placed": _placed(state),
    }


def _labels(state: State) -> list[Point]:
    """Where each piece's number goes: near its middle, but clear of figures, buildings and the other numbers."""
    table = state.table
    taken = [figure.place.at for unit in state.units for figure in unit.figures] + [g.place.at for g in state.guns]
    taken += [(x + aside, y + 1) for x, y in taken for aside in (-2, 2)]  # a unit's name is under it
    taken += [(zone[0] + 1, zone[1] + 1) for _side, zone in zones_of(state)]
    labels: list[Point] = []

    def room(p: Point) -> float:
        gaps = [dist(p, other) for other in taken + labels] + [b.box.distance(p) for b in table.buildings]
        edge = min(p[0], p[1], table.width - p[0], table.depth - p[1])
        return min([_ROOM, 2 * edge, *gaps])

    for piece in table.pieces:
        labels.append(max(_spots(piece), key=room))
    return labels


def _spots(piece: Piece) -> list[Point]:
    """Inside an area, the deepest first; or beside a line, which a number on top would hide."""
    west, north, east, south = piece.bounds
    if piece.area:
        shares = [(i + 0.5) / 9 for i in range(9)]
        grid = [(west + (east - west) * i, north + (south - north) * j) for i in shares for j in shares]
        inside = [p for p in grid if piece.distance(p) == 0]
        return sorted(inside, key=piece.outline.distance, reverse=True) or piece.outline.points
    return [
        ((a[0] + b[0]) / 2 + side * (b[1] - a[1]) / dist(a, b), (a[1] + b[1]) / 2 - side * (b[0] - a[0]) / dist(a, b))
        for a, b in sorted(piece.outline.segments, key=lambda segment: -dist(*segment))
        for side in (1.0, -1.0)
    ] or piece.outline.points


def _number(value: float) -> str:
    return decimal(round(value, 1) + 0.0).replace("-", "−")


def _point(p: Point) -> str:
    return _("({x}, {y})", x=_number(p[0]), y=_number(p[1])).replace(" ", "\N{NO-BREAK SPACE}")


def _size(width: float, depth: float) -> str:
    return f"{inches(round(width, 1))} × {inches(round(depth, 1))}"


def _extent(bounds: Bounds) -> str:
    west, north, east, south = map(_number, bounds)
    return f"x {west}–{east}, y {north}–{south}"


def _openings(scenario: Scenario, openings: list[Opening]) -> str:
    return "; ".join(
        listed(
            [f"{_(_OPENINGS[opening.kind])} {inches(opening.width)} {_point(opening.at)}"]
            + [_("floor {level}", level=opening.level)] * (opening.level > 0)
            + [_("shut")] * (opening.index in scenario.shut)
        )
        for opening in openings
    )


def _piece(scenario: Scenario, index: int, form: Tables, drawn: ScenePiece) -> PageData:
    """A road or a stream is given by its middle line, as the scenario gives it."""
    table = scenario.table
    piece = table.pieces[index]
    line = form.get("line")
    if line or not piece.area:
        runs = trimmed_line(line or piece.outline.points, table.width, table.depth)
        length = sum(dist(a, b) for run in runs for a, b in pairwise(run))
        size = _("{length} long", length=inches(round(length, 1)))
        if piece.area and form.get("width"):
            size += ", " + _("{width} wide", width=inches(form["width"]))
    else:
        runs = [trimmed_area(piece.area.points, table.width, table.depth)]
        west, north, east, south = bounds_of(runs[0])
        size = _size(east - west, south - north)
    return {
        "name": drawn["name"],
        "about": drawn["about"],
        "size": size,
        "points": " … ".join(" ".join(map(_point, run)) for run in runs),
        "openings": _openings(scenario, piece.openings),
    }


def _building(scenario: Scenario, building: Building, about: str) -> PageData:
    facts = [_("Floors: {count}", count=building.levels)] * (building.levels > 1)
    facts += [_("Sections: {count}", count=len(building.sections))] * (len(building.sections) > 1)
    facts += [f"{_('Stairs')} {_point(building.stairs)}"] if building.stairs else []
    facts += changes(asdict(building.rules), asdict(scenario.book.buildings[building.material]))
    return {
        "name": name_of(scenario, building.id),
        "about": " ".join([about, *(f"{fact}." for fact in facts)]),
        "size": _size(building.box.width, building.box.depth),
        "points": " ".join(map(_point, building.box.corners)),
        "openings": _openings(scenario, [opening for opening in building.openings if opening.drawn]),
    }


def _placed(state: State) -> list[tuple[str, str]]:
    """The guns, boats and figures that the scenario itself puts down."""
    scenario = state.scenario
    rows = []
    for gun in scenario.guns:
        facts = [term("weapon", gun.kind.shot.name), _point(gun.at)] + [_facing(gun.facing)] * gun.kind.artillery
        rows.append((gun.id, facts + [_("limbered")] * gun.limbered, gun.level))
    rows += [(boat.id, [term("boat", boat.name), _point(boat.at), _facing(boat.facing)], 0) for boat in scenario.boats]
    for unit in state.units:
        if unit.figures and unit.spec.aboard < 0:
            rows.append((unit.id, [" ".join(_point(figure.place.at) for figure in unit.figures)], unit.spec.level))
    return [
        (name_of(scenario, key), listed(facts + [_("floor {level}", level=level)] * (level > 0)))
        for key, facts, level in rows
    ]


def _facing(degrees: float) -> str:
    return _("facing {degrees}°", degrees=_number(degrees))
