"""Events as the lines of a log, with their dice."""

from collections.abc import Iterable

from powderhorn.geometry.paths import path_length
from powderhorn.geometry.plane import Point
from powderhorn.model import events as ev
from powderhorn.model.dice import Modifier, successes, total
from powderhorn.model.rulebook import BuildingRules
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _, inches, listed, ngettext, signed
from powderhorn.wording.lines import Line, Note, Throw, notes_of, penalty_notes, throws_of
from powderhorn.wording.objectives import verdict_text
from powderhorn.wording.terms import name_of, term

_MOVES = {
    "move": N_("{unit}: moved up to {inches}."),
    "line": N_("{unit}: in a firing line, after a move of up to {inches}."),
    "enter": N_("{unit}: entered the table."),
    "board": N_("{unit}: went aboard."),
    "recoil": N_("{unit}: recoiled."),
    "flight": N_("{unit}: fled, and can do no more this turn."),
    "fall_back": N_("{unit}: fell back from an undecided melee."),
}
_JOBS = {
    "reload": N_("{unit}: reloaded ({count})."),
    "prime": N_("{unit}: primed grenades ({count})."),
    "discard": N_("{unit}: threw primed grenades away ({count})."),
    "open": N_("{unit}: opened a door."),
    "shut": N_("{unit}: shut a door."),
    "leave": N_("{unit}: left the table ({count})."),
    "lapsed": N_("{unit}: a job lapses, as those who are left can't do it."),
    "reload_gun": N_("{unit}: worked at reloading {subject}."),
    "spike": N_("{unit}: spiked {subject}."),
    "limber": N_("{unit}: limbered {subject}."),
    "unlimber": N_("{unit}: unlimbered {subject}."),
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
    "fire": N_("{unit}: reaction test in a burning building: {result}."),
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
        line = _turn_line(event, scenario) or _deed_line(event, scenario) or _fight_line(event, scenario)
        if line is not None:
            line.side = getattr(event, "side", None) or sides.get(getattr(event, "unit", None) or "")
            lines.append(line)
    return lines


def _turn_line(event: ev.Event, scenario: Scenario) -> Line | None:
    rule = event.rule
    match event:
        case ev.RolledOff(dice=dice, side=side):
            text = _("The roll-off: {side} to place first.", side=name_of(scenario, side))
            return Line(text, rule, throws=[Throw(_("dice"), [((die,), None) for die in dice])])
        case ev.Ruled(what=what, unit=unit, figures=figures, remark=remark):
            numbers = listed([_("no. {number}", number=number) for number in figures])
            text = _(_RULINGS[what], unit=name_of(scenario, unit), figures=numbers)
            if isinstance(event, ev.Relocated):
                text += " " + _whereabouts(scenario, event.to, event.level)
            return Line(_("{ruling} “{remark}”", ruling=text, remark=remark) if remark else text, rule, "ruling")
        case ev.Deployed(unit=unit):
            return Line(_("{unit}: deployed.", unit=name_of(scenario, unit)), rule, "quiet")
        case ev.TurnBegan(turn=turn):
            return Line(_("Turn {turn} of {turns}", turn=turn, turns=scenario.turns), rule, "turn")
        case ev.ReserveRolled(unit=unit, die=die, arrives=arrives):
            text = N_("{unit}: ready to enter from reserve.") if arrives else N_("{unit}: still on the way.")
            return Line(_(text, unit=name_of(scenario, unit)), rule, throws=_one_die(_("die"), die))
        case ev.CardDrawn(side=side, kind=kind, units=units):
            text = N_("Card: {side}, {card}") if units else N_("Card: {side}, {card}; nobody to act")
            return Line(
                _(text, side=name_of(scenario, side), card=term("card", kind)), rule, "card" if units else "quiet"
            )
        case ev.MoraleCardAdded(side=side):
            return Line(
                _("{side}: losses are so heavy that the Morale card joins the deck.", side=name_of(scenario, side)),
                rule,
                "loss",
            )
        case ev.Revealed(marker=marker, unit=None):
            return Line(_("{marker} was a dummy.", marker=name_of(scenario, marker)), rule)
        case ev.Revealed(marker=marker, unit=str(unit)):
            return Line(
                _("{marker} is revealed: {unit}.", marker=name_of(scenario, marker), unit=name_of(scenario, unit)), rule
            )
        case ev.Ended(verdict=verdict):
            return Line(verdict_text(scenario, verdict), rule, "verdict")
    return None


def _whereabouts(scenario: Scenario, at: Point, level: int) -> str:
    building = scenario.table.building_at(at)
    if building is None:
        west, north = (inches(round(along, 1)) for along in at)
        return _("They now stand {west} from the west edge and {north} from the north.", west=west, north=north)
    text = (
        N_("They are now inside: {building}, upper floor {level}.") if level else N_("They are now inside: {building}.")
    )
    return _(text, building=name_of(scenario, building.id), level=level)


def _deed_line(event: ev.Event, scenario: Scenario) -> Line | None:
    rule = event.rule
    unit = name_of(scenario, getattr(event, "unit", None) or "")
    match event:
        case ev.Acted(idle=True):
            return Line(_("{unit}: waited.", unit=unit), rule, "quiet")
        case ev.OrderLapsed():
            return Line(_("{unit}: after the blast the order can't be obeyed. Give another.", unit=unit), rule)
        case ev.Moved(how="move", steps=steps) if _only_climbs(scenario, steps):
            level = steps[0].level
            text = N_("{unit}: now on upper floor {level}.") if level else N_("{unit}: now on the ground floor.")
            return Line(_(text, unit=unit, level=level), "7.3", notes=penalty_notes(steps))
        case ev.Moved(how=how, steps=steps) if how in _MOVES:
            return Line(_(_MOVES[how], unit=unit, inches=inches(farthest_of(steps))), rule, notes=penalty_notes(steps))
        case ev.Worked(job=job, figures=figures, subject=subject):
            return Line(_(_JOBS[job], unit=unit, count=len(figures), subject=name_of(scenario, subject)), rule)
        case ev.Shifted(subject=subject):
            return Line(_("{unit}: on the move with {subject}.", unit=unit, subject=name_of(scenario, subject)), rule)
        case ev.Torched(building=building, fire=fire, lights_at=lights):
            text = N_("{unit}: put torches to {building}. Fire markers: {fire} of {lights}.")
            if fire >= lights:
                text = N_("{unit}: put torches to {building}, and it is alight! Fire markers: {fire}.")
            return Line(_(text, unit=unit, building=name_of(scenario, building), fire=fire, lights=lights), rule)
        case ev.FireSpread(building=building, die=die, fire=fire, falls_at=falls):
            text = N_("{building}: the fire spreads. Fire markers: {fire}; it falls at {falls}.")
            text = _(text, building=name_of(scenario, building), fire=fire, falls=falls)
            return Line(text, rule, throws=_one_die(_("die"), die))
        case ev.Destroyed(subject=subject, section=section):
            return Line(_("{subject}: destroyed.", subject=part_name(scenario, subject, section)), rule, "loss")
    return None


def part_name(scenario: Scenario, subject: str, section: int) -> str:
    name = name_of(scenario, subject)
    return _("{building}, section {number}", building=name, number=section) if section else name


def _fight_line(event: ev.Event, scenario: Scenario) -> Line | None:
    rule = event.rule
    unit = name_of(scenario, getattr(event, "unit", None) or "")
    match event:
        case ev.Fired(target=target, weapon=weapon, hits=hits, kills=kills, bounce=bounce):
            text = N_("{unit}: threw at {target} ({weapon}). Hits: {hits} of {shots}.")
            if rule not in ("6.7", "6.9"):
                text = N_("{unit}: fired at {target} ({weapon}). Hits: {hits} of {shots}.")
            text = _(
                text,
                unit=unit,
                target=name_of(scenario, target),
                weapon=term("weapon", weapon),
                hits=successes(hits),
                shots=len(hits),
            )
            runs = [Throw(_("the ball runs on"), [((die,), None) for die in bounce])] if bounce else []
            aimed = throws_of(N_("to hit {need}"), hits, weapon=term("weapon", weapon))
            return Line(text, rule, throws=aimed + runs + throws_of(N_("to kill {need}"), kills))
        case ev.Exploded(cause=cause, kills=kills):
            return Line(_(_BLASTS[cause], unit=unit), rule, throws=throws_of(N_("to kill {need}"), kills))
        case ev.Bombarded():
            return _bombardment_line(event, scenario)
        case ev.Lost(cause=cause, figures=figures):
            text = ngettext(
                "{unit}: {n} figure lost, {how}.",
                "{unit}: {n} figures lost, {how}.",
                len(figures),
                unit=unit,
                how=loss_cause(cause),
            )
            return Line(text, rule, "loss")
        case ev.Tested(cause=cause, die=die, halved=halved, modifiers=modifiers, score=score, result=result):
            label = (
                _("total {score}, from half a roll of", score=score)
                if halved
                else _("total {score}, from a roll of", score=score)
            )
            text = _(_TESTS[cause], unit=unit, result=term("reaction", result))
            return Line(text, rule, throws=_one_die(label, die, modifiers))
        case ev.Charged(target=target, contacts=contacts):
            text = (
                N_("{unit}: charged {target}. In contact: {count}.")
                if contacts
                else N_("{unit}: charged {target}, but reached nobody.")
            )
            return Line(_(text, unit=unit, target=name_of(scenario, target), count=contacts), rule)
        case ev.Fought():
            return _round_line(event, scenario)
        case ev.Pursued(rolls=rolls):
            return Line(
                _("{unit}: broke off under parting blows.", unit=unit),
                rule,
                throws=throws_of(N_("lost on {need}"), rolls),
            )
    return None


def _bombardment_line(event: ev.Bombarded, scenario: Scenario) -> Line:
    walls, rules = walls_of(scenario, event.target)
    target = part_name(scenario, event.target, event.section)
    line = Line(_(_DAMAGE[event.result], unit=name_of(scenario, event.unit), target=target), event.rule)
    label = _("total {score}, from a roll of", score=event.die + total(event.modifiers))
    line.throws = _one_die(label, event.die, event.modifiers, material=walls)
    if bonus := {"damaged": rules.damaged_bonus, "badly_damaged": rules.badly_damaged_bonus}.get(event.result):
        line.notes = [Note(_("{by} to the next shot", by=signed(bonus)), "7.8")]
    return line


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
