"""All that the companion's page shows, in words: it holds no rule of its own."""

from powderhorn.app.companion.models import TallyCard, TallyCounter, TallySide, TallyThing, TallyUnit, TallyView
from powderhorn.app.companion.stored import StoredTally
from powderhorn.app.display.scene import colours_of
from powderhorn.companion.counters import counters_of
from powderhorn.companion.jobs import offers
from powderhorn.companion.tally import present
from powderhorn.formats.record.tallies import Told
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building
from powderhorn.model.state import Unit
from powderhorn.rules.turn.deck import can_act
from powderhorn.rules.winning import soldiers
from powderhorn.wording.companion import counter_label, due_note, fire_limits, job_name, remark_line, reminders
from powderhorn.wording.goals import aims_text
from powderhorn.wording.jobs import job_label
from powderhorn.wording.language import _, inches, listed
from powderhorn.wording.lines import Line, Note
from powderhorn.wording.log import tell
from powderhorn.wording.terms import arms_of, name_of, term


class _ViewBuilder:
    def __init__(self, stored: StoredTally) -> None:
        self.run = present(stored.tally())
        self.state, self.scenario = self.run.state, stored.scenario
        self.counters = counters_of(self.run.sheet)

    def rows(self, subject: str, prefix: str = "") -> list[TallyCounter]:
        return [
            {
                "subject": subject,
                "key": key,
                "label": prefix + counter_label(key),
                "value": c.value,
                "most": c.most,
                "switch": c.switch,
            }
            for key, c in self.counters[subject].items()
        ]

    def thing(self, key: str, *about: str) -> TallyThing:
        return {"id": key, "name": name_of(self.scenario, key), "about": list(about), "counters": self.rows(key)}

    def jobs(self, unit: Unit) -> list[str]:
        """While something is due, only what would settle it."""
        due = self.run.due
        if due is None:
            playing = self.state.phase != "over"
            return [*offers(self.run.facts, unit), *["test"] * bool(unit.figures)] if playing else []
        if due.subject != unit.id:
            return []
        return list(offers(self.run.facts, unit)) if due.kind == "action" else ["test"] * (due.kind == "test")

    def unit(self, unit: Unit) -> TallyUnit:
        profile, due = unit.spec.profile, self.run.due
        scores = {
            "move": inches(profile.move),
            "shoot": profile.shoot,
            "attack": profile.attack,
            "defence": profile.defence,
        }
        about = _("Move {move}, Shoot {shoot}+, Attack {attack}+, Defence {defence}+", **scores)
        kit = arms_of(unit.spec) + [term("weapon", "torches")] * profile.torches
        marks = [
            counter_label(key) if counter.switch else f"{counter_label(key)}: {counter.value}"
            for key, counter in self.counters[unit.id].items()
            if counter.value and key not in ("figures", "grenades")
        ]
        inside = self.run.sheet.inside.get(unit.id, "")
        marks += [_("ready to enter")] * (unit.status == "arriving") + [name_of(self.scenario, inside)] * bool(inside)
        return {
            **self.thing(unit.id, about, listed(kit + [term("trait", trait) for trait in sorted(profile.traits)])),
            "colour": colours_of(self.scenario)[unit.spec.side],
            "strength": f"{unit.spec.size - unit.lost}/{unit.spec.size}",
            "marks": marks + [_("Left the table: {count}", count=len(unit.left))] * bool(unit.left),
            "gone": unit.lost == unit.spec.size,
            "acts": can_act(unit) if due is None else (due.kind, due.subject) == ("action", unit.id),
            "inside": inside if unit.figures else None,
            "jobs": [{"kind": job, "label": job_name(job)} for job in self.jobs(unit)],
        }

    def drafted(self) -> list[Note]:
        """The jobs chosen so far for an action that waits for more."""
        waiting = self.run.due is not None and self.run.due.kind == "action"
        jobs = [job for job, _step in self.run.facts.drafted if waiting]
        return [Note(f"{job_label(job, self.scenario)} ({len(job.figures or ())})", "2.5") for job in jobs]

    def building(self, building: Building) -> TallyThing:
        thing = self.thing(building.id, term("material", building.material), fire_limits(building))
        for section in building.sections:
            prefix = _("Section {number}.", number=section.number) + " " if len(building.sections) > 1 else ""
            thing["counters"] += self.rows(f"{building.id}.{section.number}", prefix)
        return thing

    def card(self) -> TallyCard | None:
        card, scenario = self.state.card, self.scenario
        if card is None:
            return None
        return {
            "side": name_of(scenario, scenario.sides[card.side].id),
            "colour": colours_of(scenario)[card.side],
            "name": term("card", card.kind),
            "actions": _("actions: {count}", count=card.actions) if card.actions else "",
        }

    def side(self, index: int) -> TallySide:
        state, side, counted = self.state, self.scenario.sides[index], soldiers(self.state, index)
        lost, strength = sum(unit.lost for unit in counted), sum(unit.spec.size for unit in counted)
        return {
            "title": _("{side}: lost {lost} of {all}.", side=name_of(self.scenario, side.id), lost=lost, all=strength),
            "objective": aims_text(state, index),
            "morale": _("The Morale card is in the deck.") if state.standings[index].morale else "",
            "units": [self.unit(unit) for unit in self.run.sheet.units if unit.spec.side == index],
        }


def view_of(stored: StoredTally) -> TallyView:
    shown = _ViewBuilder(stored)
    state, scenario, due = shown.state, stored.scenario, shown.run.due
    note = None if due is None else due_note(scenario, due)
    guns = [shown.thing(gun.id, term("weapon", gun.kind.shot.name)) for gun in scenario.guns]
    return {
        "revision": stored.revision,
        "canUndo": stored.steps > 0,
        "turn": _("Turn {turn} of {turns}", turn=state.turn, turns=scenario.turns),
        "left": _("Cards left this turn: {count}", count=len(state.deck)),
        "card": shown.card(),
        "next": None if state.phase == "over" else _("Next card") if state.deck else _("End the turn"),
        "due": [{"kind": due.kind, "text": note.text, "rule": note.rule}] if due and note else [],
        "reminders": shown.drafted() + reminders(state),
        "sides": [shown.side(side.index) for side in scenario.sides],
        "buildings": [shown.building(building) for building in state.table.buildings],
        "guns": guns + [shown.thing(boat.id, term("boat", boat.name)) for boat in scenario.boats],
        "shelters": [{"value": key, "label": name_of(scenario, key)} for key in shown.run.sheet.shelters],
        "log": [_lines(scenario, told) for told in stored.history()],
    }


def _lines(scenario: Scenario, told: Told) -> list[Line]:
    """What the players said comes before the events, and what came of it after them."""
    remarks, events = told
    outcomes = [remark for remark in remarks if remark.what in ("move", "wrecked")]
    said = [remark_line(scenario, remark) for remark in remarks if remark not in outcomes]
    return said + tell(events, scenario) + [remark_line(scenario, remark) for remark in outcomes]
