"""Goals, their progress, and the verdict, in words."""

from collections.abc import Callable
from dataclasses import dataclass

from powderhorn.model.goals.conditions import NO_LIMIT, Condition, Goal
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State, Verdict
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts
from powderhorn.wording.goals.conditions import condition_text, counted_text, goal_label
from powderhorn.wording.goals.objectives import OBJECTIVE_WORDS, task_text
from powderhorn.wording.goals.plots import PLOT_WORDS, plot_text
from powderhorn.wording.language import N_, _, in_language, ngettext, numeral, signed
from powderhorn.wording.terms import name_of

_VERDICTS = {
    "decisive": N_("Victory for {side}: the objective is achieved."),
    "beaten": N_("Victory for {side}: the other side has no troops left."),
    "objective": N_("Victory for {side}: the objective is held to the end."),
    "centre": N_("Victory for {side}: more figures hold the middle of the field."),
    "resigned": N_("Victory for {side}: the other side has resigned."),
    "plot": N_("Victory for {side}: only its side plot has succeeded."),
    "points": N_("Victory for {side}, on points: {points}."),
    "draw": N_("A draw: nothing tells the sides apart."),
}
_GRADES = {"minor victory": N_("minor victory"), "major victory": N_("major victory")}  # as most clubs write them


@dataclass(frozen=True)
class Progress:
    """Of one part of a goal. `needed` is 0 if the count is to be kept down."""

    text: str
    done: int
    needed: int
    met: bool


def points_of_sides(scenario: Scenario, verdict: Verdict) -> dict[str, int]:
    return {side.id: sum(score.points for score in verdict.scores if score.side == side.id) for side in scenario.sides}


def result_name(scenario: Scenario, margin: int) -> str:
    """Empty if the scenario names none for this margin."""
    text = in_language(scenario.texts.get(f"result:{margin}", {}))
    return _(_GRADES[text]) if text in _GRADES else text


def grade_text(scenario: Scenario, verdict: Verdict) -> str:
    return result_name(scenario, verdict.grade)


def verdict_text(scenario: Scenario, verdict: Verdict) -> str:
    points = " : ".join(map(numeral, sorted(points_of_sides(scenario, verdict).values(), reverse=True)))
    if verdict.winner is None and verdict.reason == "plot":
        return _("A draw: a side plot has saved the side that lost the battle.")
    if verdict.winner is None and scenario.by_points:
        return _("A draw, on points: {points}.", points=points)
    text = _(_VERDICTS[verdict.reason], side=name_of(scenario, verdict.winner or ""), points=points)
    grade = grade_text(scenario, verdict)
    return _("{verdict} The result: {grade}.", verdict=text, grade=grade) if grade else text


def goal_name(scenario: Scenario, goal: Goal) -> str:
    if goal.plot:
        return _(
            "{officer}: {plot}",
            officer=name_of(scenario, scenario.units[goal.officer].id),
            plot=_(PLOT_WORDS[goal.plot].name),
        )
    if f"{scenario.sides[goal.side].id}.{goal.id}.name" not in scenario.texts:
        if goal.id == goal.condition.objective:
            return _(OBJECTIVE_WORDS[goal.id].name)
        if goal.id == "objective":
            return _("Objective")
    return goal_label(scenario, goal.side, goal.id)


def _task(scenario: Scenario, condition: Condition) -> str:
    if condition.objective:
        return task_text(scenario, condition)
    if not any(part.objective for part in condition.walk()):
        return condition_text(scenario, condition)
    joint = _("Or else:") if condition.kind == "any" else _("And also:")
    return f" {joint} ".join(_task(scenario, part) for part in condition.parts)


def goal_text(scenario: Scenario, goal: Goal) -> str:
    """What must be done."""
    if goal.plot:
        return plot_text(scenario, next(plot for plot in scenario.plots if plot.officer == goal.officer))
    if goal.each:
        who, state = counted_text(scenario, goal.condition)
        return _("{who}: each one {state}.", who=who[:1].upper() + who[1:], state=state)
    return _task(scenario, goal.condition)


def worth_text(scenario: Scenario, goal: Goal) -> str:
    """Its points, and when it is judged. With only objectives, nothing has points."""
    if not scenario.by_points:
        return _("It grades the result.") if goal.plot else ""
    points = ngettext("{points} point", "{points} points", abs(goal.points), points=signed(goal.points))
    points = _("{points} for each", points=points) if goal.each else points
    if goal.every_turn:
        text = _("{points}, at the end of every turn.", points=points)
    else:
        text = f"{points}." if goal.ends_game else _("{points}, at the end of the game.", points=points)
    return text + " " + _("It ends the game if it is met when a turn ends.") if goal.ends_game else text


