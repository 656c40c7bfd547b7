"""The features of a candidate order: what it is, where it ends, and what its preview promises."""

import math
from statistics import fmean

from powderhorn.api import View, orders
from powderhorn.envs.scales import FIGURES, FOOTING, MOVE, Row, across, centre_of, cover, facing, footing, position
from powderhorn.geometry.plane import Point
from powderhorn.model.dice import Need
from powderhorn.model.state import State, Unit
from powderhorn.referee.preview import Preview

# A trained policy depends on the order of the columns, so a new job's comes after these.
_KINDS = "action deploy reveal endcard ruling move charge shoot reload prime discard torch spike limber haul board row"
_KINDS += " door leave wait"
COLUMNS = (
    *dict.fromkeys([*_KINDS.split(), *[kind.__name__.lower() for kind in orders.JOBS]]),
    *("busy", "reveals", "opens", "limbers", "with_gun", "canister", "throws", "line", "facing_x", "facing_y"),
    *(*FOOTING, "dx", "dy", "cost", "nearest_enemy", "target_x", "target_y", "target_figures", "section"),
    *("shots", "range", "target_cover", "kills", "enemies_in_blast", "friends_in_blast"),
    *("stands", "melee_kills", "melee_losses", "fire", "bombards"),
)


def describe(view: View, order: orders.Order) -> Row:
    row: Row = {type(order).__name__.lower(): 1.0}
    if not isinstance(order, (orders.Action, orders.Deploy, orders.Reveal)):
        return _option(view, order) if isinstance(order, orders.Choose) else row
    state, preview = view.state, view.preview(order)
    unit = state.unit(order.unit)
    size = state.units[view.disguises[unit.spec.index]].spec.size if preview.reveals else len(unit.figures)
    row |= {"busy": len(preview.busy) / (size or unit.spec.size), "reveals": preview.reveals}
    if isinstance(order, orders.Action):
        # Backwards, since the first job is the main one, and its target must be the one that stays.
        for job in reversed(order.jobs or (orders.Wait(),)):
            row |= _job(state, job)
    return row | _ending(state, unit, preview) | _shooting(view, preview) | _other_harm(preview)


def _option(view: View, order: orders.Choose) -> Row:
    """It is told as a deployment there would be."""
    (place,) = [place for place in view.state.scenario.places if place.id == order.place]
    option = next(option for option in place.options if option.id == order.option)
    return {"deploy": 1.0, **position(view.state, option.middle, "target_")}


def _job(state: State, job: orders.Job) -> Row:
    row: Row = {type(job).__name__.lower(): 1.0, **_target(state, job.subject())}
    if isinstance(job, orders.Shoot) or getattr(job, "gun", None):
        row["with_gun"] = getattr(job, "gun", None) is not None
    match job:
        case orders.Move(line=line, throw=throw):
            row |= {} if line is None else {"line": 1.0, **facing(line)}
            row |= {} if throw is None else {"throws": 1.0, **_target(state, throw)}
        case orders.Charge(throw=throws):
            row["throws"] = throws
        case orders.Shoot(weapon=weapon, section=section):
            row |= {"canister": weapon == "canister", "section": (section or 0) / 10}
        case orders.Door(open=opens):
            row["opens"] = opens
        case orders.Limber(limbered=limbered):
            row["limbers"] = limbered
        case orders.Haul(facing=degrees) if degrees is not None:
            row |= facing(degrees)
    return row


def _target(state: State, name: str) -> Row:
    """All ids share one namespace."""
    for unit in state.units:
        points = [figure.place.at for figure in unit.figures if name in (unit.id, figure.id)]
        if points:
            return {**position(state, centre_of(points), "target_"), "target_figures": len(unit.figures) / FIGURES}
    things: dict[str, Point] = {building.id: building.box.centre for building in state.table.buildings}
    things |= {gun.spec.id: gun.place.at for gun in state.guns} | {boat.spec.id: boat.at for boat in state.boats}
    return position(state, things[name], "target_") if name in things else {}


def _ending(state: State, unit: Unit, preview: Preview) -> Row:
    """Where the unit will stand; or its gun or boat, if that is what moves."""
    places = {figure.number: figure.place for figure in unit.figures}
    before = [place.at for place in places.values()]
    for step in preview.steps:
        if step.figure == 0:
            places, before = {0: state.table.place(step.path[-1], step.level, 0.0)}, [step.path[0]]
            break
        places[step.figure] = state.table.place(step.path[-1], step.level, unit.spec.profile.radius)
    if not places:
        return {}
    end = centre_of([place.at for place in places.values()])
    start = centre_of(before or [end])
    enemies = [figure.place.at for enemy in state.fielded(1 - unit.spec.side) for figure in enemy.figures]
    return {
        **footing(state, list(places.values())),
        "dx": (end[0] - start[0]) / MOVE,
        "dy": (end[1] - start[1]) / MOVE,
        "cost": max([0.0] + [step.cost for step in preview.steps]) / MOVE,
        "nearest_enemy": min([1.0] + [across(state, math.dist(end, at)) for at in enemies]),
    }


def _shooting(view: View, preview: Preview) -> Row:
    state, shots = view.state, preview.shots
    if not shots:
        return {}
    caught = {name for shot in shots for name in shot.blast}
    sides = [figure.spec.side for figure in state.figures() if figure.id in caught] if caught else []
    return {
        "shots": len(shots) / FIGURES,
        "range": across(state, fmean([shot.inches for shot in shots])),
        "target_cover": fmean([cover(shot.cover) for shot in shots]),
        "kills": preview.expected_kills / FIGURES,
        "enemies_in_blast": sides.count(1 - view.side) / FIGURES,
        "friends_in_blast": sides.count(view.side) / FIGURES,
    }


def _other_harm(preview: Preview) -> Row:
    def kills(attacks: tuple[Need, ...], save: Need) -> float:
        return sum(attack.chances / 36 for attack in attacks) * (1 - save.chances / 36) / FIGURES

    row: Row = {"bombards": bool(preview.batterings)}
    row["fire"] = max([0.0] + [kindling.fire / kindling.lights_at for kindling in preview.kindlings])
    if (fight := preview.fight) is not None:
        row["stands"] = fight.stands / 6
        row["melee_kills"] = kills(fight.attacks, fight.their_save)
        row["melee_losses"] = kills(fight.their_attacks, fight.save)
    return row
