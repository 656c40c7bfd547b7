"""What the goals have counted as the game went on, and correcting it by hand."""

from powderhorn.companion.counters import Counter, check_change
from powderhorn.companion.sheet import Sheet
from powderhorn.companion.steps import Remark, Topic
from powderhorn.model.errors import InputError
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.notes import PUBLIC, keeper_of
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.rules.goals.counting import visit_key

GOALS = "#goals"  # in place of a counter's subject, which no id can be


def visits_of(condition: Condition) -> dict[str, Topic]:
    """Each place and square of a `visited`, by the key of its note."""
    places: list[NamedPlace | None] = [*condition.places]
    places += [None] * condition.of.squares
    return {visit_key(condition, n): Topic("visited", condition, place, number=n) for n, place in enumerate(places)}


def goal_topics(scenario: Scenario) -> dict[str, Topic]:
    """By the key of its note."""
    watchlist = scenario.watchlist
    topics = {each.key: Topic("tallied", each) for each in watchlist.losses + watchlist.attacks + watchlist.evers}
    for condition in watchlist.visits:
        topics |= visits_of(condition)
    scoring = [goal for goal in scenario.goals if goal.every_turn]
    return topics | {goal.key: Topic("scored", goal.condition, names=(goal.id,), number=goal.side) for goal in scoring}


def corrector(key: str, topic: Topic) -> int:
    """The side on whose own screen it is, or PUBLIC."""
    parts = topic.condition.walk() if topic.condition else []
    return next((part.side for part in parts if part.is_count and part.side >= 0), keeper_of(key))


def goal_counter(state: State, key: str, topic: Topic) -> Counter:
    condition, value = topic.condition, state.noted(key)
    assert condition is not None
    if topic.what == "scored":
        return Counter(value, state.turn * max(condition.total, 1))
    if topic.what == "visited" or condition.kind == "ever":
        return Counter(value, 1, True)
    return Counter(value, condition.total * condition.melee_counts)


def recount(sheet: Sheet, key: str, change: int) -> None:
    state, topics = sheet.state, goal_topics(sheet.state.scenario)
    if key not in topics:
        raise InputError("counter", key, [each for each in topics if keeper_of(each) == PUBLIC])
    topic = topics[key]
    check_change(goal_counter(state, key, topic), change)
    keys = [key, topic.condition.key] if topic.what == "visited" and topic.condition else [key]
    for each in keys:
        state.note(each, state.noted(each) + change)
    if corrector(key, topic) == PUBLIC:  # even a bare line would tell that a secret has a counter
        sheet.remarks.append(Remark("recount", "", key, state.noted(key)))
