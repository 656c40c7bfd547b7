"""How the bots read goals: as wishes that some count should rise or stay down. None knows a goal by its name."""

from typing import Final

from powderhorn.bots.whereabouts import carries_torches, is_fighter
from powderhorn.model.goals.conditions import MEASURED, NO_LIMIT, Condition, Effect, Goal, Trigger
from powderhorn.model.goals.things import Things
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.counting import counted, reach_of
from powderhorn.rules.goals.judging import goals_asked_about
from powderhorn.rules.goals.places import items_of
from powderhorn.rules.map_facts import MapFacts

_DEEPEST: Final = 4  # goals and triggers that lead to one another
_OF_THE_ENEMYS: Final = 0.5  # what spoiling his goal is worth, beside one's own
_OF_A_PLOT: Final = 0.25  # what an officer's own business is worth to his men
_OF_A_TRIGGER: Final = 1.0  # the points that it is worth to call up friends, or to be rid of enemies


class Wish:
    """That a count should be `more`, or less. It is `personal` if it singles out the unit that works for it."""

    def __init__(self, count: Condition, more: bool, personal: bool = False, idle: bool = False) -> None:
        self.count = count
        self.more = more
        self.personal = personal
        self.idle = idle  # it is met by doing nothing much
        self.goal: Goal | None = None  # that it serves, unless it serves a trigger
        self.harms: bool = more != (count.kind == "alive")

    @property
    def wrecks(self) -> bool:
        return self.harms and bool(self.count.of.buildings) and self.count.kind not in ("held", "visited")

    @property
    def leaves(self) -> bool:
        return self.more and self.count.kind == "left" and bool(self.count.of.units)


def wants_more(count: Condition, wanted: bool) -> bool:
    """`wanted` is whether the condition should hold."""
    return wanted == (count.least > 0 or count.most == NO_LIMIT)


def side_of(state: State, things: Things) -> int:
    return state.scenario.units[things.units[0]].side if things.units else -1


def is_single(state: State, things: Things) -> bool:
    """Some units, and not simply all of a side's soldiers."""
    side = side_of(state, things)
    return any(
        spec.side == side and not (spec.marker or spec.profile.civilian or spec.index in things.units)
        for spec in state.scenario.units
    )


def is_one_of(unit: Unit, things: Things) -> bool:
    """A marker is if any that it might hide is, so that a dummy behaves the same (4.6)."""
    return any(index in things.units for index in unit.spec.may_be or (unit.spec.index,))


def unlit_of(state: State, count: Condition) -> list[Building]:
    indexes = count.of.buildings or tuple([i for place in count.places for i in place.around.buildings])
    buildings = [state.table.buildings[i] for i in indexes]
    return [b for b in buildings if not (state.layout.destroyed(b) or state.burning(b))]


def needed(count: Condition) -> int:
    return max(count.least or min(count.most, count.total), 1)


def all_alight(state: State, count: Condition) -> bool:
    lit = len(count.of.buildings) - len(unlit_of(state, count))
    return count.kind in ("destroyed", "alight") and bool(count.of.buildings) and lit >= needed(count)


def share_done(state: State, count: Condition) -> float:
    """Of one that can only rise. Those who must first see the squares are part of the way there."""
    if count.kind in MEASURED or count.kind == "alive":
        return 0.0
    steps = [count] + [part for part in count.parts if part.is_count and part.kind not in MEASURED]
    return sum([counted(state, step) for step in steps]) / sum([needed(step) for step in steps])


