"""The measurements that lay a scenario out on a real table, and the labels that tie them to its map."""

from dataclasses import asdict
from itertools import pairwise
from math import dist
from typing import cast

from powderhorn.api import View
from powderhorn.app.display.frames import frame_of
from powderhorn.app.display.models import FrameZone, Outline, ScenePiece
from powderhorn.app.display.places import outline_of, zones_of
from powderhorn.app.display.scene import colours_of, scene_of
from powderhorn.app.printing.sheet import changes
from powderhorn.app.printing.trimming import trimmed_area, trimmed_line
from powderhorn.app.results import PageData
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.geometry.plane import Bounds, Point, bounds_of
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.state import State
from powderhorn.wording.goals.conditions import place_text, things_text
from powderhorn.wording.language import N_, _, decimal, inches, listed
from powderhorn.wording.terms import name_of, term

_ROOM = 2.5  # inches
_OPENINGS = {"door": N_("door"), "window": N_("window"), "gate": N_("gate"), "loophole": N_("loophole")}


def lettered_zones(state: State) -> dict[str, FrameZone]:
    """Those that some unit has to deploy in."""
    zones = [zone for zone in zones_of(state) if not zone["entry"]]
    return {chr(ord("A") + i % 26) * (i // 26 + 1): zone for i, zone in enumerate(zones)}


def _zones(state: State) -> list[PageData]:
    scenario = state.scenario
    colours = dict(zip([side.id for side in scenario.sides], colours_of(scenario), strict=True))
    return [
        {
            **zone,
            "label": label,
            "name": name_of(scenario, zone["side"]),
            "colour": colours[zone["side"]],
            "where": (" " + _("or") + " ").join(map(where_of, zone["outlines"])),
        }
        for label, zone in lettered_zones(state).items()
    ]


def where_of(outline: Outline) -> str:
    """In measurements."""
    shapes = outline["shapes"]
    if not shapes:
        return " – ".join(map(point_of, outline["stretch"] or ()))
    text = "; ".join(_extent(bounds_of(s)) if _is_upright(s) else " ".join(map(point_of, s)) for s in shapes)
    return _("within {inches} of {what}", inches=inches(outline["margin"]), what=text) if outline["margin"] else text


def _is_upright(corners: list[Point]) -> bool:
    """A rectangle that lies square to the table."""
    return len(corners) == 4 and all(len({p[axis] for p in corners}) == 2 for axis in (0, 1))


def place_rows(state: State, places: list[NamedPlace]) -> list[tuple[str, str]]:
    """Each with its name and its measurements."""
    scenario, rows = state.scenario, []
    for place in places:
        where = where_of(outline_of(state, place))
        if place.around.names:
            where = _(
                "within {inches} of {what}", inches=inches(place.within), what=things_text(scenario, place.around)
            )
        rows.append((place_text(scenario, place), where))
    return rows


def layout_of(state: State) -> PageData:
    """Both sides read it, so the state must be an onlooker's."""
    scenario = state.scenario
    scene = scene_of(scenario)
    forms = cast(list[Tables], normal_form(scenario).get("terrain", []))
    pieces = [_piece(scenario, i, form, scene["pieces"][i]) for i, form in enumerate(forms)]
    zones = _zones(state)
    drawn = {"scene": scene, "frame": frame_of(View(state)), "zones": zones}
    return {
        "map": drawn | {"labels": _labels(state)},
        "zones": zones,
        "pieces": pieces,
        "buildings": [_building(scenario, b, scene["buildings"][b.index]["about"]) for b in scenario.table.buildings],
        "places": place_rows(state, [place for place in scenario.places if not place.options]),
        "placed": _placed(state),
    }


def _labels(state: State) -> list[Point]:
    """Where each piece's number goes: near its middle, but clear of figures, buildings and the other numbers."""
    table = state.table
    taken = [figure.place.at for unit in state.units for figure in unit.figures] + [g.place.at for g in state.guns]
    taken += [(x + aside, y + 1) for x, y in taken for aside in (-2, 2)]  # a unit's name is under it
    taken += [(u.spec.zone[0] + 1, u.spec.zone[1] + 1) for u in state.units if u.status == "unplaced"]
    taken += [item.at for item in state.items if item.status == "lying"]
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


def point_of(p: Point) -> str:
    return _("({x}, {y})", x=_number(p[0]), y=_number(p[1])).replace(" ", "\N{NO-BREAK SPACE}")


def _size(width: float, depth: float) -> str:
    return f"{inches(round(width, 1))} × {inches(round(depth, 1))}"


def _extent(bounds: Bounds) -> str:
    west, north, east, south = map(_number, bounds)
    return f"x {west}–{east}, y {north}–{south}"


def _openings(scenario: Scenario, openings: list[Opening]) -> str:
    return "; ".join(
        listed(
            [f"{_(_OPENINGS[opening.kind])} {inches(opening.width)} {point_of(opening.at)}"]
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
        "points": " … ".join(" ".join(map(point_of, run)) for run in runs),
        "openings": _openings(scenario, piece.openings),
    }


def _building(scenario: Scenario, building: Building, about: str) -> PageData:
    facts = [_("Floors: {count}", count=building.levels)] * (building.levels > 1)
    facts += [_("Sections: {count}", count=len(building.sections))] * (len(building.sections) > 1)
    facts += [f"{_('Stairs')} {point_of(building.stairs)}"] if building.stairs else []
    facts += changes(asdict(building.rules), asdict(scenario.book.buildings[building.material]))
    return {
        "name": name_of(scenario, building.id),
        "about": " ".join([about, *(f"{fact}." for fact in facts)]),
        "size": _size(building.box.width, building.box.depth),
        "points": " ".join(map(point_of, building.box.corners)),
        "openings": _openings(scenario, [opening for opening in building.openings if opening.drawn]),
    }


def _placed(state: State) -> list[tuple[str, str]]:
    """The guns, boats, objects and figures that the scenario itself puts down."""
    scenario = state.scenario
    rows = []
    for gun in scenario.guns:
        facts = [term("weapon", gun.kind.shot.name), point_of(gun.at)] + [_facing(gun.facing)] * gun.kind.artillery
        rows.append((gun.id, facts + [_("limbered")] * gun.limbered, gun.level))
    rows += [
        (boat.id, [term("boat", boat.name), point_of(boat.at), _facing(boat.facing)], 0) for boat in scenario.boats
    ]
    for spec in scenario.objects:
        if lying := [point_of(item.at) for item in state.items if (item.kind, item.status) == (spec.index, "lying")]:
            rows.append((spec.id, [" ".join(lying)], 0))
    for unit in state.units:
        if unit.figures and unit.spec.aboard < 0:
            rows.append((unit.id, [" ".join(point_of(figure.place.at) for figure in unit.figures)], unit.spec.level))
    return [
        (name_of(scenario, key), listed(facts + [_("floor {level}", level=level)] * (level > 0)))
        for key, facts, level in rows
    ]


def _facing(degrees: float) -> str:
    return _("facing {degrees}°", degrees=_number(degrees))
