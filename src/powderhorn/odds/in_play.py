"""The odds of a shot or a charge that has been measured on the table."""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from powderhorn.geometry.plane import distance
from powderhorn.model.dice import Dice, Modifier
from powderhorn.model.state import Figure, State, Unit
from powderhorn.odds.chances import SURE, chance, chance_to_hit, ways
from powderhorn.odds.melee import OUTCOMES, Band, MeleeOdds, melee_odds
from powderhorn.odds.shooting import MOST_SHOOTING, Kills, Target, Toll, blast_kills, results, toll_of, volley_kills
from powderhorn.odds.sweeps import Strike, swept, too_tangled
from powderhorn.referee.checks import Checked
from powderhorn.referee.preview import after_charge, before_charge, fight_of
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.melee.engagement import Engagement
from powderhorn.rules.melee.measured_charge import MeasuredCharge
from powderhorn.rules.needs import causes_test, enough_for_a_line
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock
from powderhorn.rules.reaction.retreat import retreat
from powderhorn.rules.reaction.tests import modifiers_of_test, take_flight
from powderhorn.rules.shooting.small_arms import Volley, nearest_exposed

MOST_REROUTED = 12  # chargers; finding more of them new ways, for every number of losses, would hold up the menu


def _thin(state: State, unit: Unit, fallen: list[Figure]) -> None:
    """`unit` is a copy."""
    numbers = [figure.number for figure in fallen]
    unit.figures = [figure for figure in unit.figures if figure.number not in numbers]
    unit.in_line = unit.in_line and enough_for_a_line(state.book, len(unit.figures))


def _test_without(state: State, unit: Unit, fallen: list[Figure], occasion: str, shock: Shock) -> tuple[Modifier, ...]:
    left = unit.copy()
    _thin(state, left, fallen)
    left.in_line = left.in_line and occasion != "melee"
    return modifiers_of_test(MapFacts(state), left, occasion, shock)


class Fire:
    """All of an action's shots and throws that can kill figures of one unit, which tests for them once (2.5)."""

    def __init__(self, checked: Checked, target: Unit) -> None:
        assert checked.unit is not None
        self.state, self.unit, self.target = checked.state, checked.unit, target
        self.volleys: list[Volley] = []  # whose shots each kill one figure at most
        self.strikes: list[Strike] = []
        self.strikes_shake = False
        for task in checked.tasks:
            if isinstance(task, Volley):
                self._add(task)
        places = {figure.number: figure.place.at for figure in target.figures}
        end = max(places.values(), key=lambda p: distance(p, target.centre))
        self.strikes.sort(
            key=lambda strike: sum(distance(end, places[n]) for n in strike.figures) / len(strike.figures)
        )
        self.caught = frozenset(number for strike in self.strikes for number in strike.figures)

    def _add(self, volley: Volley) -> None:
        sweeps = volley.sweeps(self.state)
        if not sweeps and volley.target is self.target:
            self.volleys.append(volley)
        for sweep in sweeps:
            reaches = [(n, frozenset(f.number for f in lot if f.spec is self.target.spec)) for n, lot in sweep.reaches]
            if reaches[-1][1]:
                hit = chance_to_hit(self.unit.spec.profile, sweep.hit)
                self.strikes.append(Strike(hit, chance(sweep.kill), tuple(reaches)))
                self.strikes_shake = self.strikes_shake or volley.shakes(self.state, volley.aims[0])

    @property
    def too_large(self) -> bool:
        rolls = len(self.strikes) + sum(len(volley.aims) for volley in self.volleys)
        return max(rolls, len(self.caught)) > MOST_SHOOTING or too_tangled(self.strikes)

    def toll(self) -> Toll:
        return toll_of(self.results()[0])

    def results(self) -> tuple[Counter[tuple[int, str]], list[Figure]]:
        """The ways to each number of losses and outcome; and who can fall, the likeliest first."""
        state, target = self.state, self.target
        ranges: dict[int, float] = {}
        for volley in self.volleys:
            for number, inches in volley.exposure().items():
                ranges[number] = min(inches, ranges.get(number, inches))
        caught = [figure for figure in target.figures if figure.number in self.caught and figure.number not in ranges]
        caught.sort(key=lambda f: -sum(n for s in self.strikes for n, lot in s.reaches if f.number in lot))
        falling = nearest_exposed(target, ranges) + caught

        def test(losses: int, shaken: bool) -> tuple[Modifier, ...]:
            shock = Shock(self.unit)
            shock.losses, shock.shaken = losses, shaken
            return _test_without(state, target, falling[:losses], "losses", shock)

        tested = Target(target.spec.profile, len(target.figures), len(falling), test)
        return results(state.book, self._kills(frozenset(ranges)), tested, True), falling

    def _kills(self, exposed: frozenset[int]) -> Kills:
        """Blasts and balls kill first, and shots then take those of the `exposed` who are left (6.3)."""
        strikes = self.strikes
        if not self.volleys and len({(s.kill, s.reaches) for s in strikes}) == 1 and len(strikes[0].reaches) == 1:
            return blast_kills([s.hit for s in strikes], strikes[0].kill, len(self.caught), self.strikes_shake)
        struck, every = swept(strikes, exposed)
        shot = volley_kills(self._shots(testing=True))
        thrown, throws = ways(p for p, _shakes in self._shots(testing=False))
        tested: Counter[tuple[int, bool]] = Counter()
        untested: Counter[int] = Counter()
        for (among, others), a in struck.items():
            for (balls, shaken), b in shot.ways.items():
                for hatchets, c in enumerate(thrown) if b else ():
                    lost = min(among + balls + hatchets, len(exposed)) + others
                    if among or others or balls:
                        tested[lost, shaken or (self.strikes_shake and among + others > 0)] += a * b * c
                    else:
                        untested[lost] += a * b * c
        return Kills(tested, every * shot.every * throws, untested)

    def _shots(self, testing: bool) -> list[tuple[Fraction, bool]]:
        """Of those that cause a test, or of the rest (6.7): the chance to kill, and whether a kill shakes."""
        state, profile = self.state, self.unit.spec.profile
        return [
            (chance_to_hit(profile, hit) * chance(aim.to_kill(state, volley.weapon)), volley.shakes(state, aim))
            for volley in self.volleys
            if causes_test(volley.weapon) == testing
            for aim, hit in zip(volley.aims, volley.to_hit(state), strict=True)
        ]