def judged_text(scenario: Scenario, goal: Goal, met: bool) -> str:
    """12.3: so that nobody takes a full count for a win. A goal with points says when in its `worth_text`."""
    if goal.ends_game or goal.every_turn:
        if met:
            return _("It counts only if it still holds when this turn ends.")
        return "" if scenario.by_points else _("It is judged at the end of each turn.")
    return "" if scenario.by_points else _("It is judged when the battle ends.")


def aims_text(state: State, side: int) -> str:
    """All of a side's goals that are no secret, in one paragraph."""
    scenario = state.scenario
    goals = [goal for goal in scenario.sides[side].goals if not goal.secret]
    return " ".join(filter(None, [text(scenario, goal) for goal in goals for text in (goal_text, worth_text)]))


def progress_of(state: State, goal: Goal) -> list[Progress]:
    """Of each count in it, as the table stands."""
    return known_progress(Judge(MapFacts(state), True), goal, lambda _part: True)


def known_progress(judge: Judge, goal: Goal, is_known: Callable[[Condition], bool]) -> list[Progress]:
    return [_progress(judge, goal, part, words) for part, words in _shown_parts(goal.condition, "") if is_known(part)]


def _shown_parts(condition: Condition, words: str) -> list[tuple[Condition, str]]:
    """Each with a ready-made goal's own words for it, if it has any."""
    words = OBJECTIVE_WORDS[condition.objective].progress if condition.objective else words
    if condition.kind in ("all", "any", "at_end"):
        return [each for part in condition.parts for each in _shown_parts(part, words)]
    first = [each for part in condition.parts for each in _shown_parts(part, "")] if condition.is_count else []
    return [*first, (condition, words)]


def _progress(judge: Judge, goal: Goal, condition: Condition, words: str) -> Progress:
    scenario, met = judge.state.scenario, judge.holds(condition)
    count = condition.parts[0] if condition.kind == "not" and condition.parts[0].is_count else condition
    if not count.is_count or (count.total == 1 and not count.of.buildings and not goal.each) or count.kind == "tally":
        said = _("Met so far") if met else _("Not met at present")
        alone = condition is goal.condition or goal.condition.objective or (goal.plot and condition.asks("tally"))
        return Progress(said if alone else f"{condition_text(scenario, condition)} {said}.", int(met), 1, met)
    done, (who, what) = judge.count(count), counted_text(scenario, count)
    needed = (count.least or count.total) if count is condition and (count.least or count.most == NO_LIMIT) else 0
    if words:
        text = _(words, done=done, needed=needed)
    elif needed and (done > needed or count.kind == "alive") and not goal.each:
        text = _("{who}, {state}: {done}; needed: {needed}", who=who, state=what, done=done, needed=needed)
    elif needed:
        text = _("{who}, {state}: {done} of {needed}", who=who, state=what, done=done, needed=needed)
    else:
        most = count.most if count is condition else count.least - 1
        text = _("{who}, {state}: {done}; allowed: {most}", who=who, state=what, done=done, most=most)
    fires = _fires(judge.state, count) if count.kind in ("destroyed", "alight") else []
    return Progress(
        " · ".join([text[:1].upper() + text[1:], *fires]), done, needed, met and (done > 0 or not goal.each)
    )


def _fires(state: State, count: Condition) -> list[str]:
    texts = []
    for building in [state.table.buildings[i] for i in count.of.buildings]:
        name, fire = name_of(state.scenario, building.id), state.fire[building.index]
        if state.burning(building):
            falls = building.falls_at
            texts.append(_("{building} is alight: {fire} of {falls} to fall", building=name, fire=fire, falls=falls))
        elif fire and not state.layout.destroyed(building):
            texts.append(
                _("{building}: {fire} of {lights} to light", building=name, fire=fire, lights=building.lights_at)
            )
    return texts


def outcome_text(scenario: Scenario, verdict: Verdict, goal: Goal) -> str:
    """How it fared."""
    side = scenario.sides[goal.side].id
    score = next((score for score in verdict.scores if (score.side, score.goal) == (side, goal.id)), None)
    if score is None:  # release 1.0.0 stored no scores
        return ""
    if not score.times:
        return _("Not met")
    return _("Met: {points}", points=signed(score.points)) if scenario.by_points else _("Met")
