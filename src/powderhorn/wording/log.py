"""Events as the lines of a log, with their dice."""

from collections.abc import Iterable
from functools import singledispatch

from powderhorn.geometry.paths import path_length
from powderhorn.geometry.plane import Point
from powderhorn.model import events as ev
from powderhorn.model.dice import Modifier, successes, total
from powderhorn.model.rulebook import BuildingRules
from powderhorn.model.scenario import Scenario
from powderhorn.wording.goals.conditions import thing_name
from powderhorn.wording.goals.event_cards import EVENT_WORDS
from powderhorn.wording.goals.scoring import goal_name, outcome_text, verdict_text
from powderhorn.wording.goals.triggers import roll_text
from powderhorn.wording.jobs import WORK_DONE
from powderhorn.wording.language import N_, _, inches, listed, ngettext, signed
from powderhorn.wording.lines import Line, Note, Throw, notes_of, penalty_notes, throws_of
from powderhorn.wording.terms import name_of, term, text_of
from powderhorn.wording.traits import TALENT_WORDS

_MOVES = {
    "move": N_("{unit}: moved up to {inches}."),
    "line": N_("{unit}: in a firing line, after a move of up to {inches}."),
    "enter": N_("{unit}: entered the table."),
    "board": N_("{unit}: went aboard."),
    "recoil": N_("{unit}: recoiled."),
    "flight": N_("{unit}: fled, and can do no more this turn."),
    "stray": N_("{unit}: made for the enemy, with no order."),
    "fall_back": N_("{unit}: fell back from an undecided melee."),
}
_BLASTS = {
    "thrown": N_("{unit}: a grenade bursts on its target."),
    "fuse": N_("{unit}: a grenade, held too long, bursts on its bearer."),
    "fallen": N_("{unit}: a grenade bursts where its bearer fell."),
    "shaken": N_("{unit}: a grenade bursts as its bearer gives way."),
}
_DAMAGE = {
    "none": N_("{unit}: bombarded {target}, to no effect."),
    "damaged": N_("{unit}: bombarded {target}, and damaged it."),
    "badly_damaged": N_("{unit}: bombarded {target}, and damaged it badly."),
    "destroyed": N_("{unit}: bombarded {target}, and brought it down."),
}
_WALLS = {"reinforced": N_("reinforced building"), "stone": N_("stone building")}
_LOSSES = {
    "shot": N_("shot"),
    "blast": N_("caught in the blast"),
    "melee": N_("in the melee"),
    "parting": N_("while breaking off"),
    "rout": N_("routed"),
    "fled": N_("fled off the table"),
    "wreck": N_("in the wreck"),
    "mishap": N_("by mishap"),
    "removed": N_("out of the battle"),
    "ruling": N_("by the umpire's ruling"),
}
_RULINGS = {
    "moved": N_("The umpire moved figures of {unit}: {figures}."),
    "removed": N_("The umpire removed figures of {unit}: {figures}."),
    "revealed": N_("The umpire turned over: {unit}."),
    "rewound": N_("The game was rewound to here. The dice from here on are new."),
    "bot_replaced": N_("{unit}: the computer failed at the chosen strength, so it gave this order at normal strength."),
    "bot_failed": N_("{unit}: the computer failed to choose an order, so the unit waits."),
}
_TESTS = {
    "losses": N_("{unit}: reaction test for losses: {result}."),
    "charge": N_("{unit}: reaction test on being charged: {result}."),
    "melee": N_("{unit}: reaction test for losing the round: {result}."),
    "morale": N_("{unit}: reaction test on the Morale card: {result}."),
    "alarm": N_("{unit}: reaction test at a sudden alarm: {result}."),
    "fire": N_("{unit}: reaction test in a burning building: {result}."),
}


_EFFECTS = {
    "arrive": N_("{unit}: ready to enter from reserve."),
    "unload": N_("{unit}: must reload."),
    "reload": N_("{unit}: loaded again."),
    "delay": N_("{unit}: a card of their troop type leaves the deck for this turn."),
    "hurry": N_("{unit}: a card of their troop type joins the deck for this turn."),
    "kindle": N_("{unit}: the fire gains. Fire markers: {number}."),
}


