"""Goals, scores and triggers, for the screen that both players see and for each side's own.

Both are made from a concealed state, so that neither can tell what its readers may not know.
"""

from powderhorn.app.companion.models import TallyAims, TallyCounter, TallyGoal, TallyJob, TallySecrets
from powderhorn.app.companion.places import choice_text, place_thing
from powderhorn.app.companion.stored import StoredTally
from powderhorn.app.companion.topics import counter_text
from powderhorn.app.display.scene import colours_of
from powderhorn.companion.counters import Counter
from powderhorn.companion.goal_counters import GOALS, corrector, goal_counter, goal_topics
from powderhorn.companion.jobs import offers
from powderhorn.companion.survey import RecalledFacts, turn_counted
from powderhorn.companion.tally import Run, present
from powderhorn.model.goals.conditions import Goal, Trigger
from powderhorn.model.goals.notes import PUBLIC
from powderhorn.model.scenario import Side
from powderhorn.model.secrets import may_know
from powderhorn.model.state import State
from powderhorn.rules.goals.judging import Judge, goals_asked_about
from powderhorn.rules.goals.watching import may_fire
from powderhorn.wording.companion import job_name
from powderhorn.wording.goals.scoring import (
    goal_name,
    goal_text,
    known_progress,
    outcome_text,
    points_of_sides,
    worth_text,
)
from powderhorn.wording.goals.triggers import trigger_text
from powderhorn.wording.language import _, signed
from powderhorn.wording.log import tell
from powderhorn.wording.terms import name_of, text_of


def _progress(facts: RecalledFacts, goal: Goal) -> list[str]:
    state = facts.state
    if goal.condition.asks("plot_met"):
        return [_("This is known only when the game ends.")]
    lines = [each.text for each in known_progress(Judge(facts, True), goal, facts.knows)]
    if not facts.knows(goal.condition):
        lines.append(_("The table has not been looked at for this yet."))
    elif turn := max([turn_counted(state, part) for part in facts.counts_now(goal.condition)], default=0):
        lines.append(_("As the table stood in turn {turn}.", turn=turn))
    if goal.every_turn:
        lines.append(_("Scored so far: {points}.", points=signed(state.noted(goal.key) * goal.points)))
    return list(dict.fromkeys(lines))


def _goal(facts: RecalledFacts, goal: Goal) -> TallyGoal:
    scenario, verdict = facts.state.scenario, facts.state.verdict
    return {
        "name": goal_name(scenario, goal),
        "text": f"{goal_text(scenario, goal)} {worth_text(scenario, goal)}".strip(),
        "progress": [] if verdict else _progress(facts, goal),
        "outcome": outcome_text(scenario, verdict, goal) if verdict else "",
    }


def _score(facts: RecalledFacts, side: Side) -> str:
    state, judge = facts.state, Judge(facts, True)
    if not state.scenario.by_points:
        return ""
    if state.verdict is not None:
        return _("Points: {points}", points=points_of_sides(state.scenario, state.verdict)[side.id])
    known = [g for g in side.goals if g.every_turn or (facts.knows(g.condition) and not g.condition.asks("plot_met"))]
    points = state.standings[side.index].points + sum(judge.times(goal) * goal.points for goal in known)
    return _("Points so far: {points}", points=points)


def _notes(state: State, side: Side) -> list[str]:
    scenario, given = state.scenario, state.standings[side.index].points
    notes = [_("From triggers: {points}.", points=signed(given))] * bool(given)
    if scenario.book.options.side_plots and not any(
        scenario.units[p.officer].side == side.index for p in scenario.plots
    ):
        notes.append(_("This side has no officer, and so no side plot."))
    return notes


def _has_secrets(state: State, side: Side) -> bool:
    chooses = any(place.secret and place.chooser == side.index for place in state.scenario.places)
    return chooses or any(goal.secret for goal in side.goals) or f"{side.id}.briefing" in state.scenario.texts


def aims_of(whole: State, shown: State) -> list[TallyAims]:
    scenario, facts = shown.scenario, RecalledFacts(shown)
    return [
        {
            "id": side.id,
            "name": name_of(scenario, side.id),
            "colour": colours_of(scenario)[side.index],
            "score": _score(facts, side),
            "goals": [_goal(facts, goal) for goal in side.goals],
            "notes": _notes(shown, side),
            "hasSecrets": whole.phase != "over" and _has_secrets(whole, whole.scenario.sides[side.index]),
        }
        for side in scenario.sides
    ]


def _names_a_secret(facts: RecalledFacts, trigger: Trigger) -> bool:
    parts = [part for part in (trigger.condition.walk() if trigger.condition else []) if part.kind == "done"]
    return any(goal.secret for part in parts for goal in goals_asked_about(facts, part))


def triggers_to_come(state: State) -> list[str]:
    facts, scenario = RecalledFacts(state), state.scenario
    waiting = [trigger for trigger in scenario.triggers if state.phase != "over" and may_fire(state, trigger)]
    return [trigger_text(scenario, trigger) for trigger in waiting if not _names_a_secret(facts, trigger)]


def counter_row(subject: str, key: str, label: str, counter: Counter) -> TallyCounter:
    value, most = counter.value, counter.most
    return {"subject": subject, "key": key, "label": label, "value": value, "most": most, "switch": counter.switch}


def goal_counters(state: State, reader: int = PUBLIC) -> list[TallyCounter]:
    rows: list[TallyCounter] = []
    for key, topic in goal_topics(state.scenario).items():
        if corrector(key, topic) == reader and state.phase != "over":
            counter, label = goal_counter(state, key, topic), counter_text(state.scenario, topic)
            rows.append(counter_row(GOALS, key, label, counter))
    return rows


def _secret_jobs(run: Run, side: Side) -> dict[str, list[TallyJob]]:
    """Those that the shared screen does not offer, or not in full."""
    jobs: dict[str, list[TallyJob]] = {}
    for unit in run.state.troops(side.index) if run.due is None and run.state.phase == "play" else []:
        own, shared = offers(run.facts, unit, True), offers(run.facts, unit)
        kinds = [kind for kind in own if kind == "leave" or own[kind] != shared.get(kind)]
        name = name_of(run.state.scenario, unit.id)
        jobs[unit.id] = [{"kind": kind, "label": f"{name} — {job_name(kind)}"} for kind in kinds]
    return jobs


def secrets_of(stored: StoredTally, name: str) -> TallySecrets:
    run = present(stored.tally())
    own = run.sheet.known_to(stored.scenario.side(name).id)
    scenario, side, facts = own.scenario, own.scenario.side(name), RecalledFacts(own)
    events = [event for _remarks, told in reversed(stored.history()) for event in told]
    rolls = [event for event in events if may_know((name,), event.seen_by()) and not may_know((), event.seen_by())]
    choices = [place for place in scenario.places if place.secret and place.chooser == side.index]
    return {
        "side": name,
        "title": _("For this side alone: {side}", side=name_of(scenario, name)),
        "notes": [
            *filter(None, [text_of(scenario, f"{name}.briefing")]),
            *[choice_text(own, each) for each in choices],
        ],
        "goals": [_goal(facts, goal) for goal in side.goals if goal.secret],
        "places": [place_thing(own, place) for place in scenario.places if place.id in scenario.secret_names],
        "counters": goal_counters(run.state, side.index),
        "jobs": _secret_jobs(run, side),
        "rolls": tell(rolls, scenario),
    }
