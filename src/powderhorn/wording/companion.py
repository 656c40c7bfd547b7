"""The companion's words: its counters, what is due, and the lines that it adds to the log."""

from powderhorn.companion.dice import DieWanted
from powderhorn.companion.jobs import EACH_HIS_OWN, OFF_THE_TABLE
from powderhorn.companion.steps import Due, Question, Remark
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building
from powderhorn.model.state import State
from powderhorn.rules.reaction.tests import steadying_reach
from powderhorn.rules.shooting.grenades import fuses_running_out
from powderhorn.rules.winning import is_out, morale_breaks
from powderhorn.wording.goals.scoring import goal_name, verdict_text
from powderhorn.wording.goals.triggers import effects_text, roll_text
from powderhorn.wording.jobs import JOB_WORDS
from powderhorn.wording.language import N_, _, inches, listed
from powderhorn.wording.lines import Line, Note, Throw, notes_of, throws_of
from powderhorn.wording.log import part_name
from powderhorn.wording.terms import name_of, need_text, term, weapon_list

_COUNTERS = {
    "figures": N_("Figures"),
    "actions": N_("Actions left"),
    "reload": N_("Reload markers"),
    "spent": N_("Used: {weapon}"),
    "armed": N_("Of them, with: {weapon}"),
    "grenades": N_("Grenades"),
    "fuses": N_("Fuses burning"),
    "in_line": N_("In a firing line"),
    "fleeing": N_("In flight"),
    "reserve": N_("In reserve"),
    "spiked": N_("Spiked"),
    "wrecked": N_("Wrecked"),
    "limbered": N_("Limbered"),
    "sunk": N_("Sunk"),
    "fire": N_("Fire markers"),
    "damage": N_("Damage bonus"),
    "ruined": N_("In ruins"),
    "load": N_("Carrying: {item}"),
    "taken_off": N_("Taken off the table: {item}"),
    "destroyed": N_("Destroyed"),
}
_OWN_JOBS = {
    "bombard": N_("Bombard"),
    "move": N_("Move or wait"),
    "test": N_("Reaction test"),
    "finish": N_("Call it a day"),
}
_QUESTIONS = {
    "target": N_("Target"),
    "weapon": N_("Weapon"),
    "inches": N_("Range, inches"),
    "cover": N_("Cover"),
    "count": N_("Figures"),
    "cause": N_("Cause"),
    "frontage": N_("Through an opening: figures that fit"),
    "charge.count": N_("Figures in contact"),
    "charge.weapon": N_("Throw first"),
    "move.weapon": N_("Throw first"),
    "move.target": N_("Where"),
    "leave.target": N_("Where"),
    "reload.target": N_("Weapon"),
    "test.count": N_("Figures just lost"),
    "take.target": N_("Object"),
    "take.weapon": N_("Bearers for each"),
    "drive.target": N_("Object"),
    "drive.weapon": N_("Where"),
    "drive.cause": N_("The way off the table"),
    "choose.target": N_("Your choice"),
}
_NONE_OF_THEM = {
    "charge.weapon": N_("no"),
    "move.weapon": N_("no"),
    "move.target": N_("Out of doors"),
    "reload.target": N_("Their own weapons"),
    "drive.weapon": N_("Across the table"),
}
_TICKS = {
    "more": N_("Another job follows in the same action"),
    "spared": N_("The targets with lit grenades are the farthest"),
    "in_line": N_("In a firing line"),
    "across": N_("All are across an obstacle"),
    "slowed": N_("Slowed by the ground"),
    "shaken": N_("point-blank, volley or artillery fire"),
    "officer": N_("An officer is within {inches}"),
    "in_cover": N_("All are in an area of cover"),
    "unseen": N_("The enemy who caused it is out of sight"),
    "laden": N_("The targets who carry a load are the farthest"),
    "waits": N_("They only wait"),
}
OCCASIONS = {
    "losses": N_("losses"),
    "charge": N_("being charged"),
    "melee": N_("a lost round"),
    "morale": N_("Morale card"),
    "fire": N_("a burning building"),
    "alarm": N_("a sudden alarm"),
}
DAMAGE = {
    "none": N_("no effect"),
    "damaged": N_("damaged"),
    "badly_damaged": N_("badly damaged"),
    "destroyed": N_("destroyed"),
}
ROLLS = {
    "hit": N_("to hit {need}"),
    "kill": N_("to kill {need}"),
    "attack": N_("attack {need}"),
    "defence": N_("save {need}"),
    "parting": N_("lost on {need}"),
    "bounce": N_("the ball runs on"),
}
_DUE = {
    "action": (N_("{unit}: carry out the action, or give its other figures a job."), "2.5"),
    "test": (N_("{unit}: reaction test ({cause})."), "11.1"),
    "round": (N_("Melee, round {number}: {unit} and {target}."), "8.3"),
    "blast": (N_("{unit}: a grenade bursts. Who is caught?"), "6.9"),
    "ball": (N_("{target}: hit by a ball that runs on {inches}. Whom does it touch?"), "10.4"),
    "wreck": (N_("{unit}: a collapse. Who was inside?"), "7.10"),
    "sunk": (N_("{unit}: sunk, with all aboard. Who was in it?"), "5.6"),
    "spread": (N_("{unit}: the fire spreads."), "9.5"),
    "reserve": (N_("{unit}: roll to arrive from reserve."), "2.6"),
    "choose": (N_("{unit}: choose a place for “{target}”."), "12.6"),
    "deploy": (N_("Deploy the forces, and then go on."), "2.6"),
    "count": (N_("Look at the table, for this: {purpose}."), "12.7"),
    "private": (N_("Pass the phone to this side: {unit}."), "12.11"),
    "wound": (N_("{unit}: roll for the loss of a figure."), "12.10"),
    "trigger": ("{roll}", "12.10"),
    "event": (N_("An event card: roll two dice."), "13.3"),
    "end": (N_("{unit}: a goal that ends the game is met. End it, or skip this to play on."), "12.3"),
    "centre": (N_("{unit}: how many figures are within {centre} of the table's centre?"), "12.4"),
}
_SETTLED = N_("Nothing can change the result now. End the game, or skip this to play on.")
_DICE = {"event": N_("the event's dice, first the tens and then the units")}