def loss_cause(cause: str) -> str:
    return _(_LOSSES[cause])


def walls_of(scenario: Scenario, target: str) -> tuple[str, BuildingRules]:
    """7.8: what a building or a boat is made of, in words, and the rules by which it is bombarded."""
    material = next((boat.kind.material for boat in scenario.boats if boat.id == target), None)
    rules = scenario.building(target).rules if material is None else scenario.book.buildings[material]
    material = material or scenario.building(target).material
    return _(_WALLS[material]) if material in _WALLS else term("material", material), rules


def farthest_of(steps: Iterable[ev.Step]) -> float:
    return round(max([path_length(list(step.path)) for step in steps], default=0.0), 1)


def _only_climbs(scenario: Scenario, steps: tuple[ev.Step, ...]) -> bool:
    """A move of no inches, in a building with floors."""
    building = scenario.table.building_at(steps[0].path[-1]) if steps else None
    return building is not None and building.levels > 1 and not farthest_of(steps)


def _one_die(label: str, die: int, modifiers: tuple[Modifier, ...] = (), **names: str) -> list[Throw]:
    return [Throw(label, [((die,), None)], notes_of(modifiers, **names))]


def tell(events: Iterable[ev.Event], scenario: Scenario) -> list[Line]:
    """The log of these events. Some, such as the start of an action, need no line."""
    sides = {spec.id: scenario.sides[spec.side].id for spec in scenario.units}
    lines: list[Line] = []
    for event in events:
        line = line_of(event, scenario)
        if line is not None:
            line.side = getattr(event, "side", None) or sides.get(getattr(event, "unit", None) or "")
            lines.append(line)
    return lines


def part_name(scenario: Scenario, subject: str, section: int) -> str:
    name = name_of(scenario, subject)
    return _("{building}, section {number}", building=name, number=section) if section else name


def _whereabouts(scenario: Scenario, at: Point, level: int) -> str:
    building = scenario.table.building_at(at)
    if building is None:
        west, north = (inches(round(along, 1)) for along in at)
        return _("They now stand {west} from the west edge and {north} from the north.", west=west, north=north)
    text = (
        N_("They are now inside: {building}, upper floor {level}.") if level else N_("They are now inside: {building}.")
    )
    return _(text, building=name_of(scenario, building.id), level=level)


@singledispatch
def line_of(event: ev.Event, scenario: Scenario) -> Line | None:
    """Each kind of event registers its own, below. None if it needs no line."""
    raise NotImplementedError(f"the log has no words for the event {type(event).__name__}")


@line_of.register
def _roll_off(event: ev.RolledOff, scenario: Scenario) -> Line:
    text = _("The roll-off: {side} to place first.", side=name_of(scenario, event.side))
    return Line(text, event.rule, throws=[Throw(_("dice"), [((die,), None) for die in event.dice])])


@line_of.register
def _ruling(event: ev.Ruled, scenario: Scenario) -> Line:
    numbers = listed([_("no. {number}", number=number) for number in event.figures])
    text = _(_RULINGS[event.what], unit=name_of(scenario, event.unit), figures=numbers)
    if isinstance(event, ev.Relocated):
        text += " " + _whereabouts(scenario, event.to, event.level)
    return Line(
        _("{ruling} “{remark}”", ruling=text, remark=event.remark) if event.remark else text, event.rule, "ruling"
    )


@line_of.register
def _deployment(event: ev.Deployed, scenario: Scenario) -> Line:
    return Line(_("{unit}: deployed.", unit=name_of(scenario, event.unit)), event.rule, "quiet")


@line_of.register
def _turn(event: ev.TurnBegan, scenario: Scenario) -> Line:
    return Line(_("Turn {turn} of {turns}", turn=event.turn, turns=scenario.turns), event.rule, "turn")


