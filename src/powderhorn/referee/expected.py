"""The losses that an action's fire causes on average, for previews and bots. `odds/` has the whole distribution."""

from powderhorn.model.dice import Need
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.play import rerolls_ones
from powderhorn.rules.shooting import Volley


def hit_chance(need: Need, rerolls: bool) -> float:
    """1.3: a sharpshooter's 1 is rolled again, once."""
    return need.chances / 36.0 * (7.0 / 6.0 if rerolls else 1.0)


def expected_losses(state: State, volleys: list[Volley], negligible: float = 0.0) -> dict[int, float]:
    """By unit, friends too. Who else can fall is not looked into once the chance of more kills is `negligible`."""
    swept: dict[int, dict[int, float]] = {}  # by unit and figure: the chance that a blast or a ball kills him
    shots: dict[int, list[Volley]] = {}  # by target
    for volley in volleys:
        sweeps = volley.sweeps(state)
        if not sweeps:
            shots.setdefault(volley.target.spec.index, []).append(volley)
        for sweep in sweeps:
            lethal = hit_chance(sweep.hit, rerolls_ones("hit", volley.unit)) * sweep.kill.chances / 36.0
            for figure in sweep.reaches[-1][1]:
                if not figure.spec.marker:
                    reached = sum([ways for ways, figures in sweep.reaches if figure in figures]) / sweep.ways
                    dead = swept.setdefault(figure.spec.index, {})
                    dead[figure.number] = 1.0 - (1.0 - dead.get(figure.number, 0.0)) * (1.0 - lethal * reached)
    losses: dict[int, float] = {index: sum(dead.values()) for index, dead in swept.items()}
    for index, aimed in shots.items():
        shot = _shot_down(state, state.units[index], aimed, swept.get(index, {}), negligible)
        losses[index] = losses.get(index, 0.0) + shot
    return losses


def _shot_down(state: State, target: Unit, volleys: list[Volley], swept: dict[int, float], negligible: float) -> float:
    """6.3: kills beyond those who can fall are wasted. Where blasts thin them too, each is taken to die on his own."""
    kills = [1.0]
    aimed_at: set[int] = set()
    for volley in volleys:
        rerolls = rerolls_ones("hit", volley.unit)
        for aim, hit in zip(volley.aims, volley.to_hit(state), strict=True):
            kills = _with_a_try(kills, hit_chance(hit, rerolls) * aim.to_kill(state, volley.weapon).chances / 36.0)
            aimed_at.add(aim.target.number)
    exposed = [figure for figure in target.figures if figure.number in aimed_at]
    for figure in target.figures:
        if not swept and sum(kills[len(exposed) + 1 :]) <= negligible:
            break
        if figure.number not in aimed_at and _is_exposed(figure, volleys):
            exposed.append(figure)
    standing = [1.0]
    for figure in exposed if swept else []:
        standing = _with_a_try(standing, 1.0 - swept.get(figure.number, 0.0))
    mean = 0.0
    for left, p in enumerate(standing):
        for count, q in enumerate(kills):
            mean += p * q * min(count, left if swept else len(exposed))
    return mean


def _is_exposed(figure: Figure, volleys: list[Volley]) -> bool:
    return any(aim.sights.could_fire_at(figure) for volley in volleys for aim in volley.aims)


def _with_a_try(chances: list[float], p: float) -> list[float]:
    """The chances of each number of successes, after one more try."""
    after = [0.0] * (len(chances) + 1)
    for count, q in enumerate(chances):
        after[count] += q * (1.0 - p)
        after[count + 1] += q * p
    return after
