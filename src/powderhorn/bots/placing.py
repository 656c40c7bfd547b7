"""2.6: where the scripted bot deploys."""

from random import Random
from typing import Final

from powderhorn.bots.followers import officers_post
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.goals.missions import mission_of
from powderhorn.bots.houses import under_cannon
from powderhorn.bots.tactics.pull import BEAT
from powderhorn.bots.tactics.spots import Spot, lining, shelters
from powderhorn.bots.tactics.weights import STEADY, Weights
from powderhorn.bots.whereabouts import fighters, is_fighter, nearest, whereabouts
from powderhorn.geometry.plane import Point, distance, heading, middle, shifted, snap, toward
from powderhorn.model.errors import Refusal
from powderhorn.model.rulebook import cover_rank
from powderhorn.model.state import State, Unit
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.planner.march import Slot
from powderhorn.planner.posts import slots_along, slots_at_openings
from powderhorn.referee.orders import Deploy
from powderhorn.rules.guns.serving import is_crew
from powderhorn.rules.moving.footing import whole_table
from powderhorn.rules.seeing.sight import NONE_FULL, trace
from powderhorn.rules.turn.deployment import check_deploy, in_zone, zone_now

_ACROSS: Final[tuple[float, ...]] = (0.02, 0.2, 0.35, 0.5, 0.65, 0.8, 0.98)  # of a zone, each way
_ELBOW_ROOM: Final = 5.5  # inches from a friend
_TRIED: Final = 4


def _approach(state: State, unit: Unit, here: Point) -> Point:
    """Where the enemy is, or will come from."""
    enemies = [other for other in state.units if other.spec.side != unit.spec.side and is_fighter(other.spec.profile)]
    placed = nearest([other for other in enemies if other.figures], here)
    known = [whereabouts(state, other) for other in enemies if other.status != "hidden" and not other.spec.reserve]
    known = known or [whereabouts(state, other) for other in enemies] or [state.table.centre]
    return middle(known) if placed is None else middle([placed.centre, middle(known)])


def place_unit(state: State, unit: Unit, random: Random, weights: Weights = STEADY) -> Deploy:
    """Gunners by their gun, officers behind their men, and the rest in cover, within reach of each other."""
    here = whereabouts(state, unit)
    threat, mission = _approach(state, unit, here), mission_of(state, unit)
    for gun in state.guns:
        if gun.spec.kind.artillery and is_crew(unit, gun):
            return deploy_anyhow(state, unit, shifted(gun.place.at, heading(gun.facing), -1.6))
    if mission.personal and mission.aim == "go":
        return deploy_anyhow(state, unit, mission.at)
    if unit.spec.profile.officer:
        return deploy_anyhow(state, unit, officers_post(state, unit, here))
    if unit.spec.profile.civilian:
        return deploy_anyhow(state, unit, toward(here, threat, -6.0))
    spots = _spots(state, unit, mission, threat)
    scores = [_score(state, unit, mission, spot, threat, weights) + random.random() for spot in spots]
    for i in sorted(range(len(spots)), key=lambda i: -scores[i])[:_TRIED]:
        order = _at(state, unit, spots[i], threat)
        if order is not None:
            return order
    return deploy_anyhow(state, unit, mission.at)


def _spots(state: State, unit: Unit, mission: Mission, threat: Point) -> list[Spot]:
    west, north, east, south = zone_now(state, unit.spec)
    spots = [Spot((west + (east - west) * x, north + (south - north) * y)) for x in _ACROSS for y in _ACROSS]
    spots = [spot for spot in spots if state.table.building_at(spot.at) is None]
    front = (max(west, min(east, mission.at[0])), max(north, min(south, mission.at[1])))
    for around in [front, *[friend.centre for friend in fighters(state, unit.spec.side)][:1]]:
        spots += shelters(state, unit, around, 12.0, threat)
    return [spot for spot in spots if in_zone(state, unit.spec, spot.at)]


def _score(state: State, unit: Unit, mission: Mission, spot: Spot, threat: Point, weights: Weights) -> float:
    """In inches."""
    place, guards = state.table.place(snap(spot.at), 0, 0.5), mission.aim in ("hold", "stand")
    eye = state.table.place(snap(state.table.clamp(toward(spot.at, threat, 10.0), 0.5)), 0, 0.5)
    line = trace(state, eye, place, NONE_FULL, False)
    to_go = distance(spot.at, mission.at if guards or mission.hurries else threat)
    if guards:
        score = -max(to_go - BEAT, 0.0) - 0.15 * distance(spot.at, threat)
        score += 3.0 * cover_rank(line.cover) if line.clear else -2.0
    else:
        score = -to_go + (weights.start_covered * cover_rank(line.cover) if line.clear and not mission.hurries else 0.0)
    if spot.house is not None:
        taken = any(f.place.building is spot.house and is_fighter(f.spec.profile) for f in state.figures())
        crowd = max(unit.spec.size - 6, 0) * 0.8  # few can fire from a house
        score -= crowd + (20.0 if taken or not guards or under_cannon(state, unit, spot.house) else 0.0)
    friends = [friend.centre for friend in fighters(state, unit.spec.side)]
    if not friends:
        return score
    gap = min([distance(spot.at, friend) for friend in friends])
    apart = max(gap - 9.0, 0.0) if guards else max(distance(spot.at, middle(friends)) - _ELBOW_ROOM, 0.0)
    return score - 2.0 * max(_ELBOW_ROOM - gap, 0.0) - weights.start_together * apart


def _at(state: State, unit: Unit, spot: Spot, threat: Point) -> Deploy | None:
    """Each figure at his window, along his wall or inside his wood, as far as there is room."""
    piece, spec, centre = spot.piece, unit.spec, snap(spot.at)
    wanted: list[Slot] = []
    if spot.house is not None:
        wanted, (centre, _level) = slots_at_openings(state, unit, spot.house, 0, threat)
    elif piece is None:
        return deploy_anyhow(state, unit, spot.at)
    elif piece.area is None:
        wanted = [slot for slot in slots_along(unit, piece, spot.at, spot.at) if distance(slot[0], spot.at) < spec.size]
        centre = snap(toward(spot.at, piece.outline.nearest(spot.at), -1.0))
    footing = whole_table(state, spec, [])
    points: list[Point] = []

    def fits(p: Point) -> bool:
        inside = piece is None or piece.area is None or piece.area.contains(p)
        return inside and in_zone(state, spec, p) and state.table.building_at(p) is spot.house

    for at, _level in wanted:
        if len(points) < spec.size and fits(snap(at)) and footing.fault(snap(at), 0) is None:
            points.append(snap(at))
            footing.put(snap(at), 0)
    for at in (
        [] if piece is None or piece.area is None else lining(state, spec.size, footing, piece.area, centre, threat)
    ):
        if fits(at):
            points.append(footing.put(at, 0).at)
    points += footing.gather(centre, 0, spec.size - len(points), fits)
    try:
        check_deploy(state, unit, tuple(points), 0)
    except Refusal:
        return None
    return Deploy(unit.id, tuple(points))