class _Reading:
    """Of the goals, for one unit."""

    def __init__(self, state: State, unit: Unit) -> None:
        self.state = state
        self.unit = unit
        self.side = unit.spec.side
        self.depth = 0
        self.own = True  # whether the goal in hand is its own side's

    def wish_in(self, condition: Condition, wanted: bool) -> Wish | None:
        """None if this unit can do nothing about it."""
        kind = condition.kind
        if condition.is_count:
            return self._of_count(condition, wants_more(condition, wanted))
        if kind in ("not", "at_end") or (kind == "ever" and not self.state.noted(condition.key)):
            return self.wish_in(condition.parts[0], wanted != (kind == "not"))
        if kind in ("all", "any"):
            wishes = self._wishes(list(condition.parts), wanted)
            return self._share(wishes) if wanted and kind == "all" else self._likeliest(wishes)
        if kind in ("done", "scored", "plot_met"):
            goals = goals_asked_about(MapFacts(self.state), condition)
            if kind == "plot_met" and not goals and not wanted and condition.side not in (-1, self.side):
                return self._against_officers(condition.side)
            return self._likeliest(self._further([goal.condition for goal in goals], wanted))
        return None

    def _against_officers(self, side: int) -> Wish | None:
        """Their plots are secret, but most die with them."""
        officers = [unit.spec.index for unit in self.state.troops(side) if unit.spec.profile.officer]
        return Wish(Condition("lost", "", of=Things(units=tuple(officers)), least=1), True) if officers else None

    def _wishes(self, conditions: list[Condition], wanted: bool) -> list[Wish]:
        return [wish for condition in conditions if (wish := self.wish_in(condition, wanted)) is not None]

    def _further(self, conditions: list[Condition], wanted: bool) -> list[Wish]:
        self.depth += 1
        wishes = (
            self._wishes(conditions[: _DEEPEST if self.depth > 1 else None], wanted) if self.depth < _DEEPEST else []
        )
        self.depth -= 1
        return wishes

    def _likeliest(self, wishes: list[Wish]) -> Wish | None:
        if len(wishes) < 2:
            return wishes[0] if wishes else None
        state = self.state
        open_ones = [wish for wish in wishes if not all_alight(state, wish.count)] or wishes
        return max(open_ones, key=lambda wish: share_done(state, wish.count))

    def _share(self, wishes: list[Wish]) -> Wish | None:
        """Its own part of several. Nobody leaves the table while there is other work to do on it."""
        work = [wish for wish in wishes if wish.more and wish.harms and not wish.leaves]
        work = [wish for wish in work if not all_alight(self.state, wish.count)]
        own = [wish for wish in work if wish.personal or (wish.wrecks and carries_torches(self.state, self.unit))]
        work = own[:1] or [wish for wish in work if not wish.wrecks] or work
        work = (
            work or [wish for wish in wishes if wish.leaves] or [wish for wish in wishes if not wish.idle][:1] or wishes
        )
        return work[self.unit.spec.index % len(work)] if work else None

    def _by_triggers(self, triggers: list[Trigger], wanted: bool) -> Wish | None:
        """What only a trigger brings about is wished for through that trigger."""
        waiting = [trigger for trigger in triggers if not self.state.noted(trigger.key)]
        for trigger in waiting:
            if wanted and trigger.when == "wait" and is_one_of(self.unit, Things(units=trigger.who)):
                return Wish(Condition("wait", ""), True, True)
        conditions = [trigger.condition for trigger in waiting if trigger.condition is not None]
        return self._likeliest(self._further(conditions, wanted))

    def _of_count(self, count: Condition, more: bool) -> Wish | None:
        state, unit, kind = self.state, self.unit, count.kind
        absent = [item.kind for item in items_of(state, count.of) if item.status == "absent"]
        if kind == "tally" or (absent and state.phase == "play"):
            means = [
                trigger
                for trigger in state.scenario.watchlist.triggers
                for effect in trigger.effects
                if effect.word == count.key or (effect.kind == "give" and any(i in absent for i in effect.of.objects))
            ]
            return self._by_triggers(means, more)
        if more and kind not in MEASURED and kind != "alive":
            now, most = reach_of(state, count, [self.side])
            if now >= needed(count) or most == now or most < count.least:
                return None
        for first in count.parts if more else ():
            if (wish := self.wish_in(first, True)) is not None:
                return wish
        if kind in ("lost", "destroyed") and more and side_of(state, count.of) == self.side:
            doomed = not count.by.names and is_single(state, count.of) and is_one_of(unit, count.of)
            return Wish(count, more, True) if doomed and self.own else None
        doers = count.by if count.by.names else count.of if kind in ("present", "left", "seen") else None
        if doers is not None and doers.units and side_of(state, doers) == self.side:
            single = is_single(state, doers)
            if more and kind != "seen":
                return Wish(count, more, single) if is_one_of(unit, doers) else None
            shuns = kind == "seen" and single and is_one_of(unit, doers)
            shuns = shuns or any(is_one_of(unit, place.around) for place in count.places)
            return Wish(count, more, True) if shuns and not more else None
        return self._of_others(Wish(count, more))

    def _of_others(self, wish: Wish) -> Wish | None:
        """A count that is nobody's own doing, or the enemy's."""
        state, count = self.state, wish.count
        whose = side_of(state, count.of)
        if count.kind in ("present", "left", "held", "visited", "seen"):
            if wish.more and (count.by.names or whose >= 0):
                return None
            wish.personal = any(is_one_of(self.unit, place.around) for place in count.places)
            return None if count.kind == "seen" else wish
        if whose >= 0 and wish.harms == (whose == self.side):
            return None
        wish.idle = whose == self.side and not is_single(state, count.of)
        return wish