def job_name(kind: str) -> str:
    return _(_OWN_JOBS.get(kind) or JOB_WORDS[kind].name)


def question_label(scenario: Scenario, kind: str, question: Question) -> str:
    """`kind` is the step's."""
    if question.key.startswith("officer."):
        officer = next(spec for spec in scenario.units if spec.id == question.key.partition(".")[2])
        reach = inches(steadying_reach(scenario.book, officer))
        return _("{officer} is within {inches}", officer=name_of(scenario, officer.id), inches=reach)
    if question.kind == "fact":
        return _(_TICKS[question.key], inches=inches(scenario.book.reaction.officer_reach))
    if question.kind == "caught":
        return name_of(scenario, question.key)
    return _(_QUESTIONS.get(f"{kind}.{question.key}") or _QUESTIONS[question.key])


def option_label(scenario: Scenario, kind: str, key: str, option: str) -> str:
    gun, _dot, shot = option.partition(".")
    if not option:
        return _(_NONE_OF_THEM[f"{kind}.{key}"])
    if key == "cause":
        return _(OCCASIONS[option])
    if key == "cover":
        return term("cover", option)
    if key == "weapon" and kind in ("take", "drive"):
        return _("Off the table") if option == OFF_THE_TABLE else option
    if key == "target" or kind == "move":
        return subject_name(scenario, option)
    if shot and not any(spec.id == gun and spec.kind.artillery for spec in scenario.guns):
        return name_of(scenario, gun)
    if option == EACH_HIS_OWN:
        return _("each his own")
    weapon = _("round shot") if shot == "shot" else term("weapon", shot or option)
    return f"{name_of(scenario, gun)}: {weapon}" if shot else weapon


def counter_label(scenario: Scenario, key: str) -> str:
    kind, _dot, name = key.partition(".")
    return _(_COUNTERS[kind], weapon=weapon_list(name.split("+") if name else []), item=name_of(scenario, name))


def subject_name(scenario: Scenario, key: str) -> str:
    """Also of `building.section`."""
    name, _dot, number = key.partition(".")
    divided = number and len(scenario.building(name).sections) > 1
    return part_name(scenario, name, int(number) if divided else 0)


def fire_limits(building: Building) -> str:
    return _("Alight at {lights}; falls at {falls}", lights=building.lights_at, falls=building.falls_at)


def _purpose(scenario: Scenario, key: str) -> str:
    """The goal or the trigger that a count is part of."""
    for goal in scenario.goals:
        if any(part.key == key for part in goal.condition.walk()):
            return f"{name_of(scenario, scenario.sides[goal.side].id)} — {goal_name(scenario, goal)}"
    for trigger in scenario.watchlist.triggers:
        if trigger.condition is not None and any(part.key == key for part in trigger.condition.walk()):
            return effects_text(scenario, trigger)
    return ""


