"""12.7: what goals and triggers need to know of the table, asked of the players and remembered."""

from collections import Counter
from collections.abc import Callable

from powderhorn.companion.conversation import Conversation
from powderhorn.companion.goal_counters import visits_of
from powderhorn.companion.steps import Due, Remark, Topic
from powderhorn.model.goals.conditions import NO_LIMIT, Condition
from powderhorn.model.goals.notes import PUBLIC
from powderhorn.model.goals.things import NamedPlace, Things
from powderhorn.model.state import State
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.judging import measured_parts
from powderhorn.rules.goals.measuring import holdings, may_be_present
from powderhorn.rules.goals.places import figures_of, option_key, spots_of
from powderhorn.rules.map_facts import MapFacts


def _is_there(state: State, place: NamedPlace) -> bool:
    """One that is round a unit or an object goes when that does."""
    return not place.around.names or bool(place.around.buildings or spots_of(state, place.around))


def most_of(state: State, condition: Condition) -> int:
    """That a look at the table could find."""
    figures = figures_of(state, condition.of)
    if condition.kind == "held":
        return len(holdings(state, condition)) if figures_of(state, condition.by) else 0
    if condition.kind == "seen":
        return len([figure for figure in figures if state.troops(1 - figure.spec.side)])
    if not any(_is_there(state, place) for place in condition.places):
        return 0
    things = len(spots_of(state, condition.of)) - len(figures)
    return things + len([figure for figure in figures if may_be_present(state, condition, state.unit_of(figure))])


def _question_of(condition: Condition) -> str:
    """The same for two counts that differ only in how many they want."""
    places = [(place.id, place.bounds, place.within, place.around.names) for place in condition.places]
    return str((condition.kind, condition.of.names, condition.by.names, condition.formed, places, condition.side))


def turn_counted(state: State, condition: Condition) -> int:
    """When the players last counted it; 0 if they never have."""
    return state.noted(f"{condition.key}:turn")


def _last_count(state: State, condition: Condition) -> int:
    return min(state.noted(f"{condition.key}:count"), most_of(state, condition))


class RecalledFacts(MapFacts):
    """For showing progress: the table as the players last described it. It asks nothing."""

    def measure(self, condition: Condition) -> int:
        return _last_count(self.state, condition)

    def has_held(self, ever: Condition, holds: Callable[[Condition], bool]) -> bool:
        return not measured_parts(self, ever) and holds(ever.parts[0])

    def counts_now(self, condition: Condition) -> list[Condition]:
        """Its measured parts, less those that an `ever` looks after."""
        past = [part.key for ever in self.state.scenario.watchlist.evers for part in ever.walk()]
        return [part for part in measured_parts(self, condition) if part.key not in past]

    def knows(self, condition: Condition) -> bool:
        state = self.state
        return all(turn_counted(state, part) or not most_of(state, part) for part in self.counts_now(condition))