@line_of.register
def _reserve(event: ev.ReserveRolled, scenario: Scenario) -> Line:
    text = N_("{unit}: ready to enter from reserve.") if event.arrives else N_("{unit}: still on the way.")
    return Line(_(text, unit=name_of(scenario, event.unit)), event.rule, throws=_one_die(_("die"), event.die))


@line_of.register
def _card(event: ev.CardDrawn, scenario: Scenario) -> Line:
    if not event.side:
        return Line(_("Card: {card}", card=term("card", event.kind)), event.rule, "quiet")
    text = N_("Card: {side}, {card}") if event.units else N_("Card: {side}, {card}; nobody to act")
    text = _(text, side=name_of(scenario, event.side), card=term("card", event.kind))
    return Line(text, event.rule, "card" if event.units else "quiet")


@line_of.register
def _morale_card(event: ev.MoraleCardAdded, scenario: Scenario) -> Line:
    text = _("{side}: losses are so heavy that the Morale card joins the deck.", side=name_of(scenario, event.side))
    return Line(text, event.rule, "loss")


@line_of.register
def _revealing(event: ev.Revealed, scenario: Scenario) -> Line:
    text = N_("{marker} was a dummy.") if event.unit is None else N_("{marker} is revealed: {unit}.")
    return Line(_(text, marker=name_of(scenario, event.marker), unit=name_of(scenario, event.unit or "")), event.rule)


@line_of.register
def _end(event: ev.Ended, scenario: Scenario) -> Line:
    """With each secret goal, and how it fared."""
    secrets = [(goal, outcome_text(scenario, event.verdict, goal)) for goal in scenario.goals if goal.secret]
    notes = [Note(f"{goal_name(scenario, goal)} — {how}", "13.1" if goal.plot else "12.11") for goal, how in secrets]
    return Line(verdict_text(scenario, event.verdict), event.rule, "verdict", notes=notes)


@line_of.register
def _action(event: ev.Acted, scenario: Scenario) -> Line | None:
    return Line(_("{unit}: waited.", unit=name_of(scenario, event.unit)), event.rule, "quiet") if event.idle else None


@line_of.register
def _lapse(event: ev.OrderLapsed, scenario: Scenario) -> Line:
    text = _("{unit}: after the blast the order can't be obeyed. Give another.", unit=name_of(scenario, event.unit))
    return Line(text, event.rule)


@line_of.register
def _move(event: ev.Moved, scenario: Scenario) -> Line | None:
    unit, steps = name_of(scenario, event.unit), event.steps
    if event.how == "charge":  # `Charged` has told of it
        return None
    if event.how == "move" and _only_climbs(scenario, steps):
        level = steps[0].level
        text = N_("{unit}: now on upper floor {level}.") if level else N_("{unit}: now on the ground floor.")
        return Line(_(text, unit=unit, level=level), "7.3", notes=penalty_notes(steps))
    text = _(_MOVES[event.how], unit=unit, inches=inches(farthest_of(steps)))
    return Line(text, event.rule, notes=penalty_notes(steps))


@line_of.register
def _work(event: ev.Worked, scenario: Scenario) -> Line:
    unit, subject = name_of(scenario, event.unit), name_of(scenario, event.subject)
    return Line(_(WORK_DONE[event.job], unit=unit, count=len(event.figures), subject=subject), event.rule)


@line_of.register
def _shift(event: ev.Shifted, scenario: Scenario) -> Line:
    unit, subject = name_of(scenario, event.unit), name_of(scenario, event.subject)
    return Line(_("{unit}: on the move with {subject}.", unit=unit, subject=subject), event.rule)


@line_of.register
def _torches(event: ev.Torched, scenario: Scenario) -> Line:
    text = N_("{unit}: put torches to {building}. Fire markers: {fire} of {lights}.")
    if event.fire >= event.lights_at:
        text = N_("{unit}: put torches to {building}, and it is alight! Fire markers: {fire}.")
    unit, building = name_of(scenario, event.unit), name_of(scenario, event.building)
    return Line(_(text, unit=unit, building=building, fire=event.fire, lights=event.lights_at), event.rule)


