"""What one unit's small arms could do to another, for a bot's author.

It asks neither whose card it is, nor who is loaded.
"""

from powderhorn.geometry.plane import Point, snap
from powderhorn.model.state import State, Unit
from powderhorn.referee.expected import expected_losses
from powderhorn.rules.jobs import ActionCheck
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.shooting.small_arms import mark_whole_line, open_fire


def volley_at(state: State, shooter: Unit, target: Unit) -> float:
    """The figures that it would kill on average with its best weapon, if all were loaded."""
    if not (shooter.figures and target.figures) or target.spec.marker:
        return 0.0
    loaded = shooter.copy()
    for figure in loaded.figures:
        figure.reload, figure.spent = 0, ()
    best = 0.0
    for weapon in [weapon for weapon in shooter.spec.weapons if weapon.range and not weapon.blast]:
        volley = open_fire(ActionCheck(MapFacts(state), loaded), weapon, target)
        if volley is not None:
            if loaded.in_line:
                mark_whole_line(loaded, [volley])
            best = max(best, expected_losses(state, [volley]).get(target.spec.index, 0.0))
    return best


def threats_to(state: State, unit: Unit, at: Point | None = None) -> dict[str, float]:
    """Each enemy's `volley_at` the unit, where that is not 0. With `at`, the unit is taken to stand there instead."""
    if at is not None and unit.figures:
        state, (x, y) = state.copy(), unit.centre
        unit = state.units[unit.spec.index]
        for figure in unit.figures:
            place = figure.place
            figure.place = state.table.place(snap((place.at[0] + at[0] - x, place.at[1] + at[1] - y)), 0, place.radius)
    enemies = [enemy for enemy in state.units if enemy.spec.side != unit.spec.side]
    return {enemy.id: kills for enemy in enemies if (kills := volley_at(state, enemy, unit))}
