"""The odds of a shot or a charge that has been measured on the table."""

from collections import defaultdict
from fractions import Fraction

from powderhorn.model.dice import Modifier
from powderhorn.model.state import Figure, State, Unit
from powderhorn.odds.chances import SURE, chance, chance_to_hit
from powderhorn.odds.melee import OUTCOMES, Band, MeleeOdds, melee_odds
from powderhorn.odds.shooting import MOST_SHOOTING, Target, Toll, blast_kills, toll, volley_kills
from powderhorn.referee.preview import after_charge, fight_of
from powderhorn.rules.charge import Charging
from powderhorn.rules.gunfire import RoundShot
from powderhorn.rules.jobs import Task
from powderhorn.rules.losses import Shock, in_blast
from powderhorn.rules.melee import nearest_first
from powderhorn.rules.needs import causes_test, enough_for_a_line
from powderhorn.rules.reaction import measure_test
from powderhorn.rules.shooting import Volley, nearest_exposed

MOST_REROUTED = 8  # chargers; finding more of them new ways, for every number of losses, would hold up the menu


def _thin(state: State, unit: Unit, fallen: list[Figure]) -> None:
    """`unit` is a copy."""
    numbers = [figure.number for figure in fallen]
    unit.figures = [figure for figure in unit.figures if figure.number not in numbers]
    unit.in_line = unit.in_line and enough_for_a_line(state.book, len(unit.figures))


def _test_without(state: State, unit: Unit, fallen: list[Figure], occasion: str, shock: Shock) -> tuple[Modifier, ...]:
    left = unit.copy()
    _thin(state, left, fallen)
    left.in_line = left.in_line and occasion != "melee"
    return measure_test(state, left, occasion, shock)


def _caught(state: State, volley: Volley) -> list[Figure]:
    """Those of the target whom one grenade or round shot may kill."""
    aimed_at, blast = volley.aims[0].target, volley.weapon.blast
    caught = in_blast(state, aimed_at.place, blast) if blast else [aimed_at]
    return [figure for figure in caught if figure in volley.target.figures]


def volley_too_large(state: State, volley: Volley) -> bool:
    return len(volley.aims) > MOST_SHOOTING or len(_caught(state, volley)) > MOST_SHOOTING


def volley_odds(state: State, volley: Volley) -> Toll:
    """For the unit fired at. A round shot is counted for its target alone, and a grenade for one point of burst."""
    weapon, target, aims = volley.weapon, volley.target, volley.aims
    hits = [chance_to_hit(volley.unit.spec.profile, need) for need in volley.to_hit(state)]
    lethal = [chance(aim.to_kill(state, weapon)) for aim in aims]
    if weapon.blast or isinstance(volley, RoundShot):
        exposed = _caught(state, volley)
        kills = blast_kills(hits, lethal[0], len(exposed), volley.shakes(state, aims[0]))
    else:
        exposed = nearest_exposed(target, volley.exposure())
        kills = volley_kills([(h * k, volley.shakes(state, aim)) for h, k, aim in zip(hits, lethal, aims, strict=True)])

    def test(losses: int, shaken: bool) -> tuple[Modifier, ...]:
        shock = Shock(volley.unit)
        shock.losses, shock.shaken = losses, shaken
        return _test_without(state, target, exposed[:losses], "losses", shock)

    return toll(
        state.book, kills, Target(target.spec.profile, len(target.figures), len(exposed), test), causes_test(weapon)
    )


def throw_before(tasks: list[Task], charge: Charging) -> Volley | None:
    """6.7: the chargers' own, as they set off."""
    volleys = (task for task in tasks if isinstance(task, Volley))
    return next((volley for volley in volleys if volley.figures[0] in charge.figures), None)


def charge_odds(state: State, charge: Charging, throw: Volley | None = None) -> MeleeOdds:
    """With no grenade going off. After a throw the fight is worked out for each number of losses."""
    if throw is None:
        return _fight_odds(state, charge)
    exposed = nearest_exposed(throw.target, throw.exposure())
    outcome: dict[str, Fraction] = defaultdict(Fraction)
    rounds: dict[int, Fraction] = defaultdict(Fraction)
    for lost, p in volley_odds(state, throw).losses.items():
        after = state.copy()
        unit, target = after.units[charge.unit.spec.index], after.units[charge.target.spec.index]
        _thin(after, target, exposed[:lost])
        chargers = [figure for figure in unit.figures if figure.number in charge.numbers()]
        rerouted = lost and len(chargers) <= MOST_REROUTED
        odds = _fight_odds(after, Charging(after, unit, chargers, target) if rerouted else charge)
        for key, q in odds.outcome.items():
            outcome[key] += p * q
        for number, q in odds.rounds.items():
            rounds[number] += p * q
    return MeleeOdds({key: outcome[key] for key in (*OUTCOMES, "falls_short") if key in outcome}, dict(rounds))


def _fight_odds(state: State, charge: Charging) -> MeleeOdds:
    if not state.units[charge.target.spec.index].figures:
        return MeleeOdds({"attacker_wins": SURE}, {})
    if charge.melee is None:  # a throw has killed all that could be reached
        return MeleeOdds({"falls_short": SURE}, {})
    fight = fight_of(state, charge)
    after, unit, target = after_charge(state, charge)
    bands = []
    for own, enemy, attacks, save in [
        (unit, target, fight.attacks, fight.save),
        (target, unit, fight.their_attacks, fight.their_save),
    ]:
        own.in_line = False  # 5.5
        front = nearest_first(own, enemy)
        tests = [_test_without(after, own, front[:lost], "melee", Shock(enemy)) for lost in range(len(front), -1, -1)]
        bands.append(Band(own.spec.profile, len(front), attacks, save, tests.__getitem__))
    return melee_odds(state.book, bands[0], bands[1], Fraction(fight.stands, 6), charge.melee.frontage)
