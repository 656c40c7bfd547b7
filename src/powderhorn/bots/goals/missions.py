"""Turns a unit's wish into its mission: kill them, burn that, guard him, bar their way."""

from typing import Final

from powderhorn.bots.goals.carrying import fetching, keeping_from, removing
from powderhorn.bots.goals.mission import Mission, attack
from powderhorn.bots.goals.occupying import occupying, scouting, shunning
from powderhorn.bots.goals.restraint import spared_by
from powderhorn.bots.goals.wishes import Wish, all_alight, is_one_of, is_single, unlit_of, wish_of
from powderhorn.bots.whereabouts import (
    carries_torches,
    fighters,
    house_of,
    is_afloat,
    nearest,
    palisade_between,
    threat_to,
    whereabouts,
)
from powderhorn.geometry.plane import Point, distance, middle, toward
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import standing_room, way_to
from powderhorn.rules.goals.measuring import figures_present
from powderhorn.rules.goals.places import heart_of, on_stretch
from powderhorn.rules.moving.leaving import ways_of

_ALARM: Final = 11.0  # a guard goes for an enemy who comes this near its post


def mission_of(state: State, unit: Unit) -> Mission:
    here = whereabouts(state, unit)
    laden = fetching(state, unit, None, here) if state.items else None
    wish = None if laden is not None else wish_of(state, unit)
    mission = laden or (attack(state, unit, [], here) if wish is None else _for_wish(state, unit, wish, here))
    mission.personal = laden is not None or (wish is not None and wish.personal and not _too_soon(state, unit, mission))
    mission.must_charge = mission.must_charge and mission.personal
    mission.spared = spared_by(state, unit)
    return mission


def _too_soon(state: State, unit: Unit, mission: Mission) -> bool:
    """For half the game, an officer whose errand lies among the enemy stays with his men until it is near."""
    if not (unit.spec.profile.officer and unit.figures) or 2 * state.turn > state.scenario.turns:
        return False
    if mission.aim != "go" and not mission.must_charge:
        return False
    inches, enemy = distance(unit.centre, mission.at), nearest(fighters(state, 1 - unit.spec.side), mission.at)
    return enemy is not None and inches > 2.0 * unit.spec.profile.move and distance(enemy.centre, mission.at) < _ALARM


def _for_wish(state: State, unit: Unit, wish: Wish, here: Point) -> Mission:
    count = wish.count
    kind = count.kind
    if kind == "wait":
        return Mission("stand", here)
    if wish.personal and not wish.harms:
        return shunning(state, unit, count, here)
    if count.of.objects and kind != "held":
        errand = None
        if wish.more and kind in ("left", "present"):
            errand = fetching(state, unit, count, here)
        elif kind == "present":
            errand = removing(state, unit, count, here)
        return errand or keeping_from(state, unit, count, here)
    if kind == "left":
        ways = ways_of(state, count)
        if not ways:
            return attack(state, unit, [], here)
        return (
            Mission("leave", _open_way_out(state, unit, ways, here))
            if wish.more
            else _barring(state, unit, count, ways, here)
        )
    if kind == "visited":
        return scouting(state, unit, count, here) if wish.more else attack(state, unit, [], here)
    if kind == "held" or (kind == "present" and wish.more):
        return occupying(state, unit, count, here)
    if kind == "present" or (count.of.buildings and not wish.harms):
        return _guarding(state, unit, count, here)
    if count.of.buildings:
        return _raiding(state, unit, count, here)
    if count.of.guns or count.of.boats:
        return _at_a_gun(state, unit, wish, here)
    if wish.harms and wish.personal and (is_one_of(unit, count.of) or (count.causes and "shot" not in count.causes)):
        return _hand_to_hand(state, unit, count, here)
    if wish.harms:
        return _engaging(state, unit, count, here)
    wards = _singled_out(state, count)
    if wish.idle or (is_one_of(unit, count.of) and not unit.spec.profile.civilian):
        return Mission("hold", here)
    return _escorting(state, unit, wards, here)


def _singled_out(state: State, count: Condition) -> list[Unit]:
    """Those on the table whose figures it counts, unless that is simply every soldier."""
    units = [state.units[index] for index in count.of.units] if is_single(state, count.of) else []
    return [unit for unit in units if unit.figures]


