"""The questions and the counters of goals, in words."""

from powderhorn.app.companion.places import capitalised, ground_text, located, square_text
from powderhorn.companion.steps import Question, Topic
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.rules.goals.measuring import HOLDING_REACH
from powderhorn.rules.goals.places import settled
from powderhorn.wording.goals.conditions import condition_text, counted_text, place_text, things_text
from powderhorn.wording.goals.scoring import goal_name
from powderhorn.wording.language import N_, _, inches, listed
from powderhorn.wording.lines import Note
from powderhorn.wording.terms import name_of

# Of one figure or thing, of any of several, and of their number.
_COUNTS = {
    "present": (N_("Is {who} {state}?"), N_("{who}: is at least one {state}?"), N_("{who}: how many are {state}?")),
    "seen": (
        N_("Can an enemy spot {who} now?"),
        N_("{who}: can an enemy spot any of them now?"),
        N_("{who}: how many can an enemy spot now?"),
    ),
}
_PAST = {
    "order": N_("Was this so at any time in this turn? {condition}"),
    "move": N_("Was this so at the end of any move of {who} in this turn? {condition}"),
    "wait": N_("Was this so while {who} waited in this turn? {condition}"),
}
_TIMES = {
    "move": N_("{who}: how many moves were made in this turn?"),
    "wait": N_("{who}: how many actions were spent waiting in this turn?"),
}


def _subject(scenario: Scenario, topic: Topic, condition: Condition) -> str:
    """Of a `held` or a `visited`."""
    if topic.place is not None:
        return place_text(scenario, topic.place)
    if topic.names:
        return name_of(scenario, topic.names[0])
    return _("the square {bounds}", bounds=square_text(scenario, topic.number - len(condition.places)))


def question_text(scenario: Scenario, topic: Topic, most: float) -> str:
    condition, who = topic.condition, listed([name_of(scenario, name) for name in topic.names])
    if condition is None:
        return _(_TIMES[topic.what], who=who)
    if topic.what in _PAST:
        return _(_PAST[topic.what], who=who, condition=condition_text(scenario, condition))
    if topic.what == "figure":
        return _("Is {who} still on the table?", who=things_text(scenario, condition.of))
    if topic.what in _COUNTS:
        who, state = counted_text(scenario, condition)
        text = _COUNTS[topic.what][0 if condition.total == 1 else 1 if most == 1 else 2]
        return capitalised(_(text, who=who, state=state))
    held = N_("{what}: is it held by {by}?") if most == 1 else N_("{what}: how many are held by {by}?")
    text = held if topic.what == "held" else N_("{what}: is a figure of {by} there now?")
    return capitalised(_(text, what=_subject(scenario, topic, condition), by=things_text(scenario, condition.by)))


def help_with(state: State, questions: list[Question]) -> list[Note]:
    """Where the named places are, and what holding one takes."""
    scenario = state.scenario
    topics = [question.topic for question in questions if question.topic is not None]
    counts = [part for topic in topics if topic.condition and not topic.place for part in topic.condition.walk()]
    places = [topic.place for topic in topics if topic.place] + [place for part in counts for place in part.places]
    places = [settled(state, place) for place in places]
    texts = [located(scenario, place) for place in places if place.id and ground_text(scenario, place)]
    notes = [Note(capitalised(text), "12.6") for text in dict.fromkeys(texts)]
    if any(topic.what == "held" for topic in topics) or any(part.kind == "held" for part in counts):
        text = N_("To hold it takes a figure in it or within {inches}, and no enemy but civilians as near.")
        notes.append(Note(_(text, inches=inches(HOLDING_REACH)), "12.7"))
    if topics and scenario.book.options.hidden_movement:
        notes.append(Note(_("Hidden markers don't count."), "12.7"))
    return notes


def counter_text(scenario: Scenario, topic: Topic) -> str:
    condition = topic.condition
    assert condition is not None
    if topic.what == "scored":
        goal = next(goal for goal in scenario.sides[topic.number].goals if goal.id == topic.names[0])
        return _("“{goal}”: times scored", goal=goal_name(scenario, goal))
    if condition.kind == "ever":
        return condition_text(scenario, condition).removesuffix(".")
    who, state = counted_text(scenario, condition)
    return capitalised(f"{_subject(scenario, topic, condition) if topic.what == 'visited' else who}: {state}")