class Survey:
    """An answer stands until something happens to those that it is about."""

    def __init__(self, facts: Facts, talk: Conversation) -> None:
        self.facts = facts
        self.state = facts.state
        self.talk = talk
        self.holder = PUBLIC  # the side that has the phone to itself
        self.is_over = False
        self.moves: Counter[int] = Counter()  # that the rules have made, by unit
        self._counts: dict[str, tuple[str, int]] = {}
        self._visits: dict[str, list[int]] = {}
        self._past: dict[str, bool] = {}

    def keeper(self, condition: Condition) -> int:
        """The side that alone may be asked about it: for its secret goal, or for a place that it chose in secret."""
        for part in [] if self.is_over else [condition, *measured_parts(self.facts, condition)]:
            unshown = [place for place in part.places if place.secret and not self.state.noted(option_key(place))]
            if part.is_count and (part.side >= 0 or unshown):
                return part.side if part.side >= 0 else unshown[0].chooser
        return PUBLIC

    def hand_to(self, side: int) -> None:
        name = self.state.scenario.sides[side].id
        if self.talk.settles(Due("private", name)):
            self.talk.sheet.remarks.append(Remark("private", name))

    def _turn_to(self, condition: Condition) -> None:
        """If the players skip it, the last answers stand."""
        keeper = self.keeper(condition)
        if keeper == PUBLIC:
            self.talk.settles(Due("count", "", condition.key))
        elif keeper != self.holder:
            self.hand_to(keeper)

    def _ask(self, key: str, most: int, topic: Topic) -> int:
        answer = self.talk.answers.caught(key, most, min(self.state.noted(f"{key}:said"), most), topic)
        self.state.note(f"{key}:said", answer)
        return answer

    def _scores_for_each(self, condition: Condition) -> bool:
        return any(goal.each and goal.condition is condition for goal in self.state.scenario.goals)

    def _standing(self, condition: Condition, most: int) -> str:
        """It changes when an earlier answer may no longer be true."""
        state = self.state
        units = [*condition.of.units] + [index for place in condition.places for index in place.around.units]
        concerned = units if condition.kind == "present" else list(range(len(state.units)))
        weather = state.weather if condition.kind == "seen" else ""
        return str((most, weather, [(len(state.units[index].figures), self.moves[index]) for index in concerned]))

    def measure(self, condition: Condition) -> int:
        state, most = self.state, most_of(self.state, condition)
        foregone = most < condition.least or (not condition.least and most <= condition.most)
        if not most or (foregone and not self._scores_for_each(condition)):
            return 0
        question, standing = _question_of(condition), self._standing(condition, most)
        known = self._counts.get(question)
        if known is None or known[0] != standing:
            self._turn_to(condition)
            count = self._held(condition) if condition.kind == "held" else self._found(condition, most)
            known = self._counts[question] = standing, count
        state.note(f"{condition.key}:count", known[1])
        state.note(f"{condition.key}:turn", state.turn)
        return min(known[1], most)

    def _found(self, condition: Condition, most: int) -> int:
        """Yes or no will do, unless some goal or trigger wants the number."""
        question = _question_of(condition)
        alike = [each for each in self.state.scenario.watchlist.conditions if _question_of(each) == question]
        numbered = any(each.least > 1 or 0 < each.most < NO_LIMIT or self._scores_for_each(each) for each in alike)
        return self._ask(condition.key, most if numbered else 1, Topic(condition.kind, condition))

    def _held(self, condition: Condition) -> int:
        state, things = self.state, condition.of
        standing, count = holdings(state, condition), 0
        for number, place in enumerate(condition.places):
            if any(place is each for each in standing):
                count += self._ask(f"{condition.key}.{number}", 1, Topic("held", condition, place))
        scenario = state.scenario
        others = {scenario.objects[i].id: Things(objects=(i,)) for i in things.objects}
        others |= {scenario.guns[i].id: Things(guns=(i,)) for i in things.guns}
        others |= {scenario.boats[i].id: Things(boats=(i,)) for i in things.boats}
        others |= {scenario.units[i].id: Things(units=(i,), figure=things.figure) for i in things.units}
        for name, each in others.items():
            if most := len(spots_of(state, each)):
                count += self._ask(f"{condition.key}:{name}", most, Topic("held", condition, names=(name,)))
        return count

    def stood_in(self, condition: Condition) -> list[int]:
        """It asks only about the places that have had no visitor yet."""
        state, question = self.state, _question_of(condition)
        fresh = {key: topic for key, topic in visits_of(condition).items() if not state.noted(key)}
        if question not in self._visits and fresh and figures_of(state, condition.by):
            self._turn_to(condition)
            answers = self.talk.answers
            self._visits[question] = [topic.number for key, topic in fresh.items() if answers.caught(key, 1, 0, topic)]
        return self._visits.get(question, [])

    def was_about(self, index: int) -> bool:
        """The unit has been on the table in this turn."""
        unit = self.state.units[index]
        return bool(unit.figures) or (unit.status == "fielded" and not self.state.noted(f"gone:{unit.id}"))

    def note_who_is_gone(self) -> None:
        for unit in self.talk.sheet.units:
            gone = int(unit.status == "fielded" and not unit.figures)
            if gone != self.state.noted(f"gone:{unit.id}"):
                self.state.note(f"gone:{unit.id}", gone)

    def _could_have_been(self, condition: Condition) -> bool:
        """Not if it takes a unit that has not been on the table in this turn."""
        if condition.kind == "all":
            return all(self._could_have_been(part) for part in condition.parts)
        if condition.kind == "turn":
            return self.state.turn >= condition.number
        if condition.kind not in ("present", "seen", "held") or not condition.least:
            return True

        def may_be_there(things: Things) -> bool:
            others = things.buildings or things.objects or things.guns or things.boats
            return not things.units or bool(others) or any(self.was_about(index) for index in things.units)

        somewhere = not condition.places or any(may_be_there(place.around) for place in condition.places)
        return somewhere and may_be_there(condition.of) and may_be_there(condition.by)

    def was_so(self, condition: Condition, moment: str = "order", who: tuple[str, ...] = ()) -> bool:
        """At some such moment of this turn."""
        if condition.key not in self._past and self._could_have_been(condition):
            self._turn_to(condition)
            topic = Topic(moment, condition, names=who)
            self._past[condition.key] = bool(self.talk.answers.caught(condition.key, 1, 0, topic))
        return self._past.get(condition.key, False)

    def has_held(self, ever: Condition) -> bool:
        if self.was_so(ever.parts[0]):
            self.state.note(ever.key)
        return bool(self.state.noted(ever.key))

    def is_still_there(self, condition: Condition) -> bool:
        """The one figure of a unit that it names."""
        self._turn_to(condition)
        return bool(self.talk.answers.caught(f"{condition.key}:there", 1, 1, Topic("figure", condition)))
