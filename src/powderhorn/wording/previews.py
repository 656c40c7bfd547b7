"""Previews as the rows under the labels of a menu."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from powderhorn.geometry.paths import path_length
from powderhorn.model.dice import Need, total
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State
from powderhorn.referee.checks import Checked
from powderhorn.referee.preview import Battering, Fight, Preview, shots_of
from powderhorn.rules.guns.gunfire import RoundShot
from powderhorn.rules.guns.serving import rule_of
from powderhorn.rules.jobs import CHARGE, Task
from powderhorn.rules.moving.leaving import Leaving
from powderhorn.rules.moving.loads import item_of
from powderhorn.rules.moving.objects import Driving, Dropping, Taking
from powderhorn.rules.needs import bombard_result, causes_test, need_to_attack
from powderhorn.rules.shooting.small_arms import Volley
from powderhorn.wording.language import N_, _, inches, listed, ngettext, signed
from powderhorn.wording.lines import Note, notes_of, penalty_notes
from powderhorn.wording.log import farthest_of, walls_of
from powderhorn.wording.terms import name_of, need_text, term


@dataclass
class PreviewRow:
    text: str
    notes: list[Note] = field(default_factory=list)


def preview_rows(checked: Checked, preview: Preview) -> list[PreviewRow]:
    """Every need, with each of its modifiers."""
    state, scenario = checked.state, checked.state.scenario
    rows = [row for task in checked.tasks if isinstance(task, Volley) for row in _volley_rows(state, task)]
    for battering in preview.batterings:
        rows += _battering_rows(battering, scenario)
    for kindling in preview.kindlings:
        text = _("Fire markers: {fire} of {lights}", fire=kindling.fire, lights=kindling.lights_at)
        rows.append(PreviewRow(text, [Note(_("one for each figure's action"), "9.3")]))
        if kindling.fire >= kindling.lights_at:
            falls = scenario.building(kindling.building).falls_at
            rows.append(PreviewRow(_("This sets it alight"), [Note(_("it falls at {falls}", falls=falls), "9.5")]))
    if preview.fight is not None:
        rows += _fire_first(checked)
        rows += _fight_rows(preview.fight) + _idle_sabres(checked, preview.fight)
    elif farthest := farthest_of(preview.steps):
        rows.append(PreviewRow(_("Moves up to {inches}", inches=inches(farthest)), penalty_notes(preview.steps)))
    elif any(penalty.cause == "floor" for step in preview.steps for penalty in step.penalties):
        rows.append(PreviewRow(_("Changes floor"), penalty_notes(preview.steps)))
    rows += [row for task in checked.tasks if state.items for row in _object_rows(state, task)]
    if preview.reveals:
        rows.append(PreviewRow(_("This reveals the unit"), [Note(_("hidden marker"), "4.6")]))
    return rows


def _object_rows(state: State, task: Task) -> list[PreviewRow]:
    """12.9"""
    scenario = state.scenario
    if isinstance(task, Taking):
        share = min(dict(task.spec.carried)[len(bearers)] for _item, bearers in task.loads)
        text = _("Taken up: {count}. Bearers: {bearers}", count=len(task.loads), bearers=len(task.figures))
        pace = _("their Move is {inches}", inches=inches(task.unit.spec.profile.move * share))
        return [PreviewRow(text, [Note(pace, "12.9"), Note(_("bearers don't shoot"), "12.9")])]
    if isinstance(task, Driving):
        name = name_of(scenario, scenario.objects[task.item.kind].id)
        if task.way is not None:
            return [PreviewRow(_("Taken off the table: {items}", items=name))]
        text = _("{item}: hauled {inches}", item=name, inches=inches(round(path_length(list(task.path)), 1)))
        return [PreviewRow(text, [Note(_("the unit may only march beside it"), "12.9")])]
    borne = dict.fromkeys(item for figure in task.figures if (item := item_of(state, figure)))
    counts = Counter(name_of(scenario, scenario.objects[item.kind].id) for item in borne)
    items = listed([f"{name} × {count}" if count > 1 else name for name, count in counts.items()])
    if borne and isinstance(task, Leaving):
        return [PreviewRow(_("Taken off the table: {items}", items=items))]
    if borne and (isinstance(task, Dropping) or task.stage == CHARGE):
        notes = [Note(_("bearers who fight drop their loads"), "12.9")] * (task.stage == CHARGE)
        return [PreviewRow(_("Put down: {items}", items=items), notes)]
    return []


def _fire_first(checked: Checked) -> list[PreviewRow]:
    weapons = [task.weapon for task in checked.tasks if isinstance(task, Volley)]
    if all(weapon.thrown for weapon in weapons):
        return [PreviewRow(_("Then, if the throw kills nobody:"))] if weapons else []
    return [PreviewRow(_("Then, if the fire kills nobody:"))]


def _idle_sabres(checked: Checked, fight: Fight) -> list[PreviewRow]:
    assert checked.unit is not None
    chargers = next(task.figures for task in checked.tasks if task.stage == CHARGE)
    usual = min((need_to_attack(checked.state.book, f.profile, first_round=True).modifiers for f in chargers), key=len)
    if all(m in need.modifiers for m in usual if m.reason == "sabre" for need in fight.attacks):
        return []
    return [
        PreviewRow(_("No bonus for a rider who is slowed, or strikes across an obstacle"), [Note(_("sabre"), "8.4")])
    ]


def _volley_rows(state: State, volley: Volley) -> list[PreviewRow]:
    weapon, shots = volley.weapon, shots_of(state, volley)
    rows: list[PreviewRow] = []
    for (hit, kill), count in Counter((shot.hit, shot.kill) for shot in shots).items():
        needs = {"hit": need_text(hit), "kill": need_text(kill)}
        if weapon.thrown or weapon.blast:
            text = ngettext(
                "{n} throw: hit on {hit}, kill on {kill}", "{n} throws: hit on {hit}, kill on {kill}", count, **needs
            )
        else:
            text = ngettext(
                "{n} shot: hit on {hit}, kill on {kill}", "{n} shots: hit on {hit}, kill on {kill}", count, **needs
            )
        if volley.unit.spec.mixed:
            text = f"{term('weapon', weapon.name).capitalize()}. {text}"
        notes = [
            Note(_("Shoot {need}+", need=hit.base), "6.1"),
            *notes_of(hit.modifiers, weapon=term("weapon", weapon.name)),
        ]
        notes.append(Note(_("Lethality {need}+", need=kill.base), "6.3" if volley.gun is None else "10.3"))
        rows.append(PreviewRow(text, notes + notes_of(kill.modifiers)))
    ends = dict.fromkeys(inches(round(end(shot.inches for shot in shots), 2)) for end in (min, max))
    rows.append(PreviewRow(_("Distance: {inches}", inches=" – ".join(ends)), _special_rules(state, volley)))
    reached = dict.fromkeys(figure for sweep in volley.sweeps(state) for figure in sweep.reaches[-1][1])
    caught = Counter(figure.spec.id for figure in reached)
    units = listed([f"{name_of(state.scenario, unit)} ({count})" for unit, count in caught.items()]) if caught else ""
    if isinstance(volley, RoundShot) and len(reached) > 1:
        rows.append(PreviewRow(_("In the ball's way: {units}", units=units), [Note(_("if it runs on so far"), "10.4")]))
    elif weapon.blast:
        radius = Note(_("friend or foe within {reach}", reach=inches(weapon.blast)), "6.9")
        rows.append(PreviewRow(_("In the blast: {units}", units=units), [radius]))
    return rows


def _special_rules(state: State, volley: Volley) -> list[Note]:
    """Those of the weapon that change no need."""
    weapon, gun = volley.weapon, volley.gun
    markers = weapon.markers if gun is None else gun.spec.kind.shot.markers
    shaken = state.book.reaction.shaken if any(volley.shakes(state, aim) for aim in volley.aims) else 0
    notes = [
        (markers, _("reload markers: {count}", count=markers), "6.4" if gun is None else rule_of(gun)),
        (weapon.one_use, _("one-use weapon"), "6.6"),
        (weapon.blast, _("cover doesn't count"), "6.9"),
        (not causes_test(weapon), _("causes no reaction test"), "6.7"),
        (shaken, _("{by} to their reaction test", by=signed(shaken)), "11.3"),
    ]
    return [Note(text, rule) for applies, text, rule in notes if applies]


def _battering_rows(battering: Battering, scenario: Scenario) -> list[PreviewRow]:
    """7.8, read for each face of the die."""
    walls, rules = walls_of(scenario, battering.target)
    notes = [Note(_("no roll to hit"), "7.8"), *notes_of(battering.modifiers, material=walls)]
    rows = [PreviewRow(_("One die"), notes)]
    results = {
        "none": _("nothing happens"),
        "damaged": _("damaged, {by} to the next shot", by=signed(rules.damaged_bonus)),
        "badly_damaged": _("badly damaged, {by} to the next shot", by=signed(rules.badly_damaged_bonus)),
        "destroyed": _("destroyed, with all inside"),
    }
    by = total(battering.modifiers)
    for result, run in groupby(range(1, 7), lambda die: bombard_result(rules, die + by, 0)[0]):
        faces = list(run)
        rows.append(PreviewRow("–".join(map(str, sorted({faces[0], faces[-1]}))) + f": {results[result]}"))
    return rows


def _fight_rows(fight: Fight) -> list[PreviewRow]:
    if fight.test is None:
        test = PreviewRow(_("They outnumber you so far that they take no test"))
    else:
        text = _("They test first, and stand on {faces} in 6", faces=fight.stands)
        test = PreviewRow(
            text, notes_of(fight.test) + ([Note(_("few figures: the die is halved"), "11.2")] if fight.halved else [])
        )
    return [test, *blow_rows(fight.attacks, fight.their_save, fight.their_attacks, fight.save)]


def blow_rows(
    attacks: tuple[Need, ...], their_save: Need, their_attacks: tuple[Need, ...], save: Need
) -> list[PreviewRow]:
    """A melee's first round."""
    ours = _blow_rows(N_("Your attacks: {count} on {need}; they save on {save}"), attacks, their_save)
    theirs = _blow_rows(N_("Their attacks: {count} on {need}; you save on {save}"), their_attacks, save)
    lances = [Note(_("lances"), "8.5")]
    ours = ours or [PreviewRow(_("You can't strike in the first round"), lances)]
    return ours + (theirs or [PreviewRow(_("They can't strike in the first round"), lances)])


def _blow_rows(text: str, attacks: tuple[Need, ...], save: Need) -> list[PreviewRow]:
    return [
        PreviewRow(
            _(text, count=count, need=need_text(need), save=need_text(save)), notes_of(need.modifiers + save.modifiers)
        )
        for need, count in Counter(attacks).items()
    ]
