"""The kinds of country. Each is laid out as it would have grown: ways, then homes and fields, and woods in the rest."""

from collections.abc import Callable

from powderhorn.generator import ways
from powderhorn.generator.homes import build, clutter, fields, stockade
from powderhorn.generator.land import Land
from powderhorn.generator.outlines import curve, partway
from powderhorn.generator.wilds import clearing, hills, patches, woods
from powderhorn.geometry.box import Box
from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import Point, heading, shifted


def _plots(land: Land, count: float) -> list[str]:
    return (["crops", "orchard", "pasture", "crops"] * 4)[: max(land.scaled(count), 2)]


def _roadside(land: Land, road: list[Point], near: Point, kinds: list[str], south: float | None = None) -> None:
    """Buildings that face a road, each as near to a point as there is room, and no farther than `south`."""
    start = ways.inches_to(road, near)
    spots = [(step * way, side) for step in range(24) for way in (1, -1) for side in land.chance.shuffled([-90, 90])]
    for kind in kinds:
        back, askew = land.chance.between(2.9, 4), land.chance.about(5)
        for step, side in spots:
            inches = max(start + step, 1)
            at, outward = point_along(road, inches), ways.bearing_at(road, inches) + side
            doorstep = shifted(at, heading(outward), back)
            if doorstep[1] < (south or land.depth * 0.52) and build(land, kind, doorstep, outward + 180 + askew, 1.5):
                break


def _undergrowth(land: Land, wooded: float) -> None:
    woods(land, wooded)
    patches(land, "bushes", land.scaled(4), 2.6)


def farm(land: Land) -> None:
    chance = land.chance
    side = land.inland(1 if land.site[0] < land.width / 2 else -1)
    facing = 90 * side + chance.about(14)
    yard = Box(land.site, 8, 7, facing + 180)
    road = ways.highway(land, shifted(land.site, heading(facing), min(land.width * 0.26, 13)), sway=2.5)
    doorstep, hand = yard.to_table((0, -3.5)), chance.pick([-1, 1])
    build(land, "farmhouse", doorstep, facing)
    build(land, "barn", yard.to_table((4.5 * hand, 1.5)), facing + 90 * hand + chance.about(5))
    build(land, "shed", yard.to_table((-4.5 * hand, 0.5)), facing - 90 * hand + chance.about(8))
    turning = point_along(road, ways.inches_to(road, yard.to_table((0, 12))) - 2)
    land.strip("road", curve([turning, yard.to_table((chance.about(1), 5)), land.site, doorstep]), 1.5, beneath=True)
    clutter(land, ["cart", "crates"])
    land.keep_open(yard.corners)
    if chance.happens(0.5) and land.depth > 40 and not land.shore:
        ways.brook(land, road, land.site[1] + 18)
    fields(land, shifted(land.site, (0, 1), 3), facing, _plots(land, 4.5))
    hills(land, land.scaled(0.4), 7)
    _undergrowth(land, chance.between(0.35, 0.5))


def hamlet(land: Land) -> None:
    chance = land.chance
    road = ways.highway(land, land.site)
    inches = ways.inches_to(road, land.site)
    side = land.inland(chance.pick([-1, 1]))
    lane = ways.byway(land, point_along(road, inches), side)
    if chance.happens(0.5) and not land.shore:
        ways.byway(land, point_along(road, inches + chance.about(1.5)), -side)
    trades = chance.shuffled(["chapel", "smithy", "barn", "house"])
    _roadside(land, road, land.site, ["tavern", "house", "house", *trades[: land.scaled(1)]])
    _roadside(land, lane, land.site, [trades[-1], "shed"][: max(land.scaled(1.5), 1)])
    clutter(land, ["cart", "barrels", "crates"])
    clearing(land, land.site, 11)
    fields(land, land.site, ways.bearing_at(road, inches), _plots(land, 4))
    _undergrowth(land, chance.between(0.35, 0.5))


def forest(land: Land) -> None:
    chance = land.chance
    trail = ways.highway(land, land.site, 1.5, 5)
    fork = point_along(trail, land.depth * chance.between(0.3, 0.45))
    water = ways.brook(land, trail, fork[1]) if chance.happens(0.5) and not land.shore else None
    if water is None:
        ways.byway(land, fork, land.inland(chance.pick([-1, 1])), 1.5)
    if chance.happens(0.6):
        _roadside(land, trail, land.site, ["cabin"])
        clutter(land, ["crates"])
    patches(land, "marsh", land.scaled(1), 5.5, water)
    patches(land, "rocks", land.scaled(2), 3)
    for at in [land.site, fork]:
        clearing(land, at, chance.between(6, 8.5))
    woods(land, 0.85)
    patches(land, "bushes", land.scaled(3), 2.3)


