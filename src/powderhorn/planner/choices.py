"""The jobs worth asking the referee about for a unit, for menus and bots. Each may still be refused."""

from typing import Final

from powderhorn.geometry.paths import path_length, point_along
from powderhorn.geometry.plane import Point, bearing, direction, distance, right_of, shifted, snap
from powderhorn.model.errors import Refusal
from powderhorn.model.orders import (
    Board,
    Charge,
    Discard,
    Door,
    Haul,
    Job,
    Leave,
    Limber,
    Prime,
    Reload,
    Row,
    Shoot,
    Spike,
    Torch,
)
from powderhorn.model.state import Boat, Gun, State, Unit
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.waterways import strokes
from powderhorn.referee.actions import check_jobs
from powderhorn.rules.guns.serving import at_gun, haul_allowance, is_crew
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route
from powderhorn.rules.winning import exit_edges

_DETOUR: Final = 30.0  # how much longer than straight a gun's way may be


def guns_at_hand(state: State, unit: Unit) -> list[Gun]:
    return [g for g in state.guns if g.usable and any(at_gun(state, f, g) for f in unit.figures)]


def guns_worked(state: State, unit: Unit) -> list[Gun]:
    return [gun for gun in guns_at_hand(state, unit) if not gun.spec.kind.artillery or is_crew(unit, gun)]


def boats_of(state: State, unit: Unit) -> list[Boat]:
    return [boat for boat in state.boats if any(figure.boat == boat.spec.index for figure in unit.figures)]


def shots_at(state: State, unit: Unit, target: str) -> list[Job]:
    """With each weapon and gun."""
    jobs: list[Job] = []
    for gun in guns_worked(state, unit):
        jobs.append(Shoot(target, gun=gun.spec.id))
        if gun.spec.kind.canister_dice:
            jobs.append(Shoot(target, "canister", gun.spec.id))
    return jobs + [Shoot(target, weapon.name) for weapon in unit.spec.profile.weapons if weapon.range]


def charges_at(unit: Unit, target: str) -> list[Job]:
    """With a throw first if the unit has the weapons for it, and without."""
    throws = any(weapon.thrown for weapon in unit.spec.profile.weapons)
    return [Charge(target, True), Charge(target)] if throws else [Charge(target)]


def bombardments(state: State, unit: Unit) -> list[Job]:
    guns = [gun.spec.id for gun in guns_worked(state, unit) if gun.spec.kind.artillery]
    jobs: list[Job] = []
    for gun in guns:
        jobs += [Shoot(boat.spec.id, gun=gun) for boat in state.boats if not boat.sunk]
        for building in state.table.buildings:
            standing = [section for section in building.sections if section.index not in state.layout.ruins]
            jobs += [Shoot(building.id, gun=gun, section=section.number) for section in standing]
    return jobs


def chores(state: State, unit: Unit) -> list[Job]:
    """Every job that needs neither an enemy nor a destination."""
    profile, figures = unit.spec.profile, unit.figures
    jobs: list[Job] = []
    if any(figure.reload for figure in figures):
        jobs.append(Reload())
    if any(figure.grenades for figure in figures):
        jobs.append(Prime())
    if any(figure.fuse for figure in figures):
        jobs.append(Discard())
    if profile.torches:
        jobs += [Torch(building.id) for building in state.table.buildings]
    if any(opening.hinged for figure in figures for opening in figure.place.openings):
        jobs += [Door(True), Door(False)]
    for gun in guns_at_hand(state, unit):
        jobs += [Reload(gun.spec.id), Limber(gun.spec.id, not gun.limbered), Spike(gun.spec.id)]
    jobs += [Board(boat.spec.id) for boat in state.boats if distance(boat.at, unit.centre) < profile.move + 8.0]
    if exit_edges(state.scenario.sides[unit.spec.side]):
        jobs.append(Leave())
    return jobs


def with_reload(state: State, unit: Unit, jobs: Jobs) -> Jobs:
    """The same action, with figures that would otherwise wait reloading."""
    if not any(figure.reload for figure in unit.figures):
        return jobs
    try:
        busy = [figure for task in check_jobs(state, unit, jobs) for figure in task.figures]
    except Refusal:
        return jobs
    return (*jobs, Reload()) if any(figure.reload and figure not in busy for figure in unit.figures) else jobs


def _farthest(state: State, unit: Unit, options: list[Job]) -> Jobs | None:
    return next(((job,) for job in options if legal(state, unit, (job,))), None)


def row_toward(state: State, unit: Unit, boat: Boat, goal: Point) -> Jobs | None:
    """Toward the goal, round the bends of the river, as far as the oars allow."""
    exact: list[Job] = [Row(boat.spec.id, snap(goal))] if 0.1 < distance(boat.at, goal) <= boat.spec.kind.move else []
    return _farthest(state, unit, exact) or _farthest(
        state, unit, [Row(boat.spec.id, p) for p in strokes(state, boat, goal)]
    )


def haul_toward(state: State, unit: Unit, gun: Gun, goal: Point) -> Jobs | None:
    """Toward the goal, round whatever is in the way, and facing it."""
    start = gun.place.at
    goal = state.table.clamp(goal, gun.place.radius)
    allowance = haul_allowance(state, gun, len([f for f in unit.figures if at_gun(state, f, gun)]))
    ground = Ground(state, unit.spec, [])
    ground.stays_outdoors = True
    route = find_route(ground, gun.place, goal, 0, distance(start, goal) + _DETOUR, rough=True)
    path = [start, goal] if route is None else route.path
    inches = min(path_length(path), allowance - 0.002)
    across = right_of(direction(start, point_along(path, inches)))
    jobs: list[Job] = []
    for n in range(8, 0, -1):
        for aside in (0.0, 1.2, -1.2):  # a path touches the corners that a carriage must clear
            p = snap(shifted(point_along(path, inches * n / 8.0), across, aside))
            if not aside or inches * n / 8.0 > 1.5:
                jobs.append(Haul(gun.spec.id, p, bearing(start if distance(p, goal) < 1.5 else p, goal)))
    return _farthest(state, unit, jobs)