def _worth(goal: Goal, side: int) -> float:
    times = (min(goal.condition.least or goal.condition.total, 4) if goal.each else 1) * (3 if goal.every_turn else 1)
    return abs(goal.points) * times * (_OF_A_PLOT if goal.plot else 1.0 if goal.side == side else _OF_THE_ENEMYS)


def _gain(state: State, effect: Effect, side: int) -> float:
    """What a side stands to gain by a trigger's effect. It is below 0 if points would go against it."""
    if effect.kind == "score":
        return float(effect.number if effect.side == side else -effect.number)
    whose = side_of(state, effect.of)
    helps = (effect.kind == "arrive" and whose == side) or (effect.kind == "remove" and whose not in (-1, side))
    return _OF_A_TRIGGER if helps else 0.0


def _weighed_wishes(state: State, unit: Unit) -> list[tuple[Wish, float]]:
    scenario, side = state.scenario, unit.spec.side
    reading = _Reading(state, unit)
    found: list[tuple[Wish, float]] = []
    for goal in scenario.goals:
        reading.own = own = goal.side == side
        wish = reading.wish_in(goal.condition, own == (goal.points >= 0)) if own or scenario.by_points else None
        if wish is not None and not (goal.plot and wish.idle):
            wish.goal = goal
            wish.personal = wish.personal or (bool(goal.plot) and _is_at_risk(unit, wish))
            found += [(wish, _worth(goal, side))] if wish.personal or not goal.plot or _is_spare(unit, wish) else []
    for trigger in scenario.triggers:
        if trigger.condition is not None and not state.noted(trigger.key):
            gain = sum([_gain(state, effect, side) for effect in trigger.effects])
            wish = reading.wish_in(trigger.condition, gain > 0.0) if gain else None
            found += [] if wish is None else [(wish, abs(gain))]
    return found


def _is_at_risk(unit: Unit, wish: Wish) -> bool:
    """It is to be kept alive, and has lost a quarter of its figures."""
    count = wish.count
    return count.kind in ("alive", "lost") and is_one_of(unit, count.of) and 4 * unit.lost >= unit.spec.size


def _is_spare(unit: Unit, wish: Wish) -> bool:
    """It is free to do a plot's work for its officer."""
    return is_fighter(unit.spec.profile) and not is_one_of(unit, wish.count.of)


def _rank(state: State, unit: Unit) -> int:
    """Among its side's fighters. Markers are ranked among themselves, so that a dummy behaves the same (4.6)."""
    own = unit.spec
    earlier = state.scenario.units[: own.index]
    return len([s for s in earlier if s.side == own.side and s.marker == own.marker and is_fighter(s.profile)])


def wish_of(state: State, unit: Unit) -> Wish | None:
    """What singles it out; or else one of the goals, which share out the units in proportion to their worth."""
    found = _weighed_wishes(state, unit)
    if len(found) < 2:
        return found[0][0] if found else None
    armed = carries_torches(state, unit)
    useful = [pair for pair in found if pair[0].personal]
    useful = useful or [pair for pair in found if not (pair[0].idle or all_alight(state, pair[0].count))]
    useful = [pair for pair in useful if armed or not pair[0].wrecks] or useful or found
    given = [0] * len(useful)
    best = 0
    for _earlier in range(_rank(state, unit) + 1):
        claims = [worth / (2 * given[i] + 1) for i, (_wish, worth) in enumerate(useful)]
        best = claims.index(max(claims))
        given[best] += 1
    return useful[best][0]


def _buildings_in(condition: Condition, harmed: bool, wanted: bool) -> list[int]:
    if condition.kind in ("destroyed", "alight", "lost", "alive"):
        return list(condition.of.buildings) if Wish(condition, wants_more(condition, wanted)).harms == harmed else []
    return [i for part in condition.parts for i in _buildings_in(part, harmed, wanted != (condition.kind == "not"))]


def to_destroy(state: State, side: int) -> list[int]:
    """The indexes of the buildings that a side's goals want down."""
    return [
        i for goal in state.scenario.sides[side].goals for i in _buildings_in(goal.condition, True, goal.points >= 0)
    ]


def to_keep(state: State, side: int) -> list[int]:
    own = [
        i for goal in state.scenario.sides[side].goals for i in _buildings_in(goal.condition, False, goal.points >= 0)
    ]
    return to_destroy(state, 1 - side) + own
