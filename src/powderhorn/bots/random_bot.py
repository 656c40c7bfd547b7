"""A player with no plan: the yardstick for other bots, and a way to shake out faults."""

from random import Random

from powderhorn.geometry.plane import Point, heading, shifted
from powderhorn.model.orders import Action, Order
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance
from powderhorn.planner.choices import (
    boats_of,
    bombardments,
    charges_at,
    chores,
    guns_worked,
    haul_toward,
    row_toward,
    shots_at,
)
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import form_line
from powderhorn.referee.view import View


class RandomBot:
    def __init__(self, seed: int | str = 0) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Order:
        state, awaited = view.state, view.awaited
        unit = state.unit(awaited.units[0])
        if awaited.kind == "deploy":
            west, north, east, south = unit.spec.zone
            return deploy_anyhow(state, unit, (self.random.uniform(west, east), self.random.uniform(north, south)))
        jobs = self._other_job(state, unit) if unit.figures and self.random.random() < 0.6 else None
        return Action(unit.id, jobs or self._move(state, unit) or ())

    def _other_job(self, state: State, unit: Unit) -> Jobs | None:
        if unit.spec.marker:
            return None
        jobs = chores(state, unit) + bombardments(state, unit)
        for enemy in state.troops(1 - unit.spec.side):
            jobs += shots_at(state, unit, enemy.id) + charges_at(unit, enemy.id)
        self.random.shuffle(jobs)
        return next(((job,) for job in jobs if legal(state, unit, (job,))), None)

    def _move(self, state: State, unit: Unit) -> Jobs | None:
        goal = self._anywhere(state)
        if not unit.figures:
            return advance(state, unit, goal)
        facing = float(self.random.randrange(360))
        near = shifted(unit.centre, heading(facing), self.random.uniform(1.0, 8.0))
        luck = self.random.random()
        for boat in boats_of(state, unit) if luck < 0.8 else []:
            return row_toward(state, unit, boat, near)
        for gun in guns_worked(state, unit) if luck < 0.8 else []:
            return haul_toward(state, unit, gun, near)
        if luck < 0.15 and "firing_line" in unit.spec.profile.traits:
            return form_line(state, unit, near, facing)
        return advance(state, unit, goal if luck < 0.6 else near, self.random.randrange(2))

    def _anywhere(self, state: State) -> Point:
        return self.random.uniform(0.0, state.table.width), self.random.uniform(0.0, state.table.depth)
