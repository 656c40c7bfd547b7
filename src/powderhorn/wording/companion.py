"""The companion's words: its counters, what is due, and the lines that it adds to the log."""

from powderhorn.companion.cup import DieWanted
from powderhorn.companion.tally import Remark, Step, Tally
from powderhorn.companion.turns import fuses_running_out
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building
from powderhorn.rules.winning import beaten, morale_breaks
from powderhorn.wording.language import N_, _, inches
from powderhorn.wording.lines import Line, Note, Throw, notes_of, throws_of
from powderhorn.wording.log import part_name
from powderhorn.wording.terms import name_of, need_text, term

_COUNTERS = {
    "figures": N_("Figures"),
    "actions": N_("Actions left"),
    "reload": N_("Reload markers"),
    "spent": N_("Used: {weapon}"),
    "grenades": N_("Grenades"),
    "fuses": N_("Fuses burning"),
    "in_line": N_("In a firing line"),
    "fleeing": N_("In flight"),
    "reserve": N_("In reserve"),
    "spiked": N_("Spiked"),
    "fire": N_("Fire markers"),
    "damage": N_("Damage bonus"),
    "ruined": N_("In ruins"),
}
JOB_NAMES = {
    "shoot": N_("Shoot or throw"),
    "bombard": N_("Bombard"),
    "reload": N_("Reload"),
    "charge": N_("Charge"),
    "prime": N_("Prime grenades"),
    "discard": N_("Discard grenades"),
    "torch": N_("Set fire"),
    "move": N_("Move or wait"),
    "test": N_("Reaction test"),
}
OCCASIONS = {
    "losses": N_("losses"),
    "charge": N_("being charged"),
    "melee": N_("a lost round"),
    "morale": N_("Morale card"),
    "fire": N_("a burning building"),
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
    "test": (N_("{unit}: reaction test ({cause})."), "11.1"),
    "round": (N_("Melee, round {number}: {unit} and {target}."), "8.3"),
    "blast": (N_("{unit}: a grenade bursts. Who is caught?"), "6.9"),
    "ball": (N_("{target}: hit by a ball that runs on {inches}. Whom does it touch?"), "10.4"),
    "wreck": (N_("{target}: a collapse. Who was inside?"), "7.10"),
    "spread": (N_("{target}: the fire spreads."), "9.5"),
    "reserve": (N_("{unit}: roll to arrive from reserve."), "2.6"),
}


def counter_label(key: str) -> str:
    kind, _dot, weapon = key.partition(".")
    return _(_COUNTERS[kind], weapon=term("weapon", weapon))


def subject_name(scenario: Scenario, key: str) -> str:
    """Also of `building.section`."""
    name, _dot, number = key.partition(".")
    divided = number and len(scenario.building(name).sections) > 1
    return part_name(scenario, name, int(number) if divided else 0)


def fire_limits(building: Building) -> str:
    return _("Alight at {lights}; falls at {falls}", lights=building.lights_at, falls=building.falls_at)


def due_note(scenario: Scenario, due: Step) -> Note:
    text, rule = _DUE[due.kind]
    names = {"unit": name_of(scenario, due.unit), "target": name_of(scenario, due.target)}
    cause = _(OCCASIONS[due.cause]) if due.kind == "test" else ""
    return Note(_(text, cause=cause, number=due.number, inches=inches(due.number), **names), rule)


def remark_line(scenario: Scenario, remark: Remark) -> Line:
    name = subject_name(scenario, remark.subject)
    match remark.what:
        case "correct" | "switch":
            value = remark.value if remark.what == "correct" else _("yes") if remark.value else _("no")
            text = _(
                "{name}, by hand. {counter}: {value}.", name=name, counter=counter_label(remark.detail), value=value
            )
        case "shelter":
            where = name_of(scenario, remark.detail) or _("Out of doors")
            text = _("{name}, by hand. {counter}: {value}.", name=name, counter=_("Where"), value=where)
        case "skip":
            text = _("{name}: what was due is skipped.", name=name)
        case "move":
            text = _("{name}: moved or waited.", name=name)
        case "ball":
            throws = throws_of(ROLLS["kill"], remark.rolls)
            return Line(_("{name}: the ball strikes.", name=name), "10.4", throws=throws)
        case _:
            return Line(_("The last turn is over. Check the objectives."), "12.3", "verdict")
    return Line(text, "2.5", "quiet")


def reminders(tally: Tally) -> list[Note]:
    """What is coming, and needs no die yet."""
    state, scenario = tally.state, tally.state.scenario
    notes = []
    for unit in tally.units:
        if unit.id == tally.notes.unfinished and unit.figures:
            text = _(
                "{unit}: do the next job of this action. Tests for losses wait until it ends.",
                unit=name_of(scenario, unit.id),
            )
            notes.append(Note(text, "2.5"))
        if count := fuses_running_out(tally, unit):
            text = _(
                "{unit}: throw the grenades now, or they burst ({count}).", unit=name_of(scenario, unit.id), count=count
            )
            notes.append(Note(text, "6.9"))
    for building in filter(state.burning, state.table.buildings):
        text = _("{building}: alight. Units inside test when activated.", building=name_of(scenario, building.id))
        notes.append(Note(text, "9.4"))
    for side in scenario.sides:
        name = name_of(scenario, side.id)
        if beaten(state, side.index):
            notes.append(Note(_("{side}: beaten. The game ends with this turn.", side=name), "12.3"))
        elif morale_breaks(state, side.index) and not state.standings[side.index].morale:
            notes.append(Note(_("{side}: the Morale card joins the deck when this turn ends.", side=name), "2.3"))
    if not state.deck and state.phase != "over":
        notes.append(Note(_("No cards are left. Check the objectives before you end the turn."), "12.2"))
    return notes


def wanted_line(scenario: Scenario, wanted: DieWanted) -> Line:
    """Which die to type next, with those of the same handful that are typed already."""
    name, done = name_of(scenario, wanted.subject), wanted.done
    if not wanted.needs:
        return Line(f"{name}: {_(ROLLS.get(wanted.purpose, N_('die')))}", "1.2")
    need = wanted.needs[len(done)]
    text = N_("Roll {number} of {count}: one more die") if wanted.again else N_("Roll {number} of {count}")
    throw = Throw(_(text, number=len(done) + 1, count=len(wanted.needs)), [(r.dice, r.success) for r in done])
    asked = _(ROLLS[wanted.purpose], need=need_text(need))
    return Line(f"{name}: {asked}", "1.2", throws=[throw], notes=notes_of(need.modifiers))
