"""All that the companion's page shows, in words: it holds no rule of its own."""

from dataclasses import asdict

from powderhorn.app.companion.stored import Kept
from powderhorn.app.display.scene import colours_of
from powderhorn.companion.buildings import sections_of, standing, unlit
from powderhorn.companion.counters import Counter, counters_of
from powderhorn.companion.firing import arms_of, guns_of
from powderhorn.companion.steps import must_wait
from powderhorn.companion.tally import Tally
from powderhorn.formats.record.codec import Json
from powderhorn.model.scenery import Building
from powderhorn.model.state import Unit
from powderhorn.wording.companion import (
    JOB_NAMES,
    counter_label,
    due_note,
    fire_limits,
    remark_line,
    reminders,
    subject_name,
)
from powderhorn.wording.language import _, inches, listed
from powderhorn.wording.log import tell
from powderhorn.wording.terms import name_of, term

_OPEN_TO_ALL = ("move", "test")
Counters = dict[str, dict[str, Counter]]


def _jobs(tally: Tally, unit: Unit) -> list[str]:
    """Those that could mean anything to it just now."""
    figures, arms, foes = unit.figures, arms_of(tally, unit).values(), bool(tally.enemies_of(unit))
    offered = {
        "shoot": foes and bool(arms),
        "bombard": bool(standing(tally)) and any(arm.round_shot for arm in arms),
        "reload": any(f.reload for f in figures) or any(gun.reload for gun in guns_of(tally, unit)),
        "charge": foes and not unit.spec.profile.civilian,
        "prime": any(f.grenades and not f.fuse for f in figures),
        "discard": any(f.fuse for f in figures),
        "torch": unit.spec.profile.torches and bool(unlit(tally)),
    }
    return [job for job in JOB_NAMES if figures and (job in _OPEN_TO_ALL or offered[job])]


def _counters(counters: Counters, subject: str, prefix: str = "") -> Json:
    return [
        {"subject": subject, "key": key, "label": prefix + counter_label(key), **asdict(counter)}
        for key, counter in counters[subject].items()
    ]


def _unit(tally: Tally, unit: Unit, counters: Counters) -> Json:
    profile, scenario = unit.spec.profile, tally.state.scenario
    scores = {"shoot": profile.shoot, "attack": profile.attack, "defence": profile.defence}
    about = _("Move {move}, Shoot {shoot}+, Attack {attack}+, Defence {defence}+", move=inches(profile.move), **scores)
    kit = [term("weapon", weapon.name) for weapon in profile.weapons] + [term("weapon", "torches")] * profile.torches
    marks = [
        counter_label(key) if counter.switch else f"{counter_label(key)}: {counter.value}"
        for key, counter in counters[unit.id].items()
        if counter.value and key not in ("figures", "grenades")
    ]
    inside = tally.notes.inside.get(unit.id, "")
    marks += [_("ready to enter")] * (unit.status == "arriving") + [name_of(scenario, inside)] * bool(inside)
    return {
        "id": unit.id,
        "name": name_of(scenario, unit.id),
        "colour": colours_of(scenario)[unit.spec.side],
        "strength": f"{unit.spec.size - unit.lost}/{unit.spec.size}",
        "about": [about, listed(kit + [term("trait", trait) for trait in sorted(profile.traits)])],
        "marks": marks,
        "gone": unit.lost == unit.spec.size,
        "acts": bool(unit.actions and unit.figures),
        "inside": inside if unit.figures else None,
        "jobs": [{"kind": job, "label": _(JOB_NAMES[job])} for job in _jobs(tally, unit)],
        "counters": _counters(counters, unit.id),
    }


def _building(tally: Tally, building: Building, counters: Counters) -> Json:
    scenario = tally.state.scenario
    rows = _counters(counters, building.id)
    for name, (owner, section) in sections_of(tally).items():
        if owner is building:
            prefix = _("Section {number}.", number=section.number) + " " if len(building.sections) > 1 else ""
            rows += _counters(counters, name, prefix)
    about = [term("material", building.material), fire_limits(building)]
    return {"id": building.id, "name": subject_name(scenario, building.id), "about": about, "counters": rows}


def _card(tally: Tally) -> Json:
    card, scenario = tally.state.card, tally.state.scenario
    if card is None:
        return None
    return {
        "side": name_of(scenario, scenario.sides[card.side].id),
        "colour": colours_of(scenario)[card.side],
        "name": term("card", card.kind),
        "actions": _("actions: {count}", count=card.actions) if card.actions else "",
    }


def _side(tally: Tally, index: int, counters: Counters) -> Json:
    state = tally.state
    units = [unit for unit in tally.units if unit.spec.side == index]
    name = name_of(state.scenario, state.scenario.sides[index].id)
    lost, strength = sum(unit.lost for unit in units), sum(unit.spec.size for unit in units)
    return {
        "title": _("{side}: lost {lost} of {all}.", side=name, lost=lost, all=strength),
        "morale": _("The Morale card is in the deck.") if state.standings[index].morale else "",
        "units": [_unit(tally, unit, counters) for unit in units],
    }


def view_of(kept: Kept) -> Json:
    tally, scenario = kept.tally(), kept.scenario
    state, counters = tally.state, counters_of(tally)
    log = [[remark_line(scenario, r) for r in remarks] + tell(events, scenario) for remarks, events in kept.history()]
    guns = [(gun.spec.id, term("weapon", gun.spec.kind.shot.name)) for gun in state.guns]
    return {
        "revision": kept.revision,
        "canUndo": kept.steps > 0,
        "turn": _("Turn {turn} of {turns}", turn=state.turn, turns=scenario.turns),
        "left": _("Cards left this turn: {count}", count=len(state.deck)),
        "card": _card(tally),
        "next": None if state.phase == "over" else _("Next card") if state.deck else _("End the turn"),
        "due": [
            {"kind": due.kind, "waits": must_wait(tally, i), **asdict(due_note(scenario, due))}
            for i, due in enumerate(tally.notes.due)
        ],
        "reminders": [asdict(note) for note in reminders(tally)],
        "sides": [_side(tally, index, counters) for index in (0, 1)],
        "buildings": [_building(tally, building, counters) for building in state.table.buildings],
        "guns": [
            {"id": key, "name": name_of(scenario, key), "about": [kind], "counters": _counters(counters, key)}
            for key, kind in guns
        ],
        "log": [[asdict(line) for line in lines] for lines in log],
    }
