"""The log and the reminders, with what the players must do on the table for each."""

from powderhorn.app.companion.places import entry_text, located
from powderhorn.app.companion.topics import counter_text
from powderhorn.companion.asked_tasks import is_watched
from powderhorn.companion.goal_counters import goal_topics
from powderhorn.companion.steps import Remark
from powderhorn.companion.tally import pauses_to_deploy
from powderhorn.formats.record.tallies import Told
from powderhorn.model import events as ev
from powderhorn.model.scenario import Scenario
from powderhorn.model.secrets import may_know
from powderhorn.model.state import State
from powderhorn.rules.goals.choosing import choice_due
from powderhorn.rules.goals.places import settled
from powderhorn.rules.turn.deck import can_act
from powderhorn.rules.turn.deployment import deploys_by_turns
from powderhorn.rules.winning import defends
from powderhorn.wording.companion import remark_line
from powderhorn.wording.language import N_, _, inches, listed, signed
from powderhorn.wording.lines import Line, Note
from powderhorn.wording.log import tell
from powderhorn.wording.terms import name_of, term

_UNORDERED_MOVES = {
    "stray": N_("On the table: make one move of {inches} straight toward the nearest enemy."),
    "recoil": N_("On the table: make one move of {inches} toward their own edge."),
}


def weather_text(state: State) -> str:
    name, shift = term("weather", state.weather), state.book.weather[state.weather]
    text = N_("Weather: {weather}; spotting {shift}") if shift else N_("Weather: {weather}")
    return _(text, weather=name, shift=signed(shift))


def _instruction(scenario: Scenario, event: ev.Event, tested: set[str]) -> list[Line]:
    """For a move that a trigger, a plot or an event has made. One after a test is the players' daily fare."""
    if not isinstance(event, ev.Moved) or event.how not in _UNORDERED_MOVES:
        return []
    if event.how == "recoil" and event.unit in tested:
        return []
    move = next(spec.profile.move for spec in scenario.units if spec.id == event.unit)
    return [Line(_(_UNORDERED_MOVES[event.how], inches=inches(move)), "11.5", "ruling")]


def _said(scenario: Scenario, remark: Remark) -> Line:
    if remark.what != "recount":
        return remark_line(scenario, remark)
    counter = counter_text(scenario, goal_topics(scenario)[remark.detail])
    return Line(_("By hand. {counter}: {value}.", counter=counter, value=remark.value), "12.7", "quiet")


def lines_of(scenario: Scenario, told: Told, is_over: bool) -> list[Line]:
    """What the players said comes before the events, and what came of it after them. The end shows secret rolls."""
    remarks, events = told
    outcomes = [remark for remark in remarks if remark.what in ("move", "wrecked")]
    lines = [_said(scenario, remark) for remark in remarks if remark not in outcomes]
    tested = {event.unit for event in events if isinstance(event, ev.Tested)}
    for event in events:
        if (is_over or may_know((), event.seen_by())) and not (isinstance(event, ev.Moved) and event.how == "move"):
            lines += tell([event], scenario) + _instruction(scenario, event, tested)
    return lines + [remark_line(scenario, remark) for remark in outcomes]


def _how_to_begin(scenario: Scenario) -> list[Note]:
    first, second = (name_of(scenario, side.id) for side in scenario.sides)
    text = N_("{first} against {second}. This one device serves both. Set out the table before the first card.")
    notes = [Note(_(text, first=first, second=second), "2.6")]
    deploying = {spec.side for spec in scenario.units if not (spec.reserve or spec.at)}
    if len(deploying) < 2 or any(side.secret_setup for side in scenario.sides):
        return notes
    if deploys_by_turns(scenario):
        return [*notes, Note(_("Roll off. From the higher roll on, deploy one unit each by turns."), "2.6")]
    defender = first if defends(scenario.sides[0]) else second
    return [*notes, Note(_("{side}: deploy all your units before the enemy does.", side=defender), "2.6")]


def deployment_notes(state: State) -> list[Note]:
    """Who sets up first, who in secret, and who in a named place."""
    scenario = state.scenario
    notes = _how_to_begin(scenario)
    for side in scenario.sides:
        if side.secret_setup:
            text = N_(
                "{side}: set up in secret. Note your places on paper, and put the figures out once both have deployed."
            )
            notes.append(Note(_(text, side=name_of(scenario, side.id)), "12.11"))
    deployed = [spec for spec in scenario.units if not (spec.marker or spec.reserve or spec.at)]
    for place in dict.fromkeys(spec.deploy for spec in deployed if spec.deploy is not None):
        units = listed([name_of(scenario, spec.id) for spec in deployed if spec.deploy is place])
        where = located(scenario, settled(state, place))
        notes.append(Note(_("{units}: deploy here: {place}.", units=units, place=where), "12.6"))
    return notes


def goal_reminders(whole: State, shown: State) -> list[Note]:
    scenario, notes = shown.scenario, []
    if shown.phase == "over":
        return []
    if shown.phase == "deploy" or (shown.turn == 1 and shown.card is None and bool(shown.deck)):
        if any(goal.secret for goal in whole.scenario.goals):
            notes.append(Note(_("There are secrets in this game. Read your own on the Goals tab."), "12.11"))
        if choice_due(whole) is None and pauses_to_deploy(scenario) == (shown.phase == "deploy"):
            notes += deployment_notes(shown)
    entries = {unit.id: entry_text(shown, unit) for unit in shown.units if unit.status == "arriving"}
    for text in dict.fromkeys(entries.values()):
        units = listed([name_of(scenario, unit) for unit in entries if entries[unit] == text])
        notes.append(Note(_("{units}: ready to enter.", units=units) + f" {text}", "2.6"))
    watched = [name_of(scenario, unit.id) for unit in shown.units if can_act(unit) and is_watched(shown, unit)]
    if watched:
        text = N_("{units}: enter every move, as a trigger depends on it. An unused action counts as a wait.")
        notes.append(Note(_(text, units=listed(watched)), "12.10"))
    return notes