def _hand_to_hand(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """For one who must kill in a melee, and so looks for a small unit; or who is meant to fall."""
    enemies = [enemy for enemy in state.troops(1 - unit.spec.side) if is_one_of(enemy, count.of)]
    enemies.sort(key=lambda enemy: distance(enemy.centre, here) + 3.0 * len(enemy.figures))
    mission = attack(state, unit, enemies[:1], here)
    mission.must_charge = mission.quarry is not None
    return mission


def _engaging(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    return attack(state, unit, _singled_out(state, count), here)


def _raiding(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """A building is spared while it holds an object that can be carried out."""
    loot = [item.at for item in state.items if item.status == "lying" and state.scenario.objects[item.kind].carried]
    unlit = unlit_of(state, count)
    if not unlit or all_alight(state, count):
        return Mission("hold", here)
    empty = [building for building in unlit if not any(building.box.inset(p) > 0.0 for p in loot)]
    late = state.turn + 3 > state.scenario.turns
    building = min(empty or unlit, key=lambda b: b.box.distance(here) - state.fire[b.index])
    if carries_torches(state, unit) and (empty or late):
        return Mission("torch", building.box.nearest(here), building)
    mission = attack(state, unit, [], middle([here, building.box.centre]))
    mission.building = building
    return mission


def _at_a_gun(state: State, unit: Unit, wish: Wish, here: Point) -> Mission:
    """To spike it or to guard it. A boat can only be guarded, or its crew attacked."""
    guns = [state.guns[index] for index in wish.count.of.guns if state.guns[index].usable]
    if not guns:
        return attack(state, unit, [], here)
    gun = min(guns, key=lambda each: distance(each.place.at, here))
    if not wish.harms:
        return _sally(state, unit, gun.place.at, None) or Mission("hold", gun.place.at)
    mission = Mission("go", gun.place.at)
    mission.gun = gun
    return mission


def _way_out(state: State, ways: list[NamedPlace], start: Point) -> Point:
    return min([on_stretch(state.table, way, start) for way in ways], key=lambda p: distance(p, start))


def _open_way_out(state: State, unit: Unit, ways: list[NamedPlace], here: Point) -> Point:
    """The nearest that the scenery lets it walk to."""
    ends = sorted([on_stretch(state.table, way, here) for way in ways], key=lambda p: distance(p, here))
    for end in ends if len(ends) > 1 and unit.figures and not is_afloat(unit) else []:
        slot = standing_room(state, unit, end, 0)
        if slot is not None and distance(slot[0], end) < 2.0 and way_to(state, unit, unit.figures[0], slot) is not None:
            return end
    return ends[0]


def _barring(state: State, unit: Unit, count: Condition, ways: list[NamedPlace], here: Point) -> Mission:
    """Waits between the enemy and his way out, and goes for him once he is close or past."""
    runners = [each for each in state.fielded(1 - unit.spec.side) if is_one_of(each, count.of)]
    runner = nearest([each for each in fighters(state, 1 - unit.spec.side) if each in runners] or runners, here)
    if runner is None or count.parts:
        return attack(state, unit, [], here) if count.parts else Mission("hold", here)
    way_out = _way_out(state, ways, runner.centre)
    lead = distance(runner.centre, way_out) - distance(here, _way_out(state, ways, here))
    if lead < _ALARM:
        return attack(state, unit, [runner], here)
    return Mission("hold", toward(runner.centre, way_out, lead))


def _escorting(state: State, unit: Unit, protected: list[Unit], here: Point) -> Mission:
    side = unit.spec.side
    wards = nearest(protected, here)
    if wards is None:
        return attack(state, unit, [], here)
    post = toward(wards.centre, threat_to(state, side, wards.centre), 5.0)
    return _sally(state, unit, post, None) or Mission("hold", post)


def _guarding(state: State, unit: Unit, count: Condition, here: Point) -> Mission:
    """Holds the building that it is in, or else one that is near, threatened and short of guards."""
    side = unit.spec.side
    buildings = unlit_of(state, count)
    house = house_of(unit)
    if house is not None and house in buildings:
        return Mission("hold", house.box.centre, house)
    present = figures_present(state, count) if count.kind == "present" else []
    spoilers = [state.units[index] for index in dict.fromkeys([figure.spec.index for figure in present])]
    if not spoilers and count.places and not count.places[0].around.buildings:
        post = heart_of(state, count.places[0], here)
        return _sally(state, unit, post, None) or Mission("hold", post)
    if not buildings or (spoilers and house is None):
        return attack(state, unit, spoilers, here)
    others = [other.centre for other in fighters(state, side) if other is not unit]

    def cost(building: Building) -> float:
        centre = building.box.centre
        if unit.status == "unplaced":
            return distance(here, centre) + 8.0 * len([p for p in others if distance(p, centre) < 8.0])
        return distance(here, centre) + 0.6 * distance(centre, threat_to(state, side, centre))

    building = min(buildings, key=cost)
    return _sally(state, unit, building.box.centre, building) or Mission("hold", building.box.centre, building)


def _sally(state: State, unit: Unit, post: Point, building: Building | None) -> Mission | None:
    """Goes for whoever comes near the post, torch-bearers first. Nobody leaves a house or a stockade to do it."""
    near: list[Unit] = []
    for enemy in fighters(state, 1 - unit.spec.side):
        inches = distance(enemy.centre, post) if building is None else building.box.distance(enemy.centre)
        alarm = _ALARM + (unit.spec.profile.move if unit.spec.profile.cavalry else 0.0)
        if inches < alarm and not is_afloat(enemy) and not palisade_between(state, post, enemy.centre):
            near.append(enemy)
    if not near or house_of(unit) is not None:
        return None
    return attack(state, unit, [enemy for enemy in near if carries_torches(state, enemy)] or near, post)
