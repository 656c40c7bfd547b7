"""A lake or a broad river along one flank, and the party that comes by it (5.6)."""

from dataclasses import replace

from powderhorn.formats.force.lists import Nation
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.generator.forces import Pick, cost
from powderhorn.generator.land import Land, Shore
from powderhorn.generator.outlines import simplified
from powderhorn.generator.ways import OFF, winding
from powderhorn.wording.quick.places import piece_name

_LEAST_BREADTH = 9.5
_SITE_INLAND = 13.5  # room for a stockade between the bank and its middle
_BERTH = 3.0  # of the water's breadth, for each boat
_PADDLERS = ("warriors", "canadians")  # the profiles that travel by canoe


def lay_shore(land: Land, kind: str) -> None:
    """Before all else. A `river` runs the whole length of the table, and a `lake` ends about half way."""
    chance = land.chance
    side, breadth = chance.pick([-1, 1]), max(land.width * 0.22, _LEAST_BREADTH)
    head = land.depth * chance.between(0.44, 0.52) if kind == "lake" else -OFF
    land.shore = Shore(kind, side, breadth, head)
    stops = [(breadth, land.depth + OFF), (breadth, land.depth - 9)]
    if kind == "lake":
        stops += [(breadth - 2.5, head + 5), (breadth / 2, head), (-OFF, head + 1)]
    else:
        stops += [(breadth - 3, land.site[1] + 9), (breadth - 0.5, land.site[1]), (breadth - 2.5, -OFF)]
    bank = simplified(winding(land, stops, 1), 0.25)
    corners = [*bank, *[(-OFF, -OFF)] * (kind == "river"), (-OFF, land.depth + OFF)]
    land.area("water", [(land.from_flank(side, x), y) for x, y in corners], name=piece_name(kind))
    land.site = land.from_flank(side, breadth + _SITE_INLAND), land.site[1]


def _seats(kind: str) -> int:
    return int(bundled_tables()["boats"][kind]["holds"])


def in_canoe_loads(nation: Nation) -> Nation:
    """The same list, with no unit too large for a canoe."""
    entries = {
        key: entry.model_copy(update={"usual_size": tuple(min(size, _seats("canoe")) for size in entry.usual_size)})
        for key, entry in nation.entries.items()
    }
    return nation.model_copy(update={"entries": entries})


def embarked(land: Land, shore: Shore, force: list[Pick], canoes_only: bool) -> list[Pick]:
    """About half of the force is in boats, a unit in each, and one unit at least goes by land."""
    force = list(force)
    wanted = cost(force) * land.chance.between(0.3, 0.6)
    free: dict[str, int] = {}
    for i, pick in [(i, pick) for i, pick in enumerate(force) if pick.marches][:-1]:
        if wanted > 0 and len(free) < shore.breadth // _BERTH:
            light = canoes_only or (pick.entry.profile in _PADDLERS and pick.figures <= _seats("canoe"))
            kind = "canoe" if light else "bateau"
            boat = _launch(land, shore, kind)
            force[i], free[boat] = replace(pick, start={"aboard": boat}), _seats(kind) - pick.figures
            wanted -= cost([pick])
    bateaux = [boat["id"] for boat in land.boats if boat["kind"] == "bateau"]
    if bateaux and land.chance.happens(0.5):
        land.guns.append({"id": "bow-swivel", "name": piece_name("bow_swivel"), "kind": "swivel", "boat": bateaux[0]})
    return _with_officers(force, free)


def _launch(land: Land, shore: Shore, kind: str) -> str:
    """The first lies nearest the bank and farthest ahead, so that none is in the way of another's landing."""
    berth, number = len(land.boats), 1 + sum(boat["kind"] == kind for boat in land.boats)
    at = land.from_flank(shore.side, shore.breadth - 2 - berth * (_BERTH - 0.2)), land.depth - max(6.5 - berth, 4.5)
    boat = f"{kind}-{number}"
    land.boats.append(
        {"id": boat, "name": piece_name(kind, number), "kind": kind, "at": land.written(at), "facing": land.turned(0)}
    )
    return boat


def _with_officers(force: list[Pick], free: dict[str, int]) -> list[Pick]:
    """An officer takes a seat with his own troops, if more of them go by water than by land."""
    for i, officer in enumerate(force):
        led = [pick for pick in force if pick.troop_type == officer.troop_type and "officer" not in pick.traits]
        afloat = [pick for pick in led if "aboard" in pick.start]
        seat = next((boat for pick in afloat if free[boat := str(pick.start["aboard"])]), None)
        if "officer" in officer.traits and seat is not None and 2 * cost(afloat) > cost(led):
            force[i] = replace(officer, start={"aboard": seat})
            free[seat] -= 1
    return force