def charge_odds(checked: Checked, charge: MeasuredCharge) -> MeleeOdds:
    """With no dropped grenade going off. The fight is worked out for each result of the fire that comes before it."""
    ends, falling = Fire(checked, charge.target).results()
    state, charge = before_charge(checked, charge)
    cases: Counter[tuple[int, str]] = Counter()
    for (lost, result), each in ends.items():
        cases[lost, "none" if result == "no_test" else result] += each
    outcome: dict[str, Fraction] = defaultdict(Fraction)
    rounds: dict[int, Fraction] = defaultdict(Fraction)
    for (lost, result), each in cases.items():
        p, odds = Fraction(each, cases.total()), _after_fire(state, charge, falling[:lost], result)
        for key, q in odds.outcome.items():
            outcome[key] += p * q
        for number, q in odds.rounds.items():
            rounds[number] += p * q
    return MeleeOdds({key: outcome[key] for key in (*OUTCOMES, "falls_short") if key in outcome}, dict(rounds))


def _after_fire(state: State, charge: MeasuredCharge, fallen: list[Figure], result: str) -> MeleeOdds:
    """One that gives way before the fire may still be caught."""
    rerouted = len(charge.figures) <= MOST_REROUTED
    if result == "destroyed":
        return MeleeOdds({"attacker_wins": SURE}, {})
    if result == "rout" or (result != "none" and not rerouted):
        return MeleeOdds({"gives_way": SURE}, {})
    if fallen:
        state = state.copy()
        unit, target = state.units[charge.unit.spec.index], state.units[charge.target.spec.index]
        _thin(state, target, fallen)
        if result != "none":
            target.in_line = False
            if result == "flight":
                take_flight(target)
            retreat(Play(MapFacts(state), Dice(b"")), target, result, unit, False)
        if rerouted:
            charge = MeasuredCharge(state, unit, [f for f in unit.figures if f.number in charge.numbers()], target)
    if charge.melee is None:
        return MeleeOdds({"falls_short" if result == "none" else "gives_way": SURE}, {})
    return _fight_odds(state, charge)


def _fight_odds(state: State, charge: MeasuredCharge) -> MeleeOdds:
    assert charge.melee is not None
    fight = fight_of(state, charge)
    after, unit, target = after_charge(state, charge)
    melee = charge.melee.between(unit, target)
    order = {}
    for own in (unit, target):
        own.in_line = False  # 5.5
        nearest = melee.nearest(after, own)
        order[own.id] = nearest + [figure for figure in own.figures if figure not in nearest]
    bands = []
    for own, enemy, attacks, save in [
        (unit, target, fight.attacks, fight.save),
        (target, unit, fight.their_attacks, fight.their_save),
    ]:
        front = order[own.id]
        tests = [_test_without(after, own, front[:lost], "melee", Shock(enemy)) for lost in range(len(front), -1, -1)]
        engaged = _engaged(melee.engagement(after), front, order[enemy.id])
        bands.append(Band(own.spec.profile, len(front), attacks, save, tests.__getitem__, engaged))
    return melee_odds(state.book, bands[0], bands[1], Fraction(fight.stands, 6), melee.frontage)


def _engaged(engagement: Engagement, own: list[Figure], enemy: list[Figure]) -> Callable[[int, int], int]:
    """Both lists are in the order that they fall."""

    @cache
    def count(left: int, enemies: int) -> int:
        return len(engagement.facing(own[len(own) - left :], enemy[len(enemy) - enemies :]))

    return count
