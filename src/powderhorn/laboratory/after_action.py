"""What a game came to: each unit's losses, the turning points, and each side's luck."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from powderhorn.laboratory.readings import rolls_in
from powderhorn.model import events as ev
from powderhorn.model.dice import total
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.odds.chances import chance, chance_to_hit
from powderhorn.referee.game import Entry
from powderhorn.rules.needs import reaction_result, reaction_score

TAIL = 0.025  # the normal range leaves out this much at each end
_TURNING_POINTS = 5
_WORTH_OF_A_BUILDING = 60  # in points of troops


@dataclass(frozen=True)
class Luck:
    """Of some rolls: how many succeeded, how many should have, and the range that 19 games in 20 would fall in."""

    rolls: int
    made: int
    expected: float
    low: int
    high: int


def luck_of(tries: list[tuple[float, bool]]) -> Luck:
    """Each try is its chance, and whether it came off. The range is exact, not a normal curve's."""
    spread = [1.0]
    for odds, _made in tries:
        spread = [same * (1 - odds) + fewer * odds for same, fewer in zip([*spread, 0], [0, *spread], strict=True)]
    low, high = _past_the_tail(spread), len(tries) - _past_the_tail(spread[::-1])
    return Luck(len(tries), sum(made for _c, made in tries), sum(odds for odds, _m in tries), low, high)


def _past_the_tail(spread: list[float]) -> int:
    passed = 0.0
    for count, odds in enumerate(spread):
        passed += odds
        if passed > TAIL:
            return count
    return 0


def _tries(event: ev.Event, units: dict[str, UnitSpec], scenario: Scenario) -> Iterator[tuple[int, str, float, bool]]:
    """The side that rolled, the purpose, the chance of the result that it wanted, and whether it got it."""
    if isinstance(event, ev.Tested):
        spec = units[event.unit]
        scores = [reaction_score(die, event.halved, total(event.modifiers)) for die in range(1, 7)]
        stands = [reaction_result(scenario.book, spec.profile, score) == "none" for score in scores]
        yield spec.side, "reaction", sum(stands) / 6, event.result == "none"
    elif isinstance(event, ev.Pursued):
        yield from ((units[r.unit].side, "defence", float(1 - chance(r.need)), not r.success) for r in event.rolls)
    elif not isinstance(event, ev.Exploded):  # a blast's rolls may fall on either side
        for roll in rolls_in(event):
            spec = units[roll.unit]
            odds = chance_to_hit(spec.profile, roll.need) if roll.purpose == "hit" else chance(roll.need)
            yield spec.side, roll.purpose, float(odds), roll.success


def luck(history: list[Entry]) -> list[dict[str, Luck]]:
    """For each side, by the purpose of the rolls, and for `all` of them."""
    scenario = history[0].state.scenario
    units = {spec.id: spec for spec in scenario.units}
    tries: list[dict[str, list[tuple[float, bool]]]] = [defaultdict(list), defaultdict(list)]
    for event in (event for entry in history for event in entry.events):
        for side, purpose, odds, made in _tries(event, units, scenario):
            tries[side][purpose].append((odds, made))
            tries[side]["all"].append((odds, made))
    return [{purpose: luck_of(each) for purpose, each in side.items()} for side in tries]


def losses(history: list[Entry]) -> dict[str, Counter[str]]:
    """For each unit, by cause."""
    lost: dict[str, Counter[str]] = defaultdict(Counter)
    for event in (event for entry in history for event in entry.events):
        if isinstance(event, ev.Lost):
            lost[event.unit][event.cause] += len(event.figures)
    return lost


def weight(event: ev.Event, scenario: Scenario) -> float:
    """How much an event changed the battle, in points of troops."""
    if isinstance(event, ev.Lost):
        spec = next(spec for spec in scenario.units if spec.id == event.unit)
        return sum(max(spec.profile_of(number).points, 5) for number in event.figures)
    if isinstance(event, ev.Destroyed) or (isinstance(event, ev.Torched) and event.fire >= event.lights_at):
        return _WORTH_OF_A_BUILDING
    if isinstance(event, ev.Worked) and event.job == "leave":
        return 5 * len(event.figures)
    flight = isinstance(event, ev.Moved) and event.how == "flight"
    return 10 if flight or isinstance(event, ev.MoraleCardAdded) else 0


def turning_points(history: list[Entry]) -> list[int]:
    """The positions in the history of the orders after which most had changed, in the order of play."""
    scenario = history[0].state.scenario
    weights = [sum(weight(event, scenario) for event in entry.events) for entry in history]
    heaviest = sorted(range(len(history)), key=lambda i: -weights[i])[:_TURNING_POINTS]
    return sorted(i for i in heaviest if weights[i])