@line_of.register
def _spread(event: ev.FireSpread, scenario: Scenario) -> Line:
    text = N_("{building}: the fire spreads. Fire markers: {fire}; it falls at {falls}.")
    text = _(text, building=name_of(scenario, event.building), fire=event.fire, falls=event.falls_at)
    return Line(text, event.rule, throws=_one_die(_("die"), event.die))


@line_of.register
def _destruction(event: ev.Destroyed, scenario: Scenario) -> Line:
    subject = part_name(scenario, event.subject, event.section)
    return Line(_("{subject}: destroyed.", subject=subject), event.rule, "loss")


@line_of.register
def _fire(event: ev.Fired, scenario: Scenario) -> Line:
    text = N_("{unit}: threw at {target} ({weapon}). Hits: {hits} of {shots}.")
    if event.rule not in ("6.7", "6.9"):
        text = N_("{unit}: fired at {target} ({weapon}). Hits: {hits} of {shots}.")
    unit, target, weapon = name_of(scenario, event.unit), name_of(scenario, event.target), term("weapon", event.weapon)
    text = _(text, unit=unit, target=target, weapon=weapon, hits=successes(event.hits), shots=len(event.hits))
    runs = [Throw(_("the ball runs on"), [((die,), None) for die in event.bounce])] if event.bounce else []
    aimed = throws_of(N_("to hit {need}"), event.hits, weapon=weapon)
    return Line(text, event.rule, throws=aimed + runs + throws_of(N_("to kill {need}"), event.kills))


@line_of.register
def _blast(event: ev.Exploded, scenario: Scenario) -> Line:
    text = _(_BLASTS[event.cause], unit=name_of(scenario, event.unit))
    return Line(text, event.rule, throws=throws_of(N_("to kill {need}"), event.kills))


@line_of.register
def _loss(event: ev.Lost, scenario: Scenario) -> Line:
    count, names = len(event.figures), {"unit": name_of(scenario, event.unit), "how": loss_cause(event.cause)}
    text = ngettext("{unit}: {n} figure lost, {how}.", "{unit}: {n} figures lost, {how}.", count, **names)
    return Line(text, event.rule, "loss")


@line_of.register
def _test(event: ev.Tested, scenario: Scenario) -> Line:
    label = N_("total {score}, from half a roll of") if event.halved else N_("total {score}, from a roll of")
    text = _(_TESTS[event.cause], unit=name_of(scenario, event.unit), result=term("reaction", event.result))
    return Line(text, event.rule, throws=_one_die(_(label, score=event.score), event.die, event.modifiers))


@line_of.register
def _charge(event: ev.Charged, scenario: Scenario) -> Line:
    text = N_("{unit}: charged {target}. In contact: {count}.")
    if not event.contacts:
        text = N_("{unit}: charged {target}, but reached nobody.")
    unit, target = name_of(scenario, event.unit), name_of(scenario, event.target)
    return Line(_(text, unit=unit, target=target, count=event.contacts), event.rule)


@line_of.register
def _pursuit(event: ev.Pursued, scenario: Scenario) -> Line:
    text = _("{unit}: broke off under parting blows.", unit=name_of(scenario, event.unit))
    return Line(text, event.rule, throws=throws_of(N_("lost on {need}"), event.rolls))


@line_of.register
def _bombardment_line(event: ev.Bombarded, scenario: Scenario) -> Line:
    walls, rules = walls_of(scenario, event.target)
    target = part_name(scenario, event.target, event.section)
    line = Line(_(_DAMAGE[event.result], unit=name_of(scenario, event.unit), target=target), event.rule)
    label = _("total {score}, from a roll of", score=event.die + total(event.modifiers))
    line.throws = _one_die(label, event.die, event.modifiers, material=walls)
    if bonus := {"damaged": rules.damaged_bonus, "badly_damaged": rules.badly_damaged_bonus}.get(event.result):
        line.notes = [Note(_("{by} to the next shot", by=signed(bonus)), "7.8")]
    return line


