"""A player with no plan: the yardstick for other bots, and a way to shake out faults."""

from collections.abc import Callable
from random import Random
from typing import Final

from powderhorn.bots.whereabouts import enemies_within, ready_weapons
from powderhorn.geometry.plane import Bounds, Point, bearing, direction, heading, toward
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance
from powderhorn.planner.choices import boats_of, haul_toward, row_toward
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.planner.driving import drive_toward
from powderhorn.planner.march import Jobs, legal, step_together
from powderhorn.planner.posts import form_line
from powderhorn.referee.offers import chores
from powderhorn.referee.orders import Action, Charge, Job, Order, Shoot
from powderhorn.referee.view import View, units_awaited
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.objects import is_beside
from powderhorn.rules.shooting.own_weapons import fires_several
from powderhorn.rules.shooting.shoot import bombardments
from powderhorn.rules.shooting.small_arms import can_fire
from powderhorn.rules.turn.deployment import zone_now

_OTHER_THAN_MOVE: Final = 0.6  # how often it first looks for something else to do
_HEADINGS: Final = 3  # that it tries in the shape that it has, before it asks the planner for a way


class RandomBot:
    def __init__(self, seed: int | str = 0) -> None:
        self.random: Callable[[], float] = Random(seed).random

    def choose(self, view: View) -> Order:
        state = view.state
        if view.choices:
            return view.choices[int(self.random() * len(view.choices))]
        unit = units_awaited(state)[0]
        if state.phase == "deploy":
            return deploy_anyhow(state, unit, self._anywhere(zone_now(state, unit.spec)))
        tries = bool(unit.figures) and not unit.spec.marker and self.random() < _OTHER_THAN_MOVE
        job = self._other_job(state, unit) if tries else None
        return Action(unit.id, (self._move(state, unit) or ()) if job is None else (job,))

    def _other_job(self, state: State, unit: Unit) -> Job | None:
        """Any that is legal, each as likely as the next."""
        jobs = chores(MapFacts(state), unit)
        for enemy in enemies_within(state, unit, unit.spec.profile.move):
            jobs += Charge.offers_against(unit, enemy, MapFacts(state))
        if state.guns:
            jobs += bombardments(MapFacts(state), unit)
            for enemy in state.troops(1 - unit.spec.side):
                jobs += [
                    job
                    for job in Shoot.offers_against(unit, enemy, MapFacts(state))
                    if isinstance(job, Shoot) and job.gun
                ]
        if fires_several(unit):
            jobs += [Shoot(enemy.id) for enemy in state.troops(1 - unit.spec.side)]
        shots = [
            (weapon, enemy) for weapon in ready_weapons(unit) for enemy in enemies_within(state, unit, weapon.range)
        ]
        while jobs or shots:
            pick = int(self.random() * (len(jobs) + len(shots)))
            if pick < len(jobs):
                job = jobs.pop(pick)
                if legal(state, unit, (job,)):
                    return job
            else:
                weapon, enemy = shots.pop(pick - len(jobs))
                if can_fire(MapFacts(state), unit, weapon, enemy):
                    return Shoot(enemy.id, weapon.name)
        return None

    def _move(self, state: State, unit: Unit) -> Jobs | None:
        table = state.table
        goal = self._anywhere((0.0, 0.0, table.width, table.depth))
        if not unit.figures:
            return advance(state, unit, goal)
        centre, move = unit.centre, unit.spec.profile.move
        luck: float = self.random()
        for boat in boats_of(state, unit) if luck < 0.8 else []:
            return row_toward(state, unit, boat, toward(centre, goal, boat.spec.kind.move))
        for gun in guns_worked(MapFacts(state), unit) if luck < 0.8 else []:
            return haul_toward(state, unit, gun, toward(centre, goal, move))
        for item in [item for item in state.items if item.status == "lying" and luck < 0.5 and not unit.spec.marker]:
            if state.scenario.objects[item.kind].hauled and any(is_beside(state, f, item) for f in unit.figures):
                return drive_toward(state, unit, item, goal)
        if luck < 0.05 and unit.spec.profile.can("form_line"):
            return form_line(state, unit, centre, bearing(centre, goal))
        way = direction(centre, goal)
        for _ in range(_HEADINGS):
            jobs = step_together(state, unit, way, move * (0.25 + 0.75 * self.random()))
            if jobs is not None:
                return jobs
            way = heading(360.0 * self.random())
        return advance(state, unit, toward(centre, goal, move), int(self.random() * 2.0))

    def _anywhere(self, zone: Bounds) -> Point:
        west, north, east, south = zone
        return west + (east - west) * self.random(), north + (south - north) * self.random()
