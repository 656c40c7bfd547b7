"""Jobs as the labels of a menu, and previews as the rows under them."""

from collections import Counter
from dataclasses import dataclass, field

from powderhorn.model import orders
from powderhorn.model.dice import Need, total
from powderhorn.model.scenario import Scenario
from powderhorn.referee.preview import Fight, Preview
from powderhorn.wording.language import N_, _, inches, listed, ngettext
from powderhorn.wording.log import Note, farthest_of, notes_of, part_name, penalty_notes
from powderhorn.wording.terms import name_of, need_text, term

_LABELS: dict[type, str] = {
    orders.Move: N_("Move"),
    orders.Prime: N_("Prime grenades"),
    orders.Discard: N_("Throw the grenades away"),
    orders.Leave: N_("Leave the table"),
    orders.Wait: N_("Wait"),
}


@dataclass
class Row:
    text: str
    notes: list[Note] = field(default_factory=list)


def job_label(job: orders.Job, scenario: Scenario) -> str:
    def name(key: str) -> str:
        return name_of(scenario, key)

    match job:
        case orders.Shoot(gun=str(gun), weapon="canister"):
            return _("Fire canister: {gun}", gun=name(gun))
        case orders.Shoot(gun=str(gun), section=int(section)) if len(scenario.building(job.target).sections) > 1:
            return _("Fire at section {number}: {gun}", number=section, gun=name(gun))
        case orders.Shoot(gun=str(gun)):
            return _("Fire: {weapon}", weapon=name(gun))
        case orders.Shoot(weapon=weapon):
            arm = scenario.book.weapons.get(weapon or "")
            if weapon == "thrown":
                return _("Throw hatchets")
            label = N_("Throw: {weapon}") if arm and (arm.thrown or arm.blast) else N_("Fire: {weapon}")
            return _(label, weapon=term("weapon", weapon or ""))
        case orders.Charge(throw=throw):
            return _("Throw, and charge") if throw else _("Charge")
        case orders.Reload(gun=gun):
            return _("Reload") if gun is None else _("Reload: {gun}", gun=name(gun))
        case orders.Torch(building=building):
            return _("Put torches to: {building}", building=name(building))
        case orders.Spike(gun=gun):
            return _("Spike: {gun}", gun=name(gun))
        case orders.Limber(gun=gun, limbered=limbered):
            return _("Limber: {gun}", gun=name(gun)) if limbered else _("Unlimber: {gun}", gun=name(gun))
        case orders.Haul(gun=gun):
            return _("Move: {gun}", gun=name(gun))
        case orders.Board(boat=boat):
            return _("Board: {boat}", boat=name(boat))
        case orders.Row(boat=boat):
            return _("Row: {boat}", boat=name(boat))
        case orders.Door(open=opened):
            return _("Open the door") if opened else _("Shut the door")
    return _(_LABELS[type(job)])


def preview_rows(preview: Preview, scenario: Scenario) -> list[Row]:
    """Every need, with each of its modifiers."""
    rows = _shot_rows(preview, scenario)
    for battering in preview.batterings:
        target = part_name(scenario, battering.target, battering.section)
        need = battering.destroyed_at - total(battering.modifiers)
        text = N_("{target}: destroyed on {need}+") if need <= 6 else N_("{target}: this shot can only damage it")
        rows.append(Row(_(text, target=target, need=max(need, 1)), notes_of(battering.modifiers)))
    for kindling in preview.kindlings:
        text = (
            N_("Fire markers: {fire} of {lights}") if kindling.fire < kindling.lights_at else N_("This sets it alight")
        )
        rows.append(Row(_(text, fire=kindling.fire, lights=kindling.lights_at)))
    if preview.fight is not None:
        rows += _fight_rows(preview.fight)
    elif preview.steps and (farthest := farthest_of(preview.steps)):
        rows.append(Row(_("Moves up to {inches}", inches=inches(farthest)), penalty_notes(preview.steps)))
    if preview.reveals:
        rows.append(Row(_("This reveals the unit"), [Note(_("hidden marker"), "4.6")]))
    return rows


def _shot_rows(preview: Preview, scenario: Scenario) -> list[Row]:
    rows: list[Row] = []
    for (hit, kill), count in Counter((shot.hit, shot.kill) for shot in preview.shots).items():
        text = ngettext(
            "{n} shot: hit on {hit}, kill on {kill}",
            "{n} shots: hit on {hit}, kill on {kill}",
            count,
            hit=need_text(hit),
            kill=need_text(kill),
        )
        notes = notes_of(hit.modifiers)
        notes += [Note(_("to kill: {modifier}", modifier=note.text), note.rule) for note in notes_of(kill.modifiers)]
        rows.append(Row(text, [Note(_("Shoot {need}+", need=hit.base), "6.1"), *notes]))
    caught = Counter(figure.partition(".")[0] for figure in dict.fromkeys(f for s in preview.shots for f in s.blast))
    if caught:
        units = listed([f"{name_of(scenario, unit)} ({count})" for unit, count in caught.items()])
        rows.append(Row(_("In the blast: {units}", units=units)))
    return rows


def _fight_rows(fight: Fight) -> list[Row]:
    if fight.test is None:
        test = Row(_("They outnumber you so far that they take no test"))
    else:
        text = _("They test first, and stand on {faces} in 6", faces=fight.stands)
        test = Row(
            text, notes_of(fight.test) + ([Note(_("few figures: the die is halved"), "11.2")] if fight.halved else [])
        )
    return [test, *blow_rows(fight.attacks, fight.their_save, fight.their_attacks, fight.save)]


def blow_rows(attacks: tuple[Need, ...], their_save: Need, their_attacks: tuple[Need, ...], save: Need) -> list[Row]:
    """A melee's first round."""
    ours = _blow_rows(N_("Your attacks: {count} on {need}; they save on {save}"), attacks, their_save)
    theirs = _blow_rows(N_("Their attacks: {count} on {need}; you save on {save}"), their_attacks, save)
    lances = [Note(_("lances"), "8.5")]
    ours = ours or [Row(_("You can't strike in the first round"), lances)]
    return ours + (theirs or [Row(_("They can't strike in the first round"), lances)])


def _blow_rows(text: str, attacks: tuple[Need, ...], save: Need) -> list[Row]:
    return [
        Row(_(text, count=count, need=need_text(need), save=need_text(save)), notes_of(need.modifiers + save.modifiers))
        for need, count in Counter(attacks).items()
    ]
