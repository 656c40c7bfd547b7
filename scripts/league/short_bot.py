"""A short bot that asks of each order: what do I deal from there, and what do I take?"""

import math
from typing import Any

import powderhorn as ph
from powderhorn import orders

_KEPT = 0.55  # of a shot that is still to be fired
_FEARED = 0.45  # of the enemy's
_PER_INCH = 0.03


class ShortBot:
    def __init__(self, seed: int | str = 0) -> None:
        pass

    def choose(self, view: ph.View) -> orders.Order:
        choices = ph.candidates(view)
        if view.awaited.kind == "deploy":
            return min(choices, key=lambda order: math.dist(getattr(order, "at")[0], view.state.table.centre))  # noqa: B009
        if view.awaited.kind != "action":
            return choices[0]
        return max(choices[3:] or choices, key=lambda order: self.value(view, order))

    def value(self, view: ph.View, order: Any) -> float:  # noqa: ANN401 - any order to a unit
        preview, state = view.preview(order), view.state.copy()
        unit, jobs = state.unit(order.unit), getattr(order, "jobs", ())
        value = 1.3 * preview.expected_kills
        if (fight := preview.fight) is not None:
            dealt = sum(need.chances for need in fight.attacks) / 36 * (1 - fight.their_save.chances / 36)
            taken = sum(need.chances for need in fight.their_attacks) / 36 * (1 - fight.save.chances / 36)
            value += fight.stands / 6 * 2 * (dealt - taken) + (1 - fight.stands / 6)
        if not unit.figures:
            return float(bool(preview.steps))
        for figure in unit.figures:
            for step in [step for step in preview.steps if step.figure == figure.number]:
                figure.place = state.table.place(step.path[-1], step.level, figure.place.radius)
            if any(shot.figure == figure.number and shot.weapon != "thrown" for shot in preview.shots):
                figure.reload = 1
            elif any(isinstance(job, orders.Reload) for job in jobs):
                figure.reload = 0
        unit.in_line = any(getattr(job, "line", None) is not None for job in jobs) or (
            unit.in_line and not preview.steps
        )
        loaded = sum(not figure.reload for figure in unit.figures) / len(unit.figures)
        enemies = [enemy for enemy in state.troops(1 - view.side) if math.dist(enemy.centre, unit.centre) < 30]
        value += _KEPT * (0.4 + 0.6 * loaded) * max([0.0] + [ph.volley_at(state, unit, enemy) for enemy in enemies])
        value -= _FEARED * sum(ph.volley_at(state, enemy, unit) for enemy in enemies)
        pull = _PER_INCH * (1 + 3 * (state.turn / state.scenario.turns) ** 3) * len(unit.figures) / 8
        return float(value + 0.15 * loaded - pull * max(math.dist(unit.centre, state.table.centre) - 8, 0))