def _mill(land: Land, road: list[Point], water: list[Point], crossing: Point) -> None:
    """With its back to the water on the defender's bank, and a lane from the road to its door."""
    start, side = ways.inches_to(water, crossing), land.chance.pick([-1, 1])
    for along, back in [(start + side * along, back) for along in (7, 8.5, 10) for back in (6.6, 7.1, 7.6, 8.1)]:
        facing = ways.bearing_at(water, along) - 90
        doorstep = shifted(point_along(water, along), heading(facing), back)
        if build(land, "mill", doorstep, facing, 0.5):
            yard = shifted(doorstep, heading(facing), 4)
            turning = point_along(road, ways.inches_to(road, yard) + 1)
            lane = curve([turning, partway(turning, yard, 0.3), yard, doorstep])
            land.strip("road", lane, 1.5, beneath=True)
            return


def crossing(land: Land) -> None:
    chance = land.chance
    y = land.depth * 0.52
    land.site = (land.site[0], y - 8)
    road = ways.highway(land, (land.site[0], y))
    water = ways.river(land, road, y) if chance.happens(0.65) else ways.brook(land, road, y)
    _mill(land, road, water, (land.site[0], y))
    _roadside(land, road, land.site, ["cabin", "shed"], y - 3)
    clutter(land, ["cart", "barrels"])
    patches(land, "marsh", land.scaled(1.5), 4.5, water)
    fields(land, (land.site[0], y - 14), chance.about(12), _plots(land, 2))
    patches(land, "bushes", land.scaled(3), 2.4, water)
    hills(land, land.scaled(0.6), 6.5)
    clearing(land, land.site, 7)
    woods(land, chance.between(0.45, 0.6))


def post(land: Land) -> None:
    chance = land.chance
    turn = chance.about(14)
    yard = Box(land.site, 19, 14, turn)
    stockade(land, yard)
    hand = chance.pick([-1, 1])
    build(land, "blockhouse", yard.to_table((2.8 * hand, -1.2)), turn - 90 * hand)
    build(land, "storehouse", yard.to_table((-3.4 * hand, chance.about(2))), turn + 90 * hand)
    front, rear = yard.to_table((0, 13)), yard.to_table((0, -9.5))
    stops = [ways.south_of(land, front, 10), front, yard.to_table((0, 8)), yard.to_table((0, -7)), rear]
    road = ways.winding(land, stops + ([ways.north_of(land, rear, 3)] if rear[1] > 2 else [yard.to_table((0, -14))]), 0)
    land.strip("road", road, 2)
    land.keep_open(Box(land.site, 22, 17, turn).corners)
    if chance.happens(0.5) and land.depth > 45 and not land.shore:
        ways.brook(land, road, land.site[1] + 20)
    fields(land, front, turn, _plots(land, 2))
    clearing(land, land.site, 17)
    patches(land, "rocks", land.scaled(1), 2.8)
    _undergrowth(land, chance.between(0.55, 0.7))


def heights(land: Land) -> None:
    chance = land.chance
    trail = ways.highway(land, land.site, 2, 5)
    water = ways.brook(land, trail, land.depth * 0.6) if chance.happens(0.35) else None
    hills(land, max(land.scaled(3), 2), min(land.width / 4.2, 12))
    hills(land, land.scaled(1), 6.5)
    patches(land, "marsh", max(land.scaled(1.2), 1), 6, water)
    patches(land, "rocks", land.scaled(2), 2.6)
    _undergrowth(land, chance.between(0.4, 0.55))


def meadows(land: Land) -> None:
    chance = land.chance
    road = ways.highway(land, land.site)
    if chance.happens(0.5):
        ways.byway(land, point_along(road, land.depth * chance.between(0.4, 0.6)), land.inland(chance.pick([-1, 1])))
    _roadside(land, road, land.site, ["barn"])
    fields(land, land.site, chance.about(20), ["pasture", "crops", "orchard", "pasture"][: max(land.scaled(2.5), 2)])
    hills(land, land.scaled(1.2), 8)
    patches(land, "rocks", land.scaled(1), 2.4)
    _undergrowth(land, chance.between(0.18, 0.28))


LANDSCAPES: dict[str, Callable[[Land], None]] = {
    "farm": farm,
    "hamlet": hamlet,
    "forest": forest,
    "crossing": crossing,
    "post": post,
    "heights": heights,
    "meadows": meadows,
}
WATERSIDE = ("farm", "hamlet", "forest", "post", "meadows")  # those that can be laid out beside a shore
