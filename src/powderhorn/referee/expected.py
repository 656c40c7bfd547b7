"""The losses that an action's fire causes on average, for previews and bots. `odds/` has the whole distribution."""

from typing import Final

from powderhorn.model.dice import Need
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.play import rerolls_ones
from powderhorn.rules.shooting.small_arms import Sweep, Volley

_FOLLOWED: Final = 8  # grenades, each of which doubles the work; any more are taken to strike each figure separately


def hit_chance(need: Need, rerolls: bool) -> float:
    """1.3: a sharpshooter's 1 is rolled again, once."""
    return need.chances / 36.0 * (7.0 / 6.0 if rerolls else 1.0)


def expected_losses(state: State, volleys: list[Volley], negligible: float = 0.0) -> dict[int, float]:
    """By unit, friends too. Who else can fall is not looked into once the chance of more kills is `negligible`."""
    sweeps: list[Sweep] = []
    shots: dict[int, list[Volley]] = {}  # by target
    for volley in volleys:
        own = volley.sweeps(state)
        sweeps += own
        if not own:
            shots.setdefault(volley.target.spec.index, []).append(volley)
    rerolls = bool(sweeps) and rerolls_ones("hit", volleys[0].unit)
    losses: dict[int, float] = {}
    for figure in state.figures() if sweeps else []:
        dead = 0.0 if figure.spec.marker else 1.0 - _spared(figure, sweeps, rerolls)
        if dead:
            losses[figure.spec.index] = losses.get(figure.spec.index, 0.0) + dead
    for index, aimed in shots.items():
        kills = _kills(state, aimed)
        exposed = _exposed(state.units[index], aimed, kills, -1.0 if sweeps else negligible)
        mean = 0.0
        for left, p in _left_standing(exposed, sweeps, rerolls).items():
            for count, q in enumerate(kills):
                mean += p * q * min(count, left)  # 6.3: any more are wasted
        losses[index] = losses.get(index, 0.0) + mean
    return losses


def _spared(figure: Figure, sweeps: list[Sweep], rerolls: bool) -> float:
    lives = 1.0
    for sweep in sweeps:
        reached = sum([ways for ways, figures in sweep.reaches if figure in figures]) / sweep.ways
        lives *= 1.0 - hit_chance(sweep.hit, rerolls) * reached * sweep.kill.chances / 36.0
    return lives


def _kills(state: State, volleys: list[Volley]) -> list[float]:
    kills = [1.0]
    for volley in volleys:
        rerolls = rerolls_ones("hit", volley.unit)
        for aim, hit in zip(volley.aims, volley.to_hit(state), strict=True):
            kills = _with_a_try(kills, hit_chance(hit, rerolls) * aim.to_kill(state, volley.weapon).chances / 36.0)
    return kills


def _exposed(target: Unit, volleys: list[Volley], kills: list[float], negligible: float) -> list[Figure]:
    aimed_at = [aim.target.number for volley in volleys for aim in volley.aims]
    exposed = [figure for figure in target.figures if figure.number in aimed_at]
    for figure in target.figures:
        if sum(kills[len(exposed) + 1 :]) <= negligible:
            break
        if figure.number not in aimed_at and _is_exposed(figure, volleys):
            exposed.append(figure)
    return exposed


def _left_standing(figures: list[Figure], sweeps: list[Sweep], rerolls: bool) -> dict[int, float]:
    """The chance that the blasts and balls leave so many of them."""
    if not sweeps:
        return {len(figures): 1.0}
    cases: list[tuple[float, list[float]]] = [(1.0, [1.0] * len(figures))]  # of hits, with each figure's chance to live
    for sweep in sweeps[:_FOLLOWED]:
        hit, spared = hit_chance(sweep.hit, rerolls), 1.0 - sweep.kill.chances / 36.0
        after = [(p * (1.0 - hit), lives) for p, lives in cases]
        for p, lives in cases:
            for ways, reached in sweep.reaches:
                thinned = [lives[i] * (spared if figure in reached else 1.0) for i, figure in enumerate(figures)]
                after.append((p * hit * ways / sweep.ways, thinned))
        cases = after
    later = [_spared(figure, sweeps[_FOLLOWED:], rerolls) for figure in figures]
    left: dict[int, float] = {}
    for p, lives in cases:
        standing = [p]
        for i, chance in enumerate(lives):
            standing = _with_a_try(standing, chance * later[i])
        for count, q in enumerate(standing):
            left[count] = left.get(count, 0.0) + q
    return left


def _is_exposed(figure: Figure, volleys: list[Volley]) -> bool:
    return any(aim.could_fire_at(figure) for volley in volleys for aim in volley.aims)


def _with_a_try(chances: list[float], p: float) -> list[float]:
    """The chances of each number of successes, after one more try."""
    after = [0.0] * (len(chances) + 1)
    for count, q in enumerate(chances):
        after[count] += q * (1.0 - p)
        after[count + 1] += q * p
    return after