def due_note(scenario: Scenario, due: Due) -> Note:
    (text, rule), winning = _DUE[due.kind], scenario.book.winning
    if due.kind == "end" and not due.subject:
        return Note(_(_SETTLED), rule)
    if due.kind == "count":
        return Note(_(text, purpose=_purpose(scenario, due.target)), rule)
    names = {
        "roll": roll_text(scenario, due.subject, False),
        "unit": name_of(scenario, due.subject),
        "target": listed([name_of(scenario, key) for key in due.target.split()]),
    }
    lengths = {
        "inches": inches(due.number),
        "centre": inches(winning.centre_reach),
    }
    cause = _(OCCASIONS[due.cause]) if due.kind == "test" else ""
    return Note(_(text, cause=cause, number=due.number, **names, **lengths), rule)


def remark_line(scenario: Scenario, remark: Remark) -> Line:
    name = subject_name(scenario, remark.subject)
    match remark.what:
        case "correct" | "switch":
            value = remark.value if remark.what == "correct" else _("yes") if remark.value else _("no")
            text = _(
                "{name}, by hand. {counter}: {value}.",
                name=name,
                counter=counter_label(scenario, remark.detail),
                value=value,
            )
        case "shelter":
            where = name_of(scenario, remark.detail) or _("Out of doors")
            text = _("{name}, by hand. {counter}: {value}.", name=name, counter=_("Where"), value=where)
        case "skip":
            named = remark.subject and not any(remark.subject == trigger.key for trigger in scenario.triggers)
            text = _("{name}: what was due is skipped.", name=name) if named else _("What was due is skipped.")
        case "private":
            text = _("{name}: the phone was passed, and came back.", name=name)
        case "move":
            text = _("{name}: moved or waited.", name=name)
        case "wrecked":
            return Line(_("{subject}: destroyed.", subject=name), "7.10", "loss")
        case "ball":  # this and the next were stored by release 1.0.0
            throws = throws_of(ROLLS["kill"], remark.rolls)
            return Line(_("{name}: the ball strikes.", name=name), "10.4", throws=throws)
        case "over":
            return Line(_("The last turn is over. Check the objectives."), "12.3", "verdict")
        case _:
            raise NotImplementedError(f"the log has no words for the remark {remark.what}")
    return Line(text, "2.5", "quiet")


def reminders(state: State) -> list[Note]:
    """What is coming, and needs no die yet."""
    scenario = state.scenario
    if state.verdict is not None:
        return [Note(verdict_text(scenario, state.verdict), "12.4")]
    notes = []
    for unit in state.units:
        if count := fuses_running_out(state, unit):
            text = _(
                "{unit}: throw the grenades now, or they burst ({count}).", unit=name_of(scenario, unit.id), count=count
            )
            notes.append(Note(text, "6.9"))
    for building in filter(state.burning, state.table.buildings):
        text = _("{building}: alight. Units inside test when activated.", building=name_of(scenario, building.id))
        notes.append(Note(text, "9.4"))
    for side in scenario.sides:
        name = name_of(scenario, side.id)
        if is_out(state, side.index):
            text = N_(
                "{side}: out of the fight. The game ends with this turn, unless the enemy has more to gain. If he has,"
                " he may play on or call it a day."
            )
            notes.append(Note(_(text, side=name), "12.3"))
        elif morale_breaks(state, side.index) and not state.standings[side.index].morale:
            notes.append(Note(_("{side}: the Morale card joins the deck when this turn ends.", side=name), "2.3"))
    return notes


def wanted_line(scenario: Scenario, wanted: DieWanted) -> Line:
    """Which die to type next, with those of the same handful that are typed already."""
    name, done = name_of(scenario, wanted.subject), wanted.done
    if not wanted.needs:
        die = _((ROLLS | _DICE).get(wanted.purpose, N_("die")))
        return Line(f"{name}: {die}" if name else die[:1].upper() + die[1:], "1.2")
    need = wanted.needs[len(done)]
    text = N_("Roll {number} of {count}: one more die") if wanted.again else N_("Roll {number} of {count}")
    throw = Throw(_(text, number=len(done) + 1, count=len(wanted.needs)), [(r.dice, r.success) for r in done])
    asked = _(ROLLS[wanted.purpose], need=need_text(need))
    return Line(f"{name}: {asked}", "1.2", throws=[throw], notes=notes_of(need.modifiers))
