"""Simple habits that a good bot must beat. They use only the public API."""

import math
from random import Random
from statistics import fmean
from typing import Any

import powderhorn as ph
from powderhorn import orders


class Still:
    """Never moves. It fires and reloads."""

    def __init__(self, seed: int | str = 0) -> None:
        self.random = Random(seed)

    def choose(self, view: ph.View) -> orders.Order:
        if view.awaited.kind != "action":
            return self.random.choice(ph.candidates(view)[1:] or ph.candidates(view))
        unit = view.state.unit(view.awaited.units[0])
        return self.attack(view, unit) or self.reload(view, unit) or orders.Action(unit.id, self.move(view, unit) or ())

    def attack(self, view: ph.View, unit: Any) -> orders.Order | None:  # noqa: ANN401 - the API names no such type
        shots = [orders.Action(unit.id, (orders.Shoot(enemy.id),)) for enemy in view.state.troops(1 - view.side)]
        weighed = [(view.preview(shot).expected_kills, i) for i, shot in enumerate(shots) if view.allows(shot)]
        return shots[max(weighed)[1]] if weighed and max(weighed)[0] else None

    def reload(self, view: ph.View, unit: Any) -> orders.Order | None:  # noqa: ANN401
        return orders.Action(unit.id, (orders.Reload(),)) if any(figure.reload for figure in unit.figures) else None

    def goal(self, view: ph.View, unit: Any) -> tuple[float, float] | None:  # noqa: ANN401
        return None

    def move(self, view: ph.View, unit: Any) -> Any:  # noqa: ANN401
        goal = self.goal(view, unit) if unit.figures else view.state.table.centre
        return None if goal is None else ph.advance(view.state, unit, goal)


class Walker(Still):
    """Fires if it can, or else reloads, or else walks at the nearest enemy."""

    def goal(self, view: ph.View, unit: Any) -> tuple[float, float] | None:  # noqa: ANN401
        enemies = [enemy.centre for enemy in view.state.fielded(1 - view.side)]
        return min(enemies, key=lambda at: math.dist(at, unit.centre), default=None)


class Squatter(Still):
    """The same, but it walks to the middle of the table, which breaks a tie."""

    def goal(self, view: ph.View, unit: Any) -> tuple[float, float] | None:  # noqa: ANN401
        centre = view.state.table.centre
        return centre if math.dist(centre, unit.centre) > 7 else None


class Rusher(Walker):
    """Charges whenever it can, and holds its fire until it is close."""

    def attack(self, view: ph.View, unit: Any) -> orders.Order | None:  # noqa: ANN401
        near = [e for e in view.state.troops(1 - view.side) if unit.figures and math.dist(e.centre, unit.centre) < 13]
        charges = [orders.Action(unit.id, (orders.Charge(enemy.id),)) for enemy in near if len(unit.figures) > 2]
        return next(filter(view.allows, charges), None) or (super().attack(view, unit) if near else None)


class Skulker(Squatter):
    """Walks into the cover that is nearest to the middle, and fires from there."""

    def goal(self, view: ph.View, unit: Any) -> tuple[float, float] | None:  # noqa: ANN401
        table = view.state.table
        areas = [piece.area.points for piece in table.pieces if piece.area is not None and piece.cover != "none"]
        hearts = [(fmean(x for x, _y in area), fmean(y for _x, y in area)) for area in areas] or [table.centre]
        heart = min(hearts, key=lambda at: 2 * math.dist(at, table.centre) + math.dist(at, unit.centre))
        return heart if math.dist(heart, unit.centre) > 2 else None