@line_of.register
def _round_line(event: ev.Fought, scenario: Scenario) -> Line:
    line = Line(_("Melee, round {number}.", number=event.round), event.rule)
    for blows, enemy in zip(event.blows, reversed(event.blows), strict=True):
        striker, struck = name_of(scenario, blows.unit), name_of(scenario, enemy.unit)
        if blows.outreached:
            line.notes.append(Note(_("{unit}: can't strike past the lances", unit=striker), "8.5"))
        for name, throws in [
            (striker, throws_of(N_("attack {need}"), blows.attacks)),
            (struck, throws_of(N_("save {need}"), blows.saves)),
        ]:
            line.throws += [Throw(f"{name}: {throw.label}", throw.tries, throw.notes) for throw in throws]
    return line


@line_of.register
def _choice(event: ev.Chosen, scenario: Scenario) -> Line:
    text = (
        N_("{side}: for {place}, the choice is {option}.")
        if event.option
        else N_("{side}: {place} is chosen, in secret.")
    )
    place, option = thing_name(scenario, event.place), thing_name(scenario, event.option)
    return Line(_(text, side=name_of(scenario, event.side), place=place, option=option), event.rule)


@line_of.register
def _set_up(event: ev.SetUpShown, scenario: Scenario) -> Line:
    text = _("{side}: the secret set-up is shown.", side=name_of(scenario, event.side))
    if event.displaced:
        units = listed([name_of(scenario, unit) for unit in event.displaced])
        text += " " + _("The enemy stands too near these, which must be placed again: {units}.", units=units)
    return Line(text, event.rule)


@line_of.register
def _talent(event: ev.TalentRolled, scenario: Scenario) -> Line:
    name, effect = (_(text) for text in TALENT_WORDS[event.talent])
    text = _(
        "{unit} has a talent, “{talent}”: he {effect}.", unit=name_of(scenario, event.unit), talent=name, effect=effect
    )
    return Line(text, event.rule)


@line_of.register
def _weather(event: ev.WeatherSet, scenario: Scenario) -> Line:
    text = _("The weather is now: {weather}.", weather=term("weather", event.weather))
    if event.die:  # before the battle
        return Line(text, event.rule, throws=_one_die(_("die"), event.die))
    return Line(text, event.rule, "event")


@line_of.register
def _trigger_roll(event: ev.TriggerRolled, scenario: Scenario) -> Line:
    throw = Throw(_("needs {need}+", need=event.need), [((die,), event.success) for die in event.dice])
    return Line(roll_text(scenario, event.trigger, bool(event.secret_of), event.success), event.rule, throws=[throw])


@line_of.register
def _saying(event: ev.Triggered, scenario: Scenario) -> Line:
    return Line(text_of(scenario, f"{event.trigger}.say"), event.rule, "event")


@line_of.register
def _effect(event: ev.Affected, scenario: Scenario) -> Line:
    return Line(_(_EFFECTS[event.effect], unit=name_of(scenario, event.subject), number=event.number), event.rule)


@line_of.register
def _event(event: ev.EventRolled, scenario: Scenario) -> Line:
    throws = [Throw(_("dice"), [((die,), None) for die in event.dice])]
    if not event.event:
        return Line(_("Nothing comes of the event card."), event.rule, "quiet", throws=throws)
    name, text = EVENT_WORDS[event.event]
    told = _(text, subject=name_of(scenario, event.subject))
    return Line(_("An event: {name}. {text}", name=_(name), text=told), event.rule, "event", throws=throws)


@line_of.register
def _scoring(event: ev.Scored, scenario: Scenario) -> Line:
    names = [goal_name(scenario, goal) for goal in scenario.side(event.side).goals if goal.id == event.goal]
    text = N_("{side}: {points} for “{goal}”.") if names else N_("{side}: {points} to the score.")
    return Line(
        _(text, side=name_of(scenario, event.side), points=signed(event.points), goal="".join(names)), event.rule
    )
